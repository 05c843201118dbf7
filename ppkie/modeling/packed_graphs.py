"""Rewriting an export's two graphs so that both read their weights from Paddle's file."""

from __future__ import annotations

import math
import struct
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper
from paddle.base.proto.framework_pb2 import INT, ProgramDesc, VarType

_DTYPES = {
    VarType.BOOL: "bool",
    VarType.INT32: "int32",
    VarType.INT64: "int64",
    VarType.FP16: "float16",
    VarType.FP32: "float32",
    VarType.FP64: "float64",
}
# Before each tensor's description: two versions and its levels of sequences, which are all 0, and the length.
_HEADER = struct.Struct("<16xi")
_ALIGNMENT = 64  # ONNX Runtime maps the file, and computes on the tensors where they lie
_PADDING = b"\x7a"  # starts a field 15 of bytes, which a description does not have, so Paddle skips it
_LEAST_BYTES = 256  # a smaller tensor is no longer than a reference to it

Place = tuple[np.ndarray, int]  # a tensor as it is stored, and its offset


def _weights_of(program: Any) -> dict[str, Any]:
    """The variables that the file of weights fills, in its order."""
    kept = (each for each in program.blocks[0].vars if each.persistable)
    found = {each.name: each for each in kept if each.type.type not in (VarType.FEED_MINIBATCH, VarType.FETCH_LIST)}
    return dict(sorted(found.items()))


def read_parameters(graph: Path, file: Path) -> dict[str, np.ndarray]:
    data, at, arrays = file.read_bytes(), 0, {}
    for name in _weights_of(ProgramDesc.FromString(graph.read_bytes())):
        start = at + _HEADER.size + _HEADER.unpack_from(data, at)[0]
        about = VarType.TensorDesc.FromString(data[at + _HEADER.size : start])
        arrays[name] = np.frombuffer(data, _DTYPES[about.data_type], math.prod(about.dims), start).reshape(about.dims)
        at = start + arrays[name].nbytes
    return arrays


def write_parameters(file: Path, arrays: Mapping[str, np.ndarray]) -> dict[str, int]:
    """Returns each tensor's offset."""
    codes, data, offsets = {dtype: code for code, dtype in _DTYPES.items()}, bytearray(), {}
    for name, array in arrays.items():
        about = VarType.TensorDesc(data_type=codes[array.dtype.name], dims=array.shape).SerializeToString()
        gap = -(len(data) + _HEADER.size + len(about) + 2) % _ALIGNMENT
        about += _PADDING + bytes([gap]) + bytes(gap)
        data += _HEADER.pack(len(about)) + about
        offsets[name] = len(data)
        data += array.tobytes()
    file.write_bytes(data)
    return offsets


def cast_in_program(graph: Path, halved: Collection[str]) -> None:
    """The program takes these weights as float16, and starts by casting them to float32.

    They are still declared as float32. A tensor has the type that the file states, and Paddle drops oneDNN and all
    its passes from a program that declares any float16.
    """
    program = ProgramDesc.FromString(graph.read_bytes())
    block, weights = program.blocks[0], _weights_of(program)
    for slot in (each for own in program.blocks for operator in own.ops for each in operator.inputs):
        slot.arguments[:] = [f"{name}.float32" if name in halved else name for name in slot.arguments]
    first = sum(operator.type == "feed" for operator in block.ops)
    for name in halved:
        cast = block.vars.add(name=f"{name}.float32", type=weights[name].type, persistable=False)
        operator = type(block.ops[0])(type="cast")
        operator.inputs.add(parameter="X", arguments=[name])
        operator.outputs.add(parameter="Out", arguments=[cast.name])
        operator.attrs.add(name="in_dtype", type=INT, i=VarType.FP16)
        operator.attrs.add(name="out_dtype", type=INT, i=VarType.FP32)
        block.ops.insert(first, operator)
    graph.write_bytes(program.SerializeToString())


def point_into(graph: Path, file: Path, places: Mapping[bytes, Place], checksum: int) -> None:
    """Each tensor of the ONNX graph whose bytes are among `places` becomes a reference to that place in `file`."""
    model = onnx.load_from_string(graph.read_bytes())
    tensors, nodes, first = list(model.graph.initializer), [], []
    for node in model.graph.node:
        if node.op_type == "Constant" and node.attribute[0].t.ByteSize() >= _LEAST_BYTES:
            tensors.append(numpy_helper.from_array(numpy_helper.to_array(node.attribute[0].t), node.output[0]))
        else:
            nodes.append(node)
    initializers = []
    for tensor in tensors:
        array, name = numpy_helper.to_array(tensor), tensor.name
        if array.nbytes >= _LEAST_BYTES and array.tobytes() in places:
            stored, offset = places[array.tobytes()]
            kind = tensor.data_type
            if stored.nbytes < array.nbytes:
                first.append(helper.make_node("Cast", [f"{name}.float16"], [name], to=kind))
                name, kind = f"{name}.float16", onnx.TensorProto.FLOAT16
            outer = onnx.TensorProto(name=name, dims=tensor.dims, data_type=kind, data_location=tensor.EXTERNAL)
            for key, value in {"location": file.name, "offset": offset, "length": stored.nbytes}.items():
                outer.external_data.add(key=key, value=str(value))
            initializers.append(outer)
        elif array.ndim == 2 and array.shape[1] > 1 and (array == array[:, :1]).all():
            # The converter zeroes an embedding's padding row with a mask that is as large as the table.
            parts = {f"{name}.column": array[:, :1], f"{name}.shape": np.array(array.shape, np.int64)}
            initializers += [numpy_helper.from_array(part, own) for own, part in parts.items()]
            first.append(helper.make_node("Expand", list(parts), [name]))
        else:
            initializers.append(tensor)
    rewritten = helper.make_graph(
        first + nodes,
        model.graph.name,
        model.graph.input,
        model.graph.output,
        initializers,
        None,
        model.graph.value_info,
    )
    model.graph.CopyFrom(rewritten)
    # What knows a model by the hash of its graph must notice other weights.
    helper.set_model_props(model, {"weights_crc32": str(checksum)})
    graph.write_bytes(model.SerializeToString())
