"""The candidates for a tax: which printed amounts are its parts, and the rate and net of each."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from ppkie.extraction.candidates import ABSENT, Candidate, by_value, misread_amounts
from ppkie.extraction.checks import CENT, is_tax_of, last_place
from ppkie.extraction.features import log_odds
from ppkie.extraction.keyed import with_evidence
from ppkie.extraction.page_text import PageText, Span
from ppkie.extraction.targets import Target
from ppkie.structures.document import TAX_COLUMNS
from ppkie.values import find_rates
from ppkie.values.words import pattern

FAINT = 0.02  # the least probability of an amount that sums may still ask for
_MOST_VALUES, _MOST_PARTS, _MOST_SUMS, _MOST_RATES = 7, 4, 12, 6
_HIGHEST_RATE = 40
_MOST_STANDINGS = 12  # a long bill may print one tax on every page


class TaxFinder:
    def __init__(self, text: PageText, classes: Sequence[int], columns: Mapping[str, Target]) -> None:
        self.text, self.classes = text, classes
        rate_classes, self._net_classes = (columns[name].classes if name in columns else [] for name in ("rate", "net"))
        self.spans = [
            span for span in text.amounts if span.probability(classes) > FAINT or (classes and _is_worded(span))
        ]
        self.printed = {abs(span.value) for span in text.amounts if span.value}
        rates = text.find(find_rates) + [span for span in text.amounts if span.probability(rate_classes) > 0.3]
        self.rates = [span for span in rates if 0 <= span.value <= _HIGHEST_RATE]
        self._rate_values = [rate for rate in dict.fromkeys(span.value for span in self.rates) if rate][:_MOST_RATES]
        self._is_spoken_of = bool(self.rates) or any(pattern("tax").search(each.text) for each in text.segments)
        self._fits: dict[Decimal, bool] = {}

    def candidates(self, keyed: Sequence[Candidate] = ()) -> list[Candidate]:
        """Every few of the likely amounts as the parts. An amount that is printed again is the same part."""
        likely = by_value([span for span in self.spans if span.value], self.classes, abs)[:_MOST_VALUES]
        values, firsts = {abs(each.value): each for each in likely}, [each.spans[0] for each in likely]
        several = (parts for size in range(2, _MOST_PARTS + 1) for parts in itertools.combinations(firsts, size))
        sums = [self._sum_of(sorted(parts, key=lambda span: span.line), values) for parts in several]
        sums.sort(key=lambda each: 6 * (own := each.features)["one_line"] - own["probability"] - own["rows_fit"])
        sure = [span for span in self.spans if span.probability(self.classes) > 0.5]
        runs = [run for run in _runs_of([each for each in sure if each.value]) if has_repeats(run) or run[_MOST_PARTS:]]
        found = [self._sum_of(parts, values) for parts in [*([span] for span in firsts), *runs]] + sums[:_MOST_SUMS]
        found += [self._sum_of(each.spans, {each.value: each}) for each in misread_amounts(self.text, self.classes)]
        found += [self._sum_of(each.spans, {each.value: each}) for each in with_evidence([], keyed)]
        if len(keyed) > 1 and len(keyed) <= _MOST_PARTS:
            # A key that is printed for each rate names the parts.
            whole = self._sum_of([each.spans[0] for each in keyed], {each.value: each for each in keyed})
            found.append(replace(whole, features=whole.features | {"beside_key": keyed[0].probability}))
        return [*found, [*by_value([span for span in sure if not span.value], self.classes), ABSENT][0]]

    def _sum_of(self, parts: Sequence[Span], values: Mapping[Decimal, Candidate]) -> Candidate:
        amounts = [abs(span.value) for span in parts]
        own = {each: values[each].probability if each in values else 0.5 for each in amounts}
        whole = sum(amounts, Decimal(0))
        # Each part is rounded on its own, so their printed sum may be a cent off.
        near = (each for value, each in values.items() if abs(value - whole) <= CENT and value not in own)
        printed = next(near, None) if len(parts) > 1 else None
        features = {
            "found": 1.0,
            "probability": sum(map(log_odds, own.values())) + max(log_odds((printed or ABSENT).probability), 0),
            "parts": min(len(parts), _MOST_PARTS) - 1,
            "printed_sum": printed is not None,
            "rows_fit": sum(map(self._fits_a_printed_amount, amounts)) / len(parts),
            "worded": sum(span.follows("tax") for span in parts) / len(parts),
            "unspoken": not self._is_spoken_of,
            "charge": any(span.follows("charge") and not span.follows("tax") for span in parts),
            "one_line": len({span.line for span in parts}) < len(parts),
        }
        computed = Candidate(list(parts), whole, min(own.values()), origin="computed")
        shown = printed or (computed if len(parts) > 1 else values[whole])
        return replace(shown, value=abs(shown.value), features=shown.features | features, parts=parts)

    def _fits_a_printed_amount(self, tax: Decimal) -> bool:
        if tax not in self._fits:
            nets = [net for base in self.printed for net in (base, base - tax)]
            self._fits[tax] = any(is_tax_of(tax, rate, net) for rate in self._rate_values for net in nets)
        return self._fits[tax]

    def covers(self, tax: Candidate, total: Decimal) -> bool:
        """Whether, at some of the printed rates, its parts are the tax within the whole total."""
        if len(tax.parts) > _MOST_PARTS:
            return False
        # Two taxes may be on the same goods, as Canada's are, or each on its own.
        amounts = [abs(span.value) for span in tax.parts]
        if all(any(is_tax_of(each, rate, total - tax.value) for rate in self._rate_values) for each in amounts):
            return True
        factors, units = [(100 + rate) / rate for rate in self._rate_values], list(map(last_place, amounts))
        return any(
            abs(sum(map(operator.mul, amounts, own)) - total) <= sum(map(operator.mul, units, own))
            for own in itertools.permutations(factors, len(amounts))
        )

    def rows(self, tax: Candidate) -> Iterator[dict[str, Candidate]]:
        """A row for each part, from the one of its standings that has most of a rate and a net beside it."""
        for part in tax.parts:
            is_repeat = part in self.spans and sum(abs(span.value) == abs(part.value) for span in tax.parts) == 1
            standings = [span for span in self.spans if abs(span.value) == abs(part.value)] if is_repeat else [part]
            check, spans = max(
                map(self._row, standings[:_MOST_STANDINGS]), key=lambda row: (row[0], sum(map(bool, row[1])))
            )
            cells = [(name, span) for name, span in zip(TAX_COLUMNS, spans, strict=True) if span]
            probability = cells[-1][1].probability(self.classes)
            row = {name: Candidate([span], abs(span.value), probability, check=check) for name, span in cells}
            missing = self._following({name: cell.value for name, cell in row.items()})
            yield row | {name: Candidate([], value, probability, origin="computed") for name, value in missing}

    def _following(self, row: Mapping[str, Decimal]) -> Iterator[tuple[str, Decimal]]:
        """A net from a printed gross that fits the rate, or the roundest rate that fits the net."""
        tax, rate, net = row["amount"], row.get("rate"), row.get("net")
        if rate and not net:
            nets = [gross - tax for gross in self.printed if is_tax_of(tax, rate, gross - tax)]
            if len(nets) == 1:
                yield "net", nets[0]
        elif net and rate is None:
            rates = (round(100 * tax / net, places) for places in range(3))
            fit = next((each for each in rates if abs(net * each / 100 - tax) <= last_place(tax) / 2), None)
            if fit and fit <= _HIGHEST_RATE:
                yield "rate", fit

    def _row(self, amount: Span) -> tuple[int, Sequence[Span | None]]:
        """Whether they multiply out, and the rate, the net and the amount."""
        rates, nets = (
            sorted((span for span in spans if not span.overlaps(amount)), key=lambda span: abs(span.line - amount.line))
            for spans in (self.rates, [span for span in self.text.amounts if span.value])
        )
        for rate, net in itertools.product(rates[: 2 * _MOST_RATES], nets):
            if not net.overlaps(rate) and is_tax_of(abs(amount.value), rate.value, abs(net.value)):
                return 1, (rate, net, amount)
        # Then only what the network sees on the line is shown, for the check to judge.
        nets = [span for span in nets if span.probability(self._net_classes) > 0.5]
        return 0, [next((span for span in own if span.line == amount.line), None) for own in (rates, nets, [amount])]


def _is_worded(span: Span) -> bool:
    return span.has_cents and span.follows("tax")


def has_repeats(parts: Sequence[Span]) -> bool:
    return len({abs(span.value) for span in parts}) < len(parts)


def _runs_of(spans: list[Span]) -> list[list[Span]]:
    """All of them, all but the last, and each run of neighbouring lines."""
    runs = [spans[:1]]
    for before, span in itertools.pairwise(spans):
        runs.append([span]) if span.line - before.line > 1 else runs[-1].append(span)
    return [spans, spans[:-1], *runs[:_MOST_PARTS]]
