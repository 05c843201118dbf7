"""YAML configs: bases, `-o` overrides, and the keys that every model shares."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

import yaml

from ppkie.utils import limits
from ppkie.utils.errors import InputError, UsageError, did_you_mean
from ppkie.utils.files import read_text
from ppkie.utils.migrations import migrated
from ppkie.utils.paddleocr_configs import refuse_token_config, refuse_token_model, without_lacking
from ppkie.utils.registry import construct
from ppkie.utils.shipped import find_config

Config = dict[str, Any]
SECTIONS = ("Global", "Architecture", "Loss", "Optimizer", "PostProcess", "Schema", "Record", "Metric", "Train", "Eval")
# In a data set that got another name, the keys that were meant for the one before. It uses those that it knows.
LEFT_OVER = "_LEFT_OVER_"
_BASES = "_BASE_"
_SPLITS = ("Train", "Eval")
_MERGE = "tag:yaml.org,2002:merge"


@dataclass
class Global:
    """The `Global` section, with its defaults. doc/training.md says what each key does."""

    use_gpu: bool = True
    seed: int = 0
    epoch_num: int = 1
    max_step_num: int | None = None
    early_stop_patience: int | None = None
    log_smooth_window: int = 20
    print_batch_step: int = 20
    save_model_dir: str | None = None
    save_epoch_step: int = 1000
    eval_batch_step: Sequence[int] | int | None = None
    eval_epoch_step: int = 1
    cal_metric_during_train: bool = False
    pretrained_model: str | None = None
    checkpoints: str | None = None
    save_inference_dir: str | None = None
    class_path: str | None = None
    character_dict_path: str | None = None
    img_scale: Sequence[int] = (1024, 512)
    infer_img: str | None = None
    infer_mode: bool | None = None
    save_res_path: str | None = None
    ocr_model_dir: str | None = None
    cpu_note: str | None = None
    use_amp: bool = False
    amp_dtype: Literal["float16", "bfloat16"] = "float16"
    amp_level: Literal["O1", "O2"] = "O1"
    amp_custom_white_list: Sequence[str] | None = None
    amp_custom_black_list: Sequence[str] | None = None
    scale_loss: float = 32768.0
    use_dynamic_loss_scaling: bool = True
    # PaddleOCR's configs may state it, but the launcher decides.
    distributed: bool = False
    # PaddleOCR's configs set it to false.
    load_static_weights: bool = False
    use_visualdl: bool = False

    def __post_init__(self) -> None:
        counts = ["epoch_num", "max_step_num", "early_stop_patience", "log_smooth_window", "print_batch_step"]
        for key in [*counts, "save_epoch_step", "eval_epoch_step"]:
            if getattr(self, key) is not None and getattr(self, key) < 1:
                raise UsageError(f"Global.{key} must be 1 or more")
        if self.seed < 0:
            raise UsageError("Global.seed must be 0 or more")
        if not 0 < self.scale_loss < math.inf:
            raise UsageError("Global.scale_loss must be a number above 0")
        if isinstance(self.eval_batch_step, int):
            self.eval_batch_step = [0, self.eval_batch_step]
        if self.eval_batch_step is not None and (len(self.eval_batch_step) != 2 or self.eval_batch_step[1] < 1):
            raise UsageError("Global.eval_batch_step is [first step, interval], with an interval of 1 or more")
        if self.load_static_weights:
            raise UsageError("Global.load_static_weights: weights from Paddle 1 cannot be loaded")


_Parser: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # libyaml's is several times as fast


class _Composer(yaml.composer.Composer):
    """Refuses a key that is given twice, where YAML's own loader would keep the second in silence."""

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        # Merge keys are not yet resolved here, so a key may still override one that `<<` brings in.
        node = super().compose_mapping_node(anchor)
        lines: dict[tuple[str, str], int] = {}
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.tag != _MERGE:
                if first := lines.get((key.tag, key.value)):
                    problem = f"the key '{key.value}' is given twice, first on line {first}; join the two"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                lines[key.tag, key.value] = key.start_mark.line + 1
        merges = [pair for pair in node.value if pair[0].tag == _MERGE]
        if len(merges) > 1:
            # Some releases of PyYAML keep only the last `<<`. In one list of them all, the first wins.
            lists = [part.value if isinstance(part, yaml.SequenceNode) else [part] for _, part in reversed(merges)]
            joined = yaml.SequenceNode("tag:yaml.org,2002:seq", [part for parts in lists for part in parts])
            node.value = [(merges[0][0], joined), *(pair for pair in node.value if pair[0].tag != _MERGE)]
        return node


class _Loader(_Composer, _Parser):
    def __init__(self, text: str) -> None:
        _Parser.__init__(self, text)
        _Composer.__init__(self)


# YAML 1.1 reads `1e-3` as a string, and nobody who types it means that.
_Loader.add_implicit_resolver("tag:yaml.org,2002:float", re.compile(r"[-+]?[\d.]*\d[eE][-+]?\d+$"), "-+.0123456789")


def parse_yaml(text: str, where: str) -> Any:
    """Plain values only. Anchors come back as copies, so that changing one place changes no other."""
    try:
        parsed = yaml.load(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UsageError(f"{where}{line}: not valid YAML: {error.problem}") from error
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise UsageError(f"{where}: not valid YAML: {error}") from error
    count = 0

    def copied(value: Any, depth: int) -> Any:
        nonlocal count
        count += 1
        limits.CONFIG_VALUES.check(count, where)
        limits.CONFIG_DEPTH.check(depth, where)
        if isinstance(value, dict):
            return {key: copied(item, depth + 1) for key, item in value.items()}
        return [copied(item, depth + 1) for item in value] if isinstance(value, list) else value

    return copied(parsed, 0)


def read_yaml(path: str | Path) -> dict[str, Any]:
    try:
        content = parse_yaml(read_text(path, limits.CONFIG_BYTES), str(path))
    except InputError as error:
        raise UsageError(str(error)) from error
    if not isinstance(content, dict):
        raise UsageError(f"{path}: expected lines of 'key: value'")
    return content


def dump_yaml(content: Mapping[str, Any]) -> str:
    class Dumper(yaml.SafeDumper):
        yaml_implicit_resolvers = _Loader.yaml_implicit_resolvers

        def ignore_aliases(self, data: Any) -> bool:
            return True  # not every reader in another language knows them

    return yaml.dump(dict(content), Dumper=Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None)


def load_config(path: str | Path, overrides: Iterable[str] = ()) -> Config:
    """Read a config with its bases, then apply overrides of the form `Section.key=value`."""
    config = _with_bases(str(path), Path(), 0)
    for override in overrides:
        apply_override(config, override)
    config = checked(config)
    config["Global"]["save_model_dir"] = config["Global"]["save_model_dir"] or f"output/{Path(path).stem}"
    return config


def checked(config: Config) -> Config:
    """The config with the defaults of `Global` filled in. Components check their own keys when they are built."""
    config = without_lacking(config)
    for name, section in config.items():
        check_keys([name], SECTIONS, "the config")
        if not isinstance(section, dict | None):
            raise UsageError(f"{name} must hold keys, not {section!r}")
        if name in _SPLITS:
            check_keys(section or (), ("dataset", "loader"), name)
            for key, part in (section or {}).items():
                if not isinstance(part, dict):
                    raise UsageError(f"{name}.{key} must hold keys, not {part!r}")
    return {**migrated(config), "Global": asdict(construct(Global, config.get("Global") or {}, "Global"))}


def check_keys(keys: Iterable[object], known: Sequence[str], where: str) -> None:
    for key in keys:
        if key not in known:
            raise UsageError(f"unknown key '{key}' in {where}: {did_you_mean(key, known)}")


def section(config: Config, *keys: str) -> dict[str, Any]:
    """A part of the config that the command cannot do without."""
    node = config
    for key in keys:
        node = node.get(key) or {}
    if not node:
        raise UsageError(f"the config has no {'.'.join(keys)}")
    return node


def apply_override(config: Config, override: str, again: bool = False) -> None:
    """Set one value. In a list, a step is an index or the name of a transform, which an empty value drops.

    With `again`, the config may have had this override before, so that a transform to drop may be gone.
    """
    path, equals, text = override.partition("=")
    if not equals:
        raise UsageError(f"-o {override}: write it as Section.key=value, with no spaces")
    *parents, last = path.strip().split(".")
    value = parse_yaml(text, f"-o {path}")
    value = None if value == "None" else value  # PaddleOCR's users clear a key with Python's word for it
    before = {split: _dataset(config, split) for split in _SPLITS}
    node: Any = config
    for key in parents:
        node, key = _place(node, key, override)
        if isinstance(node, dict) and node.get(key) is None:
            node[key] = {}
        node = node[key]
    if value is None and parents[-1:] == ["transforms"] and isinstance(node, list):
        if last.isdecimal():
            raise UsageError(f"-o {override}: drop a transform by its name, not by its place")
        if not again:
            _place(node, last, override)
        node[:] = [step for step in node if _name_of(step) != last]
        return
    node, last = _place(node, last, override)
    is_dataset = parents[1:2] == ["dataset"] and (len(parents) == 2 or parents[-2] == "parts")
    if is_dataset and last == "name" and node.get("name") != value:
        _mark_left_over(node, node)
    elif is_dataset and not again:
        _unmark(node, {last: value})
    node[last] = value
    for split, old in before.items():
        _keep_transforms(old, _dataset(config, split))


def _place(node: Any, key: str, override: str) -> tuple[Any, Any]:
    if isinstance(node, dict):
        return node, key
    if not isinstance(node, list):
        raise UsageError(f"-o {override}: {node!r} is a value, and holds no '{key}'")
    if key.isdecimal() and int(key) < len(node):
        return node, int(key)
    places = {name: at for at, item in enumerate(node) if (name := _name_of(item))}
    if key not in places:
        raise UsageError(f"-o {override}: unknown entry '{key}': {did_you_mean(key, [*places, *range(len(node))])}")
    if isinstance(node[places[key]], str):
        node[places[key]] = {key: None}
    return node[places[key]], key


def _name_of(step: object) -> object:
    """A transform is listed as its name, or as a mapping of that to its options."""
    if isinstance(step, dict) and len(step) == 1:
        return next(iter(step))
    return step if isinstance(step, str) else None


def _with_bases(name: str, folder: Path, depth: int) -> Config:
    refuse_token_config(folder / name)
    path = find_config(name, folder)
    if depth > limits.CONFIG_DEPTH.most:
        raise UsageError(f"{path}: its {_BASES} files lead back to it, or are more than {depth - 1} deep")
    own = migrated(read_yaml(path))
    refuse_token_model(own, path)
    bases = own.pop(_BASES, None) or []
    config: Config = {}
    for base in bases if isinstance(bases, list) else [bases]:
        config = _layered(config, _with_bases(str(base), path.parent, depth + 1))
    return _layered(config, own)


def _layered(base: Config, own: Config) -> Config:
    config = merged(base, own)
    for split in _SPLITS:
        old, stated, new = (_dataset(each, split) for each in (base, own, config))
        if "name" in stated and "name" not in old:
            _mark_left_over(new, [key for key in old if key not in stated])
        elif LEFT_OVER not in stated:
            _unmark(new, stated)
        # A base's own transforms for evaluation would not fit new ones for training.
        if "transforms" not in _dataset(own, "Train"):
            _keep_transforms(old, new)
    return config


def _dataset(config: Config, split: str) -> dict[str, Any]:
    part = config.get(split)
    dataset = part.get("dataset") if isinstance(part, dict) else None
    return dataset if isinstance(dataset, dict) else {}


def _keep_transforms(old: Mapping[str, Any], new: dict[str, Any]) -> None:
    """They are listed in the data set but belong to the model, so another data set keeps them."""
    if new and "transforms" in old:
        new.setdefault("transforms", old["transforms"])


def _mark_left_over(dataset: dict[str, Any], keys: Iterable[str]) -> None:
    if left := [key for key in keys if key not in ("name", "transforms", LEFT_OVER)]:
        dataset[LEFT_OVER] = left


def _unmark(dataset: dict[str, Any], stated: Mapping[str, Any]) -> None:
    """A key that is stated for the new data set is meant for it."""
    if isinstance(left := dataset.get(LEFT_OVER), list):
        dataset[LEFT_OVER] = [key for key in left if stated.get(str(key)) is None]


def merged(base: Config, own: Config) -> Config:
    result = dict(base)
    for key, value in own.items():
        inherited = base.get(key)
        # A component with another name takes other options, so it inherits none.
        if (
            isinstance(value, dict)
            and isinstance(inherited, dict)
            and value.get("name", inherited.get("name")) == inherited.get("name", value.get("name"))
        ):
            value = merged(inherited, value)
        result[key] = value
    return result
