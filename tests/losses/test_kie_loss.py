import numpy as np
import paddle
import pytest
from paddle.nn import functional

from ppkie.losses.kie_loss import class_loss

LOGITS = [[2.0, -1.0, 0.5, 0.0]]


def gradient(loss):
    logits = paddle.to_tensor(LOGITS, stop_gradient=False)
    loss(logits).backward()
    return logits.grad.numpy()


def test_one_class_gives_smoothed_cross_entropy():
    target, logits = paddle.to_tensor([[0.0, 1.0, 0.0, 0.0]]), paddle.to_tensor(LOGITS)
    expected = functional.cross_entropy(logits, functional.label_smooth(target, epsilon=0.1), soft_label=True)
    assert float(class_loss(logits, target, 0.1)) == pytest.approx(float(expected))


def test_several_classes_only_raise_their_sum_and_are_not_evened_out():
    allowed = paddle.to_tensor([[1.0, 1.0, 1.0, 0.0]])
    expected = gradient(lambda logits: -(functional.softmax(logits) * allowed).sum().log())
    np.testing.assert_allclose(gradient(lambda logits: class_loss(logits, allowed, 0.1)), expected, atol=1e-6)
