import json

import pytest

from ppkie.data.readers import read_characters, read_class_list, read_labels
from ppkie.structures import ClassSpan
from ppkie.structures.classes import classes_of
from ppkie.utils.errors import InputError

QUAD = [[10, 20], [50, 20], [50, 30], [10, 30]]
FORM = [
    {"id": 4, "text": "Name:", "box": [10, 20, 50, 30], "label": "question", "linking": [[4, 2]], "words": []},
    {"id": 2, "text": "", "box": [60, 20, 90, 30], "label": "answer", "linking": [[4, 2]], "words": []},
]


def mmocr_line(*boxes):
    annotations = [{"box": [10, 20, 50, 20, 50, 30, 10, 30], "text": "x", **box} for box in boxes]
    return json.dumps({"file_name": "a.jpg", "height": 100, "width": 200, "annotations": annotations}) + "\n"


def test_mmocr_closed_set(save):
    path = save("train.txt", mmocr_line({"label": 1}) + "\n" + mmocr_line())
    first, second = read_labels(path, classes=["other", "total"])
    assert (first.source, first.width, first.height, first.links) == ("a.jpg", 200, 100, None)
    assert (first.boxes[0].label, first.points.tolist()) == ("total", [QUAD])
    assert (second.origin, second.boxes) == (f"{path}:3", [])


@pytest.mark.parametrize(("name", "warnings"), [("openset_train.txt", 0), ("train.txt", 1)])
def test_mmocr_open_set_ignores_the_closed_list_beside_it(save, caplog, name, warnings):
    save("class_list.txt", "Ignore\nShop_value\nShop_key\nTax_value\nTax_key")
    path = save(name, mmocr_line(*({"label": label, "edge": edge} for label, edge in [(2, 1), (1, 1), (0, 2), (3, 2)])))
    [page] = read_labels(path)
    assert ([box.label for box in page.boxes], page.links) == (["value", "key", "bg", "other"], [(1, 0)])
    assert len(caplog.messages) == warnings
    assert read_labels(path, classes=["a", "b", "c", "d", "e"])[0].boxes[0].label == "c"


def test_a_closed_set_with_edges_keeps_its_list(save):
    save("class_list.txt", "Ignore\nShop_value\nShop_key\nTax_value\nTax_key")
    [page] = read_labels(save("train.txt", mmocr_line({"label": 3, "edge": 1}, {"label": 4, "edge": 1})))
    assert ([box.label for box in page.boxes], page.links) == (["Tax_value", "Tax_key"], [(1, 0)])


def test_mmocr_1x(save):
    pages = [
        {
            "img_path": "a.jpg",
            "height": 9,
            "width": 8,
            "instances": [{"bbox": [10, 20, 50, 30], "text": "x", "label": 1}],
        }
    ]
    path = save("kie.json", {"metainfo": {"category": [{"id": 1, "name": "total"}]}, "data_list": pages})
    [page] = read_labels(path)
    assert (page.origin, page.width, page.boxes[0].label, page.points.tolist()) == (
        f"{path}: page 1",
        8,
        "total",
        [QUAD],
    )


def test_funsd_as_a_file_and_as_folders(save):
    image, path = save("set/images/f2.png"), save("set/annotations/f2.json", {"form": FORM})
    save("set/annotations/f10.json", {"form": []})
    save("set/annotations/._f2.json", "\0")
    for source in (path, path.parent, path.parent.parent):
        page, *rest = read_labels(source, classes=["OTHER", "QUESTION", "ANSWER"])
        assert (page.image_path, page.links, page.texts) == (image, [(0, 1)], ["Name:", ""])
        assert [box.label for box in page.boxes] == ["QUESTION", "ANSWER"]
    assert [page.image_path for page in rest] == [image.with_name("f10.png")]


def test_xfund(save):
    image = save("zh.val/zh_0.jpg")
    documents = [{"id": "zh_0", "document": FORM, "img": {"fname": "zh_0.jpg", "width": 200, "height": 100}}]
    [page] = read_labels(save("zh.val.json", {"lang": "zh", "documents": documents}))
    assert (page.source, page.image_path, page.width, page.links) == ("zh_0.jpg", image, 200, [(0, 1)])


def test_a_folder_of_splits_is_not_read_as_one_set(save):
    save("val.json", mmocr_line())
    path = save("train.json", mmocr_line() + mmocr_line().replace("a.jpg", "b.jpg"))
    with pytest.raises(InputError, match=r"train\.json: this file is a whole set"):
        read_labels(path.parent)


def cord_receipt(texts, entities):
    ids = iter(range(1000))
    document = [{"text": text, "bndbox": QUAD, "words": [{"id": next(ids), "text": c} for c in text]} for text in texts]
    return {
        "img": {"width": 200, "height": 100, "image_path": "r.png"},
        "document": document,
        "label_entities": [{"label": label, "word_idx": list(words)} for label, words in entities],
    }


def test_cord_keeps_adjacent_entities_apart(save):
    entities = [("menu.cnt", [0]), ("menu.nm", range(2, 5)), ("menu.nm", range(5, 10))]
    path = save("jsons/r.json", cord_receipt(["2 TeaPie", "XL", "thanks"], entities))
    listed = save("data.train.txt", "images\\r.png jsons\\r.json\r\n")
    for source in (listed, path):
        [page] = read_labels(source)
        assert [box.label for box in page.boxes] == ["menu.nm", "menu.nm", "other"]
        assert [box.spans for box in page.boxes] == [
            (
                ClassSpan(0, 1, "menu.cnt"),
                ClassSpan(1, 2, "other"),
                ClassSpan(2, 5, "menu.nm"),
                ClassSpan(5, 8, "menu.nm"),
            ),
            (ClassSpan(0, 2, "menu.nm"),),
            (),
        ]
        assert (page.image_path, page.width) == (listed.parent / "images" / "r.png", 200)


@pytest.mark.parametrize(
    ("entities", "message"),
    [([("a", [0, 9])], "word '9', which no segment"), ([("a", [0]), ("b", [0])], "two entities")],
)
def test_cord_entities_are_checked_unless_predicting(save, entities, message):
    path = save("r.json", cord_receipt(["ab"], entities))
    with pytest.raises(InputError, match=message):
        read_labels(path)
    assert read_labels(path, labelled=False)[0].texts == ["ab"]


def test_a_cord_list_names_the_line_of_a_missing_file(save):
    with pytest.raises(InputError, match=r"list\.txt:2: there is no file .*r\.json"):
        read_labels(save("list.txt", "\nimages/r.png jsons/r.json"))


SROIE_ROWS = [
    ["BLUE KITE TRADNG (123-X)"],
    ["NO. 5, MILL ROAD,"],
    ["40100 RIVERTOWN."],
    ["DATE: 03/04/2021 10:15"],
    ["TEA", "19.00"],
    ["SUB TOTAL", "9.00"],
    ["TOTAL", "RM9.00"],
    ["CASH", "9.00"],
]
SROIE_FIELDS = {
    "company": "BLUE KITE TRADING",
    "address": "NO.5, MILL ROAD, 40100 RIVERTOWN",
    "date": "03/04/2021",
    "total": "RM 9.00",
}


def sroie_boxes(separator=","):
    lines = []
    for row, texts in enumerate(SROIE_ROWS):
        for column, text in enumerate(texts):
            left, top = 200 * column, 30 * row
            corners = [left, top, left + 150, top, left + 150, top + 20, left, top + 20]
            lines.append(separator.join([*map(str, corners), text]))
    return "\r\n".join(lines) + "\r\n\r\n"


@pytest.mark.parametrize("separator", ",;\t")
def test_sroie_labels_are_carried_from_its_fields(save, separator):
    path, image = save("box/1.csv", sroie_boxes(separator)), save("img/1.jpg")
    save("key/1.json", SROIE_FIELDS)
    for source in (path, path.parent.parent):
        [page] = read_labels(source)
        assert (page.texts, page.image_path) == ([text for row in SROIE_ROWS for text in row], image)
        held = {
            index: (
                box.label,
                "".join(c for c, own in zip(box.text, box.character_labels, strict=True) if own != "other"),
            )
            for index, box in enumerate(page.boxes)
            if box.label != "other"
        }
        assert held == {
            0: ("company", "BLUE KITE TRADNG"),
            1: ("address", "NO. 5, MILL ROAD,"),
            2: ("address", "40100 RIVERTOWN."),
            3: ("date", "03/04/2021"),
            9: ("total", "9.00"),
        }


@pytest.mark.parametrize(
    ("written", "texts"),
    [
        (["A, B", "C,", "D"], ["A, B", "C,", "D"]),
        (["A, B,", "C,", "D,"], ["A, B", "C", "D"]),
        (["A, B", "C,", "D,"], ["A, B", "C", "D"]),
        (['"A, B"', '"7"" PIE"', '"D"'], ["A, B", '7" PIE', '"D"']),
    ],
)
def test_sroie_boxes_saved_by_a_spreadsheet(save, written, texts):
    assert read_labels(save("1.csv", "".join(f"1E+01,0,20,0,20,5,10,5,{text}\n" for text in written)))[0].texts == texts


def test_sroie_without_its_fields(save):
    path = save("box/1.csv", sroie_boxes())
    assert classes_of(read_labels(path)) == []
    save("key/2.json", SROIE_FIELDS)
    with pytest.raises(InputError, match=r"there is no file .*1\.json"):
        read_labels(path)
    assert len(read_labels(path, labelled=False)[0].boxes) == 12


def test_real_wildreceipt_reads_alike_in_both_forms(real_data):
    folder = real_data / "wildreceipt"
    mmocr, paddle = read_labels(folder / "val.txt"), read_labels(folder / "wildreceipt_val.txt")
    assert len(mmocr) == 72
    for one, other in zip(mmocr, paddle, strict=True):
        assert one.image_path == other.image_path
        assert one.image_path.is_file()
        assert [(b.text, b.label, b.points.tolist()) for b in one.boxes] == [
            (b.text, b.label, b.points.tolist()) for b in other.boxes
        ]
    assert set(classes_of(mmocr)) <= set(read_class_list(folder / "class_list.txt"))
    assert len(read_characters(folder / "dict.txt")) == 91


@pytest.mark.parametrize(("name", "boxes"), [("funsd/testing_data", 2332), ("xfund_zh/val.json", 3629)])
def test_real_forms(real_data, name, boxes):
    pages = read_labels(real_data / name)
    assert (len(pages), sum(len(page.boxes) for page in pages)) == (50, boxes)
    assert classes_of(pages) == ["answer", "header", "other", "question"]
    kinds = {(page.boxes[a].label, page.boxes[b].label) for page in pages for a, b in page.links}
    assert ("question", "answer") in kinds
    assert ("answer", "question") not in kinds


def test_real_cord_spans_cover_every_entity(real_data):
    pages = read_labels(real_data / "cord_r" / "data.val.txt")
    assert len(pages) == 100
    for page in pages:
        with open(page.origin, encoding="utf-8") as file:  # noqa: PTH123
            expected = {word: e["label"] for e in json.load(file)["label_entities"] for word in e["word_idx"]}
        read = [label for box in page.boxes for label in box.character_labels]
        assert {index: label for index, label in enumerate(read) if label != "other"} == expected


def test_real_sroie_fields_are_found(real_data):
    pages = [read_labels(path)[0] for path in sorted((real_data / "sroie" / "box").iterdir())[:30]]
    assert all(classes_of([page]) == ["address", "company", "date", "other", "total"] for page in pages)
