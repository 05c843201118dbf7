"""Choosing the text of one field among the candidates of its type."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ppkie.extraction.choices import Choice
from ppkie.extraction.page_text import Cut, PageText
from ppkie.extraction.targets import Target
from ppkie.extraction.text_blocks import best_block
from ppkie.structures import Notice
from ppkie.values import find_dates, find_identifiers, find_phones, find_times, parse_amount, parse_number
from ppkie.values.phones import phone_odds

# A text that parses as a date or a time is good evidence by itself, so the model need hardly believe in it.
_LEAST_BELIEF = {"amount": 0.3, "number": 0.3, "phone": 0.4, "identifier": 0.3, "date": 0.03, "time": 0.05}
_LEAST_ALTERNATIVE = 0.2
_AS_LIKELY = 0.03


def choose(text: PageText, target: Target, least: float = 0.0) -> Choice | None:
    """The likeliest value of the target's type. Text that the model is sure of but that has none gives value None."""
    if target.type == "text":
        return best_block(text, target)
    if target.type == "phone":
        return _best_phone(text, target)
    found = best_value(candidates(text, target), target.classes, max(least, _LEAST_BELIEF[target.type]))
    return found or best_value([run for run in text.runs(target.classes) if run.digits >= 3], target.classes, 0.8)


def candidates(text: PageText, target: Target) -> list[Cut]:
    if target.type == "amount":
        return text.amounts
    if target.type == "date":
        return text.find(lambda line: find_dates(line, text.conventions), target.classes)
    if target.type == "time":
        # `14.05` is a time only where the model says so.
        loose = text.find(lambda line: find_times(line, loose=True), target.classes)
        loose = [cut for cut in loose if cut.belief(target.classes) > 0.5]
        return text.find(find_times, target.classes) + loose
    if target.type == "phone":
        return text.find(find_phones, target.classes)
    runs = text.runs(target.classes, _LEAST_BELIEF[target.type])
    if target.type == "identifier":
        return _identifiers(text, runs, target.classes)
    return [cut for cut in (with_value(run, "number", text) for run in runs) if cut.value is not None]


def _identifiers(text: PageText, runs: Sequence[Cut], classes: Sequence[int]) -> list[Cut]:
    """Whole tokens, since the model may doubt a part of one. Those that one run joins, as `RE 2024 17`, are one."""
    tokens = text.find(find_identifiers, classes)
    cuts = []
    for run in runs:
        parts = [
            token for token in tokens if token.overlaps(run) and token.belief(classes) > _LEAST_BELIEF["identifier"]
        ]
        start, end = min(cut.start for cut in [run, *parts]), max(cut.end for cut in [run, *parts])
        if core := re.search(r"\w(?:.*\w)?", run.segment.text[start:end]):
            cuts.append(Cut(run.segment, start + core.start(), start + core.end(), core[0]))
    return [cut for cut in cuts if cut.digits or len(cut.text) > 4]


def with_value(cut: Cut, kind: str, text: PageText) -> Cut:
    """The cut with its text read as one value of a type, or as None."""
    if kind in ("date", "time"):
        found: Sequence[object] = (
            find_dates(cut.text, text.conventions) if kind == "date" else find_times(cut.text, True)
        )
        value = getattr(found[0], "value", None) if len(found) == 1 else None
    elif kind in ("amount", "number"):
        value = (parse_amount if kind == "amount" else parse_number)(cut.text, text.conventions)
    else:
        value = cut.text
    return Cut(cut.segment, cut.start, cut.end, value)


def ranked_values(
    cuts: Sequence[Cut], classes: Sequence[int], key: Callable[[Any], object] = lambda value: value
) -> list[Choice]:
    """A choice for each value, likeliest first. A value printed again gains a little, and points to its surest box.

    Values with the same `key` are one.
    """
    by_value: dict[object, list[Cut]] = {}
    for cut in sorted(cuts, key=lambda cut: -round(cut.belief(classes), 3)):
        by_value.setdefault(cut.text if cut.value is None else key(cut.value), []).append(cut)
    choices = []
    for first, *repeats in by_value.values():
        doubt = np.prod([1 - 0.5 * cut.belief(classes) for cut in repeats if not cut.overlaps(first)])
        choices.append(Choice([first], first.value, float(1 - (1 - first.belief(classes)) * doubt)))
    choices.sort(key=lambda choice: -round(choice.belief, 3))
    for choice in choices[:5]:
        choice.rival = next((other.belief for other in choices if other is not choice), 0.0)
    return choices


def best_value(cuts: Sequence[Cut], classes: Sequence[int], least: float) -> Choice | None:
    """Of values that are as likely, the first on the page: a card slip's own time follows that of the sale."""
    choices = [choice for choice in ranked_values(cuts, classes) if choice.belief >= least]
    likeliest = (choice for choice in choices if choice.belief >= choices[0].belief - _AS_LIKELY)
    best = min(likeliest, key=lambda choice: choice.cuts[0].line, default=None)
    others = [choice for choice in choices if choice is not best and choice.belief > _LEAST_ALTERNATIVE]
    return best and replace(best, alternatives=[choice for choice in others if choice.value is not None][:3])


def _best_phone(text: PageText, target: Target) -> Choice | None:
    """A page is full of long numbers, so how one is printed counts beside the model's belief."""
    choices = ranked_values(candidates(text, target), target.classes)
    for choice in choices:
        cut = choice.cuts[0]
        odds = choice.odds * phone_odds(cut.segment.text, cut.start, cut.end)
        choice.belief = odds / (1 + odds)
    best = max(choices, key=lambda choice: round(choice.belief, 2), default=None)
    return best if best and best.belief >= _LEAST_BELIEF["phone"] else None


def why_undecided(name: str, kind: str, printed: str, text: PageText) -> Notice:
    """The warning for a field whose value is None."""
    readings = [day for found in find_dates(printed, text.conventions) for day in found.readings]
    if kind == "date" and len(readings) > 1:
        options = " or ".join(day.isoformat() for day in readings)
        return Notice("ambiguous_date", f"{name} '{printed}' may be {options}: give a locale to decide", name)
    if kind == "amount" and re.search(r"\d[.,]\d{3}(?!\d)", printed) and text.conventions.decimal_mark is None:
        return Notice("ambiguous_amount", f"the mark in {name} '{printed}' may be decimal or not: give a locale", name)
    return Notice("unreadable_value", f"{name} '{printed}' does not read as one {kind}", name)
