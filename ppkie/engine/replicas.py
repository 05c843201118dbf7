"""Keeping the copies of a model alike, one in each process."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import paddle
from paddle import Tensor, nn

from ppkie.engine.weights import create_gradients
from ppkie.utils.distributed import gather, process_count
from ppkie.utils.errors import InputError


def check_agreement(facts: Mapping[str, Any]) -> None:
    """Refuse to go on if the processes differ in any of these plain values or arrays."""
    if process_count() == 1:
        return
    first, *others = gather({name: _digest(fact) for name, fact in facts.items()})
    for number, other in enumerate(others, 1):
        if differing := sorted({name for name, _ in first.items() ^ other.items()}):
            raise InputError(
                f"processes 0 and {number} differ in {', '.join(differing)}: "
                "every machine needs the same config, data and checkpoint"
            )


def _digest(fact: Any) -> str:
    if isinstance(fact, np.ndarray | np.generic):
        return hashlib.sha256(fact.tobytes()).hexdigest()
    return hashlib.sha256(json.dumps(fact, default=_digest).encode()).hexdigest()


def copy_from_first(model: nn.Layer) -> None:
    """Give every process the first one's weights and batch norm statistics."""
    if process_count() == 1:
        return
    gather(None)
    with paddle.no_grad():
        for tensor in model.state_dict().values():
            paddle.distributed.broadcast(tensor, 0)


def sum_gradients(parameters: Sequence[Tensor]) -> None:
    """Add up the processes' gradients. A parameter that none of them used keeps having none, as in one process.

    `paddle.DataParallel` would need a backward pass from every process, even one with no example.
    """
    if process_count() == 1:
        return
    is_used = np.any(gather([parameter.grad is not None for parameter in parameters]), axis=0)
    used = [parameter for parameter, wanted in zip(parameters, is_used, strict=True) if wanted]
    create_gradients([parameter for parameter in used if parameter.grad is None])
    with paddle.no_grad():
        joined = paddle.concat([parameter.grad.flatten() for parameter in used])
        paddle.distributed.all_reduce(joined)
        for parameter, part in zip(used, joined.split([int(np.prod(each.shape)) for each in used]), strict=True):
            paddle.assign(part.reshape(parameter.shape), parameter.grad)
