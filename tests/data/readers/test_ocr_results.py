import json

import pytest

from ppkie.data.readers import is_label_source, read_labels
from ppkie.structures import ClassSpan, LabelledBox, Pair, Record, Text
from ppkie.utils.errors import InputError

QUAD = [[10, 20], [50, 20], [50, 30], [10, 30]]
TEXTS = ["TOTAL", "合计"]
LINES = [[QUAD, (text, 0.5)] for text in TEXTS]
THREE = {"input_path": "a.jpg", "page_index": None, "rec_texts": TEXTS, "rec_scores": [0.5, 0.5], "dt_polys": []}


@pytest.mark.parametrize(
    "saved",
    [
        LINES,
        [LINES],
        str([LINES]),
        "\n".join(map(str, LINES)),
        [[QUAD, text, 0.5] for text in TEXTS],
        f"a.jpg\t{json.dumps(LINES)}",
        "a.jpg\t" + json.dumps([{"transcription": text, "points": QUAD, "score": 0.5} for text in TEXTS]),
        {**THREE, "rec_polys": [QUAD, QUAD]},
        {"res": {**THREE, "rec_boxes": [[10, 20, 50, 30]] * 2}},
        [{"res": {**THREE, "rec_polys": [QUAD, QUAD]}}],
        [{"text": text, "bbox": [10, 20, 50, 30], "confidence": 0.5} for text in TEXTS],
        "\n".join(json.dumps({"text": text, "box": QUAD, "score": 0.5}) for text in TEXTS),
    ],
    ids=range(12),
)
@pytest.mark.parametrize("form", [None, "OCR"])
def test_one_page_however_it_was_saved(save, saved, form):
    image = save("a.jpg")
    [page] = read_labels(save("a.json", saved), form=form, labelled=False)
    assert [(box.text, box.points.tolist(), box.score) for box in page.boxes] == [(text, QUAD, 0.5) for text in TEXTS]
    assert (page.image_path, page.number) == (image, 1)


@pytest.mark.parametrize(
    ("saved", "counts"),
    [("[]", [0]), ("[null]", [0]), ("[None]", [0]), ("[[]]", [0]), ([LINES[:1]], [1]), ([None, LINES, []], [0, 2, 0])],
)
def test_blank_and_nested_pages(save, saved, counts):
    path = save("result.json", saved)
    pages = read_labels(path)
    assert [(page.number, len(page.boxes)) for page in pages] == list(enumerate(counts, 1))
    assert {(page.source, page.image_path) for page in pages} == {(path.as_posix(), None)}


def test_pdf_pages_keep_their_numbers(save):
    for index in (10, 2):
        result = {**THREE, "input_path": "a.pdf", "page_index": index, "rec_polys": [QUAD, QUAD]}
        folder = save(f"output/a_{index}_res.json", result).parent
    assert [(page.source, page.number) for page in read_labels(folder)] == [("a.pdf", 3), ("a.pdf", 11)]
    pages = read_labels(save("system_results.txt", "a.pdf_0\t[]\na.pdf_1\t[]\n"))
    assert [(page.source, page.number) for page in pages] == [("a.pdf", 1), ("a.pdf", 2)]


def test_texts_and_boxes_must_pair_up(save):
    with pytest.raises(InputError, match="2 'rec_texts' do not match 1 'rec_polys'"):
        read_labels(save("a.json", {**THREE, "rec_polys": [QUAD]}))


def test_results_reopen_as_labels(save, caplog):
    boxes = [
        LabelledBox(0, "TAX", QUAD, "Tax_key", 0.9),
        LabelledBox(1, "5% 1.00", QUAD, "Tax_value", 0.8, [{"start": 0, "end": 2, "label": "Others"}]),
    ]
    pairs = [Pair(Text("TAX", [0]), Text("1.00", [1]), 0.9), Pair(Text("5%", [1]), Text("1.00", [1]), 0.9)]
    records = [Record("bad.jpg", error="cut off"), Record("a.pdf", 2, 200, 100, pairs=pairs, boxes=boxes)]
    [page] = read_labels(save("out.jsonl", "".join(json.dumps(record.to_dict()) + "\n" for record in records)))
    assert (page.source, page.number, page.width, page.links) == ("a.pdf", 2, 200, [(0, 1)])
    assert [(box.label, box.spans) for box in page.boxes] == [
        ("Tax_key", ()),
        ("Tax_value", (ClassSpan(0, 2, "Others"),)),
    ]
    assert "'bad.jpg' has an error record" in caplog.text


def test_is_label_source(save):
    image = save("scans/a.jpg")
    unnamed_image = image.with_name("photo")
    unnamed_image.write_bytes(image.read_bytes())
    labels = [save("scans/Label.TXT", ""), save("out/a.json", []).parent, save("labels", 'a.jpg\t[{"text": "a"}]')]
    others = [image, image.parent, unnamed_image, save("a.pdf", "[{"), save("notes.md", "hello"), image.with_name("no")]
    assert [is_label_source(path) for path in labels + others] == [True] * 3 + [False] * 6
