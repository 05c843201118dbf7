"""What answering without reading the question scores."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from ppkie.structures import Question
from ppkie.structures.answers import normal_answer, vqa_accuracy


def vqa_baselines(training: Sequence[Question], scored: Sequence[Question]) -> dict[str, float]:
    """VQA accuracy of the training set's commonest answer, and of each image's most frequent word, or its first."""
    ((commonest, _),) = Counter(normal_answer(answer) for each in training for answer in each.answers).most_common(1)

    def most_frequent_word(question: Question) -> str:
        counts = Counter(filter(None, map(normal_answer, question.page.texts)))
        return max(counts, key=counts.__getitem__, default="")

    return {
        "commonest_answer": fmean(vqa_accuracy(commonest, each.answers) for each in scored),
        "most_frequent_word": fmean(vqa_accuracy(most_frequent_word(each), each.answers) for each in scored),
    }
