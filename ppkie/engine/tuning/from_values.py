"""From a folder and a values file to an exported model."""

from __future__ import annotations

import copy
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ppkie.data.datasets.own import Study, study_values
from ppkie.data.datasets.own.examples import OwnExample, ranker_of
from ppkie.data.datasets.own.findings import Findings, remarks
from ppkie.data.folds import Folds
from ppkie.engine.experiment import Experiment
from ppkie.engine.trainer import train
from ppkie.engine.tuning.base import CLASS_LIST, FOLDS, NOT_FOUND, Tuning
from ppkie.engine.tuning.held_out import HeldOut
from ppkie.extraction.documents import ACCEPT_ABOVE
from ppkie.inference.model_folder import ModelFolder
from ppkie.inference.predictor import prediction_transforms
from ppkie.metrics.document_metric import DocumentMetric
from ppkie.utils.config import Config, merged, read_yaml
from ppkie.utils.distributed import process_count
from ppkie.utils.errors import InputError, UsageError
from ppkie.utils.files import write_text
from ppkie.utils.log import logger

_EPOCHS = {"own": 60, "purchase": 30}  # of the first round, to be divided by the root of the number of documents
_LEAST_EPOCHS = 2
_LAST_ROUND = 0.5  # of the first round's epochs, and of its learning rate
_MOST_LISTED = 20


@dataclass(kw_only=True)
class ValueTuning(Tuning):
    """Trains with a fifth of the documents set aside, to score the model and to fit its confidence.

    It then goes on with all of them, and exports that. Unless `own_fields` is set, a purchase model that has a field
    for every column is adapted, and keeps its classes, schema and calibration.
    """

    folder: str
    values: str
    items: str | None = None
    own_fields: bool = False
    sample: int | None = None

    def run(self) -> DocumentMetric:
        """Returns how the documents that were set aside came out, by a model that had not seen them."""
        if process_count() > 1:
            raise UsageError("learning from values runs in one process: start it without the launcher")
        with self.model_folder() as folder:
            study = study_values(**self._source(), seed=self.seed, ocr_model_dir=self.ocr_model_dir)
            _report(study, folder, self.output)
            if len(study.examples) < 2:
                raise InputError(f"{self.values}: fine-tuning needs at least two documents with their values")
            write_text(folder / CLASS_LIST, "".join(f"{name}\n" for name in study.classes))
            config = self._config(study)
            config["Global"] |= {"save_model_dir": str(folder), "class_path": str(folder / CLASS_LIST)}
            metric = self._train_into(folder, config, study)
        logger.info(f"next: ppkie extract PATH --csv FILE --model {self.output}")
        return metric

    def _train_into(self, folder: Path, config: Config, study: Study) -> DocumentMetric:
        folds = self._folds(study.examples)
        seen = [example for example in study.examples if example not in folds[0]]
        logger.info(f"training on {len(seen)} documents, with {len(folds[0])} set aside")
        first, words = copy.deepcopy(config), study.words(seen)
        first["Global"]["save_model_dir"] = str(folder / "validation")
        train(first, study.dataset(seen, words))
        first["Global"]["checkpoints"] = weights = str(folder / "validation" / "latest")
        held_out = HeldOut(study, Experiment(first).predictor(), folds)
        if study.adapted:
            before = HeldOut(study, study.start, folds).scored(config["Record"]).mean_accuracy()
            logger.info(f"on the documents set aside, the starting model's mean accuracy is {100 * before:.1f}")
            metric = held_out.scored(config["Record"])
        else:
            calibration = held_out.calibration(ranker_of(words))
            metric = held_out.scored(config["Record"] | {"ranker": ranker_of(words), "calibration": calibration})
            if (ceiling := calibration["document.ceiling"]) < ACCEPT_ABOVE:
                logger.warning(
                    f"these documents earn a confidence of {ceiling:.2f} at most, so each new one will need a review: "
                    "give more of them, or mend their values"
                )
            words = study.words(study.examples)
            config["Record"] |= {"calibration": calibration, "ranker": ranker_of(words)}

        settings, rate = config["Global"], config["Optimizer"]["lr"]
        settings |= {"pretrained_model": weights, "epoch_num": math.ceil(_LAST_ROUND * settings["epoch_num"])}
        rate["learning_rate"] *= _LAST_ROUND
        logger.info(f"training on all {len(study.examples)} documents for {settings['epoch_num']} epochs")
        train(config, study.dataset(study.examples, words))
        self.export(config, folder, "latest")
        return metric

    def _folds(self, examples: Sequence[OwnExample]) -> list[list[OwnExample]]:
        names = [example.document.known.name for example in examples]
        taken = [Folds(FOLDS, [fold], self.seed).of(examples, names) for fold in range(FOLDS)]
        return [[example for example in examples if example in fold] for fold in taken if fold]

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
            config["Record"] = {key: value for key, value in (start.get("Record") or {}).items() if key != "fields"}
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
        }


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
