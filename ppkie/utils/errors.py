"""Errors that are the user's to mend. The command line prints them without a traceback."""

from __future__ import annotations

import difflib
import importlib
import sys
from collections.abc import Iterable, Sequence
from types import ModuleType

# The last Python 3 that each has wheels for. setup.py leaves them out of later ones.
_LAST_PYTHON = {"paddle": 13, "paddle2onnx": 12}


class PpkieError(Exception):
    """A problem whose message is all that the user needs. It is one line, and `advice` has any further ones."""

    advice: Sequence[str] = ()


class UsageError(PpkieError):
    """A wrong call or config. Commands exit with status 2."""


class InputError(PpkieError):
    """A file that cannot be used. Commands exit with status 1."""


class TooLargeError(InputError):
    """Input past one of the size limits."""


class WriteError(PpkieError, OSError):
    """`WriteError(errno, reason, path)`: a write failed, as on a full disk. Commands exit with status 1."""

    def __str__(self) -> str:
        return f"{self.filename} cannot be written: {self.strerror}"


def input_error_type(error: InputError) -> type[InputError]:
    """What to keep beside the message of an error that is raised again later, or in another process."""
    return TooLargeError if isinstance(error, TooLargeError) else InputError


def did_you_mean(name: object, known: Iterable[object]) -> str:
    """The end of a message about an unknown name: the nearest known name, or else the choices."""
    by_folded = {str(choice).casefold(): str(choice) for choice in known}
    nearest = difflib.get_close_matches(str(name).casefold(), by_folded, n=1)
    if nearest:
        return f"did you mean '{by_folded[nearest[0]]}'?"
    choices = sorted(by_folded.values())
    return "the choices are " + (", ".join(choices[:30]) or "none") + (", ..." if len(choices) > 30 else "")


def require(module: str, extra: str) -> ModuleType:
    """Import an optional dependency, or say in one line which extra brings it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise missing(error.name or module, extra) from error


def missing(module: str, extra: str) -> UsageError:
    remedy = f'run pip install ".[{extra}]" in ppkie\'s folder, or add [{extra}] to the name of its wheel'
    if sys.version_info[1] > _LAST_PYTHON.get(module, sys.version_info[1]):
        remedy = f"it is not built for this Python, so use Python 3.10 to 3.12, and with that {remedy}"
    return UsageError(f"this needs '{module}': {remedy}")
