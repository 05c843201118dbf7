"""What fine-tuning from labels and from values share: the config's frame, and the model's folder."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ppkie.engine.experiment import Experiment
from ppkie.engine.export import EXPORT_FILES, write_export
from ppkie.engine.trainer import RUN_FILES
from ppkie.inference.model_folder import ModelFolder
from ppkie.inference.predictor import prediction_transforms
from ppkie.outputs.folder_guard import staging_folder, writing_folder
from ppkie.utils.config import Config, apply_override, checked, dump_yaml, read_yaml
from ppkie.utils.distributed import is_first
from ppkie.utils.errors import UsageError
from ppkie.utils.files import write_text

FOLDS = 5
CLASS_LIST, NOT_FOUND = "classes.txt", "not_found.txt"
_MODEL_FILES = (*EXPORT_FILES, *RUN_FILES, CLASS_LIST, NOT_FOUND, *(f"validation/{pattern}" for pattern in RUN_FILES))
_MOST_LINEAR_CLASSES = 40  # the linear classifier takes 330 kB for each
_CHANGE_BOXES = ("RandomRegroup", "RandomLines", "RandomStripes")


@dataclass(kw_only=True)
class Tuning:
    output: Path
    start: Path | None
    fields: Mapping[str, Any] = field(default_factory=dict)
    encoder: str | None = None
    ocr_model_dir: str | None = None
    epochs: int | None = None
    seed: int = 0
    overrides: Sequence[str] = ()

    def __post_init__(self) -> None:
        if self.start and self.output.resolve() == self.start.resolve():
            raise UsageError(f"{self.output} is the model to start from: name another folder for the new one")
        head = ModelFolder.open(self.start).config["Architecture"]["Head"]["name"] if self.start else "LayoutHead"
        if head != "LayoutHead":
            raise UsageError(f"{self.start} is a {head}: train it further with `ppkie train` and its config")

    def model_folder(self) -> AbstractContextManager[Path]:
        """The output changes only once the new model is whole. Unless this same call made the old one, that is kept."""
        if is_first():
            return writing_folder(self.output, repr(self), _MODEL_FILES)
        return nullcontext(staging_folder(self.output))

    def first_config(self, epochs: int, class_count: int) -> Config:
        """finetune.yml with the sizes of the model to start from. It has no data yet."""
        config = read_yaml(Path(__file__).parents[1] / "finetune.yml")
        config["Global"] |= {
            "seed": self.seed,
            "epoch_num": epochs,
            "save_model_dir": str(self.output),
            "pretrained_model": self.start and str(self.start),
            "ocr_model_dir": self.ocr_model_dir,
        }
        if class_count > _MOST_LINEAR_CLASSES:
            config["Architecture"]["Head"]["linear_share"] = 0
        if self.start:
            # The kinds of page are those of purchases, which other documents neither have nor teach.
            head = ModelFolder.open(self.start).config["Architecture"]["Head"]
            head = {key: value for key, value in head.items() if not key.endswith("_kinds")}
            config["Architecture"]["Head"] = head | config["Architecture"]["Head"]
        return config

    def finished(self, config: Config) -> Config:
        """The config with any encoder and knowledge, and with the user's overrides."""
        steps = prediction_transforms(ModelFolder.open(self.start).config) if self.start else []
        own = config["Train"]["dataset"]["transforms"]
        own += [step for step in steps if "WorldKnowledge" in step and step not in own]  # its weights expect that
        encoder = next((step for step in steps if "EncoderFeatures" in step), None)
        if encoder := encoder or (self.encoder and {"EncoderFeatures": {"model": self.encoder}}):
            # The encoder reads whole texts once, so boxes keep theirs: OCR's pages still show joins and splits.
            dataset, dropped = config["Train"]["dataset"], (*_CHANGE_BOXES, "EncoderFeatures")
            kept = [step for step in dataset["transforms"] if not any(name in step for name in dropped)]
            dataset["transforms"] = [encoder, *kept]
        for override in self.overrides:
            apply_override(config, override)
        return checked(config)

    def export(self, config: Config, folder: Path, weights: str) -> None:
        """Into the folder of `model_folder`, with a config.yml whose paths hold once that has become the output."""
        if is_first():
            lasting = {
                key: str(self.output / Path(value).relative_to(folder))
                for key, value in config["Global"].items()
                if isinstance(value, str) and Path(value).is_relative_to(folder)
            }
            write_text(folder / "config.yml", dump_yaml(config | {"Global": config["Global"] | lasting}))
            config["Global"]["checkpoints"] = str(folder / weights)
            write_export(Experiment(config), folder)
