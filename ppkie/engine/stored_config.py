"""The part of a config that is the model: it is stored with the weights, and decides how they are used."""

from __future__ import annotations

import copy
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

import ppkie.modeling  # noqa: F401 (it registers the heads and backbones)
from ppkie.data.imaug.base import named_spec, runs_in_prediction
from ppkie.data.tasks import model_type
from ppkie.inference.predictor import prediction_transforms
from ppkie.postprocess import postprocess_spec
from ppkie.registries import BACKBONES, HEADS, POSTPROCESSES, TRANSFORMS
from ppkie.utils.config import Config, apply_override, checked
from ppkie.utils.errors import UsageError
from ppkie.utils.log import logger

# Arguments that are no settings: the run, a backbone or a transform's `fit` supplies them, if the model has such.
SUPPLIED = frozenset(
    {"model_dir", "keep_features", "bands_above", "link_classes", "counted_classes", "character_table", "num_traits"}
    | {"encoder_name", "frozen_layers", "saw_pictures", "knowledge_dim", "class_dim", "is_new_training"}
    | {f"{kind}_dim" for kind in ("visual", "encoder", "vector", "appearance", "reading", "mention", "detector")}
)


def resolved(config: Config, resources: Collection[str]) -> Config:
    """A copy with every default of the model and its transforms written out, so that no later default reaches it."""
    config, given = copy.deepcopy(config), {*SUPPLIED, *config["Global"], *resources}
    architecture = config["Architecture"]
    architecture["model_type"] = model_type(config)
    for part, registry in (("Backbone", BACKBONES), ("Head", HEADS)):
        if architecture.get(part):
            architecture[part] = registry.with_defaults(architecture[part], given)
    config["PostProcess"] = POSTPROCESSES.with_defaults(postprocess_spec(config), given)
    for split in ("Train", "Eval"):
        if steps := _transforms(config, split):
            specs = [TRANSFORMS.with_defaults(named_spec(step), given) for step in steps]
            _set_transforms(config, split, [{spec.pop("name"): spec} for spec in specs])
    return config


def as_stored(
    config: Config, states: Mapping[str, Any], overrides: Sequence[str], source: str, resumes: bool
) -> Config:
    """`config` with the network, transforms and postprocess of a checkpoint, and then with `overrides` once more.

    Data, schedule and metric stay the config's. So do `Record` and `Schema`, unless it has neither.
    """
    if not isinstance(states.get("config"), dict):
        return config  # PaddleOCR's checkpoints have none
    stored, result = checked(states["config"]), copy.deepcopy(config)
    if model_type(stored) != model_type(config):
        raise UsageError(
            f"{source} is a {model_type(stored)} model, and the config is for {model_type(config)}: "
            "give the config that trained it"
        )
    result |= {"Architecture": stored["Architecture"], "PostProcess": stored.get("PostProcess")}
    result["Global"]["img_scale"] = stored["Global"]["img_scale"]
    if not (config.get("Record") or config.get("Schema")):
        result |= {name: stored[name] for name in ("Record", "Schema") if stored.get(name)}
    # They go where the config has its own, since that is the place which an override names.
    has_own = _transforms(config, "Eval") or (resumes and config.get("Eval") and _transforms(stored, "Eval"))
    _set_transforms(result, "Eval" if has_own else "Train", prediction_transforms(stored))
    if resumes and _transforms(stored, "Train"):
        _set_transforms(result, "Train", copy.deepcopy(_transforms(stored, "Train")))
    result = copy.deepcopy(result)
    for override in overrides:
        apply_override(result, override, again=True)
    result = checked(result)

    resources = states.get("resources", {})
    asked, trained, used = (_settings(resolved(each, resources), resumes) for each in (config, stored, result))
    for key, value in _differences(used, asked):
        logger.warning(f"{key} is {value}, as {source} was trained, not the config's {asked.get(key)}; -o overrides it")
    for key, value in _differences(used, trained):
        logger.warning(f"-o sets {key} to {value}, and {source} was trained with {trained.get(key)}")
    return result


def _transforms(config: Config, split: str) -> list[Any]:
    return ((config.get(split) or {}).get("dataset") or {}).get("transforms") or []


def _set_transforms(config: Config, split: str, steps: list[Any]) -> None:
    part = config[split] = config.get(split) or {}
    part["dataset"] = {**(part.get("dataset") or {}), "transforms": steps}


def _settings(config: Config, for_training: bool) -> dict[str, Any]:
    """What makes a resolved config's model, by dotted keys. A list of transforms also gives their names in order."""
    steps = _transforms(config, "Train") if for_training else []
    steps = steps or [step for step in prediction_transforms(config) if runs_in_prediction(step)]
    parts = {f"Architecture.{part}": config["Architecture"].get(part) for part in ("Backbone", "Head")}
    parts["PostProcess"] = config["PostProcess"]
    parts |= {f"transforms.{name}": options for step in steps for name, options in step.items()}
    return {
        "Global.img_scale": list(config["Global"]["img_scale"]),
        "transforms": [name for step in steps for name in step],
        **{f"{where}.{key}": value for where, part in parts.items() for key, value in (part or {}).items()},
    }


def _differences(used: Mapping[str, Any], other: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """A part that only one of the two has shows in its name alone, and not in each of its options."""
    for key in {**used, **other}:
        if used.get(key) != other.get(key) and (key.endswith(".name") or (key in used and key in other)):
            yield key, used.get(key)
