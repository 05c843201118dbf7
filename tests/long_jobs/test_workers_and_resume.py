import json
import re
import shutil

import matplotlib
import psutil
import pytest
from matplotlib.figure import Figure

from ppkie import Extractor
from ppkie.cli import main
from ppkie.reading.cache import cache_allowed
from ppkie.reading.ocr.engine import Ocr
from ppkie.utils.parallel import mapped_ahead


def workers_of(run):
    return [child for child in run.children() if "spawn_main" in " ".join(child.cmdline())]


@pytest.fixture
def pages_read(monkeypatch):
    """The pages that OCR is given in this process."""
    seen, read = [], Ocr.__call__
    monkeypatch.setattr(Ocr, "__call__", lambda ocr, page: seen.append((page.source, page.number)) or read(ocr, page))
    with cache_allowed(False):
        yield seen


def extract(*arguments):
    return main(["extract", *map(str, arguments)])


def lines(file):
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


def test_a_worker_that_dies_costs_one_record(start, scans, plain_records):
    run = start(scans, "--workers=2")
    run.until_it_has_read(3)
    workers_of(run)[0].kill()
    changed = [(got, plain) for got, plain in zip(run.records(), plain_records, strict=True) if got != plain]
    assert len(changed) <= 1, "none, if it died between two pages"
    assert all(got["source"] == plain["source"] and "worker died" in got["error"] for got, plain in changed)


def test_a_killed_run_resumes_inside_a_pdf_and_leaves_no_worker(start, scans, plain_records, pages_read, capsys):
    run = start(scans, "--workers=1")
    run.until_it_has_read(4)
    workers = workers_of(run)
    assert extract(scans, "--output", run.output) == 2 and "another run" in capsys.readouterr().err
    run.kill()
    psutil.wait_procs([run, *workers], timeout=10)
    assert all(not each.is_running() or each.status() == psutil.STATUS_ZOMBIE for each in workers)
    assert not run.output.exists()
    run.journal.write_bytes(b"".join(run.journal.read_bytes().splitlines(keepends=True)[:5]) + b'[1, {"sour')

    assert extract(scans, "--output", run.output, "--resume", "--locale=de_DE") == 2
    assert "another --locale" in capsys.readouterr().err
    assert extract(scans, "--output", run.output, "--resume") == 1
    assert lines(run.output) == plain_records
    assert sorted(pages_read) == sorted((record["source"], record["page"]) for record in plain_records[4:])
    assert [file.name for file in run.output.parent.iterdir()] == [run.output.name]


def test_resuming_a_finished_run_reads_what_is_new_or_had_failed(scans, tmp_path, pages_read, capsys):
    folder, output = tmp_path / "in", tmp_path / "out.jsonl"
    folder.mkdir()
    shutil.copy(scans / "2.png", folder)
    (folder / "3.png").write_text("not yet")
    assert extract(folder, "--output", output, "--resume") == 1
    for name in ("1.png", "3.png"):
        shutil.copy(scans / name, folder)
    assert extract(folder, "--output", output, "--resume", "--csv", tmp_path / "all.csv") == 0
    assert sorted(pages_read) == [(str(folder / f"{number}.png"), 1) for number in (1, 2, 3)]
    assert [record["boxes"][-1]["transcription"][-4:] for record in lines(output)] == ["1.50", "2.50", "3.50"]
    assert len((tmp_path / "all.csv").read_text("utf-8").splitlines()) == 4

    first = lines(output)[0]
    assert extract(folder / "1.png", "--output", output, "--resume") == 0
    assert "gone or replaced: 2" in capsys.readouterr().err and lines(output) == [first] and len(pages_read) == 3


def test_an_output_that_was_saved_again_resumes_and_an_edited_one_names_its_line(receipts, tmp_path, capsys):
    call, output = [receipts / "val.txt", "--output", tmp_path / "out.jsonl", "--resume"], tmp_path / "out.jsonl"
    assert extract(*call) == 0
    text = output.read_text("utf-8")
    output.write_text(text, "utf-8-sig", newline="\r\n")
    assert extract(*call) == 0 and "3 of 3 pages" in capsys.readouterr().err and output.read_text("utf-8") == text
    output.write_text(re.sub(r'"score": [\d.]+', '"score": null', text), "utf-8")
    assert extract(*call) == 2 and "out.jsonl:1: not a record" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--resume"], "--output FILE"),
        (["--workers=999"], "past the limit"),
        (["--workers=1", "--ocr-model-dir=absent"], "*det*.onnx"),
        (["--workers=2", "-c", "configs/kie/sdmgr.yml"], "run an export"),
    ],
)
def test_wrong_calls(scans, capsys, arguments, message):
    assert extract(scans / "1.png", *arguments) == 2
    assert message in capsys.readouterr().err


def test_a_fault_of_ours_on_one_page_leaves_the_others(scans):
    extractor = Extractor()
    build = extractor.result_of
    extractor.result_of = lambda page: 1 / 0 if page.source.endswith("1.png") else build(page)
    failed, good = extractor.extract(scans / "1.png", scans / "2.png")
    assert "ZeroDivisionError" in failed.error and good.boxes


def test_work_ahead_keeps_the_order_and_its_bound():
    taken = []
    results = mapped_ahead(str, (taken.append(number) or number for number in range(50)), threads=2, ahead=3)
    for number, result in enumerate(results):
        assert result == str(number) and len(taken) <= number + 4
    assert len(taken) == 50


@pytest.mark.slow
def test_workers_give_a_plain_runs_documents_and_take_the_pdf_text_setting(scans, tmp_path, capsys):
    born_digital = tmp_path / "typed.pdf"
    with matplotlib.rc_context({"pdf.fonttype": 42}):
        figure = Figure((3, 1))
        figure.text(0.1, 0.4, "Corner Shop TOTAL 12.50", fontsize=14)
        figure.savefig(born_digital)

    def printed(*options):
        assert extract(born_digital, scans / "1.png", *options) == 0
        return capsys.readouterr().out

    assert printed("--by=document", "--workers=1") == printed("--by=document")
    assert printed("--pdf-text=never", "--workers=1") == printed("--pdf-text=never") != printed()
