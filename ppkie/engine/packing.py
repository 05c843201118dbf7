"""Packing an export so that it holds its weights once, as the shipped models do."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from ppkie.data.batching import collate
from ppkie.data.tasks import task_of
from ppkie.engine.checkpoints import Checkpoint
from ppkie.engine.export import EXPORT_FILES, copy_export, runtime_differences
from ppkie.engine.export_description import write_sample
from ppkie.engine.weight_index import write_index
from ppkie.inference.model_folder import PARAMETERS, STEM, WEIGHTS, ModelFolder
from ppkie.inference.predictor import Predictor
from ppkie.inference.runtimes import open_runtime
from ppkie.modeling.packed_graphs import Place, cast_in_program, point_into, read_parameters, write_parameters
from ppkie.outputs.folder_guard import writing_folder
from ppkie.utils.errors import UsageError

_LEAST_HALVED = 256  # values; the casts of a smaller tensor take the room that it saves


def pack(export: Path, folder: Path, half: bool = False) -> dict[str, float]:
    """Write `folder`, and return each runtime's largest difference from the export.

    With `half`, that is from the export with its weights rounded, and `rounding` is what the rounding changed.
    Nothing in `folder` changes unless the check passes, and its other files, such as a README, stay.
    """
    model = ModelFolder.open(export)
    if not (export / f"{STEM}.pdmodel").is_file():
        raise UsageError(f"{export} has no {STEM}.pdmodel, which both Paddles read: export it under Paddle 2")
    with writing_folder(folder, "pack", EXPORT_FILES) as staging:
        copy_export(export, staging)
        model.path, model.config["Global"]["use_gpu"] = staging, False  # a card's rounding would fail the check
        context = {**model.resources, "model_dir": str(staging)}
        predictor = Predictor(model.config, context, open_runtime(model, "paddle"))
        examples = task_of(model.config).examples(model.resources)
        batches = [collate([predictor.pipeline(example)]) for example in examples]
        expected, differences = list(map(predictor.runtime, batches)), {}

        arrays = read_parameters(staging / f"{STEM}.pdmodel", staging / PARAMETERS)
        halved = {name: array.astype(np.float16) for name, array in arrays.items() if half and _halves(array)}
        if halved:
            # The graph as it was exported says what the rounded weights should give.
            write_parameters(staging / PARAMETERS, arrays | {name: each.astype("f4") for name, each in halved.items()})
            predictor.runtime = open_runtime(model, "paddle")
            exact, expected = expected, list(map(predictor.runtime, batches))
            changes = (old[name] - new[name] for old, new in zip(exact, expected, strict=True) for name in old)
            differences["rounding"] = max(float(np.abs(change).max(initial=0)) for change in changes)
            with np.load(staging / "sample.npz") as sample:
                inputs = {name: batches[0][name] for name in sample if name not in model.outputs}
            write_sample(predictor, examples[0], inputs, expected[0], staging)
        _store_once(staging, arrays, halved)
        return runtime_differences(model, batches, expected) | differences


def _halves(array: np.ndarray) -> bool:
    """Vectors stay exact, since they are small and a variance among them may need its range."""
    is_large = array.dtype == np.float32 and array.ndim > 1 and array.size >= _LEAST_HALVED
    return is_large and bool(np.abs(array).max() <= np.finfo(np.float16).max)


def _store_once(folder: Path, arrays: Mapping[str, np.ndarray], halved: Mapping[str, np.ndarray]) -> None:
    weights, file, stored = Checkpoint.load(folder).weights, folder / PARAMETERS, {**arrays, **halved}
    offsets = write_parameters(file, stored)
    # Each of the three files has its own names for a tensor, so it is known by its bytes.
    places: dict[bytes, Place] = {array.tobytes(): (stored[name], offsets[name]) for name, array in arrays.items()}
    checksum = zlib.crc32(file.read_bytes())
    cast_in_program(folder / f"{STEM}.pdmodel", halved)
    point_into(folder / f"{STEM}.onnx", file, places, checksum)
    found = {name: place for name, array in weights.items() if (place := places.get(array.tobytes()))}
    index = {name: (array.dtype.name, weights[name].shape, offset) for name, (array, offset) in found.items()}
    write_index(folder, index, {name: array for name, array in weights.items() if name not in found})
    (folder / f"{WEIGHTS}.pdparams").unlink()
    ModelFolder.mark_packed(folder, checksum)
