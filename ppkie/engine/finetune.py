"""From label files to an exported model, with no config for the user to write."""

from __future__ import annotations

import copy
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ppkie.data.readers import read_class_list, read_labels
from ppkie.engine.trainer import train
from ppkie.engine.tuning.base import FOLDS, Tuning
from ppkie.engine.tuning.forms import FORMS_SEEN, default_start, has_links, teach_pairs
from ppkie.structures import Page
from ppkie.structures.classes import classes_of
from ppkie.structures.schema_config import guessed_schema
from ppkie.utils.config import Config
from ppkie.utils.errors import InputError
from ppkie.utils.log import logger

_PAGES_SEEN = 3000  # in one round, if that is between the two numbers of epochs below
_LEAST_EPOCHS, _MOST_EPOCHS = 12, 60
_EVALUATIONS = 10


@dataclass(kw_only=True)
class FineTuning(Tuning):
    """Trains with a fifth of the pages set aside, to learn when to stop and how good the model is.

    With few labels each page counts, so it then trains again on all of them, for as long, and exports that.
    Given `validation` files of their own, the first round's best model is exported.
    """

    labels: Sequence[str]
    validation: Sequence[str] | None = None
    data_dir: Path | None = None
    form: str | None = None
    class_path: str | None = None
    use_ocr: bool = True
    choose_start: bool = False  # among the shipped models, by the labels

    def run(self) -> dict[str, float]:
        """Returns the scores on the validation pages, of a model that had not seen them."""
        listed = read_class_list(self.class_path) if self.class_path else None
        files = [read_labels(path, form=self.form, data_dir=self.data_dir, classes=listed) for path in self.labels]
        pages = [page for pages in files for page in pages]
        classes = listed or classes_of(pages)
        if not classes_of(pages) or (len(pages) < 2 and not self.validation):
            raise InputError(f"{self.labels[0]}: fine-tuning needs at least two pages with labelled boxes")
        guessed_schema(classes, self.fields)  # a mistake in the mapping shows now, and not after training

        if self.choose_start:
            self.start = default_start(pages)
        config = self._config(pages)
        with self.model_folder() as folder:
            best = self._train_into(folder, config, len(pages))
        logger.info(f"next: ppkie extract PATH --model {self.output}")
        return {name: score for name, score in best.items() if name != "fps"}

    def _train_into(self, folder: Path, config: Config, page_count: int) -> dict[str, Any]:
        config["Global"]["save_model_dir"] = str(folder)
        first = self._first_round(config)
        best = train(first)
        if self.validation:
            final, weights = first, "best_accuracy"
        else:
            settings = config["Global"]
            # A few validation pages may peak early by chance, so the last round runs at least half the epochs.
            settings["epoch_num"] = max(best["best_epoch"], math.ceil(settings["epoch_num"] / 2))
            logger.info(f"training on all {page_count} pages for {settings['epoch_num']} epochs")
            train(config)
            final, weights = config, "latest"
        self.export(final, folder, weights)
        return best

    def _config(self, pages: Sequence[Page]) -> Config:
        has_images = self.use_ocr and any(page.image_path and page.image_path.is_file() for page in pages)
        if self.use_ocr and not has_images:
            logger.warning("no image was found, so training sees only the labelled boxes; is --data-dir needed?")
        seen = FORMS_SEEN if has_links(pages) else _PAGES_SEEN
        epochs = self.epochs or min(max(seen // (len(pages) * (1 + has_images)), _LEAST_EPOCHS), _MOST_EPOCHS)
        config = self.first_config(epochs, len(classes_of(pages)))
        config["Global"] |= {"eval_epoch_step": max(epochs // _EVALUATIONS, 1), "class_path": self.class_path}
        config["Record"] = {"fields": dict(self.fields)}
        dataset = config["Train"]["dataset"]
        dataset |= {**self._source(self.labels), "ocr_ratio": int(has_images)}
        if has_links(pages):
            teach_pairs(config)
        return self.finished(config)

    def _first_round(self, config: Config) -> Config:
        first = copy.deepcopy(config)
        first["Eval"] = {"dataset": self._source(self.validation or self.labels), "loader": {"batch_size_per_card": 4}}
        if not self.validation:
            first["Global"]["save_model_dir"] = str(Path(config["Global"]["save_model_dir"], "validation"))
            first["Train"]["dataset"]["folds"] = {"count": FOLDS, "take": list(range(1, FOLDS)), "seed": self.seed}
            first["Eval"]["dataset"]["folds"] = {"count": FOLDS, "take": [0], "seed": self.seed}
        return first

    def _source(self, labels: Sequence[str]) -> dict[str, Any]:
        return {"label_file_list": list(labels), "data_dir": self.data_dir and str(self.data_dir), "format": self.form}
