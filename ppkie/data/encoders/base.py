"""A frozen encoder runs as an ONNX graph, which an export carries along, and its results can be kept on disk."""

from __future__ import annotations

import hashlib
import io
import shutil
import sqlite3
import tempfile
import threading
import weakref
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from ppkie.utils.files import checksum, writing_to
from ppkie.utils.log import logger
from ppkie.utils.onnx_session import open_session
from ppkie.utils.pretrained import find_file, required_file
from ppkie.utils.private import create_private, private_cache

EXPORT_FOLDER = "encoders"
_GRAPH = "encoder.onnx"
_BATCH = 32


class FrozenEncoder:
    """`model` is a hub name or a folder, and `cut` says how many of its layers or stages run.

    With `model_dir`, the folder of an export, the copy in there runs, which needs neither Paddle nor the hub.
    With `keep_features`, each result is kept on disk, by the content of the input and of the weights.
    """

    kind: ClassVar[str]

    def __init__(self, model: str, cut: int | None, model_dir: str | None, keep_features: bool) -> None:
        self.model, self.cut, self._keep_features = model, cut, keep_features
        self._name = f"{self.kind}_{zlib.crc32(f'{model} {cut}'.encode()):08x}"
        self._exported = Path(model_dir, EXPORT_FOLDER, self._name) if model_dir else None
        self.files = str(self._exported or model)
        self._lock = threading.Lock()

    def _small_files(self) -> tuple[str, ...]:
        """What an export needs beside the graph."""
        return ()

    def _sources(self) -> list[Path]:
        return [required_file(self.model, name) for name in ("config.json", "model.safetensors")]

    @cached_property
    def _cached_files(self) -> Path:
        """The prefix of this encoder's files in the cache."""
        identity = checksum(*self._sources(), salt=f"{self.kind} {self.cut}".encode())
        return private_cache("encoder") / f"{self.kind}_{identity[:16]}"

    def graph(self) -> Path:
        """The ONNX file: an export's, or the one that `convert` puts into the cache."""
        return self._exported / _GRAPH if self._exported else self._cached_files.with_suffix(".onnx")

    def convert(self, write: Callable[[Path], None]) -> None:
        """Have the graph written, once. That takes Paddle, so `modeling/frozen_graphs.py` knows how."""
        if not self._exported and not (file := self.graph()).exists():
            logger.info(f"converting {self.model} to {file}, once")
            with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
                write(Path(scratch, _GRAPH))
                Path(scratch, _GRAPH).replace(file)

    def copy_to(self, model_dir: Path) -> None:
        folder = model_dir / EXPORT_FOLDER / self._name
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(self.graph(), folder / _GRAPH)
        for name in self._small_files():
            if file := find_file(self.files, name):
                shutil.copyfile(file, folder / name)

    @cached_property
    def _session(self) -> Any:
        return open_session(self.graph(), None, "export the model again" if self._exported else "delete it")

    @cached_property
    def _kept(self) -> sqlite3.Connection:
        file = self._cached_files.with_suffix(".sqlite")
        create_private(file)
        connection = sqlite3.connect(file, timeout=60, isolation_level=None, check_same_thread=False)
        weakref.finalize(self, connection.close)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("CREATE TABLE IF NOT EXISTS features (key BLOB PRIMARY KEY, array BLOB)")
        return connection

    def _inputs(self, array: np.ndarray) -> Mapping[str, np.ndarray]:
        raise NotImplementedError

    def _features(self, output: np.ndarray) -> np.ndarray:
        return output

    def __call__(self, array: np.ndarray) -> np.ndarray:
        """The features of one input, which has no batch axis."""
        return self.many([array])[0]

    def many(self, arrays: Sequence[np.ndarray]) -> list[np.ndarray]:
        """The features of each input. Those of one shape run as a batch, so no padding can change a result."""
        keys = [hashlib.sha256(f"{array.shape}".encode() + array.tobytes()).digest() for array in arrays]
        found = {key: kept for key in keys if (kept := self._kept_features(key)) is not None}
        missing: dict[tuple[int, ...], dict[bytes, np.ndarray]] = defaultdict(dict)
        for key, array in zip(keys, arrays, strict=True):
            if key not in found:
                missing[array.shape][key] = array
        for alike in missing.values():
            for key, features in zip(alike, self._run(list(alike.values())), strict=True):
                found[key] = features
                self._keep(key, features)
        return [found[key].astype(np.float32) for key in keys]

    def _run(self, alike: Sequence[np.ndarray]) -> Iterator[np.ndarray]:
        """Half precision halves the cache. Fresh results are rounded too, so that both are the same."""
        size = 1 if self._session.get_inputs()[0].shape[0] == 1 else _BATCH  # older graphs take one input
        for first in range(0, len(alike), size):
            each = [self._inputs(array) for array in alike[first : first + size]]
            batch = {name: np.concatenate([inputs[name] for inputs in each]) for name in each[0]}
            yield from (self._features(output).astype(np.float16) for output in self._session.run(None, batch)[0])

    def _kept_features(self, key: bytes) -> np.ndarray | None:
        if not self._keep_features:
            return None
        with self._lock:
            row = self._kept.execute("SELECT array FROM features WHERE key = ?", [key]).fetchone()
        return np.load(io.BytesIO(row[0])) if row else None

    def _keep(self, key: bytes, features: np.ndarray) -> None:
        if self._keep_features:
            stored = io.BytesIO()
            np.save(stored, features)
            with self._lock, writing_to(self._cached_files.with_suffix(".sqlite")):
                self._kept.execute("REPLACE INTO features VALUES (?, ?)", [key, stored.getvalue()])
