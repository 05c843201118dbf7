"""Export to Paddle Inference and ONNX, checked against the model that it came from."""

from __future__ import annotations

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from ppkie.data.batching import collate
from ppkie.data.encoders import EXPORT_FOLDER
from ppkie.data.tasks import model_type
from ppkie.engine.checkpoints import PARAMETER_NAMES, write_arrays
from ppkie.engine.experiment import Experiment
from ppkie.engine.export_description import SAMPLE, Arrays, describe, write_sample
from ppkie.engine.weight_index import INDEX, read_indexed
from ppkie.engine.weights import model_arrays
from ppkie.inference.model_folder import ARRAYS, PARAMETERS, STEM, WEIGHTS, ModelFolder
from ppkie.inference.predictor import prediction_transforms
from ppkie.inference.runtimes import BACKENDS, open_runtime
from ppkie.modeling.graphs import write_graphs
from ppkie.outputs.folder_guard import files_in, writing_folder
from ppkie.structures.schema_config import schema_of
from ppkie.utils.config import Config
from ppkie.utils.errors import PpkieError
from ppkie.utils.log import logger
from ppkie.utils.onnx_session import with_own_weights

TOLERANCE = 1e-4  # of a value, or absolute for values under 1
# The .yml is first, since it is what makes a folder a model.
EXPORT_FILES = (
    *(f"{STEM}.{suffix}" for suffix in ("yml", "json", "pdmodel", "pdiparams", "onnx")),
    *(f"{SAMPLE}.{suffix}" for suffix in ("json", "npz", "png")),
    ARRAYS,
    f"{WEIGHTS}.pdparams",
    INDEX,
    f"{EXPORT_FOLDER}/**/*",
)
_KEPT_SECTIONS = ("Architecture", "PostProcess", "Record", "Metric")


def export(experiment: Experiment, folder: str | Path) -> dict[str, float]:
    """Write the model's folder, and return each runtime's largest difference from the model.

    Nothing in `folder` changes unless the check passes, and an export of other weights is kept beside it.
    """
    weights = experiment.settings["checkpoints"] or experiment.settings["pretrained_model"]
    with writing_folder(Path(folder), f"export {weights}", EXPORT_FILES) as staging:
        differences = write_export(experiment, staging)
    measured = ", ".join(f"{backend} {difference:.1e}" for backend, difference in differences.items())
    logger.info(f"exported to {folder}; largest difference from the trained model: {measured}")
    return differences


def write_export(experiment: Experiment, folder: Path) -> dict[str, float]:
    """As `export`, into a folder that holds no export yet. The graph takes one example at a time, of any size."""
    pipeline, examples = experiment.predictor().pipeline, experiment.task.examples(experiment.resources)
    batches = [collate([pipeline(example)]) for example in examples]
    with experiment.on_cpu():
        expected = [experiment.run(batch) for batch in batches]
        dtypes = {name: array.dtype.name for name, array in batches[0].items()}
        write_graphs(experiment.model, dtypes, [*expected[0]], folder / STEM)
        inputs = {name: batches[0][name] for name in experiment.model.inputs}
        write_sample(experiment.predictor(), examples[0], inputs, expected[0], folder)
    (folder / f"{STEM}.pdiparams.info").unlink(missing_ok=True)
    for encoder in pipeline.encoders:
        encoder.copy_to(folder)
    weights = model_arrays(experiment.model)
    del weights[PARAMETER_NAMES]
    _write_weights(folder, weights)
    model = ModelFolder(folder, _for_prediction(experiment), experiment.resources, [*expected[0]])
    model.write(describe(experiment, batches[0], expected))
    model.config["Global"]["use_gpu"] = False  # a card's rounding would fail the check
    return runtime_differences(model, batches, expected)


def copy_export(source: Path, folder: Path) -> None:
    """Into a folder that holds no export yet. A packed model becomes an ordinary export, whose graphs stand alone."""
    is_packed = ModelFolder.open(source).is_packed
    for file in files_in(source, EXPORT_FILES):
        (folder / file.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / file.relative_to(source))
    if is_packed:
        graph = folder / f"{STEM}.onnx"
        graph.write_bytes(with_own_weights(graph, folder / PARAMETERS))
        _write_weights(folder, read_indexed(source))
        (folder / INDEX).unlink()
        ModelFolder.mark_packed(folder, None)


def _write_weights(folder: Path, weights: Mapping[str, np.ndarray]) -> None:
    # Paddle lists a recurrent layer's weights under two names, and a pickle holds one object once.
    once: dict[object, np.ndarray] = {}
    weights = {name: once.setdefault((each.shape, each.dtype, each.tobytes()), each) for name, each in weights.items()}
    write_arrays(folder / f"{WEIGHTS}.pdparams", weights)


def _for_prediction(experiment: Experiment) -> Config:
    """The config without the paths and schedules of the machine that trained it, and with its schema in full."""
    config = experiment.stored_config
    kept = {name: config[name] for name in _KEPT_SECTIONS if config.get(name)}
    if model_type(config) == "kie":
        kept["Schema"] = schema_of(config, experiment.resources["classes"]).to_dict()
        kept["Record"] = {key: value for key, value in kept.get("Record", {}).items() if key != "fields"}
    settings = {key: config["Global"][key] for key in ("img_scale", "use_gpu")}
    return {"Global": settings, **kept, "Eval": {"dataset": {"transforms": prediction_transforms(config)}}}


def runtime_differences(model: ModelFolder, batches: Sequence[Arrays], expected: Sequence[Arrays]) -> dict[str, float]:
    """Each runtime's largest difference from what is expected. One over the tolerance is an error."""
    return {backend: _difference(model, backend, batches, expected) for backend in BACKENDS}


def _difference(model: ModelFolder, backend: str, batches: Sequence[Arrays], expected: Sequence[Arrays]) -> float:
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
