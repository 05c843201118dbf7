"""Logs and progress bars, both on standard error."""

from __future__ import annotations

import logging
import os
import sys
import time
from collections.abc import Iterable, Iterator, Sized
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from ppkie.utils.files import scratch_file, writing_to
from ppkie.utils.terminal import escaped, print_error

logger = logging.getLogger("ppkie")
_FORMAT = logging.Formatter("[%(asctime)s] %(name)s %(levelname)s: %(message)s", "%Y/%m/%d %H:%M:%S")
_PROGRESS_SECONDS = 20
Element = TypeVar("Element")


def _escape(record: logging.LogRecord) -> bool:
    """Messages hold file names, which anybody may have chosen."""
    record.msg, record.args = escaped(record.getMessage()), ()
    if record.exc_info:
        record.exc_text = "\n".join(map(escaped, _FORMAT.formatException(record.exc_info).split("\n")))
    return True


# On the logger, so that it also holds in workers and for a program's own handlers.
logger.addFilter(_escape)


class _AboveProgressBars(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _escape(record)  # the server's own loggers share this handler
        print_error(_FORMAT.format(record))


class _LogFile(logging.FileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """Logging would print a traceback for each line, and go on."""
        with writing_to(self.baseFilename):
            raise  # the error that `emit` is handling


def log_to_terminal() -> None:
    logger.setLevel(logging.INFO)
    # Paddle gives the root logger a handler, which would print each line again.
    logger.propagate = False
    if not any(isinstance(handler, _AboveProgressBars) for handler in logger.handlers):
        logger.addHandler(_AboveProgressBars())


@contextmanager
def log_to_file(path: Path) -> Iterator[None]:
    handler = _LogFile(path, encoding="utf-8")
    handler.setFormatter(_FORMAT)
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        with suppress(OSError):  # each line is flushed, so this only repeats an error
            handler.close()


def progress(elements: Iterable[Element], title: str, total: int | None = None) -> Iterable[Element]:
    """A bar on a terminal. A log gets a line now and then."""
    if not sys.stderr.isatty():
        return _logged(elements, title, len(elements) if isinstance(elements, Sized) else total)
    from tqdm import tqdm

    return tqdm(elements, escaped(title), total, leave=False, dynamic_ncols=True)


def _logged(elements: Iterable[Element], title: str, total: int | None) -> Iterator[Element]:
    last = time.monotonic()
    for done, element in enumerate(elements):
        if time.monotonic() - last >= _PROGRESS_SECONDS:
            logger.info(f"{title}: {done:,} of {total:,}" if total else f"{title}: {done:,}")
            last = time.monotonic()
        yield element


@contextmanager
def silenced() -> Iterator[None]:
    """Hold back what compiled libraries print straight to the terminal, and show it only if the block fails."""
    sys.stdout.flush()
    sys.stderr.flush()
    saved = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
    with scratch_file() as held:
        try:
            for descriptor in saved:
                os.dup2(held.fileno(), descriptor)
            yield
            held.truncate(0)
        finally:
            for descriptor, original in saved.items():
                os.dup2(original, descriptor)
                os.close(original)
            held.seek(0)
            for line in held.read().decode(errors="replace").splitlines():
                print_error(escaped(line))
