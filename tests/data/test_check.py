import json
import shutil

import pytest
from PIL import Image

from ppkie.cli import main
from ppkie.data.check import check_labels


def box(text="TOTAL", label="total", place=(10, 10, 50, 20), **more):
    return {"text": text, "label": label, "box": list(place), **more}


def page(name, *boxes, **more):
    boxes = boxes or [box(name)] * 5
    return {"file_name": name, "width": 200, "height": 100, "annotations": boxes, **more}


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def save(tmp_path):
    def save(name, *pages, images=True):
        for each in pages if images else ():
            Image.new("RGB", (200, 100), tuple(each["file_name"].encode()[:3])).save(tmp_path / each["file_name"])
        (tmp_path / name).write_text("".join(json.dumps(each) + "\n" for each in pages), encoding="utf-8")
        return name

    return save


def told(*paths, **options):
    return [f"{problem.severity}: {problem}" for problem in check_labels(paths, **options).problems]


def test_a_clean_set_shows_its_counts(save, capsys):
    train, val = save("train.txt", page("a.png"), page("票.png")), save("val.txt", page("c.png"))
    assert main(["check-data", train, val]) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["total", "10", "5"] in rows
    assert rows[-1] == ["0", "errors,", "0", "warnings"]


def test_every_problem_is_listed_in_one_pass(save, tmp_path, capsys):
    boxes = [
        box(place=(300, 10, 350, 20)),
        box(place=(150, 10, 230, 20)),
        box(" ", id=1, linking=[]),
        box(label="totl"),
        box(id=2, linking=[[2, 9]]),
        box(place=(1, 2, 3)),
        box(label=None, place=(10, 10, 10, 20)),
        box(place=(0, 0, 201, 101)),
    ]
    save("train.txt", page("a.png", *boxes), page("b.png"), page("c.jpg"), page("d.png", width=100, height=200))
    (tmp_path / "b.png").unlink()
    (tmp_path / "c.jpg").write_bytes((tmp_path / "c.jpg").read_bytes()[:-100])
    (tmp_path / "classes.txt").write_text("total\n")
    assert main(["check-data", "train.txt", "--classes", "classes.txt"]) == 1
    expected = [
        "error: train.txt:1: box 1: (300, 10) to (350, 20) is off the 200 x 100 page",
        "warning: train.txt:1: box 2: (150, 10) to (230, 20) is partly off",
        "warning: train.txt:1: box 3: empty text",
        "error: train.txt:1: box 4: unknown class 'totl'; did you mean 'total'?",
        "error: train.txt:1: box 5: the link from '2' to '9' is dropped",
        "error: train.txt:1: box 6: a box needs two or more",
        "warning: train.txt:1: box 7: (10, 10) to (10, 20) has no area",
        "warning: train.txt:1: box 7: no class",
        "error: train.txt:2: missing image: b.png",
        "error: train.txt:3: unreadable image: c.jpg",
        "error: train.txt:4: the stated size is 100 x 200 and the image is 200 x 100; was it labelled before its EXIF",
    ]
    lines = capsys.readouterr().out.split("\n\n")[0].splitlines()
    assert [line[: len(start)] for line, start in zip(lines, expected, strict=True)] == expected


def test_a_set_with_no_images_is_one_warning(save, capsys):
    assert main(["check-data", save("train.txt", page("a.png"), page("b.png"), images=False)]) == 0
    output = capsys.readouterr().out
    assert output.startswith("warning: train.txt: no images (the first would be a.png")
    assert output.endswith("0 errors, 1 warning\n")


def test_images_are_expected_where_other_pictures_lie(save):
    save("other.txt", page("z.png"))
    assert told(save("train.txt", page("a.png"), images=False)) == ["error: train.txt:1: missing image: a.png"]


def test_pages_in_two_splits_and_twice_in_one(save):
    five = [box("same")] * 5
    train = save("train.txt", page("a.png"), page("b.png"), page("c.png", *five), page("a.png"))
    val = save("val.txt", page("a.png", box("new")), page("d.png"), page("e.png", *five))
    shutil.copy("b.png", "d.png")
    assert told(train, val) == [
        "warning: train.txt:4: the page is listed twice: it has the same image as train.txt:1",
        "error: val.txt:1: the page is in two splits: it has the same image as train.txt:1",
        "error: val.txt:2: the page is in two splits: it has the same image content as train.txt:2",
        "error: val.txt:3: the page is in two splits: it has the same boxes as train.txt:3",
    ]


@pytest.mark.parametrize(
    ("name", "other", "count", "expected"),
    [
        ("Total_value", "Total_vlaue", 6, "near-duplicate"),
        ("description", "descrptin", 1, "near-duplicate"),
        ("shop_name", "Shop name", 15, "near-duplicate"),
        ("menu.nm", "menu.num", 15, None),
        ("Tax_value", "Tax_key", 6, None),
        ("Time_value", "Tips_value", 6, None),
        ("line1", "line2", 6, None),
        ("total", "date", 2, "rare"),
    ],
)
def test_doubtful_classes(save, name, other, count, expected):
    problems = told(save("train.txt", page("a.png", *[box(label=name)] * 20, *[box(label=other)] * count)))
    assert len(problems) == bool(expected)
    assert all(problem.startswith("warning: train.txt:1: box 21: ") and expected in problem for problem in problems)


def test_files_with_nothing_to_learn_from(save):
    problems = told("absent.txt", save("bare.txt", page("a.png", box(label=None))))
    assert problems[0].startswith("error: absent.txt: ")
    assert problems[1:] == ["error: bare.txt: no box has a class"]


def test_wrong_calls(save):
    train = save("train.txt", page("a.png"))
    assert main(["check-data", train, "--format", "yolo"]) == 2
    assert main(["check-data", train, "--data-dir", "nowhere"]) == 2


def test_pages_are_drawn_even_where_an_image_is_bad(save, tmp_path):
    train = save("train.txt", page("a.png"), page("b.png"), page("c.png"))
    (tmp_path / "b.png").unlink()
    (tmp_path / "c.png").write_text("not an image")
    assert main(["check-data", train, "--draw", "drawn"]) == 1
    assert sorted(path.name for path in (tmp_path / "drawn").iterdir()) == ["0001_a.jpg", "0002_b.jpg", "0003_c.jpg"]


@pytest.mark.parametrize("name", ["wildreceipt/val.txt", "funsd/testing_data", "cord_r/data.val.txt"])
def test_real_sets_have_no_errors(real_data, name):
    findings = check_labels([real_data / name])
    assert len(findings.splits[0].pages) >= 50
    assert findings.errors == []
