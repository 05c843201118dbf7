"""A `Record.added`: the columns that are learned beside the network, each with a confidence from held-out folds."""

from __future__ import annotations

from dataclasses import asdict, replace
from typing import Any

import numpy as np

from ppkie.data.datasets.own import Study
from ppkie.data.datasets.own.additions import InferredColumn, PrintedColumn
from ppkie.engine.tuning.few_cases import Verdict, field_calibration
from ppkie.metrics.document_metric import DocumentMetric

_STRANGEST = 0.05  # the share of documents like the user's that may count as unfamiliar


class Additions:
    def __init__(self, study: Study) -> None:
        self._columns, self._metric = study.additions(), DocumentMetric(study.schema, study.values)

    def stored(self, without: int | None = None) -> dict[str, Any]:
        """Learned and calibrated on all folds but that one."""
        return {name: self._field(column, without) for name, column in self._columns.items()}

    def _field(self, column: PrintedColumn | InferredColumn, without: int | None) -> dict[str, Any]:
        name, folds, own = column.name, column.folds, column.fitted(without)
        seen = {document: chosen for document, chosen in column.held_out.items() if folds[document] != without}
        verdicts = [
            Verdict(chosen, self._metric.is_right(name, chosen.value, document.known.fields[name]))
            for document, chosen in seen.items()
        ]
        changes: dict[str, Any] = {"calibration": field_calibration(name, verdicts, isinstance(column, InferredColumn))}
        if isinstance(column, InferredColumn):
            shares = [column.fitted(folds[document]).known_share(column.words[document]) for document in seen]
            changes["familiar"] = round(float(np.quantile(shares, _STRANGEST)), 3)
        return asdict(replace(own, **changes))
