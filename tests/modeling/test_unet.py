import numpy as np
import paddle
import pytest
from paddle.nn import functional

from ppkie.inference.model_folder import STEM, ModelFolder
from ppkie.inference.runtimes import BACKENDS, open_runtime
from ppkie.modeling.backbones.unet import _doubled
from ppkie.modeling.graphs import write_graphs

CONFIG = {"Global": {"use_gpu": False}, "Architecture": {"Backbone": {"name": "Kie_backbone"}}}


class Enlarger(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.inputs, self.mix = {"image": (3, None, None)}, paddle.nn.Conv2D(3, 16, 1)

    def forward(self, tensors):
        return {"doubled": _doubled(self.mix(tensors["image"]))}


@pytest.mark.parametrize("backend", BACKENDS)
def test_an_export_enlarges_as_bilinear_interpolation_does_up_to_the_edges(backend, tmp_path):
    model = Enlarger()
    write_graphs(model, {"image": "float32"}, ["doubled"], tmp_path / STEM)
    runtime = open_runtime(ModelFolder(tmp_path, CONFIG, {}, ["doubled"]), backend)
    for size in ((1, 1), (2, 5), (9, 4)):
        image = np.random.default_rng(0).normal(size=(1, 3, *size)).astype(np.float32)
        expected = functional.interpolate(model.mix(paddle.to_tensor(image)), scale_factor=2, mode="bilinear")
        np.testing.assert_allclose(runtime({"image": image})["doubled"], expected.numpy(), atol=1e-5)
