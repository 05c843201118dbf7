"""Scoring a predictor on labelled pages."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from typing import Any

from ppkie.data.batching import Loader
from ppkie.inference.predictor import Predictor
from ppkie.metrics import METRICS
from ppkie.structures import Page
from ppkie.utils.config import section
from ppkie.utils.log import progress


class Evaluator:
    def __init__(self, predictor: Predictor, pages: Sequence[Page], loader: Loader) -> None:
        self.predictor, self.pages, self.loader = predictor, pages, loader
        self.metric = METRICS.build(section(predictor.config, "Metric"), predictor.context)

    def predictions(self) -> Iterator[Any]:
        batches = self.loader.plan(self.pages)
        for samples in progress(self.loader.load(batches, self.predictor.pipeline), "eval", len(batches)):
            yield from self.predictor.predict(samples)

    def __call__(self) -> dict[str, float]:
        """The metric's scores, and `fps`: pages a second."""
        started = time.perf_counter()
        self.metric.reset()
        for prediction in self.predictions():
            self.metric.update(prediction)
        return {**self.metric.summarise(), "fps": len(self.pages) / (time.perf_counter() - started)}
