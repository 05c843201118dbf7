"""Where components register under the names that configs use. doc/architecture.md says what each kind must do."""

from ppkie.utils.registry import Registry

DATASETS = Registry("data set")
TRANSFORMS = Registry("transform")
BACKBONES = Registry("backbone")
HEADS = Registry("head")
LOSSES = Registry("loss")
POSTPROCESSES = Registry("postprocess")
METRICS = Registry("metric")
