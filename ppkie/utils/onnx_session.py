"""Opening an ONNX graph on the CPU."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from ppkie.utils.errors import UsageError
from ppkie.utils.parallel import thread_count

# The numbers of fields in ONNX's protocol buffers: of a model, of its graph, and of a tensor.
_GRAPH, _INITIALIZER = 7, 5
_DATA_TYPE, _FLOAT_DATA, _RAW_DATA, _EXTERNAL_DATA, _DATA_LOCATION = 2, 4, 9, 13, 14
_FLOAT = b"\x01"


def without_denormals(file: Path) -> bytes | str:
    """The graph with zeros for its denormal weights, which change no sum and are very slow on Intel processors.

    ONNX Runtime's own switch for them would change the arithmetic of the whole calling program.
    A graph whose weights are in other files stays as it is, and its path is given.
    """
    model = memoryview(np.fromfile(file, np.uint8).data)
    for number, message in _fields(dict(_fields(model))[_GRAPH]):
        tensor = dict(_fields(message)) if number == _INITIALIZER else {}
        if _EXTERNAL_DATA in tensor:
            return str(file)
        if tensor.get(_DATA_TYPE) == _FLOAT and (data := tensor.get(_RAW_DATA, tensor.get(_FLOAT_DATA))):
            bits = np.frombuffer(data, "<u4")
            bits[bits & 0x7F800000 == 0] = 0  # no exponent
    return model.tobytes()


def with_own_weights(file: Path, weights: Path) -> bytes:
    """The graph with the tensors in it that it has in the file `weights`."""
    data, model = memoryview(weights.read_bytes()), memoryview(file.read_bytes())
    graph: list[bytes | memoryview] = []
    for number, message, whole in _encoded_fields(dict(_fields(model))[_GRAPH]):
        fields = list(_encoded_fields(message)) if number == _INITIALIZER else []
        place = dict([bytes(text) for _, text in _fields(each)] for own, each, _ in fields if own == _EXTERNAL_DATA)
        if place:
            values = data[int(place[b"offset"]) :][: int(place[b"length"])]
            kept = [each for own, _, each in fields if own not in (_EXTERNAL_DATA, _DATA_LOCATION)]
            graph += _field(_INITIALIZER, [*kept, *_field(_RAW_DATA, [values])])
        else:
            graph.append(whole)
    return b"".join(
        [*(whole for number, _, whole in _encoded_fields(model) if number != _GRAPH), *_field(_GRAPH, graph)]
    )


def _field(number: int, parts: list[bytes | memoryview]) -> list[bytes | memoryview]:
    """A field of bytes, in parts so that they are copied only once."""
    head, length = [number << 3 | 2], sum(map(len, parts))
    while length >= 0x80:
        head.append(length & 0x7F | 0x80)
        length >>= 7
    return [bytes([*head, length]), *parts]


def _fields(message: memoryview) -> Iterator[tuple[int, memoryview]]:
    """Each field of a protocol buffer, as its number and a view of its bytes."""
    return ((number, value) for number, value, _ in _encoded_fields(message))


def _encoded_fields(message: memoryview) -> Iterator[tuple[int, memoryview, memoryview]]:
    """As `_fields`, and then the field with its key and length."""
    at = 0
    while at < len(message):
        key, start = _varint(message, first := at)
        if key & 7 in (0, 2):  # a number, or a length and so many bytes
            value, at = _varint(message, start)
            start, at = (at, at + value) if key & 7 else (start, at)
        else:
            at = start + {1: 8, 5: 4}[key & 7]
        yield key >> 3, message[start:at], message[first:at]


def _varint(message: memoryview, at: int) -> tuple[int, int]:
    """The number that starts at a place, and where it ends."""
    if message[at] < 0x80:
        return message[at], at + 1
    end = next(place for place in range(at, at + 10) if message[place] < 0x80) + 1
    return sum((byte & 0x7F) << 7 * index for index, byte in enumerate(message[at:end])), end


def open_session(
    file: Path,
    threads: int | None,
    remedy: str,
    arena: bool = False,
    zero_denormals: bool = False,
    weights: Path | None = None,
) -> Any:
    """An `arena` reuses memory between runs, which is faster, and keeps as much as the largest run took.

    `weights` is the file beside the graph that its tensors point into.
    """
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = thread_count(threads)
    options.log_severity_level = 3
    # Idle threads that spin would take the cores from other sessions.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # A memory pattern is planned for each shape of input, and ours seldom repeat.
    options.enable_cpu_mem_arena, options.enable_mem_pattern = arena, False
    try:
        graph = without_denormals(file) if zero_denormals else str(file)
        # Some installers link each file to a cache, and ONNX's readers may refuse to follow a link to weights.
        if weights and (file.is_symlink() or weights.is_symlink() or weights.stat().st_nlink > 1):
            graph = with_own_weights(file, weights)
        return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # its errors share no narrower base
        raise UsageError(f"{file} is missing or damaged: {remedy}") from error
