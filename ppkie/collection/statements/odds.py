"""The odds that a line paid a document, against its being some other payment, and what matches teach about them.

Each side is a rate: how many such lines a day the document would cause, and how many come with no document.
"""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable, Sequence
from decimal import Decimal
from types import SimpleNamespace

import numpy as np

from ppkie.collection.statements.candidates import Candidate, Line
from ppkie.collection.statements.purchase import DELAYS, FIRST_DELAY, Purchase
from ppkie.collection.statements.rates import likely_rates, rough_rate
from ppkie.values.brands import brands_in

_SPREAD_OF_AMOUNTS = 0.33  # the density of the logarithms of other payments' amounts
_HIGHEST_TIP = math.log(1.35)
_HIGHEST_ODDS = 1e7
_NO_ROUGH_RATE = (0.0, 4.0)
_OF_A_QUOTED_NUMBER = 300
_NEARBY = 7  # days

# What is expected until the statement shows otherwise, and how many documents that expectation is worth.
_ON_THE_STATEMENT, _CASH_ON_THE_STATEMENT, _DOCUMENTS_WORTH = 0.8, 0.05, 8
_UNNAMED = 0.12, 15  # lines whose text is unlike the name that was read
_SAME_SELLER_A_DAY = 0.015, 10  # other payments, around a document's day
_SAME_AMOUNT_A_DAY = 0.02, 4
_DELAYS_WORTH, _TIPS_WORTH = 12, 25
_REPEATS_A_DAY = 0.0001  # payments to the same seller of the same odd amount
_BY_HABIT = 0.3  # a habit spreads its payments evenly, so they crowd a day less than chance would


def _groups(keys: Iterable[Hashable]) -> np.ndarray:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], int)


def _share(
    hits: np.ndarray | float, tries: np.ndarray | float, expected: np.ndarray | float, worth: float
) -> np.ndarray:
    return np.asarray((hits + expected * worth) / (tries + worth))


def _of_the_others(groups: np.ndarray, values: np.ndarray) -> np.ndarray:
    """For each member of a group, the sum over its other members."""
    return (np.bincount(groups, values)[groups] - values).clip(0)


def _roundness(amount: Decimal) -> int:
    """How many times as common as an odd amount of its size."""
    cents = int(abs(amount) * 100)
    return (
        100
        if cents % 500 == 0
        else 20
        if cents % 100 == 0
        else 8
        if cents % 100 in (50, 90, 95, 99)
        else 3
        if cents % 10 == 0
        else 1
    )


def _logistic(values: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(values / 2)


class Odds:
    """Arrays have a value for each candidate, unless their names say for each document or line.

    odds = Odds(purchases, lines, candidates)
    odds.learn(chances_of(odds()))
    """

    def __init__(self, purchases: Sequence[Purchase], lines: Sequence[Line], candidates: Sequence[Candidate]) -> None:
        self._purchases, self._lines = purchases, lines
        columns = map(np.array, zip(*candidates, strict=True))
        self.pairs = pairs = SimpleNamespace(**dict(zip(Candidate._fields, columns, strict=True)))
        self.document, self.line = document, line = pairs.document, pairs.line

        def of_documents(values: Iterable[object]) -> np.ndarray:
            return np.array(list(values))[document]

        self._line_days = np.array([each.day for each in lines])
        self._period = max(int(np.ptp(self._line_days)) + 1, 30)
        self._document_days = np.array([each.day or 0 for each in purchases])
        self._delay = self._line_days[line] - self._document_days[document]
        self._at_once = of_documents(each.at_once for each in purchases)
        self._misread = of_documents(each.misread for each in purchases)
        has_text = np.array([bool(each.name.letters) for each in lines])[line]
        self._has_name = has_text & of_documents(bool(each.name.letters) for each in purchases)
        self._named = np.maximum(pairs.likeness, pairs.is_quoted)
        self.is_unlike = self._has_name & (self._named == 0) | pairs.is_namesake
        # A name that a bank prints, or a known brand, is not misread.
        is_printed = np.bincount(document, self._named == 1)[document] > 0
        self._is_sound = is_printed | of_documents(bool(brands_in(each.printed_name)) for each in purchases)
        paid = [each.foreign[0] if each.foreign else each.amount for each in lines]
        self._roundness = np.array(list(map(_roundness, paid)))[line]
        self._cent = 0.01 / np.abs(np.array(paid, float))[line]  # as a step of the logarithm
        self._line_sellers = _groups(each.name.seller for each in lines)
        self._line_amounts = _groups(paid)
        self._line_repeats = _groups(zip(self._line_sellers, self._line_amounts, strict=True))
        self._conversions = _groups(
            (purchases[one].currency, lines[other].currency) for one, other in zip(document, line, strict=True)
        )
        self.learn(np.zeros(len(document)))

    def __call__(self) -> np.ndarray:
        pairs, line = self.pairs, self.line
        on_the_day = self._at_once * self._soon + pairs.other_day
        # A subscription gives the same line a month later.
        is_monthly = (np.abs(self._delay) > 26) & (np.abs((self._delay + 15) % 30.4 - 15) < 3) & (self._at_once > 0)
        repeats = _REPEATS_A_DAY * np.sqrt(self._roundness) * np.where(is_monthly, 10, 1) + self._repeat_rates
        same_amount = self._line_rates[line] * (self._cent * self._roundness * _SPREAD_OF_AMOUNTS).clip(0, 0.05)
        same_amount += self._amount_rates
        unnamed = np.where(self._has_name, self._unnamed * np.where(self._is_sound, 0.6, 1), 1) * (1 - self._named)
        named = self._named * (1 - self._unnamed) * np.where(pairs.is_quoted, _OF_A_QUOTED_NUMBER, 1)
        exact = pairs.exact * (named / repeats + unnamed / same_amount)
        any_amount = (named / self._seller_rates + unnamed / self._line_rates[line]) / _SPREAD_OF_AMOUNTS
        at_the_rate, with_a_tip = self._densities()
        converted, tipped = at_the_rate * any_amount, self._tipped * with_a_tip * any_amount
        fitting = exact + converted + tipped
        every = fitting + self._misread * _SPREAD_OF_AMOUNTS * any_amount
        # Of the odds, the share of the amount's being explained, and of a tip's explaining it.
        self.fits, self._by_a_tip = fitting / every, tipped / every
        odds = self._document_odds[self.document] * on_the_day * every * pairs.extra
        return odds.clip(0, _HIGHEST_ODDS)

    def _densities(self) -> tuple[np.ndarray, np.ndarray]:
        """Of each ratio, where it is a rate and where it holds a tip."""
        ratio, converted = np.nan_to_num(self.pairs.ratio, nan=-99), self.pairs.converted
        at_the_rate = np.zeros(len(ratio))
        with_a_tip = ((ratio > 0.015) & (ratio <= _HIGHEST_TIP) & (converted == 0)) / _HIGHEST_TIP
        for group in np.unique(self._conversions[converted > 0]):
            own = np.flatnonzero((self._conversions == group) & (converted > 0))
            source, target = self._purchases[self.document[own[0]]].currency, self._lines[self.line[own[0]]].currency
            sure, days = own[self._shows_a_rate[own]], self._line_days[self.line]
            shown = days[sure], ratio[sure], self.document[sure]
            rough = rough_rate(source, target) or _NO_ROUGH_RATE
            means, spreads, shares = likely_rates(days[own], self.document[own], rough, shown)
            scales = spreads * 0.55  # of the logistic distribution with that spread
            above, past = (_logistic((ratio[own, None] - means - tip) / scales) for tip in (0, _HIGHEST_TIP))
            at_the_rate[own] = converted[own] * (shares * above * (1 - above) / scales).sum(axis=1)
            with_a_tip[own] = converted[own] * (shares * (above - past)).sum(axis=1) / _HIGHEST_TIP
        return at_the_rate, with_a_tip

    def learn(self, chances: np.ndarray) -> None:
        """From the chance of each candidate. With all at 0, nothing is known yet."""
        is_first, has_date = not chances.any(), self._at_once > 0
        fitting = chances if is_first else chances * self.fits
        by_a_tip = chances if is_first else chances * self._by_a_tip
        line_free = 1 - np.bincount(self.line, chances, len(self._lines)).clip(0, 1)
        self._learn_other_payments(line_free * (not is_first), chances * has_date)
        self._learn_documents(np.bincount(self.document, chances, len(self._purchases)), is_first)
        self._unnamed: np.ndarray = _share(
            (fitting * (self._named == 0))[self._has_name].sum(), fitting[self._has_name].sum(), *_UNNAMED
        )
        delay = (self._delay - FIRST_DELAY).clip(0, len(DELAYS) - 1)
        is_soon = has_date & (delay == self._delay - FIRST_DELAY)
        seen = fitting * is_soon
        self._soon: np.ndarray = is_soon * _share(
            _of_the_others(delay, seen), seen.sum() - seen, np.take(DELAYS, delay), _DELAYS_WORTH
        )
        expected = np.array([each.tipped for each in self._purchases])[self.document]
        kinds = _groups(expected)
        tips, tries = (np.bincount(kinds, each)[kinds] for each in (by_a_tip, fitting))
        self._tipped: np.ndarray = _share((tips - by_a_tip).clip(0), tries, expected, _TIPS_WORTH)
        # Against a rough rate alone, a dear currency looks like a tip.
        is_rough = is_first or not self._shows_a_rate.any()
        self._shows_a_rate: np.ndarray = (chances > 0.6) & (self._named > 0) & (is_rough | (fitting - by_a_tip > 0.5))

    def _learn_documents(self, found: np.ndarray, is_first: bool) -> None:
        """What share of the period's documents is on the statement: of all, of a way to pay, and of one card."""
        days, first, last = self._document_days, self._line_days.min(), self._line_days.max()
        tried = 1.0 * ((days >= first + FIRST_DELAY) & (days <= last) & (not is_first))
        methods, cards = ([getattr(each, name) for each in self._purchases] for name in ("method", "card"))
        is_cash = np.array(methods) == "cash"
        share = _share((found * tried)[~is_cash].sum(), tried[~is_cash].sum(), _ON_THE_STATEMENT, _DOCUMENTS_WORTH)
        share = np.where(is_cash, _CASH_ON_THE_STATEMENT, share)
        for groups in (_groups(methods), _groups(zip(methods, cards, strict=True))):
            share = _share(
                _of_the_others(groups, found * tried), _of_the_others(groups, tried), share, _DOCUMENTS_WORTH
            )
        share = share.clip(0.02, 0.95)
        # One from outside the period may well have its line on another statement.
        is_outside = (days > 0) & ((days < first - _NEARBY) | (days > last))
        self._document_odds = share / np.where(is_outside, 1 - share / 2, 1 - share)

    def _learn_other_payments(self, free: np.ndarray, matched: np.ndarray) -> None:
        """`free` is each line's chance of having no document, and `matched` each candidate's of being right."""
        order = np.argsort(self._line_days, kind="stable")
        days, sums = self._line_days[order], np.cumsum([0, *(free if free.any() else free + 0.5)[order]])
        first, last = (np.searchsorted(days, self._line_days + reach) for reach in (-_NEARBY, _NEARBY + 1))
        self._line_rates = (sums[last] - sums[first] + 1) / min(2 * _NEARBY + 1, np.ptp(days) + _NEARBY)
        # Beside a document whose line is known, any other with its amount or its name is a coincidence.
        beside = free[self.line] * _of_the_others(self.document, matched) * (self._delay >= 0) * (self._delay < _NEARBY)
        same_amount = beside[(self._named == 0) & (self.pairs.exact > 0.5)].sum()
        same_amount = _share(same_amount / _NEARBY, matched.sum(), *_SAME_AMOUNT_A_DAY)
        same_seller = _share((beside * self._named).sum() / _NEARBY, matched.sum(), *_SAME_SELLER_A_DAY)

        def others_a_day(groups: np.ndarray) -> np.ndarray:
            """Where a document takes one line of a group, it leaves the others free."""
            _, own = np.unique(self.document * len(free) + groups[self.line], return_inverse=True)
            return (_of_the_others(groups, free)[self.line] + _of_the_others(own, matched)) / self._period

        self._seller_rates = np.maximum(same_seller, others_a_day(self._line_sellers))
        self._amount_rates = same_amount + others_a_day(self._line_amounts)
        self._repeat_rates = _BY_HABIT * others_a_day(self._line_repeats)
