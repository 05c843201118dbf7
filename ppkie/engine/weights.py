"""Moving arrays between a checkpoint and a live model or optimiser, strictly."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import paddle
from paddle import nn
from paddle.optimizer import Optimizer

from ppkie.engine.checkpoints import PARAMETER_NAMES, Checkpoint
from ppkie.utils.errors import InputError


def model_arrays(model: nn.Layer) -> dict[str, Any]:
    state = model.state_dict()
    names = {key: tensor.name for key, tensor in state.items()}
    return {**{key: tensor.numpy() for key, tensor in state.items()}, PARAMETER_NAMES: names}


def optimizer_arrays(optimizer: Optimizer) -> dict[str, Any]:
    return {key: value.numpy() for key, value in optimizer.state_dict().items() if isinstance(value, paddle.Tensor)}


def load_weights(model: nn.Layer, weights: Mapping[str, Any], where: str) -> None:
    """Every weight must be there with its shape, and there must be no others."""
    state = model.state_dict()
    given = {key: value for key, value in weights.items() if key != PARAMETER_NAMES}
    problems = [f"{key} is missing" for key in state if key not in given]
    problems += [f"{key} is not in the model" for key in given if key not in state]
    problems += [
        f"{key} is {list(np.shape(given[key]))} and the model's is {tensor.shape}"
        for key, tensor in state.items()
        if key in given and list(np.shape(given[key])) != list(tensor.shape)
    ]
    if problems:
        more = f"; and {len(problems) - 3} more" if len(problems) > 3 else ""
        raise InputError(f"{where} does not fit the config's model: {'; '.join(problems[:3])}{more}")
    for key, tensor in state.items():
        tensor.set_value(np.asarray(given[key], np.float32))


def for_new_classes(
    model: nn.Layer, weights: Mapping[str, Any], old: Sequence[str], new: Sequence[str]
) -> dict[str, Any]:
    """`weights` with the head's `class_layers` rebuilt: a class keeps its column by name; a new one starts fresh.

    A head with several columns for a class names them with `column_names(classes)`. Its `fresh_layers` start anew.
    """
    adapted = dict(weights)
    if hasattr(model.head, "column_names"):
        old, new = model.head.column_names(old), model.head.column_names(new)
    columns = {name.casefold(): index for index, name in enumerate(old)}
    for key, tensor in model.state_dict().items():
        if key.startswith(tuple(f"head.{layer}." for layer in model.head.class_layers)):
            fresh = tensor.numpy().copy()
            for index, name in enumerate(new):
                if name.casefold() in columns and key in weights and np.shape(weights[key])[:-1] == fresh.shape[:-1]:
                    fresh[..., index] = weights[key][..., columns[name.casefold()]]
            adapted[key] = fresh
        elif key.startswith(tuple(f"head.{layer}." for layer in getattr(model.head, "fresh_layers", ()))):
            adapted[key] = tensor.numpy()
    return adapted


def with_added_layers(model: nn.Layer, weights: Mapping[str, Any]) -> dict[str, Any]:
    """`weights` with just those of the head's `added_layers` that the model has, fresh where they lack one."""
    prefixes = tuple(f"head.{layer}." for layer in getattr(model.head, "added_layers", ()))
    fresh = {key: tensor.numpy() for key, tensor in model.state_dict().items() if key.startswith(prefixes)}
    return fresh | {key: value for key, value in weights.items() if key in fresh or not key.startswith(prefixes)}


def create_gradients(parameters: Sequence[paddle.Tensor]) -> None:
    """Give a gradient of zeros to those that have none."""
    if parameters:
        paddle.add_n([(parameter * 0).sum() for parameter in parameters]).backward()


def load_optimizer(optimizer: Optimizer, model: nn.Layer, checkpoint: Checkpoint) -> None:
    """The optimiser keys its state by names that Paddle numbers anew in each process, so they are mapped over."""
    live = model.state_dict()
    renamed = {old: live[key].name for key, old in checkpoint.weights.get(PARAMETER_NAMES, {}).items() if key in live}
    state = {}
    for key, value in checkpoint.optimizer.items():
        owner = max((old for old in renamed if key.startswith(f"{old}_")), key=len, default=None)
        if owner and isinstance(value, np.ndarray):
            state[renamed[owner] + key.removeprefix(owner)] = value
    if not state:
        return
    # A step with no gradient and no rate creates the state without moving a weight.
    optimizer.set_lr(0.0)
    create_gradients([weight for weight in model.parameters() if not weight.stop_gradient])
    optimizer.step()
    optimizer.clear_grad()
    for key, tensor in optimizer.state_dict().items():
        if key in state:
            tensor.set_value(state[key].reshape(tensor.shape))
