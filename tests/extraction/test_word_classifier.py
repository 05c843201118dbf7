import json

import numpy as np
import pytest

from ppkie.extraction.word_classifier import WordClassifier
from ppkie.utils.errors import UsageError

TEXTS = {
    "Invoice. Hotel Adler, double room, account 4471-100200": "travel",
    "Invoice. Taxi to the airport hotel": "travel",
    "Invoice. Druckerpapier und Toner": "office",
    "Invoice. Toner, pens": "office",
    "Invoice. 上海餐饮服务": "meals",
}


@pytest.fixture(scope="module")
def classifier():
    return WordClassifier.fit(list(TEXTS), list(TEXTS.values()))


@pytest.mark.parametrize(
    ("text", "label"),
    [("HÔTEL BELLEVUE", "travel"), ("Druckerpatrone", "office"), ("北京餐饮", "meals"), ("no. 100200", "travel")],
)
def test_a_few_texts_teach_words_stems_characters_and_numbers(classifier, text, label):
    chances = classifier(f"Invoice. {text}")
    assert next(iter(chances)) == label and chances[label] > 0.5 and sum(chances.values()) == pytest.approx(1)


def test_unknown_words_give_each_label_its_share(classifier):
    assert classifier("zebra") == pytest.approx({"travel": 0.4, "office": 0.4, "meals": 0.2}, abs=1e-3)
    assert WordClassifier.fit(["", "12"], ["a", "b"], weights=[3, 1])("any") == pytest.approx(
        {"a": 0.75, "b": 0.25}, abs=1e-3
    )


def test_the_fit_is_the_optimum_that_the_equations_give():
    # With one word for each of two labels, the weights are w and -w, and the slope is nothing where this holds.
    fitted = WordClassifier.fit(["tea", "ink"], ["a", "b"], ridge=0.1)
    assert 1 - fitted("tea")["a"] == pytest.approx(0.1 * fitted.words["tea"][1], abs=1e-3)
    assert fitted("tea")["a"] == pytest.approx(1 / (1 + np.exp(-2 * fitted.words["tea"][1])))


def test_its_size_is_bounded():
    texts, labels = list(TEXTS), list(TEXTS.values())
    assert len(WordClassifier.fit(texts, labels, most_words=3).words) == 3
    assert set(WordClassifier.fit(texts, labels, least_texts=3).words) == {"invoice", "invoi-"}


def test_it_is_stored_as_plain_values(classifier):
    assert WordClassifier.from_dict(json.loads(json.dumps(classifier.to_dict())))("toner") == classifier("toner")


@pytest.mark.parametrize("part", [{"biases": [0]}, {"words": {"a": [1]}}, {"words": 3}, {"biases": [0, 1, "nan"]}])
def test_damaged_values_are_refused(classifier, part):
    with pytest.raises(UsageError, match="damaged"):
        WordClassifier.from_dict(classifier.to_dict() | part)
