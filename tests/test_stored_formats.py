"""What earlier releases wrote must open, and give the results stored beside it."""

import json
import pickle
import runpy
import shutil
from pathlib import Path

import pytest

from ppkie import Record
from ppkie.cli import main

FIXTURES = Path(__file__).parent / "fixtures"
FORMAT_1 = FIXTURES / "format_1"
FIRST_COMMANDS = {
    "sdmgr": ["extract", "pages.txt"],
    "layout": ["extract", "pages.txt"],
    "cgn": ["infer-ner", "--text", "我们到南京去看长江大桥。"],
    "ggnn_am": ["infer-cls", "--text", "a good film"],
    "sma": ["infer-vqa", "page.txt", "ref?"],
    "maf": ["infer-ner", "--text", "look at zolu", "--picture", "pictures/1.jpg"],
}
COMMANDS = {
    1: FIRST_COMMANDS,
    2: {
        **FIRST_COMMANDS,
        "sdmgr": ["extract", "pages.txt", "--data-dir", "pictures"],
        "form": ["extract", "pages.txt"],
        "own": ["extract", "order.pdf", "--by", "document"],
    },
    3: {"own": ["extract", "order.pdf", "--by", "document"]},
}
MODELS = [(version, name) for version, commands in COMMANDS.items() for name in commands]


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """Works in a copy of one model, beside the files that it reads."""

    def stored(version, name):
        others = shutil.ignore_patterns(*(other for _, other in MODELS))
        for folder in (FIXTURES / f"format_{each}" for each in range(1, version + 1)):
            shutil.copytree(folder, tmp_path, ignore=others, dirs_exist_ok=True)
        shutil.copytree(folder / name, tmp_path / name)
        monkeypatch.chdir(tmp_path)

    return stored


def assert_holds(found, expected):
    """A later release may add keys."""
    if isinstance(expected, dict):
        for key, part in expected.items():
            assert_holds(found[key], part)
    elif isinstance(expected, list):
        for found_part, part in zip(found, expected, strict=True):
            assert_holds(found_part, part)
    else:
        assert found == (pytest.approx(expected, abs=2e-4) if isinstance(expected, float) else expected)


@pytest.mark.parametrize(("version", "name"), MODELS)
@pytest.mark.parametrize("form", ["onnx", "paddle", "checkpoint"])
def test_a_model_gives_its_stored_results(stored, capsys, version, name, form):
    stored(version, name)
    # The folder that `finetune` makes is both the export and the weights.
    export, weights = (name, name) if name == "own" else (f"{name}/inference", f"{name}/latest")
    model = ["--model", export, "--backend", form]
    if form == "checkpoint":
        model = ["-c", f"{name}/config.yml", "-o", f"Global.checkpoints={weights}"]
    assert main([*COMMANDS[version][name], *model]) == 0
    found = json.loads(capsys.readouterr().out.splitlines()[0])
    assert_holds(found, json.loads(Path(name, "expected.json").read_text("utf-8")))


@pytest.mark.parametrize(("version", "name"), [model for model in MODELS if model[1] != "own"])
def test_a_checkpoint_resumes_and_an_export_is_trained_further(stored, version, name):
    stored(version, name)
    step = pickle.loads(Path(name, "latest.states").read_bytes())["global_step"]
    train = ["train", "-c", f"{name}/config.yml", "-o", "Global.epoch_num=999", "Global.save_model_dir=new"]
    for start, last in ((f"checkpoints={name}/latest", step + 1), (f"pretrained_model={name}/inference", 1)):
        assert main([*train, f"Global.{start}", f"Global.max_step_num={last}"]) == 0
        assert pickle.loads(Path("new/latest.states").read_bytes())["global_step"] == last


@pytest.mark.parametrize("name", [pytest.param("sdmgr", marks=pytest.mark.slow), "form"])
@pytest.mark.parametrize("form", ["onnx", "paddle", "checkpoint"])
def test_a_packed_model_gives_its_stored_results(stored, capsys, name, form):
    stored(2, name)
    folder = FIXTURES / "format_4" / name
    model = ["--model", str(folder), "--backend", form]
    if form == "checkpoint":
        model = ["-c", f"{name}/config.yml", "-o", f"Global.checkpoints={folder}"]
    assert main([*COMMANDS[2][name], *model]) == 0
    found = json.loads(capsys.readouterr().out.splitlines()[0])
    assert_holds(found, json.loads((folder / "expected.json").read_text("utf-8")))


def test_the_deployment_script_reads_a_stored_export():
    script = runpy.run_path(str(FIXTURES.parents[1] / "deploy" / "python" / "predict_sdmgr.py"))
    export = FIXTURES / "format_2" / "sdmgr" / "inference"
    script["check"](script["Sdmgr"](export), export)


def test_a_record_opens_whole():
    record = json.loads((FORMAT_1 / "record.jsonl").read_text("utf-8"))
    assert_holds(Record.from_dict(record).to_dict(), record)


def test_a_newer_format_is_refused(stored, capsys):
    stored(1, "sdmgr")
    export, states = Path("sdmgr/inference/inference.yml"), Path("sdmgr/latest.states")
    export.write_text(export.read_text("utf-8").replace("format_version: 1", "format_version: 5"), "utf-8")
    states.write_bytes(pickle.dumps({"format_version": 5}))
    for model in (["--model", "sdmgr/inference"], ["-c", "sdmgr/config.yml", "-o", "Global.checkpoints=sdmgr/latest"]):
        assert main(["extract", "pages.txt", *model]) == 2
        assert "format version 5, and this ppkie reads 1 to 4: upgrade ppkie" in capsys.readouterr().err
