"""The words around a field, the stripes that a full page is trained on, and confidence from few documents."""

import numpy as np
import pytest

from ppkie.data.datasets.own.examples import fit_words
from ppkie.data.imaug.thinning import RandomStripes
from ppkie.engine.tuning.few_cases import Verdict, cautious_calibration
from ppkie.extraction.candidates import Candidate
from ppkie.extraction.confidence import confidence, document_confidence, field_chances
from ppkie.structures import Box, Page, Schema
from ppkie.utils.fitting import Ranking

SCHEMA = Schema.from_dict({"fields": {"code": {"classes": ["code"], "required": True}}})
CANDIDATES = [["any=", "left:paid"], ["any=", "left:due"], ["any=", "left:date"]]


def test_of_several_standings_the_one_that_always_holds_the_value_is_learned():
    weights = fit_words("sum", [Ranking([*CANDIDATES, []], [at % 3 > 0, True, False, False]) for at in range(12)])
    paid, due, other = (sum(weights.get(word, 0) for word in words) for words in CANDIDATES)
    assert due > 1 and due > paid + 1 and other < 0


def test_a_word_of_one_document_is_not_stored():
    options = [[["any=", "left:name", f"own:{word}"], ["any="], []] for word in "abc"]
    weights = fit_words("", [Ranking(each, [True, False, False]) for each in options])
    assert [word for word in weights if word != "any="] == ["left:name"]


def sureness(chance, weights):
    field = confidence("code", Candidate([], "x", chance, chance=chance), weights)
    return document_confidence([field], {}, weights)


def calibration(*cases):
    documents = [{"code": Verdict(Candidate([], "x", chance, chance=chance), is_right)} for chance, is_right in cases]
    return cautious_calibration(SCHEMA, documents)


@pytest.mark.parametrize("count", [2, 5, 10, 40])
def test_faultless_documents_earn_no_more_confidence_than_their_number_shows(count):
    assert sureness(0.999, calibration(*[(0.999, True)] * count)) == pytest.approx(count / (count + 1), abs=0.03)


def test_a_sure_mistake_never_makes_doubtful_values_look_surer():
    weights = calibration((0.99, False), (0.99, False), *[(0.6, True)] * 8)
    assert sureness(0.1, weights) < sureness(0.6, weights) <= sureness(0.99, weights) < 0.9


@pytest.mark.parametrize(("right", "wrong", "most"), [(0, 0, 0), (3, 9, 0.25), (39, 0, 0.975)])
def test_an_absence_is_only_as_sure_as_absences_were_right(right, wrong, most):
    schema, absent = (
        Schema.from_dict({"fields": {"code": {"classes": ["code"]}}}),
        Candidate([], None, 0.0, chance=0.999),
    )
    verdicts = [Verdict(Candidate([], "x", 0.99, chance=0.99), True)] * 10
    verdicts += [Verdict(absent, True)] * right + [Verdict(absent, False)] * wrong
    weights = cautious_calibration(schema, [{"code": each} for each in verdicts])
    assert field_chances(schema, {"code": absent}, weights) == [pytest.approx(most, abs=0.03)]


def test_stripes_keep_a_field_with_its_key_and_the_ends_of_the_page():
    boxes = [
        Box.from_bounds(str(at), 0, 20 * at, 50, 20 * at + 16, "code" if at == 200 else "Others") for at in range(400)
    ]
    kept = [RandomStripes(60)(Page(boxes), np.random.default_rng(seed)).texts for seed in range(2)]
    assert all({"0", "199", "200", "201", "399"} <= set(texts) and 50 < len(texts) < 70 for texts in kept)
    assert kept[0] != kept[1]
