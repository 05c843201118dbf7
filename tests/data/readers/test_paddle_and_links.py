import json

import numpy as np
import pytest

from ppkie.data.readers import read_labels
from ppkie.structures.geometry import bounds, clockwise
from ppkie.utils.errors import InputError

QUAD = [[10, 20], [50, 20], [50, 30], [10, 30]]
BOXES = [
    {"transcription": 'a "b",\u2028\x0c[{', "points": QUAD, "label": "total"},
    {"transcription": "", "points": QUAD, "label": "other"},
]
LISTED = json.dumps(BOXES, ensure_ascii=False)
QUOTED = '"' + LISTED.replace('"', '""') + '"'


@pytest.mark.parametrize(
    "text",
    [
        f"my scans/[1] a.jpg\t{LISTED}",
        f"\ufeffmy scans\\[1] a.jpg\t{LISTED}\r\n\r\n",
        f"my scans/[1] a.jpg    {LISTED}\n\t\n",
        f" my scans/[1] a.jpg \t {LISTED}\t\t\n",
        f"my scans/[1] a.jpg\t{QUOTED}",
        f'"my scans/[1] a.jpg";{QUOTED}\n;\n',
        f"my scans/[1] a.jpg,{LISTED}",
        f"my scans/[1] a.jpg\t{BOXES!r}",
        f"my scans/[1] a.jpg\t{LISTED.replace('transcription', 'Transcription').replace('label', 'LABEL')}",
    ],
    ids=range(9),
)
def test_paddle_lines_as_they_are_saved(save, text):
    path = save("train.json", text)
    [page] = read_labels(path)
    assert (page.source, page.origin) == ("my scans/[1] a.jpg", f"{path}:1")
    assert page.image_path == path.parent / "my scans" / "[1] a.jpg"
    assert [(box.text, box.label) for box in page.boxes] == [(box["transcription"], box["label"]) for box in BOXES]
    assert page.points.tolist() == [QUAD, QUAD]
    assert (page.links, page.width, page.height) == (None, 0, 0)


@pytest.mark.parametrize(
    "written",
    [
        "scans/票 1.jpg",
        "scans\\票 1.jpg",
        "C:\\Users\\me\\scans\\票 1.jpg",
        "/home/me/scans/票 1.jpg",
        "old name/票 1.JPG",
    ],
)
def test_an_unedited_ppocrlabel_folder(save, paddle_file, monkeypatch, written):
    image = save("scans/票 1.jpg")
    save("scans/fileState.txt", f"{written}\t1\n")
    boxes = {"key_cls": "total", "difficult": False}, {"key_cls": "None", "difficult": False}
    path = paddle_file(*boxes, image=written, name="scans/Label.txt")
    monkeypatch.chdir(path.parent)
    for source, data_dir in [(path, None), (path.parent, None), (".", None), ("Label.txt", None), (path, path.parent)]:
        [page] = read_labels(source, data_dir=data_dir)
        assert page.image_path.samefile(image)
        assert [box.label for box in page.boxes] == ["total", "other"]


def test_a_missing_image_is_not_replaced_by_one_of_the_same_name(save, paddle_file):
    folder = save("1.jpg").parent
    assert read_labels(paddle_file(image="shop/1.jpg"))[0].image_path == folder / "shop" / "1.jpg"
    assert read_labels(paddle_file(image="1.jpg"), data_dir=folder / "x")[0].image_path == folder / "x" / "1.jpg"


def test_an_absolute_path_keeps_as_many_folders_as_exist(save, paddle_file):
    save("1.jpg")
    image = save("shop/1.jpg")
    assert read_labels(paddle_file(image="D:\\work\\shop\\1.jpg"))[0].image_path == image
    assert read_labels(paddle_file(image=image, name="elsewhere/train.txt"))[0].image_path == image


@pytest.mark.parametrize("start", range(4))
@pytest.mark.parametrize("step", [1, -1])
def test_a_quad_may_start_anywhere_and_run_either_way(paddle_file, start, step):
    points = (QUAD[start:] + QUAD[:start])[::step]
    [page] = read_labels(paddle_file({"points": points}))
    assert page.points[0].tolist() == points
    assert clockwise(page.points)[0].tolist() == QUAD


@pytest.mark.parametrize(
    "points",
    [
        [10, 20, 50, 30],
        [[50, 30], [10, 20]],
        [10, 20, 50, 20, 50, 30, 10, 30],
        [["10", "20"], ["50.0", "30"]],
        [[10, 20], [30, 20], [50, 20], [50, 30], [30, 29], [10, 30]],
    ],
)
def test_other_shapes_become_quads(paddle_file, points):
    assert read_labels(paddle_file({"points": points}))[0].points[0].tolist() == QUAD


def test_a_tilted_polygon_keeps_its_tilt(paddle_file):
    [page] = read_labels(paddle_file({"points": [[10, 0], [30, 20], [50, 40], [40, 50], [0, 10]]}))
    assert np.allclose(bounds(page.points), [[0, 0, 50, 50]], atol=0.02)
    assert np.allclose(sorted(page.points[0].tolist()), [[0, 10], [10, 0], [40, 50], [50, 40]], atol=0.02)


def test_links_run_from_key_to_value_once_and_a_key_may_have_several(paddle_file):
    path = paddle_file(
        {"id": 7, "label": "answer", "linking": [[3, 7]]},
        {"id": 3, "label": "question", "linking": [[3, 7], ["3", "9"], [3, 3]]},
        {"id": 9, "label": "answer", "linking": [[9, 3]]},
    )
    assert read_labels(path)[0].links == [(1, 0), (1, 2)]


def test_a_link_to_an_absent_id_is_reported_once(paddle_file, caplog):
    path = paddle_file({"id": 1, "linking": [[1, 2], [1, 8]]}, {"id": 2, "linking": [[1, 8]]})
    expected = f"{path}:1: box 1: the link from '1' to '8' is dropped: no box has the id '8'"
    assert read_labels(path)[0].links == [(0, 1)]
    assert caplog.messages == [expected]
    problems = []
    read_labels(path, report=problems.append)
    assert [(problem.severity, str(problem)) for problem in problems] == [("error", expected)]


def test_a_link_to_a_shared_id_is_refused(paddle_file):
    with pytest.raises(InputError, match="boxes 2 and 3 share an id"):
        read_labels(paddle_file({"id": 1, "linking": [[1, 2]]}, {"id": 2}, {"id": 2}))


def test_links_are_none_only_where_no_page_states_one(paddle_file, save):
    bare = paddle_file({"id": 0, "linking": []})
    assert read_labels(bare)[0].links is None
    linked = paddle_file({"id": 0, "linking": [[0, 1]]}, {"id": 1}, name="linked.txt")
    both = save("both.txt", bare.read_text("utf-8") + linked.read_text("utf-8"))
    assert [page.links for page in read_labels(both)] == [[], [(0, 1)]]


@pytest.mark.parametrize(
    ("group", "links"),
    [
        (["Tax_value", "Tax_key", "Tax_value"], [(1, 0), (1, 2)]),
        (["answer", "Others", "Question"], [(2, 0)]),
        (["price", "key"], [(1, 0)]),
        (["item", "count", "price"], [(0, 1), (0, 2)]),
        (["Others", "Others", "Ignore"], []),
    ],
)
def test_edge_groups(paddle_file, group, links):
    path = paddle_file(*({"label": label, "edge": 0} for label in group), {"label": "Total_value", "edge": 1})
    assert read_labels(path)[0].links == links


@pytest.mark.parametrize(
    "labels",
    [{"label": 99}, {"label": "a", "key_cls": "b"}, {"label": [[]], "spans": 3}, {"linking": [[1, 9], 2], "edge": {}}],
)
def test_for_prediction_no_label_changes_anything(paddle_file, save, caplog, labels):
    save("class_list.txt", "twice\ntwice")
    [page] = read_labels(paddle_file({"transcription": "TOTAL", "points": QUAD, **labels}), labelled=False)
    assert [(box.text, box.points.tolist(), box.label, box.spans) for box in page.boxes] == [("TOTAL", QUAD, None, ())]
    assert page.links is None
    assert not caplog.messages
