"""Checkpoints in PaddleOCR's three files, written so that a kill leaves a whole one, and read without running code."""

from __future__ import annotations

import collections
import os
import pickle
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from ppkie.engine.weight_index import INDEX, read_indexed
from ppkie.inference.model_folder import WEIGHTS, ModelFolder
from ppkie.utils.errors import InputError
from ppkie.utils.files import replacing
from ppkie.utils.migrations import FORMAT_VERSION, check_version

PARAMETER_NAMES = "StructuredToParameterName@@"  # Paddle's map from a weight's path to its name in the optimiser
_SUFFIXES = (".pdparams", ".pdopt", ".states")
_PENDING = ".next"

_ALLOWED = {
    ("collections", "OrderedDict"): collections.OrderedDict,
    ("builtins", "tuple"): tuple,
    ("__builtin__", "tuple"): tuple,
    ("_codecs", "encode"): lambda text, _: text.encode("latin-1"),
    ("numpy", "ndarray"): np.ndarray,
    ("numpy", "dtype"): np.dtype,
    **{
        (f"numpy.{core}.multiarray", name): example.__reduce__()[0]
        for core in ("core", "_core")
        for name, example in (("_reconstruct", np.zeros(1)), ("scalar", np.float32(0)))
    },
}


class _ArraysOnly(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if (module, name) not in _ALLOWED:
            raise InputError(f"it holds a {module}.{name}, and only arrays and plain values are loaded")
        return _ALLOWED[module, name]


@dataclass
class Checkpoint:
    """`states` has `epoch`, `global_step` and `best_model_dict`; in ours also `config` and `resources`."""

    weights: dict[str, Any]
    optimizer: dict[str, Any] = field(default_factory=dict)
    states: dict[str, Any] = field(default_factory=dict)

    def save(self, prefix: str | Path) -> None:
        """Three files cannot be renamed at once, so they first stand complete beside the old ones, as `.next`.

        `.states.next` is written last and renamed last. While it exists, the new checkpoint is the valid one.
        """
        _finish_pending(prefix)
        states = {**self.states, "format_version": FORMAT_VERSION}
        for suffix, content in zip(_SUFFIXES, (self.weights, self.optimizer, states), strict=True):
            write_arrays(f"{prefix}{suffix}{_PENDING}", content)
        _finish_pending(prefix)

    @classmethod
    def load(cls, prefix: str | Path, with_optimizer: bool = False) -> Checkpoint:
        """From a prefix, one of its files, or an export's folder. Only the weights must exist."""
        if Path(prefix).is_dir():
            model = ModelFolder.open(prefix)
            weights = read_indexed(model.path) if model.is_packed else _read(model.path / f"{WEIGHTS}.pdparams")
            return cls(weights, {}, {"config": model.config, "resources": model.resources})
        prefix = str(prefix).removesuffix(Path(prefix).suffix) if Path(prefix).suffix in _SUFFIXES else prefix
        files = [Path(f"{prefix}{suffix}") for suffix in _SUFFIXES]
        if files[0].stem == WEIGHTS and not files[0].exists() and files[0].with_name(INDEX).exists():
            return cls(cls.load(files[0].parent).weights)  # as the folder's weights were named before it was packed
        if Path(f"{files[-1]}{_PENDING}").exists():
            files = [pending if (pending := Path(f"{file}{_PENDING}")).exists() else file for file in files]
        states = _read(files[2]) if files[2].exists() else {}
        check_version(states.get("format_version", FORMAT_VERSION), files[2])
        return cls(_read(files[0]), _read(files[1]) if with_optimizer and files[1].exists() else {}, states)


def write_arrays(path: str | Path, content: Mapping[str, Any]) -> None:
    """What `paddle.save` writes for a state dict, so `paddle.load` reads it."""
    with replacing(path) as temporary, temporary.open("wb") as file:
        pickle.dump(dict(content), file, protocol=4)
        file.flush()
        os.fsync(file.fileno())


def _finish_pending(prefix: str | Path) -> None:
    is_complete = Path(f"{prefix}{_SUFFIXES[-1]}{_PENDING}").exists()
    for suffix in _SUFFIXES:
        pending = Path(f"{prefix}{suffix}{_PENDING}")
        if is_complete and pending.exists():
            pending.replace(f"{prefix}{suffix}")


def _read(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = _ArraysOnly(file, encoding="latin1").load()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    except Exception as error:  # a damaged pickle can raise nearly anything
        raise InputError(f"{path}: the checkpoint is cut off or damaged") from error
    if not isinstance(content, dict):
        raise InputError(f"{path}: not a checkpoint")
    # Paddle writes some tensors as (name, array).
    return {
        key: value[1] if isinstance(value, tuple) and len(value) == 2 and isinstance(value[1], np.ndarray) else value
        for key, value in content.items()
    }
