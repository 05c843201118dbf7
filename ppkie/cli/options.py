"""Arguments that several commands share."""

from __future__ import annotations

import argparse
import os
from pathlib import Path
from typing import TYPE_CHECKING

from ppkie.reading.ocr.languages import OCR_LANGUAGES, ocr_folder
from ppkie.utils.errors import UsageError, did_you_mean
from ppkie.utils.log import logger
from ppkie.utils.shipped import DEFAULT_MODELS, find_model, shipped_models, weights_of_config

if TYPE_CHECKING:
    from ppkie.engine.experiment import Experiment
    from ppkie.inference.predictor import Predictor


def add_config_arguments(parser: argparse.ArgumentParser, required: bool = True) -> None:
    parser.add_argument(
        "-c",
        "--config",
        required=required,
        metavar="FILE",
        help="a YAML config, or the name of a shipped one, such as sdmgr_demo",
    )
    add_override_argument(parser)


def add_override_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--opt",
        nargs="+",
        action="extend",
        default=[],
        metavar="Section.key=value",
        help="override keys of the config; values are YAML, and several -o add up",
    )


def add_label_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="the folder that a label file's image paths start from"
    )
    parser.add_argument(
        "--format", metavar="FORM", help="the labels' form, such as mmocr or funsd, if their content does not tell it"
    )


def add_model_arguments(parser: argparse.ArgumentParser, for_records: bool = True) -> None:
    of_texts = [folder.name for kind, folder in DEFAULT_MODELS.items() if kind != "kie"]
    of_pages = [name for name in shipped_models() if name not in of_texts]
    shipped = f"or one that ships: {', '.join(of_pages)} (default: receipt)"
    others = shipped if for_records else "in place of the one that ships"
    parser.add_argument("--model", type=find_model, metavar="DIR", help=f"an exported model, {others}")
    parser.add_argument("--backend", choices=("onnx", "paddle"), help="the runtime of the export (default: onnx)")
    if for_records:
        parser.add_argument(
            "--locale", help="such as en_GB: date order, decimal mark and currency where a page leaves them open"
        )
    add_ocr_arguments(parser)


def add_ocr_arguments(parser: argparse._ActionsContainer) -> None:
    """The command then calls `resolve_ocr_lang`."""
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--ocr-lang",
        metavar="NAME",
        help=f"read another script, whose recogniser is downloaded once: {OCR_LANGUAGES}, or a language such as uk",
    )
    either.add_argument("--ocr-model-dir", metavar="DIR", help="a folder of other PP-OCR models, as ONNX")


def resolve_ocr_lang(args: argparse.Namespace) -> None:
    """Fetch the recogniser of `--ocr-lang` if need be, and put its folder in `args.ocr_model_dir`."""
    if args.ocr_lang is not None:
        args.ocr_model_dir = ocr_folder(args.ocr_lang)


def add_cache_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--no-cache", dest="cache", action="store_false", help="neither keep the pages' text nor use what is kept"
    )


def open_model(
    args: argparse.Namespace, kind: str | None = None, for_scoring: bool = False
) -> tuple[Predictor, Experiment | None]:
    """The checkpoint that `-c` and `-o` name, or else the export that `--model` does. `kind` is its model type.

    A shipped config predicts with its shipped weights until it has been trained. It never scores them unasked, since
    they have learned from its test split, or from the very data that a user holds out.
    """
    from ppkie.inference.predictor import Predictor
    from ppkie.utils.config import load_config
    from ppkie.utils.paddle_setup import import_paddle

    if not args.config:
        if args.opt:
            raise UsageError("-o changes a config, so it needs -c CONFIG")
        if args.model and len(args.model.parts) == 1 and not os.path.lexists(args.model):
            hint = did_you_mean(args.model, shipped_models())
            raise UsageError(f"--model: {args.model} is no folder and no shipped model: {hint}")
        return Predictor.from_export(args.model or DEFAULT_MODELS[kind or "kie"], args.backend or "onnx"), None
    if args.model or args.backend:
        raise UsageError("-c runs a checkpoint, and --model and --backend run an export: give one or the other")
    config = load_config(args.config, args.opt)
    import_paddle()
    settings, shipped = config["Global"], weights_of_config(args.config)
    is_trained = any(Path(settings["save_model_dir"]).glob("*.pdparams"))
    if shipped and not (for_scoring or is_trained or settings["checkpoints"] or settings["pretrained_model"]):
        logger.info("no weights are named, so the shipped ones run; -o Global.checkpoints=PREFIX names others")
        settings["pretrained_model"] = shipped
    from ppkie.engine.experiment import Experiment

    experiment = Experiment(config, overrides=args.opt)
    return experiment.predictor(keep_features=for_scoring), experiment


def chance(text: str) -> float:
    """Such as 0.9, 0,9 or 90%."""
    try:
        value = float(text.replace(",", ".").removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        value = -1
    if not 0 <= value <= 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not between 0 and 1: write it as 0.9 or 90%")
    return value


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number of 1 or more")
    return int(text)
