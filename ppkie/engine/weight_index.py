"""What a packed model has in place of weights.pdparams: where each weight lies in its one file of them."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from ppkie.inference.model_folder import PARAMETERS, WEIGHTS, read_arrays
from ppkie.utils.errors import UsageError

INDEX = f"{WEIGHTS}.npz"
_PLACES = "@places"  # JSON: a weight's dtype, shape and offset, by its name


def write_index(folder: Path, places: Mapping[str, tuple[str, Any, int]], others: Mapping[str, Any]) -> None:
    """`others` are the weights that the graph does not use."""
    arrays: dict[str, Any] = {_PLACES: np.frombuffer(json.dumps(places).encode(), np.uint8), **others}
    np.savez_compressed(folder / INDEX, **arrays)


def read_indexed(folder: Path) -> dict[str, np.ndarray]:
    """Every weight by its name, with float32 for those that are stored as float16."""
    weights, stored = read_arrays(folder / INDEX), (folder / PARAMETERS).read_bytes()
    try:
        for name, (dtype, shape, offset) in json.loads(weights.pop(_PLACES).tobytes()).items():
            array = np.frombuffer(stored, dtype, math.prod(shape), offset).reshape(shape)
            weights[name] = array.astype(np.float32 if array.dtype == np.float16 else array.dtype)
    except (KeyError, ValueError, TypeError, AttributeError, OverflowError) as error:
        raise UsageError(f"{folder / INDEX} is missing or damaged: export the model again") from error
    return weights
