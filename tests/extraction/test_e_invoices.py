"""An e-invoice's checks, and what its visible page may say. The pages' predictions are faultless."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest

from ppkie import Document, Extractor
from ppkie.reading.e_invoices.attached import e_invoice_among
from ppkie.reading.page_reader import PageReader
from ppkie.structures import Page
from tests.extraction.test_documents import documents
from tests.labelled_lines import page_of
from tests.reading.test_e_invoices import CII, UBL, adjusted, codes, negative, read, renamed
from tests.reading.test_page_reader import carrying

VALID = UBL.replace("123456789", "136695976")
CREDIT = VALID.replace(">380<", ">381<")


def alone(xml):
    (only,) = documents(Page(e_invoice=read(xml)))
    return only


def shown(xml=VALID, seller="Mühle & Korn GmbH", title="Rechnung", total="119,00 EUR", footer="Danke", stated=None):
    lines = [f"m={seller}", f"o={title}", "a=Hafenweg 1, 24103 Kiel", "d=01.03.2024", f"i=Mehl|p={total}"]
    page = page_of(*lines, f"T=Summe|t={total}", f"o={footer}", kind="invoice", e_invoice=stated or read(xml))
    (only,) = documents(page)
    return only


def warned(document):
    assert document.status == ("review" if document.warnings else "accepted")
    return [(each.code, each.field) for each in document.warnings]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, []),
        ({">380<": ">381<"}, []),
        ({">119.00<": ">1190.00<", ">69.00<": ">1140.00<"}, [("total_mismatch", "total")]),
        ({">69.00<": ">96.00<"}, [("total_mismatch", "amount_due")]),
        ({"<Percent>19.00": "<Percent>7"}, [("tax_mismatch", "tax")]),
        ({"IssueDate": "Note"}, [("missing_field", "date")]),
        ({"2024-03-01": "2424-03-01"}, [("odd_date", "date")]),
        ({"Mühle &amp; Korn GmbH": "", "Mühle": ""}, [("missing_field", "merchant_name")]),
        ({"DocumentCurrencyCode": "Note", ">210.00<": ">0<"}, [("missing_field", "currency")]),
        ({"EUR": "EUX"}, [("unreadable_value", "currency")]),
        ({"EUR": "XXX"}, [("unreadable_value", "currency")]),
        ({"DE02 1203": "DE03 1203"}, [("check_digits", "iban")]),
        ({"DE02 1203": "DE02 12O3"}, [("check_digits", "iban")]),
        ({"2020 51": "2020"}, [("check_digits", "iban")]),
        ({">1234567<": ">DE89370400440532013000<", "DE02": "DE03"}, [("check_digits", "iban")]),
        ({"136695976": "136695977"}, [("check_digits", "merchant_tax_id")]),
        ({">380<": ">325<"}, [("not_bookable", "kind")]),
        ({">380<": ">220<"}, [("not_bookable", "kind")]),
        ({">380<": ">999<"}, [("doubtful_kind", "kind")]),
        ({">380<": ">384<"}, [("replaces_invoice", None)]),
    ],
)
def test_xml_gets_the_checks_that_print_gets(changes, expected):
    assert warned(alone(renamed(VALID, changes))) == expected


@pytest.mark.parametrize("xml", [VALID, CREDIT], ids=["invoice", "credit note"])
def test_any_number_of_charges_add_up(xml):
    assert warned(alone(adjusted(xml, 90, 1, 2, 4, 8, 16, -7, -14))) == []
    assert warned(alone(adjusted(xml, 90, 10, 5))) == [("items_mismatch", "items")]


@pytest.mark.parametrize("in_pdf", [False, True])
def test_a_replaced_invoice_is_held_back_though_it_is_read_first(tmp_path, in_pdf):
    named = "<BillingReference><InvoiceDocumentReference><ID>{}</ID></InvoiceDocumentReference></BillingReference>"
    before = "<OrderReference>"
    correction = renamed(VALID, {">380<": ">384<", before: named.format(read(VALID).value("invoice_number")) + before})
    (tmp_path / "a.xml").write_text(VALID.replace("Mehl", "Mehl 405"), "utf-8")
    content = correction.replace(">2024-03-01<", ">2024-03-09<").encode()
    (tmp_path / f"b.{'pdf' if in_pdf else 'xml'}").write_bytes(carrying(invoice=content) if in_pdf else content)
    first, second = Extractor().documents(tmp_path)
    assert (first.status, first.counts, second.status, second.counts) == ("review", False, "review", True)
    assert "is replaced by" in first.warnings[0].message


def test_a_negative_credit_note_keeps_its_review():
    document = alone(negative(CREDIT))
    assert (document.value("total"), warned(document)) == (119, [("doubtful_kind", "kind")])


@pytest.mark.parametrize(
    ("page", "differs"),
    [
        ({}, None),
        ({"total": "-119,00 EUR"}, "total"),
        ({"title": "Credit note"}, "total"),
        ({"xml": CREDIT}, "total"),
        ({"xml": CREDIT, "total": "-119,00 EUR"}, None),
        ({"xml": CREDIT, "title": "Credit note"}, None),
        ({"total": "119,00 USD"}, "currency"),
        ({"total": "119,00 kr"}, "currency"),
        ({"total": "119,00 USD", "footer": "Stammkapital 25.000,00 EUR"}, "currency"),
        ({"total": "$119.00", "xml": VALID.replace("EUR", "CAD")}, None),
        ({"total": "119,00", "xml": VALID.replace("EUR", "CHF")}, None),
        ({"seller": "Nordlicht Bau AG"}, "merchant_name"),
        ({"seller": "Backstube AG", "footer": "Kunde: Mühle & Korn GmbH"}, "merchant_name"),
        ({"seller": "Mehlwelt", "footer": "Eine Marke der Mühle & Korn GmbH"}, None),
        ({"seller": "Mehlwelt", "xml": VALID.replace(">Mühle<", ">Mehlwelt<")}, None),
    ],
    ids=lambda each: str(each)[-40:],
)
def test_the_page_must_have_the_sign_currency_and_seller_of_the_xml(page, differs):
    page = {"xml": VALID} | page
    page["xml"] = page["xml"].replace(">Mühle<", "><")
    assert warned(shown(**page)) == ([("xml_mismatch", differs)] if differs else [])


@pytest.mark.parametrize(("title", "kind"), [("Pro forma invoice", "pro_forma"), ("VOID", "invoice")])
def test_what_the_page_says_cannot_be_booked_stays_so(title, kind):
    document = shown(title=title)
    assert (document.kind, document.status, document.counts) == (kind, "review", False)
    assert codes(document).count("not_bookable") == 1


def test_xml_is_whole_though_a_page_is_missing():
    assert warned(shown(footer="Page 1 of 2")) == []


def test_what_only_the_page_gives_is_no_surer_than_its_reading():
    document = shown(VALID.replace("IssueDate", "Note"))
    assert (document.fields["date"].origin, document.confidence) == ("read", document.fields["date"].confidence)


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (VALID.replace("R 24/7", "R 24/8"), "R 24/8"),
        (VALID[:-40], "the XML is broken"),
        ("", "b.xml:1"),
        (CII, None),
        (VALID.replace("Invoice", "Order"), None),
        ("<notes/>", None),
    ],
    ids=["another", "broken", "damaged", "the same in cii", "its order", "other xml"],
)
def test_further_xml_in_a_pdf_is_named(second, expected):
    document = shown(stated=e_invoice_among([("a.xml", VALID.encode()), ("b.xml", second.encode())], "a.pdf"))
    assert warned(document) == ([("several_documents", None)] if expected else [])
    assert all(expected in each.message for each in document.warnings)


@pytest.mark.parametrize("content", [VALID.encode()[:-40], b""], ids=["broken", "empty"])
def test_broken_xml_in_a_pdf_needs_a_review(content):
    page = next(PageReader(threads=1).pages(carrying(invoice=content)))
    document = shown(stated=page.e_invoice)
    assert (document.value("total"), document.fields["total"].origin) == (119, "read")
    assert warned(document) == [("xml_mismatch", None)] and "invoice.xml:" in document.warnings[0].message


def test_an_e_invoice_that_was_stored_unchecked_is_checked():
    stored = replace(read(VALID.replace(">119.00<", ">191.00<")), warnings=[]).to_dict()
    del stored["references"]
    (document,) = documents(Page(e_invoice=Document.from_dict(stored)))
    assert (document.value("total"), warned(document)) == (Decimal(191), [("total_mismatch", "total")])


def test_real_e_invoices_get_no_false_warning(real_data):
    """Most have dummy numbers, and three are marked as tests. One has gross lines, and another seller than its page."""
    pdfs = [real_data / "invoices" / "labelled" / f"i0{at}.pdf" for at in (16, 23, 24, 25, 26, 27, 30, 31, 34, 35)]
    paths, extractor = [*(real_data / "e_invoices").glob("*.xml"), *pdfs], Extractor()
    found = {path.stem: extractor.document_of(list(extractor.extract(path))) for path in paths}
    assert [document.fields["total"].origin for document in found.values()] == ["xml"] * 28
    assert warned(found.pop("i030")) == [("items_mismatch", "items"), ("xml_mismatch", "merchant_name")]
    counts = Counter(each for document in found.values() for each in warned(document))
    assert counts.pop(("doubtful_kind", "kind")) == 3
    assert {each: count for each, count in counts.items() if each[1] != "kind"} == {
        ("check_digits", "merchant_tax_id"): 21,
        ("check_digits", "iban"): 1,
    }
