"""Where backbones and heads register.

A part's `forward` takes tensors by name and returns a dict of them. Its `inputs` gives the shape of each tensor
that an export takes, without the batch axis and with None for a size that varies. A backbone's `outputs`
names those of a head's inputs that it makes, which would otherwise come from a transform.
"""

from ppkie.utils.registry import Registry

BACKBONES = Registry("backbone")
HEADS = Registry("head")
