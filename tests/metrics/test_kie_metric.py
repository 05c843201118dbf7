from dataclasses import replace

import pytest

from ppkie.metrics.kie_metric import KIEMetric
from ppkie.postprocess import KiePrediction
from ppkie.structures import Box, Page


def page_of(labels, links=None):
    return Page([Box.from_bounds("ab", 0, at, 9, at + 1, label) for at, label in enumerate(labels)], links)


def scores(truth, guess, classes, **options):
    metric = KIEMetric(classes, **options)
    metric.update(replace(KiePrediction.from_labels(guess, classes), page=truth))
    return metric.summarise()


def test_value_classes_are_averaged_and_others_count_against_them():
    truth = page_of(["a_value", "a_value", "a_key", "b_value"])
    guess = page_of(["a_value", "a_key", "b_value", "b_value"])
    assert scores(truth, guess, ["a_key", "a_value", "b_value"])["hmean"] == pytest.approx(2 / 3)


def test_micro_f1_leaves_background_out_and_links_need_predicted_labels():
    truth = page_of(["question", "answer", "question", "answer", "other"], [(0, 1), (2, 3)])
    guess = page_of(["question", "answer", "other", "answer", "other"], [(0, 1), (2, 3), (1, 0)])
    found = scores(truth, guess, ["question", "answer", "other"], average="micro", scored_link=["question", "answer"])
    assert (found["hmean"], found["link_hmean"]) == pytest.approx((6 / 7, 2 / 3))


def test_an_entity_needs_both_its_ends():
    truth, guess = page_of(["a", "b"]), page_of(["a", "b"])
    truth = replace(truth, boxes=[truth.boxes[0].with_character_labels(["a", "b"]), truth.boxes[1]])
    found = scores(truth, guess, ["a", "b"], entities=True)
    assert (found["hmean"], found["entity_hmean"]) == pytest.approx((1, 2 / 5))
