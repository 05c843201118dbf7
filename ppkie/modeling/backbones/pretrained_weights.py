"""Filling a Paddle model from PyTorch's weights in a safetensors file, strictly."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import numpy as np
from paddle import nn

from ppkie.utils.errors import InputError, require


def load_safetensors(
    model: nn.Layer,
    path: Path,
    stored_name: Callable[[str], str],
    is_spare: Callable[[str], bool],
    current_name: Callable[[str], str] = str,
) -> None:
    """Fill every parameter, and leave nothing of the file over but what `is_spare`.

    `stored_name` gives the file's name for one of ours, once `current_name` has brought the file's up to date.
    """
    safetensors = require("safetensors", "cpu")
    # A linear layer's weight is (out, in) in PyTorch and (in, out) in Paddle.
    transposed = {f"{name}.weight" for name, layer in model.named_sublayers() if isinstance(layer, nn.Linear)}
    try:
        with safetensors.safe_open(str(path), framework="np") as file:
            stored = {current_name(name): name for name in list(file.keys())}
            for own_name, parameter in model.state_dict().items():
                name = stored_name(own_name)
                if name not in stored:
                    raise InputError(f"{path}: {name} is missing")
                array = file.get_tensor(stored.pop(name))
                array = array.T if own_name in transposed else array
                if list(array.shape) != list(parameter.shape):
                    raise InputError(f"{path}: {name} does not have the shape that config.json gives it")
                parameter.set_value(np.ascontiguousarray(array, dtype=np.float32))
    except (safetensors.SafetensorError, OSError, TypeError) as error:
        raise InputError(f"{path}: damaged, cut off, or not in 16- or 32-bit IEEE floats ({error})") from error
    for name in stored:
        if not is_spare(name):
            raise InputError(f"{path}: {name} has no place in the model that config.json describes")
