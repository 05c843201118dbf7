"""Questions generated from a receipt's labels, in WildReceipt's classes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from ppkie.data.imaug.characters import folded
from ppkie.structures import Page, Question, geometry
from ppkie.structures.page import Word
from ppkie.utils.config import read_yaml

_ITEM, _PRICE, _QUANTITY = "Prod_item_value", "Prod_price_value", "Prod_quantity_value"
_OVER_LINES = ("Store_name_value", "Store_addr_value")  # one answer may take several lines
_MOST_RELATIONAL = 8  # on one receipt, so that a long one does not outweigh the rest
_LEAST_ALIKE = 60  # of an answer and the OCR words that stand for it, out of 100
_LONGEST_RUN = 16
_MOST_NOT_SOLD = 4
_MISREAD = 80  # the least likeness of a word and its misreading, out of 100


class _Fact(NamedTuple):
    """`subject` fills the wording's gap. Each of `answers` lists boxes, and any of them is right."""

    topic: str
    subject: str
    answers: list[list[int]]


@cache
def _wordings() -> dict[str, dict[str, list[str]]]:
    return read_yaml(Path(__file__).parent / "wording" / "questions.yml")


@cache
def _everyday_wordings() -> dict[str, list[str]]:
    own = read_yaml(Path(__file__).parent / "wording" / "everyday_questions.yml")
    return {topic: [*texts, *_wordings().get(topic, {}).get("train", ())] for topic, texts in own.items()}


def receipt_questions(page: Page, rng: np.random.Generator, held_out: bool = False) -> list[Question]:
    """A question for each field, and some that relate an item to its price, its quantity or the next item.

    `page` is in reading order. Training wordings also name an item by a part of its name, and now and then ask for
    a field that is absent, whose answer is empty.
    """
    lines = geometry.text_lines(geometry.upright(page.points, page.turn))
    relational = list(_relations(page, lines))
    relational = [relational[at] for at in rng.permutation(len(relational))[:_MOST_RELATIONAL]]
    questions = []
    for topic, subject, answers in [*_fields(page, lines, _wordings()), *relational]:
        if not answers and (held_out or rng.random() < 0.7):
            continue
        if not held_out and subject and rng.random() < 0.3:
            subject = _part_of(subject, page, rng)
        wording = str(rng.choice(_wordings()[topic]["held_out" if held_out else "train"]))
        questions.append(_question(page, wording, subject, answers))
    return questions


def everyday_questions(page: Page, rng: np.random.Generator, other: Page) -> list[Question]:
    """Training questions in many more wordings and about more things, and some that the page does not answer.

    Those ask for an absent field, for something that is no field, or for an item of the `other` receipt.
    """
    lines = geometry.text_lines(geometry.upright(page.points, page.turn))
    relational = [*_relations(page, lines), *_order_of_items(page, lines)]
    facts = [relational[at] for at in rng.permutation(len(relational))[:_MOST_RELATIONAL]]
    # WildReceipt's labels have no invoice's fields, so there an absent label says nothing.
    is_complete = all(isinstance(box, Word) for box in page.boxes)
    for fact in _fields(page, lines, _everyday_wordings()):
        if fact.answers or ((is_complete or fact.topic in _wordings()) and rng.random() < 0.2):
            facts.append(fact)
    unanswered = [_Fact("other", "", [])]
    unanswered += [
        _Fact(str(rng.choice(["price"] * 3 + ["quantity"])), name, []) for name in _not_sold(page, other, rng)
    ]
    questions = []
    for topic, subject, answers in [*facts, *(fact for fact in unanswered if rng.random() < 0.6)]:
        if subject and topic != "item" and rng.random() < 0.4:
            subject = _part_of(subject, page, rng) if rng.random() < 0.4 else _word_of(subject, page, rng)
        questions.append(_question(page, str(rng.choice(_everyday_wordings()[topic])), subject, answers))
    return questions


def _not_sold(page: Page, other: Page, rng: np.random.Generator) -> list[str]:
    """A few words of the other receipt's items that this one does not print, even misread."""
    items = " ".join(box.text for box in other.boxes if box.label == _ITEM)
    words, printed = list(dict.fromkeys(re.findall(r"[^\W\d_]{3,}", items))), folded("".join(page.texts))
    drawn = [words[at] for at in rng.permutation(len(words))[:_MOST_NOT_SOLD]]
    return [word for word in drawn if fuzz.partial_ratio(folded(word), printed) < _MISREAD]


def _question(page: Page, wording: str, subject: str, answers: list[list[int]]) -> Question:
    references = [" ".join(page.boxes[box].text for box in boxes) for boxes in answers] or [""]
    kind = "relational" if subject else "field"
    return Question(wording.format(subject.lower()), page, references, answers[0] if answers else [], kind=kind)


def _fields(page: Page, lines: Sequence[Sequence[int]], topics: Iterable[str]) -> Iterator[_Fact]:
    for name in topics:
        if name.endswith("_value"):
            found = [boxes for line in lines if (boxes := _of_class(page, line, name))]
            yield _Fact(
                name, "", [[box for boxes in found for box in boxes]] if found and name in _OVER_LINES else found
            )


def _relations(page: Page, lines: Sequence[Sequence[int]]) -> Iterator[_Fact]:
    rows = [(names, line) for line in lines if (names := _of_class(page, line, _ITEM))]
    subjects = [" ".join(page.boxes[box].text for box in names) for names, _ in rows]
    repeats = Counter([*map(folded, subjects), *(folded(box.text) for box in page.boxes if box.label == _PRICE)])
    for at, ((names, line), subject) in enumerate(zip(rows, subjects, strict=True)):
        prices, quantities = _of_class(page, line, _PRICE), _of_class(page, line, _QUANTITY)
        if prices and repeats[folded(page.boxes[prices[-1]].text)] == 1:
            yield _Fact("item", page.boxes[prices[-1]].text, [names])
        if repeats[folded(subject)] > 1 or sum(map(str.isalpha, subject)) < 3:
            continue
        if prices:
            yield _Fact("price", subject, [prices[-1:]])
        if len(quantities) == 1:
            yield _Fact("quantity", subject, [quantities])
        if prices and at + 1 < len(rows) and _of_class(page, rows[at + 1][1], _PRICE):
            yield _Fact("next_item", subject, [rows[at + 1][0]])


def _order_of_items(page: Page, lines: Sequence[Sequence[int]]) -> Iterator[_Fact]:
    """The first, the last and the previous item, and the price of one that has it on the line below."""
    rows = []
    for line, below in zip(lines, [*lines[1:], []], strict=False):
        names, prices = _of_class(page, line, _ITEM), _of_class(page, line, _PRICE)
        later = [] if prices or _of_class(page, below, _ITEM) else _of_class(page, below, _PRICE)
        if names and (prices or later):
            rows.append((" ".join(page.boxes[box].text for box in names), names, later))
    for topic, row in (("first_item", rows[:1]), ("last_item", rows[-1:])):
        yield from (_Fact(topic, "", [names]) for _, names, _ in row)
    repeats = Counter(folded(subject) for subject, _, _ in rows)
    for at, (subject, _, later) in enumerate(rows):
        if repeats[folded(subject)] == 1 and later:
            yield _Fact("price", subject, [later[-1:]])
        if repeats[folded(subject)] == 1 and at % 2:  # half of them, since it is seldom asked
            yield _Fact("previous_item", subject, [rows[at - 1][1]])


def _of_class(page: Page, line: Sequence[int], name: str) -> list[int]:
    return [box for box in line if page.boxes[box].label == name and page.boxes[box].text.strip()]


def _part_of(subject: str, page: Page, rng: np.random.Generator) -> str:
    """A word of a name, or the start or end of a long one, if no other box has it."""
    words = re.findall(r"[^\W\d_]{4,}", subject)
    if not words:
        return subject
    word, length = str(rng.choice(words)), int(rng.integers(5, 9))
    part = word[:length] if rng.random() < 0.5 else word[-length:]
    return part if sum(folded(part) in folded(text) for text in page.texts) == 1 else subject


def _word_of(subject: str, page: Page, rng: np.random.Generator) -> str:
    """A whole word of a name, as people call an item, if no other box has it."""
    words = [
        word
        for word in re.findall(r"[^\W\d_]{3,}", subject)
        if sum(folded(word) in folded(text) for text in page.texts) == 1
    ]
    return str(rng.choice(words)) if words else subject


def asked_of(question: Question, words: Page) -> Question:
    """The question about the same receipt as OCR read it. Its answer's boxes are the words there that spell it best."""
    if not question.answer_boxes or not words.boxes:
        return replace(question, page=words, answer_boxes=None if question.answer_boxes else [])
    angle = geometry.text_angle(words.points, words.turn)
    labelled = geometry.level_rectangles(question.page.points[list(question.answer_boxes)], angle)
    read = geometry.level_rectangles(words.points, angle)[:, None]
    shared = np.minimum(read[..., 2:], labelled[:, 2:]) - np.maximum(read[..., :2], labelled[:, :2])
    near = np.flatnonzero((shared > [0, 0.4] * (read[..., 2:] - read[..., :2])).all(axis=2).any(axis=1)).tolist()
    runs = [
        near[start:end]
        for start in range(len(near))
        for end in range(start + 1, min(start + _LONGEST_RUN, len(near)) + 1)
    ]
    texts, wanted = [folded(text) for text in words.texts], folded(question.answers[0])
    alike, best = max(((fuzz.ratio("".join(texts[at] for at in run), wanted), run) for run in runs), default=(0, []))
    return replace(question, page=words, answer_boxes=best if alike >= _LEAST_ALIKE else None)
