"""The named features of a field's candidates. ranker.yml says which of them each field weighs."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from ppkie.extraction.candidates import NUMBER_SIGN, Candidate
from ppkie.extraction.page_text import PageText, Span
from ppkie.extraction.targets import Target, Targets
from ppkie.values.currency import in_former_currency
from ppkie.values.names import is_same_name, letters_of
from ppkie.values.phones import is_north_american
from ppkie.values.words import follows, pattern

_USUAL_YEARS = range(2000, 2040)
_LONG_NAME = 25  # letters
_PAYMENT_LINES = 8
_AS_LIKELY = 0.03


def log_odds(probability: float) -> float:
    """Kept within about 5 either way, so that no one feature decides alone."""
    probability = min(max(probability, 0.0), 1.0)
    return math.log((probability + 0.005) / (1.005 - probability))


class Features:
    """Of one field's candidates. Each public method but `describe` is a feature."""

    def __init__(
        self, rivals: Sequence[Candidate], text: PageText, target: Target, targets: Targets, date: Any = None
    ) -> None:
        self._rivals, self._text, self._target, self._targets, self._date = rivals, text, target, targets, date

    def describe(self, names: Iterable[str]) -> None:
        """Gives each candidate those of the named features that it does not have from its source."""
        for name in names:
            if feature := getattr(self, name, None):
                for candidate in self._rivals:
                    candidate.features[name] = float(feature(candidate))

    # What the network and OCR say

    def found(self, _: Candidate) -> bool:
        return True

    def probability(self, one: Candidate) -> float:
        return log_odds(one.probability)

    def log_probability(self, one: Candidate) -> float:
        return math.log(one.probability)

    def weakest(self, one: Candidate) -> float:
        return log_odds(min(span.probability(self._target.classes) for span in one.spans))

    def legibility(self, one: Candidate) -> float:
        return log_odds(one.legibility) - 4

    def paid(self, one: Candidate) -> float:
        """That the same amount is paid, due or a tax table's gross."""
        return max(span.probability(self._targets.paid) for span in self._standings(one))

    def key(self, one: Candidate) -> bool:
        return any(span.line in self._key_lines for span in self._standings(one))

    # Its place

    def first(self, one: Candidate) -> bool:
        least = 0.3 if self._target.type == "text" else 0
        return one.spans[0].line == min(
            (each.spans[0].line for each in self._rivals if each.probability > least), default=0
        )

    def first_of_equals(self, one: Candidate) -> bool:
        """A card slip's own time follows that of the sale."""
        least = max(each.probability for each in self._rivals) - _AS_LIKELY
        return one is min(
            (each for each in self._rivals if each.probability >= least), key=lambda each: each.spans[0].line
        )

    def height(self, one: Candidate) -> float:
        return math.log(max(one.spans[0].rectangle[3] - one.spans[0].rectangle[1], 0.5))

    def lines(self, one: Candidate) -> int:
        return len({span.line for span in one.spans}) - 1

    def repeats(self, one: Candidate) -> float:
        if self._target.type != "text":
            return min(len(self._standings(one)) - 1, 2) / 2
        others = (each for each in self._rivals if not any(a.overlaps(b) for a in each.spans for b in one.spans))
        return max((each.probability for each in others if is_same_name(each.value, one.value)), default=0)

    def time_beside(self, one: Candidate) -> bool:
        return any(self._text.values("time", self._text.lines[span.line]) for span in self._standings(one))

    def largest(self, one: Candidate) -> bool:
        return one.value >= max((each.value for each in self._rivals if each.probability > 0.1), default=0)

    def with_change(self, one: Candidate) -> bool:
        """Two amounts under it, as the cash and the change, differ by it."""
        lines = range(one.spans[0].line + 1, one.spans[0].line + _PAYMENT_LINES)
        below = {abs(span.value) for span in self._text.amounts if span.line in lines and span.value}
        return bool(one.value) and any(each + one.value in below for each in below - {one.value})

    # Its form

    def no_value(self, one: Candidate) -> bool:
        return one.value is None

    def misfit(self, one: Candidate) -> bool:
        return not re.fullmatch(self._target.pattern, str(one.value)) if self._target.pattern else False

    def short(self, one: Candidate) -> bool:
        return len(letters_of(one.value)) < 4

    def length(self, one: Candidate) -> float:
        return math.log(min(len(letters_of(one.value or "")), _LONG_NAME) + 1) - 2.3

    def long(self, one: Candidate) -> float:
        return math.log(max(len(letters_of(one.value or "")) / _LONG_NAME, 1))

    def odd_year(self, one: Candidate) -> bool:
        return one.value is not None and one.value.year not in _USUAL_YEARS

    def bare(self, one: Candidate) -> bool:
        """Only digits, where a phone number has groups and the page's other amounts have cents."""
        return one.spans[0].text.isdigit() and (self._target.type != "amount" or self._text.has_cents)

    def spaced(self, one: Candidate) -> bool:
        return " " in one.spans[0].text

    def bracketed(self, one: Candidate) -> bool:
        return one.spans[0].before.rstrip().endswith("(")

    def nothing(self, one: Candidate) -> bool:
        return not one.value

    def north_american(self, one: Candidate) -> bool:
        return is_north_american(one.value)

    # Words

    def company(self, one: Candidate) -> bool:
        return bool(pattern("legal_form").search(one.value))

    def after_phone(self, one: Candidate) -> bool:
        return follows(one.spans[0].segment.text, one.spans[0].start, "phone")

    def after_fax(self, one: Candidate) -> bool:
        return follows(one.spans[0].segment.text, one.spans[0].start, "fax")

    def own_number(self, one: Candidate) -> bool:
        return one.spans[0].follows("own_number", NUMBER_SIGN)

    def other_number(self, one: Candidate) -> bool:
        return one.spans[0].follows("other_number", NUMBER_SIGN)

    def numbered(self, one: Candidate) -> bool:
        return one.spans[0].follows("number_sign", r"\W*$")

    def issued(self, one: Candidate) -> bool:
        return any(span.follows("issued", r"\W*$") for span in self._standings(one))

    def not_issued(self, one: Candidate) -> bool:
        """Wherever it stands, it is a due date, a period's start or end, or the like."""
        return all(span.follows("not_issued", r"\D{0,16}$") for span in self._standings(one))

    def worded(self, one: Candidate) -> bool:
        return any(span.follows("grand_total") for span in self._standings(one))

    def disowned(self, one: Candidate) -> bool:
        """Its key says that it is change, a saving or an earlier balance."""
        return any(map(one.spans[0].follows, ("change", "not_the_total")))

    def carried(self, one: Candidate) -> bool:
        """It is only a page's sum, carried forward."""
        return any(pattern("carried_forward").search(each.text) for each in self._text.lines[one.spans[0].line])

    def former(self, one: Candidate) -> bool:
        """It is in the currency that the country has left."""
        return all(span.line in self._former_lines for span in self._standings(one))

    def _standings(self, one: Candidate) -> list[Span]:
        """Each place at which its value is printed."""
        if self._target.type == "amount":
            return [span for span in self._text.amounts if abs(span.value) == one.value] or one.spans
        return [span for span in self._text.values(self._target.type) if span.value == one.value] or one.spans

    @cached_property
    def _key_lines(self) -> set[int]:
        return {key.line for key in self._text.runs(self._target.key_classes)}

    @cached_property
    def _former_lines(self) -> set[int]:
        segments = self._text.segments
        return {segments[at].line for at in in_former_currency([each.text for each in segments], self._date)}
