"""The files of an exported model, and the format version that exports and checkpoints share."""

from __future__ import annotations

import os
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ppkie.utils.config import Config, checked, dump_yaml, read_yaml
from ppkie.utils.errors import UsageError
from ppkie.utils.files import replacing, write_text
from ppkie.utils.migrations import FORMAT_VERSION, PACKED_VERSION, check_version

STEM = "inference"  # inference.yml, .onnx, .pdiparams, and .json (Paddle 3) or .pdmodel (Paddle 2)
PARAMETERS = f"{STEM}.pdiparams"
ARRAYS = "resources.npz"  # the resources that are arrays, such as a lexicon or word vectors
WEIGHTS = "weights"  # the checkpoint prefix that fine-tuning starts from
_CHECKSUM = "weights_crc32"


@dataclass
class ModelFolder:
    """`resources` is what the model learned besides weights, such as classes. `outputs` names the graph's.

    A model that `is_packed` has its weights only in `PARAMETERS`.
    """

    path: Path
    config: Config
    resources: dict[str, Any]
    outputs: list[str]
    is_packed: bool = False

    @classmethod
    def open(cls, path: str | Path) -> ModelFolder:
        file = Path(path) / f"{STEM}.yml"
        if not file.is_file():
            raise UsageError(f"{path} is not an exported model: it has no {file.name}. `ppkie export` makes one")
        content = read_yaml(file)
        if "format_version" in content:
            check_version(content["format_version"], file)
        expected = {"format_version": int, "config": dict, "resources": dict, "outputs": list}
        if not all(isinstance(content.get(key), kind) for key, kind in expected.items()):
            raise UsageError(f"{file} is cut off, or was not written by ppkie")
        if is_packed := _CHECKSUM in content:
            _check_whole(Path(path) / PARAMETERS, content[_CHECKSUM])
        names = content.get("arrays")
        resources = content["resources"] | (read_arrays(Path(path) / ARRAYS, names) if names else {})
        return cls(Path(path), checked(content["config"]), resources, content["outputs"], is_packed)

    @staticmethod
    def mark_packed(path: Path, checksum: int | None) -> None:
        """With the checksum of its weights, or None for a model that is no longer packed."""
        content = read_yaml(file := path / f"{STEM}.yml")
        heading = {"format_version": FORMAT_VERSION if checksum is None else PACKED_VERSION, _CHECKSUM: checksum}
        write_text(
            file, dump_yaml({key: each for key, each in (heading | content | heading).items() if each is not None})
        )

    @staticmethod
    def replace_record(path: Path, record: Mapping[str, Any]) -> None:
        """Gives an export other weights for its ranker and its confidence, and leaves its network alone."""
        own = ModelFolder.open(path).config.get("Record") or {}
        ModelFolder.replace_sections(path, {"Record": {**own, **record}})

    @staticmethod
    def replace_sections(path: Path, sections: Config) -> None:
        content = read_yaml(file := path / f"{STEM}.yml")
        content["format_version"] = max(content["format_version"], FORMAT_VERSION)
        content["config"] |= sections
        write_text(file, dump_yaml(content))

    def write(self, description: Mapping[str, Any]) -> None:
        """The `description` is for other programs. ppkie never reads it."""
        arrays: dict[str, Any] = {
            name: value for name, value in self.resources.items() if isinstance(value, np.ndarray)
        }
        plain = {name: value for name, value in self.resources.items() if name not in arrays}
        if arrays:
            with replacing(self.path / ARRAYS) as temporary:
                np.savez_compressed(temporary, **arrays)
        # `outputs` is last, so that a file that is cut off is refused.
        content = {"config": self.config, "resources": plain, "arrays": list(arrays), "outputs": self.outputs}
        heading = {"format_version": FORMAT_VERSION, "description": dict(description)}
        write_text(self.path / f"{STEM}.yml", dump_yaml(heading | content))


def _check_whole(file: Path, checksum: object) -> None:
    """A graph that only points into this file would take any bytes for its weights."""
    if not os.access(file, os.R_OK) or zlib.crc32(file.read_bytes()) != checksum:
        raise UsageError(f"{file} is missing or damaged: install ppkie again, or copy the model's whole folder again")


def read_arrays(file: Path, names: list[str] | None = None) -> dict[str, np.ndarray]:
    try:
        with np.load(file, allow_pickle=False) as stored:
            return {name: stored[name] for name in names or stored}
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise UsageError(f"{file} is missing or damaged: export the model again") from error
