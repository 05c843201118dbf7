"""The files of an exported model, and the format version that exports and checkpoints share."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ppkie.utils.config import Config, checked, dump_yaml, read_yaml
from ppkie.utils.errors import UsageError
from ppkie.utils.files import write_text

FORMAT_VERSION = 1
SHIPPED_MODEL = Path(__file__).parents[1] / "zoo" / "receipt"
STEM = "inference"  # inference.yml, .onnx, .pdiparams, and .json (Paddle 3) or .pdmodel (Paddle 2)
WEIGHTS = "weights"  # the checkpoint prefix that fine-tuning starts from


def check_version(version: object, where: object) -> None:
    if version != FORMAT_VERSION:
        raise UsageError(f"{where} has format version {version}, and this ppkie reads {FORMAT_VERSION}: upgrade ppkie")


@dataclass
class ModelFolder:
    """`resources` is what the model learned besides weights, such as classes. `outputs` names the graph's."""

    path: Path
    config: Config
    resources: dict[str, Any]
    outputs: list[str]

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
        return cls(Path(path), checked(content["config"]), content["resources"], content["outputs"])

    def write(self) -> None:
        content = {"config": self.config, "resources": self.resources, "outputs": self.outputs}
        write_text(self.path / f"{STEM}.yml", dump_yaml({"format_version": FORMAT_VERSION, **content}))
