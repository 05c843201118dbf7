import contextlib
import copy
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ppkie
from ppkie.data.readers import FORMS, read_labels
from ppkie.utils.errors import InputError, UsageError

QUAD = [[0, 0], [9, 0], [9, 5], [0, 5]]


@pytest.mark.parametrize(
    ("box", "message"),
    [
        ({"points": [[float("nan"), 0], [1, 1]]}, "a coordinate must be a finite number"),
        ({"points": [[float("inf"), 0], [1, 1]]}, "a coordinate must be a finite number"),
        ({"points": [[1e12, 0], [1, 1]]}, "within 1,000,000 of zero"),
        ({"points": [[10**400, 0], [1, 1]]}, "a coordinate must be a number"),
        ({"points": [["1,5", 0], [1, 1]]}, "a coordinate must be a number, not '1,5'"),
        ({"points": [[1, 2, 3], [4]]}, "each point must be"),
        ({"points": [1, 2]}, "two or more"),
        ({"points": [50, 60, 20, 10]}, "may hold a width and height"),
        ({"points": None}, "position .* is missing"),
        ({"transcription": 4.50}, "the text must be text in quotes"),
        ({"transcription": "x" * 5001}, "5,001 is past the limit of 5,000 characters in a box"),
        ({"linking": [3]}, "a link must be"),
        ({"spans": [{"start": 0, "end": 2, "label": "a"}]}, "within the 1 characters"),
    ],
)
def test_a_bad_box_is_named(paddle_file, box, message):
    with pytest.raises(InputError, match=rf"train\.txt:1: box 2: .*{message}"):
        read_labels(paddle_file({}, box))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n\n", r"txt: the file is empty"),
        ("dear reader", "not a known label form"),
        ('{"cats": 1}', r"not a known label form \(it has the keys \['cats'\]"),
        ("a.jpg\t[]\nb.jpg", r"txt:2: expected an image's path, a tab"),
        ("image\tlabel\na.jpg\t[]", r"txt:1: expected an image's path, a tab"),
        ('a.jpg\t[{"text": "cut', r"txt:1: not valid JSON at column 17"),
        ('{"file_name": "a", "anno\n{"file_name": "b", "annotations": []}', r"txt:1: not valid JSON"),
        ('{\n "form": [\n  {"text" "a"}\n ]\n}', r"txt:3: not valid JSON"),
        ('a.jpg\t[{"text": "\\ud800", "box": [0, 0, 1, 1]}]', "surrogate"),
        ('a.jpg\t[{"box": [0, 0, 1, 1]}]', "box 1: no 'transcription' or 'text'"),
        ("[" * 100_000, "nested too deeply"),
        ("a.jpg\t[" + "{}," * 3000 + "{}]", "3,001 is past the limit of 3,000 boxes"),
        ("0,0,1,0,1,1,0,1,a\n" * 3001, "3,001 is past the limit of 3,000 boxes"),
        ("0,0,1,0,1,1,0,1,a\n0,0,1,1,b", "txt:2: expected eight coordinates"),
        (json.dumps([[QUAD, "x" * 5000]] * 21), "limit of 100,000 characters on a page"),
        (json.dumps([{"text": "", "box": QUAD, "label": index} for index in range(1001)]), "limit of 1,000 classes"),
    ],
    ids=range(16),
)
def test_a_bad_file_gives_its_cause(save, text, message):
    with pytest.raises(InputError, match=message):
        read_labels(save("labels.txt", text))


def test_paths_that_cannot_be_read(tmp_path):
    (tmp_path / "gbk.txt").write_bytes("a.jpg\t[]\n合计.jpg\t[]".encode("gbk"))
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(2**28 + 1)
    cases = {
        "gbk.txt": ":2: not UTF-8",
        "huge.txt": "bytes in a label file",
        "no.txt": "no.txt: ",
        ".": "name the file",
    }
    for name, message in cases.items():
        with pytest.raises(InputError, match=message):
            read_labels(tmp_path / name)


def test_a_named_form_must_exist_and_fit(paddle_file):
    with pytest.raises(UsageError, match="did you mean 'label-studio'"):
        read_labels(paddle_file(), form="label_studo")
    with pytest.raises(InputError, match="not valid JSON"):
        read_labels(paddle_file(), form="mmocr")


def test_a_report_hears_every_problem_and_boxes_keep_their_numbers(save):
    boxes = [{"text": "a", "box": [1], "label": "nope"}, 7, {"text": "c", "box": QUAD, "label": "total"}]
    path = save("train.txt", f"a.jpg\t[{{\nb.jpg\t{json.dumps(boxes)}\nc.jpg\t[]\n")
    problems = []
    pages = read_labels(path, classes=["total"], report=problems.append)
    assert [(problem.where[-1], problem.box) for problem in problems] == [("1", None), ("2", 1), ("2", 1), ("2", 2)]
    assert [page.texts for page in pages] == [["a", "", "c"], []]


def test_the_readers_import_no_heavy_library():
    code = "import sys, ppkie.data.readers; sys.exit(bool({'paddle', 'cv2', 'rapidfuzz'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(ppkie.__file__).parents[1]).returncode == 0


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("generated") / "labels.txt"


@given(st.lists(st.tuples(st.text(max_size=20), st.lists(st.floats(-1e5, 1e5), min_size=8, max_size=8)), max_size=4))
def test_any_text_and_corners_come_back_exactly(scratch, boxes):
    listed = [{"text": text, "box": corners} for text, corners in boxes]
    for line in ("a.jpg\t{}", '{{"file_name": "a.jpg", "annotations": {}}}', "{}"):
        scratch.write_text(line.format(json.dumps(listed, ensure_ascii=False)), encoding="utf-8")
        [page] = read_labels(scratch)
        assert [(box.text, box.points.ravel().tolist()) for box in page.boxes] == boxes


BOX = {"text": "a", "box": [0, 0, 9, 5], "label": "key", "id": 0, "linking": [[0, 0]], "edge": 1}
SHAPE = {"x": 1, "y": 1, "width": 5, "height": 5, "rotation": 0, "labels": ["a"], "text": ["a"]}
RESULTS = [
    {"id": "a", "original_width": 9, "original_height": 9, "value": SHAPE},
    {"type": "relation", "from_id": "a", "to_id": "b"},
]
SAMPLES = [
    {"file_name": "a.jpg", "width": 9, "height": 9, "annotations": [BOX]},
    {"metainfo": {"category": [{"id": 0, "name": "a"}]}, "data_list": [{"img_path": "a.jpg", "instances": [BOX]}]},
    {"form": [{**BOX, "spans": [{"start": 0, "end": 1, "label": "b"}]}]},
    {"documents": [{"img": {"fname": "a.jpg", "width": 9}, "document": [BOX]}]},
    {"document": [{**BOX, "words": [BOX]}], "label_entities": [{"label": "a", "word_idx": [0]}]},
    [{"data": {"ocr": "/data/upload/1/a.jpg"}, "annotations": [{"result": RESULTS}]}],
    {"source": "a.jpg", "page": 1, "boxes": [BOX], "pairs": [{"key": {"box_ids": [0]}, "value": {"box_ids": [1]}}]},
    {"res": {"input_path": "a.jpg", "page_index": 0, "rec_texts": ["a"], "rec_polys": [QUAD], "rec_scores": [1]}},
    [[[QUAD, ["a", 0.5]]], None],
]
ODD_VALUES = [None, True, -1, 1.5, float("nan"), 10**30, "", "/", "x" * 300, "\0", "²", [], [[]], [None], {}, {"a": 1}]


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


def assert_read_or_refused(path, form=None):
    problems = []
    pages = read_labels(path, form=form, report=problems.append)
    assert all(np.isfinite(page.points).all() for page in pages)
    assert all(path.name in str(problem) for problem in problems)
    with contextlib.suppress(InputError):
        assert len(read_labels(path, form=form)) == len(pages)


@pytest.mark.parametrize("sample", SAMPLES, ids=range(len(SAMPLES)))
@given(data=st.data())
def test_a_wrong_value_anywhere_gives_no_traceback(scratch, sample, data):
    document = copy.deepcopy(sample)
    holder, key = data.draw(st.sampled_from(list(slots(document))))
    holder[key] = data.draw(st.sampled_from(ODD_VALUES))
    scratch.write_text(json.dumps(document), encoding="utf-8")
    assert_read_or_refused(scratch)


@given(
    st.lists(st.sampled_from([*'[]{}",\t\n \0', "a.jpg", "b.json", "1,2,3,4,", "null", "é"]), max_size=12),
    st.sampled_from([None, *FORMS]),
)
def test_any_text_in_any_form_gives_no_traceback(scratch, parts, form):
    scratch.write_text("".join(parts), encoding="utf-8")
    assert_read_or_refused(scratch, form)
