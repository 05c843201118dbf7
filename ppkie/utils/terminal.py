"""Printing that a file's name cannot steer, and that a closed pipe or a full disk does not interrupt."""

from __future__ import annotations

import errno
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import IO, Any, TextIO, cast

from ppkie.utils.errors import WriteError

# Control characters, line separators, a name's bytes that are no text, and the marks that turn the direction of text.
OBEYED = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # the second is Windows's


def escaped(text: str) -> str:
    """The text on one line, with what a terminal would obey written as in Python, such as `\\x1b`."""
    return OBEYED.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def print_error(text: str) -> None:
    """To standard error, above any progress bar. Where nobody reads that any more, the work goes on."""
    try:
        if sys.stderr.isatty():
            from tqdm import tqdm

            tqdm.write(text, file=sys.stderr)
        else:
            print(text, file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


@contextmanager
def forgiving_stdout() -> Iterator[None]:
    """Once standard output fails, what the block prints is dropped, so that it still writes its files.

    A closed pipe means that the reader has all it wants. Any other failure is raised at the end.
    """
    stream = _Forgiving(sys.stdout)
    try:
        with redirect_stdout(cast("TextIO", stream)):
            yield
    finally:
        stream.flush()
        if stream.error and stream.error.errno not in _CLOSED_PIPE:
            raise WriteError(stream.error.errno, stream.error.strerror, "standard output")


def stdout_has_failed() -> bool:
    """A command that writes no file then has no reason to go on."""
    return isinstance(sys.stdout, _Forgiving) and sys.stdout.error is not None


class _Forgiving:
    def __init__(self, stream: IO[str]) -> None:
        self._stream = stream
        self.error: OSError | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._noting():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._noting():
            self._stream.flush()

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.error = self.error or error
            _discard(self._stream)


def _discard(stream: IO[str]) -> None:
    """Python would complain again when it flushes at exit."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())
