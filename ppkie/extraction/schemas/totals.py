"""Subtotal, tax, tip and total, chosen together: of two readings, the one that adds up wins."""

from __future__ import annotations

import datetime
import itertools
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from ppkie.extraction.checks import CENT, is_explained
from ppkie.extraction.choices import ABSENT, Choice, Contest, Option, Terms, log_odds, named
from ppkie.extraction.fields import ranked_values
from ppkie.extraction.page_text import Cut, PageText
from ppkie.extraction.schemas.misread_amounts import second_readings
from ppkie.extraction.schemas.taxes import Taxes, TaxReading
from ppkie.extraction.targets import Target
from ppkie.values.currency import in_former_currency

ROLES = ("subtotal", "tax", "tip", "total")

_LEAST_BELIEF = 0.02
_MOST_OPTIONS = {"subtotal": 2, "tip": 1, "total": 4}
_SURE_KEY, _FROM_KEY = 0.6, 0.7
_HIGHEST_TAX = Decimal("0.3")  # of a total
_MOST_OTHERS, _SURE_TAX = 8, 0.8
_COIN, _ROUNDING_LINES = Decimal("0.05"), 4
_CARRIED = re.compile(
    r"(?:carried|brought) ?(?:forward|over|fwd)|[üu]e?bertrag\b|[àa] ?reporter|suma ?y ?sigue|(?:da|a) ?riportare"
    r"|a ?transportar|transporteren|do ?przeniesienia",
    re.IGNORECASE,
)


class Totals:
    """`targets` are by role, and `paid` has the classes of amounts that often equal the total.

    All amounts are taken without their sign, since a refund may print it on some and not on others.
    """

    def __init__(
        self,
        text: PageText,
        targets: Mapping[str, Target],
        taxes: Taxes | None,
        paid: Sequence[int],
        items_sum: Decimal | None,
        date: datetime.date | None,
    ) -> None:
        self.text, self.targets, self.taxes, self.paid = text, targets, taxes, paid
        self.items_sum = items_sum and abs(items_sum)
        self.tax_readings = taxes.readings() if taxes else [TaxReading(ABSENT, [], {})]
        self._has_cents = any(cut.has_cents for cut in text.amounts)
        former = in_former_currency([segment.text for segment in text.segments], date) if date else ()
        self._former_lines = {text.segments[at].line for at in former}

    def contest(self, names: Mapping[Any, str]) -> Contest:
        """`names` gives the field of each role."""
        options = []
        subtotals, tips, totals = (self._candidates(role) for role in ("subtotal", "tip", "total"))
        for (total, of_total), tax in itertools.product(totals, self.tax_readings):
            with_tax = self._tax_terms(tax, total.value)
            for (subtotal, of_subtotal), (tip, of_tip) in itertools.product(subtotals, tips):
                choices = dict(zip(ROLES, (subtotal, tax.choice, tip, total), strict=True))
                cuts = [cut for choice in choices.values() for cut in choice.cuts]
                terms = {**of_subtotal, **of_tip, **of_total, **with_tax, **self._sum_terms(choices)}
                is_asked_for = any(terms.get(f"sum.{term}") for term in ("adds_up", "net_printed", "rates_cover"))
                if any(choice.is_mended for choice in choices.values()):
                    if not self._proves_the_mending(choices, bool(terms.get("sum.adds_up"))):
                        continue
                    terms["sum.mended"] = 1.0
                if len(cuts) == len(set(cuts)) and (is_asked_for or not tax.repeats_itself):
                    if tax.parts:
                        choices["tax"] = replace(tax.choice, terms={"sure.tax_unproven": float(not is_asked_for)})
                    options.append(Option({names[role]: choices[role] for role in self.targets}, terms))
        return Contest(options)

    def _proves_the_mending(self, choices: Mapping[str, Choice], adds_up: bool) -> bool:
        """A printed subtotal must then make the total, with no discount or charge between them to explain the gap."""
        subtotal = choices["subtotal"]
        if not subtotal.value or sum(choice.is_mended for choice in choices.values()) > 1:
            return False
        holds = adds_up or (subtotal.is_mended and subtotal.value == choices["total"].value)
        return holds and not self.other_amounts(choices, subtotal.cuts[0].line)

    def parts_of(self, tax: Choice) -> Sequence[Cut]:
        """Of the readings that give this tax, the parts of the best."""
        return next((each.parts for each in self.tax_readings if each.choice.value == tax.value), [])

    def _candidates(self, role: str) -> list[tuple[Choice, Terms]]:
        if role not in self.targets:
            return [(ABSENT, {})]
        target, amounts = self.targets[role], self.text.amounts
        also = self.paid if role == "total" else []
        cuts = [cut for cut in amounts if cut.belief(target.classes) > _LEAST_BELIEF or cut.belief(also) > 0.5]
        choices = ranked_values(cuts, target.classes, abs)[: _MOST_OPTIONS[role]]
        if not any(choice.belief > 0.5 for choice in choices):
            choices = self._by_their_keys(target)[: _MOST_OPTIONS[role]] + choices
        choices += second_readings(self.text, target.classes)
        key_lines = {key.line for key in self.text.runs(target.key_classes)}
        found = []
        for choice in choices:
            cut, choice.value = choice.cuts[0], abs(choice.value)
            terms = named(role, found=1, belief=log_odds(choice.belief))
            if role == "total":
                same = [other for other in amounts if abs(other.value) == choice.value] or [cut]
                terms |= named(
                    role,
                    key=any(other.line in key_lines for other in same),
                    paid=max(other.belief(self.paid) for other in same),
                    repeats=min(len(same) - 1, 2) / 2,
                    bare=cut.text.isdigit() and self._has_cents,
                    zero=not choice.value,
                    former=all(other.line in self._former_lines for other in same),
                    carried=any(_CARRIED.search(segment.text) for segment in self.text.lines[cut.line]),
                )
                choice.terms = {"sure.total_repeats": terms["total.repeats"]}
            found.append((choice, terms))
        return [*found, (ABSENT, {})]

    def _by_their_keys(self, target: Target) -> list[Choice]:
        """In a strange layout the model may know a key and miss its value: the next amount, on its line or under."""
        choices, text = [], self.text
        for key in text.runs(target.key_classes, _SURE_KEY):
            after = (cut for cut in text.amounts if (cut.line, cut.rectangle[0]) > (key.line, key.rectangle[0]))
            value = next((cut for cut in after if not cut.text.isdigit() and not cut.overlaps(key)), None)
            if value and (value.line == key.line or (value.line == key.line + 1 and len(text.lines[value.line]) == 1)):
                choices.append(Choice([value], value.value, _FROM_KEY * key.belief(target.key_classes)))
        return choices

    def _tax_terms(self, tax: TaxReading, total: Decimal | None) -> Terms:
        if not (self.taxes and total and tax.parts):
            return tax.terms
        return tax.terms | named(
            "sum",
            net_printed=total - tax.choice.value in self.taxes.printed,
            rates_cover=self.taxes.covers(tax, total),
            tax_too_high=tax.choice.value > _HIGHEST_TAX * total,
        )

    def _sum_terms(self, choices: Mapping[str, Choice]) -> Terms:
        subtotal, tax, tip, total = (choices[role].value for role in ROLES)
        base = self.items_sum if subtotal is None else subtotal
        terms = named("sum", items=self.items_sum is not None and self.items_sum in (subtotal, total))
        if total is None:
            return terms
        adds_up = base is not None and bool(tax or tip) and abs(base + (tax or 0) + (tip or 0) - total) <= CENT
        between = [] if subtotal is None else self.other_amounts(choices, choices["subtotal"].cuts[0].line)
        is_part = subtotal is not None and is_explained(total - subtotal - (tip or 0), [tax], [])
        return {
            **terms,
            **named(
                "sum",
                adds_up=adds_up,
                explained=subtotal is not None
                and not adds_up
                and is_explained(total - subtotal, [tax, tip], between[-3:]),
                subtotal_too_high=subtotal is not None and (subtotal > total + 1 or not subtotal),
            ),
            **named(
                "tip",
                suggested=tip is not None
                and not is_part
                and choices["tip"].cuts[0].line > choices["total"].cuts[0].line,
            ),
        }

    def other_amounts(self, choices: Mapping[str, Choice], after_line: int) -> list[Decimal]:
        """Those above the total that are no field: service charges, discounts on the whole bill, and rounding."""
        last = max((cut.line for role in ("subtotal", "total") for cut in choices.get(role, ABSENT).cuts), default=0)
        taken = [cut for choice in choices.values() for cut in choice.cuts]
        cuts = [cut for cut in self.text.amounts if after_line < cut.line < last and not any(map(cut.overlaps, taken))]
        # A tax that was left out must not explain the gap that it leaves.
        cuts = [cut for cut in cuts if not self.taxes or cut.belief(self.taxes.classes) < _SURE_TAX]
        return [abs(cut.value) for cut in cuts if cut.value and not (cut.text.isdigit() and self._has_cents)][
            -_MOST_OTHERS:
        ]

    def as_rounded(self, total: Choice) -> Choice:
        """Where small coins are gone, a bill prints its sum, then the rounding, then the total that is paid."""
        line = total.cuts[0].line
        below = [
            cut for cut in self.text.amounts if line < cut.line <= line + _ROUNDING_LINES and not cut.text.isdigit()
        ]
        for rounding, paid in itertools.combinations(below, 2):
            is_small = 0 < abs(rounding.value) < _COIN and total.value % _COIN
            if is_small and abs(abs(paid.value) - total.value) == abs(rounding.value) and not paid.value % _COIN:
                return replace(total, cuts=[paid], value=abs(paid.value), alternatives=[])
        return total
