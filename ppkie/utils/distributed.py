"""The processes that `paddle.distributed.launch` starts, as one group. A lone process is a group of one.

All that they tell each other passes through `_exchange`, and so does a failure: it reaches the others wherever
they wait. Paddle is imported only where there are several.
"""

from __future__ import annotations

import logging
import math
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal, TypeVar

from ppkie.utils.errors import PpkieError
from ppkie.utils.log import logger
from ppkie.utils.paddle_setup import import_paddle

Value = TypeVar("Value")
_Kind = Literal["value", "count", "failure"]
_ARRIVALS = "ppkie/arrivals"
_SHORTEST_PAUSE, _LONGEST_PAUSE = 1e-4, 0.2  # seconds


class _SharedError(PpkieError):
    """A failure that every process has heard of."""


def process_count() -> int:
    return int(os.environ.get("PADDLE_TRAINERS_NUM", 1))


def rank() -> int:
    return int(os.environ.get("PADDLE_TRAINER_ID", 0)) if process_count() > 1 else 0


def is_first() -> bool:
    """The first process writes every file and prints every result."""
    return rank() == 0


@contextmanager
def together() -> Iterator[None]:
    """Join the group for a block. It ends well for all processes, or with an error for all."""
    if process_count() == 1:
        yield
        return
    paddle = import_paddle()
    if not paddle.distributed.is_initialized():
        paddle.distributed.init_parallel_env()
    if not is_first():
        logger.setLevel(logging.ERROR)
    try:
        yield
    except _SharedError:
        raise
    except (PpkieError, OSError) as error:
        _exchange("failure", str(error))
    gather(None)


@contextmanager
def in_turns() -> Iterator[None]:
    """The first process runs the block, then the first of each other machine, then the rest.

    So downloads and caches have one writer, whether or not the machines share a disk.
    """
    turn = 0 if is_first() else 1 if os.environ.get("PADDLE_LOCAL_RANK") == "0" else 2
    for _ in range(turn):
        gather(None)
    yield
    for _ in range(2 - turn):
        gather(None)


def gather(value: Value) -> list[Value]:
    """Every process's value, by rank."""
    while True:
        messages = _exchange("value", value)
        if all(kind == "value" for kind, _ in messages):
            return [content for _, content in messages]


def summed(count: float) -> float:
    """The sum over the processes that call this. One with no examples does not: it waits in the next `gather`."""
    return sum(content for kind, content in _exchange("count", count) if kind == "count")


def _exchange(kind: _Kind, content: Any) -> list[tuple[_Kind, Any]]:
    if process_count() == 1:
        return [(kind, content)]
    import paddle

    _wait_for_all()
    messages: list[tuple[_Kind, Any]] = []
    paddle.distributed.all_gather_object(messages, (kind, content))
    for sender, (sent_kind, sent) in enumerate(messages):
        if sent_kind == "failure":
            # The launcher may now end this process, which Paddle would report as a crash, with a stack.
            paddle.disable_signal_handler()
            raise _SharedError(f"process {sender}: {sent}")
    return messages


def _wait_for_all() -> None:
    """A barrier with no time limit. Gloo's gives up after 30 seconds, and one slow step or download takes longer."""
    from paddle.base import core

    store, started = core.create_or_get_global_tcp_store(), time.monotonic()
    complete = math.ceil(store.add(_ARRIVALS, 1) / process_count()) * process_count()
    while store.add(_ARRIVALS, 0) < complete:
        time.sleep(min(_SHORTEST_PAUSE + (time.monotonic() - started) / 50, _LONGEST_PAUSE))
