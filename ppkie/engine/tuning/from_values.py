"""From a folder and a values file to an exported model."""

from __future__ import annotations

import copy
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ppkie.data.datasets.own import Study, study_values
from ppkie.data.datasets.own.examples import ranker_of
from ppkie.data.datasets.own.findings import Findings, remarks
from ppkie.engine.experiment import Experiment
from ppkie.engine.export import copy_export
from ppkie.engine.trainer import train
from ppkie.engine.tuning.added import Additions
from ppkie.engine.tuning.base import CLASS_LIST, NOT_FOUND, Tuning
from ppkie.engine.tuning.held_out import HeldOut
from ppkie.extraction.documents import ACCEPT_ABOVE
from ppkie.inference.model_folder import ModelFolder
from ppkie.inference.predictor import Predictor, prediction_transforms
from ppkie.metrics.document_metric import DocumentMetric
from ppkie.utils.config import Config, apply_override, checked, dump_yaml, merged, read_yaml
from ppkie.utils.distributed import process_count
from ppkie.utils.errors import InputError, UsageError
from ppkie.utils.files import write_text
from ppkie.utils.log import logger
from ppkie.utils.shipped import SHIPPED_MODEL

_EPOCHS = {"own": 60, "purchase": 30}  # of the first round, to be divided by the root of the number of documents
_LEAST_EPOCHS = 2
_LAST_ROUND = 0.5  # of the first round's epochs, and of its learning rate
_MOST_LISTED = 20


class Tuned(NamedTuple):
    """`metric` has documents that were set aside, each by a model that had not seen it."""

    study: Study
    metric: DocumentMetric


@dataclass(kw_only=True)
class ValueTuning(Tuning):
    """Trains with a fifth of the documents set aside, to score the model and to fit its confidence.

    It then goes on with all of them, and exports that. Unless `own_fields` is set, a purchase model keeps its classes,
    schema and calibration: it is adapted to the columns that it has, and takes others as additions.
    With `add_fields`, or where there are only additions, its network is not trained at all.
    """

    folder: str
    values: str
    items: str | None = None
    own_fields: bool = False
    add_fields: bool = False
    sample: int | None = None

    def run(self) -> Tuned:
        if process_count() > 1:
            raise UsageError("learning from values runs in one process: start it without the launcher")
        if self.add_fields and self.encoder:
            raise UsageError("--add-fields keeps the starting model's network, so it takes no --encoder")
        with self.model_folder() as folder:
            study = study_values(**self._source(), seed=self.seed, ocr_model_dir=self.ocr_model_dir)
            _report(study, folder, self.output)
            if len(study.examples) < 2:
                raise InputError(f"{self.values}: fine-tuning needs at least two documents with their values")
            metric = (self._train_into if study.trains_network else self._copy_into)(folder, study, Additions(study))
            ModelFolder.open(folder)  # additions upon additions may pass the limits of a config
        logger.info(f"next: ppkie extract PATH --csv FILE --model {self.output}")
        return Tuned(study, metric)

    def _copy_into(self, folder: Path, study: Study, additions: Additions) -> DocumentMetric:
        """The starting model's own files. Its network has seen no document, so each fold is set aside in turn."""
        start = self.start or SHIPPED_MODEL
        copy_export(start, folder)
        config = ModelFolder.open(start).config
        config |= {"Schema": study.schema.to_dict(), "Record": _kept_record(config) if study.adapted else {}}
        for override in self.overrides:
            apply_override(config, override)
        record = checked(config)["Record"]
        records = [_with_added(record, additions.stored(fold)) for fold in range(len(study.folds))]
        metric = HeldOut(study, Predictor.from_export(start)).scored(*records)
        config["Record"] = _with_added(record, additions.stored())
        _warn_of_ceiling(config["Record"], study)
        ModelFolder.replace_sections(folder, {name: config[name] for name in ("Schema", "Record")})
        write_text(folder / "config.yml", dump_yaml(config))
        return metric

    def _train_into(self, folder: Path, study: Study, additions: Additions) -> DocumentMetric:
        write_text(folder / CLASS_LIST, "".join(f"{name}\n" for name in study.classes))
        config, set_aside = self._config(study), study.folds[0]
        config["Global"] |= {"save_model_dir": str(folder), "class_path": str(folder / CLASS_LIST)}
        seen = [example for example in study.examples if example not in set_aside]
        logger.info(f"training on {len(seen)} documents, with {len(set_aside)} set aside")
        first, words = copy.deepcopy(config), study.words(seen)
        first["Global"]["save_model_dir"] = str(folder / "validation")
        train(first, study.dataset(seen, words))
        first["Global"]["checkpoints"] = weights = str(folder / "validation" / "latest")
        held_out, record = (
            HeldOut(study, Experiment(first).predictor()),
            _with_added(config["Record"], additions.stored(0)),
        )
        if study.adapted:
            before = HeldOut(study, study.start).scored(record).mean_accuracy()
            logger.info(f"on the documents set aside, the starting model's mean accuracy is {100 * before:.1f}")
            metric = held_out.scored(record)
        else:
            calibration = held_out.calibration(ranker_of(words))
            metric = held_out.scored(record | {"ranker": ranker_of(words), "calibration": calibration})
            words = study.words(study.examples)
            config["Record"] |= {"calibration": calibration, "ranker": ranker_of(words)}
        config["Record"] = _with_added(config["Record"], additions.stored())
        _warn_of_ceiling(config["Record"], study)

        settings, rate = config["Global"], config["Optimizer"]["lr"]
        settings |= {"pretrained_model": weights, "epoch_num": math.ceil(_LAST_ROUND * settings["epoch_num"])}
        rate["learning_rate"] *= _LAST_ROUND
        logger.info(f"training on all {len(study.examples)} documents for {settings['epoch_num']} epochs")
        train(config, study.dataset(study.examples, words))
        self.export(config, folder, "latest")
        return metric

    def _config(self, study: Study) -> Config:
        epochs = self.epochs or max(round(_EPOCHS[study.schema.kind] / math.sqrt(len(study.examples))), _LEAST_EPOCHS)
        changes = read_yaml(Path(__file__).with_name("from_values.yml"))[study.schema.kind]
        config = merged(self.first_config(epochs, len(study.classes)), changes)
        config |= {"Schema": study.schema.to_dict(), "Record": {}}
        if study.adapted:
            if self.encoder:
                raise UsageError("an adapted model keeps its network: give --encoder together with --own-fields")
            start = ModelFolder.open(study.adapted).config
            config |= {name: start[name] for name in ("Architecture", "PostProcess") if start.get(name)}
            config["Record"] = _kept_record(start)
            config["Train"]["dataset"]["transforms"] = prediction_transforms(start)
        config["Train"]["dataset"] |= {"name": "DocumentValues", **self._source()}
        return self.finished(config)

    def _source(self) -> dict[str, Any]:
        return {
            "folder": self.folder,
            "values_file": self.values,
            "items_file": self.items,
            "fields": dict(self.fields),
            "may_adapt": None if self.own_fields or not self.start else str(self.start),
            "sample": self.sample,
            "add_fields": False if self.encoder else self.add_fields or None,
        }


def _kept_record(start: Config) -> dict[str, Any]:
    return {key: value for key, value in (start.get("Record") or {}).items() if key != "fields"}


def _with_added(record: dict[str, Any], added: dict[str, Any]) -> dict[str, Any]:
    """A model with no additions gets no such key, so that earlier releases still open it."""
    return record | {"added": (record.get("added") or {}) | added} if added else record


def _warn_of_ceiling(record: dict[str, Any], study: Study) -> None:
    added = (own for name, own in (record.get("added") or {}).items() if name in study.schema.decisive)
    ceiling = (record.get("calibration") or {}).get("document.ceiling", 1.0)
    if (ceiling := ceiling * math.prod(own["calibration"]["ceiling"] for own in added)) < ACCEPT_ABOVE:
        logger.warning(
            f"these documents earn a confidence of {ceiling:.2f} at most, so each new one will need a review: "
            "give more of them, or mend their values"
        )


def _report(study: Study, folder: Path, output: Path) -> None:
    findings = Findings.of(study)
    for count in findings.counts:
        logger.info(f"{count.name} ({count.type}): {count.found} of {count.given} were found in their documents")
    for remark in remarks(study, findings):
        logger.info(remark)
    problems = [*study.problems, *findings.not_found]
    for problem in problems[:_MOST_LISTED]:
        logger.warning(problem)
    if problems:
        write_text(folder / NOT_FOUND, "".join(f"{problem}\n" for problem in problems))
        logger.warning(
            f"training takes no side on what it did not find; {output / NOT_FOUND} lists all {len(problems)}"
        )
