"""PaddleOCR's commands for entities and links, on the shipped form model."""

import json
import os
import runpy
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from ppkie.reading.cache import cache_allowed
from ppkie.reading.ocr.engine import Ocr
from ppkie.structures import Box

TOOLS = Path(__file__).parents[2] / "tools"
LINES = [
    ["APPLICATION FORM"],
    ["Name:", "Ada Lovelace"],
    ["Date of birth:", "10/12/1985"],
    ["Phone:", "555-0142"],
    ["Email: ada@example.com"],
]
BOXES = [
    Box.from_bounds(text, 40 + 160 * column, 40 + 50 * row, 40 + 160 * column + 10 * len(text), 60 + 50 * row)
    for row, texts in enumerate(LINES)
    for column, text in enumerate(texts)
]
PAIRS = [tuple(texts) for texts in LINES[1:4]]


@pytest.fixture(autouse=True)
def forms(tmp_path, monkeypatch):
    """The working folder, with image/a.png and its boxes in val.json. OCR is replaced."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Ocr, "__init__", lambda *_: None)
    monkeypatch.setattr(Ocr, "__call__", lambda _, page: replace(page, boxes=BOXES, width=500, height=320))
    Path("image").mkdir()
    Image.new("RGB", (500, 320), "white").save("image/a.png")
    entries = [
        {"transcription": box.text, "label": "other", "points": box.points.tolist(), "id": 10 + at, "linking": []}
        for at, box in enumerate(BOXES)
    ]
    Path("val.json").write_text(f"a.png\t{json.dumps(entries)}\r\n\r\n", "utf-8-sig", newline="")
    with cache_allowed(False):
        yield entries


def results(folder):
    lines = (line.split("\t") for line in Path(folder, "infer_results.txt").read_text("utf-8").splitlines())
    return {Path(name).as_posix(): json.loads(result) for name, result in lines}


def texts(pairs):
    return [(key["transcription"], value["transcription"]) for key, value in pairs]


def test_the_tools_need_no_config_and_write_paddleocrs_files(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    for tool in ("ser", "ser_re"):
        monkeypatch.setattr(sys, "argv", [tool, "-o", "Global.infer_img=image/a.png", f"Global.save_res_path={tool}"])
        with pytest.raises(SystemExit, match=r"^0$"):
            runpy.run_path(str(TOOLS / f"infer_kie_token_{tool}.py"), run_name="__main__")
        assert sorted(os.listdir(tool)) == [f"a_{tool}.jpg", "infer_results.txt"]  # noqa: PTH208
    entities, pairs = results("ser")["image/a.png"]["ocr_info"], results("ser_re")["image/a.png"]
    points = [[40, 90], [90, 90], [90, 110], [40, 110]]
    assert list(entities[1].items()) == [
        *[
            ("transcription", "Name:"),
            ("bbox", [40, 90, 90, 110]),
            ("points", points),
            ("pred_id", 1),
            ("pred", "QUESTION"),
        ]
    ]
    assert texts(pairs) == [*PAIRS, ("Email:", "ada@example.com")]
    assert all(key in entities and value in entities and value["pred_id"] == 3 for key, value in pairs)
    assert pairs[-1][0]["bbox"] == [40, 240, 100, 260]


def test_a_label_files_boxes_stay_whole_and_keep_their_keys(ppkie, forms):
    options = ["-o", "Global.infer_img=val.json", "Global.infer_mode=False"]
    ppkie("infer-ser", *options)
    found = results("output/ser")["image/a.png"]["ocr_info"]
    assert [{key: entry[key] for key in forms[0]} for entry in found] == forms
    assert [entry["pred"] for entry in found[1:7]] == ["QUESTION", "ANSWER"] * 3
    ppkie("infer-re", "-c", "xfund_zh", *options, "-c_ser", "xfund_zh", "-o_ser", "Global.use_gpu=false")
    assert texts(results("output/re")["image/a.png"])[:3] == PAIRS
    ppkie("infer-re", "val.json", "-o_ser", "Global.infer_mode=True")
    assert texts(results("output/re")["image/a.png"])[3] == ("Email:", "ada@example.com")


def test_checkpoints_run_and_a_second_one_gives_the_classes(ppkie, exported):
    experiment, folder = exported("kie/sdmgr_novisual")
    weights = f"Global.checkpoints={folder.parent}/latest"
    names = {"O", *map(str.upper, experiment.resources["classes"])}
    ppkie("infer-ser", "val.json", "-c", "sdmgr_novisual", "-o", weights)
    ppkie("infer-ser", "val.json", "--model", folder, "--output", "export")
    assert results("output/ser") == results("export")
    labels = {entry["transcription"]: entry["pred"] for entry in results("export")["image/a.png"]["ocr_info"]}
    assert set(labels.values()) <= names
    ppkie("infer-re", "image", "--model", "form", "-c_ser", "sdmgr_novisual", "-o_ser", weights)
    found = {each["transcription"]: each["pred"] for pair in results("output/re")["image/a.png"] for each in pair}
    linked = {text: labels[text] for pair in PAIRS if "O" not in map(labels.get, pair) for text in pair}
    assert {text: found[text] for text in found.keys() & labels.keys()} == linked


def test_a_folder_run_names_its_bad_file_keeps_a_users_results_and_skips_its_own_drawings(ppkie):
    page = Image.new("RGB", (500, 320), "white")
    page.save("image/b.pdf", save_all=True, append_images=[page])
    Path("image/c.jpg").write_text("no picture")
    Path("image/infer_results.txt").write_text("mine")
    for _ in range(2):
        assert "c.jpg" in ppkie("infer-ser", "image", "--output", "image", status=1).err
        assert list(results("image")) == ["image/a.png", "image/b.pdf_0", "image/b.pdf_1"]
    assert [file.read_text() for file in Path("image").glob("*.old*")] == ["mine"]
    ppkie("infer-ser", "gone.jpg", "--output", "image", status=1)
    assert len(results("image")) == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "Global.infer_img=PATH"),
        ("image -o Global.infer_mode=False", "takes the boxes of a label file"),
        ("image -o Global.infer_imgs=a", "did you mean 'infer_img'"),
        ("image -o Global.checkpoints=best", "needs -c CONFIG"),
        ("image -o_ser Global.checkpoints=best", "needs -c_ser CONFIG"),
        ("image -c form -o PostProcess.link_threshold=0.1", "needs Global.checkpoints"),
        ("image -o Architecture.Backbone.checkpoints=best", "--model DIR"),
        ("image -o Global.save_res_path=val.json", "is a file"),
        ("val.json --data-dir gone", "not a folder"),
    ],
)
def test_a_wrong_call_is_explained(ppkie, arguments, message):
    assert message in ppkie("infer-re", *arguments.split(), status=2).err


@pytest.mark.parametrize("command", ["train", "eval", "export", "extract", "infer-ser", "infer-re", "infer-ner"])
def test_a_layoutlm_config_is_answered_with_ours(ppkie, command):
    Path("ser.yml").write_text(
        "Global: {d2s_train_image_shape: [3]}\nArchitecture: {Backbone: {name: LayoutLMv2ForSer}}"
    )
    Path("udml.yml").write_text("Architecture: {Models: {Teacher: {Backbone: {name: LayoutXLMForRe}}}}")
    for config in ("ser.yml", "udml.yml", "configs/kie/vi_layoutxlm/re_vi_layoutxlm_xfund_zh.yml"):
        answer = ppkie(command, "-c", config, "-o", "Architecture.Backbone.checkpoints=best", status=2).err
        assert "neither train nor load" in answer and "infer_kie_token_ser.py" in answer and "xfund_zh.yml" in answer
