"""Puts a form together: a head, sections in one column or two, and what strays into the margins."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import TypeVar

from ppkie.data.generated.forms.canvas import Canvas
from ppkie.data.generated.forms.chinese_sections import ChineseSections
from ppkie.data.generated.forms.sections import Sections
from ppkie.data.generated.forms.words import Words
from ppkie.structures import Page

_Form = TypeVar("_Form", bound=Sections)
_Weights = Mapping[Callable[[_Form, float, float, float], float], int]

FORM_CLASSES = ("answer", "header", "other", "question")
_SECTIONS: _Weights[Sections] = {
    Sections.rows: 30,
    Sections.fill_in_lines: 18,
    Sections.cells: 8,
    Sections.table: 15,
    Sections.choices: 7,
    Sections.long_answers: 12,
    Sections.signatures: 4,
    Sections.name_list: 4,
    Sections.remark: 7,
    Sections.paragraph: 8,
}
_CHINESE_SECTIONS: _Weights[ChineseSections] = {
    ChineseSections.grid: 26,
    ChineseSections.side_headed: 11,
    ChineseSections.fill_in_lines: 14,
    ChineseSections.rows: 6,
    ChineseSections.cells: 2,
    ChineseSections.table: 7,
    ChineseSections.choices: 11,
    ChineseSections.tall_cells: 9,
    ChineseSections.long_answers: 5,
    ChineseSections.name_list: 1,
    ChineseSections.signatures: 4,
    ChineseSections.remark: 5,
    ChineseSections.paragraph: 9,
}
_MOST_BOXES = 70  # after which no section is begun


def generate_form(seed: int) -> Page:
    """A fax cover, memo, application, order form or lab sheet of no real design, with a `FormBox` for each line.

    The same seed gives the same form, for one version of Faker.
    """
    rng = Random(f"form {seed}")
    form = Sections(rng, Words(rng), Canvas(rng))
    _lay_out(form, _SECTIONS, rng.uniform(42, 72), rng.uniform(25, 75))
    return form.canvas.page(f"generated-form-{seed}")


def generate_chinese_form(seed: int) -> Page:
    """An application, registration or approval form in simplified Chinese, most of it a ruled grid."""
    rng = Random(f"chinese form {seed}")
    form = ChineseSections(rng)
    _lay_out(form, _CHINESE_SECTIONS, rng.uniform(32, 56), rng.uniform(30, 70))
    return form.canvas.page(f"generated-chinese-form-{seed}")


def _lay_out(form: _Form, sections: _Weights[_Form], width: float, height: float) -> None:
    rng = form.rng
    top = _head(form, width)
    headings = rng.choice((0, 0, 0.3, 0.9))
    section = partial(_section, form, sections, headings)
    while True:
        if width > 48 and form.chance(0.25):
            split = width * rng.uniform(0.45, 0.62)
            top = max(section(0, top, split - 2), section(split, top, width - split))
        else:
            top = section(0, top, width)
        top += rng.uniform(0, 2.5)
        if top > height or len(form.canvas.boxes) > _MOST_BOXES:
            break
    for _ in range(rng.randint(0, 3)):
        form.put(form.words.say("stray"), "other", rng.uniform(0, width), top + rng.uniform(0, 8), 20)
    if form.chance(0.3):
        form.put(form.words.say("stray"), "other", width + 2, rng.uniform(0, top), 20, scale=rng.uniform(1, 2))


def _head(form: Sections, width: float) -> float:
    rng, words, top = form.rng, form.words, 0.0
    if form.chance(0.4):
        for place in rng.sample(range(4), rng.randint(1, 4)):
            form.put(words.say("stray"), "other", place * width / 4, top, width / 4, scale=0.9)
        top += 3
    if form.chance(0.6):
        align = rng.choice((0, 0.5, 0.5, 1))
        name = rng.choice((str, str.upper))(words.say("company"))
        top = form.put(name, "other", 0, top, width, align=align, scale=rng.uniform(1, 2)).bottom
        if form.chance(0.5):
            top = form.put(words.say("address"), "other", 0, top, width, align=align, scale=0.85).bottom
        top += rng.uniform(0.3, 2.5)
    if form.chance(0.85):
        title = rng.choice((str, str.upper, str.upper))(words.say("title"))
        top = form.put(
            title, "header", 0, top, width, align=rng.choice((0, 0.5, 0.5)), scale=rng.uniform(1, 1.8)
        ).bottom
    return top + rng.uniform(0.5, 3)


def _section(form: _Form, sections: _Weights[_Form], headings: float, left: float, top: float, width: float) -> float:
    rng = form.rng
    if form.chance(headings):
        top = form.heading(left, top, width) + rng.uniform(0, 1)
        inset = rng.choice((0, 0, 2, 4))
        left, width = left + inset, width - inset
    return rng.choices(list(sections), list(sections.values()))[0](form, left, top, width)
