import functools
import hashlib
import http.server
import json
import shutil
import tarfile
import threading
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

from ppkie.cli import main
from ppkie.data import prepare
from ppkie.data.datasets import build_dataset
from ppkie.data.generated import write_receipts
from ppkie.data.readers import read_labels
from ppkie.data.sources import SOURCES, Download, Source
from ppkie.utils.config import read_yaml
from ppkie.utils.errors import InputError


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    """Generated receipts, laid out as the official archive is."""
    folder = tmp_path_factory.mktemp("served")
    write_receipts(folder / "wildreceipt", train=12, val=2)
    (folder / "wildreceipt" / "val.txt").rename(folder / "wildreceipt" / "test.txt")
    return Path(shutil.make_archive(str(folder / "wildreceipt"), "tar", folder, "wildreceipt"))


@pytest.fixture
def url(archive, tmp_path, monkeypatch):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=archive.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/{archive.name}"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(prepare, "WILDRECEIPT_URL", url)
        monkeypatch.setattr(prepare, "WILDRECEIPT_MD5", hashlib.md5(archive.read_bytes()).hexdigest())
        monkeypatch.chdir(tmp_path)
        yield url
        server.shutdown()


def test_training_data_is_fetched_and_split_when_missing(url):
    train = build_dataset({"label_file_list": ["train_data/wildreceipt/train.txt"]}, {}).examples
    val, paddle_val = (read_labels(f"train_data/wildreceipt/{name}.txt") for name in ("val", "wildreceipt_val"))
    assert (len(train), len(val), len(read_labels("train_data/wildreceipt/test.txt"))) == (11, 1, 2)
    assert val[0].source not in {page.source for page in train}
    assert [(box.text, box.label) for box in paddle_val[0].boxes] == [(box.text, box.label) for box in val[0].boxes]
    assert all(page.image_path.is_file() for page in train + paddle_val)


def test_a_local_copy_serves_and_a_filled_folder_is_kept(url, archive):
    assert main(["prepare-data", "wildreceipt", "--archive", str(archive), "--output", "mine"]) == 0
    Path("mine/train.txt").write_text("corrected")
    assert main(["prepare-data", "wildreceipt", "--archive", str(archive), "--output", "mine"]) == 2
    assert Path("mine/train.txt").read_text() == "corrected"


def test_an_empty_folder_counts_as_a_missing_one(url):
    for folder in ("wildreceipt/image_files", "funsd/training_data/annotations", "generated"):
        Path("train_data", folder).mkdir(parents=True)
    assert len(build_dataset({"label_file_list": "train_data/wildreceipt/train.txt"}, {}).examples) == 11
    for labels in ("funsd/training_data", "generated/train.txt"):
        with pytest.raises(InputError, match=f"ppkie prepare-data {Path(labels).parent}"):
            build_dataset({"label_file_list": f"train_data/{labels}"}, {})


def test_an_empty_folder_on_another_disk_is_filled_through_its_link(url):
    for folder in ("disk", "train_data"):
        Path(folder).mkdir()
    Path("train_data/wildreceipt").symlink_to(Path("disk").resolve())
    assert len(build_dataset({"label_file_list": "train_data/wildreceipt/train.txt"}, {}).examples) == 11
    assert Path("disk/test.txt").is_file()


def test_character_vectors_wait_until_a_config_reads_them(url, archive, monkeypatch):
    lexicon = Download(url, hashlib.sha256(archive.read_bytes()).hexdigest())
    monkeypatch.setitem(SOURCES, "vectors", Source({"words.txt": lexicon}, from_bert={"chars.txt": ("bert", 1)}))
    Path("bert").mkdir()
    file = Path("train_data/vectors/chars.txt")
    with pytest.raises(InputError, match="ppkie prepare-data vectors"):
        prepare.fetch_if_missing(file)
    assert main(["prepare-data", "vectors"]) == 0
    with pytest.raises(InputError, match=r"has no vocab\.txt.*word2vec"):
        prepare.fetch_if_missing(file)
    Path("bert/vocab.txt").write_text("京\n吃", "utf-8")
    save_file({"word_embeddings.weight": np.array([[0], [1]], np.float32)}, "bert/model.safetensors")
    prepare.fetch_if_missing(file)
    assert file.read_text("utf-8") == "2 1\n京 -0.375\n吃 0.375\n"


def test_a_failed_download_says_what_to_do(url, tmp_path):
    with pytest.raises(InputError, match=r"could not download.*--archive wildreceipt.tar"):
        prepare.prepare_wildreceipt(tmp_path / "data", f"{url}.gone")
    assert not list(tmp_path.iterdir())


def test_a_cut_off_archive_is_refused(url, archive, tmp_path):
    (tmp_path / "cut.tar").write_bytes(archive.read_bytes()[:9000])
    with pytest.raises(InputError, match="its MD5 is"):
        prepare.prepare_wildreceipt(tmp_path / "data", tmp_path / "cut.tar")
    assert not (tmp_path / "data").exists()


def test_an_archive_writes_nothing_outside_its_folder(tmp_path):
    with tarfile.open(tmp_path / "odd.tar", "w") as odd:
        odd.addfile(tarfile.TarInfo("../outside"))
    md5 = hashlib.md5((tmp_path / "odd.tar").read_bytes()).hexdigest()
    with pytest.raises(InputError, match="cannot be unpacked"):
        prepare.prepare_wildreceipt(tmp_path / "data", tmp_path / "odd.tar", md5)
    assert not (tmp_path / "outside").exists()


def test_the_shipped_models_splits_are_written_beside_the_others_and_added_to_an_older_folder(
    url, tmp_path, monkeypatch
):
    prepare.prepare_wildreceipt(Path("older"))
    before = {path: path.read_bytes() for path in Path("older").glob("*.txt")}
    test, train = (
        [page.source.removeprefix("image_files/") for page in read_labels(f"older/{name}.txt")]
        for name in ("test", "train")
    )
    listed = {"train": test[1:], "val": test[:1], "unlabelled": [Path(train[0]).name]}
    (tmp_path / "splits.yml").write_text(json.dumps(listed))
    monkeypatch.setattr(prepare, "SHIPPED_SPLITS", tmp_path / "splits.yml")
    for folder in (Path("older"), Path("new")):
        assert main(["prepare-data", "wildreceipt", "--output", str(folder)]) == 0
        for name in ("train", "val"):
            for form in ("shipped", "wildreceipt_shipped"):
                pages = read_labels(folder / f"{form}_{name}.txt")
                assert [page.source for page in pages] == [f"image_files/{photo}" for photo in listed[name]]
        assert [path.name for path in (folder / "shipped_unlabelled").iterdir()] == listed["unlabelled"]
        assert all((folder / path.name).read_bytes() == content for path, content in before.items())


def test_the_shipped_lists_name_the_photos_that_the_figures_are_on(real_data):
    listed, folder = read_yaml(prepare.SHIPPED_SPLITS), real_data / "wildreceipt"
    for name in ("train", "val"):
        labels = next(filter(Path.is_file, (folder / f"shipped_{name}.txt", folder / f"{name}.txt")))
        photos = [json.loads(line)["file_name"] for line in labels.read_text("utf-8").split("\n") if line]
        assert photos == [f"image_files/{photo}" for photo in listed[name]]
    assert len({Path(photo).name for photos in listed.values() for photo in photos}) == 300 + 72 + 1000
