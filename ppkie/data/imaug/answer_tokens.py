"""An answer as steps, each a word of a fixed vocabulary or one of the image's OCR tokens."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ppkie.data.imaug.base import TRANSFORMS, Sample, Transform
from ppkie.structures import Question
from ppkie.structures.answers import normal_answer, vqa_scores
from ppkie.structures.vocabulary import Vocabulary
from ppkie.utils.errors import UsageError

Step = tuple[int, list[int]]  # the word's id or 0, and the tokens that also spell it


@TRANSFORMS.register
class AnswerSteps(Transform):
    """`previous_words` and `previous_tokens` (T,): what each step gave, counted from 1, for the next to start from.

    The vocabulary is the `most_words` commonest words of the training answers, and word 0 ends an answer.
    Training adds `word_targets` (T, V), `token_targets` (T, M) and `step_mask` (T,), for the best answer that can
    be spelled. The first step also rewards the other answers' first words by what they are worth.
    """

    def __init__(self, most_words: int = 5000, most_steps: int = 12, answer_words: np.ndarray | None = None) -> None:
        if most_words < 0 or most_steps < 2:
            raise UsageError("AnswerSteps needs most_words of 0 or more, and most_steps of 2 or more")
        self.most_words, self.most_steps = most_words, most_steps
        self.words, self._is_fitted = Vocabulary(answer_words), answer_words is not None

    def fit(self, examples: Callable[[], Sequence[Question]], /) -> dict[str, Any]:
        if not self._is_fitted:
            answers = (answer for question in examples() for answer in question.answers)
            counts = Counter(word for answer in answers for word in normal_answer(answer).split())
            self.words = Vocabulary(word for word, _ in counts.most_common(self.most_words))
        return {
            "answer_words": self.words.array,
            "num_answer_words": len(self.words) + 1,
            "most_steps": self.most_steps,
        }

    def __call__(self, sample: Sample) -> None:
        spellings = self._spellings(sample["example"], sample["words"]) if sample["is_training"] else []
        steps = spellings[0][1][: self.most_steps] if spellings else []
        count = min(len(steps) + 1, self.most_steps)
        words, tokens = np.zeros((2, count), np.int64)
        sample |= {"previous_words": words, "previous_tokens": tokens}
        if not sample["is_training"]:
            return
        word_targets = np.zeros((count, len(self.words) + 1), np.float32)
        token_targets = np.zeros((count, len(sample["words"])), np.float32)
        # The page seeds it too, since one question may be asked of every page.
        rng = np.random.default_rng(zlib.crc32(ascii([sample["example"].text, *sample["words"]]).encode()))
        for at, (word, places) in enumerate(steps):
            word_targets[at, word], token_targets[at, places] = bool(word), 1
            # A prediction may go on from any of them, so training does too.
            choices = [(0, place + 1) for place in places] + [(word, 0)] * bool(word)
            words[at], tokens[at] = choices[rng.integers(len(choices))]
        word_targets[len(steps) :, 0] = 1
        for worth, ((word, places), *_) in (each for each in reversed(spellings) if each[1]):
            word_targets[0, word], token_targets[0, places] = worth * bool(word), worth
        sample |= {"word_targets": word_targets, "token_targets": token_targets}
        sample["step_mask"] = np.full(count, bool(spellings), np.float32)

    def _spellings(self, question: Question, tokens: Sequence[str]) -> list[tuple[float, list[Step]]]:
        """The answers that can be spelled, each with its worth, from the best."""
        if question.answer_boxes is not None and all(box < len(tokens) for box in question.answer_boxes):
            return [(1.0, [(0, [box]) for box in question.answer_boxes])]
        places: dict[str, list[int]] = {}
        for at, token in enumerate(tokens):
            places.setdefault(normal_answer(token), []).append(at)
        spellings = []
        for answer, worth in sorted(vqa_scores(question.answers).items(), key=lambda pair: -pair[1]):
            steps = _spelled(answer.split(), places, self.words)
            if steps:
                spellings.append((worth, steps))
        return spellings


def _spelled(words: Sequence[str], places: dict[str, list[int]], vocabulary: Vocabulary) -> list[Step] | None:
    """A token such as `coca-cola` stands for several words, and the longest that fits is taken."""
    steps: list[Step] = []
    while words:
        taken = next((count for count in range(len(words), 1, -1) if " ".join(words[:count]) in places), 1)
        phrase, words = " ".join(words[:taken]), words[taken:]
        if phrase not in places and not vocabulary[phrase]:
            return None
        steps.append((vocabulary[phrase], places.get(phrase, [])))
    return steps
