"""What a model makes of documents that it has not seen: its scores, and the cases that its confidence is fitted on."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from ppkie.data.datasets.own import Study
from ppkie.data.datasets.own.examples import OwnExample, ranker_of
from ppkie.engine.tuning.few_cases import Verdict, cautious_calibration
from ppkie.extraction.candidates import Candidate
from ppkie.extraction.documents import DocumentBuilder
from ppkie.extraction.ranker import Weights
from ppkie.inference.assembly import documents_of, page_groups
from ppkie.inference.predictor import Predictor
from ppkie.metrics.document_metric import DocumentMetric
from ppkie.utils.registry import construct

_MOST_CANDIDATES = 20


class HeldOut:
    """`predictor` was trained without the first of the study's folds, or without any."""

    def __init__(self, study: Study, predictor: Predictor) -> None:
        self.study, self.predict, self.folds = study, cache(predictor), study.folds
        self._classes = predictor.context["classes"]

    def scored(self, *records: Mapping[str, Any]) -> DocumentMetric:
        """The first folds, each by its own `Record` section of a config."""
        metric = DocumentMetric(self.study.schema, self.study.values)
        for builder, fold in zip(map(self._builder, records), self.folds, strict=False):
            for document in (example.document for example in fold):
                pages = [builder.select([self.predict(page)]) for page in document.pages]
                groups = page_groups(builder, pages, join_all=self.study.trains_network)
                metric.update(document.known, list(documents_of(builder, groups)))
        return metric

    def calibration(self, ranker: Weights) -> dict[str, float]:
        """A fifth of a few documents is too little, so each of the others counts too, by words learned without it.

        Words alone are right less often than with the network, so that errs towards doubt.
        """
        verdicts = list(self._by_the_model(ranker))
        for fold in self.folds[1:]:
            verdicts += self._by_words_alone(fold)
        return cautious_calibration(self.study.schema, verdicts)

    def _builder(self, record: Mapping[str, Any]) -> DocumentBuilder:
        context = {"classes": self._classes, "schema": self.study.schema}
        return construct(DocumentBuilder, record, "Record", context)

    def _by_the_model(self, ranker: Weights) -> Iterator[dict[str, Verdict]]:
        select, metric = self._builder({"ranker": ranker}).select, DocumentMetric(self.study.schema, self.study.values)
        for example in self.folds[0]:
            chosen, known = select(list(map(self.predict, example.document.pages))), example.document.known
            yield {
                name: Verdict(chosen.get(name), metric.is_right(name, chosen.get(name).value, known.fields[name]))
                for name in example.values
            }

    def _by_words_alone(self, fold: Sequence[OwnExample]) -> Iterator[dict[str, Verdict]]:
        words = self.study.words([example for example in self.study.examples if example not in fold])
        ranker = {group: {**own, "probability": 0.0} for group, own in ranker_of(words, share=1).items()}
        select, metric = self._builder({"ranker": ranker}).select, DocumentMetric(self.study.schema, self.study.values)
        for example in fold:
            verdicts = {}
            for name in example.values:
                kind = self.study.schema.fields[name].type
                spans, scores = example.surroundings.of_type(kind), example.surroundings.scores(kind, words[name])
                best = sorted(spans, key=lambda span: -scores[span])[:_MOST_CANDIDATES]
                candidates = [Candidate([span], span.value, 0.0, dict.fromkeys(spans[span], 1.0)) for span in best]
                chosen = select.rank(name, candidates, example.surroundings.text)
                is_right = metric.is_right(name, chosen.value, example.document.known.fields[name])
                # Words know only where a text starts, or an identifier of several parts.
                for span, (place, *_) in itertools.product(chosen.spans, example.places(name)):
                    is_start = span.segment is place.segment and span.start == place.start
                    is_right |= is_start and (kind == "text" or (kind == "identifier" and span.end < place.end))
                verdicts[name] = Verdict(chosen, is_right)
            yield verdicts
