import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ppkie.data.generated.categories import generate_categorised
from ppkie.data.imaug import Pipeline
from ppkie.structures import Passage
from ppkie.structures.categories import CATEGORIES
from ppkie.values.trades import ROLES, trade_languages, trade_words

CLASSES = sorted(CATEGORIES)
TRAINING = [Passage("Café 12.50 latte", label="meals")] * 3 + [Passage("rare latte diesel", label="fuel")]


@pytest.fixture(scope="module")
def pipeline():
    steps = [
        {"WordGraph": {"printed": True, "least_windows": 2, "leave_own_out": True}},
        {"WordStatistics": {"printed": True, "least_texts": 3}},
        "TradeEvidence",
    ]
    resources = Pipeline(steps, {"classes": CLASSES}).fit(lambda: [*TRAINING, *[Passage("x", label="other")] * 9])
    return Pipeline(steps, {"classes": CLASSES, **resources})


def evidence_in(pipeline, text):
    sample = pipeline(Passage(text))
    return {
        (sample["words"][node], (*ROLES, "brand")[source], CLASSES[category])
        for node, source, category in np.argwhere(sample["evidence"])
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 ÜBERNACHTUNGEN 180,00", {("ubernachtungen", "goods", "lodging")}),
        ("LGCHEESEBURGERXX", {("lgcheeseburgerxx", "goods", "meals")}),
        ("Open expense", set()),  # "pen" and "pens" are too short to count inside a word
        ("12 paper towels", {("paper", "goods", "groceries")}),  # and not the office's paper
        ("Lidl", {("lidl", "brand", "groceries")}),
        ("ｶﾞｿﾘﾝ", {("カ", "goods", "fuel")}),
        ("收据柴油", {("柴", "goods", "fuel")}),
    ],
)
def test_listed_words_are_found_as_they_are_printed(pipeline, text, expected):
    assert evidence_in(pipeline, text) == expected


def test_a_printed_graph_has_no_numbers_and_forgets_what_is_rare(pipeline):
    sample = pipeline(Passage("CAFE: 3 x 4.00 rare\nLatte café"))
    assert sample["words"] == ["cafe", "x", "rare", "latte"]
    assert np.argwhere(sample["edges"]).tolist() == [[0, 3], [3, 0]]
    assert sample["edges"][0, 3] == pytest.approx(np.log(3 * 13 / (3 * 4)))
    assert sample["word_classes"].any(axis=1).tolist() == [True, True, False, True]
    # Without its own text, too few have "cafe" for it to be known.
    own = pipeline(TRAINING[0], np.random.default_rng(0))
    assert own["word_classes"].any(axis=1).tolist() == [False, True]


def test_a_long_text_gives_a_small_graph(pipeline):
    text = " ".join(map("".join, itertools.product("abcdefghij", repeat=4)))
    assert pipeline(Passage(text))["edges"].shape == (300, 300)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(st.sampled_from("aé İßŉ½²Ⅳ㈱ｶﾞ油ำ한_-1\n\r\x0b\u0301") | st.characters(), max_size=20))
def test_any_text_gives_arrays_that_fit(pipeline, text):
    sample = pipeline(Passage(f"{text} e10"))
    assert len(sample["evidence"]) == len(sample["knowledge"]) == len(sample["edges"])
    assert np.isfinite(sample["knowledge"]).all()


def test_each_language_has_goods_for_each_category():
    pairs = itertools.product(trade_languages(), CATEGORIES)
    assert [pair for pair in pairs if not trade_words(*pair, "goods")] == []


def test_a_generated_text_depends_on_its_seed_alone():
    first, other, again = map(generate_categorised, (4, 5, 4))
    assert (first.label, other.label) == ("fuel", "parking") and first.text == again.text != other.text
