"""VQA accuracy and ANLS."""

from __future__ import annotations

from collections import defaultdict
from statistics import fmean
from typing import Literal

from ppkie.postprocess.vqa_postprocess import AnswerPrediction
from ppkie.structures.answers import anls, vqa_accuracy
from ppkie.utils.errors import InputError


class VQAMetric:
    """`acc` and `anls` over all questions, and `anls_KIND` for each kind that they have."""

    def __init__(self, main_indicator: Literal["acc", "anls"] = "acc") -> None:
        self.main_indicator = main_indicator
        self.reset()

    def reset(self) -> None:
        self._scores: dict[str, list[float]] = defaultdict(list)

    def update(self, prediction: AnswerPrediction) -> None:
        question = prediction.question
        if not question.answers:
            raise InputError(f"{question.where}: the question has no answers to score against")
        self._scores["acc"].append(vqa_accuracy(prediction.text, question.answers))
        for name in ("anls", *([f"anls_{question.kind}"] if question.kind else [])):
            self._scores[name].append(anls(prediction.text, question.answers))

    def merge(self, other: VQAMetric) -> None:
        for name, scores in other._scores.items():
            self._scores[name] += scores

    def summarise(self) -> dict[str, float]:
        return {name: fmean(scores) for name, scores in sorted(self._scores.items())}
