"""LayoutLM and XLM-RoBERTa as frozen encoders."""

import json

import numpy as np
import pytest
from safetensors.numpy import save_file

from ppkie.data.imaug import Pipeline
from ppkie.modeling.backbones.bert import Bert
from ppkie.modeling.frozen_graphs import convert_encoders
from ppkie.structures import Box, Page
from ppkie.utils.errors import UsageError
from ppkie.utils.pretrained import load_tokenizer
from tests.modeling.test_bert import CONFIG, IDS, WIDTH, reference, run, saved, weights  # noqa: F401

ONE_TEXT = IDS[:1]
BOXES = np.array([[[0, 0, 0, 0], [10, 20, 90, 35], [95, 20, 300, 36], [7, 500, 8, 999], [1000] * 4]])
LAYOUTLM, XLM_ROBERTA = "microsoft/layoutlm-base-uncased", "FacebookAI/xlm-roberta-base"


@pytest.fixture
def places():
    rng = np.random.default_rng(1)
    return {axis: rng.normal(0, 0.7, (1024, WIDTH)).astype(np.float32) for axis in "xyhw"}


@pytest.fixture
def layoutlm(tmp_path, weights, places):  # noqa: F811
    stored = weights | {f"embeddings.{axis}_position_embeddings.weight": table for axis, table in places.items()}
    (tmp_path / "vocab.txt").write_text("\n".join(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "name", "ada", ":"]))
    return saved(tmp_path, {f"layoutlm.{name}": array for name, array in stored.items()}, model_type="layoutlm")


def test_layoutlm_adds_the_six_embeddings_of_a_box(layoutlm, weights, places):  # noqa: F811
    left, top, right, bottom = BOXES[0].T
    x, y, height, width = places.values()
    weights["embeddings.position_embeddings.weight"][:5] += (
        x[left] + x[right] + y[top] + y[bottom] + height[bottom - top] + width[right - left]
    )
    states = run(Bert.from_pretrained(layoutlm), ONE_TEXT, ONE_TEXT > 0, 0 * ONE_TEXT, BOXES)
    np.testing.assert_allclose(states[0], reference(weights, IDS[0], 0 * IDS[0], 2), atol=1e-5)


def test_xlm_roberta_counts_positions_from_two(tmp_path, weights):  # noqa: F811
    stored = {f"roberta.{name}": array for name, array in weights.items()} | {"lm_head.bias": np.zeros(3)}
    (tmp_path / "config.json").write_text(json.dumps(CONFIG | {"model_type": "xlm-roberta", "pad_token_id": 1}))
    save_file(stored, tmp_path / "model.safetensors")
    weights["embeddings.position_embeddings.weight"] = weights["embeddings.position_embeddings.weight"][2:]
    states = run(Bert.from_pretrained(tmp_path), ONE_TEXT, ONE_TEXT > 0)
    np.testing.assert_allclose(states[0], reference(weights, IDS[0], 0 * IDS[0], 2), atol=1e-5)


def test_layoutlm_tells_equal_texts_apart_by_place_on_a_page_of_any_length(layoutlm):
    pipeline = Pipeline([{"EncoderFeatures": {"model": str(layoutlm)}}], {})
    convert_encoders(pipeline.encoders)
    boxes = [Box.from_bounds("Name: Ada", 0, 30 * line, 90, 30 * line + 12) for line in range(12)]
    encoded = pipeline(Page(boxes))["encoded"]
    np.testing.assert_allclose(np.linalg.norm(encoded, axis=1), 1, atol=1e-5)
    # Each of these is the first box of its window, so only its place differs.
    assert np.abs(encoded[0] - encoded[4]).max() > 1e-4
    np.testing.assert_allclose(pipeline(Page(boxes[::-1]))["encoded"], encoded[::-1], atol=1e-5)
    assert pipeline(Page())["encoded"].shape == (0, WIDTH)


@pytest.mark.parametrize("kind", ["layoutlmv3", "distilbert", None])
def test_another_kind_of_encoder_is_refused_from_its_config_alone(tmp_path, kind):
    (tmp_path / "config.json").write_text(json.dumps(CONFIG | {"model_type": kind}))
    with pytest.raises(UsageError, match=f"model_type is {kind!r}, and ppkie runs bert, layoutlm, xlm-roberta"):
        Pipeline([{"EncoderFeatures": {"model": str(tmp_path)}}], {})


@pytest.mark.slow
@pytest.mark.parametrize("name", [LAYOUTLM, XLM_ROBERTA])
def test_parity_with_transformers(name):
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
    texts = ["Total due: $12.50", "Crème brûlée, 宫保鸡丁两份，合计四十五元。", ""]
    batch = dict(transformers.AutoTokenizer.from_pretrained(name)(texts, padding=True, return_tensors="pt"))
    ids, mask = batch["input_ids"].numpy(), batch["attention_mask"].numpy()
    own_ids = list(map(load_tokenizer(name), texts))
    assert own_ids == [row[:length].tolist() for row, length in zip(ids, mask.sum(1), strict=True)]

    corners = np.sort(np.random.default_rng(0).integers(0, 1001, (*ids.shape, 2, 2)), axis=2).reshape(*ids.shape, 4)
    batch |= {"bbox": torch.tensor(corners)} if name == LAYOUTLM else {}
    with torch.no_grad():
        expected = transformers.AutoModel.from_pretrained(name).eval()(**batch).last_hidden_state.numpy()
    difference = np.abs(run(Bert.from_pretrained(name), ids, mask, 0 * ids, corners) - expected)[mask == 1].max()
    print(f"{name}: largest difference {difference:.1e}")
    assert difference < 1e-4
