"""Fitting a model's ranker and confidence on documents that its network did not train on, and scoring that fit."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ppkie.data.folds import fold_numbers_by_name
from ppkie.data.readers.values_file import KnownDocument
from ppkie.engine.rankings import Observer
from ppkie.extraction.confidence import document_evidence, evidence
from ppkie.extraction.documents import DocumentBuilder
from ppkie.extraction.ranker import Weights, is_word
from ppkie.extraction.selector import Selection
from ppkie.inference.assembly import documents_of, page_groups
from ppkie.inference.results import PageResult
from ppkie.metrics.document_metric import DocumentMetric, Outcome
from ppkie.postprocess import KiePrediction
from ppkie.utils.fitting import Ranking, fit
from ppkie.utils.log import progress

FOLDS = 5
_FEWEST_CASES = 10  # of a field, under which its confidence stays the network's own probability
_OWN_RIDGE = 4.0  # of a weight that serves one field's confidence alone


class PredictedDocument(NamedTuple):
    """All pages of one document, and its right values."""

    predictions: Sequence[KiePrediction]
    known: KnownDocument


class Fit(NamedTuple):
    """`record` is a config's section of that name, fitted on all documents.

    Each of `outcomes` is by a ranker and a confidence that were fitted without its fold of the sellers.
    """

    record: dict[str, Any]
    outcomes: list[Outcome]


class _Trial(NamedTuple):
    outcome: Outcome
    selections: list[Selection]  # one for each document that was found


@dataclass
class Calibrator:
    """Starts from the ranker of `builder`. The documents may come from several networks that each lack their own."""

    builder: DocumentBuilder
    metric: DocumentMetric
    locale: str | None = None

    def __call__(self, documents: Sequence[PredictedDocument]) -> Fit:
        # Where only a field's absence is ever stated, a fit would learn that it is always absent.
        given = {name for each in documents for name, known in each.known.fields.items() if known.values}
        documents = [each._replace(known=_with_only(each.known, given)) for each in documents]
        folds = fold_numbers_by_name([each.known.seller or each.known.name for each in documents], FOLDS)

        def without(fold: int, some: Sequence[Any]) -> list[Any]:
            return [each for each, own in zip(some, folds, strict=True) if own != fold]

        def trials(builders: Sequence[DocumentBuilder], what: str) -> list[_Trial]:
            both = list(zip(documents, folds, strict=True))
            return [self._trial(builders[fold], document) for document, fold in progress(both, what)]

        rankings = self._rankings(documents)
        builders = [self.builder.with_weights(self._ranker(without(fold, rankings))) for fold in range(FOLDS)]
        # Confidence learns from whole files as extraction joins and reads them, by rankers that have not seen them.
        ranked = trials(builders, "ranking")
        builders = [
            each.with_weights(calibration=self._calibration(without(at, ranked))) for at, each in enumerate(builders)
        ]
        # A config merges this into the model's own calibration, of which nothing must stay.
        calibration = dict.fromkeys(self.builder.calibration) | self._calibration(ranked)
        record = {"ranker": self._ranker(rankings), "calibration": calibration}
        return Fit(record, [trial.outcome for trial in trials(builders, "scoring")])

    def _results(self, builder: DocumentBuilder, document: PredictedDocument) -> list[PageResult]:
        return [PageResult.of(prediction, builder, self.locale) for prediction in document.predictions]

    def _rankings(self, documents: Sequence[PredictedDocument]) -> list[list[tuple[str, Ranking]]]:
        observer, rankings = Observer(self.builder, self.metric, self.locale), []
        pages = [self._results(self.builder, each) for each in progress(documents, "candidates")]
        # The next by name is often of the same seller, and so the hardest to tell apart.
        by_seller = sorted(range(len(pages)), key=lambda at: documents[at].known.seller)
        nexts = dict(zip(by_seller, [*by_seller[1:], by_seller[0]], strict=True))
        for at, (own, document) in enumerate(zip(pages, documents, strict=True)):
            strangers = [pages[other][0] for other in (nexts[at], at - 1) if other != at]
            joins = observer.joins(own, strangers) if self.builder.schema.is_purchase else []
            rankings.append([*observer.rankings(own, document.known), *(("join", each) for each in joins)])
        return rankings

    def _ranker(self, rankings: Iterable[Sequence[tuple[str, Ranking]]]) -> Weights:
        groups, ranker = defaultdict(list), self.builder.select.ranker
        for group, ranking in (each for own in rankings for each in own):
            groups[group].append(ranking)
        # The pages that do not go on were made up, so their number must not tip the balance.
        joins = Counter(each.right[0] for each in groups.get("join", ()))
        for each in groups.get("join", ()):
            each.weight = min(joins[True], joins[False]) / joins[each.right[0]]

        def fitted(own: Sequence[Ranking], prior: Mapping[str, float]) -> dict[str, float]:
            """No new word is learned here, since one document's would be stored."""
            weights = fit(own, prior, lambda name: math.inf if is_word(name) and name not in prior else 1.0)
            return {name: weight for name, weight in weights.items() if weight or name in prior}

        return {**ranker.fitted, **{group: fitted(own, ranker.weights[group]) for group, own in sorted(groups.items())}}

    def _trial(self, builder: DocumentBuilder, document: PredictedDocument) -> _Trial:
        groups = list(page_groups(builder, self._results(builder, document)))
        outcome = self.metric.judge(document.known, list(documents_of(builder, groups, self.locale)))
        return _Trial(outcome, [group.selection(self.locale) for group in groups])

    def _calibration(self, trials: Sequence[_Trial]) -> dict[str, float]:
        """Each field's confidence, and on those the document's."""
        schema, fields = self.builder.schema, defaultdict(list)
        # An e-invoice is right by its XML, whatever was read from its print.
        trials = [each for each in trials if not each.selections[0].text.predictions[0].page.e_invoice]
        for outcome, (chosen, *others) in trials:
            for name, is_right in () if others or chosen.is_refused else outcome.fields.items():
                if name in schema.decisive or not chosen.get(name).is_absent:
                    fields[name, chosen.get(name).is_absent].append((evidence(name, chosen.get(name)), is_right))
            for cells, item in zip(chosen.items, outcome.document.items if outcome.known.items else (), strict=False):
                for name in cells.keys() & {"description", "amount"}:
                    is_right = not any(item is extra for extra in outcome.extra_items)
                    fields[f"items.{name}", False].append((evidence(name, cells[name]), is_right))
        weights = fit_confidence(case for own in fields.values() if len(own) >= _FEWEST_CASES for case in own)
        builder = self.builder.with_weights(calibration=weights)
        return weights | fit_confidence(
            (document_evidence(builder.required_chances(chosen), builder.is_warned(document)), outcome.is_whole)
            for outcome, selections in trials
            for chosen, document in zip(selections, outcome.found, strict=False)
            if not chosen.is_refused
        )


def _with_only(known: KnownDocument, names: set[str]) -> KnownDocument:
    return replace(known, fields={name: each for name, each in known.fields.items() if name in names})


def fit_confidence(cases: Iterable[tuple[Mapping[str, float], bool]]) -> dict[str, float]:
    """From the evidence of some choices, and whether each was right."""
    rankings = [Ranking.yes_or_no(*case) for case in cases]
    weights = fit(rankings, ridge=lambda name: _OWN_RIDGE if name.startswith("is_") and "." in name else 1.0)
    return {
        name: weight for name, weight in sorted(weights.items()) if weight or "." not in name or name == "document.base"
    }
