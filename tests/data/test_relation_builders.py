"""The graphs of small examples, worked out from the articles' rules."""

import itertools
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ppkie.data.imaug import Pipeline
from ppkie.data.imaug.phoc import phoc
from ppkie.data.imaug.role_graph import nearest_edges
from ppkie.structures import Box, Page, Passage, Question


def fitted(steps, examples):
    """A pipeline made from what another one learned, as a loaded model's is."""
    return Pipeline(steps, Pipeline(steps, {}).fit(lambda: examples))


def edges(graph, names):
    assert (graph == graph.T).all()
    return {frozenset((names[a], names[b])) for a, b in np.argwhere(graph) if a != b}


def pairs(text):
    return {frozenset(pair.split("-")) for pair in text.split()}


def test_cgns_three_graphs(tmp_path):
    (tmp_path / "lexicon.txt").write_text("南京\n南京市\n市长\n长江\n江\n大桥\n", encoding="utf-8")
    steps = [{"Tokens": {"unit": "character"}}, {"LexiconGraphs": {"path": str(tmp_path / "lexicon.txt")}}]
    sample = fitted(steps, [])(Passage("南京市长江"))
    assert sample["words"] == ["南京", "南京市", "市长", "长江"]
    assert (sample["graphs"].diagonal(axis1=1, axis2=2) == 1).all()
    containing, transition, lattice = (edges(graph, [*"南京市长江", *sample["words"]]) for graph in sample["graphs"])
    chain = pairs("南-京 京-市 市-长 长-江")
    assert containing == pairs("南京-南 南京-京 南京市-南 南京市-京 南京市-市 市长-市 市长-长 长江-长 长江-江")
    assert transition == chain | pairs("南京-市 南京市-长 市长-京 市长-江 长江-市 南京-市长 南京市-长江")
    assert lattice == chain | pairs("南京-南 南京-京 南京市-南 南京市-市 市长-市 市长-长 长江-长 长江-江")
    np.testing.assert_allclose(sample["word_characters"][1], [1 / 3, 1 / 3, 1 / 3, 0, 0])
    assert sample["word_places"][:, 1].tolist() == np.eye(3, 5).tolist()


def test_each_occurrence_is_a_word_and_digits_are_alike(tmp_path):
    (tmp_path / "lexicon.txt").write_text("\ufeff3号\t12\tm\r\n\r\n", encoding="utf-8")
    steps = [{"Tokens": {"unit": "character"}}, {"LexiconGraphs": {"path": str(tmp_path / "lexicon.txt")}}]
    assert fitted(steps, [])(Passage("５号 7号"))["words"] == ["5号", "7号"]


def test_ggnn_ams_edges():
    # The windows of 2 are ab, bc, ca; ab; cd, dc; ec. So a, b, c and d are in 3, 3, 5 and 2 of 7.
    training = [Passage(text) for text in ("a b c a", "a b", "c d c", "e c")]
    sample = fitted(["Tokens", {"WordGraph": {"window": 2}}], training)(Passage("A b c d new a d"))
    assert sample["words"] == ["a", "b", "c", "d", "new"]
    # b and c meet less often than by chance (1 * 7 < 3 * 5), and a and d never met in training.
    assert edges(sample["edges"], sample["words"]) == pairs("a-b c-d")
    assert sample["edges"][[0, 2], [1, 3]] == pytest.approx([math.log(2 * 7 / (3 * 3)), math.log(2 * 7 / (5 * 2))])


@given(
    st.lists(st.lists(st.sampled_from("abcdefgh"), min_size=1, max_size=9), min_size=2, max_size=6),
    st.integers(2, 5),
    st.booleans(),
)
def test_edges_equal_a_plain_count_of_windows(texts, size, leave_own_out):
    def windows(words):
        return [set(words[at : at + size]) for at in range(max(len(words) - size + 1, 1))]

    passages = [Passage(" ".join(words)) for words in texts]
    pipeline = fitted(["Tokens", {"WordGraph": {"window": size, "leave_own_out": leave_own_out}}], passages)
    sample = pipeline(passages[0], np.random.default_rng(0))
    counted = [window for words in texts[leave_own_out:] for window in windows(words)]
    for (i, a), (j, b) in itertools.permutations(enumerate(sample["words"]), 2):
        both, of_a, of_b = (sum(words <= window for window in counted) for words in ({a, b}, {a}, {b}))
        meets = both and any({a, b} <= window for window in windows(texts[0]))
        assert sample["edges"][i, j] == pytest.approx(
            max(math.log(both * len(counted) / of_a / of_b), 0) if meets else 0, abs=1e-6
        )


def test_a_text_that_was_not_counted_has_no_windows_to_leave_out():
    pipeline = fitted(["Tokens", {"WordGraph": {"window": 2, "leave_own_out": True}}], [Passage("a b"), Passage("c d")])
    assert pipeline(Passage("a b a b"), np.random.default_rng(0))["edges"][0, 1] == pytest.approx(math.log(2))


def test_an_unknown_word_has_a_small_vector_of_its_own(tmp_path):
    (tmp_path / "vectors.txt").write_text("Known 0.5 -2\n")
    steps = ["Tokens", "WordGraph", {"WordVectors": {"path": str(tmp_path / "vectors.txt")}}]
    first, second = (fitted(steps, [Passage("a b")])(Passage(text))["word_vectors"] for text in ("known x y", "y x"))
    assert first[0].tolist() == [0.5, -2]
    assert (first[1:] == second[::-1]).all() and (first[1] != first[2]).all() and np.abs(second).max() <= 0.01


def test_smas_edges():
    rectangles = np.array([[0, 0, 4, 2], [10, 0, 12, 2], [0, 4, 8, 6]], float)
    neighbours, relations = nearest_edges(rectangles, rectangles, 5, is_same_kind=True)
    assert neighbours[0].tolist() == [3, 2, 0, 0, 0]
    assert relations[0, 0].tolist() == [(0 - 2) / 4, (4 - 1) / 2, (8 - 2) / 4, (6 - 1) / 2, 16 / 8]
    assert nearest_edges(rectangles, rectangles, 1, 0.1, True)[0][0].tolist() == [2]
    assert nearest_edges(rectangles, np.zeros((0, 4)), 2)[0].tolist() == [[0, 0]] * 3


def test_phoc():
    # `h` is half in each half of "the", and so in both. `th` is the first pair, and `he` the second.
    histogram = phoc("The!")
    halves, pairs_in_halves = histogram[:72].reshape(2, 36), histogram[504:].reshape(2, 50)
    assert len(histogram) == 604
    assert ["".join(chr(97 + at) for at in np.flatnonzero(half)) for half in halves] == ["ht", "eh"]
    assert np.argwhere(pairs_in_halves).tolist() == [[0, 0], [1, 1]]


def test_an_answer_is_spelled_from_tokens_and_words():
    page = Page([Box.from_bounds(text, 0, at, 1, at + 1) for at, text in enumerate(["Coca-Cola", "x", "COCA COLA"])])
    question = Question("what?", page, ["coca cola light"] * 9 + ["x"])
    pipeline = fitted(["Tokens", "SceneNodes", "AnswerSteps"], [question])
    sample = pipeline(question, np.random.default_rng(0))
    np.testing.assert_allclose(sample["token_targets"], [[1, 0.3, 1], [0, 0, 0], [0, 0, 0]])
    assert sample["word_targets"][1:].argmax(axis=1).tolist() == [3, 0]
    assert sample["previous_tokens"][0] in (1, 3) and sample["previous_words"][1] == 3
    assert pipeline(question)["previous_words"].tolist() == [0]


def test_one_question_of_many_pages_goes_on_from_every_spelling_of_its_answer():
    def asked(number):
        texts = ["red", "wine", str(number)]
        page = Page([Box.from_bounds(text, 0, at, 1, at + 1) for at, text in enumerate(texts)])
        return Question("what?", page, ["red wine"])

    questions = [asked(number) for number in range(40)]
    pipeline = fitted(["Tokens", "SceneNodes", "AnswerSteps"], questions)
    samples = [pipeline(question, np.random.default_rng(0)) for question in questions]
    assert {tuple(sample["previous_tokens"][:2]) for sample in samples} == {(0, 0), (0, 2), (1, 0), (1, 2)}


def test_a_training_text_is_left_out_of_its_words_classes():
    training = [Passage("rare both both", label="a"), Passage("both", label="b")]
    steps = ["Tokens", "WordGraph", {"WordStatistics": {"classes": ["a", "b"]}}]
    trained, predicted = (fitted(steps, training)(training[0], rng) for rng in (np.random.default_rng(0), None))
    assert trained["word_classes"].tolist() == [[0, 0], [-0.25, 0.25]]
    assert predicted["word_classes"].tolist() == [[0.25, -0.25], [0, 0]]
    np.testing.assert_allclose(predicted["word_statistics"][:, :2], [[0, 1], [math.log(2), math.exp(-1 / 15)]])
