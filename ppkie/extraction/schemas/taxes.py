"""The tax of a purchase: which printed amounts are its parts, and the rate and net of each."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from ppkie.extraction.checks import CENT, is_tax_of
from ppkie.extraction.choices import ABSENT, Choice, Terms, log_odds, named
from ppkie.extraction.fields import ranked_values
from ppkie.extraction.page_text import Cut, PageText
from ppkie.extraction.schemas.misread_amounts import second_readings
from ppkie.extraction.targets import Target
from ppkie.values import find_rates

_LEAST_BELIEF = 0.02
_MOST_VALUES, _MOST_PARTS, _MOST_READINGS = 7, 4, 12
_HIGHEST_RATE = 40
_MOST_RATES = 6


@dataclass
class TaxReading:
    """`parts` are the amounts that make up the tax, one for each rate or kind of tax."""

    choice: Choice
    parts: Sequence[Cut]
    terms: Terms

    @property
    def repeats_itself(self) -> bool:
        return len({abs(cut.value) for cut in self.parts}) < len(self.parts)


class Taxes:
    def __init__(self, text: PageText, target: Target, columns: Mapping[str, Target]) -> None:
        self.text, self.classes, self.columns = text, target.classes, columns
        self.cuts = [cut for cut in text.amounts if cut.belief(self.classes) > _LEAST_BELIEF]
        self.printed = {abs(cut.value) for cut in text.amounts if cut.value}
        rates = text.find(find_rates)
        if "rate" in columns:
            rates += [cut for cut in text.amounts if cut.belief(columns["rate"].classes) > 0.3]
        self.rates = [cut for cut in rates if 0 <= cut.value <= _HIGHEST_RATE]
        self._rate_values = [rate for rate in dict.fromkeys(cut.value for cut in self.rates) if rate][:_MOST_RATES]
        self._fits: dict[Decimal, bool] = {}

    def readings(self) -> list[TaxReading]:
        """Every few of the likely amounts as the parts. An amount that is printed again is the same part."""
        values = ranked_values([cut for cut in self.cuts if cut.value], self.classes, abs)[:_MOST_VALUES]
        groups = [
            sorted((choice.cuts[0] for choice in group), key=lambda cut: cut.line)
            for size in range(1, _MOST_PARTS + 1)
            for group in itertools.combinations(values, size)
        ]
        # Equal taxes do occur, as a hotel's for each night or India's two halves. Only arithmetic may ask for them.
        sure = [cut for cut in self.cuts if cut.value and cut.belief(self.classes) > 0.5]
        groups += [
            run for run in _runs_of(sure) if len({abs(cut.value) for cut in run}) < len(run) or len(run) > _MOST_PARTS
        ]
        by_value = {abs(choice.value): choice for choice in values}
        readings = [self._reading(parts, by_value) for parts in groups]
        readings.sort(
            key=lambda each: -each.terms["tax.belief"] - each.terms["tax.rows_fit"] + each.terms["tax.one_line"]
        )
        # Each amount alone stays in, for the arithmetic to choose.
        kept = [
            each
            for at, each in enumerate(readings)
            if at < _MOST_READINGS or len(each.parts) == 1 or each.repeats_itself
        ]
        for choice in second_readings(self.text, self.classes):
            kept.append(replace(self._reading(choice.cuts, {choice.value: choice}), choice=choice))
        zeros = ranked_values(
            [cut for cut in self.cuts if not cut.value and cut.belief(self.classes) > 0.5], self.classes
        )
        return [*kept, TaxReading(zeros[0] if zeros else ABSENT, [], {})]

    def _reading(self, parts: Sequence[Cut], by_value: Mapping[Decimal, Choice]) -> TaxReading:
        whole = Decimal(sum(abs(cut.value) for cut in parts))
        # Each part is rounded on its own, so their printed sum may be a cent off.
        sums = [choice for value, choice in by_value.items() if abs(value - whole) <= CENT and len(parts) > 1]
        printed = [choice for choice in sums if abs(choice.value) not in {abs(cut.value) for cut in parts}][:1]
        beliefs = {abs(cut.value): by_value.get(abs(cut.value), Choice([], None, 0.5)).belief for cut in parts}
        if printed or len(parts) == 1:
            first = printed[0] if printed else by_value[whole]
            choice = Choice(first.cuts, abs(first.value), first.belief)
        else:
            choice = Choice(list(parts), whole, min(beliefs.values()), origin="computed")
        terms = named(
            "tax",
            found=1,
            belief=sum(map(log_odds, beliefs.values())) + sum(max(log_odds(each.belief), 0) for each in printed),
            parts=min(len(parts), _MOST_PARTS) - 1,
            printed_sum=bool(printed),
            rows_fit=sum(self._fits_a_printed_amount(abs(cut.value)) for cut in parts) / len(parts),
            one_line=len({cut.line for cut in parts}) < len(parts),
        )
        return TaxReading(choice, parts, terms)

    def _fits_a_printed_amount(self, tax: Decimal) -> bool:
        if tax not in self._fits:
            self._fits[tax] = any(
                is_tax_of(tax, rate, net)
                for rate in self._rate_values
                for base in self.printed
                for net in (base, base - tax)
            )
        return self._fits[tax]

    def covers(self, reading: TaxReading, total: Decimal) -> bool:
        """Whether, at some of the printed rates, these parts are the tax within the whole total."""
        if not 0 < len(reading.parts) <= _MOST_PARTS:
            return False
        # Two taxes may be on the same goods, as Canada's are, or each on its own.
        net = total - reading.choice.value
        if all(any(is_tax_of(abs(cut.value), rate, net) for rate in self._rate_values) for cut in reading.parts):
            return True
        for rates in itertools.permutations(self._rate_values, len(reading.parts)):
            gross = sum(abs(cut.value) * (100 + rate) / rate for cut, rate in zip(reading.parts, rates, strict=True))
            if abs(gross - total) <= sum(
                _unit(cut.value) * (100 + rate) / rate for cut, rate in zip(reading.parts, rates, strict=True)
            ):
                return True
        return False

    def rows(self, parts: Sequence[Cut]) -> list[dict[str, Choice]]:
        """A row for each part, from the one of its standings that has most of a rate and a net beside it."""
        rows = []
        for part in parts:
            is_repeat = part in self.cuts and sum(abs(cut.value) == abs(part.value) for cut in parts) == 1
            standings = [cut for cut in self.cuts if abs(cut.value) == abs(part.value)] if is_repeat else [part]
            rows.append(max(map(self._row, standings), key=lambda row: (row["amount"].check, len(row))))
        return rows

    def _row(self, amount: Cut) -> dict[str, Choice]:
        def nearest(cuts: Sequence[Cut]) -> list[Cut]:
            return sorted(
                (cut for cut in cuts if not cut.overlaps(amount)), key=lambda cut: abs(cut.line - amount.line)
            )

        tax, belief = abs(amount.value), amount.belief(self.classes)
        row = {"amount": Choice([amount], tax, belief)}
        rates, amounts = (
            nearest(self.rates)[: 2 * _MOST_RATES],
            nearest([cut for cut in self.text.amounts if cut.value]),
        )
        for rate, net in itertools.product(rates, amounts):
            if not net.overlaps(rate) and is_tax_of(tax, rate.value, abs(net.value)):
                row["amount"].check = 1
                return {
                    **row,
                    "rate": Choice([rate], rate.value, belief, check=1),
                    "net": Choice([net], abs(net.value), belief, check=1),
                }
        # Nothing multiplies out, so only what the model sees on the line is shown, for the check to judge.
        rates = [cut for cut in rates if cut.line == amount.line]
        nets = [
            cut
            for cut in amounts
            if cut.line == amount.line and "net" in self.columns and cut.belief(self.columns["net"].classes) > 0.5
        ]
        return row | {
            name: Choice(cuts[:1], abs(cuts[0].value), belief)
            for name, cuts in (("rate", rates), ("net", nets))
            if cuts
        }


def _unit(amount: Decimal) -> Decimal:
    """The most that rounding to the amount's own decimals can leave."""
    return Decimal(1).scaleb(int(amount.as_tuple().exponent))


def _runs_of(cuts: list[Cut]) -> list[list[Cut]]:
    """All of them, and each run of neighbouring lines."""
    runs = [cuts[:1]]
    for before, cut in itertools.pairwise(cuts):
        runs.append([cut]) if cut.line - before.line > 1 else runs[-1].append(cut)
    return [cuts, cuts[:-1], *runs[:_MOST_PARTS]]
