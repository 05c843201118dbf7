import numpy as np
import paddle
import pytest

from ppkie.modeling.graphs import write_graphs
from ppkie.modeling.layers.fusion import signed_sqrt, unit_length
from ppkie.utils.onnx_session import open_session


@pytest.mark.parametrize("function", [signed_sqrt, unit_length])
def test_onnx_keeps_the_epsilon_that_guards_a_zero(function, tmp_path):
    class Model(paddle.nn.Layer):
        def __init__(self):
            super().__init__()
            self.inputs, self.scale = {"values": (None, 2)}, self.create_parameter([1])

        def forward(self, tensors):
            return {"results": function(tensors["values"]) * self.scale}

    model, values = Model(), np.array([[[0, 0], [1e-6, -1e-6], [3, -4]]], np.float32)
    write_graphs(model, {"values": "float32"}, ["results"], tmp_path / "model")
    (results,) = open_session(tmp_path / "model.onnx", 1, "").run(None, {"values": values})
    np.testing.assert_allclose(results, model({"values": paddle.to_tensor(values)})["results"].numpy(), 1e-5)
