"""The few lines that may have paid each document, found through indexes so that time grows linearly."""

from __future__ import annotations

import bisect
import math
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from ppkie.collection.statements.names import WHOLE, Name, brand_of, is_namesake, likeness, name_in
from ppkie.collection.statements.purchase import Purchase, numbers_in
from ppkie.collection.statements.rates import rough_rate
from ppkie.collection.statements.statement import Entry, Money
from ppkie.collection.statements.words import says
from ppkie.values.signs import currencies_of

_BEFORE, _AFTER = 4, 12  # lines around a day, of those that share an amount or a name
_WEEK = 7
_MOST_SELLERS = 2  # spellings of a name beside one number
_CROWDED = 8  # lines of one day, among which a converted amount alone tells nothing
_FAR_OFF = 4  # spreads of a rough rate
_MISREAD_CURRENCY = 0.03
_MISQUOTED = 0.02
_A_BRANCH = re.compile(r"\d{1,4}")  # on a card's line
_LIKE_TRADES = {"meals": "groceries lodging leisure fuel", "groceries": "meals health fuel", "lodging": "meals leisure"}


class Line(NamedTuple):
    """An entry as matching sees it. `foreign` has the sign of `amount`."""

    day: int
    amount: Decimal
    currency: str | None
    foreign: Money | None
    name: Name
    text: str
    numbers: set[str]
    card: str | None


class Candidate(NamedTuple):
    """A document and a line, by their indexes.

    `exact` is the chance that just this amount was paid. `ratio` is the logarithm of the amount over the total.
    `converted` is the chance that a rate lies between the two, or 0. `extra` is what all else multiplies the odds by.
    `is_namesake` where the names agree in one word and differ in the rest. `is_contradicted` where the line has
    another invoice's number, or the amount in quite another currency, so that only a person may match the two.
    """

    document: int
    line: int
    likeness: float
    exact: float
    ratio: float
    converted: float
    other_day: float
    is_quoted: bool
    is_namesake: bool
    is_contradicted: bool
    extra: float


def line_of(entry: Entry, account: str | None) -> Line:
    payment, currency = entry.payment, entry.payment.currency or account

    def distance(money: Money) -> float:
        rate, spread = rough_rate(money[1], payment.currency) or (0, math.inf)
        return abs(math.log(abs(payment.amount) / money[0]) - rate) / spread

    printed = [money for money in entry.foreign if money[1] != payment.currency and distance(money) < _FAR_OFF]
    printed = [money for money in printed if money != (abs(payment.amount), currency)]
    size, code = min(printed, key=distance, default=(None, ""))
    foreign = (size.copy_sign(payment.amount), code) if size else None
    name, numbers = name_in(payment.text), numbers_in(entry.details)
    return Line(entry.day.toordinal(), payment.amount, currency, foreign, name, payment.text, numbers, entry.card)


class Lines:
    """The lines of a statement, by amount, name, number and day."""

    def __init__(self, lines: Sequence[Line], purchases: Sequence[Purchase] = ()) -> None:
        self._owners = {number: each for each in purchases for number in each.numbers}
        # A number on the lines of several sellers is the account's own.
        sellers = Counter(number for number, _ in {(each, line.name.seller) for line in lines for each in line.numbers})
        self.lines = lines = [
            line._replace(numbers={each for each in line.numbers if sellers[each] <= _MOST_SELLERS}) for line in lines
        ]
        self.period = max(line.day for line in lines) - min(line.day for line in lines) + 1
        self._prints_foreign = any(line.foreign for line in lines)
        self._currencies = [code for code, _ in Counter(line.currency for line in lines).most_common(3)]
        self._likenesses: dict[tuple[Name, Name], float] = {}
        self._filed: dict[Hashable, list[tuple[float, int]]] = defaultdict(list)
        for at, line in enumerate(lines):
            amounts, starts = {line.amount, line.foreign[0] if line.foreign else line.amount}, line.name.starts
            pairs = [(amount, start) for amount in amounts for start in starts]
            for key in (*amounts, *starts, *pairs, *(("number", number) for number in line.numbers)):
                self._filed[key].append((line.day, at))
            self._filed["day", line.day].append((float(line.amount), at))
        for filed in self._filed.values():
            filed.sort()

    def _around(self, key: Hashable, place: float, before: int, after: int, shift: int = 0) -> list[int]:
        filed = self._filed.get(key, ())
        middle = min(bisect.bisect_left(filed, (place, -1)) + shift, len(filed))
        return [at for _, at in filed[max(middle - before, 0) : middle + after]]

    def named_soon_after(self, purchase: Purchase) -> Iterator[Line]:
        day = purchase.day or 0
        near = {at for start in purchase.name.starts for at in self._around(start, day, 0, _BEFORE)}
        lines = (self.lines[at] for at in sorted(near))
        return (line for line in lines if line.day - day < _WEEK and self._likeness(purchase, line) == WHOLE)

    def vote(self, purchase: Purchase, sign: int) -> float:
        """For its total's being on the statement with this sign: 1 with its name, and a half by the day alone."""
        day, amount = purchase.day or 0, sign * (purchase.total or 0)
        near = (self.lines[at] for at in self._around(amount, day, 0, _BEFORE))
        delays = [(line.day - day, self._likeness(purchase, line) == WHOLE) for line in near if line.amount == amount]
        term = 8 * _WEEK if purchase.is_invoice else _WEEK
        return max((1 if is_named and delay < term else 0.5 * (delay < _WEEK) for delay, is_named in delays), default=0)

    def candidates(self, index: int, purchase: Purchase, twins: int, chosen: int | None) -> Iterator[Candidate]:
        """`twins` counts the documents before it that are just like it. A person may have `chosen` its line."""
        for at in sorted(self._near(purchase, twins)) if chosen is None else [chosen]:
            if found := self._candidate(index, purchase, at, chosen is not None):
                yield found

    def _near(self, purchase: Purchase, twins: int) -> set[int]:
        day, starts = purchase.day or 0, purchase.name.starts
        pairs = [(amount, start) for amount in purchase.amounts for start in starts]
        near = {at for key in purchase.amounts for at in self._around(key, day, _BEFORE, _AFTER, twins)}
        near.update(at for key in starts for at in self._around(key, day, _BEFORE // 2, _AFTER))
        if purchase.day and not (purchase.is_invoice or purchase.is_prepaid):
            near = {at for at in near if -_WEEK < self.lines[at].day - day < 3 * _WEEK}
        # A name together with an amount or a number is telling on any day.
        for key in (*pairs, *(("number", number) for number in purchase.numbers | purchase.accounts)):
            near.update(self._around(key, day, _BEFORE, _AFTER, twins))
        near.update(at for other in purchase.other_days for key in pairs for at in self._around(key, other, 1, 2))
        if purchase.due:
            near.update(at for key in (purchase.total, *starts) for at in self._around(key, purchase.due, 2, 2))
        for currency in self._currencies:
            rough = purchase.currency and purchase.currency != currency and rough_rate(purchase.currency, currency)
            for soon in (("day", day + delay) for delay in range(_WEEK - 2)):
                if rough and purchase.total and len(self._filed.get(soon, ())) <= _CROWDED:
                    near.update(self._around(soon, float(purchase.total) * math.exp(rough[0]), 2, 2))
        return near

    def _likeness(self, purchase: Purchase, line: Line) -> float:
        if (pair := (purchase.name, line.name)) not in self._likenesses:
            self._likenesses[pair] = likeness(*pair)
        return self._likenesses[pair]

    def _candidate(self, index: int, purchase: Purchase, at: int, is_chosen: bool) -> Candidate | None:
        line, total = self.lines[at], purchase.total
        if (line.amount > 0) != ((total or 1) > 0):
            return None
        exact, paid, converted, is_other_money = 0.0, line.amount, 0.0, False
        for amount, currency in filter(None, [(line.amount, line.currency), line.foreign]):
            is_same = purchase.currency == currency or not (purchase.currency and currency)
            if (chance := purchase.amounts.get(amount, 0) * (1 if is_same else _MISREAD_CURRENCY)) > exact:
                exact, is_other_money = chance, not (is_same or _share_a_sign(purchase.currency, currency))
        if line.foreign and line.foreign[1] == purchase.currency:
            paid = line.foreign[0]
        elif purchase.currency and line.currency and purchase.currency != line.currency:
            # A till may have converted it, and then the bank prints no foreign amount.
            converted = _MISREAD_CURRENCY if line.foreign else 0.3 if self._prints_foreign else 1
        ratio = math.log(paid / total) if total else math.nan
        rate, spread = (converted and rough_rate(purchase.currency, line.currency)) or (0, 0)
        is_quoted = not purchase.numbers.isdisjoint(line.numbers)
        named = WHOLE if purchase.accounts & line.numbers else self._likeness(purchase, line)
        if not (exact or is_quoted or is_chosen or named or abs(ratio - rate) < _FAR_OFF * spread):
            return None
        extra = 1.0 if not (purchase.card and line.card) else 2 if purchase.card == line.card else 0.1
        if not named:
            extra *= 0.05 if _is_another_trade(purchase, line) else 3 if purchase.places & {*line.name.own} else 1
        is_misquoted = not is_quoted and self._quotes_another(purchase, line)
        extra *= _MISQUOTED if is_misquoted else 1
        is_other = bool(named) and not (is_quoted or purchase.accounts & line.numbers)
        is_other = is_other and is_namesake(purchase.name, line.name, purchase.places)
        is_contradicted = is_misquoted or (is_other_money and abs(ratio - rate) >= spread)
        other_day = purchase.chance_of_another_day(line.day, self.period, is_quoted)
        return Candidate(
            index, at, named, exact, ratio, converted, other_day, is_quoted, is_other, is_contradicted, extra
        )

    def _quotes_another(self, purchase: Purchase, line: Line) -> bool:
        """Whether the line has the number of another document that it fits, or one of the series of this one's."""
        for number in line.numbers - purchase.accounts:
            owner = self._owners.get(number)
            if owner and (line.amount in owner.amounts or self._likeness(owner, line) == WHOLE):
                return True
            if _series(number) in map(_series, purchase.numbers) and (
                purchase.is_invoice or says(line.text, "invoices") or not _A_BRANCH.fullmatch(number)
            ):
                return True
        return False


def _series(number: str) -> str:
    """What a seller's numbers have in common: their letters and length, or else their length and first two digits."""
    return re.sub(r"\d", "0", number) + number[:2] * number.isdigit()


def _share_a_sign(one: str | None, other: str | None) -> bool:
    return any({one, other} <= {*currencies_of(sign)} for sign in ("$", "¥", "kr"))


def _is_another_trade(purchase: Purchase, line: Line) -> bool:
    """Whether the line starts with a brand that does not sell such things."""
    brand = brand_of(line.name)
    trades = {purchase.category, *_LIKE_TRADES.get(purchase.category or "", "").split()}
    return bool(brand and purchase.category and trades.isdisjoint(brand.categories))
