import re
import shutil
from collections import Counter
from pathlib import Path

import numpy as np

from ppkie.data.datasets import build_dataset
from ppkie.data.datasets.form_lines import form_lines
from ppkie.data.generated.posts import generate_post
from ppkie.data.generated.questions import (
    _everyday_wordings,
    _wordings,
    asked_of,
    everyday_questions,
    receipt_questions,
)
from ppkie.data.imaug import Pipeline
from ppkie.structures import Box, Page, Question

ROWS = [
    [("2", "Prod_quantity_value"), ("FLATWHITE", "Prod_item_value"), ("9.00", "Prod_price_value")],
    [("x", "Others"), ("Scone", "Prod_item_value"), ("3.50", "Prod_price_value")],
    [("x", "Others"), ("TOTAL", "Total_key"), ("12.50", "Total_value")],
]
RECEIPT = Page(
    [
        Box.from_bounds(text, 100 * column, 30 * row, 100 * column + 90, 30 * row + 20, label)
        for row, cells in enumerate(ROWS)
        for column, (text, label) in enumerate(cells)
    ],
    image=np.zeros((300, 300, 3), np.uint8),
)


def test_questions_follow_the_labels_and_carry_over_to_ocrs_words():
    questions = receipt_questions(RECEIPT, np.random.default_rng(0), held_out=True)
    subjects = ("flatwhite", "scone", "9.00", "3.50")
    asked = {(next((s for s in subjects if s in each.text), ""), *each.answers) for each in questions}
    of_first = {("flatwhite", answer) for answer in ("9.00", "2", "Scone")}
    assert asked == {("", "12.50"), ("scone", "3.50"), ("9.00", "FLATWHITE"), ("3.50", "Scone"), *of_first}

    words = Page(
        [Box.from_bounds("2 FLAT WH1TE 9.00", 0, 0, 290, 20), Box.from_bounds("TOTAL:12.50", 100, 60, 290, 80)]
    ).in_words()
    boxes = {each.answers[0]: asked_of(each, words).answer_boxes for each in questions}
    assert (boxes["FLATWHITE"], boxes["12.50"], boxes["3.50"]) == ([1, 2], [5], None)


def test_held_out_wordings_are_not_in_training():
    trained, held_out = (
        {text for topic in _wordings().values() for text in topic[side]} for side in ("train", "held_out")
    )
    trained |= {text for texts in _everyday_wordings().values() for text in texts}
    assert len(held_out) > 30
    assert not {text.lower().rstrip("?") for text in trained} & {text.lower().rstrip("?") for text in held_out}


def test_everyday_questions_have_no_answer_only_where_the_page_has_none():
    other = Page([Box.from_bounds("PIZZA", 0, 0, 90, 20, "Prod_item_value")])
    rng = np.random.default_rng(0)
    questions = [each for _ in range(40) for each in everyday_questions(RECEIPT, rng, other)]
    answers = {
        topic: set() for topic in ("Total_value", "first_item", "last_item", "other", "Date_value", "Iban_value")
    }
    for each in questions:
        for topic in answers.keys() & {topic for topic, texts in _everyday_wordings().items() if each.text in texts}:
            answers[topic].add(*each.answers)
    assert list(answers.values()) == [{"12.50"}, {"FLATWHITE"}, {"Scone"}, {""}, {""}, set()]
    assert {each.answers[0] for each in questions if "pizza" in each.text} == {""}


def test_a_purchases_values_become_questions_about_its_words(tmp_path):
    shutil.copy(Path(__file__).parents[2] / "doc" / "images" / "receipt.jpg", tmp_path)
    (tmp_path / "values.jsonl").write_text('{"file": "receipt.jpg", "kind": "receipt", "total": ["86.30"], "tip": []}')
    spec = {"name": "PurchaseQuestions", "folder": str(tmp_path), "values_file": str(tmp_path / "values.jsonl")}
    questions = build_dataset({**spec, "rounds": 20}, {}).examples
    for topic, answers in (("Total_value", {"86.30"}), ("Tips_value", {""})):
        asked = [each for each in questions if each.text in _everyday_wordings()[topic]]
        assert {re.sub(r"[^\d.]", "", each.answers[0]) for each in asked} == answers


def test_the_line_that_a_question_names_is_marked_and_so_are_its_neighbours():
    steps = Pipeline(["Tokens", {"SceneNodes": {"straighten": True}}, {"Mentions": {"by_line": True}}], {})
    marks = steps(Question("what follows the scone?", RECEIPT))["token_mentions"][::3, -3:] > 1
    assert marks.tolist() == [[False, False, True], [False, True, False], [True, False, False]]
    assert Pipeline(["Tokens", "WordMeanings"], {})(Question(" ", RECEIPT))["encoded"].shape == (0, 161)
    assert steps(Question("total", Page(width=9, height=9)))["token_mentions"].shape == (0, 7)


def test_a_forms_lines_are_tagged_sentences_with_the_band_around_them():
    *_, last = form_lines(RECEIPT)
    assert (last.text, last.entities) == ("x TOTAL 12.50", [(2, 7, "Total_key"), (8, 13, "Total_value")])
    assert last.image.shape == (80 + 3 * 20 + 1, 300, 3)


def test_generated_posts_have_four_classes_of_like_size():
    counts = Counter(generate_post(seed).entities[0].label for seed in range(200))
    assert len(counts) == 4 and min(counts.values()) > 35
