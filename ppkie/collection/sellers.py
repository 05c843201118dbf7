"""The sellers of earlier documents, and which of them a new document is from."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from ppkie.collection.marks import (
    ADDRESS,
    IBAN,
    PHONE,
    TAX_NUMBER,
    WEB,
    Mark,
    Name,
    ibans_of,
    is_same_address,
    marks_of,
    name_of,
    tax_number,
)
from ppkie.structures import Document, Field
from ppkie.values.brands import brands_in
from ppkie.values.names import letters_of

NAME = "name"
ENOUGH = 2.0  # points from which a document is taken to be a seller's
# Points where a mark is the seller's, and where the seller has only others of its kind. A seller may have branches.
_POINTS = {TAX_NUMBER: (3, -2), IBAN: (3, -0.5), PHONE: (3, -0.75), WEB: (2.5, -0.5), ADDRESS: (2, -0.75)}
_SAME_NAME, _LIKE_NAME, _ONE_WORD, _OTHER_NAME = 3.0, 2.5, 1.0, -2.0
_CLEARLY = 0.9  # the confidence above which a name outweighs the address of a listed supplier
_MOST_COMPARED = 20  # of the sellers whose names start or end alike, and of one seller's printed names
_ENDS = 4  # letters, of which OCR seldom misreads both the first and the last


@dataclass(eq=False)
class Seller:
    """`name` is the person's spelling. `printed` has each name that was read for it, with that reading's confidence."""

    name: str
    documents: list[Document] = field(default_factory=list)
    printed: dict[Name, float] = field(default_factory=dict)
    marks: dict[str, set[str]] = field(default_factory=dict)
    ibans: set[str] = field(default_factory=set)
    addresses: dict[str, str] = field(default_factory=dict)  # by their marks


class Match(NamedTuple):
    """`shared` and `differing` are kinds of mark. A name is among the former, but never among the latter."""

    seller: Seller
    points: float
    shared: list[str]
    differing: list[str]

    @property
    def is_same_place(self) -> bool:
        """Whether it is from the same business, and not just from one of the same chain."""
        is_chain = any(not each.start for each in brands_in(self.seller.name))
        return bool({TAX_NUMBER, IBAN, PHONE, ADDRESS}.intersection(self.shared)) or not (self.differing or is_chain)


class Sellers:
    """Of documents that have a `merchant_name`. Where a seller has several spellings, a person's latest stands."""

    def __init__(self, documents: Iterable[Document]) -> None:
        self._by_spelling: dict[str, Seller] = {}
        self._owners: dict[Hashable, dict[Seller, None]] = defaultdict(dict)  # of a mark or a name
        self._alike: dict[str, dict[Seller, None]] = defaultdict(dict)
        self._customers: set[str] = set()
        documents = list(documents)
        by_authority = sorted(documents, key=lambda each: (not _is_given(each), not is_checked(each)))
        sellers = {id(each): self._add(each) for each in by_authority}
        for document in documents:
            sellers[id(document)].documents.append(document)

    def match(self, document: Document) -> Match | None:
        """The likeliest seller, if any speaks for it. It has too few points where a second is as likely."""
        matches = sorted((each for each in self._matches(document) if each.points > 0), key=lambda each: -each.points)
        if not matches:
            return None
        best, *others = matches
        is_rivalled = others and others[0].points >= max(ENOUGH, best.points - 1)
        return best._replace(points=ENOUGH / 2) if is_rivalled else best

    def _add(self, document: Document) -> Seller:
        given, marks = document.fields["merchant_name"], marks_of(document)
        name, spelling = name_of(str(given.value)), letters_of(str(given.value))
        seller = self._by_spelling.get(spelling) or self._spelled_otherwise(document, name) or Seller(str(given.value))
        if _is_given(document):
            seller.name = str(given.value)
        self._by_spelling[spelling] = seller
        self._customers.add(name_of(str(document.value("customer_name") or "")).letters)
        # An account that was flagged as new is the seller's only once a person has confirmed it.
        is_flagged = document.status != "confirmed" and any(each.code == "new_iban" for each in document.warnings)
        marks = frozenset(each for each in marks if each[0] != IBAN or not is_flagged)
        seller.ibans.update(() if is_flagged else ibans_of(document))
        for kind, text in marks:
            seller.marks.setdefault(kind, set()).add(text)
        seller.addresses |= {text: document.value("merchant_address") for kind, text in marks if kind == ADDRESS}
        printed = {own: sure for own, sure in _as_printed(given) if not own.is_generic or own.letters == name.letters}
        for own, sure in printed.items() if len(seller.printed) < _MOST_COMPARED else ():
            seller.printed[own] = max(sure, seller.printed.get(own, 0))
        # A number that several sellers print anywhere is their customer's.
        for key in (*marks, *map(tax_number, document.references), *((NAME, own.letters) for own in (name, *printed))):
            self._owners[key][seller] = None
        for end in (end for own in (name, *printed) for end in _ends(own)):
            if len(self._alike[end]) < _MOST_COMPARED:
                self._alike[end][seller] = None
        return seller

    def _spelled_otherwise(self, document: Document, name: Name) -> Seller | None:
        """Two names that a person gave are two sellers, unless they are alike and all else agrees."""
        for match in self._matches(document):
            is_one = bool(set(match.shared) - {NAME}) and TAX_NUMBER not in match.differing
            if (is_one and name.resembles(name_of(match.seller.name))) or (
                not _is_given(document) and name in match.seller.printed and match.points >= ENOUGH
            ):
                return match.seller
        return None

    def _matches(self, document: Document) -> Iterator[Match]:
        read = document.fields.get("merchant_name")
        name = name_of(str(document.value("merchant_name") or ""))
        others = [name_of(str(each.value)) for each in (read.alternatives if read else ())]
        marks = [each for each in marks_of(document) if len(self._owners.get(each, ())) < 2]
        keys: list[Hashable] = [*sorted(marks), *((NAME, each.letters) for each in (name, *others))]
        groups = [self._owners.get(key, {}) for key in keys] + [self._alike.get(key, {}) for key in _ends(name)]
        for seller in {each: None for group in groups if len(group) <= _MOST_COMPARED for each in group}:
            yield self._compared(document, marks, seller, name, others)

    def _compared(self, document: Document, marks: list[Mark], seller: Seller, name: Name, others: list[Name]) -> Match:
        agrees: dict[str, bool] = {}
        for kind, text in (each for each in marks if each[0] in seller.marks):
            is_own = text in seller.marks[kind]
            if kind == ADDRESS:
                compared = [seller.addresses[text]] if is_own else islice(seller.addresses.values(), _MOST_COMPARED)
                is_near = any(is_same_address(each, document.value("merchant_address")) for each in compared)
                if is_near and not is_own:
                    continue  # it was misread, or is next door
                is_own = is_near
            agrees[kind] = is_own or agrees.get(kind, False)
        shared, differing = ([kind for kind in _POINTS if agrees.get(kind) is side] for side in (True, False))
        gain, loss = sum(_POINTS[kind][0] for kind in shared), sum(_POINTS[kind][1] for kind in differing)
        spelled = name_of(seller.name)
        known = [spelled, *(each for each in seller.printed if self._is_telling(each, seller))]
        if name.letters == spelled.letters and not name.is_generic:
            # It prints the very name that it would be given, so another branch does no harm.
            by_name, loss = _SAME_NAME, max(loss, ENOUGH - _SAME_NAME)
        elif any(each.letters == name.letters for each in known):
            by_name = _SAME_NAME
        elif any(own.letters == each.letters for own in others for each in known):
            by_name = _LIKE_NAME
        elif alike := list(filter(name.resembles, known)):
            by_name = _ONE_WORD if all(map(name.only_starts_like, alike)) else _LIKE_NAME
        else:
            sure = document.fields["merchant_name"].confidence if name.letters and not name.is_generic else 0
            by_name = _OTHER_NAME * sure * max(seller.printed.values(), default=0.25 * (sure > _CLEARLY))
        if by_name >= _LIKE_NAME and _is_one_chain(name, spelled):
            loss = max(loss, ENOUGH - by_name)
        return Match(seller, gain + loss + by_name, [*shared, *[NAME] * (by_name > 0)], differing)

    def _is_telling(self, printed: Name, seller: Seller) -> bool:
        """A text that was read for two sellers, or is a customer's name, tells neither."""
        return len(self._owners[NAME, printed.letters]) < 2 and printed.letters not in self._customers


def is_checked(document: Document) -> bool:
    """Whether its seller's name can be relied on."""
    return document.status != "review" or _is_given(document)


def _is_given(document: Document) -> bool:
    return document.fields["merchant_name"].origin == "corrected"


def _as_printed(name: Field) -> Iterator[tuple[Name, float]]:
    """What a person or a history has replaced is the first alternative."""
    for read in name.alternatives[:1] if name.origin in ("corrected", "history") else [name]:
        yield from ((name_of(text), read.confidence) for text in (read.text, read.value) if isinstance(text, str))


def _ends(name: Name) -> list[str]:
    return [] if name.is_generic else [f"{name.letters[:_ENDS]}-", f"-{name.letters[-_ENDS:]}"]


def _is_one_chain(one: Name, other: Name) -> bool:
    brands = [{each.key for each in brands_in(" ".join(name.words)) if not each.start} for name in (one, other)]
    return bool(brands[0] & brands[1])
