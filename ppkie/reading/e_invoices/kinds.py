"""What an e-invoice's root and type code say that it is."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from ppkie.structures import Notice

# UNTDID 1001. The invoices and credit notes are those that EN 16931 allows, and so Peppol, XRechnung and ZATCA.
_CODES = {
    "invoice": "71 80 82 84 102 130 202 203 204 211 218 219 295 326 331 380 382 383 384 385 386 387 388 389 390 393"
    " 394 395 456 457 471 472 473 500 501 527 553 575 623 633 751 780 817 870 875 876 877 935",
    "credit_note": "81 83 261 262 296 308 381 396 420 458 502 503 532",
    "pro_forma": "325",
    "quote": "310 311",
    "order": "105 220 221 222 223 224 225 226 227 228 229 230 231 232 233 258 320",
    "delivery_note": "270 271 351 632",
    "statement": "182 481 493",
}
_MYINVOIS_CODES = {"invoice": "01 03 11 13", "credit_note": "02 04 12 14"}
_KIND_OF = {code: kind for table in (_CODES, _MYINVOIS_CODES) for kind in table for code in table[kind].split()}
_SELF_BILLED = ("261", "389", "471", "473", "500", "501", "502", "527")
_CORRECTIONS = ("384", "471", "472", "473")


@dataclass
class Heading:
    """`root_kind` is what the root element says, and `code` is None where the format needs none.

    `named` are the numbers of earlier invoices. `countries` are the seller's and the buyer's.
    """

    root_kind: str
    code: str | None
    is_copy: bool = False
    is_test: bool = False
    named: list[str] = field(default_factory=list)
    countries: list[str] = field(default_factory=list)

    @property
    def stated_kind(self) -> str:
        """Credit notes and the like also come under an invoice's root, but no invoice comes under theirs."""
        by_code = _KIND_OF.get(self.code or "", "invoice")
        return self.root_kind if by_code == "invoice" else by_code

    @property
    def sign(self) -> int:
        """In Peppol the type alone turns an amount round, so a credit note's negative amount is a charge."""
        return -1 if self.stated_kind == "credit_note" else 1

    def kind(self, total: Decimal) -> str:
        """`total` is as the XML has it, here and below."""
        if total < 0 and self.stated_kind in ("invoice", "credit_note"):
            return "credit_note" if self.sign > 0 else "invoice"
        return self.stated_kind

    def replaces(self, total: Decimal) -> str | None:
        return self.named[0] if self.code in _CORRECTIONS and self.named and total >= 0 else None

    def warnings(self, total: Decimal, currency: str | None) -> list[Notice]:
        found = [Notice("doubtful_kind", message, "kind") for message in self._doubts(total, currency)]
        if self.code in _CORRECTIONS and total >= 0:
            found.append(Notice("replaces_invoice", f"it replaces {self._earlier}: book only one of them"))
        return found

    @property
    def _earlier(self) -> str:
        return f"the invoice {', '.join(self.named)}" if self.named else "an invoice that it does not name"

    def _doubts(self, total: Decimal, currency: str | None) -> Iterator[str]:
        if self.code == "":
            yield "the XML has no type code, so it may be no invoice"
        elif self.code and self.code not in _KIND_OF:
            yield f"the type code '{self.code[:40]}' is unknown, so it may be no {self.root_kind.replace('_', ' ')}"
        elif self.code and _KIND_OF[self.code] == "invoice" != self.root_kind:
            yield f"the XML is a {self.root_kind.replace('_', ' ')}, but its type code {self.code} is an invoice's"
        elif self.code in _MYINVOIS_CODES["credit_note"].split() and not self._may_be_malaysian(currency):
            # Colombia's 02 is an export invoice.
            yield f"the type code {self.code} is taken as Malaysia's credit note, but nothing else is Malaysian"
        if total < 0 and self.sign < 0:
            yield "this credit note's total is itself negative: that makes it a charge, but a refund may be meant"
        if total < 0 and self.code in _CORRECTIONS:
            yield f"this correction is negative: it is taken as a credit against {self._earlier}, but may replace it"
        if self.code in _SELF_BILLED:
            yield "the buyer has billed itself, so this is a sale to whoever receives it"
        if self.is_copy:
            yield "the XML is marked as a copy, so its original may be booked already"
        if self.is_test:
            yield "the XML is marked as a test"

    def _may_be_malaysian(self, currency: str | None) -> bool:
        return currency == "MYR" or not self.countries or bool({"MY", "MYS"} & set(self.countries))
