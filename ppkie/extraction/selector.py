"""The stages that choose a document's fields and rows from its predicted pages, under any schema."""

from __future__ import annotations

import itertools
import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from ppkie.extraction.amounts import Amounts
from ppkie.extraction.candidates import ABSENT, Candidate, by_network, by_words
from ppkie.extraction.checks import CENT
from ppkie.extraction.features import Features
from ppkie.extraction.items import ItemTable
from ppkie.extraction.keyed import KeyedFields, with_evidence
from ppkie.extraction.names import NameFeatures
from ppkie.extraction.page_text import PageText
from ppkie.extraction.ranker import Option, Ranker, by_chance
from ppkie.extraction.surroundings import Surroundings
from ppkie.extraction.targets import Targets
from ppkie.postprocess import KiePrediction
from ppkie.reading.ocr.languages import OCR_LANGUAGES
from ppkie.structures import Document, Habits, Notice, Schema
from ppkie.structures.categories import CATEGORY
from ppkie.values import Conventions, infer_conventions
from ppkie.values.names import is_same_name, letters_of, name_worth

_UNREAD = Notice(
    "unread_script",
    "much of its print is in a script that the OCR models in use lack, or is illegible: "
    f"type its values, or choose its script with --ocr-lang ({OCR_LANGUAGES})",
)
_SURELY_ABSENT = 0.995  # a required field is seldom absent, so even a doubtful value is given
_STRONG_CHANCE, _STRONG_PROBABILITY = 0.25, 0.8  # of a rival
_OVERRULED = 0.01
_MOST_IN_A_SUM = 6  # fields of one check whose alternatives are tried together


@dataclass(eq=False)
class Selection:
    """What was chosen. `fields` also has the absent ones, with the chance that they are so.

    `found` are the fields that their keys alone give. They come from `whole_text`, which may have further pages.
    """

    text: PageText
    keyed: KeyedFields
    kind: str = "other"
    fields: dict[str, Candidate] = field(default_factory=dict)
    items: list[dict[str, Candidate]] = field(default_factory=list)
    taxes: list[dict[str, Candidate]] = field(default_factory=list)
    other_amounts: Sequence[Decimal] = ()
    warnings: list[Notice] = field(default_factory=list)
    is_refused: bool = False
    title: str | None = None  # the meaning of its printed title, a key of wordings.yml
    doubts: dict[str, float] = field(default_factory=dict)  # about it as a whole, for its confidence
    document: Document | None = None  # once that has been built
    habits: Habits = field(default_factory=Habits)
    found: dict[str, Candidate] = field(default_factory=dict)

    @property
    def whole_text(self) -> PageText:
        return self.keyed.text

    def get(self, name: str | None) -> Candidate:
        return self.found.get(name or "") or self.fields.get(name or "", ABSENT)


class Selector:
    unclassed: Sequence[str] = ()  # the fields that it chooses with no class

    def __init__(self, schema: Schema, classes: Sequence[str], ranker: Ranker) -> None:
        self.schema, self.targets, self.ranker = schema, Targets(schema, classes), ranker
        self.reads_every_page = any(spec.printed_keys for spec in schema.fields.values())

    def __call__(
        self,
        predictions: Sequence[KiePrediction],
        locale: str | None = None,
        habits: Habits | None = None,
        every_page: Sequence[KiePrediction] = (),
    ) -> Selection:
        """`every_page` also has those that add nothing to a model's own fields, such as a back or a card slip."""
        read = self._select(predictions, locale, Habits(), every_page)
        if not (habits and any(habits)):
            return read
        taught = self._select(predictions, locale, habits, every_page)
        for chosen in (taught.fields, taught.found):
            for name, each in chosen.items():
                chosen[name] = _beside_what_was_read(
                    each, ABSENT if read.is_refused and name not in read.found else read.get(name)
                )
        return taught

    def _select(
        self,
        predictions: Sequence[KiePrediction],
        locale: str | None,
        habits: Habits,
        every_page: Sequence[KiePrediction],
    ) -> Selection:
        text = PageText(predictions)
        # A category is no printed value, even where a page happens to print its word.
        keys = [(name, key) for name, key in habits.keys if name != CATEGORY]
        selection = Selection(text, KeyedFields(text, self.schema, self.ranker, keys), is_refused=not text.segments)
        selection.habits = habits
        if text.segments:
            defaults = Conventions(self.schema.decimal_mark, self.schema.date_order)
            texts = [segment.text for segment in text.segments]
            text.conventions = infer_conventions(texts, locale, self.segment_weights(text), defaults, habits.date_order)
            self.choose_fields(selection)
            self.choose_the_rest(selection)
        if any(each.page.is_unread for each in predictions):
            selection.warnings.insert(0, _UNREAD)
        elif not text.segments:
            selection.warnings.append(Notice("no_text", "no text was found on the page"))
        if every_page:
            selection.keyed = KeyedFields(PageText(every_page), self.schema, self.ranker, keys)
            selection.whole_text.conventions = text.conventions
        for name in selection.keyed.keys:
            is_chosen = name in self.targets.fields or name in self.unclassed
            if not is_chosen or (selection.is_refused and self.schema.fields[name].printed_keys):
                selection.found[name] = selection.keyed.choose(name)
        return selection

    def segment_weights(self, text: PageText) -> Sequence[float] | None:
        """How much each segment says about the document's country."""
        return None

    def choose_fields(self, selection: Selection) -> None:
        """Those that have no role."""
        text = selection.text
        surroundings = Surroundings(text) if self.ranker.learned else None
        for name in self.targets.fields:
            if not self.schema.fields[name].role:
                found = with_evidence(self.candidates(name, text, surroundings), selection.keyed.evidence(name))
                selection.fields[name] = self.rank(name, found, text)
        for equation in self.schema.checks.values():
            self._add_up(selection.fields, self.schema.terms_of(equation))

    def candidates(self, name: str, text: PageText, surroundings: Surroundings | None) -> list[Candidate]:
        target = self.targets.fields[name]
        if not surroundings or name not in self.ranker.learned:
            return by_network(text, target)
        words = surroundings.of_type(target.type)
        found = by_words(text, target, surroundings.scores(target.type, self.ranker.weights[f"field.{name}"]))
        return [replace(each, features=dict.fromkeys(words[span] if span else (), 1.0)) for each, span in found]

    def rank(self, name: str, candidates: Sequence[Candidate], text: PageText) -> Candidate:
        target, group, is_learned = self.targets.fields[name], f"field.{name}", name in self.ranker.learned
        is_name = (target.type, target.shape) == ("text", "name") and not is_learned
        (NameFeatures if is_name else Features)(candidates, text, target, self.targets).describe(
            self.ranker.defaults[group]
        )
        options = [Option({name: each}, each.features) for each in (*candidates, ABSENT)]
        same = is_same_name if is_name else _is_same_text if target.type in ("text", "identifier") else operator.eq
        absent_above = _SURELY_ABSENT if is_learned and self.schema.fields[name].required else 0.5
        chosen = self.ranker.choose(group, options, same, name_worth if is_name else None, absent_above)[name]
        if chosen.is_absent and not self._is_ranked(name):
            return ABSENT  # with no chance, since a network is as silent on a layout that it does not know
        return by_chance(chosen) if is_learned or target.type == "phone" else chosen

    def choose_the_rest(self, selection: Selection) -> None:
        table = ItemTable(selection.text, self.targets.columns, is_purchase=False)
        selection.items = table.cells()
        if self.targets.roles:
            amounts = self.choose_amounts(selection, table)
            selection.other_amounts = amounts.other_amounts(self.roles_of(selection), table.last_line)
            for chosen in self.roles_of(selection).values():
                if chosen.value and chosen.spans[0].value < 0:
                    chosen.value = -chosen.value
        if selection.text.predictions[0].links is None:  # on a form, many texts have one class
            self.warn_of_rivals(selection, [name for name in selection.fields if not self.schema.fields[name].role])

    def choose_amounts(self, selection: Selection, table: ItemTable, date: Any = None) -> Amounts:
        text, amounts = selection.text, Amounts(selection.text, self.targets, table.sum, self.schema.is_purchase)

        def describe_role(role: str, rivals: Sequence[Candidate]) -> None:
            names = [name.removeprefix(f"{role}.") for name in self.ranker.defaults["amounts"]]
            Features(rivals, text, amounts.targets[role], self.targets, date).describe(names)

        keyed = {role: selection.keyed.evidence(name) for role, name in amounts.names.items()}
        for name, chosen in self.ranker.choose("amounts", list(amounts.options(describe_role, keyed))).items():
            # An amount that lost to the arithmetic stays out, but one that could not be read is shown.
            unread = by_network(text, self.targets.fields[name])[:1] if chosen.is_absent else []
            selection.fields[name] = next((each for each in unread if each.value is None), chosen)
        return amounts

    def roles_of(self, selection: Selection) -> dict[str, Candidate]:
        return {role: selection.get(name) for role, name in self.targets.roles.items()}

    def warn_of_rivals(self, selection: Selection, names: Sequence[str]) -> None:
        for name in names:
            others = [*selection.get(name).alternatives, Candidate(value="another value")]
            if self._is_ranked(name):
                is_rivalled = any((each.chance or 0) > _STRONG_CHANCE for each in others)
            else:
                is_rivalled = selection.get(name).rival > _STRONG_PROBABILITY
            if is_rivalled:
                other = max(others, key=lambda each: each.chance or 0).value
                selection.warnings.append(Notice("several_values", f"the {name} may also be {other}", name))

    def _is_ranked(self, name: str) -> bool:
        """Whether the ranker has more to go by than the network's probability."""
        return self.schema.is_purchase or name in self.ranker.learned

    def _add_up(self, fields: dict[str, Candidate], terms: Sequence[tuple[int, str]]) -> None:
        """Puts likely alternatives in the places of a declared check's amounts, if only those make it hold."""
        chosen = {name: fields.get(name, ABSENT) if name in self.ranker.learned else ABSENT for _, name in terms}
        if len(chosen) > _MOST_IN_A_SUM or any(each.value is None for each in chosen.values()):
            return
        rivals, options = [[each, *each.alternatives] for each in chosen.values()], []
        for picks in (dict(zip(chosen, each, strict=True)) for each in itertools.product(*rivals)):
            holds = abs(sum(sign * picks[name].value for sign, name in terms)) <= CENT
            chance = sum(math.log(each.probability) for each in picks.values())
            options.append(Option(picks, {"chance": chance, "holds": holds}))
        best = max(options, key=lambda option: self.ranker.score("check", option.features))
        for (name, pick), own in zip(best.candidates.items(), rivals, strict=True):
            others = [other for other in own if other is not pick]
            fields[name] = replace(pick, check=1 if best.features["holds"] else -1, alternatives=others)


def _beside_what_was_read(taught: Candidate, read: Candidate) -> Candidate:
    """Marks a value that a seller's habits have changed."""
    if taught.is_absent or taught.value == read.value:
        return taught
    others = [each for each in taught.alternatives if each.value != read.value]
    # What was read keeps only the chance that the habits leave it.
    chance = next((each.chance for each in taught.alternatives if each.value == read.value), None) or _OVERRULED
    former = [] if read.is_absent else [replace(read, chance=chance, alternatives=[])]
    return replace(taught, origin="history", alternatives=former + others)


def _is_same_text(one: str, other: str) -> bool:
    return letters_of(one) == letters_of(other)
