"""Open files and web frameworks' uploads, as a name and a content."""

from __future__ import annotations

import inspect
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Protocol

from ppkie.utils.errors import InputError, TooLargeError
from ppkie.utils.limits import Limit

_BLOCK = 2**20


class OpenFile(Protocol):
    def read(self, size: int, /) -> Any: ...


def stream_of(source: object) -> Any:
    """What to read from, or None where `source` is no open file. An upload's own `read` may be a coroutine."""
    return next((each for each in (getattr(source, "file", None), source) if hasattr(each, "read")), None)


def file_name(file: object) -> str:
    """An upload's `name` may be its form field's, so `filename` comes first. A temporary file's may be a number."""
    for name in (getattr(file, "filename", None), getattr(file, "name", None)):
        if name and isinstance(name, str | bytes | os.PathLike):
            return os.fsdecode(name)
    return f"<{type(file).__name__}>"


def is_in_text_mode(file: object) -> bool:
    stream = stream_of(file)
    return isinstance(stream, io.TextIOBase) or bool(getattr(stream, "encoding", None))


def content_of(file: object, limit: Limit) -> bytes:
    """All that the file holds, and in text mode its text as UTF-8. It stays open, and where it was."""
    name, stream, blocks, size = file_name(file), stream_of(file), [], 0
    if getattr(stream, "closed", False):
        raise InputError(f"{name}: the file is closed")
    if inspect.iscoroutinefunction(stream.read):
        raise InputError(f"{name}: the file is asynchronous; await its `read`, and give the bytes")
    try:
        with _from_start(stream) as is_rewound:
            while block := stream.read(_BLOCK):
                blocks.append(block.encode() if isinstance(block, str) else block)
                size += len(blocks[-1])
                limit.check(size, name)
    except TooLargeError:
        raise
    except Exception as error:  # each kind of stream has errors of its own, such as a ZIP's BadZipFile
        raise InputError(f"{name}: the file cannot be read: {error}") from error
    if not blocks and not is_rewound:
        raise InputError(f"{name}: the file is empty, or was already read to its end")
    return b"".join(blocks)


@contextmanager
def _from_start(stream: Any) -> Iterator[bool]:
    """Whether the stream could be rewound. A pipe cannot."""
    position, is_rewound = None, False
    with suppress(AttributeError, OSError):  # a text file that is being iterated over can seek, but not tell
        position = stream.tell()
    with suppress(AttributeError, OSError):
        stream.seek(0)
        is_rewound = True
    try:
        yield is_rewound
    finally:
        if is_rewound and position is not None:
            stream.seek(position)
