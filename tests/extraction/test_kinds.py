"""Titles, stamps and page numbers, on faultless predictions that all take the page for an invoice or a receipt."""

import datetime
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ppkie.data.generated
from ppkie.structures import Box
from ppkie.structures.document import NOT_BOOKABLE_KINDS
from ppkie.values.tables import table
from ppkie.values.wordings import listed, wordings_in
from tests.extraction.test_documents import HEAD, codes, document, documents, values
from tests.labelled_lines import page_of

BODY = ["i=Desk|p=360,00", "S=Subtotal|s=360,00", "X=VAT|x=72,00", "T=Total EUR|t=432,00"]
WIDE = "o=Northgate Office Supplies is registered in England and Wales, and trades on its usual terms"


def sheet(title, *more, foot=(), size=1.0, number="R-2041", is_roll=False, **settings):
    """`title` stands under the seller, `size` times as high as the rest."""
    lines = [HEAD[0], f"o={title}", *HEAD[1:], f"n={number}", *more, *BODY, *foot, *[WIDE] * (not is_roll)]
    page = page_of(*lines, kind="receipt" if is_roll else "invoice", **settings)
    lower = 20 * (size - 1)
    boxes = [replace(box, points=box.points + [0, lower]) for box in page.boxes[2:]]  # noqa: RUF005
    large = Box.from_bounds(title, 0, 26, 10 * size * len(title), 46 + lower, "Others")
    return replace(page, boxes=[page.boxes[0], large, *boxes])


def only(page, **settings):
    (found,) = documents(page, **settings)
    return found


@pytest.mark.parametrize(
    ("title", "kind"),
    [
        ("QUOTATION", "quote"),
        ("Q U O T E", "quote"),
        ("Angebot Nr. 117 vom 14.03.2024", "quote"),
        ("Devis n° D-2024-17", "quote"),
        ("Kostenvoranschiag", "quote"),
        ("御見積書", "quote"),
        ("PRO-FORMA INVOICE", "pro_forma"),
        ("Facture proforma", "pro_forma"),
        ("Zalohova faktura", "pro_forma"),
        ("Purchase Order", "order"),
        ("Auftragsbestätigung", "order"),
        ("Delivery note to invoice 2041", "delivery_note"),
        ("2. Mahnung", "reminder"),
        ("Zahlungserinnerung zur Rechnung 2041", "reminder"),
        ("Betreft: betalingsherinnering", "reminder"),
        ("Statement of Account", "statement"),
        ("Remittance Advice", "statement"),
        ("Rechnung / Lieferschein", "invoice"),
        ("Tax Invoice", "invoice"),
        ("Invoice as per quote Q-17", "invoice"),
    ],
)
def test_a_title_gives_the_kind(title, kind):
    found = only(sheet(title, size=1.4))
    assert (found.kind, found.value("total")) == (kind, 432)
    is_bookable = kind == "invoice"
    assert (codes(found), found.counts) == (["not_bookable"] * (not is_bookable), is_bookable)
    assert (found.status == "accepted") == is_bookable


@pytest.mark.parametrize("kind", NOT_BOOKABLE_KINDS)
def test_every_listed_title_is_found(kind):
    titles = [each.removesuffix("?") for each in listed(kind)]
    assert [title for title in titles if wordings_in(title.upper())[0].meaning != kind] == []


def test_every_language_of_the_generator_has_titles():
    generated = {path.stem for path in Path(ppkie.data.generated.__file__).parent.glob("**/wording/??.yml")}
    assert len(generated) > 20
    assert generated <= table("wordings").keys()


@pytest.mark.parametrize(
    "line",
    [
        "o=Your order no.|o=4711",
        "o=Purchase Order:|o=PO-4711",
        "o=Order",
        "o=Lieferschein Nr. 881",
        "o=Quote ref: Q-17",
        "o=Please quote this number",
        "o=Salesperson|o=Purchase Order|o=Terms",
    ],
)
def test_what_an_invoice_refers_to_does_not_change_its_kind(line):
    found = only(sheet("INVOICE", line, size=1.4, foot=["o=Remittance advice", "o=Returns"]))
    assert (found.kind, found.status) == ("invoice", "accepted")


@pytest.mark.parametrize("title", ["Order #41", "ORDER", "ANGEBOT", "Draft House", "NO REFUND", "SALES DRAFT"])
def test_a_till_prints_these_large_on_real_receipts(title):
    assert only(sheet(title, size=2, is_roll=True)).status == "accepted"


@pytest.mark.parametrize("title", ["Mietrechnung", "M I E T R E C H N U N G"])
def test_a_compound_of_invoice_is_an_invoice(title):
    assert only(sheet(title, "o=Angebot Nr. 17", size=1.4)).kind == "invoice"


@pytest.mark.parametrize(
    ("title", "kind"),
    [("Kostenvoranschlag für Ihre Werkstatt", "quote"), ("Nº proforma 7", "pro_forma"), ("Invoice No.: 84", "invoice")],
)
def test_a_plain_line_tells_the_kind_where_nothing_else_does(title, kind):
    found = only(sheet(title, "o=Statement of work: 17"))
    assert (found.kind, "doubtful_kind" in codes(found)) == (kind, False)


def test_a_bill_for_power_may_be_called_a_statement():
    assert only(sheet("Account Statement", "o=Used: 410 kWh", size=1.4)).kind == "invoice"


@pytest.mark.parametrize(
    "title", ["CREDIT NOTE", "Credit Memo #17", "Avoir", "Nota di credito", "红字发票", "REFUND", "** RETURN **"]
)
@pytest.mark.parametrize("is_roll", [False, True])
def test_a_credit_note_without_minus_signs_is_negative(title, is_roll):
    found = only(sheet(title, "o=Original invoice: 2040", size=1.3, is_roll=is_roll))
    assert (found.kind, found.status) == ("credit_note", "accepted")
    assert [found.value(name) for name in ("subtotal", "tax", "total")] == [-360, -72, -432]
    assert values(found.items, "amount") == [("-360.00",)]


@pytest.mark.parametrize(
    ("page", "total"),
    [
        (sheet("Gutschrift", size=1.4), -432),
        (sheet("Self-billing invoice", size=1.4), 432),
        (sheet("Receipt", foot=["o=Refunded to card|o=432,00"], is_roll=True), -432),
        (sheet("Invoice", foot=["o=Refunded to card|o=432,00"]), 432),
        (sheet("Receipt", foot=["o=REFUND"], is_roll=True), 432),
        (sheet("Welcome", foot=["o=This is not an invoice."]), 432),
        (sheet("Dear Sirs,", "o=Further to our visit to your offices we are pleased to quote as follows"), 432),
        (sheet("INVOICE", "o=Credit note", size=2), 432),
    ],
)
def test_a_doubtful_kind_needs_a_look(page, total):
    found = only(page, accept_above=0)
    assert (found.value("total"), codes(found), found.status) == (total, ["doubtful_kind"], "review")


@pytest.mark.parametrize(
    "page",
    [
        sheet("*** VOID ***", is_roll=True),
        sheet("TRAINING", is_roll=True),
        sheet("Receipt", foot=["o=VISA DECLINED"], is_roll=True),
        sheet("Kassenbon", foot=["o=Zahlung abgelehnt"], is_roll=True),
        sheet("Receipt", foot=["o=DECLINED - CALL ISSUER"], is_roll=True),
        sheet("Receipt", foot=["o=TRANSACTION VOIDED BY MANAGER"], is_roll=True),
        sheet("TRAINING MODE - NOT A SALE", is_roll=True),
        sheet("Invoice", foot=["o=This invoice was cancelled on 16 March 2024 and must not be paid."]),
        sheet("CANCELL", size=4),
        sheet("DRAFT INVOICE", size=1.4),
        sheet("Invoice", "o=Status:|o=Cancelled"),
        sheet("Rechnung", foot=["o=Diese Rechnung wurde storniert."]),
    ],
)
def test_a_stamp_keeps_the_fields_and_bars_booking(page):
    found = only(page, accept_above=0)
    assert (found.value("total"), codes(found), found.status, found.counts) == (432, ["not_bookable"], "review", False)


@pytest.mark.parametrize(
    "lines",
    [
        ["i=Tea|p=2,00", "o=** VOID **", "i=Tea|p=-2,00", *BODY],
        ["i=Tea|p=0,00", "o=DRAFT", *BODY],
        [*BODY, "o=DECLINED", "o=APPROVED"],
        [*BODY, "o=DECLINED", "o=CASH|o=432,00"],
        [*BODY, "o=Void if removed", "o=Ticket void if removed", "o=Insurance declined"],
    ],
)
def test_these_are_no_stamps(lines):
    assert document(*HEAD, *lines).counts


def test_a_watermark_across_the_items_is_a_stamp():
    page = sheet("Rechnung")
    page = replace(page, boxes=[*page.boxes, Box.from_bounds("ENTWURF", 20, 110, 390, 230, "Others")])
    assert not only(page).counts


@pytest.mark.parametrize("line", ["T=Total (no refund)|t=432,00", "o=We promise a full refund of|o=432,00"])
def test_a_refund_that_is_only_spoken_of_turns_no_sign(line):
    assert only(sheet("Invoice", foot=[line])).value("total") == 432


def test_the_pages_of_a_batch_part_at_a_new_title_and_stay_with_their_cover():
    titled = [sheet(title, foot=[f"o=Page {at} of 2"]) for at, title in enumerate(["Invoice", "Credit note"], 1)]
    assert [each.value("total") for each in documents(*titled)] == [432, -432]
    found = documents(page_of("o=Quotation", "o=Prepared in spring", kind="other"), sheet("Prices"))
    assert [(each.kind, each.pages) for each in found] == [("quote", [1, 2])]


def test_an_invoice_among_its_papers_is_the_only_cost_even_in_one_file():
    titles = ["Quotation", "Pro forma invoice", "Invoice", "Payment reminder", "Credit note"]
    found = documents(*(sheet(title, size=1.4) for title in titles))
    assert [each.kind for each in found] == ["quote", "pro_forma", "invoice", "reminder", "credit_note"]
    assert [each.value("total") for each in found if each.counts] == [432, -432]


@pytest.mark.parametrize(
    "mark", ["Page 1 of 2", "Seite 1/3", "Page 2 of 2", "1/2", "第1页 共2页", "Sivu 1 (2)", "Continued on next page"]
)
def test_a_page_that_says_there_are_more_needs_a_look(mark):
    found = document(*HEAD, *BODY, f"o={mark}", kind="invoice", accept_above=0)
    assert (codes(found), found.status) == (["page_missing"], "review")


def test_pages_are_counted_with_their_terms_and_without_blanks_and_copies():
    first, terms = sheet("Invoice", foot=["o=Page 1 of 2"]), page_of("o=Our terms of business", kind="back")
    assert codes(only(sheet("Invoice", foot=["o=Page 1 of 1"]))) == []
    assert [codes(each) for each in documents(first, terms)] == [[]]
    assert [codes(each) for each in documents(first, page_of(), first)] == [["page_missing"]]


@pytest.mark.parametrize(
    ("day", "total", "code"),
    [
        (f"{datetime.date.today() + datetime.timedelta(9):%d.%m.%Y}", "5,00", "odd_date"),
        ("23.04.1924", "5,00", "odd_date"),
        ("23.04.2024", "0,00", "zero_total"),
    ],
)
def test_an_implausible_value_needs_a_look(day, total, code):
    found = document(*HEAD[:2], f"d={day}", f"T=Summe EUR|t={total}", accept_above=0)
    assert (codes(found), found.status) == ([code], "review")


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.decimals("0.05", "500", places=2), st.floats(-20, 20))
def test_a_failed_sum_is_never_accepted_under_any_calibration(gap, base):
    lines = [*BODY[1:3], f"T=Total EUR|t={str(Decimal('432.00') + gap).replace('.', ',')}"]
    found = document(*HEAD, *lines, calibration={"document.base": base}, accept_above=0)
    assert ("total_mismatch" in codes(found), found.status) == (True, "review")


@pytest.mark.parametrize("old", ["o", "t"])
def test_the_old_currency_beside_the_new_is_an_aside(old):
    head = ["m=ЗОРА ЕООД", "a=гр. София", "d=14.03.2026"]
    found = document(*head, f"T=ОБЩА СУМА В ЛВ|{old}=16.92", "T=ОБЩА СУМА ЕВРО|t=8.65")
    assert (str(found.value("total")), found.value("currency")) == ("8.65", "EUR")
