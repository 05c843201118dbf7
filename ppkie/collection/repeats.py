"""Finding the documents of a run that repeat an earlier one."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from ppkie.collection.parts import Parts
from ppkie.structures import Document, Notice
from ppkie.values.names import is_same_name, letters_of

Key = TypeVar("Key")

REPLACED = "is replaced by"
_LOOKALIKES = str.maketrans("oilsbz", "011582")
_IN_A_ROW = 100  # how far apart the numbers of tickets that were bought together may be
_OF_A_BUYER = 5  # references that two sellers may both print, such as its postcode and tax number
_MOST_COMPARED = 30  # of the documents that share a mark, so that a pile of like ones takes linear time


class _Seen(NamedTuple):
    key: Any
    seller: str | None
    accounts: set[str]
    references: set[str]
    marks: dict[str, Any]


class Repeats(Generic[Key]):
    """Takes documents in order, each under a key of the caller's.

    A repeat reads exactly alike, or has the seller and total of an earlier document and its number or its date.
    """

    def __init__(self, corrections: Iterable[tuple[Key, Document]] = ()) -> None:
        """`corrections` are the documents of the run that replace others, which may come before them."""
        self._read_alike: dict[str, Key] = {}
        self._seen: dict[Hashable, list[_Seen]] = defaultdict(list)
        self._corrections: dict[str, list[_Seen]] = defaultdict(list)  # by the number that they replace
        for key, document in corrections:
            self._corrections[_plain(document.replaces or "")].append(_seen(key, document))

    def earlier(self, key: Key, document: Document) -> tuple[Key, str] | None:
        """As `find`, after which the document is one of the earlier ones."""
        own = _seen(key, document)
        found = self._find(document, own)
        if not (document.fingerprint in self._read_alike or (found and found[1] == REPLACED)):
            self._add(document, own)
        if document.fingerprint:
            self._read_alike.setdefault(document.fingerprint, key)
        return found

    def find(self, document: Document) -> tuple[Key, str] | None:
        """The key of the document that this one repeats, and a verb for the message."""
        return self._find(document, _seen(None, document))

    def _find(self, document: Document, own: _Seen) -> tuple[Key, str] | None:
        if document.fingerprint in self._read_alike:
            return self._read_alike[document.fingerprint], "repeats"
        if _is_unbookable(document):
            return None
        number = own.marks.get("invoice_number")
        # A correction may keep the number of the invoice that it replaces.
        if number and number != _plain(document.replaces or ""):
            for other in self._corrections.get(number, [])[-_MOST_COMPARED:]:
                if _is_same_seller(own, other):
                    return other.key, REPLACED
        matches = (
            (other.key, verb)
            for _, wanted, verb in _links(document, own)
            for other in self._seen.get(wanted, [])[-_MOST_COMPARED:]
            if _is_repeat(own, other, wanted[0])
        )
        return next(matches, None)

    def _add(self, document: Document, own: _Seen) -> None:
        if not _is_unbookable(document):
            if document.replaces:
                self._corrections[_plain(document.replaces)].append(own)
            for mark, _, _ in _links(document, own):
                self._seen[mark].append(own)


def with_repeats_flagged(
    documents: Iterable[Document],
    corrections: Iterable[Document] = (),
    in_history: Callable[[Document], Notice | None] = lambda _: None,
) -> Iterator[Document]:
    """Gives each repeat, and each further part of a purchase, a warning that names the earlier document."""
    repeats, parts = Repeats((name_in_a_message(each), each) for each in corrections), Parts[str]()
    for document in documents:
        name = name_in_a_message(document)
        repeat, part = repeats.earlier(name, document), parts.earlier(name, document)
        found = (*repeat, "duplicate") if repeat else part
        of_the_run = found and Notice(found[2], f"it {found[1]} {found[0]}")
        if warning := (None if repeat else in_history(document)) or of_the_run:
            document.warnings.append(warning)
            document.status = "review"
        yield document


def _is_unbookable(document: Document) -> bool:
    """An invoice is no repeat of its quote."""
    return any(warning.code == "not_bookable" for warning in document.warnings)


def _links(document: Document, own: _Seen) -> Iterator[tuple[tuple[Any, ...], tuple[Any, ...], str]]:
    """Each mark that the document is filed under, with the mark of the documents that it may repeat."""
    date, total, number = document.value("date"), document.value("total"), own.marks.get("invoice_number")
    if total is None:
        return
    if number:
        yield ("number", number, total), ("number", number, total), "repeats"
        yield ("has", number, total), ("names", number, total), "is the purchase of"
    # An invoice that has its own number names others only as earlier ones.
    is_own_invoice = number and document.kind in ("invoice", "credit_note")
    for named in sorted(own.references & {number} if is_own_invoice else own.references):
        yield ("names", named, total), ("has", named, total), "is the purchase of"
    if date and "time" in own.marks:
        yield (minute := ("minute", date, own.marks["time"], total)), minute, "repeats"
    if date:
        yield ("day", date, total), ("day", date, total), "repeats"


def _is_repeat(one: _Seen, other: _Seen, link: str) -> bool:
    differ = [name for name in one.marks.keys() & other.marks.keys() if one.marks[name] != other.marks[name]]
    is_same_seller, in_common = _is_same_seller(one, other), len(one.references & other.references)
    if link == "day":
        return is_same_seller and not differ
    if link != "minute":
        return is_same_seller or (link == "number" and in_common > _OF_A_BUYER)
    # Two photos of one receipt may be read with other sellers, items and numbers.
    are_two = any(_are_in_a_row(one.marks[name], other.marks[name]) for name in differ if "number" in name)
    return not are_two and (is_same_seller or in_common > 1)


def _is_same_seller(one: _Seen, other: _Seen) -> bool:
    return bool(
        one.accounts & other.accounts or (one.seller and other.seller and is_same_name(one.seller, other.seller))
    )


def _are_in_a_row(one: str, other: str) -> bool:
    first, second = (int(re.sub(r"\D", "", number)[-18:] or 0) for number in (one, other))
    return len(one) == len(other) and abs(first - second) < _IN_A_ROW


def _seen(key: object, document: Document) -> _Seen:
    def plain(*names: str) -> dict[str, Any]:
        return {name: _plain(str(value)) for name in names if (value := document.value(name))}

    marks = plain("invoice_number", "order_number", "currency")
    if (time := document.value("time")) is not None:
        marks["time"] = str(time)[:5]  # one of two may print its seconds
    amounts = sorted(document.item_amounts)
    # Items that do not add up are misread, and tell nothing apart.
    if len(amounts) > 1 and sum(amounts) in (document.value("total"), document.value("subtotal")):
        marks["items"] = amounts
    accounts = set(plain("merchant_tax_id", "iban", "merchant_phone").values())
    return _Seen(key, document.value("merchant_name"), accounts, set(map(_plain, document.references)), marks)


def _plain(number: str) -> str:
    """The same however OCR reads its letters that look like digits."""
    return letters_of(number).translate(_LOOKALIKES)


def name_in_a_message(document: Document) -> str:
    name = f"{document.source} ({document.attachment})" if document.attachment else document.source
    name += f", page {document.pages[0]}" if document.pages and document.pages[0] > 1 else ""
    return f"{name}, at {document.region.name}" if document.region else name
