import json

import numpy as np
import pytest

from ppkie.benchmarks.vqa_baselines import vqa_baselines
from ppkie.data.readers.conll import read_conll
from ppkie.data.readers.questions import read_questions
from ppkie.metrics.ner_metric import NERMetric
from ppkie.postprocess.ner_postprocess import EntityPrediction
from ppkie.structures import Box, Page, Passage, Question
from ppkie.structures.answers import anls, normal_answer, vqa_accuracy


def entity_scores(tmp_path, true, predicted):
    read = []
    for name, sentences in (("true", true), ("predicted", predicted)):
        (tmp_path / name).write_text("\n".join("".join(f"x {tag}\n" for tag in tags) for tags in sentences))
        read.append([passage for passage, _ in read_conll(tmp_path / name)])
    metric = NERMetric()
    for passage, found in zip(*read, strict=True):
        metric.update(EntityPrediction(passage, found.entities, list))
    return metric.summarise()


def test_an_entity_needs_its_class_and_both_ends(tmp_path):
    true, predicted = "B-A I-A O B-B B-B O B-A", "I-A I-A O B-B I-B O B-B"
    assert entity_scores(tmp_path, [true.split()], [predicted.split()]) == pytest.approx(
        {"precision": 1 / 3, "recall": 1 / 4, "hmean": 2 / 7}
    )


@pytest.mark.slow
@pytest.mark.parametrize("places", ["BI", "BIES"])
def test_entity_scores_equal_seqevals(tmp_path, places):
    seqeval = pytest.importorskip("seqeval.metrics")
    rng, tags = np.random.default_rng(0), ["O", "O", *(f"{place}-{name}" for place in places for name in "XY")]
    true = rng.choice(tags, (500, 12))
    predicted = np.where(rng.random(true.shape) < 0.2, rng.choice(tags, true.shape), true)
    both = true.tolist(), predicted.tolist()
    expected = {"precision": seqeval.precision_score, "recall": seqeval.recall_score, "hmean": seqeval.f1_score}
    assert entity_scores(tmp_path, *both) == pytest.approx({name: score(*both) for name, score in expected.items()})


def test_match_auc_counts_ties_as_half():
    metric = NERMetric()
    for is_own, probability in ((True, 0.9), (True, 0.4), (False, 0.4), (False, 0.6)):
        metric.update(EntityPrediction(Passage("a", is_own_picture=is_own), [], list, probability))
    assert metric.summarise()["match_auc"] == (1 + 1 + 0.5 + 0) / 4


def test_vqa_metrics_equal_the_official_scorers(oracles):
    cases = json.loads((oracles / "textvqa_metric_cases.json").read_text("utf-8"))
    assert [normal_answer(case["input"]) for case in cases["normalise"]] == [
        case["expected"] for case in cases["normalise"]
    ]
    for name, score in (("textvqa_accuracy", vqa_accuracy), ("anls", anls)):
        scores = [score(case["pred"], case["answers"]) for case in cases[name]]
        assert scores == pytest.approx([case["expected"] for case in cases[name]])


def test_m4cs_answers_get_their_official_accuracy(real_data):
    references = {
        each.question_id: each.answers for each in read_questions(real_data / "textvqa/TextVQA_0.5.1_val.json")
    }
    answers = json.loads((real_data / "textvqa/m4c_predictions.json").read_text("utf-8"))
    scores = [vqa_accuracy(each["answer"], references[str(each["question_id"])]) for each in answers]
    assert (len(scores), np.mean(scores)) == (5000, pytest.approx(0.39234, abs=1e-9))


def test_vqa_baselines():
    page = Page([Box.from_bounds(word, 0, 0, 1, 1) for word in ("the", "the", "the", "go", "Stop", "STOP")])
    training = [Question("?", page, [answer]) for answer in ("no", "Yes", "yes")]
    scored = [Question("?", page, [answer] * 10) for answer in ("yes", "stop", "stop", "go")]
    assert vqa_baselines(training, scored) == {"commonest_answer": 0.25, "most_frequent_word": 0.5}
