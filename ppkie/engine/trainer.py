"""The training loop. It knows a model only as a function from named tensors to named tensors."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any

import numpy as np
import paddle

from ppkie.data.batching import collate
from ppkie.data.datasets import DataSet
from ppkie.data.imaug import Sample
from ppkie.engine.checkpoints import Checkpoint
from ppkie.engine.evaluator import Evaluator, open_caches
from ppkie.engine.experiment import Experiment, to_tensors
from ppkie.engine.precision import Precision
from ppkie.engine.replicas import check_agreement, copy_from_first, sum_gradients
from ppkie.engine.training_log import Curves, StepLog, duration, listed, plot_curves
from ppkie.engine.visualdl_log import Scalars, no_scalars, visualdl_log
from ppkie.engine.weights import load_optimizer, model_arrays, optimizer_arrays
from ppkie.losses import LOSSES
from ppkie.optimizer import build_optimizer
from ppkie.outputs.folder_guard import files_in, keep_folder_beside
from ppkie.structures import Example
from ppkie.utils.config import Config, dump_yaml, section
from ppkie.utils.distributed import gather, in_turns, is_first, process_count, rank, together
from ppkie.utils.errors import PpkieError, UsageError
from ppkie.utils.files import write_text
from ppkie.utils.log import log_to_file, logger, progress
from ppkie.utils.paddle_setup import keep_freed_memory

_PLOT_SECONDS = 120
RUN_FILES = (
    *(
        f"{prefix}.{suffix}"
        for prefix in ("latest", "best_accuracy", "iter_epoch_*")
        for suffix in ("pdparams", "pdopt", "states")
    ),
    "config.yml",
    "curves.png",
    "train.log",
)


@dataclass
class Progress:
    """How far a run has come: `epoch` whole epochs, and `batch` batches of the next."""

    epoch: int = 0
    batch: int = 0
    global_step: int = 0
    best_model_dict: dict[str, Any] = field(default_factory=dict)
    evaluations_since_best: int = 0
    losses: Curves = field(default_factory=dict)
    scores: Curves = field(default_factory=dict)


def train(config: Config, train_set: DataSet | None = None, overrides: Sequence[str] = ()) -> dict[str, Any]:
    """Train as the config says, into `Global.save_model_dir`. Returns the best validation scores.

    A caller that has the examples at hand gives them as `train_set`, so that they are not read again.
    `overrides` are those that made the config. They alone change the model of a checkpoint that it resumes.
    """
    folder = Path(config["Global"]["save_model_dir"])
    keep_freed_memory()
    with together(), ExitStack() as stack:
        if is_first():
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(log_to_file(folder / "train.log"))
        with in_turns():
            trainer = Trainer(Experiment(config, training=True, train_set=train_set, overrides=overrides))
        if is_first():
            _keep_another_run(folder, trainer.experiment.config)
            write_text(folder / "config.yml", dump_yaml(trainer.experiment.config))
            if config["Global"]["use_visualdl"]:
                trainer.add_scalars = stack.enter_context(visualdl_log(folder))
        return trainer.run()


def _keep_another_run(folder: Path, config: Config) -> None:
    """A run replaces the checkpoints of the same config, or those that it resumes from. Any others are kept."""
    resumed, stored = config["Global"]["checkpoints"], folder / "config.yml"
    if resumed and Path(resumed).resolve().parent == folder.resolve():
        return
    files = files_in(folder, RUN_FILES)
    is_same = stored.is_file() and stored.read_bytes() == dump_yaml(config).encode()
    if not is_same and any(file.name != "train.log" for file in files):
        keep_folder_beside(folder, files)


def _named(example: Example) -> str:
    return " ".join(dict.fromkeys(filter(None, [example.where, getattr(example, "source", "")])))


class Trainer:
    """Every random choice follows from the seed and the step, so a resumed run repeats an unbroken one.

    Several processes plan the same batches, and each computes its share of every one.
    """

    def __init__(self, experiment: Experiment) -> None:
        self.experiment, self.settings, self.model = experiment, experiment.settings, experiment.model
        config = experiment.config
        self.folder = Path(self.settings["save_model_dir"])
        self.loss = LOSSES.build(section(config, "Loss"), experiment.context)
        self.optimizer, self.schedule = build_optimizer(
            section(config, "Optimizer"), self.model, self.settings["epoch_num"]
        )
        self.parameters = [parameter for parameter in self.model.parameters() if not parameter.stop_gradient]
        self.precision = Precision(self.settings, experiment.on_gpu)
        self.loader = experiment.loader("Train")
        open_caches(experiment.pipeline, experiment.train_set.examples)
        self.evaluator = None
        if config.get("Eval"):
            examples = experiment.dataset("Eval").draw(np.random.default_rng(0))
            self.evaluator = Evaluator(experiment.predictor(keep_features=True), examples, experiment.loader("Eval"))
            experiment.pipeline.inspect(examples)
        self.log = StepLog(self.settings["log_smooth_window"])
        self.progress = Progress()
        if experiment.resumes and experiment.checkpoint:
            states = experiment.checkpoint.states
            self.progress = Progress(**{f.name: states[f.name] for f in fields(Progress) if f.name in states})
            load_optimizer(self.optimizer, self.model, experiment.checkpoint)
            self.precision.resume(states)
        self._first_step = self._evaluated_step = self.progress.global_step
        self._plotted = time.monotonic()
        self.add_scalars: Scalars = no_scalars

    def run(self) -> dict[str, Any]:
        state = self.progress
        if process_count() > 1:
            self._start_alike()
        if state.epoch >= self.settings["epoch_num"] or self._should_stop():
            logger.warning(
                "the checkpoint has already finished: raise Global.epoch_num or Global.max_step_num to go on"
            )
        while state.epoch < self.settings["epoch_num"] and not self._should_stop():
            self._train_epoch()
            if self.settings["eval_batch_step"] is None and state.epoch % self.settings["eval_epoch_step"] == 0:
                self._evaluate()
            self._save("latest")
            if not state.batch and state.epoch % self.settings["save_epoch_step"] == 0:
                self._save(f"iter_epoch_{state.epoch}")
        if self._evaluate():
            self._save("latest")
        self._plot()
        return state.best_model_dict

    def _start_alike(self) -> None:
        examples = {"Train": self.experiment.train_set.examples, "Eval": getattr(self.evaluator, "examples", ())}
        check_agreement(
            {
                **self.experiment.resources,
                **{f"{split}.dataset": [example.size for example in examples[split]] for split in examples},
                "Train.loader": asdict(replace(self.loader, num_workers=0)),  # machines may differ in cores
                "Global.seed": self.settings["seed"],
                "global_step": self.progress.global_step,
            }
        )
        copy_from_first(self.model)
        logger.info(f"{process_count()} processes share batches of {process_count() * self.loader.batch_size_per_card}")

    def _should_stop(self) -> bool:
        return self.progress.global_step >= (self.settings["max_step_num"] or math.inf) or (
            self.progress.evaluations_since_best >= (self.settings["early_stop_patience"] or math.inf)
        )

    def _train_epoch(self) -> None:
        state, settings = self.progress, self.settings
        epoch, seed = state.epoch, [settings["seed"], state.epoch]
        rng = np.random.default_rng(seed)
        batches = self.loader.plan(self.experiment.train_set.draw(rng), rng, process_count())
        if not batches:
            raise UsageError(
                "there are fewer examples than one batch: lower batch_size_per_card, or turn drop_last off"
            )
        state.batch = min(state.batch, len(batches) - 1)
        loaded = self.loader.load(batches, self.experiment.pipeline, [*seed, 1], state.batch, rank(), process_count())
        started = time.perf_counter()
        for samples in progress(loaded, f"epoch {epoch + 1}", len(batches) - state.batch):
            reader_cost = time.perf_counter() - started
            rate = self.schedule(epoch + (state.batch + 0.5) / len(batches))
            values = self._step(samples, rate)
            self.log.add(values, reader_cost, time.perf_counter() - started, len(batches[state.batch]))
            state.global_step += 1
            state.epoch, state.batch = divmod(epoch * len(batches) + state.batch + 1, len(batches))
            self._report(epoch + 1, rate, (settings["epoch_num"] - state.epoch) * len(batches) - state.batch)
            if settings["eval_batch_step"] is not None:
                first, interval = settings["eval_batch_step"]
                if state.global_step > first and (state.global_step - first) % interval == 0:
                    self._evaluate()
            if self._should_stop():
                break
            started = time.perf_counter()

    def _step(self, samples: Sequence[Sample], rate: float) -> dict[str, float]:
        outputs, parts = self._backward(samples) if samples else ({}, {})
        shares = gather(parts)
        values = {name: sum(share.get(name, 0) for share in shares) for name in shares[0]}
        sum_gradients(self.parameters)
        if self.precision.unscale(self.parameters):
            self.optimizer.set_lr(rate)
            self.optimizer.step()
        self.optimizer.clear_grad()
        if self.settings["cal_metric_during_train"] and self.evaluator:
            arrays = {name: tensor.numpy() for name, tensor in outputs.items()}
            values |= self.evaluator.score(self.evaluator.predictor.decode(arrays, samples))
        return values

    def _backward(self, samples: Sequence[Sample]) -> tuple[dict[str, paddle.Tensor], dict[str, float]]:
        """The gradients of this process's samples. Returns the model's outputs and the parts of the loss."""
        paddle.seed((self.settings["seed"] * 1_000_003 + self.progress.global_step) * process_count() + rank())
        self.model.train()
        batch = to_tensors(collate(samples))
        outputs = self.precision.forward(self.model, batch)
        losses = self.loss(outputs, batch)
        values = {name: float(part) for name, part in losses.items()}
        if not math.isfinite(values["loss"]):
            names = "; ".join(_named(sample["example"]) for sample in samples)
            raise PpkieError(
                f"the loss is not finite at step {self.progress.global_step + 1} ({listed(values)}): {names}"
            )
        self.precision.backward(losses["loss"])
        return outputs, values

    def _report(self, epoch: int, rate: float, steps_left: int) -> None:
        state, settings = self.progress, self.settings
        # The first step also claims the memory, which can triple its time. So the second one is the measure.
        steps = state.global_step - self._first_step
        is_measure = steps == 2 or (steps == 1 and self._should_stop())
        if is_measure and settings["cpu_note"] and not self.experiment.on_gpu:
            expected = duration(self.log.last_seconds * steps_left)
            logger.warning(f"on this CPU, all epochs are expected to take {expected}. {settings['cpu_note']}")
        self.add_scalars("TRAIN", {**self.log.smoothed(), "lr": rate}, state.global_step)
        if state.global_step % settings["print_batch_step"] == 0 or not state.batch or self._should_stop():
            logger.info(self.log.line(epoch, settings["epoch_num"], state.global_step, rate, steps_left))
            for name, value in self.log.smoothed().items():
                state.losses.setdefault(name, []).append((state.global_step, value))
        if time.monotonic() - self._plotted > _PLOT_SECONDS:
            self._plot()

    def _evaluate(self) -> bool:
        """Score the weights as they are, unless that is done, and keep them if they are the best."""
        state = self.progress
        if self.evaluator is None or self._evaluated_step == state.global_step:
            return False
        self._evaluated_step = state.global_step
        copy_from_first(self.model)
        scores, main = self.evaluator(), self.evaluator.metric.main_indicator
        logger.info(f"cur metric, {listed(scores)}")
        for name in scores.keys() - {"fps"}:
            state.scores.setdefault(name, []).append((state.global_step, scores[name]))
        best = state.best_model_dict.get(main, -math.inf)
        state.evaluations_since_best = 0 if scores[main] > best else state.evaluations_since_best + 1
        if scores[main] >= best:
            state.best_model_dict = {**scores, "best_epoch": state.epoch + bool(state.batch)}
            self._save("best_accuracy")
        best_line = {name: state.best_model_dict.get(name, 0) for name in (main, "best_epoch")}
        logger.info(f"best metric, {listed(best_line)}")
        self.add_scalars("EVAL", {**scores, f"best_{main}": best_line[main]}, state.global_step)
        return True

    def _save(self, name: str) -> None:
        if not is_first():
            return
        model = {"config": self.experiment.stored_config, "resources": self.experiment.resources}
        states = asdict(self.progress) | model | self.precision.states()
        Checkpoint(model_arrays(self.model), optimizer_arrays(self.optimizer), states).save(self.folder / name)

    def _plot(self) -> None:
        if is_first():
            plot_curves(self.progress.losses, self.progress.scores, self.folder / "curves.png")
        self._plotted = time.monotonic()
