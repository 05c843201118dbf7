import io
from decimal import Decimal

import pypdfium2
import pytest

from ppkie import Extractor
from ppkie.reading.files import page_pixels
from ppkie.reading.page_reader import PageReader
from tests.reading.pdfs import pdf, text
from tests.reading.test_mail import mail

UBL = "urn:oasis:names:specification:ubl:schema:xsd"
XML = f"""<?xml version="1.0"?>
<Invoice xmlns="{UBL}:Invoice-2" xmlns:a="{UBL}:CommonAggregateComponents-2" xmlns:b="{UBL}:CommonBasicComponents-2">
  <b:ID>R-17</b:ID><b:IssueDate>2025-03-04</b:IssueDate><b:DocumentCurrencyCode>EUR</b:DocumentCurrencyCode>
  <a:LegalMonetaryTotal><b:TaxInclusiveAmount currencyID="EUR">119.00</b:TaxInclusiveAmount></a:LegalMonetaryTotal>
</Invoice>"""


def carrying(**files):
    with pypdfium2.PdfDocument(pdf(text("Total 119.00", 40, 340), text("Terms", 40, 340))) as document:
        for name, content in files.items():
            document.new_attachment(f"{name}.xml").set_data(content)
        document.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_xml_file_is_one_page_with_no_picture(reader, tmp_path, encoding):
    (tmp_path / "a.xml").write_text(XML, encoding)
    (page,) = reader.pages(tmp_path / "a.xml")
    assert page.e_invoice.value("total") == Decimal("119.00")
    assert not page.boxes and page.image_path is None and page_pixels(tmp_path / "a.xml") is None
    assert [record.error for record in Extractor(reader=reader).extract(tmp_path)] == [None]


@pytest.mark.parametrize("pdf_text", ["auto", "never"])
def test_xml_in_a_pdf_travels_on_its_first_page(pdf_text):
    pages = PageReader(threads=1, pdf_text=pdf_text).pages(carrying(about=b"<notes/>", invoice=XML.encode()))
    assert [page.e_invoice and page.e_invoice.value("invoice_number") for page in pages] == ["R-17", None]


def test_broken_xml_in_a_pdf_leaves_its_pages(reader):
    page = next(reader.pages(carrying(invoice=XML.encode()[:-40]), "a.pdf"))
    assert page.texts == ["Total 119.00"]
    assert "invoice.xml:4" in page.e_invoice.error


def test_each_attachment_of_a_mail_has_its_own_e_invoice(reader):
    data = bytes(mail(("a.xml", XML.replace("R-17", "R-16").encode()), ("b.pdf", carrying(invoice=XML.encode()))))
    numbers = [page.e_invoice and page.e_invoice.value("invoice_number") for page in reader.pages(data)]
    assert numbers == ["R-16", "R-17", None]
