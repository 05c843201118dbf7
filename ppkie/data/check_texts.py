"""Everything that is wrong with a set of files of texts with entities."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ppkie.data.check_classes import name_problems
from ppkie.data.readers import Problem
from ppkie.data.readers.problems import shown
from ppkie.data.readers.tagged_texts import read_tagged
from ppkie.structures import Passage
from ppkie.structures.classes import fold
from ppkie.utils.errors import did_you_mean

_LEAST_TELLING = 15  # characters; a shorter text may well come twice


@dataclass
class TextSplit:
    passages: list[Passage]

    @property
    def class_counts(self) -> Counter[str]:
        return Counter(str(entity.label) for passage in self.passages for entity in passage.entities)


def check_texts(paths: Sequence[str], classes: Sequence[str] | None = None) -> tuple[list[TextSplit], list[Problem]]:
    """Check each path as one split of a data set. `classes` are the only ones allowed."""
    splits, problems = [], list[Problem]()
    for path in paths:
        found: list[Problem] = []
        splits.append(TextSplit([passage for passage, _ in read_tagged(path, found.append)]))
        if not splits[-1].class_counts and not any(problem.severity == "error" for problem in found):
            found.append(Problem(path, "no text has an entity"))
        problems += found
    uses = [
        (str(entity.label), each.where, None) for split in splits for each in split.passages for entity in each.entities
    ]
    if classes is not None:
        known = set(map(fold, classes))
        unknown = {name: where for name, where, _ in reversed(uses) if fold(name) not in known}
        problems += (
            Problem(at, f"unknown class {shown(name)}; {did_you_mean(name, classes)}") for name, at in unknown.items()
        )
    return splits, [*problems, *_repeats(splits), *name_problems(uses, ("entity", "entities"))]


def _repeats(splits: Sequence[TextSplit]) -> Iterator[Problem]:
    first: dict[str, tuple[TextSplit, Passage]] = {}
    for split in splits:
        shared = []
        for passage in split.passages:
            other_split, other = first.setdefault(passage.text, (split, passage))
            if list(other.entities) != list(passage.entities):
                yield Problem(passage.where, f"{other.where} has the same text with other entities", severity="warning")
            if other_split is not split and len(passage.text) >= _LEAST_TELLING:
                shared.append((passage, other))
        if shared:
            passage, other = shared[0]
            message = f"the same text is at {other.where}; this split shares {len(shared):,} with others"
            yield Problem(passage.where, message, severity="warning")
