"""Open files and lists, wherever a source is taken."""

import io
import os
import tempfile
import zipfile
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image
from starlette.datastructures import UploadFile

from ppkie import EntityFinder, Extractor, InputError, QuestionAnswerer
from ppkie.data.generated import generate_receipt
from ppkie.inference.inputs import loaded, one_page
from ppkie.inference.texts import texts_of
from ppkie.utils import limits

STORED = Path(__file__).parents[1] / "fixtures" / "format_1"
PIXELS = np.arange(20 * 30 * 3, dtype=np.uint8).reshape(20, 30, 3)


@pytest.fixture(scope="module")
def extractor():
    return Extractor(threads=1)


@pytest.fixture
def path(tmp_path):
    Image.fromarray(PIXELS).save(tmp_path / "a.png")
    return tmp_path / "a.png"


def pipe_of(content):
    reading, writing = os.pipe()
    os.write(writing, content)
    os.close(writing)
    return os.fdopen(reading, "rb")


def member_of(content, stored=None):
    """With `stored`, the ZIP is damaged: it holds that in place of `content`."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("in/a.png", content)
    return zipfile.ZipFile(io.BytesIO(file.getvalue().replace(content, stored or content))).open("in/a.png")


def test_open_files_give_their_pixels_and_their_names(path):
    content = path.read_bytes()
    with ExitStack() as stack:
        spooled = stack.enter_context(tempfile.SpooledTemporaryFile(max_size=1))
        spooled.write(content)
        sources = [
            (stack.enter_context(path.open("rb")), str(path)),
            (io.BytesIO(content), "<BytesIO>"),
            (spooled, "<SpooledTemporaryFile>"),
            (UploadFile(spooled, filename="sent.png"), "sent.png"),
            (SimpleNamespace(name="field", filename="sent.png", read=io.BytesIO(content).read), "sent.png"),
            (member_of(content), "in/a.png"),
            (stack.enter_context(pipe_of(content)), "<BufferedReader>"),
            (bytearray(content), "<bytearray>"),
            ([path], str(path)),
        ]
        for source, name in sources:
            page = loaded(one_page(source))
            assert page.source == name
            np.testing.assert_array_equal(page.image, PIXELS)


@pytest.mark.parametrize("read", [0, 5, -1])
def test_a_file_is_read_whole_and_left_where_it_was(path, read):
    with path.open("rb") as file:
        position = len(file.read(read))
        np.testing.assert_array_equal(loaded(one_page(file)).image, PIXELS)
        assert file.tell() == position


def test_what_cannot_be_read_says_why(extractor, path):
    async def read(size):
        return b""

    with path.open("rb") as closed, pipe_of(b"") as drained, path.open() as text, path.open("ab") as appended:
        closed.close()
        reasons = [
            (closed, "a.png: the file is closed"),
            (drained, "already read to its end"),
            (text, "a.png: the file is open in text mode"),
            (io.StringIO("<Invoice/>"), "text mode"),
            (appended, "a.png: the file cannot be read"),
            (member_of(b"content", b"CONTENT"), "Bad CRC"),
            (io.BytesIO(), "the file is empty"),
            (SimpleNamespace(read=read), "asynchronous"),
            *((other, "this is no document") for other in (None, 3, {"file": path}, [[path]])),
        ]
        for source, reason in reasons:
            [document] = extractor.documents(source)
            assert document.status == "failed" and reason in document.error
    for source, reason in ((None, "<NoneType>: this is no document"), ([], "empty"), ([path, path], "several pages")):
        with pytest.raises(InputError, match=reason):
            extractor(source)


def test_an_endless_stream_stops_at_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "DOCUMENT_BYTES", limits.Limit(3 * 2**20, "bytes"))
    with pytest.raises(InputError, match="past the limit"):
        one_page(SimpleNamespace(read=bytes))


@pytest.mark.parametrize("gathered", [list, tuple, iter, lambda each: np.array([*each, None])[:-1]])
def test_several_sources_come_in_order(extractor, tmp_path, gathered):
    names = [str(tmp_path / name) for name in ("b.jpg", "a.jpg")]
    page = generate_receipt(0).page
    for method in (extractor.extract, extractor.documents):
        assert [each.source for each in method(gathered(names), [page])] == [*names, page.source]


def test_files_with_one_name_stay_apart(extractor, path):
    documents = extractor.documents(io.BytesIO(path.read_bytes()) for _ in range(2))
    assert [document.pages for document in documents] == [[1], [1]]


def test_an_open_text_file_is_read_as_its_path_is(tmp_path):
    path = tmp_path / "a.txt"
    path.write_bytes("\ufeff南京\r\n\r\n长江".encode())
    expected = list(texts_of(path, None, by_line=True))
    assert [each.text for each in expected] == ["南京", "长江"]
    with path.open("rb") as binary, path.open(encoding="utf-8") as text:
        next(text)
        assert list(texts_of(binary, None, by_line=True)) == list(texts_of(text, None, by_line=True)) == expected
    assert [each.text for each in texts_of(io.StringIO("南京"), None)] == ["南京"]
    path.write_bytes("南京".encode("gbk"))
    with path.open(encoding="gbk") as text, path.open("rb") as binary:
        assert [each.text for each in texts_of(text, None)] == ["南京"]
        with pytest.raises(InputError, match="not UTF-8"):
            list(texts_of(binary, None))


def test_the_other_models_take_open_files_and_lists(path):
    finder, answerer = EntityFinder(STORED / "cgn/inference"), QuestionAnswerer(STORED / "sma/inference")
    with path.open("rb") as file:
        text, scan, nothing = finder.read([io.StringIO("南京"), file, None])
        assert (text["text"], scan["source"], scan["page"]) == ("南京", str(path), 1)
        assert "this is no document" in nothing["error"]
        assert answerer(file, "what is it?").to_dict()["source"] == str(path)
        with pytest.raises(InputError, match="`read` takes files"):
            finder(file)
