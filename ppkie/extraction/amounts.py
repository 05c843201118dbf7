"""Subtotal, tax, tip and total as one option, so that of two likely readings the one that adds up wins.

All amounts are taken without their sign, since a refund may print it on some and not on others.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from ppkie.extraction.candidates import ABSENT, Candidate, after_keys, by_value, misread_amounts
from ppkie.extraction.checks import CENT, is_explained
from ppkie.extraction.keyed import with_evidence
from ppkie.extraction.page_text import PageText
from ppkie.extraction.ranker import Option, named
from ppkie.extraction.targets import Targets
from ppkie.extraction.taxes import FAINT, TaxFinder, has_repeats
from ppkie.structures.schema_config import ROLES

_MOST_CANDIDATES = {"subtotal": 2, "tip": 1, "total": 4}
_HIGHEST_TAX = Decimal("0.3")  # of a total
_MOST_OTHERS, _SURE_TAX = 8, 0.8
_COIN, _ROUNDING_LINES = Decimal("0.05"), 4


class Amounts:
    def __init__(self, text: PageText, targets: Targets, items_sum: Decimal | None, is_purchase: bool) -> None:
        self.text, self.paid, self.is_purchase = text, targets.paid, is_purchase
        self.names = {role: name for role, name in targets.roles.items() if name in targets.fields}
        self.targets = {role: targets.fields[name] for role, name in self.names.items()}
        self.taxes = TaxFinder(text, self.targets["tax"].classes if "tax" in self.targets else [], targets.taxes)
        self.items_sum = items_sum and abs(items_sum)
        # A tax that was left out must not explain the gap that it leaves.
        no_taxes = (span for span in text.amounts if span.value and span.probability(self.taxes.classes) < _SURE_TAX)
        self._others = [span for span in no_taxes if not (span.text.isdigit() and text.has_cents)]

    def options(
        self, describe: Callable[[str, Sequence[Candidate]], None], keyed: Mapping[str, Sequence[Candidate]]
    ) -> Iterator[Option]:
        """`describe` gives a role's candidates their features, and `keyed` has those that its keys point to."""
        unsigned = {role: [replace(each, value=abs(each.value)) for each in keyed.get(role, ())] for role in ROLES}
        subtotals, tips, totals = (
            self._candidates(role, describe, unsigned[role]) for role in ("subtotal", "tip", "total")
        )
        for total, tax in itertools.product(totals, self.taxes.candidates(unsigned["tax"])):
            by_rates, shown = self._by_rates(tax, total.value), [total, *self._rounded(total)]
            for subtotal, tip in itertools.product(subtotals, tips):
                roles = dict(zip(ROLES, (subtotal, tax, tip, total), strict=True))
                spans, sums = [span for each in roles.values() for span in each.spans], by_rates | self._sums(roles)
                # Equal taxes do occur, as a hotel's for each night or India's two halves. Only sums may ask for them.
                is_sound = len(spans) == len(set(spans)) and (_is_proven(sums) or not has_repeats(tax.parts))
                for paid in shown if is_sound and (not sums["sum.mended"] or self._is_mended(roles, sums)) else ():
                    roles = roles | {"total": paid}
                    own = {f"{role}.{name}": value for role in ROLES for name, value in roles[role].features.items()}
                    yield Option({name: roles[role] for role, name in self.names.items()}, own | sums)

    def proofs(self, roles: Mapping[str, Candidate]) -> dict[str, float]:
        """The sums that hold among the chosen amounts, which the confidence weighs again."""
        roles = {role: ABSENT if roles.get(role, ABSENT).value is None else roles[role] for role in ROLES}
        sums = self._by_rates(roles["tax"], roles["total"].value) | self._sums(roles)
        found = {name.removeprefix("sum."): each for name, each in sums.items() if name.startswith("sum.")}
        return found | {"unproven": bool(roles["tax"].parts) and not _is_proven(sums)}

    def other_amounts(self, roles: Mapping[str, Candidate], after_line: int) -> list[Decimal]:
        """Those above the total that are no field: service charges, discounts on the whole bill, and rounding."""
        last = max((span.line for role in ("subtotal", "total") for span in roles.get(role, ABSENT).spans), default=0)
        taken = [span for each in roles.values() for span in each.spans]
        between = (span for span in self._others if after_line < span.line < last)
        return [abs(span.value) for span in between if not any(map(span.overlaps, taken))][-_MOST_OTHERS:]

    def _candidates(
        self, role: str, describe: Callable[[str, Sequence[Candidate]], None], keyed: Sequence[Candidate]
    ) -> list[Candidate]:
        if role not in self.targets:
            return [ABSENT]
        target, also, most = self.targets[role], self.paid if role == "total" else [], _MOST_CANDIDATES[role]
        probable = (s for s in self.text.amounts if s.probability(target.classes) > FAINT or s.probability(also) > 0.5)
        found = by_value(list(probable), target.classes, abs)[:most]
        if not any(each.probability > 0.5 for each in found):
            found[:0] = itertools.islice(after_keys(self.text, target), most)
        found += misread_amounts(self.text, target.classes)
        for each in found:
            each.value = abs(each.value)
        found = with_evidence(found, keyed)
        describe(role, found)
        return [*found, ABSENT]

    def _rounded(self, total: Candidate) -> list[Candidate]:
        """Where small coins are gone, a bill prints its sum, then the rounding, then the total that is paid."""
        if not (self.is_purchase and total.value and total.value % _COIN):
            return []
        lines = range(total.spans[0].line + 1, total.spans[0].line + 1 + _ROUNDING_LINES)
        below = [span for span in self.text.amounts if span.line in lines and not span.text.isdigit()]
        return [
            replace(total, spans=[paid], value=abs(paid.value), features={**total.features, "rounded": 1})
            for rounding, paid in itertools.combinations(below, 2)
            if 0 < abs(rounding.value) == abs(abs(paid.value) - total.value) < _COIN and not paid.value % _COIN
        ][:1]

    def _by_rates(self, tax: Candidate, total: Decimal | None) -> dict[str, float]:
        if not (total and tax.parts):
            return {}
        is_printed, is_high = total - tax.value in self.taxes.printed, tax.value > _HIGHEST_TAX * total
        return named("sum", net_printed=is_printed, rates_cover=self.taxes.covers(tax, total), tax_too_high=is_high)

    def _sums(self, roles: Mapping[str, Candidate]) -> dict[str, float]:
        subtotal, tax, tip, total = (each.value for each in roles.values())
        base = self.items_sum if subtotal is None else subtotal
        sums = {
            "sum.items": float(self.items_sum is not None and self.items_sum in (subtotal, total)),
            "sum.mended": sum(each.features.get("mended", 0) for each in roles.values()),
        }
        if total is None:
            return sums
        added = (tax or 0) + (tip or 0)
        sums["sum.adds_up"] = base is not None and bool(added) and abs(base + added - total) <= CENT
        if subtotal is not None and not sums["sum.adds_up"]:
            between = self.other_amounts(roles, roles["subtotal"].spans[0].line)
            sums["sum.explained"] = is_explained(total - subtotal, [tax, tip], between[-3:])
        sums["sum.subtotal_too_high"] = subtotal is not None and (subtotal > total + 1 or not subtotal)
        if tip is not None and roles["tip"].spans[0].line > roles["total"].spans[0].line:
            sums["tip.suggested"] = subtotal is None or not is_explained(total - subtotal - tip, [tax], [])
        return sums

    def _is_mended(self, roles: Mapping[str, Candidate], sums: Mapping[str, float]) -> bool:
        """A printed subtotal must then make the total, with no discount or charge between them to explain the gap."""
        subtotal = roles["subtotal"]
        holds = sums.get("sum.adds_up") or ("mended" in subtotal.features and subtotal.value == roles["total"].value)
        is_one = sums["sum.mended"] == 1
        return bool(subtotal.value and is_one and holds and not self.other_amounts(roles, subtotal.spans[0].line))


def _is_proven(sums: Mapping[str, float]) -> bool:
    return any(sums.get(f"sum.{name}") for name in ("adds_up", "net_printed", "rates_cover"))
