import io
import string

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ppkie import InputError, UsageError
from ppkie.reading.files import DocumentPage, page_pixels
from ppkie.reading.page_reader import PageReader
from ppkie.reading.pdf.rendering import opened_pdf
from ppkie.reading.pdf.text_layer import text_layer
from ppkie.structures import geometry
from tests.reading.pdfs import lettering, pdf, stream, text

LINES = ["Green Mart Ltd", "Oat milk 1l", "€ 2,50", "Total", "€ 12,50"]
PLACES = [(40, 340), (40, 300), (300, 300), (40, 280), (300, 280)]
INVOICE = "".join(text(line, *place) for line, place in zip(LINES, PLACES, strict=True))


@pytest.fixture(scope="module")
def read(reader):
    return lambda data: next(reader.pages(data))


def is_own_text(page):
    return {box.score for box in page.boxes} == {1.0}


def test_a_born_digital_page_is_exact_and_is_not_rendered(reader, tmp_path):
    (tmp_path / "a.pdf").write_bytes(pdf(INVOICE, text("Second page", 40, 340)))
    first, second = reader.pages(tmp_path / "a.pdf")
    assert (first.texts, second.texts, second.number) == (LINES, ["Second page"], 2)
    assert is_own_text(first) and first.image is None and first.image_path == tmp_path / "a.pdf"


@pytest.mark.parametrize(
    ("page", "turn"), [("", 0), ("/Rotate 90/CropBox[20 100 380 390]", 90), ("/Rotate 180/UserUnit 2", 180)]
)
def test_boxes_lie_where_ocr_finds_them(reader, read, page, turn):
    data = pdf(INVOICE, page=page)
    own = read(data)
    seen = reader.ocr(own)
    assert own.texts == LINES and own.turn == seen.turn == turn
    assert (own.height, own.width) == page_pixels(data).shape[:2]
    assert np.abs(own.points - seen.points).max() < 16


@settings(max_examples=10)
@given(st.sampled_from([0, 90, 180, 270]), st.integers(-50, 20), st.integers(7, 18), st.floats(0.6, 1.5))
def test_a_box_holds_all_of_its_ink_and_little_else(read, rotation, origin, size, squeeze):
    content = text("Paying 12.50", 60, 200, size, before=f"{squeeze:.2f} 0 0 1 0 0 cm")
    page = read(pdf(content, page=f"/Rotate {rotation}/MediaBox[{origin} {origin} 400 420]"))
    ink = np.argwhere(page.image[..., 0] < 128)[:, ::-1]
    margins = np.concatenate([-ink.min(axis=0), -ink.max(axis=0)]) + geometry.bounds(page.points)[0]
    assert page.texts == ["Paying 12.50"]
    assert all(0 < margin < 1.5 * size for margin in margins * [-1, -1, 1, 1])


def test_runs_follow_the_page_and_not_the_order_of_drawing(read):
    content = text("Mart", 77, 340) + text("2", 200, 340) + text("Gr", 40, 340) + text("een", 53.4, 340)
    content += text("Tea      3.00", 40, 320) + text("Bold", 40, 300) + text("Bold", 40.3, 300)
    assert read(pdf(content)).texts == ["Green Mart", "2", "Tea", "3.00", "Bold"]


@pytest.mark.parametrize(
    "hidden",
    [
        text("Total 99.99", 40, 100, before="3 Tr"),
        text("Total 99.99", 40, 100, before="1 g"),
        text("Total 99.99", 40, 100, before="/Clear gs"),
        text("Total 99.99", 40, 100, before="0 0 10 10 re W n"),
        text("Total 99.99", 40, 100) + "q 1 g 30 90 200 30 re f Q",
        text("Total 99.99", 40, 100) + "q 30 90 200 30 re f Q",
        text("Total 99.99", 40, 500),
        text("99,99", 300, 280, before="3 Tr"),
    ],
    ids=["unpainted", "white", "clear", "clipped", "covered", "blacked out", "off the page", "over other text"],
)
def test_what_a_viewer_does_not_show_is_not_read(read, hidden):
    assert read(pdf(INVOICE + hidden)).texts == LINES


def test_text_that_is_drawn_over_its_own_hidden_copy_is_not_lost(read):
    page = read(pdf(text("Green Mart", 40, 340) + text("Total", 40, 100, before="3 Tr") + text("Total", 40, 100)))
    assert page.texts == ["Green Mart", "Total"]


def test_white_print_on_a_dark_bar_is_read(read):
    page = read(pdf("30 90 200 30 re f " + text("Amount due", 40, 100, before="1 g")))
    assert page.texts == ["Amount due"] and is_own_text(page)


def cover(left, width, bottom=95, height=16, grey=1):
    return f"q {grey} g {left} {bottom} {width} {height} re f Q "


def own_texts(data):
    """What the PDF itself gives, with no help from OCR."""
    with opened_pdf(io.BytesIO(data), "a.pdf") as document:
        layer = text_layer(document, 0, "a.pdf")
    assert not layer.doubtful
    return sorted(box.text for box in layer.boxes)


AMOUNT = text("1,119.00", 40, 100)  # its characters start at 40, 46.7, 50, 56.7, 63.4, 70, 73.4 and 80


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        (AMOUNT + cover(38, 12), "119.00"),
        (AMOUNT + cover(38, 12, grey=0), "119.00"),
        (AMOUNT + cover(38, 12, height=12.5), "119.00"),
        (AMOUNT + cover(70, 30), "1,119"),
        (AMOUNT + "q 12 0 0 16 38 95 cm /Picture Do Q", "119.00"),
        (cover(38, 12, grey=0) + AMOUNT, "119.00"),
        (text("-119.00", 40, 100, 7) + cover(38, 4.4), "119.00"),
        (text("1,119.00", 40, 100, before="50 90 99 30 re W n"), "119.00"),
        (text("1,119.00", 40, 100, before="0 90 74.2 30 re W n"), "1,119."),
        (text("1,119.00", -10, 100), "119.00"),
        ("BT /F 12 Tf 40 100 Td 1 g (1,) Tj 0 g (119.00) Tj ET", "119.00"),
        ("BT /F 12 Tf 40 100 Td (119) Tj /Clear gs (.00) Tj ET", "119"),
        (text("99.99", 40, 100) + cover(30, 200) + text("17.25", 41, 100), "17.25"),
        (AMOUNT + cover(30, 200) + text("1,118.00", 40, 100), "1,118.00"),
        (AMOUNT + cover(30, 200) + AMOUNT, "1,119.00"),
        (AMOUNT + cover(63.4, 6.6) + text("7", 63.4, 100), "1,117.00"),
        (text("Total 118.00", 40, 100) + cover(68, 99) + text("119.00", 70, 100), "Total 119.00"),
        (text("8,888.88", 40, 100, before="1 g") + AMOUNT, "1,119.00"),
        (text("1,119.00", 41, 99, before="0.7 g") + AMOUNT, "1,119.00"),
        (AMOUNT + "30 103 99 1 re f", "1,119.00"),
    ],
    ids=[
        *("covered", "blacked out", "its top peeps out", "its end covered", "under a picture", "black on black"),
        *("a small sign", "clipped", "a sliver left", "off the page", "white", "clear", "typed over"),
        *("typed over in its place", "typed again", "one digit pasted", "pasted in a line", "over white text"),
        *("with a shadow", "a rule across"),
    ],
)
def test_a_word_has_only_the_characters_that_show(content, shown):
    assert own_texts(pdf(content)) == [shown]


def test_a_forms_bounds_clip_its_text():
    form = stream(AMOUNT, "/Subtype/Form/BBox[0 0 74.2 400]/Resources<</Font<</F 3 0 R>>>>")
    assert own_texts(pdf("2 0 0 2 10 0 cm /Form Do", extra=[form])) == ["1,119."]


def test_a_digit_that_is_half_covered_is_left_to_ocr(read):
    page = read(pdf(INVOICE + text("Paid 180.00", 40, 100, 24) + cover(126.5, 99, height=30)))
    assert page.texts[:5] == LINES and page.texts[5].startswith("Paid 18") and page.boxes[5].score < 1
    assert "." not in page.texts[5]


@pytest.mark.parametrize("under", [True, False], ids=["under", "over"])
@pytest.mark.parametrize(
    "style",
    [
        "0.8 g .8 .6 -.6 .8 60 220 cm",
        "0.97 g .7 -.7 .7 .7 60 340 cm",
        "/Faint gs 1 0 0 1 60 300 cm",
        "1 Tr 0.7 G 1 0 0 1 45 280 cm",
        "1 0 0 rg 0 1 -1 0 330 100 cm",
    ],
    ids=["slanted", "very pale", "faint on a line", "outlined", "upright"],
)
def test_a_watermark_is_one_box_and_leaves_the_others_whole(read, style, under):
    mark = text("DRAFT", 0, 0, 72, before=style)
    lines = INVOICE + text("Total 99.99", 120, 290, before="/Clear gs")
    page = read(pdf(mark + lines if under else lines + mark))
    assert sorted(page.texts) == sorted([*LINES, "DRAFT"]) and is_own_text(page) and page.turn == 0


def test_a_watermark_behind_a_shaded_row_is_whole():
    mark = text("DRAFT", 0, 0, 72, before="0.8 g .8 .6 -.6 .8 60 60 cm")
    assert own_texts(pdf(mark + cover(0, 400, 130, 45, grey=0.9) + INVOICE)) == sorted([*LINES, "DRAFT"])


# No usual font has these Vai syllables, so the tests do not depend on what is installed.
VAI = {"a": "\ua500", "b": "\ua501", "c": "\ua502", "d": "\ua503"}
UNDRAWN = "BT /M 12 Tf 40 100 Td <0061006200630064> Tj ET "


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        (UNDRAWN, "abcd"),
        (cover(30, 99, grey=0) + "1 g " + UNDRAWN, "abcd"),
        ("0 1 -1 0 300 0 cm " + UNDRAWN, "abcd"),
        ("BT /M 12 Tf 40 100 Td <0061> Tj <0062> Tj ET", "ab"),
        (UNDRAWN + cover(30, 22), "bcd"),
        (UNDRAWN + cover(30, 99) + "BT /M 12 Tf 40 100 Td <00640063> Tj ET", "dc"),
        (UNDRAWN + cover(30, 99), ""),
        ("1 g " + UNDRAWN, ""),
        ("3 Tr " + UNDRAWN, ""),
        ("/Clear gs " + UNDRAWN, ""),
        ("0 0 9 9 re W n " + UNDRAWN, ""),
    ],
    ids=[
        "plain",
        "on a bar",
        "upright",
        "one by one",
        "partly covered",
        "typed over",
        "covered",
        "white",
        "unpainted",
        "clear",
        "clipped",
    ],
)
def test_text_in_a_missing_font_is_kept_unless_hidden(read, content, shown):
    page = read(pdf(INVOICE + content, stated=VAI))
    assert page.texts[:5] == LINES and "".join(page.texts[5:]) == shown.translate(str.maketrans(VAI))


def test_a_page_that_is_all_in_a_missing_font_is_read(read):
    assert read(pdf(UNDRAWN, stated=VAI)).texts == ["".join(VAI.values())]


@pytest.mark.parametrize("layer", ["{scan} 3 Tr {wrong}", "{wrong} {scan}"], ids=["unpainted", "under the scan"])
def test_a_scanners_layer_is_passed_over(read, layer):
    content = layer.format(scan="q 400 0 0 400 0 0 cm /Picture Do Q", wrong=text("Tota1 72.50", 10, 370, 24))
    assert read(pdf(content, picture=lettering("Total 12.50", (800, 800)))).texts == ["Total 12.50"]


@pytest.mark.parametrize("shift", [3, 0xE000, 0x4E00], ids=["other letters", "private codes", "another script"])
def test_a_garbled_encoding_is_read_from_the_pixels(read, shift):
    stated = {character: chr(ord(character) + shift) for character in string.ascii_letters + string.digits}
    page = read(pdf(text("Green Mart", 40, 340) + text("Total 12.50", 40, 300, font="G"), stated=stated))
    assert page.texts == ["Green Mart", "Total 12.50"]


def test_one_unknown_character_costs_only_its_own_box(read):
    page = read(pdf(INVOICE + text("Paid $20.00", 40, 100, font="G"), stated={"$": "\ue000"}))
    assert page.texts == [*LINES, "Paid $20.00"] and [box.score == 1 for box in page.boxes] == [True] * 5 + [False]


@pytest.mark.parametrize("nested", [False, True])
def test_a_logo_goes_through_ocr(read, nested):
    logo = "q 120 0 0 30 250 360 cm /Picture Do Q"
    form = stream(
        logo, "/Subtype/Form/BBox[0 0 400 400]/Matrix[1 0 0 1 0 -100]/Resources<</XObject<</Picture 6 0 R>>>>"
    )
    data = pdf(INVOICE + ("1 0 0 1 0 100 cm /Form Do" if nested else logo), picture=lettering("Bluebird"), extra=[form])
    page = read(data)
    assert page.texts == ["Bluebird", *LINES] and is_own_text(page.select(range(1, 6)))
    assert np.abs(page.points[0].mean(axis=0) / page.width * 400 - [285, 25]).max() < 8


def test_a_sideways_scan_under_a_typed_stamp_is_read_whole(read):
    scan = lettering("Green Mart\nOat milk 12.50\nTotal 12.50", (400, 220)).rotate(90, expand=True)
    page = read(pdf("q 130 0 0 240 100 50 cm /Picture Do Q" + text("Paid", 10, 380, 8), picture=scan))
    assert page.turn == 270 and "Green Mart" in page.texts


def test_form_fields_are_read_unless_hidden(read):
    field = "<</Type/Annot/Subtype/Widget/FT/Tx/T({0})/V({0})/DA(/F 12 Tf 0 g)/F {1}/Rect[40 {2} 200 {3}]>>"
    data = pdf(
        INVOICE,
        page="/Annots[7 0 R 8 0 R]",
        catalog="/AcroForm<</Fields[7 0 R 8 0 R]/NeedAppearances true/DR<</Font<</F 3 0 R>>>>>>",
        extra=[field.format("INV-0042", 4, 100, 120), field.format("secret", 2, 50, 70)],
    )
    page = read(data)
    assert page.texts == [*LINES, "INV-0042"] and is_own_text(page)
    assert (page.height, page.width) == page.image.shape[:2]


def annotated(keys, kind="Stamp", layers="/OFF[9 0 R]", content=INVOICE, **options):
    """Object 7 is a slanted VOID in a frame, and 9 and 10 are layers, of which the second is only for print."""
    void = "1 0 0 RG 2 2 136 56 re S " + text("VOID", 20, 5, 36, before="1 0 0 rg .97 .2 -.2 .97 0 0 cm")
    extra = [
        stream(void, "/Subtype/Form/BBox[0 0 140 60]/Resources<</Font<</F 3 0 R>>>>"),
        f"<</Type/Annot/Subtype/{kind}/Rect[40 270 180 330]{keys}>>",
        "<</Type/OCG/Name(a)>>",
        "<</Type/OCG/Name(b)/Usage<</View<</ViewState/OFF>>>>>>",
    ]
    catalog = f"/OCProperties<</OCGs[9 0 R 10 0 R]/D<<{layers}>>>>" + "/AcroForm<</Fields[8 0 R]>>" * ("FT" in kind)
    return pdf(content, page="/Annots[8 0 R]", catalog=catalog, extra=extra, **options)


@pytest.mark.parametrize("kind", ["Stamp", "FreeText", "Widget/FT/Tx/T(a)/V(VOID)"])
@pytest.mark.parametrize(
    ("keys", "layers", "shows"),
    [
        ("/F 4", "", True),
        ("/F 2", "", False),
        ("/F 36", "", False),
        ("/OC 9 0 R", "", True),
        ("/OC 9 0 R", "/OFF[9 0 R]", False),
        ("/OC 9 0 R", "/BaseState/OFF", False),
        ("/OC 9 0 R", "/BaseState/OFF/ON[9 0 R]", True),
        ("/OC 10 0 R", "", False),
        ("/OC<</Type/OCMD/OCGs 9 0 R>>", "/OFF[9 0 R]", False),
        ("/OC<</Type/OCMD/OCGs[9 0 R]/P/AllOff>>", "/OFF[9 0 R]", True),
        ("/OC<</Type/OCMD/VE[/And 9 0 R[/Not 9 0 R]]>>", "", False),
    ],
)
def test_an_annotation_counts_where_a_viewer_shows_it(kind, keys, layers, shows):
    data = annotated(f"/AP<</N 7 0 R>>{keys}", kind, layers)
    assert own_texts(data) == sorted(LINES + ["VOID"] * shows)
    assert (page_pixels(data) == (255, 0, 0)).all(axis=2).any() == shows  # which is what OCR would read


@pytest.mark.parametrize(
    ("keys", "stamp"),
    [("/F 1/AP<</N 7 0 R>>", "VOID"), ("/Name/Draft", "DRAFT"), ("/Name/NotApproved", "NOT APPROVED")],
)
def test_a_stamp_is_read_however_it_is_stated(read, keys, stamp):
    assert sorted(read(annotated(keys)).texts) == sorted([*LINES, stamp])


def test_a_stamp_on_a_scan_is_read(read):
    scan = {"content": "q 400 0 0 400 0 0 cm /Picture Do Q", "picture": lettering("Total 12.50", (800, 800))}
    assert read(annotated("/AP<</N 7 0 R>>", **scan)).texts == ["Total 12.50", "VOID"]


def test_right_to_left_text_is_in_reading_order(reader):
    # The font draws Latin letters and states Hebrew ones, so this takes the layer before its fonts are checked.
    data = pdf(text("12.50 ED CBA", 40, 340, font="G"), stated=dict(zip("ABCDE", "אבגדה", strict=True)))
    with opened_pdf(io.BytesIO(data), "a.pdf") as document:
        assert [box.text for box in text_layer(document, 0, "a.pdf").boxes] == ["אבג דה 12.50"]


def test_a_pdf_with_a_password_says_so(read):
    key = "<" + "ab" * 32 + ">"
    locked = pdf(INVOICE, extra=[f"<</Filter/Standard/V 1/R 2/P -4/O{key}/U{key}>>"])
    with pytest.raises(InputError, match="it needs a password"):
        read(locked.replace(b"trailer<<", b"trailer<</Encrypt 7 0 R/ID[<01><01>]"))


def test_never_reads_the_pixels():
    (page,) = PageReader(threads=1, pdf_text="never").pages(pdf(text("l1I 0O", 40, 340) + text("Total", 40, 300)))
    assert "Total" in page.texts and not is_own_text(page)
    with pytest.raises(UsageError, match="did you mean 'never'"):
        PageReader(pdf_text="nevr")


def test_a_missing_page_is_named(reader):
    with pytest.raises(InputError, match=r"a\.pdf: it has no page 2"):
        reader(DocumentPage(pdf(INVOICE), "a.pdf", 2))
