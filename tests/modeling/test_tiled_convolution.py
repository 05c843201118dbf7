import numpy as np
import paddle
import pytest

from ppkie.modeling.layers import tiled_convolution


@pytest.mark.parametrize("shape", [(1, 3, 4, 5), (2, 3, 12, 7), (2, 3, 6, 1)])
def test_values_and_gradients_are_the_plain_convolutions(monkeypatch, shape):
    monkeypatch.setattr(tiled_convolution, "_LEAST_VALUES", 0)
    monkeypatch.setattr(tiled_convolution, "_TILE_VALUES", 9 * 3 * 30)
    monkeypatch.setattr(tiled_convolution, "_LEAST_TILE", 1)
    paddle.seed(0)
    layer, features = tiled_convolution.TiledConv(3, 5), paddle.randn(shape)
    features.stop_gradient = False
    results = []
    for output in (layer(features), paddle.nn.functional.conv2d(features, layer.weight, padding=1)):
        results.append([output, *paddle.grad(output.sin().sum(), [features, layer.weight])])
    for ours, plain in zip(*results, strict=True):
        np.testing.assert_allclose(ours.numpy(), plain.numpy(), atol=1e-4)
