"""What other tools really write, where that differs from what their forms suggest."""

import json
import re

import numpy as np
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ppkie import InputError, UsageError, read_labels
from ppkie.reading.files import DocumentPage
from ppkie.utils import json_text
from ppkie.utils.config import parse_yaml


def pdf_with_a_black_box(path, width, height):
    """Write the file, and give what finds the box on its second page at a scale."""
    document = pypdfium2.PdfDocument.new()
    document.new_page(595, 842)
    page = document.new_page(width, height)
    box = pypdfium2.raw.FPDFPageObj_CreateNewRect(50, 100, 90, 20)
    pypdfium2.raw.FPDFPath_SetDrawMode(box, pypdfium2.raw.FPDF_FILLMODE_WINDING, False)
    pypdfium2.raw.FPDFPage_InsertObject(page, box)
    page.gen_content()
    document.save(path)
    return lambda scale: ink_bounds(page.render(scale=scale).to_numpy())


def ink_bounds(pixels):
    rows, columns = np.nonzero(pixels[..., 0] < 128)
    return [int(columns.min()), int(rows.min()), int(columns.max()) + 1, int(rows.max()) + 1]


@pytest.mark.parametrize(
    ("release", "size", "scale"), [(3, (595, 842), 2), (3, (200, 600), 2), (2, (595, 842), 2), (2, (842, 1191), 1)]
)
def test_paddleocr_boxes_lie_on_the_ink_of_our_rendering(save, release, size, scale):
    pdf = save("a.pdf", "")
    found = pdf_with_a_black_box(pdf, *size)(scale)
    if release == 3:
        result = {"input_path": "a.pdf", "page_index": 1, "rec_texts": ["x"], "rec_boxes": [found]}
        [page] = read_labels(save("output/a_1_res.json", result))
    else:
        [page] = read_labels(save("system_results.txt", f'a.pdf_1\t[{{"transcription": "x", "points": {found}}}]'))
    pixels = DocumentPage(pdf, "a.pdf", 2).pixels()
    assert (page.height, page.width) == pixels.shape[:2]
    assert page.points[0, [0, 2]].ravel() == pytest.approx(ink_bounds(pixels), abs=2)


@pytest.mark.parametrize(("name", "right"), [("gone.pdf", 200), ("a.png", 144)])
def test_only_a_pdf_is_scaled_even_if_it_is_gone(save, name, right):
    [page] = read_labels(save("a_res.json", {"input_path": name, "rec_texts": ["x"], "rec_boxes": [[0, 0, 144, 9]]}))
    assert page.points.max() == right


@pytest.mark.parametrize(("edges", "links"), [([0, 0, 1], [(0, 1)]), ([0, 0, 0], None)])
def test_mmocr_1_instances(save, edges, links):
    instances = [
        {"bbox": [0, 0, 9, 9], "text": "x", "bbox_label": label, "edge_label": edge}
        for label, edge in zip([0, 1, 1], edges, strict=True)
    ]
    categories = [{"id": 0, "name": "key"}, {"id": 1, "name": "value"}]
    content = {"metainfo": {"category": categories}, "data_list": [{"img_path": "a.jpg", "instances": instances}]}
    [page] = read_labels(save("kie_train.json", content))
    assert ([box.label for box in page.boxes], page.links) == (["key", "value", "value"], links)


def test_words_that_ppocrlabel_changed_are_changed_back(paddle_file):
    texts = {"anNoneato": "annullato", "consTrued": "construed", "None": "None", "a\nNonetheless": "a\nNonetheless"}
    boxes = [{"transcription": text, "key_cls": "None"} for text in texts]
    assert read_labels(paddle_file(*boxes, name="Label.txt"))[0].texts == list(texts.values())
    assert read_labels(paddle_file({"transcription": "anNoneato"}))[0].texts == ["anNoneato"]


@pytest.mark.parametrize(
    "keys", [{"Key_cls": "total"}, {"Key_cls": "total", "key_cls": "None"}, {"key_cls": "None", "KEY_CLS": "total"}]
)
def test_a_class_is_found_in_any_spelling_of_its_key(paddle_file, keys):
    assert read_labels(paddle_file(keys))[0].boxes[0].label == "total"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", '\na.jpg\t[{"text": "a", "text": "b"}]', "a.txt:2: the key 'text' is given twice"),
        ("a.txt", 'a.jpg\t[{"text": "a", "Text": "b"}]', "a.txt:1: box 1: a box has the key 'text' twice"),
        ("a.json", '{\n"form": [],\n"form": []\n}', "a.json:3: the key 'form' is given twice"),
        ("a.json", "\n[{'text': 'a',\n'text': 'b'}]", "a.json:3: the key 'text' is given twice"),
        ("a.jsonl", '{"file_name": "a", "annotations": []}\n{"a": 1, "a": 2}', "a.jsonl:2: the key 'a' is given twice"),
    ],
)
def test_a_key_given_twice_is_an_error_with_its_line(save, name, text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_labels(save(name, text))


_TEXTS = st.text('ab{}":\\,', max_size=4)
_VALUES = st.recursive(_TEXTS, lambda inner: st.lists(inner) | st.dictionaries(_TEXTS, inner), max_leaves=8)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(_TEXTS, _VALUES)
def test_a_repeat_is_placed_whatever_lies_between(key, value):
    start = f"{{{json.dumps(key)}: {json.dumps(value, indent=1)}"
    assert json_text.loads(start + "}") == {key: value}
    with pytest.raises(json_text.RepeatedKeyError) as caught:
        json_text.loads(f"{start},{json.dumps(key)}: 1}}")
    assert caught.value.pos == len(start) + 1


def test_a_yaml_key_given_twice_is_an_error_but_may_override_a_merged_one():
    with pytest.raises(UsageError, match=r"c\.yml:4: .*'Global' is given twice, first on line 1"):
        parse_yaml("Global:\n  seed: 1\nLoss: {}\nGlobal:\n  epoch_num: 2", "c.yml")
    merged = parse_yaml("a: &a {x: 1}\nb: &b {<<: *a, x: 2, y: 2}\nc: {<<: *b, <<: {z: 3}, y: 3}", "c.yml")
    assert (merged["b"], merged["c"]) == ({"x": 2, "y": 2}, {"x": 2, "y": 3, "z": 3})


@pytest.mark.parametrize("flat", [False, True])
def test_a_polygon_may_have_10_000_points(paddle_file, flat):
    def polygon(count):
        points = np.array([[index % 100, index // 100] for index in range(count)])
        return paddle_file({"points": (points.ravel() if flat else points).tolist()})

    assert read_labels(polygon(10_000))[0].points.max() == 99
    with pytest.raises(InputError, match="10,000 points at most"):
        read_labels(polygon(10_001))
