import io
import os
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pypdf
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image

from ppkie.outputs.file_names import NameTemplate
from ppkie.outputs.filed_copies import check_filing, file_into
from ppkie.reading.files import document_pages, page_pixels
from ppkie.reading.folders import files_under
from ppkie.structures import Region
from ppkie.utils.errors import InputError, UsageError
from tests.outputs.results import FAILED, FOLIO, PURCHASE, own_schema, text
from tests.reading import letters, pdfs
from tests.reading.test_e_invoices import UBL
from tests.reading.test_mail import mail, mbox

NAME = "2021-03-04 Hotel Alpha 1190.00"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pdf_of(*words):
    return pdfs.pdf(*(pdfs.text(each, 20, 200) for each in words))


def document(name, content=None, pages=(1,), seller="Hotel Alpha", **parts):
    if content is not None:
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(content)
    fields = FOLIO.fields | {"merchant_name": text(seller)}
    return replace(FOLIO, source=name, pages=list(pages), fields=fields, **parts)


def words_in(path):
    return [page.extract_text().strip() for page in pypdf.PdfReader(path).pages]


def held(folder="filed"):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def picture(form, *greys):
    first, *others = (Image.new("L", (300, 400), grey) for grey in greys)
    first.save(content := io.BytesIO(), form, save_all=bool(others), append_images=others)
    return content.getvalue()


def test_each_kind_of_file_gives_its_own_pages_and_a_second_run_adds_nothing():
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("a.exe", photo := picture("JPEG", 90))
        archive.writestr("b.pdf", pdf_of("first", "second"))
    ride = letters.letter("Ride <receipts@ride.example>", "Your receipt", html=letters.RIDE)
    ride = ride if isinstance(ride, bytes) else ride.as_bytes()
    attached = mail(("bill.pdf", bill := pdf_of("attached")))
    documents = [
        document("whole.PDF", whole := pdf_of("one", "two"), [1, 2]),
        document("invoice.xml", UBL.encode()),
        document("mail.eml", attached.as_bytes()),
        document("ride.eml", ride),
        document("pack.zip", packed.getvalue()),
        document("pack.zip", pages=[3]),
        document("stack.pdf", pdf_of("one", "two", "three"), [1, 3]),
        document("whole.PDF", pages=[2], joined=[{"source": each, "pages": [1]} for each in ("pack.zip", "mail.eml")]),
        document("fax.tif", picture("TIFF", 50, 120, 200), [2, 3]),
        document(
            "box.mbox", mbox(attached, letters.letter("Shop <noreply@b.example>", "Order", html=letters.RIDE)), [2]
        ),
    ]
    originals = held(".")
    paths = file_into([*documents, FAILED], "filed")
    assert [each.read_bytes() for each in paths[:5]] == [whole, UBL.encode(), bill, ride, photo]
    assert [each.name for each in paths[:5]] == [NAME + end for end in (".pdf", ".xml", " (2).pdf", ".eml", ".jpg")]
    assert list(map(words_in, paths[5:8])) == [["second"], ["one", "three"], ["two", "", "attached"]]
    assert [np.median(page_pixels(paths[8], number)) for number in (1, 2)] == pytest.approx([120, 200], abs=2)
    assert page_pixels(paths[9]).mean() == pytest.approx(page_pixels("box.mbox", 2).mean(), abs=1)
    assert len(document_pages(paths[9], "copy")) == 1
    filed = held()
    assert file_into(documents[::-1], "filed") == paths[::-1] and held() == filed and len(filed) == 11
    assert held(".").items() >= originals.items()


def test_the_same_pages_give_the_same_bytes_at_another_time(monkeypatch):
    part = document("a.pdf", pdf_of("one", "two"), joined=[{"source": "b.png", "pages": [1]}])
    Path("b.png").write_bytes(picture("PNG", 7))
    content = file_into([part], "filed")[0].read_bytes()
    assert not [mark for mark in (b"CreationDate", b"ModDate", b"/ID") if mark in content]


def test_a_region_is_cut_out_upright_and_without_its_neighbour():
    scan = np.full((200, 400, 3), 255, np.uint8)
    scan[:, 200:], scan[:, 160:200] = (255, 0, 0), 0  # the top of print that is turned clockwise lies on the right
    Image.fromarray(scan).save("scan.png")
    region = Region([[0, 50], [200, 50], [200, 150], [0, 150]], turn=90)
    [path] = file_into([document("scan.png", region=region)], "filed")
    copy = page_pixels(path).astype(int)
    assert copy.shape == (200, 100, 3) and copy[:30].max() < 30 and copy[50:].min() > 225


def test_nothing_is_overwritten_whatever_its_letter_case():
    Path("filed/MEALS").mkdir(parents=True)
    Path("filed/MEALS/HOTEL ALPHA.PDF").write_text("mine")
    documents = [document("a.pdf", pdf_of("a")), document("b.pdf", pdf_of("b"), seller="hotel alpha")]
    for _ in range(2):
        file_into(documents, "filed", "meals/{merchant_name}.pdf", read=())
        assert held() == {
            "MEALS/HOTEL ALPHA.PDF": b"mine",
            "MEALS/Hotel Alpha (2).pdf": pdf_of("a"),
            "MEALS/hotel alpha (3).pdf": pdf_of("b"),
        }


def test_a_correction_renames_the_copy_and_never_an_original():
    misread = document("filed/inbox/a.pdf", None, seller="H0tel")
    Path("filed/inbox").mkdir(parents=True)
    Path(misread.source).write_bytes(content := pdf_of("a"))
    file_into([misread], "filed", "{merchant_name}/{year}")
    [copy] = file_into([document(misread.source)], "filed", "{merchant_name}/{year}")
    assert held() == {"inbox/a.pdf": content, "Hotel Alpha/2021.pdf": content} and not Path("filed/H0tel").exists()
    file_into([document(str(copy))], "filed", "{day}")
    assert copy.read_bytes() == content


def test_a_linked_subfolder_leads_nowhere():
    for name in ("filed", "elsewhere"):
        Path(name).mkdir()
    Path("filed/Hotel Alpha").symlink_to(Path("elsewhere").absolute())
    Path("filed/Hotel Alpha (2)").mkdir()
    Path("filed/Hotel Alpha (2)/2021.pdf").symlink_to(Path("elsewhere/new.pdf").absolute())
    for _ in range(2):
        paths = file_into([document("a.pdf", pdf_of("a"))], "filed", "{merchant_name}/{year}")
        assert paths == [Path("filed/Hotel Alpha (2)/2021 (2).pdf")] and not held("elsewhere")


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text(st.characters() | st.sampled_from("./\\ :{}"), max_size=12))
@example("../../etc/passwd")
@example("C:\\Windows\\x")
@example(". .hidden")
@example("nul.txt")
@example("COM¹ ")
@example("a\u202efdp\x00\udc80")
@example("龙" * 500)
@example("{total}")
def test_a_value_stays_one_plain_name(seller):
    folder, name = NameTemplate("{merchant_name}/{merchant_name} {total}", FOLIO.fields)(
        document("a.pdf", seller=seller)
    )
    for each in (folder, name):
        assert each.isprintable() and not set(each) & set('<>:"/\\|?*') and ".." not in each
        assert each == each.strip(". ") and 0 < len(os.fsencode(each)) <= 200
        assert each.partition(".")[0].strip().upper() not in ("NUL", "CON", "COM¹")
    assert name.endswith("1190.00") and name.count("1190") == 1


@pytest.mark.parametrize(
    "template",
    ["{seller}", "{date.year}", "{date:%Y}", "{total!r}", "{}", "{date", "../{date}", "/{date}", "C:\\{date}", ""],
)
def test_a_wrong_template_is_refused_before_anything_is_written(template):
    with pytest.raises(UsageError, match="the file name"):
        check_filing(Path("filed"), template, PURCHASE)
    with pytest.raises(UsageError, match="the file name"):
        file_into([document("a.pdf", pdf_of("a"))], "filed", template)
    assert not Path("filed").exists()


def test_missing_values_and_other_models_still_give_names():
    blank = replace(document("scan 7.pdf", pdf_of("a")), fields={})
    undated = replace(document("b.pdf", pdf_of("b")), fields={"merchant_name": text("Inn")})
    assert [each.name for each in file_into([blank, undated], "filed")] == ["scan 7.pdf", "unknown Inn unknown.pdf"]
    order = replace(blank, fields={"order": text("A 17")})
    assert file_into([order], "orders", schema=own_schema("order")) == [Path("orders/A 17.pdf")]


def test_a_file_that_is_gone_costs_only_its_own_copy():
    with pytest.raises(InputError, match=r"1 of 2 documents were filed: gone\.pdf"):
        file_into([document("gone.pdf"), document("a.pdf", pdf_of("a"))], "filed", read=())
    assert held() == {f"{NAME}.pdf": pdf_of("a")}


def test_copies_among_the_inputs_are_not_read_and_a_users_files_beside_them_are():
    [copy] = file_into([document("inbox/a.pdf", pdf_of("a"))], "inbox/filed", "{year}/{date}")
    Path("inbox/filed/2021/mine.pdf").write_bytes(pdf_of("mine"))
    assert list(files_under(Path("inbox"))) == [Path("inbox/a.pdf"), Path("inbox/filed/2021/mine.pdf")]
    assert copy in files_under(Path("inbox/filed"))
    copy.write_bytes(pdf_of("another document"))
    assert copy in files_under(Path("inbox"))
    with pytest.raises(UsageError, match="among their originals"):
        check_filing(Path("inbox"), None, PURCHASE, ["inbox/"])
