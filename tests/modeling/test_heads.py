from dataclasses import replace

import numpy as np
import paddle
import pytest

from ppkie.data.batching import collate
from ppkie.data.generated import draw_receipt, generate_receipt
from ppkie.engine.experiment import Experiment, to_tensors
from ppkie.losses import LOSSES
from ppkie.modeling.heads import kie_sdmgr_head
from ppkie.modeling.heads.kie_sdmgr_dense import dense_forward
from ppkie.modeling.layers.fusion import BlockFusion
from ppkie.structures import Box, Page

PAPER = np.full((90, 120, 3), 200, np.uint8)


@pytest.fixture(scope="module", params=["sdmgr", "sdmgr_novisual", "xfund_zh"])
def experiment(request, tiny_config, tmp_path_factory):
    config = tiny_config(request.param, tmp_path_factory.mktemp("run"), "Global.pretrained_model=")
    return Experiment(config, training=True)


@pytest.fixture(scope="module")
def pages():
    receipts = [generate_receipt(seed, items=1 + seed % 3) for seed in range(16)]
    pages = [replace(receipt.page, image=draw_receipt(receipt, 0)) for receipt in receipts]
    return [page.select(range(1 + 2 * index)[: len(page.boxes)]) for index, page in enumerate(pages)]


def test_results_agree_at_batch_1_4_and_16(experiment, pages):
    predictor = experiment.predictor()
    samples = [predictor.pipeline(page) for page in pages]
    alone = [predictor.predict([sample])[0] for sample in samples]
    for size in (4, 16):
        batched = [found for at in range(0, 16, size) for found in predictor.predict(samples[at : at + size])]
        for one, other in zip(alone, batched, strict=True):
            np.testing.assert_allclose(other.box_probabilities, one.box_probabilities, atol=2e-5)
            np.testing.assert_allclose(other.piece_probabilities, one.piece_probabilities, atol=2e-5)
            assert [link[:2] for link in other.links] == [link[:2] for link in one.links]


@pytest.mark.parametrize(
    "boxes",
    [
        [],
        [Box.from_bounds("TOTAL", 5, 5, 60, 20, "Total_key")],
        [Box.from_bounds("a", 5, 5, 60, 20), Box.from_bounds("b", 5, 30, 60, 45)],
        [Box.from_bounds("", 5, 5, 60, 20, "Others"), Box.from_bounds("", 5, 30, 60, 45, "Ignore")],
        [Box.from_bounds("1", 9, 9, 9, 9, "Total_value"), Box.from_bounds("2", 9, 9, 9, 9, "Others")],
        [Box.from_bounds("x" * 400, 5, 5, 60, 20, "Others"), Box.from_bounds("2", 5, 30, 60, 45, "Total_value")],
    ],
    ids=["no box", "one box", "no labels", "empty text", "zero size", "400 characters"],
)
def test_loss_and_gradients_are_finite(experiment, boxes):
    model = experiment.model
    batch = to_tensors(collate([experiment.pipeline(Page(boxes, [], image=PAPER), np.random.default_rng(0))]))
    model.train()
    loss = LOSSES.build(experiment.config["Loss"])(model(batch), batch)["loss"]
    loss.backward()
    gradients = [weight.grad.numpy() for weight in model.parameters() if weight.grad is not None]
    model.clear_gradients()
    assert np.isfinite(float(loss))
    assert gradients and all(np.isfinite(gradient).all() for gradient in gradients)


def test_a_fusion_output_of_zero_has_a_finite_gradient():
    fusion = BlockFusion(4, 4, 4, joint_dim=8, chunks=2, rank=2)
    inputs = paddle.to_tensor(np.zeros((3, 4), np.float32), stop_gradient=False)
    fused = fusion(inputs, inputs)
    fused.sum().backward()
    assert not fused.numpy().any()
    assert all(np.isfinite(tensor.grad.numpy()).all() for tensor in (inputs, *fusion.parameters()))


@pytest.fixture
def double_precision():
    """In single precision, rounding differs between processors by more than a wrong term might."""
    paddle.set_default_dtype("float64")
    yield
    paddle.set_default_dtype("float32")


@pytest.mark.usefixtures("double_precision")
@pytest.mark.parametrize("pairs_in_block", [10**6, 40], ids=["whole", "in blocks"])
def test_the_factored_graph_layer_equals_the_dense_one(monkeypatch, pairs_in_block):
    monkeypatch.setattr(kie_sdmgr_head, "_PAIRS_IN_BLOCK", pairs_in_block)
    paddle.seed(0)
    head = kie_sdmgr_head.SDMGRHead(list("abc"), 9, visual_dim=4, fusion_dim=40, node_embed=16, edge_embed=12)
    rng, counts = np.random.default_rng(0), [7, 3]
    inputs = to_tensors(
        {
            "texts": rng.integers(1, 9, (2, 7, 20)) * (np.arange(20) < rng.integers(0, 21, (2, 7, 1))),
            "relations": rng.normal(0, 3, (2, 7, 7, 5)),
            "mask": (np.arange(7) < np.array(counts)[:, None]).astype(np.float64),
            "visual": rng.normal(size=(2, 7, 4)),
        }
    )
    outputs = head(**inputs)
    factored = [
        (outputs["node_logits"][page, :count], outputs["edge_logits"][page, :count, :count])
        for page, count in enumerate(counts)
    ]
    results = []
    for form in (factored, dense_forward(head, **inputs)):
        logits = paddle.concat([tensor.flatten() for pair in form for tensor in pair])
        weights = [head.edge_embed.weight, head.gnn_layers[0].in_fc.weight, head.node_embed.weight]
        (logits * logits).mean().backward()
        results.append([logits, *(weight.grad.clone() for weight in weights)])
        head.clear_gradients()
    for ours, reference in zip(*results, strict=True):
        np.testing.assert_allclose(ours.numpy(), reference.numpy(), atol=1e-8)
