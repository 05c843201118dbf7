"""Patterns are compiled when first used, so a slip in their words would otherwise show only on some page."""

import re
from pathlib import Path

from ppkie import values
from ppkie.values.tables import table
from ppkie.values.words import compiled, pattern


def test_every_meaning_compiles_and_takes_no_empty_text():
    assert [meaning for meaning in table("words") if pattern(meaning).match("")] == []


def test_every_meaning_that_a_form_names_is_listed():
    sources = "".join(path.read_text("utf-8") for path in Path(values.__file__).parent.glob("*.py"))
    named = set(re.findall(r"(?<=[^\s`])@([a-z_]+)", sources))
    assert named and named <= table("words").keys()


def test_a_words_spaces_count_in_a_verbose_form():
    assert compiled(r"(?x) @origin [ ] \w+").fullmatch("made in spain")
