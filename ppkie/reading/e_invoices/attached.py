"""The e-invoice inside a PDF."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ppkie.reading.e_invoices import read_e_invoice
from ppkie.structures import Document, Notice
from ppkie.structures.document import NOT_BOOKABLE_KINDS
from ppkie.utils.errors import InputError


def attached_xml(pdf: Any) -> Iterator[tuple[str, bytes]]:
    """The name and content of each XML file inside an open PDF. A damaged one has no content."""
    import pypdfium2

    for index in range(pdf.count_attachments()):
        name = f"attachment {index + 1}"
        try:
            attachment = pdf.get_attachment(index)
            if (name := attachment.get_name()).lower().endswith(".xml"):
                yield name, bytes(attachment.get_data())
        except pypdfium2.PdfiumError:
            yield name, b""


def e_invoice_among(files: Sequence[tuple[str, bytes]], where: str) -> Document | None:
    """The first invoice, with a warning for each other one and each broken file. Only broken ones give an `error`."""
    found, errors = [], []
    for name, data in files:
        try:
            if document := read_e_invoice(data, name):
                found.append(document)
        except InputError as error:
            errors.append(str(error))
    # An invoice may bring its order or delivery note along, which is no second cost.
    invoices = [each for each in found if each.kind not in NOT_BOOKABLE_KINDS]
    if errors and not invoices:
        return Document(where, error="; ".join(errors))
    if not found:
        return None
    first, *others = invoices or found
    messages = [f"the PDF holds further XML, which cannot be read: {error}" for error in errors]
    messages += [_also_holds(other) for other in others if _identity(other) != _identity(first)]
    warnings = [*first.warnings, *(Notice("several_documents", message) for message in messages)]
    return replace(first, source=f"{where}: {first.source}", warnings=warnings)


def _identity(document: Document) -> list[Any]:
    """Some programs attach one invoice both in UBL and in CII."""
    return [document.value(name) for name in ("invoice_number", "date", "total", "currency", "merchant_name", "iban")]


def _also_holds(other: Document) -> str:
    number, total = (other.value(name) for name in ("invoice_number", "total"))
    return f"the PDF also holds {other.source}, with the number {number} and the total {total}: check for its row"
