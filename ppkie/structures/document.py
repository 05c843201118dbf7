"""What extraction gives for one purchase, or one of a user's own documents, of any number of pages."""

from __future__ import annotations

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal

from ppkie.structures.payment import Payment
from ppkie.structures.record import Field, Item, Notice, Pair, fields_from, fields_to, rows_from, rows_to
from ppkie.structures.region import Region

PURCHASE_KINDS = ("receipt", "invoice", "credit_note", "ticket", "card_slip")
NOT_BOOKABLE_KINDS = ("quote", "pro_forma", "order", "delivery_note", "reminder", "statement")
KINDS = (*PURCHASE_KINDS, *NOT_BOOKABLE_KINDS, "other")
UNCOUNTED_CODES = ("duplicate", "not_bookable")
TAX_COLUMNS = ("rate", "net", "amount")
Status = Literal["accepted", "review", "confirmed", "failed"]


@dataclass
class Document:
    """The result for one document, or with `error` set and the status `failed`, for an input that failed.

        document.status, document.value("total")    # "accepted", Decimal("12.50")
        Document.from_dict(document.to_dict())

    `pages` are numbers within `source`, and `attachment` names the file where `source` is a mail.
    `confidence` is the chance that all required fields are right.
    `other_amounts` stand between the items and the total and are no field, as a service charge: sums may use them.
    `fingerprint` is the same for documents whose pages read exactly alike.
    `references` are the numbers that it prints, by which a receipt is matched to the invoice that it pays.
    `replaces` is the number of the invoice that a corrected e-invoice takes the place of.
    `joined` has the `source` and `pages` of each further file that a person has joined to it in a review.
    `region` is its part of its one page, where that holds several. Its `box_ids` count all boxes of the page.
    `web_addresses` are the domains that it prints, by which a history may know its seller.
    `payment` is the line of a statement that paid it, and `note` is what a person wrote about it in a review.
    """

    source: str
    pages: list[int] = field(default_factory=list)
    kind: str = "other"
    status: Status = "review"
    confidence: float = 0.0
    fields: dict[str, Field] = field(default_factory=dict)
    taxes: list[Item] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)
    attachment: str | None = None
    error: str | None = None
    other_amounts: list[Decimal] = field(default_factory=list)
    fingerprint: str = ""
    references: list[str] = field(default_factory=list)
    replaces: str | None = None
    joined: list[dict[str, Any]] = field(default_factory=list)
    region: Region | None = None
    web_addresses: list[str] = field(default_factory=list)
    payment: Payment | None = None
    note: str = ""

    def __post_init__(self) -> None:
        if self.error is not None:
            self.status = "failed"

    @property
    def counts(self) -> bool:
        """Whether it belongs in a sum. A repeat, or what cannot be booked, does so only once a person confirms it."""
        is_held_back = any(warning.code in UNCOUNTED_CODES for warning in self.warnings)
        return self.status == "confirmed" or (self.error is None and not is_held_back)

    @property
    def item_amounts(self) -> list[Decimal]:
        """Those of the items that have one, in order."""
        cells = (item.get("amount") for item in self.items)
        return [cell.value for cell in cells if cell and isinstance(cell.value, Decimal)]

    def value(self, name: str) -> Any:
        """A field's value, or None where it was not found."""
        return self.fields[name].value if name in self.fields else None

    def to_dict(self) -> dict[str, Any]:
        if self.error is not None:
            return {
                "source": self.source,
                **({"attachment": self.attachment} if self.attachment else {}),
                "error": self.error,
            }
        return {
            "source": self.source,
            **({"attachment": self.attachment} if self.attachment else {}),
            "pages": self.pages,
            "kind": self.kind,
            "status": self.status,
            "confidence": round(self.confidence, 4),
            "fields": fields_to(self.fields),
            "taxes": rows_to(self.taxes),
            "items": rows_to(self.items),
            "pairs": [pair.to_dict() for pair in self.pairs],
            "warnings": [warning.to_dict() for warning in self.warnings],
            "other_amounts": [format(amount, "f") for amount in self.other_amounts],
            "fingerprint": self.fingerprint,
            "references": self.references,
            "payment": self.payment and self.payment.to_dict(),
            **({"web_addresses": self.web_addresses} if self.web_addresses else {}),
            **({"note": self.note} if self.note else {}),
            **({"replaces": self.replaces} if self.replaces else {}),
            **({"joined": self.joined} if self.joined else {}),
            **({"region": self.region.to_dict()} if self.region else {}),
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Document:
        if "error" in data:
            return cls(data["source"], error=data["error"], attachment=data.get("attachment"))
        return cls(
            data["source"],
            data["pages"],
            data["kind"],
            data["status"],
            data["confidence"],
            fields_from(data["fields"]),
            rows_from(data["taxes"]),
            rows_from(data["items"]),
            [Pair.from_dict(pair) for pair in data["pairs"]],
            [Notice.from_dict(warning) for warning in data["warnings"]],
            data.get("attachment"),
            other_amounts=[Decimal(amount) for amount in data.get("other_amounts", ())],
            fingerprint=data.get("fingerprint", ""),
            references=data.get("references", []),
            replaces=data.get("replaces"),
            joined=data.get("joined", []),
            region=Region.from_dict(data["region"]) if data.get("region") else None,
            web_addresses=data.get("web_addresses", []),
            payment=Payment.from_dict(data["payment"]) if data.get("payment") else None,
            note=data.get("note", ""),
        )
