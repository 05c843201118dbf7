"""E-invoices in UBL and CII: XRechnung, Peppol, Factur-X and ZUGFeRD."""

from __future__ import annotations

from ppkie.reading.e_invoices import cii, ubl
from ppkie.reading.e_invoices.tree import parse
from ppkie.structures import Document

_READERS = {**dict.fromkeys(ubl.ROOTS, ubl.read), **dict.fromkeys(cii.ROOTS, cii.read)}
# Peppol's network wraps a document in this, after a header.
_ENVELOPE = "http://www.unece.org/cefact/namespaces/StandardBusinessDocumentHeader StandardBusinessDocument"


def read_e_invoice(data: bytes, name: str) -> Document | None:
    """What an e-invoice states, or an order or the like, and None for other XML. A broken one raises `InputError`.

        read_e_invoice(Path("a.xml").read_bytes(), "a.xml").value("total")    # Decimal("119.00")

    `name` is the document's `source`, and stands in messages.
    """
    root = parse(data, name, roots=[*_READERS, _ENVELOPE])
    if root is None:
        return None
    for node in root.children if root.full_name == _ENVELOPE else [root]:
        if node.full_name in _READERS:
            return _READERS[node.full_name](node).document(name)
    return None
