import numpy as np
import pytest

from ppkie.data.readers import read_labels
from ppkie.utils.errors import InputError

RECTANGLE = {"x": 5, "y": 20, "width": 20, "height": 10, "rotation": 0}


def region(name, text, *labels, shape=RECTANGLE):
    parts = [("rectangle", {}), ("labels", {"labels": list(labels)}), ("textarea", {"text": [text]})]
    size = {"original_width": 200, "original_height": 100}
    return [{"id": name, "type": kind, "value": {**shape, **content}, **size} for kind, content in parts]


def task(results, url="/data/upload/1/a.jpg", **more):
    return {"id": 1, "data": {"ocr": url}, "annotations": [{"was_cancelled": False, "result": results}], **more}


def test_regions_are_joined_by_id_and_relations_are_links(save):
    results = [
        {"type": "relation", "from_id": "v", "to_id": "k", "direction": "left"},
        {"id": "note", "type": "choices", "value": {"choices": ["blurred"]}},
        *region("k", "TOTAL", "caption"),
        *region("v", "9.00", "amount", shape={"points": [[50, 20], [70, 20], [70, 30], [50, 31]]}),
        *region("turned", "up", shape={**RECTANGLE, "rotation": 90}),
    ]
    path = save("export.json", [task(results)])
    [page] = read_labels(path)
    assert [(box.text, box.label) for box in page.boxes] == [("TOTAL", "caption"), ("9.00", "amount"), ("up", None)]
    assert (page.origin, page.width, page.height, page.links) == (f"{path}: task 1", 200, 100, [(0, 1)])
    expected = [
        [[10, 20], [50, 20], [50, 30], [10, 30]],
        [[100, 20], [140, 20], [140, 30], [100, 31]],
        [[10, 20], [10, 60], [0, 60], [0, 20]],
    ]
    assert np.allclose(page.points, expected)


def test_which_annotation_counts(save, caplog):
    def results(text, **more):
        return {"result": region("a", text, "total"), **more}

    tasks = [
        task([], annotations=[results("old"), results("new"), results("no", was_cancelled=True)], predictions=[3]),
        task([], annotations=[results("true", ground_truth=True), results("later")]),
        task([], annotations=[], predictions=[results("predicted")]),
        task([], annotations=[results("no", was_cancelled=True)], predictions=[results("no")]),
        task([], annotations=[], predictions=[3]),
    ]
    assert [page.texts for page in read_labels(save("export.json", tasks))] == [["new"], ["true"], ["predicted"]]
    assert [message.partition("export.json: ")[2] for message in caplog.messages] == [
        "tasks with no annotation take their labels from their predictions",
        "task 4: left out: it was skipped",
        "task 5: left out: it has no annotation",
    ]


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("/data/upload/3/0a1b2c3d-my_scan.jpg", "0a1b2c3d-my_scan.jpg"),
        ("/data/upload/3/0a1b2c3d-my_scan.jpg", "upload/3/0a1b2c3d-my_scan.jpg"),
        ("/data/upload/3/0a1b2c3d-my_scan.jpg", "my scan.jpg"),
        ("/data/local-files/?d=scans/%E7%A5%A8%201.jpg", "scans/票 1.jpg"),
        ("http://localhost:8080/data/local-files/?d=Users%5Cme%5Cscans%5Ca.jpg", "scans/a.jpg"),
        ("s3://bucket/scans/a.jpg?signature=1", "a.jpg"),
    ],
)
def test_image_urls(save, url, name):
    image = save(f"media/{name}")
    path = save("export.json", [task(region("a", "x"), url)])
    assert read_labels(path, data_dir=path.parent / "media")[0].image_path == image


def test_a_region_has_one_class_unless_predicting(save):
    path = save("export.json", [task(region("a", "x", "date", "time"))])
    with pytest.raises(InputError, match="task 1: box 1: the region has several labels"):
        read_labels(path)
    assert read_labels(path, labelled=False)[0].texts == ["x"]


def test_the_minimal_export_is_named(save):
    with pytest.raises(InputError, match="JSON-MIN"):
        read_labels(save("export.json", [{"ocr": "a.jpg", "annotation_id": 1, "bbox": [], "transcription": []}]))
