import json
import os
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from ppkie import Record
from ppkie.inference.jobs.plan import jobs_of, left_out_message


def folder_with(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("L", (8, 8)).save(folder / name, "PNG")
    return folder


def names_read(folder, left_out=None):
    return [Path(job.source).relative_to(folder).as_posix() for job in jobs_of([folder], left_out=left_out)]


def test_what_is_left_out_is_counted_by_type(tmp_path):
    folder_with(tmp_path, "a.AVIF", "b.heic", "b.mbox", "b.ZIP", "c.docx", "d/e.DOCX", "README", ".hidden.zip")
    (tmp_path / "f.xml").write_text("<settings/>")
    assert names_read(tmp_path, left_out := Counter()) == ["a.AVIF", "b.heic", "b.mbox", "b.ZIP"]
    assert left_out_message(left_out) == "4 files were left out: 2 .docx, 1 with no ending, 1 .xml"
    assert "no e-invoice" in next(jobs_of([tmp_path / "f.xml"])).error


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_links_are_followed_and_no_folder_is_read_twice(tmp_path):
    scans = folder_with(tmp_path, "scans/real/a.png", "elsewhere/b.png", "private.png") / "scans"
    links = {"alias": "scans/real", "more": "elsewhere", "more2": "elsewhere", "real/loop": "scans", "up": "."}
    for link, target in links.items():
        (scans / link).symlink_to(tmp_path / target)
    (tmp_path / "elsewhere/self").symlink_to(tmp_path / "elsewhere")
    (scans / "gone.png").symlink_to(tmp_path / "nowhere")
    assert names_read(scans) == ["gone.png", "more/b.png", "real/a.png"]
    assert "gone.png" in next(jobs_of([scans])).error


def test_a_folder_that_cannot_be_listed_is_an_error_record(tmp_path, monkeypatch):
    listing = Path.iterdir

    def refusing(path):  # a mode of 0 would not stop root
        if path.name == "b":
            raise PermissionError(13, "Permission denied")
        return listing(path)

    monkeypatch.setattr(Path, "iterdir", refusing)
    _, locked, last = jobs_of([folder_with(tmp_path, "a.png", "b/x.png", "c.png")])
    assert isinstance(locked, Record) and locked.error.endswith("b: the folder cannot be read: Permission denied")
    assert last.source.endswith("c.png")


def test_paddleocrs_saved_results_are_read_in_place_of_its_drawings(tmp_path):
    folder_with(
        tmp_path, "a_ocr_res_img.png", "a_preprocessed_img.png", "b.png", "b_ocr_res_img.png", "c_ocr_res_img.png"
    )
    for name in "ab":
        result = {"input_path": f"{name}.png", "rec_texts": ["Total"], "rec_boxes": [[0, 0, 40, 10]]}
        (tmp_path / f"{name}_res.json").write_text(json.dumps(result))
    (tmp_path / "survey_res.json").write_text("{}")
    saved, original, lone = jobs_of([tmp_path])
    assert saved.texts == ["Total"]
    assert [Path(job.source).name for job in (original, lone)] == ["b.png", "c_ocr_res_img.png"]
