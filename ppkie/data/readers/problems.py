"""What can be wrong with a label file, and who hears of it."""

from __future__ import annotations

import reprlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from ppkie.utils.errors import InputError
from ppkie.utils.log import logger

_SHORT = reprlib.Repr()
_SHORT.maxlevel, _SHORT.maxstring, _SHORT.maxlist = 2, 60, 8


@dataclass(frozen=True)
class Problem:
    """`where` is a file with its line or page, and `box` counts from 1. An empty `where` means the message has it."""

    where: str
    message: str
    box: int | None = None
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        return ": ".join(filter(None, [self.where, f"box {self.box}" if self.box else "", self.message]))


class Fault(Exception):
    """A bad value, raised by code that does not know where in the file it stands."""


def shown(value: object) -> str:
    """A value from a file, short enough for a message."""
    return _SHORT.repr(value)


class Reporter:
    """Passes problems to `report`. Without one, an error is raised and a warning is logged."""

    def __init__(self, report: Callable[[Problem], None] | None) -> None:
        self._report = report
        self._warned: set[Problem] = set()

    def error(self, where: str, message: str, box: int | None = None) -> None:
        problem = Problem(where, message, box)
        if self._report is None:
            raise InputError(str(problem)) from None
        self._report(problem)

    def passable(self, problem: Problem) -> None:
        """A problem that need not stop the reading. It is told once."""
        if problem in self._warned:
            return
        self._warned.add(problem)
        if self._report is None:
            logger.warning("%s", problem)
        else:
            self._report(problem)

    def warn(self, where: str, message: str) -> None:
        self.passable(Problem(where, message, severity="warning"))

    def remark(self, where: str, message: str, box: int | None = None) -> None:
        """A flaw that changes no result, so only a caller who asks for problems hears of it."""
        if self._report is not None:
            self._report(Problem(where, message, box, "warning"))

    @contextmanager
    def at(self, where: str, box: int | None = None) -> Iterator[None]:
        """Give a place to the block's fault. Where reading goes on, it does so after the block."""
        try:
            yield
        except Fault as fault:
            self.error(where, str(fault), box)
        except InputError as error:
            if self._report is None:
                raise
            self._report(Problem("", str(error)))
