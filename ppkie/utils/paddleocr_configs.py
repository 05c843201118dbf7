"""What PaddleOCR's configs may ask for and ppkie lacks, each answered with what to use in its place."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from ppkie.utils.errors import UsageError

_TOKEN_BACKBONE = re.compile(r"LayoutX?LM(v2)?For(Ser|Re)")
_TOKEN_CONFIG = re.compile(r"(ser|re)_(vi_)?layoutx?lm")
_OWN_OCR = "convert the models with paddle2onnx, and name their folder as Global.ocr_model_dir"
_CURVES = "the curves go to curves.png in Global.save_model_dir, and with Global.use_visualdl=true to VisualDL"
# Keys of `Global` that pass while they are off.
_LACKING = {
    "use_wandb": f"ppkie does not log to Weights & Biases: {_CURVES}",
    "kie_det_model_dir": f"ppkie runs OCR on ONNX Runtime: {_OWN_OCR}",
    "kie_rec_model_dir": f"ppkie runs OCR on ONNX Runtime: {_OWN_OCR}",
}
_IN_PLACE_OF_TOKEN_MODELS = (
    "Its layout head finds entities (SER) and their links (RE) in one model, from the same label files:",
    "  ppkie infer-ser form.jpg       or tools/infer_kie_token_ser.py, with the shipped form model",
    "  ppkie infer-re form.jpg        or tools/infer_kie_token_ser_re.py",
    "  ppkie finetune train.json --val val.json --output my_model     and then --model my_model",
    "  ppkie train -c configs/kie/xfund_zh.yml                        or funsd.yml, or form.yml",
)


def refuse_token_config(path: Path) -> None:
    """PaddleOCR's manual names its configs by paths that ppkie's folder does not have."""
    if _TOKEN_CONFIG.match(path.name) and not path.exists():
        raise _no_token_model(f"{path} is PaddleOCR's config for a LayoutLM model")


def refuse_token_model(config: dict[str, Any], where: object) -> None:
    architecture = _mapping(config.get("Architecture"))
    # A config for distillation has a teacher and a student.
    for model in (architecture, *_mapping(architecture.get("Models")).values()):
        name = str(_mapping(_mapping(model).get("Backbone")).get("name"))
        if _TOKEN_BACKBONE.fullmatch(name):
            raise _no_token_model(f"{where} is for PaddleOCR's {name}")


def without_lacking(config: dict[str, Any]) -> dict[str, Any]:
    """The config without the keys for what ppkie lacks. One that is turned on raises `UsageError`."""
    refuse_token_model(config, "the config")
    settings = _mapping(config.get("Global"))
    for key, answer in _LACKING.items():
        if settings.get(key):
            raise UsageError(f"Global.{key}: {answer}")
    if config.get("wandb") and "use_wandb" not in settings:  # in PaddleOCR, the section alone turns it on
        raise UsageError(f"wandb: {_LACKING['use_wandb']}. Drop the section, or set Global.use_wandb=false")
    if _mapping(_mapping(config.get("Architecture")).get("Backbone")).get("checkpoints"):
        raise UsageError(
            "Architecture.Backbone.checkpoints names the weights of a LayoutLM model, which ppkie cannot load: "
            "name a model of ppkie's with -c CONFIG -o Global.checkpoints=PREFIX, or its export with --model DIR"
        )
    kept = {name: part for name, part in config.items() if name != "wandb"}
    return kept | ({"Global": {key: each for key, each in settings.items() if key not in _LACKING}} if settings else {})


def _no_token_model(subject: str) -> UsageError:
    error = UsageError(f"{subject}, which ppkie can neither train nor load.")
    error.advice = _IN_PLACE_OF_TOKEN_MODELS
    return error


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
