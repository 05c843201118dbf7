"""Closed pipes, full disks, and names that a terminal would obey."""

import errno
import logging
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from ppkie.utils.errors import WriteError
from ppkie.utils.files import writing_to
from ppkie.utils.log import log_to_file, logger

resource = pytest.importorskip("resource")
needs_dev_full = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
ROOT = Path(__file__).parents[2]
OBEYED, ESCAPED = "a\x1b[2J\r\n\x9b\u202eb", r"a\x1b[2J\r\n\x9b\u202eb"


def run(*arguments, **streams):
    command = [sys.executable, "-m", "ppkie", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, encoding="utf-8", **{"stderr": subprocess.PIPE} | streams)


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@contextmanager
def no_file_above(size):
    """Writes then fail part of the way, as on a disk that fills up."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_closed_pipe_loses_no_file(receipts, tmp_path, closed_pipe):
    files = ["--items-csv=/dev/stderr", "--xlsx", tmp_path / "r.xlsx", "--csv", tmp_path / "r.csv"]
    assert run("extract", receipts / "val.txt", *files, stdout=closed_pipe, stderr=closed_pipe).returncode == 0
    assert sorted(file.name for file in tmp_path.iterdir()) == ["r.csv", "r.xlsx"]
    assert len((tmp_path / "r.csv").read_text("utf-8").splitlines()) == 4
    drawn = run("check-data", receipts / "val.txt", "--draw", tmp_path / "drawn", stdout=closed_pipe)
    assert drawn.returncode == 0 and len(list((tmp_path / "drawn").iterdir())) == 3


def test_a_closed_pipe_ends_a_run_that_writes_no_file(receipts, closed_pipe):
    ended = run("extract", receipts / "val.txt", "absent.jpg", stdout=closed_pipe)
    assert (ended.returncode, ended.stderr) == (1, "")


@needs_dev_full
def test_a_full_standard_output_is_named_and_loses_no_file(receipts, tmp_path):
    with Path("/dev/full").open("w") as full:
        for call in (["extract", receipts / "val.txt", "--csv", tmp_path / "r.csv"], ["--version"]):
            ended = run(*call, stdout=full)
            assert ended.returncode == 1
            assert ended.stderr.endswith("error: standard output cannot be written: No space left on device\n")
    assert [file.name for file in tmp_path.iterdir()] == ["r.csv"]


@needs_dev_full
@pytest.mark.parametrize("flag", ["--output", "--csv", "--xlsx", "--ppocrlabel", "--label-studio"])
def test_a_full_output_is_named(ppkie, greys, flag):
    assert "error: /dev/full cannot be written: No space" in ppkie("extract", "scans", flag, "/dev/full", status=1).err


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize(
    ("call", "size", "named"),
    [
        ("extract scans --csv=r.csv", 0, "r.csv.partial"),
        ("extract scans --csv=r.csv", 1000, "r.csv.partial"),
        ("extract scans", 1000, None),
        ("extract scans/a.png --xlsx=r.xlsx", 6000, "r.xlsx"),
        ("extract scans --draw=drawn", 12000, "drawn/a_kie.jpg"),
        ("prepare-data generated --train=1 --val=1 --output=set", 1000, "set"),
    ],
)
def test_a_write_that_finds_no_room_is_named_and_leaves_the_old_files_whole(ppkie, greys, call, size, named):
    ppkie(*call.split())
    before = {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}
    with no_file_above(size):
        error = ppkie(*call.split(), status=1).err.splitlines()[-1]
    assert (named or tempfile.gettempdir()) in error and error.endswith(" cannot be written: File too large")
    assert {
        file: file.read_bytes() for file in Path().rglob("*") if file.is_file() and file.suffix != ".partial"
    } == before


@pytest.mark.parametrize("failure", [RuntimeError, SystemExit])
def test_a_librarys_own_failure_is_put_down_to_the_disk_only_if_that_is_full(tmp_path, monkeypatch, failure):
    with pytest.raises(failure), writing_to(tmp_path / "model"):
        raise failure
    full = shutil.disk_usage(tmp_path)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
    with pytest.raises(WriteError, match="model cannot be written: No space"), writing_to(tmp_path / "model"):
        raise failure


def test_a_run_that_found_no_room_resumes(ppkie, greys, pages_read):
    one_record = len(ppkie("extract", "scans/a.png").out)
    with no_file_above(one_record + 1000):
        ppkie("extract", "scans", "--csv=r.csv", status=1)
    pages_read.clear()
    ppkie("extract", "scans", "--csv=r.csv", "--resume")
    assert pages_read == [("scans/b.png", 1)]


@needs_dev_full
def test_a_full_log_is_named():
    with pytest.raises(WriteError) as raised, log_to_file(Path("/dev/full")):
        logger.info("a step")
    assert (raised.value.errno, raised.value.filename) == (errno.ENOSPC, "/dev/full")


def test_names_are_escaped_in_logs_and_errors(ppkie, greys, capsys):
    Path(f"scans/{OBEYED}.jpg").write_text("no image")
    Path(f"{OBEYED}.txt").write_text("no\tlabels\n")
    printed = [
        ppkie("extract", "scans", status=1).err,
        ppkie("extract", "scans", "--data-dir", OBEYED, status=2).err,
        ppkie("check-data", f"{OBEYED}.txt", status=1).out,
    ]
    with pytest.raises(SystemExit):
        ppkie("train", "-c", "sdmgr_demo", OBEYED)
    for text in (*printed, capsys.readouterr().err):
        assert ESCAPED in text and not set(text) & set("\x1b\r\x9b\u202e")


def test_a_programs_own_handler_gets_escaped_names(monkeypatch):
    lines, handler = [], logging.Handler()
    handler.emit = lambda record: lines.append(handler.format(record))
    monkeypatch.setattr(logger, "handlers", [handler])
    logger.error("%s is 100%% broken", OBEYED, exc_info=ValueError("\x1b"))
    assert lines == [f"{ESCAPED} is 100% broken\nValueError: \\x1b"]
