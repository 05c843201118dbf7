import ast
import json
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from ppkie.data.readers import read_labels
from ppkie.inference.inputs import expanded
from ppkie.inference.results import PageResult
from ppkie.outputs.label_files import (
    label_studio_config,
    label_studio_task,
    ppocrlabel_line,
    write_label_studio,
    write_ppocrlabel,
)
from ppkie.postprocess import KiePrediction
from ppkie.reading.page_reader import PageReader
from ppkie.structures import Document, LabelledBox, Pair, Record, Text
from ppkie.structures.geometry import corners, rotate
from tests.reading.pdfs import pdf, text


def quad(*edges):
    return corners(np.array(edges)).tolist()


SPANS = [{"start": 0, "end": 4, "label": "Tax_key"}]
BOXES = [
    LabelledBox(0, "合计", quad(10, 10, 50, 20), "Total_key", 0.9),
    LabelledBox(1, "9.00", [[100, 10], [140, 12], [138, 26], [101, 20]], "Total_value", 0.8),
    LabelledBox(2, "TAX: 10.00", quad(0, 40, 100, 50), "Tax_value", 0.7, SPANS),
    LabelledBox(3, "", quad(10, 70, 50, 80), "Others", 0.6),
]
PAIRS = [Pair(Text("合计", [0]), Text("9.00", [1]), 0.9), Pair(Text("TAX", [2]), Text("10.00", [2]), 0.7)]
TEXTS = ["合计", "9.00", "TAX:", "10.00", ""]
LABELS = ["Total_key", "Total_value", "Tax_key", "Tax_value", "Others"]
POINTS = [BOXES[0].points, BOXES[1].points, quad(0, 40, 40, 50), quad(50, 40, 100, 50), BOXES[3].points]


@pytest.fixture
def record(tmp_path):
    image = tmp_path / "收据 & more" / "a #1.jpg"
    image.parent.mkdir()
    Image.new("RGB", (200, 100)).save(image)
    return Record(str(image), 1, 200, 100, pairs=PAIRS, boxes=BOXES)


def test_ppocrlabel_round_trip(record, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path / "收据 & more")
    path = tmp_path / "收据 & more" / "Label.txt"
    write_ppocrlabel(iter([Record("bad.jpg", error="cut off"), replace(record, source="a #1.jpg")]), path)
    image, listed = path.read_text(encoding="utf-8").split("\t")
    assert image == "收据 & more/a #1.jpg"
    assert json.loads(listed)[-1] == {"transcription": "", "points": POINTS[-1], "difficult": False, "key_cls": "None"}
    [page] = read_labels(path, classes=LABELS)
    assert page.image_path.samefile(record.source)
    assert (page.texts, [box.label for box in page.boxes], page.points.tolist()) == (TEXTS, LABELS, POINTS)


@given(
    st.lists(st.sampled_from(["true", "false", "null", "\\", '"', "\t", "\n", "rue", "ull", "/", "😀"])).map("".join)
)
def test_a_text_survives_being_read_as_python_which_ppocrlabel_does(text):
    line = ppocrlabel_line(Record("a", boxes=[replace(BOXES[0], transcription=text)]), "scans/a.jpg")
    _, listed = line.split("\t")
    assert json.loads(listed)[0]["transcription"] == text
    assert (
        ast.literal_eval(listed.replace("false", "False").replace("true", "True").replace("null", "None"))[0][
            "transcription"
        ]
        == text
    )


def test_label_studio_round_trip(record, tmp_path):
    path = tmp_path / "out" / "tasks.json"
    write_label_studio(iter([record, Record("bad.jpg", error="cut off"), replace(record, boxes=[], pairs=[])]), path)
    page, blank = read_labels(path)
    assert page.image_path.samefile(record.source)
    assert (page.texts, [box.label for box in page.boxes], page.links) == (TEXTS, LABELS, [(0, 1), (2, 3)])
    assert (page.width, page.height, blank.boxes) == (200, 100, [])
    assert np.allclose(page.points, POINTS, atol=0.01)


def test_every_result_names_a_control_of_the_interface(record, tmp_path):
    write_label_studio([record], tmp_path / "tasks.json", classes=["Tips_value"])
    view = ElementTree.parse(tmp_path / "tasks.xml").getroot()
    assert {label.get("value") for label in view.iter("Label")} == {*LABELS, "Tips_value"}
    [task] = json.loads((tmp_path / "tasks.json").read_text(encoding="utf-8"))
    assert [f"${key}" for key in task["data"]] == [view.find("Image").get("value")]
    results = [result for result in task["predictions"][0]["result"] if result["type"] != "relation"]
    controls = {(tag.get("name"), tag.tag.lower(), tag.get("toName")) for tag in view if tag.get("toName")}
    assert {(result["from_name"], result["type"], result["to_name"]) for result in results} == controls


def test_a_box_past_the_edge_is_clipped_because_label_studio_refuses_it():
    record = Record("a.jpg", 1, 200, 100, boxes=[replace(BOXES[0], points=quad(-3, 90, 203, 102))])
    shape = label_studio_task(record, "a.jpg")["predictions"][0]["result"][0]["value"]
    assert shape == {"x": 0, "y": 90, "width": 100, "height": 10, "rotation": 0}


def test_class_names_are_escaped():
    names = ['a "b" <c>', "R&D's", "金额"]
    assert [label.get("value") for label in ElementTree.fromstring(label_studio_config(names)).iter("Label")] == names


@pytest.mark.parametrize("degrees", [-15, 8, 90])
def test_a_tilted_box_is_cut_along_its_text_into_turned_rectangles(tmp_path, degrees):
    def tilted(points):
        return rotate(np.array(points), np.radians(degrees)) + 200

    record = Record("a.jpg", 1, 400, 900, boxes=[replace(BOXES[2], points=tilted(BOXES[2].points).tolist())])
    task = label_studio_task(record, "a.jpg")
    assert task["predictions"][0]["result"][0]["value"]["rotation"] == pytest.approx(degrees % 360, abs=1e-3)
    (tmp_path / "tasks.json").write_text(json.dumps([task]))
    assert np.allclose(read_labels(tmp_path / "tasks.json")[0].points, tilted(POINTS[2:4]), atol=0.01)


@pytest.mark.parametrize("write", [write_ppocrlabel, write_label_studio])
def test_pages_that_the_tools_cannot_show_give_one_warning(record, tmp_path, caplog, write):
    records = [replace(record, source=source, page=page) for source, page in [("a.PDF", 1), ("b.tif", 1), ("b.tif", 2)]]
    write(records, tmp_path / "labels.txt")
    assert len(caplog.messages) == 1
    assert "left out (2, from a.PDF on)" in caplog.text
    assert [page.image_path.name for page in read_labels(tmp_path / "labels.txt")] == ["b.tif"]


@pytest.mark.parametrize("write", [write_ppocrlabel, write_label_studio])
def test_a_pdfs_pages_become_pictures_that_their_boxes_lie_on(tmp_path, write):
    bill = tmp_path / "bill.pdf"
    bill.write_bytes(pdf(text("One", 30, 300), text("Two", 200, 100)))
    pages = list(PageReader().pages(bill))
    records = [
        PageResult(KiePrediction.from_labels(page, ["other"]), None, Document(str(bill))).record for page in pages
    ]
    write(records, tmp_path / "labels.txt")
    labelled = read_labels(tmp_path / "labels.txt")
    assert [page.image_path.name for page in labelled] == ["bill.pdf.page1.png", "bill.pdf.page2.png"]
    for page in labelled:
        left, top, right, bottom = Image.open(page.image_path).convert("L").point(lambda grey: grey < 128).getbbox()
        assert np.abs(page.points[0, [0, 2]].ravel() - [left, top, right, bottom]).max() < 15
    assert [file for file in expanded(tmp_path) if file.suffix != ".xml"] == [bill]


@pytest.mark.parametrize("write", [write_ppocrlabel, write_label_studio])
def test_an_interrupted_run_keeps_the_old_file(record, tmp_path, write):
    def records():
        yield record
        raise KeyboardInterrupt

    (tmp_path / "labels.txt").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write(records(), tmp_path / "labels.txt")
    assert (tmp_path / "labels.txt").read_text() == "old"
