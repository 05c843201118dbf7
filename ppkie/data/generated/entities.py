"""Generated Chinese sentences with people, organisations and places, from `wording/entities.yml` and a lexicon."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from ppkie.data.generated.locales import Locale, load_locale, read_wording, tables_of
from ppkie.data.generated.voice import Phrases
from ppkie.data.readers.vectors import LexiconEntry, read_lexicon
from ppkie.structures import ClassSpan, Passage
from ppkie.structures.tokens import token_spans

_RUN = re.compile(r"\[(\w+) ([^]]*)\]|([^[]+)")
_FLATTENING = 0.6  # of a word's frequency, so that rare words are met too


def generate_entities(seed: int, lexicon: Path) -> Passage:
    """A sentence of business, news or chat, or a line of a form, with the classes of the Resume data set."""
    text, entities = "", []
    for label, name, other in _RUN.findall(Phrases(Random(seed), _locale(lexicon)).say("sentence")):
        text += name or other
        if label:
            entities.append(ClassSpan(len(text) - len(name), len(text), label))
    return Passage(text, token_spans(text, "character"), entities, origin=f"generated sentence {seed}")


@cache
def _locale(lexicon: Path) -> Locale:
    names, paper = read_wording("entity_names"), load_locale("zh_CN", "paper")
    own = tables_of(names | read_wording("entities"))
    listed = {choice for table in own.values() for choice in table}
    by_tag: dict[str, list[LexiconEntry]] = {}
    for entry in read_lexicon(lexicon):
        by_tag.setdefault(entry.tag, []).append(entry)
    for table, wanted in names["lexicon"].items():
        own[table] += _words(by_tag, wanted, listed)
    return replace(paper, tables=load_locale("zh_CN", "slip").tables | paper.tables | own)


def _words(
    by_tag: Mapping[str, Sequence[LexiconEntry]], wanted: Mapping[str, Any], listed: set[str]
) -> tuple[str, ...]:
    """Each as many times as it should be drawn."""
    words, pattern = [], re.compile(wanted["pattern"])
    for word, frequency, _ in (entry for tag in wanted["tags"].split() for entry in by_tag.get(tag, ())):
        if frequency >= wanted["least"] and word.isalnum() and (match := pattern.fullmatch(word)):
            taken = match[pattern.groups]
            words += [taken] * (0 if listed & {word, taken} else int((frequency / wanted["least"]) ** _FLATTENING))
    return tuple(words)
