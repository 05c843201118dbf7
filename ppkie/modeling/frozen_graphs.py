"""Making the ONNX graphs that frozen encoders run. An export carries them, so prediction never comes here."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from ppkie.data.encoders import FrozenEncoder
from ppkie.modeling.backbones.bert import Bert, UnpaddedBert
from ppkie.modeling.backbones.resnet import ResNet
from ppkie.modeling.graphs import write_graphs
from ppkie.reading.ocr.models import ocr_model_file
from ppkie.utils.errors import require


def convert_encoders(encoders: Iterable[FrozenEncoder]) -> None:
    """Put each one's graph into the cache, unless it is there. This switches Paddle's mode, so no thread may run."""
    for encoder in encoders:
        encoder.convert(partial(_WRITERS[encoder.kind], encoder))


def _bert(encoder: FrozenEncoder, file: Path) -> None:
    model = UnpaddedBert(Bert.from_pretrained(encoder.model, encoder.cut))
    write_graphs(model, dict.fromkeys(model.inputs, "int64"), ["states"], file.with_suffix(""), batch=None)


def _resnet(encoder: FrozenEncoder, file: Path) -> None:
    model = ResNet.from_pretrained(encoder.model, encoder.cut or 0)
    write_graphs(model, {"image": "float32"}, ["features"], file.with_suffix(""), batch=None)


def _recogniser(encoder: FrozenEncoder, file: Path) -> None:
    onnx = require("onnx", "cpu")
    model = onnx.load(ocr_model_file("rec"))
    # The backbone ends where the crop's height is pooled away.
    last = max(at for at, node in enumerate(model.graph.node) if node.op_type == "AveragePool")
    del model.graph.node[last + 1 :], model.graph.output[:]
    features = onnx.helper.make_tensor_value_info(model.graph.node[last].output[0], onnx.TensorProto.FLOAT, None)
    model.graph.output.append(features)
    onnx.save(onnx.utils.Extractor(model).extract_model(["x"], [features.name]), file)


_WRITERS = {"bert": _bert, "resnet": _resnet, "recogniser": _recogniser}
