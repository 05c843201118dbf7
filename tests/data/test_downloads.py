"""`prepare-data` against a server on this machine. The public hosts are never asked."""

import functools
import hashlib
import http.server
import threading
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from ppkie.cli import main
from ppkie.data.datasets import build_dataset
from ppkie.data.sources import SOURCES, Download, Source
from ppkie.utils.errors import InputError


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Serves bytes under a name, and gives their address."""
    served = tmp_path / "served"
    served.mkdir()
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=served)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.chdir(tmp_path)

        def serve(name, content):
            (served / name).write_bytes(content)
            return f"http://127.0.0.1:{server.server_port}/{name}"

        yield serve
        server.shutdown()


def sha256(content):
    return hashlib.sha256(content).hexdigest()


def test_files_and_parts_of_an_archive_are_fetched_once_and_then_kept(serve, monkeypatch, capsys):
    with zipfile.ZipFile("set.zip", "w") as archive:
        for name in ("set/a/1.json", "set/a/deep/2.json", "set/ab/3.json", "set/b.txt"):
            archive.writestr(name, name)
    zipped = Path("set.zip").read_bytes()
    url = serve("set.zip", zipped)
    files = {"a": Download(url, sha256(zipped), "set/a"), "c.txt": Download(url, sha256(zipped), "set/b.txt")}
    files["more/d.txt"] = Download(serve("d", b"plain"), sha256(b"plain"))
    monkeypatch.setitem(SOURCES, "funsd", Source(files, "add the pictures"))
    Path("train_data/funsd/a/empty").mkdir(parents=True)
    assert main(["prepare-data", "funsd"]) == 0
    folder, printed = Path("train_data/funsd"), capsys.readouterr()
    found = {file.relative_to(folder).as_posix(): file.read_text() for file in folder.rglob("*.*")}
    assert found.keys() == {"a/1.json", "a/deep/2.json", "c.txt", "more/d.txt"} and found["c.txt"] == "set/b.txt"
    assert printed.err.count(f"downloading {url}") == 1 and "add the pictures" in printed.out

    (folder / "c.txt").write_text("corrected")
    assert main(["prepare-data", "funsd"]) == 0
    assert (folder / "c.txt").read_text() == "corrected"


@pytest.mark.parametrize(("suffix", "message"), [("", "its SHA256 is"), (".gone", "could not download")])
def test_another_file_or_none_leaves_nothing(serve, monkeypatch, capsys, suffix, message):
    monkeypatch.setitem(SOURCES, "mr", Source({"a.tsv": Download(serve("a", b"other") + suffix, sha256(b"right"))}))
    assert main(["prepare-data", "mr"]) != 0
    assert message in capsys.readouterr().err and not Path("train_data/mr").exists()


@pytest.mark.parametrize("name", ["mr", "r8"])
def test_tables_in_their_published_layout_become_the_files_that_the_figures_are_on(serve, real_data, monkeypatch, name):
    wanted = (real_data / name / "test.tsv").read_bytes()
    rows = [line.split("\t") for line in wanted.decode().split("\n") if line]
    if name == "mr":
        texts, labels = "".join(f"{text} \r\n" for text, _ in rows), "".join(f"{label}\r\n" for _, label in rows)
        addresses = {"url": serve("texts", texts.encode()), "labels_url": serve("labels", labels.encode())}
    else:
        addresses = {"url": serve("both", "\n".join(f"{label}\t{text} " for text, label in rows).encode())}
    monkeypatch.setitem(SOURCES, name, Source({"test.tsv": replace(SOURCES[name].files["test.tsv"], **addresses)}))
    assert main(["prepare-data", name, "--output", "here"]) == 0
    assert Path("here/test.tsv").read_bytes() == wanted


def test_the_checksums_are_those_of_the_files_that_the_figures_are_on(real_data):
    files = {real_data / name / file: each for name, source in SOURCES.items() for file, each in source.files.items()}
    whole = {path: each.sha256 for path, each in files.items() if not each.member}
    assert len(whole) > 15 and {path: sha256(path.read_bytes()) for path in whole} == whole


def test_a_config_that_lacks_its_data_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for file, remedy in (("mr/train.tsv", "run `ppkie prepare-data mr`"), ("ohsumed/train.tsv", "take its texts")):
        with pytest.raises(InputError, match=f"is missing: {remedy}"):
            build_dataset({"name": "TextTable", "label_file_list": [f"train_data/{file}"]}, {})
