"""Export to Paddle Inference and ONNX, checked against the model that it came from."""

from __future__ import annotations

import contextlib
import io
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import paddle
from paddle import Tensor, nn
from paddle.static import InputSpec

from ppkie.data.batching import collate
from ppkie.data.examples import EXAMPLES
from ppkie.engine.checkpoints import PARAMETER_NAMES, write_arrays
from ppkie.engine.experiment import Experiment
from ppkie.engine.weights import model_arrays
from ppkie.inference.model_folder import STEM, WEIGHTS, ModelFolder
from ppkie.inference.predictor import prediction_transforms
from ppkie.inference.runtimes import BACKENDS, open_runtime
from ppkie.utils.config import Config
from ppkie.utils.errors import PpkieError, require
from ppkie.utils.log import logger, silenced

TOLERANCE = 1e-4  # of a value, or absolute for values under 1
_OPSET = 16
_KEPT_SECTIONS = ("Architecture", "PostProcess", "Record", "Metric")


class _Positional(nn.Layer):
    """An exported graph returns its tensors by position."""

    def __init__(self, model: nn.Layer, outputs: Sequence[str]) -> None:
        super().__init__()
        self.model, self.outputs = model, outputs

    def forward(self, tensors: dict[str, Tensor]) -> list[Tensor]:
        return _traced(self.model, tensors, self.outputs)


@paddle.jit.not_to_static
def _traced(model: nn.Layer, tensors: dict[str, Tensor], outputs: Sequence[str]) -> list[Tensor]:
    """No model branches on a tensor's value, so running it is enough, and Paddle need not rewrite its source."""
    results = model(tensors)
    return [results[name] for name in outputs]


def export(experiment: Experiment, folder: str | Path) -> dict[str, float]:
    """Write the model's folder, and return each runtime's largest difference from the model.

    The graph takes one page at a time, of any size. Nothing in `folder` changes unless the check passes.
    """
    folder = Path(folder)
    pipeline = experiment.predictor().pipeline
    examples = EXAMPLES.get(experiment.config["Architecture"].get("model_type", "kie"))()
    batches = [collate([pipeline(page)]) for page in examples]
    expected = [experiment.run(batch) for batch in batches]
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".export", dir=folder) as scratch:
        model = ModelFolder(Path(scratch), _for_prediction(experiment.config), experiment.resources, [*expected[0]])
        _write_graphs(experiment.model, batches[0], model)
        weights = model_arrays(experiment.model)
        del weights[PARAMETER_NAMES]
        write_arrays(model.path / f"{WEIGHTS}.pdparams", weights)
        model.write()
        differences = {backend: _difference(model, backend, batches, expected) for backend in BACKENDS}
        # A folder without its .yml is refused, so a kill here cannot leave a mix of two models in use.
        for suffix in ("yml", "json", "pdmodel"):
            (folder / f"{STEM}.{suffix}").unlink(missing_ok=True)
        for file in sorted(model.path.iterdir(), key=lambda file: file.suffix == ".yml"):
            if file.suffix != ".info":
                file.replace(folder / file.name)
    measured = ", ".join(f"{backend} {difference:.1e}" for backend, difference in differences.items())
    logger.info(f"exported to {folder}; largest difference from the trained model: {measured}")
    return differences


def _for_prediction(config: Config) -> Config:
    """The config without the paths and schedules of the machine that trained it."""
    kept = {name: config[name] for name in _KEPT_SECTIONS if config.get(name)}
    settings = {"img_scale": config["Global"]["img_scale"]}
    return {"Global": settings, **kept, "Eval": {"dataset": {"transforms": prediction_transforms(config)}}}


def _write_graphs(model: nn.Layer, batch: Mapping[str, np.ndarray], folder: ModelFolder) -> None:
    specs = {name: InputSpec([1, *shape], batch[name].dtype.name, name) for name, shape in model.inputs.items()}
    prefix = folder.path / STEM
    wrapper = _Positional(model, folder.outputs)
    wrapper.eval()
    with warnings.catch_warnings(), silenced(), contextlib.redirect_stdout(io.StringIO()):
        warnings.simplefilter("ignore")
        converter = require("paddle2onnx", "cpu")
        paddle.jit.save(paddle.jit.to_static(wrapper, [specs], full_graph=True), str(prefix))
        is_paddle_2 = prefix.with_suffix(".pdmodel").exists()
        files = [str(prefix.with_suffix(s)) for s in (".pdmodel" if is_paddle_2 else ".json", ".pdiparams", ".onnx")]
        # The newer converter's default optimiser installs packages while it runs.
        converter.export(
            *files, opset_version=_OPSET, verbose=False, **({} if is_paddle_2 else {"optimize_tool": None})
        )


def _difference(
    model: ModelFolder,
    backend: str,
    batches: Sequence[Mapping[str, np.ndarray]],
    expected: Sequence[Mapping[str, np.ndarray]],
) -> float:
    runtime, largest = open_runtime(model, backend), 0.0
    for batch, wanted in zip(batches, expected, strict=True):
        for name, values in runtime(batch).items():
            if values.shape != wanted[name].shape:
                raise PpkieError(
                    f"the {backend} export gives {name} the shape {values.shape}, not {wanted[name].shape}"
                )
            difference = np.abs(values - wanted[name])
            if not (difference <= TOLERANCE * np.maximum(np.abs(wanted[name]), 1)).all():
                raise PpkieError(f"the {backend} export's {name} differs from the model's by {difference.max():.1e}")
            largest = max(largest, float(difference.max()))
    return largest
