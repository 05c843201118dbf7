import json
import math
import os
import shutil
import subprocess
import sys

import numpy as np
import paddle
import pytest
from safetensors.numpy import save_file

from ppkie.cli import main
from ppkie.data.readers import read_labels
from ppkie.inference.predictor import Predictor
from ppkie.modeling.backbones.bert import Bert
from ppkie.utils.errors import InputError, UsageError
from ppkie.utils.pretrained import find_file, load_tokenizer

WIDTH, HEADS = 8, 2
CONFIG = {"model_type": "bert", "vocab_size": 20, "hidden_size": WIDTH, "num_hidden_layers": 2}
CONFIG |= {"num_attention_heads": HEADS, "intermediate_size": 12, "max_position_embeddings": 16}
IDS = np.array([[2, 5, 7, 9, 3], [2, 11, 3, 0, 0]], np.int64)
MASK = (IDS > 0).astype(np.int64)
TYPES = np.array([[0, 0, 1, 1, 1], [0, 1, 1, 0, 0]], np.int64)


@pytest.fixture
def weights():
    shapes = {
        f"embeddings.{name}_embeddings.weight": (rows, WIDTH)
        for name, rows in (("word", 20), ("position", 16), ("token_type", 2))
    }
    layers = {"embeddings.LayerNorm": (WIDTH,)}
    for number in range(2):
        block = f"encoder.layer.{number}"
        for name in ("self.query", "self.key", "self.value", "output.dense"):
            layers[f"{block}.attention.{name}"] = (WIDTH, WIDTH)
        layers |= {f"{block}.intermediate.dense": (12, WIDTH), f"{block}.output.dense": (WIDTH, 12)}
        layers |= {f"{block}.attention.output.LayerNorm": (WIDTH,), f"{block}.output.LayerNorm": (WIDTH,)}
    for name, shape in layers.items():
        shapes |= {f"{name}.weight": shape, f"{name}.bias": shape[:1]}
    rng = np.random.default_rng(0)
    return {name: rng.normal(0, 0.7, shape).astype(np.float32) for name, shape in shapes.items()}


def saved(folder, weights, **settings):
    (folder / "config.json").write_text(json.dumps(CONFIG | settings))
    save_file(weights, folder / "model.safetensors")
    return folder


def run(model, *arrays):
    with paddle.no_grad():
        return model(*map(paddle.to_tensor, arrays)).numpy()


def reference(weights, ids, types, layers):
    """One sequence without padding, a head at a time."""

    def linear(name, x):
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(name, x):
        x = (x - x.mean(1, keepdims=True)) / x.std(1, keepdims=True)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    rows = {"word": ids, "position": np.arange(len(ids)), "token_type": types}
    x = sum(weights[f"embeddings.{name}_embeddings.weight"][at].astype(float) for name, at in rows.items())
    x = norm("embeddings", x)
    for block in (f"encoder.layer.{number}" for number in range(layers)):
        parts = (np.split(linear(f"{block}.attention.self.{name}", x), HEADS, 1) for name in ("query", "key", "value"))
        heads = []
        for query, key, value in zip(*parts, strict=True):
            attention = np.exp(query @ key.T / math.sqrt(WIDTH / HEADS))
            heads.append(attention / attention.sum(1, keepdims=True) @ value)
        x = norm(f"{block}.attention.output", x + linear(f"{block}.attention.output.dense", np.hstack(heads)))
        wide = linear(f"{block}.intermediate.dense", x)
        wide = wide * (1 + np.vectorize(math.erf)(wide / math.sqrt(2))) / 2
        x = norm(f"{block}.output", x + linear(f"{block}.output.dense", wide))
    return x


@pytest.mark.parametrize(("layers", "kept"), [(None, 2), (1, 1)])
def test_states_equal_a_numpy_reference(tmp_path, weights, layers, kept):
    states = run(Bert.from_pretrained(saved(tmp_path, weights), layers), IDS, MASK, TYPES)
    for row, length in enumerate(MASK.sum(1)):
        expected = reference(weights, IDS[row, :length], TYPES[row, :length], kept)
        np.testing.assert_allclose(states[row, :length], expected, atol=1e-5)


def test_batch_mates_and_padding_change_nothing(tmp_path, weights):
    model = Bert.from_pretrained(saved(tmp_path, weights))
    np.testing.assert_allclose(run(model, IDS, MASK)[1, :3], run(model, IDS[1:, :3], MASK[1:, :3])[0], atol=1e-5)
    assert np.isfinite(run(model, IDS, 0 * MASK)).all()


def test_a_task_models_older_names_load(tmp_path, weights):
    expected = run(Bert.from_pretrained(saved(tmp_path, weights)), IDS, MASK)
    older = {
        "bert." + name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta"): array
        for name, array in weights.items()
    }
    older |= dict.fromkeys(("cls.predictions.bias", "bert.pooler.dense.bias", "bert.embeddings.position_ids"), IDS)
    np.testing.assert_array_equal(run(Bert.from_pretrained(saved(tmp_path, older)), IDS, MASK), expected)


def test_every_parameter_trains(tmp_path, weights):
    model = Bert.from_pretrained(saved(tmp_path, weights))
    before = np.square(run(model, IDS, MASK)).mean()
    optimizer = paddle.optimizer.Adam(0.02, parameters=model.parameters())
    paddle.seed(0)
    model.train()
    for _ in range(20):
        optimizer.clear_grad()
        model(paddle.to_tensor(IDS), paddle.to_tensor(MASK)).square().mean().backward()
        optimizer.step()
    assert all(np.isfinite(parameter.grad.numpy()).all() for parameter in model.parameters())
    assert model.words.weight.grad.numpy()[5].any()
    model.eval()
    assert np.square(run(model, IDS, MASK)).mean() < before / 2


@pytest.mark.skipif(paddle.__version__.startswith("2."), reason="paddle2onnx needs Paddle 3")
def test_the_export_takes_any_size(tmp_path, weights):
    paddle2onnx, onnxruntime = pytest.importorskip("paddle2onnx"), pytest.importorskip("onnxruntime")
    model = Bert.from_pretrained(saved(tmp_path, weights))
    batches = [(IDS, MASK), (IDS[:1, :1], MASK[:1, :1]), (np.tile(IDS, (2, 3)), np.tile(MASK, (2, 3)))]
    expected = [run(model, *batch) for batch in batches]
    specs = [paddle.static.InputSpec([None, None], "int64", name) for name in ("input_ids", "attention_mask")]
    paddle.jit.save(paddle.jit.to_static(model, input_spec=specs, full_graph=True), str(tmp_path / "bert"))
    graph = tmp_path / "bert.json"
    # The default optimiser installs packages with pip when it first runs.
    paddle2onnx.export(
        str(graph), str(tmp_path / "bert.pdiparams"), str(tmp_path / "bert.onnx"), opset_version=17, optimize_tool=None
    )
    session = onnxruntime.InferenceSession(tmp_path / "bert.onnx")
    for (ids, mask), states in zip(batches, expected, strict=True):
        np.testing.assert_allclose(session.run(None, {"input_ids": ids, "attention_mask": mask})[0], states, atol=1e-5)


@pytest.mark.parametrize(
    ("settings", "error", "message"),
    [
        ({"model_type": "gpt2"}, UsageError, "not a BERT"),
        ({"position_embedding_type": "relative_key"}, UsageError, "relative positions"),
        ({"hidden_act": "silu"}, UsageError, "hidden_act"),
        ({"num_hidden_layers": 3}, InputError, "layer.2.* is missing"),
        ({"num_hidden_layers": 1}, InputError, "layer.1.* has no place"),
        ({"vocab_size": 21}, InputError, "word_embeddings.* shape"),
    ],
)
def test_loading_is_strict(tmp_path, weights, settings, error, message):
    with pytest.raises(error, match=message):
        Bert.from_pretrained(saved(tmp_path, weights, **settings))


def test_wrong_calls_and_files_give_plain_errors(tmp_path, weights):
    with pytest.raises(UsageError, match="neither a folder"):
        Bert.from_pretrained(tmp_path / "absent")
    with pytest.raises(UsageError, match=r"has no config\.json"):
        Bert.from_pretrained(tmp_path)
    with pytest.raises(UsageError, match="has 2 layers"):
        Bert.from_pretrained(saved(tmp_path, weights), 3)
    with pytest.raises(InputError, match="limit of 16"):
        run(Bert.from_pretrained(tmp_path), np.tile(IDS, 4), np.tile(MASK, 4))
    os.truncate(tmp_path / "model.safetensors", 5000)
    with pytest.raises(InputError, match="cut off"):
        Bert.from_pretrained(tmp_path)


def test_no_network_gives_a_plain_error(tmp_path):
    script = "from ppkie.utils.pretrained import load_tokenizer; load_tokenizer('google-bert/bert-base-cased')"
    environment = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path)}
    result = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert "UsageError: cannot download tokenizer.json" in result.stderr.splitlines()[-1]


@pytest.mark.parametrize(("lower", "word"), [(True, 5), (False, 6)])
def test_a_bare_vocabulary_follows_the_configs_casing(tmp_path, lower, word):
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "\u2028", "total", "Total", "##s", "合"]
    (tmp_path / "vocab.txt").write_text("\n".join(tokens) + "\n", encoding="utf-8")
    (tmp_path / "tokenizer_config.json").write_text(json.dumps({"do_lower_case": lower}))
    assert load_tokenizer(tmp_path)("Totals合计") == [2, word, 7, 8, 1, 3]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["sentence-transformers/all-MiniLM-L6-v2", "google-bert/bert-base-chinese"])
def test_parity_with_transformers(tmp_path, name):
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
    texts = ["Total due: $12.50", "Crème brûlée, 宫保鸡丁两份，合计四十五元。" * 8, ""]
    batch = transformers.AutoTokenizer.from_pretrained(name)(texts, padding=True, return_tensors="pt")
    ids, mask = batch["input_ids"].numpy(), batch["attention_mask"].numpy()
    for filename in ("vocab.txt", "tokenizer_config.json"):
        shutil.copy(find_file(name, filename), tmp_path)
    for source in (name, tmp_path):
        own_ids = list(map(load_tokenizer(source), texts))
        assert own_ids == [row[:length].tolist() for row, length in zip(ids, mask.sum(1), strict=True)]

    with torch.no_grad():
        expected = transformers.AutoModel.from_pretrained(name).eval()(**batch).last_hidden_state.numpy()
    difference = np.abs(run(Bert.from_pretrained(name), ids, mask) - expected)[mask == 1].max()
    print(f"{name}: largest difference {difference:.1e}")
    assert difference < 1e-4


def test_finetuning_with_an_encoder_exports_a_model_that_uses_it(weights, receipts, tmp_path):
    (tmp_path / "bert").mkdir()
    folder = saved(tmp_path / "bert", weights)
    (folder / "vocab.txt").write_text("\n".join(["[PAD]", "[UNK]", "[CLS]", "[SEP]", *"0123456789.,:", "total"]))
    options = [f"--output={tmp_path}/model", f"--encoder={folder}", "--epochs=1", "--no-ocr"]
    assert main(["finetune", str(receipts / "val.txt"), *options]) == 0
    predictor = Predictor.from_export(tmp_path / "model")
    sample = predictor.pipeline(read_labels(receipts / "train.txt")[0])
    np.testing.assert_allclose(np.linalg.norm(sample["encoded"], axis=1), 1, atol=1e-5)
    seen, blind = predictor.predict([sample]) + predictor.predict([{**sample, "encoded": 0 * sample["encoded"]}])
    assert np.abs(seen.box_probabilities - blind.box_probabilities).max() > 1e-5
