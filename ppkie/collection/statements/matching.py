"""Which line paid which document, one to one. What is in doubt stays open."""

from __future__ import annotations

import datetime
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from ppkie.collection.history import History
from ppkie.collection.statements.assignment import after_swaps, chances_of
from ppkie.collection.statements.candidates import Line, Lines, line_of
from ppkie.collection.statements.odds import Odds
from ppkie.collection.statements.purchase import Purchase, purchase_of
from ppkie.collection.statements.rates import rough_rate
from ppkie.collection.statements.statement import Entry, Statement
from ppkie.structures import Document, Notice, Payment

Key = TypeVar("Key", bound=Hashable)
Settled = int | datetime.date  # the line that a person chose, or the day up to which they say that none paid it

_LIKELY = 0.6  # the chance from which a pair is a match,
_SURE = 0.75  # if it has this share of all that its document's pairs have, and its line's
_OPEN = 0.3  # the odds from which a person is asked
_RIVAL = 0.05  # the share of the best odds from which a pair competes with the best
_MOST_OPEN = 5
_PASSES = 6
_LONGEST_TERM = 90  # days from an earlier period's invoice to its payment
_ENOUGH_TO_TELL = 12  # matches, which show how often an amount agrees by chance
_SAMPLE = 300  # documents that show the account's currency and sign
_ACCOUNTS = (
    "USD",
    "EUR",
    "GBP",
    "CHF",
    "CAD",
    "AUD",
    "JPY",
    "CNY",
)  # tried where no document has an account's currency
_ALIKE = 1.03  # one price, converted on two days


@dataclass
class Matching(Generic[Key]):
    """`open` has the lines that may have paid a document, the likeliest first.

    `unmatched` is all spending that is not in `paid`. A line that is also in `open` has `is_open` set.
    `lines` are all of the statement's, with the sign and the currency that the documents show.
    """

    paid: dict[Key, Payment]
    open: dict[Key, list[Payment]]
    unmatched: list[Payment]
    lines: list[Payment]


class _Rival(NamedTuple):
    """A purchase that wants a line. `keys` has its document's key, or none for one of the history."""

    purchase: Purchase
    settled: Settled | None
    keys: list[Any]


def with_payments(
    documents: Iterable[Document], statement: Statement, history: History | None = None
) -> tuple[list[Document], list[Payment]]:
    """Copies of the documents with their `payment`, or the warning `doubtful_payment`; and the unmatched spending.

    A line that paid a document of the `history` is in neither.
    """
    found = [
        replace(each, payment=None, warnings=[one for one in each.warnings if one.code != "doubtful_payment"])
        for each in documents
    ]
    # Documents that are just alike take their lines in the order of their keys.
    places = ((each.source, each.attachment, each.pages, each.region and each.region.name) for each in found)
    keyed = {(str(place), at): found[at] for at, place in enumerate(places) if found[at].counts}
    matching = match_payments(keyed, statement, history=history)
    for key, payment in matching.paid.items():
        keyed[key].payment = payment
    for key, payments in matching.open.items():
        keyed[key].warnings.append(doubt_about(payments))
        keyed[key].status = "confirmed" if keyed[key].status == "confirmed" else "review"
    return found, matching.unmatched


def doubt_about(payments: Sequence[Payment]) -> Notice:
    """The warning of a document whose match is open."""
    lines = (f"line {each.line} ({each.date}, {each.amount:f}, {each.text[:40]})" for each in payments)
    return Notice("doubtful_payment", f"it may have been paid by {' or '.join(lines)}")


def match_payments(
    documents: Mapping[Key, Document],
    statement: Statement,
    settled: Mapping[Key, Settled] | None = None,
    history: History | None = None,
) -> Matching[Key]:
    """The purchases of a `history` may take lines too, which are then in neither `paid` nor `unmatched`."""
    rivals = [_Rival(purchase_of(each), (settled or {}).get(key), [key]) for key, each in documents.items()]
    rivals += _of_the_history(history, documents.values(), statement) if history and statement.entries else ()
    rivals.sort(key=lambda each: (each.purchase.order, str(each.keys)))
    if not rivals or not statement.entries:
        return Matching({}, {}, [payment for payment in statement.payments if payment.amount > 0], statement.payments)
    purchases = [each.purchase for each in rivals]
    entries, account = _account(statement, purchases[:: len(purchases) // _SAMPLE + 1])
    if entries[0].day > entries[-1].day:
        entries = entries[::-1]
    payments, lines = [each.payment for each in entries], [line_of(each, account) for each in entries]
    places: dict[object, int] = {payment.line: at for at, payment in enumerate(payments)}
    chosen = {at: places.pop(each.settled) for at, each in enumerate(rivals) if each.settled in places}

    def is_refused(document: int, line: int) -> bool:
        return isinstance(until := rivals[document].settled, datetime.date) and payments[line].date <= until

    paid, undecided = _matched(purchases, lines, chosen, is_refused)
    taken, asked = set(paid.values()), {line for each in undecided.values() for line in each}
    left = [
        replace(each, is_open=at in asked) for at, each in enumerate(payments) if at not in taken and each.amount > 0
    ]
    return Matching(
        {key: payments[line] for at, line in sorted(paid.items()) for key in rivals[at].keys},
        {key: [payments[line] for line in each] for at, each in sorted(undecided.items()) for key in rivals[at].keys},
        *(sorted(each, key=lambda payment: payment.line) for each in (left, payments)),
    )


def _of_the_history(history: History, documents: Iterable[Document], statement: Statement) -> Iterator[_Rival]:
    """Those that this statement may have paid."""
    first, last = (pick(entry.day for entry in statement.entries) for pick in (min, max))
    for each in history.purchases_besides(documents):
        day, line = each.document.value("date"), statement.by_id.get(each.paid_by or "")
        is_near = isinstance(day, datetime.date) and (first - day).days <= _LONGEST_TERM and day <= last
        if line or (is_near and each.paid_by is None):
            yield _Rival(purchase_of(each.document), line.line if line else None, [])


def _account(statement: Statement, sample: Sequence[Purchase]) -> tuple[Sequence[Entry], str | None]:
    """The entries and the account's likeliest currency, with what the file leaves open decided by the documents."""
    has_currencies = all(payment.currency for payment in statement.payments)
    if has_currencies and statement.votes_to_turn > len(sample):
        return statement.entries, None
    lines = Lines([line_of(entry, None) for entry in statement.entries])
    dated = [(each, each.total) for each in sample if each.total and each.day]
    same, turned = ([lines.vote(each, sign) for each, _ in dated] for sign in (1, -1))
    if sum(turned) >= 2 * sum(same) + statement.votes_to_turn:
        return _account(statement.with_signs_turned(), sample)
    if has_currencies:
        return statement.entries, None
    exact = Counter(each.currency for (each, _), vote in zip(dated, same, strict=True) if vote and each.currency)
    votes = {code: 3.0 * count for code, count in exact.items()}
    for usual, _ in Counter(each.currency for each in sample if each.currency).most_common(1):
        votes[usual] = votes.get(usual, 0) + 2.5
    for each, total in dated:
        ratios = [math.log(line.amount / total) for line in lines.named_soon_after(each) if line.amount / total > 0]
        for code in dict.fromkeys([*exact, *_ACCOUNTS]) if ratios and 0 not in ratios and each.currency else ():
            if code != each.currency and (rough := rough_rate(each.currency, code)):
                votes[code] = votes.get(code, 0) + max(
                    math.exp(-(((one - rough[0]) / rough[1]) ** 2) / 4) for one in ratios
                )
    account = max(votes, key=votes.__getitem__, default=None)
    if exact[account or ""] <= 0.8 * exact.total():
        return statement.entries, account
    named = (
        replace(each, payment=replace(each.payment, currency=each.payment.currency or account))
        for each in statement.entries
    )
    return list(named), account


def _matched(
    purchases: Sequence[Purchase], lines: Sequence[Line], chosen: dict[int, int], is_refused: Callable[[int, int], bool]
) -> tuple[dict[int, int], dict[int, list[int]]]:
    """Each matched document's line, and each open one's lines, by their indexes."""
    index, twins, taken, candidates = Lines(lines, purchases), Counter[Hashable](), set(chosen.values()), []
    for at, purchase in enumerate(purchases):
        twin = purchase.day, purchase.total, purchase.name
        found = index.candidates(at, purchase, twins[twin], chosen.get(at))
        candidates += [each for each in found if at in chosen or not (each.line in taken or is_refused(at, each.line))]
        twins[twin] += 1
    if not candidates:
        return chosen, {}
    model = Odds(purchases, lines, candidates)
    document, line = model.document, model.line
    is_chosen = np.isin(document, list(chosen))
    for _ in range(_PASSES):
        odds, fits = model(), model.fits
        chances = np.where(is_chosen, 1, chances_of(document, line, odds))
        model.learn(chances)
    # An amount that nothing explains is for a person to see, however well the rest agrees.
    is_sound = (fits > 0.5) & ~model.pairs.is_contradicted & (~model.is_unlike | (chances.sum() >= _ENOUGH_TO_TELL))
    contested = np.maximum(np.bincount(document, chances)[document], np.bincount(line, chances)[line])
    sure = is_sound & (after_swaps(document, line, odds, chances) >= np.maximum(_LIKELY, _SURE * contested))
    paid = dict(zip(document[sure].tolist(), line[sure].tolist(), strict=True)) | chosen

    def still_free() -> np.ndarray:
        return (odds >= _OPEN) & ~np.isin(document, list(paid)) & ~np.isin(line, list(paid.values()))

    free = still_free()
    best_of_document, best_of_line = np.zeros(len(purchases)), np.zeros(len(lines))
    np.maximum.at(best_of_document, document[free], odds[free])
    np.maximum.at(best_of_line, line[free], odds[free])
    rivals = free & (odds >= _RIVAL * np.maximum(best_of_document[document], best_of_line[line]))
    strong = free & (odds >= _SURE / (1 - _SURE)) & is_sound & (model.pairs.likeness > 0)
    good = set(zip(document[strong].tolist(), line[strong].tolist(), strict=True))
    for group, own in _groups(zip(document[rivals].tolist(), line[rivals].tolist(), strict=True)):
        in_order = list(zip(group, sorted(own, key=lambda at: (lines[at].day, at)), strict=False))
        if good.issuperset(in_order) and _are_alike([purchases[at] for at in group], [lines[at] for at in own]):
            paid.update(in_order)
    undecided = defaultdict(list)
    for at in sorted(np.flatnonzero(still_free()).tolist(), key=lambda at: -odds[at]):
        undecided[int(document[at])].append(int(line[at]))
    return paid, {at: each[:_MOST_OPEN] for at, each in undecided.items()}


def _are_alike(purchases: list[Purchase], lines: list[Line]) -> bool:
    """Whether each of several equal purchases has one of as many equal lines, so that their order may decide."""
    sizes = [abs(float(line.amount)) for line in lines]
    is_one_purchase = len({(each.total, each.currency) for each in purchases}) == 1
    is_one_payment = len({line.name.seller for line in lines}) == 1 and max(sizes) <= _ALIKE * min(sizes)
    return len(purchases) == len(lines) > 1 and is_one_purchase and is_one_payment


def _groups(pairs: Iterable[tuple[int, int]]) -> Iterator[tuple[list[int], set[int]]]:
    """The documents and the lines that compete, through any chain of pairs."""
    lines_of, documents_of = defaultdict(list), defaultdict(list)
    for document, line in pairs:
        lines_of[document].append(line)
        documents_of[line].append(document)
    for first in list(lines_of):
        documents, lines, waiting = [], set(), [first]
        while waiting:
            if (document := waiting.pop()) in lines_of:
                documents.append(document)
                for line in lines_of.pop(document):
                    lines.add(line)
                    waiting += documents_of.pop(line, ())
        if documents:
            yield sorted(documents), lines
