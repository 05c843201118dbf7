"""An export is used without ppkie."""

import json
import runpy
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import yaml

import ppkie
from ppkie.data.batching import collate
from ppkie.data.readers import read_labels
from ppkie.inference.predictor import Predictor
from ppkie.structures import geometry

SCRIPT = Path(__file__).parents[1] / "deploy" / "python" / "predict_sdmgr.py"
WITHOUT_PPKIE = "import runpy, sys; sys.modules['ppkie'] = None; runpy.run_path(sys.argv.pop(1), run_name='__main__')"
FAMILIES = ["kie/sdmgr", "kie/xfund_zh", "ner/maf_demo", "ner/cgn_demo", "cls/ggnn_am_mr", "vqa/sma_textvqa"]
SHIPPED = sorted(file.parent for file in (Path(ppkie.__file__).parent / "zoo").glob("*/inference.yml"))
# A crash in Paddle ends the process, so these run in one of their own. Each defines `run(folder, sample)`.
PLAIN_PADDLE = """
sys.modules["ppkie"] = None
from paddle.inference import Config, create_predictor

def run(folder, sample):
    (graph,) = [*folder.glob("inference.json"), *folder.glob("inference.pdmodel")]
    predictor = create_predictor(Config(str(graph), str(folder / "inference.pdiparams")))
    for name in predictor.get_input_names():
        predictor.get_input_handle(name).copy_from_cpu(sample[name])
    predictor.run()
    return [predictor.get_output_handle(name).copy_to_cpu() for name in predictor.get_output_names()]
"""
BACKEND = """
from ppkie.inference.predictor import Predictor

def run(folder, sample):
    return Predictor.from_export(folder, "{}").runtime(sample).values()
"""
ON_SAMPLES = """
import pathlib, sys, numpy, yaml
{}
for folder in map(pathlib.Path, sys.argv[1:]):
    sample = dict(numpy.load(folder / "sample.npz"))
    outputs = yaml.safe_load((folder / "inference.yml").read_text("utf-8"))["description"]["outputs"]
    for output, values in zip(outputs, run(folder, sample), strict=True):
        numpy.testing.assert_allclose(values, sample[output["name"]], 1e-4, 1e-4, err_msg=str(folder))
"""
PADDLEOCRS_STEPS = (
    "Train.dataset.transforms=[DecodeImage: , NormalizeImage: , KieLabelEncode: , KieResize: , ToCHWImage: ]",
    "Global.max_step_num=1",
)


@pytest.fixture(scope="module")
def script():
    return runpy.run_path(str(SCRIPT))


def entries(page):
    return [{"transcription": box.text, "points": box.points.tolist()} for box in page.boxes]


def printed_labels(folder, file):
    command = [sys.executable, "-c", WITHOUT_PPKIE, SCRIPT, folder, file]
    return list(map(json.loads, subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.splitlines()))


def assert_samples_come_back(runner, folders):
    assert folders
    command = [sys.executable, "-c", ON_SAMPLES.format(runner), *folders]
    result = subprocess.run(command, capture_output=True, check=False, encoding="utf-8", errors="replace")
    assert result.returncode == 0, result.stderr[-3000:]


@pytest.mark.slow
def test_a_plain_script_runs_every_shipped_model_and_new_exports(exported):
    assert_samples_come_back(PLAIN_PADDLE, [*SHIPPED, *(exported(name)[1] for name in FAMILIES)])


@pytest.mark.parametrize("backend", ["onnx", pytest.param("paddle", marks=pytest.mark.slow)])
def test_every_shipped_model_runs_on_each_backend(backend):
    assert_samples_come_back(BACKEND.format(backend), SHIPPED)


def test_the_paddle_backend_runs_a_graph_that_joins_weights_along_axis_1(tmp_path):
    from paddle.base.proto.framework_pb2 import ProgramDesc

    folder = shutil.copytree(next(each for each in SHIPPED if each.name == "sdmgr"), tmp_path / "sdmgr")
    program = ProgramDesc.FromString((folder / "inference.pdmodel").read_bytes())
    joins = [operator for operator in program.blocks[0].ops if operator.type == "concat"]
    (axis,) = [each for operator in joins for each in operator.attrs if each.name == "axis" and each.i == -1]
    axis.i = 1
    (folder / "inference.pdmodel").write_bytes(program.SerializeToString())
    assert_samples_come_back(BACKEND.format("paddle"), [folder])


@pytest.mark.parametrize(
    "model",
    [["kie/sdmgr_novisual"], ["kie/sdmgr"], pytest.param(["kie/sdmgr", *PADDLEOCRS_STEPS], marks=pytest.mark.slow)],
)
def test_the_script_makes_ppkies_tensors_and_labels(script, exported, receipts, model):
    folder = exported(*model)[1]
    ours, theirs = Predictor.from_export(folder), script["Sdmgr"](folder)
    script["check"](theirs, folder)
    pages = read_labels(receipts / "val.txt", labelled=False)
    sideways = [replace(box, points=geometry.rotate(box.points, -1.5) + [0, 900]) for box in pages[0].boxes]  # noqa: RUF005
    odd = [replace(pages[0].boxes[0], text=text) for text in ("", "Ｔｏｔａｌ ß 南")]
    for page in (*pages, replace(pages[0], boxes=sideways), replace(pages[0], boxes=odd)):
        expected = collate([ours.pipeline(page)])
        for name, values in theirs.inputs(entries(page), page.image_path).items():
            np.testing.assert_allclose(values, expected[name], 1e-5, 1e-4, err_msg=name)
        assert theirs.labels(entries(page), page.image_path) == ours(page).labels


def test_the_script_runs_without_ppkie_and_names_a_bad_line(script, exported, receipts, tmp_path):
    folder = exported("kie/sdmgr_novisual")[1]
    pages = read_labels(receipts / "val.txt", labelled=False)
    lines = [f"{number}.jpg\t{json.dumps(entries(page))}\r\n" for number, page in enumerate(pages)]
    (tmp_path / "pages.txt").write_text("".join([*lines, "\r\n", "empty.jpg\t[]"]), "utf-8-sig", newline="")
    predictor = Predictor.from_export(folder)
    assert printed_labels(folder, tmp_path / "pages.txt") == [*(predictor(page).labels for page in pages), []]

    (tmp_path / "bad.txt").write_text(f'{lines[0]}a.jpg\t[{{"text": "a"}}]', newline="")
    with pytest.raises(script["Problem"], match=r"bad\.txt:2: expected an image's path"):
        list(script["label_pages"](script["Sdmgr"](folder), tmp_path / "bad.txt"))


def test_the_script_takes_paddleocrs_ocr_results_and_gives_texts_and_scores(script, exported, receipts, tmp_path):
    folder, page = exported("kie/sdmgr")[1], read_labels(receipts / "val.txt", labelled=False)[0]
    model, expected, points = script["Sdmgr"](folder), Predictor.from_export(folder)(page), page.points.tolist()
    shutil.copyfile(page.image_path, tmp_path / "a.jpg")
    (tmp_path / "output").mkdir()
    lines = [[at, [text, 0.9]] for at, text in zip(points, page.texts, strict=True)]
    third = {"input_path": "a.jpg", "page_index": None, "dt_polys": [], "rec_texts": page.texts, "rec_polys": points}
    files = {
        "a.json": json.dumps([lines]),
        "a_res.json": json.dumps(lines, indent=1),
        "output/a_res.json": json.dumps(third, indent=4),
        "Label.txt": f"{tmp_path.name}/a.jpg\t{json.dumps(entries(page))}\n",
        "system_results.txt": f"a.jpg\t{json.dumps(entries(page))}\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8-sig", newline="\r\n")
        (found,) = script["labelled_boxes"](model, tmp_path / name)
        assert [[box[key] for box in found["boxes"]] for key in ("transcription", "points", "label")] == [
            *(page.texts, points, expected.labels)
        ]
        scores = [box["score"] for box in found["boxes"]]
        np.testing.assert_allclose(scores, expected.box_probabilities.max(axis=1), atol=1e-3)

    moved = shutil.move(tmp_path / "system_results.txt", tmp_path / "output")
    assert list(script["label_pages"](model, Path(moved), tmp_path)) == [expected.labels]
    (tmp_path / "short.json").write_text(json.dumps({**third, "rec_polys": points[1:]}))
    (tmp_path / "cut.json").write_text(json.dumps(third, indent=1)[:100])
    for file, message in {
        moved: r"system_results.txt:1: .*a\.jpg: --image_dir",
        "a.jpg": "does no OCR.*system_results.txt",
        "short.json": "no OCR result",
        "cut.json": r"cut.json:\d+: not valid JSON",
    }.items():
        with pytest.raises(script["Problem"], match=message):
            list(script["label_pages"](model, tmp_path / file))


@pytest.mark.parametrize(
    ("pages", "sizes"),
    [("[null]", [0]), ("[]", [0]), ("[[L, L]]", [2]), ("[L]", [1]), ("[null, [L, L], [L]]", [0, 2, 1])],
)
def test_the_script_tells_pages_from_boxes(script, tmp_path, pages, sizes):
    (tmp_path / "a.json").write_text(pages.replace("L", '[[[0, 0], [9, 0], [9, 9], [0, 9]], ["a", 0.9]]'))
    assert [len(page.boxes) for page in script["read_pages"](tmp_path / "a.json")] == sizes


def test_the_scripts_check_notices_a_wrong_setting(script, exported):
    folder = exported("kie/sdmgr_novisual")[1]
    model = script["Sdmgr"](folder)
    next(step for step in model.description["preprocessing"] if "y_unit" in step["settings"])["settings"]["y_unit"] = 1
    with pytest.raises(script["Problem"], match="relations differs"):
        script["check"](model, folder)


@pytest.mark.parametrize("name", FAMILIES)
def test_the_description_and_the_sample_fit_the_graph(exported, name):
    import onnxruntime

    folder = exported(name)[1]
    description = yaml.safe_load((folder / "inference.yml").read_text("utf-8"))["description"]
    assert all(step["does"] for step in description["preprocessing"])
    stored, session = np.load(folder / "sample.npz"), onnxruntime.InferenceSession(str(folder / "inference.onnx"))
    for each in (*description["inputs"], *description["outputs"]):
        assert stored[each["name"]].dtype == each["dtype"]
        assert all(size in (-1, real) for size, real in zip(each["shape"], stored[each["name"]].shape, strict=True))
    names = [each["name"] for each in description["outputs"]]
    results = session.run(names, {each.name: stored[each.name] for each in session.get_inputs()})
    for output, values in zip(names, results, strict=True):
        np.testing.assert_allclose(values, stored[output], 1e-4, 1e-4)
    given = json.loads((folder / "sample.json").read_text("utf-8"))["input"]
    assert ("image" in given) == (folder / "sample.png").exists() == (name in ("kie/sdmgr", "ner/maf_demo"))
