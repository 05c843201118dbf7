"""What `infer-ser` and `infer-re` share: PaddleOCR's ways to name the model, the input and the output."""

from __future__ import annotations

import argparse
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ppkie.cli.options import (
    add_cache_argument,
    add_config_arguments,
    add_model_arguments,
    open_model,
    resolve_ocr_lang,
)
from ppkie.utils.errors import UsageError
from ppkie.utils.log import logger
from ppkie.utils.shipped import FORM_MODEL

if TYPE_CHECKING:
    from ppkie.inference.predictor import Predictor
    from ppkie.utils.config import Config

_DATA_DIR = "Eval.dataset.data_dir"
# What -o may set with no checkpoint, since none of them changes the model.
_RUN_KEYS = (
    *(f"Global.{key}" for key in ("infer_img", "infer_mode", "save_res_path", "ocr_model_dir", "use_gpu")),
    *(f"Global.{key}" for key in ("kie_det_model_dir", "kie_rec_model_dir", "use_visualdl", "use_wandb")),
    _DATA_DIR,
)


def add_form_arguments(parser: argparse.ArgumentParser, task: str) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="an image, a PDF or a folder; or a label file, whose boxes are used"
    )
    add_model_arguments(parser, for_records=False)
    parser.add_argument(
        "--output", metavar="DIR", help=f"for infer_results.txt and the drawings (default: output/{task})"
    )
    parser.add_argument("--data-dir", metavar="DIR", help="the folder that a label file's image paths start from")
    add_cache_argument(parser)
    add_config_arguments(parser, required=False)
    parser.set_defaults(config_ser=None, opt_ser=[])
    parser.epilog = (
        "PaddleOCR's form needs no -c: -o Global.infer_img=PATH Global.save_res_path=DIR, and Global.infer_mode=False "
        "for a label file. A checkpoint runs with -c CONFIG -o Global.checkpoints=PREFIX, in place of --model."
    )


def run_form_model(args: argparse.Namespace, task: str) -> int:
    from ppkie.cli.form_run import FormRun, form_jobs
    from ppkie.reading.page_reader import PageReader

    configs = [_config(args.config, args.opt, "-c"), _config(args.config_ser, args.opt_ser, "-c_ser")]

    def setting(key: str) -> Any:
        return next((value for each in configs if (value := _value_at(each, key)) is not None), None)

    paths = args.paths or list(filter(None, [setting("Global.infer_img")]))
    if not paths:
        raise UsageError("give a PATH to read, or -o Global.infer_img=PATH")
    folder = Path(args.output or setting("Global.save_res_path") or f"output/{task}")
    if folder.is_file():
        raise UsageError(f"{folder} is a file: name a folder with --output or Global.save_res_path")
    is_stated = any(each.startswith(f"{_DATA_DIR}=") for each in (*args.opt, *args.opt_ser))
    data_dir = args.data_dir or setting(_DATA_DIR)
    if data_dir and (args.data_dir or is_stated) and not os.path.isdir(str(data_dir)):  # noqa: PTH112
        raise UsageError(f"{data_dir} is not a folder, and the images are to be in it")
    infer_mode = setting("Global.infer_mode")
    jobs, given = form_jobs(paths, data_dir and Path(str(data_dir)), infer_mode, folder)

    resolve_ocr_lang(args)
    if _names_weights(configs[0]):
        model = _open(args.config, args.opt, args.model, args.backend)
    else:
        if args.config and not args.model:
            logger.warning(f"{args.config} names no Global.checkpoints, so the shipped form model runs")
        model = _open(None, [], args.model or FORM_MODEL, args.backend)
    labeller = _open(args.config_ser, args.opt_ser) if _names_weights(configs[1]) else None
    reader = PageReader(args.ocr_model_dir or setting("Global.ocr_model_dir"), cached=args.cache)
    run = FormRun(task, model, labeller, reader, rereads=bool(infer_mode))
    return run.write(jobs, given, folder, [*paths, args.config, args.config_ser])


def _config(name: str | None, overrides: Sequence[str], flag: str) -> Config:
    from ppkie.utils.config import apply_override, checked, load_config

    config: Config = load_config(name, overrides) if name else {}
    if not name:
        for override in overrides:
            apply_override(config, override)
        config = checked(config)
    if not (name and _names_weights(config)):
        for override in overrides:
            if override.partition("=")[0].strip() not in _RUN_KEYS:
                needed = "Global.checkpoints=PREFIX" if name else f"{flag} CONFIG"
                raise UsageError(f"{override} is for a checkpoint, so it needs {needed}")
    return config


def _names_weights(config: Config) -> bool:
    """The shipped model that a config's training starts from is not that config's model."""
    start = config["Global"]["pretrained_model"]
    return bool(config["Global"]["checkpoints"] or (start and Path(start).parent != Path("ppkie/zoo")))


def _value_at(config: Config, path: str) -> Any:
    node: Any = config
    for key in path.split("."):
        node = (node or {}).get(key)
    return node


def _open(
    config: str | None, overrides: Sequence[str], model: Path | None = None, backend: str | None = None
) -> Predictor:
    from ppkie.inference.predictor import Predictor

    predictor, _ = open_model(argparse.Namespace(config=config, opt=overrides, model=model, backend=backend))
    return Predictor.of_kind("kie", predictor, backend or "onnx", None)
