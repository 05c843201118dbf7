import gzip
import io
import struct
import tarfile
import tracemalloc
import zipfile

import pytest

from ppkie import InputError
from ppkie.inference.jobs.plan import jobs_of
from ppkie.reading import files
from ppkie.reading.files import document_pages, read_image
from ppkie.utils.errors import TooLargeError
from tests.reading.test_mail import listed, mail, mbox, saying

ONE, TWO = saying("One"), saying("Two")
METHODS = [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA]
FLAGS, METHOD, SIZE = (8, "<H"), (10, "<H"), (24, "<I")  # in an entry of a ZIP's directory


def zipped(files, method=zipfile.ZIP_STORED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def stating(data, field, value):
    """The ZIP with a false value in its last entry."""
    struct.pack_into(field[1], changed := bytearray(data), data.rindex(b"PK\x01\x02") + field[0], value)
    return bytes(changed)


@pytest.mark.parametrize("method", METHODS)
def test_every_file_is_read_in_natural_order(reader, tmp_path, method):
    hidden = dict.fromkeys(["__MACOSX/may/b2.pdf", "may/.DS_Store", ".trash/a.pdf", "may/Thumbs.db", "may/"], b"")
    data = zipped({"may\\b10.pdf": ONE, "./may/b2.pdf": saying("Two", "Three"), "no ending": ONE, **hidden}, method)
    (tmp_path / "a.zip").write_bytes(data)
    for source in (data, tmp_path / "a.zip", tmp_path):
        assert [(page.number, page.attachment, *page.texts) for page in map(reader, jobs_of([source]))] == [
            (1, "may/b2.pdf", "Two"),
            (2, "may/b2.pdf", "Three"),
            (3, "may/b10.pdf", "One"),
            (4, "no ending", "One"),
        ]


def test_archives_and_mails_may_hold_each_other():
    message = mail(("a.zip", zipped({"b.zip": zipped({"bill.pdf": ONE}), "c.pdf": TWO})))
    assert listed(zipped({"inbox": mbox(message, mail(("d.pdf", ONE))), "e.eml": bytes(mail(("f.pdf", ONE)))})) == [
        "e.eml/f.pdf",
        "inbox/mail 1/a.zip/b.zip/bill.pdf",
        "inbox/mail 1/a.zip/c.pdf",
        "inbox/mail 2/d.pdf",
    ]


def test_a_name_in_utf_8_need_not_say_so():
    assert listed(stating(zipped({"März.pdf": ONE}), FLAGS, 0).replace(b"\x14\x00\x00\x08", b"\x14\0\0\0")) == [
        "März.pdf"
    ]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: stating(data, FLAGS, 1), "it needs a password"),
        (lambda data: stating(data, METHOD, 9), "its kind of compression is not read"),
        (lambda data: stating(data, METHOD, 8), "this part of the ZIP archive is damaged"),
        (lambda data: data.replace(b"(Two)", b"(Six)"), "this part of the ZIP archive is damaged"),
    ],
)
def test_a_bad_file_costs_only_itself(spoil, reason):
    good, (name, error) = listed(spoil(zipped({"good.pdf": ONE, "bad.pdf": b"%PDF- (Two)"})))
    assert (good, name) == ("good.pdf", "bad.pdf") and error.startswith(reason)


@pytest.mark.parametrize("part", ["[Content_Types].xml", "mimetype"])
def test_an_office_document_is_no_archive(part):
    document = zipped({part: b"<Types/>", "media/scan.pdf": ONE})
    with pytest.raises(InputError, match=r"^a\.docx: office documents are not read"):
        document_pages(document, "a.docx")
    assert listed(zipped({"a.docx": document})) == [("a.docx", "office documents are not read: save it as a PDF")]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (zipped({}), "holds no files"),
        (zipped({"a.pdf": ONE, "b.pdf": TWO})[:-30], "damaged or cut off"),
        (zipped({"a.pdf": ONE, "b.zip": zipped({"c.pdf": TWO})})[:-30], "damaged or cut off"),
    ],
    ids=["empty", "cut off", "cut off after an inner one"],
)
def test_an_archive_that_gives_nothing_says_why(data, reason):
    with pytest.raises(InputError, match=rf"^a\.zip: the ZIP archive .*{reason}"):
        document_pages(data, "a.zip")


def test_no_other_container_is_taken_for_its_first_pdf():
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w", format=tarfile.USTAR_FORMAT) as archive:
        (entry := tarfile.TarInfo("BMW.pdf")).size = len(ONE)
        archive.addfile(entry, io.BytesIO(ONE))
    others = {"tar": file.getvalue(), "gzip": gzip.compress(ONE, 0), "7z": b"7z\xbc\xaf\x27\x1c" + ONE}
    for kind, data in others.items():
        with pytest.raises(InputError, match=rf"^a\.pdf: a {kind} \w+ is not read: unpack it"):
            document_pages(data, "a.pdf")


def test_the_limits_hold_for_all_levels_together():
    half = stating(zipped({"a.pdf": ONE}), SIZE, 300 * 2**20)
    with pytest.raises(TooLargeError, match=r"^a: .* limit of 524,288,000 bytes unpacked"):
        document_pages(zipped({"a.zip": half, "b.zip": half}), "a")
    with pytest.raises(TooLargeError, match=r"^a: 20,001 is past the limit of 20,000 files"):
        document_pages(zipped({"a.zip": zipped(dict.fromkeys(map(str, range(20_000)), b""))}), "a")
    with pytest.raises(TooLargeError, match=r"^a: 20,001 is past the limit of 20,000 files and mails"):
        document_pages(mbox(*[b"Subject: a\n"] * 20_001), "a")


def test_endless_nesting_is_refused():
    data = ONE
    for _ in range(30):
        data = zipped({"a": data})
    ((_, reason),) = listed(data)
    assert "past the limit of 10 levels" in reason


@pytest.mark.parametrize("method", METHODS[1:3])
def test_a_file_that_understates_its_size_is_not_unpacked(method):
    data = stating(zipped({"a.pdf": bytes(200 * 2**20)}, method), SIZE, 100)
    tracemalloc.start()
    try:
        assert listed(data) == [("a.pdf", "this part of the ZIP archive is damaged")]
        assert tracemalloc.get_traced_memory()[1] < 150 * 2**20
    finally:
        tracemalloc.stop()


def test_a_file_is_unpacked_and_listed_once_for_all_of_its_pages(tmp_path, monkeypatch):
    calls = []
    for name in ("members_of", "_member_pages"):
        real = getattr(files, name)
        monkeypatch.setattr(files, name, lambda *args, real=real: calls.append(real) or real(*args))
    (tmp_path / "a.zip").write_bytes(data := zipped({f"{number}.pdf": ONE for number in range(4)}))
    for number in range(1, 5):
        read_image(tmp_path / "a.zip", number)
    assert len(calls) == 2
    for page in document_pages(data, "upload"):
        page.pixels()
    assert len(calls) == 4


def test_an_archive_may_have_more_pages_than_a_pdf():
    assert len(document_pages(zipped({f"{number}.pdf": ONE for number in range(501)}), "a.zip")) == 501
