"""Building what a config describes: data, transforms, and the model with its weights."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import numpy as np
import paddle
from paddle import Tensor

from ppkie.data.batching import Loader, spare_cores
from ppkie.data.datasets import DataSet, build_dataset
from ppkie.data.imaug import Pipeline
from ppkie.data.prepare import fetch_if_missing
from ppkie.data.readers import read_class_list
from ppkie.data.tasks import task_of
from ppkie.engine.checkpoints import Checkpoint
from ppkie.engine.stored_config import as_stored, resolved
from ppkie.engine.weights import for_new_classes, load_weights, model_arrays, with_added_layers
from ppkie.inference.predictor import Predictor, prediction_transforms
from ppkie.modeling import build_model
from ppkie.modeling.frozen_graphs import convert_encoders
from ppkie.utils import limits
from ppkie.utils.config import Config, section
from ppkie.utils.distributed import process_count
from ppkie.utils.errors import InputError, UsageError
from ppkie.utils.log import logger
from ppkie.utils.paddle_setup import has_gpu
from ppkie.utils.registry import construct
from ppkie.utils.shipped import find_config_file, find_weights

# New training takes these from its own labels and transforms, and keeps a pretrained model's other resources.
_FOUND_ANEW = ("classes", "link_classes", "encoder_dim", "knowledge_dim")


def to_tensors(batch: Mapping[str, np.ndarray]) -> dict[str, Tensor]:
    return {name: paddle.to_tensor(array) for name, array in batch.items()}


class Experiment:
    """A config made real. Without `training` it needs weights, and reads no training data if they are ours.

    Unless they only start a new training, our weights bring their own model and transforms.
    Only `overrides`, which are the user's `-o`, change those.
    """

    def __init__(
        self, config: Config, training: bool = False, train_set: DataSet | None = None, overrides: Sequence[str] = ()
    ) -> None:
        self._train_set = train_set
        self.on_gpu = config["Global"]["use_gpu"] and has_gpu(paddle)
        if config["Global"]["use_gpu"] and not self.on_gpu:
            logger.info("no GPU was found: using the CPU")
        if process_count() > 1 and not self.on_gpu and paddle.distributed.get_backend().lower() != "gloo":
            raise UsageError("several processes on CPUs need PADDLE_DISTRI_BACKEND=gloo")
        paddle.set_device("gpu" if self.on_gpu else "cpu")

        source = config["Global"]["checkpoints"] or config["Global"]["pretrained_model"]
        if not source and not training:
            raise UsageError("name the weights with -o Global.checkpoints=PREFIX")
        self.resumes = training and bool(config["Global"]["checkpoints"])
        starts_anew = training and not self.resumes
        self.checkpoint = Checkpoint.load(find_weights(source), with_optimizer=self.resumes) if source else None
        if self.checkpoint and not starts_anew:
            config = as_stored(config, self.checkpoint.states, overrides, source, self.resumes)
        self.config, self.settings = config, config["Global"]
        stored = self.checkpoint.states.get("resources", {}) if self.checkpoint else {}
        self.resources = {key: value for key, value in stored.items() if not (starts_anew and key in _FOUND_ANEW)}
        self.task = task_of(config)
        if self.task.classes_of:
            self._find_classes(self.task.classes_of, training)

        transforms = section(config, "Train", "dataset").get("transforms") if training else None
        context = {**self.context, "keep_features": True, "is_new_training": starts_anew}
        self.pipeline = Pipeline(transforms or prediction_transforms(config), context)
        if not self.pipeline.steps:
            raise UsageError("the config has no Train.dataset.transforms, which make the model's inputs")
        convert_encoders(self.pipeline.encoders)
        self.resources.update(self.pipeline.fit(lambda: self.train_set.examples))
        paddle.seed(self.settings["seed"])
        self.model = build_model(section(config, "Architecture"), self.context)
        if self.checkpoint:
            weights = self.checkpoint.weights
            if starts_anew and self.task.classes_of and self._has_other_classes(weights, stored.get("classes")):
                logger.info(f"{source} has other classes: only those of the same name keep their classifier")
                weights = for_new_classes(self.model, weights, stored.get("classes", ()), self.resources["classes"])
            if starts_anew:
                weights = with_added_layers(self.model, weights)
            load_weights(self.model, weights, source)
            logger.info(f"{'resume from' if self.resumes else 'load weights from'} {source}")

    def _find_classes(self, classes_of: Callable[[Sequence[Any]], list[str]], training: bool) -> None:
        if "classes" not in self.resources:
            self.resources["classes"] = self.listed_classes or classes_of(self.train_set.examples)
        elif training and self.listed_classes not in (None, self.resources["classes"]):
            raise UsageError(
                f"{self.settings['checkpoints']} has other classes than the config: "
                "start from it with Global.pretrained_model"
            )
        limits.CLASSES.check(len(self.resources["classes"]), "the class list")
        if not self.resources["classes"]:
            raise InputError("the training examples have no labels")

    @property
    def context(self) -> dict[str, Any]:
        """What every component's constructor may ask for by name."""
        return {**self.settings, **self.resources}

    @property
    def stored_config(self) -> Config:
        """The config as checkpoints and exports hold it."""
        return resolved(self.config, self.resources)

    @contextmanager
    def on_cpu(self) -> Iterator[None]:
        """Run a copy of the model on the CPU, whose products are not rounded to TF32 as a recent card's are."""
        if not self.on_gpu:
            yield
            return
        model, device = self.model, paddle.get_device()
        paddle.set_device("cpu")
        try:
            self.model = build_model(section(self.config, "Architecture"), self.context)
            load_weights(self.model, model_arrays(model), "the model")
            yield
        finally:
            self.model = model
            paddle.set_device(device)

    @cached_property
    def train_set(self) -> DataSet:
        return self._train_set or self.dataset("Train")

    def dataset(self, split: str) -> DataSet:
        spec = {"name": self.task.dataset, **section(self.config, split, "dataset")}
        dataset = build_dataset(spec, {**self.context, "listed_classes": self.listed_classes})
        if not any(examples and ratio for examples, ratio in dataset.groups):
            raise InputError(f"{split}.dataset has no examples")
        return dataset

    def loader(self, split: str) -> Loader:
        """A card would wait for its batches, so the spare cores prepare them. On a CPU, the model needs the cores."""
        default = {"num_workers": spare_cores(process_count()) if self.on_gpu else 0}
        return construct(Loader, section(self.config, split).get("loader") or {}, f"{split}.loader", default)

    def run(self, batch: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
        """The live model as a runtime."""
        self.model.eval()
        with paddle.no_grad():
            return {name: tensor.numpy() for name, tensor in self.model(to_tensors(batch)).items()}

    def predictor(self, keep_features: bool = False) -> Predictor:
        """With `keep_features`, frozen encoders' results stay on disk, for examples that come up again."""
        predictor = Predictor(self.config, {**self.resources, "keep_features": keep_features}, self.run)
        convert_encoders(predictor.pipeline.encoders)
        return predictor

    @cached_property
    def listed_classes(self) -> list[str] | None:
        """The config's class list, which gives the ids in label files their names."""
        # PaddleOCR's configs may name the list in a transform instead.
        transforms = section(self.config, "Train", "dataset").get("transforms") or ()
        options = [value for spec in transforms if isinstance(spec, dict) for value in spec.values()]
        for holder in (self.settings, *options):
            if isinstance(holder, dict) and holder.get("class_path"):
                fetch_if_missing(holder["class_path"])
                return read_class_list(find_config_file(holder["class_path"]))
        return None

    def _has_other_classes(self, weights: Mapping[str, Any], stored: list[str] | None) -> bool:
        if stored is not None:
            return stored != self.resources["classes"]
        first = f"head.{self.model.head.class_layers[0]}.weight"
        return np.shape(weights.get(first, ()))[-1:] != (len(self.resources["classes"]),)
