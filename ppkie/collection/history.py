"""What earlier documents teach about a new one: its seller's name, category, habits and accounts, and repeats."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from ppkie.collection.earlier import Earlier
from ppkie.collection.marks import ibans_of, name_of
from ppkie.collection.repeats import Repeats, name_in_a_message
from ppkie.collection.sellers import ENOUGH, NAME, Match, Seller, Sellers, is_checked
from ppkie.structures import Document, Field, Habits, Notice, Schema
from ppkie.structures.schema_config import purchase_fields
from ppkie.utils.config import read_yaml
from ppkie.values import find_ibans
from ppkie.values.dates import printed_dates

USED_FIELDS = (
    *("merchant_name", "merchant_address", "merchant_phone", "merchant_tax_id", "iban"),
    *("customer_name", "customer_address", "category", "currency", "date"),
)
_SURE = 0.98  # a confidence that no habit needs to raise
_UNCHECKED = 0.5  # the confidence of a name from documents that were themselves up for review
_MOST_KEYS = 3  # of one field
_MISREAD_DIGITS = 2
_WITHOUT_KEYS = ("merchant_name", "category", "currency")


class KnownSeller(NamedTuple):
    """`known_by` are the kinds of mark that the document shares with its seller.

    One that is not `is_sure` only proposes its `name`. `is_checked` says that the name was confirmed or accepted.
    `ibans` are the seller's, where the document has another.
    """

    name: str
    known_by: tuple[str, ...]
    is_sure: bool = False
    is_checked: bool = False
    category: str | None = None
    category_share: float = 0.0
    ibans: tuple[str, ...] = ()
    habits: Habits = Habits()


class History:
    """Earlier documents, which `ppkie.read_history` reads.

    extractor = Extractor(history=read_history("2026-01/", "suppliers.csv"))
    """

    def __init__(self, earlier: Iterable[Earlier] = ()) -> None:
        self.earlier = list(earlier)
        self._known: dict[Seller, KnownSeller] = {}

    def known_seller_of(self, document: Document) -> KnownSeller | None:
        """None where it seems to be from none of the sellers."""
        if not self.earlier or (match := self._sellers.match(document)) is None:
            return None
        seller, known_by = match.seller, tuple(match.shared)
        if match.points < ENOUGH:
            # A name that is merely alike is no cause to ask, and neither is one that would stay as it is.
            is_other = not name_of(seller.name).resembles(name_of(str(document.value("merchant_name") or "")))
            return KnownSeller(seller.name, known_by) if is_other and known_by != (NAME,) else None
        if seller not in self._known:
            self._known[seller] = _known_from(seller)
        known = self._known[seller]
        habits = _bearing_on(document, known.habits, match)
        return known._replace(known_by=known_by, ibans=_other_ibans(document, seller), habits=habits)

    def repeated(self, document: Document, path: Path | None) -> Notice | None:
        """A document of the very file that the history has read, at `path`, does not repeat itself."""
        if document.error is not None or (found := self._repeats[0].find(document)) is None:
            return None
        other = self.earlier[found[0]]
        if _is_same_file(path, other.path) and _may_be_one(document, other.document):
            return None
        return Notice("duplicate", f"it {found[1]} {name_in_a_message(other.document) or 'a row'} of the history")

    def has(self, document: Document) -> bool:
        """Whether this purchase is in it, from this file or another."""
        return self._repeats[0].find(document) is not None

    def purchases_besides(self, documents: Iterable[Document]) -> list[Earlier]:
        """Those that count, each once, and that are none of these `documents`."""
        repeats, repeated = self._repeats
        left_out = repeated | {found[0] for found in map(repeats.find, documents) if found}
        return [each for at, each in enumerate(self.earlier) if at not in left_out and each.document.counts]

    @cached_property
    def _sellers(self) -> Sellers:
        teachers = (each.document for each in self.earlier if each.teaches)
        return Sellers(each for each in teachers if name_of(str(each.value("merchant_name") or "")).letters)

    @cached_property
    def _repeats(self) -> tuple[Repeats[int], set[int]]:
        """With the indexes of those that repeat another of the history."""
        repeats = Repeats[int]()
        return repeats, {at for at, each in enumerate(self.earlier) if repeats.earlier(at, each.document)}


def with_known_seller(
    document: Document, known: KnownSeller | None, schema: Schema, gain: Mapping[str, float] | None = None
) -> Document:
    """A copy, whose status the caller must set. `gain` stands in for the fitted weights of history.yml."""
    if known is None or "merchant_name" not in schema.fields or any(map(_refuses, document.warnings)):
        return document
    fields, warnings, read = dict(document.fields), list(document.warnings), document.fields.get("merchant_name")
    if not known.is_sure:
        if read:
            proposed = Field(known.name, known.name, _UNCHECKED, [], origin="history")
            fields["merchant_name"] = replace(read, alternatives=[proposed, *read.alternatives])
        message = f"it may be from “{known.name}”, which has the same {known.known_by[0]}"
        return replace(document, fields=fields, warnings=[*warnings, Notice("known_seller", message, "merchant_name")])
    confidence = document.confidence
    if not known.is_checked and _is_renamed(document, known):
        confidence = min(confidence, _UNCHECKED)
    elif known.is_checked and schema.is_purchase and not (read and read.origin == "xml"):
        weights = _fitted_gain() if gain is None else gain
        raised = sum(weights.get(name, 0.0) * value for name, value in gain_evidence(document, known).items())
        # To know the seller makes a document no surer than its other values are.
        raised = min([(1 + math.tanh(raised / 2)) / 2, *_other_confidences(document)])
        confidence = max(confidence, raised * _chance_of_added(document, schema))
    sure = max(confidence, read.confidence if read and not _is_renamed(document, known) else 0.0)
    fields["merchant_name"] = _taught(read, known.name, sure)
    warnings = [each for each in warnings if each.field != "merchant_name" or not known.is_checked]
    if known.category and "category" in schema.fields:
        fields["category"] = _taught(fields.get("category"), known.category, known.category_share)
    if known.ibans:
        message = f"its IBAN is new: {known.name} has so far had {' and '.join(known.ibans)}"
        warnings.append(Notice("new_iban", message, "iban"))
    fields = {name: fields[name] for name in dict.fromkeys([*schema.fields, *fields]) if name in fields}
    return replace(document, fields=fields, warnings=warnings, confidence=confidence)


def gain_evidence(document: Document, known: KnownSeller) -> dict[str, float]:
    """The features of a logistic model of how often a known seller's document is right."""
    read = document.fields.get("merchant_name")
    return {
        "base": 1.0,
        "confidence": _log_odds(document.confidence),
        "name_doubt": -math.log(max(read.confidence if read else 0.0, 0.2)),
        "other_fields": _log_odds(math.prod(_other_confidences(document))) - _log_odds(document.confidence),
        "no_tax": float("tax" not in document.fields),
        "renamed_by_one_mark": float(_is_renamed(document, known) and len(known.known_by) < 2),
    }


def _other_confidences(document: Document) -> list[float]:
    return [each.confidence for name in ("date", "total", "tax", "currency") if (each := document.fields.get(name))]


@cache
def _fitted_gain() -> dict[str, float]:
    return read_yaml(Path(__file__).with_name("history.yml"))


def _chance_of_added(document: Document, schema: Schema) -> float:
    """That a user's own fields are right, for which a known seller does not vouch."""
    added = (name for name in schema.fields if name not in purchase_fields() and name in document.fields)
    covered = (name for name in added if document.fields[name].box_ids or name in schema.required)
    return math.prod(document.fields[name].confidence for name in covered)


def _log_odds(chance: float) -> float:
    return math.log((chance + 0.001) / (1.001 - chance))


def _refuses(warning: Notice) -> bool:
    return warning.code in ("not_a_receipt", "no_text")


def _is_renamed(document: Document, known: KnownSeller) -> bool:
    return not name_of(known.name).resembles(name_of(str(document.value("merchant_name") or "")))


def _taught(read: Field | None, value: str, confidence: float) -> Field:
    if read is None:
        return Field("", value, confidence, [], origin="history")
    others = [each for each in (replace(read, alternatives=[]), *read.alternatives) if each.value != value]
    # The first alternative says what was read, so there is none where that was the value itself.
    others = others if read.value != value else []
    return replace(read, value=value, confidence=confidence, origin="history", alternatives=others)


def _known_from(seller: Seller) -> KnownSeller:
    """What all of its documents say together."""
    documents = seller.documents
    filed = [(each.fields["category"], each.status == "confirmed") for each in documents if each.value("category")]
    filed = [(each, True) for each, _ in filed if each.origin == "corrected"] or filed
    category = str(filed[-1][0].value) if filed else None
    # A guess that nobody has seen stays a guess, and even a seller that has always had one category may get another.
    votes = (1 if is_seen else each.confidence for each, is_seen in filed if each.value == category)
    share = sum(votes) / (len(filed) + 0.1)
    checked = [each for each in documents if is_checked(each)]
    currencies = {each.value("currency") for each in checked} - {None}
    orders = {order for each in checked for order in _date_order(each)}
    keys: dict[str, dict[str, None]] = {}
    for name, each in ((name, own) for document in reversed(checked) for name, own in document.fields.items()):
        if each.key and name not in _WITHOUT_KEYS and len(keys.setdefault(name, {})) < _MOST_KEYS:
            keys[name][each.key] = None
    currency, order = (str(*found) if len(found) == 1 else None for found in (currencies, orders))
    habits = Habits(currency, order, tuple((name, key) for name in sorted(keys) for key in keys[name]))
    return KnownSeller(seller.name, (), True, bool(checked), category, round(share, 2), habits=habits)


def _date_order(document: Document) -> Iterator[str]:
    """The one order in which its printed date gives its date. A typed date is compared with what was read."""
    if date := document.fields.get("date"):
        read = date.alternatives[:1] if date.origin == "corrected" else [date]
        for printed in (each for own in read for each in printed_dates(own.text)[:1]):
            orders = [order for order, day in printed.by_order if day == date.value]
            yield from orders if len(orders) == 1 else ()


def _bearing_on(document: Document, habits: Habits, match: Match) -> Habits:
    """Those that could change its reading. A chain's shop in another country has its own currency and dates."""
    currency, date = document.fields.get("currency"), document.fields.get("date")
    is_known = currency and currency.value == habits.currency and currency.confidence >= _SURE
    is_open = date and any(len({day for _, day in each.by_order}) > 1 for each in printed_dates(date.text))
    return Habits(
        habits.currency if match.is_same_place and not is_known else None,
        habits.date_order if match.is_same_place and is_open else None,
        habits.keys,
    )


def _other_ibans(document: Document, seller: Seller) -> tuple[str, ...]:
    """One that fails its check digits, and is nearly a known one, was misread."""
    known = sorted(seller.ibans)
    for iban in (each for each in ibans_of(document) if each not in known):
        is_misread = any(Levenshtein.distance(iban, each) <= _MISREAD_DIGITS for each in known)
        if not is_misread or any(each.valid for each in find_ibans(iban)):
            return tuple(known[:_MOST_KEYS])
    return ()


def _is_same_file(one: Path | None, other: Path | None) -> bool:
    with suppress(OSError, ValueError):
        return bool(one and other and one.samefile(other))
    return False


def _may_be_one(document: Document, other: Document) -> bool:
    """Of two documents of one file. A person may have joined or split its pages."""
    is_elsewhere = other.pages and set(document.pages).isdisjoint(other.pages)
    is_beside = document.region and other.region and document.region != other.region
    return document.attachment == other.attachment and not is_elsewhere and not is_beside
