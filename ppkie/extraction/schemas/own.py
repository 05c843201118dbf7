"""The rules for a model that learned a user's fields from values: its network and its cues choose together."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

import numpy as np

from ppkie.extraction.checks import CENT
from ppkie.extraction.choices import Choice, Contest, Option, log_odds, named
from ppkie.extraction.chosen import Reading
from ppkie.extraction.cues import Candidates, scores_of
from ppkie.extraction.fields import candidates as believed_candidates
from ppkie.extraction.page_text import Cut, PageText, joined
from ppkie.extraction.schemas.any_document import Rules, several_values
from ppkie.extraction.targets import Target
from ppkie.extraction.text_blocks import blocks_of, mean_belief
from ppkie.structures.schema import FieldSpec, Schema
from ppkie.values.names import letters_of

Cues = Mapping[str, Mapping[str, float]]  # for each field, the weights of its terms

_WEIGHTS = {"own.cues": 0.7, "own.belief": 0.6, "own.misfit": -4.0, "own.holds": 3.0}
_MOST_OPTIONS = 20  # by their cues, and as many that the network believes in
_LEAST_BELIEF = 0.1
_LEAST_PRESENCE = {True: 0.005, False: 0.5}  # a required field is seldom absent, so even a doubtful value is given
_STRONG_RIVAL = 0.25
_MOST_IN_A_SUM = 6  # fields of one check whose alternatives are tried together


class OwnRules(Rules):
    """A choice's `belief` and `chance` are here both its share of the odds, against its rivals and against none."""

    def __init__(self, schema: Schema, classes: Sequence[str], calibration: Mapping[str, float], cues: Cues) -> None:
        super().__init__(schema, classes, calibration)
        self.cues, self.weights = cues, _WEIGHTS | self.weights

    def fill(self, reading: Reading) -> None:
        candidates = Candidates(reading.text)
        chosen = {name: self.choose(name, candidates) for name in self.targets.fields if name in self.cues}
        for equation in self.schema.checks.values():
            chosen |= self._adding_up(self.schema.terms_of(equation), chosen)
        reading.fields |= chosen
        super().fill(reading)
        for name, choice in chosen.items():
            if choice.alternatives and choice.rival > _STRONG_RIVAL:
                reading.warnings.append(several_values(name, [choice.alternatives[0].value]))

    def choose(self, name: str, candidates: Candidates) -> Choice:
        scored = _scored(candidates, self.targets.fields[name], self.cues[name])
        return _decided(name, self.schema.fields[name], scored, self.weights)

    def _adding_up(self, terms: Sequence[tuple[int, str]], chosen: Mapping[str, Choice]) -> dict[str, Choice]:
        """The amounts of one check, with likely alternatives in their places if only those make it hold."""
        names = list(dict.fromkeys(name for _, name in terms))
        if len(names) > _MOST_IN_A_SUM or not all(name in chosen and chosen[name].value is not None for name in names):
            return {}

        def holds(picks: Sequence[Choice]) -> bool:
            return abs(sum((sign * picks[names.index(name)].value for sign, name in terms), Decimal(0))) <= CENT

        def merit(picks: Sequence[Choice]) -> float:
            return sum(math.log(pick.belief) for pick in picks) + self.weights["own.holds"] * holds(picks)

        rivals = [[chosen[name], *chosen[name].alternatives] for name in names]
        best = max(itertools.product(*rivals), key=merit)
        check = 1 if holds(best) else -1
        return {
            name: replace(pick, check=check, alternatives=[other for other in own if other is not pick])
            for name, pick, own in zip(names, best, rivals, strict=True)
        }


def choice_by_cues(name: str, spec: FieldSpec, candidates: Candidates, cues: Mapping[str, float]) -> Choice:
    """As if there were no network."""
    cuts, terms = candidates.of_type(spec.type)
    scores = scores_of(terms, cues)
    scored = [(Choice([cuts[at]], cuts[at].value, 0.0), scores[at]) for at in np.argsort(-scores)[:_MOST_OPTIONS]]
    return _decided(name, spec, scored, _WEIGHTS | {"own.cues": 1.0, "own.belief": 0.0})


def _decided(
    name: str, spec: FieldSpec, scored: Sequence[tuple[Choice, float]], weights: Mapping[str, float]
) -> Choice:
    options = []
    for choice, score in scored:
        misfits = bool(spec.pattern) and not re.fullmatch(spec.pattern or "", str(choice.value))
        options.append(Option({name: choice}, named("own", cues=score, belief=log_odds(choice.belief), misfit=misfits)))
    scores = [sum(weights[term] * each for term, each in option.terms.items()) for option in options]
    presence = float(np.exp(-np.logaddexp(0, -np.logaddexp.reduce(scores)))) if scores else 0.0
    if presence < _LEAST_PRESENCE[spec.required]:
        return Choice([], None, 0.0, chance=1 - presence)
    best = Contest(options, _is_same).decide(weights)[name]
    best, *others = (_with_chance(each, presence * (each.chance or 0)) for each in (best, *best.alternatives))
    return replace(best, alternatives=others, rival=others[0].belief if others else 0.0)


def _with_chance(choice: Choice, chance: float) -> Choice:
    return replace(choice, belief=chance, chance=chance, alternatives=[])


def _is_same(one: Any, other: Any) -> bool:
    return letters_of(one) == letters_of(other) if isinstance(one, str) else one == other


def _scored(candidates: Candidates, target: Target, cues: Mapping[str, float]) -> list[tuple[Choice, float]]:
    """The values that either the cues or the network put forward, each with its score by the cues."""
    text, (cuts, terms) = candidates.text, candidates.of_type(target.type)
    scores = dict(zip(cuts, scores_of(terms, cues).tolist(), strict=True))
    runs = sorted(text.runs(target.classes, _LEAST_BELIEF), key=lambda run: -run.belief(target.classes))[:_MOST_OPTIONS]
    segments = {run.segment for run in runs}
    believed = [cut for cut in cuts if cut.segment in segments and any(map(cut.overlaps, runs))]
    kept = {cut: scores[cut] for cut in [*sorted(cuts, key=lambda cut: -scores[cut])[:_MOST_OPTIONS], *believed]}
    if target.type not in ("text", "identifier"):
        return [(Choice([cut], cut.value, cut.belief(target.classes)), score) for cut, score in kept.items()]

    blocks = _believed_texts(text, target)
    for first, *_ in blocks[:_MOST_OPTIONS]:
        # The network may see a value start where no candidate does. It then shares the score of what it overlaps.
        if not any(cut.segment is first.segment and cut.start == first.start for cut in kept):
            kept[first] = max((scores[cut] for cut in believed if cut.overlaps(first)), default=0.0)
    return [(_from(cut, blocks, target), score) for cut, score in kept.items()]


def _believed_texts(text: PageText, target: Target) -> list[list[Cut]]:
    if target.type == "identifier":
        return [[cut] for cut in believed_candidates(text, target) if cut.belief(target.classes) > 0.5]
    return blocks_of(text.runs(target.classes, within_box=_LEAST_BELIEF), in_columns=True)


def _from(cut: Cut, blocks: Sequence[Sequence[Cut]], target: Target) -> Choice:
    """The value that starts with the cut. It ends where the network's belief does, if that holds at its start."""
    for block in blocks:
        for at, run in enumerate(block):
            if run.segment is cut.segment and run.start <= cut.start < run.end:
                cuts = [Cut(cut.segment, cut.start, run.end), *block[at + 1 :]]
                skipped = [*block[:at], Cut(cut.segment, run.start, cut.start)]
                # To start in the middle of what the network takes for one value goes against it.
                left_out = max((each.belief(target.classes) for each in skipped if letters_of(each.text)), default=0)
                return Choice(cuts, joined(cuts), mean_belief(cuts, target.classes) * (1 - left_out))
    first_word = Cut(cut.segment, cut.start, cut.start + len(cut.text.split()[0]))
    return Choice([cut], cut.text, min(first_word.belief(target.classes), cut.belief(target.classes)))
