"""Scoring a predictor on labelled examples."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ppkie.data.batching import Loader
from ppkie.data.imaug import Pipeline
from ppkie.inference.predictor import Predictor
from ppkie.metrics import METRICS
from ppkie.utils.config import section
from ppkie.utils.distributed import gather, process_count, rank
from ppkie.utils.log import progress


def open_caches(pipeline: Pipeline, examples: Sequence[Any]) -> None:
    """Call this `in_turns`: SQLite lets many processes write to a feature cache, but not create it at once."""
    if process_count() > 1 and pipeline.encoders:
        pipeline(max(examples, key=lambda example: example.size))


class Evaluator:
    def __init__(self, predictor: Predictor, examples: Sequence[Any], loader: Loader) -> None:
        self.predictor, self.examples, self.loader = predictor, examples, loader
        self.metric = METRICS.build(section(predictor.config, "Metric"), predictor.context)
        open_caches(predictor.pipeline, examples)

    def predictions(self) -> Iterator[Any]:
        """For all examples, in their order."""
        return self._predict(self.loader.plan(self.examples))

    def __call__(self) -> dict[str, float]:
        """The metric's scores, and `fps`: examples a second. Several processes take the batches in turn."""
        started = time.perf_counter()
        # Batches of like size have little padding.
        batches = self.loader.plan(sorted(self.examples, key=lambda example: example.size))
        scores = self.score(self._predict(batches[rank() :: process_count()]))
        return {**scores, "fps": len(self.examples) / (time.perf_counter() - started)}

    def score(self, predictions: Iterable[Any]) -> dict[str, float]:
        """The scores of this process's predictions together with those of the others."""
        self.metric.reset()
        for prediction in predictions:
            self.metric.update(prediction)
        whole, *others = gather(self.metric)
        for other in others:
            whole.merge(other)
        return whole.summarise()

    def _predict(self, batches: Sequence[Sequence[Any]]) -> Iterator[Any]:
        for samples in progress(self.loader.load(batches, self.predictor.pipeline), "eval", len(batches)):
            yield from self.predictor.predict(samples)
