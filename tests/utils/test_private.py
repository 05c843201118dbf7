"""The caches that hold documents' text are closed to other users."""

import os
import stat

import numpy as np
import pytest

from ppkie.reading.cache import ReadingCache
from ppkie.structures import Box, Page
from ppkie.utils.private import private_cache

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs modes")
PAGE = Page([Box("TOTAL", np.array([[0, 0], [9, 0], [9, 9], [0, 9]]))], width=10, height=10, image=np.zeros((9, 9, 3)))


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A folder that several people use."""
    (tmp_path / "shared").mkdir()
    (tmp_path / "shared").chmod(0o1777)
    monkeypatch.setenv("PPKIE_CACHE", str(tmp_path / "shared"))
    return tmp_path / "shared"


def modes(*paths):
    return [stat.S_IMODE(path.stat().st_mode) for path in paths]


@pytest.mark.parametrize("umask", [0, 0o022, 0o277])
def test_what_ocr_read_is_private_whatever_the_umask(cache, umask):
    before = os.umask(umask)
    try:
        assert ReadingCache(None, "auto").read(PAGE, None, lambda: PAGE).texts == ["TOTAL"]
    finally:
        os.umask(before)
    assert modes(cache, *sorted(cache.rglob("*"))) == [0o1777, 0o700, 0o600]


def test_open_caches_are_closed_and_nothing_else_is_touched(cache):
    ours = [cache / "ocr" / "earlier" / "a.json", cache / "encoder" / "bert.sqlite-wal"]
    theirs = cache / "photos" / "a.jpg"
    for file in (*ours, theirs):
        file.parent.mkdir(parents=True)
        file.touch()
    (cache / "ocr" / "link").symlink_to(theirs.parent)
    for path in cache.rglob("*"):
        path.chmod(0o755 if path.is_dir() else 0o644)
    ReadingCache(None, "auto").read(PAGE, None, lambda: PAGE)
    assert modes(cache / "ocr", cache / "encoder", *ours) == [0o700, 0o700, 0o600, 0o600]
    assert modes(cache, theirs.parent, theirs) == [0o1777, 0o755, 0o644]


def test_a_second_user_of_a_shared_cache_gets_another_folder(cache, monkeypatch):
    first, user = private_cache("ocr"), os.geteuid() + 1
    monkeypatch.setattr(os, "geteuid", lambda: user)
    assert (first, private_cache("ocr")) == (cache / "ocr", cache / f"ocr-{user}")
