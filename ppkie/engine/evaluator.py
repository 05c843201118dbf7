"""Scoring a predictor on labelled examples."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from typing import Any

from ppkie.data.batching import Loader
from ppkie.inference.predictor import Predictor
from ppkie.metrics import METRICS
from ppkie.utils.config import section
from ppkie.utils.log import progress


class Evaluator:
    def __init__(self, predictor: Predictor, examples: Sequence[Any], loader: Loader) -> None:
        self.predictor, self.examples, self.loader = predictor, examples, loader
        self.metric = METRICS.build(section(predictor.config, "Metric"), predictor.context)

    def predictions(self, examples: Sequence[Any] | None = None) -> Iterator[Any]:
        batches = self.loader.plan(self.examples if examples is None else examples)
        for samples in progress(self.loader.load(batches, self.predictor.pipeline), "eval", len(batches)):
            yield from self.predictor.predict(samples)

    def __call__(self) -> dict[str, float]:
        """The metric's scores, and `fps`: examples a second."""
        started = time.perf_counter()
        self.metric.reset()
        # Batches of like size have little padding.
        for prediction in self.predictions(sorted(self.examples, key=lambda example: example.size)):
            self.metric.update(prediction)
        return {**self.metric.summarise(), "fps": len(self.examples) / (time.perf_counter() - started)}
