"""What the commands for text models share."""

from __future__ import annotations

import argparse
import itertools
import os
from pathlib import Path

from ppkie.cli.json_lines import write_results
from ppkie.cli.options import add_config_arguments, add_model_arguments, open_model, resolve_ocr_lang
from ppkie.utils.errors import UsageError


def add_text_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="a UTF-8 text file, an image, a PDF or a folder")
    parser.add_argument("--text", action="append", default=[], help="a text itself; give it again for another")
    parser.add_argument("--by-line", action="store_true", help="take each line of a text file as a text of its own")
    add_model_arguments(parser, for_records=False)
    parser.add_argument(
        "--output", type=Path, metavar="FILE", help="the results as JSON Lines (default: standard output)"
    )
    add_config_arguments(parser, required=False)
    parser.epilog = "A checkpoint runs with -c CONFIG -o Global.checkpoints=PREFIX, in place of --model."


def run_text_model(args: argparse.Namespace, kind: str, picture: Path | None = None) -> int:
    from ppkie.inference.text_models import EntityFinder, TextClassifier

    resolve_ocr_lang(args)
    predictor, experiment = open_model(args, kind)
    settings = experiment.settings if experiment else {}
    paths = args.paths or ([settings["infer_img"]] if settings.get("infer_img") and not args.text else [])
    if not paths and not args.text:
        raise UsageError("give a PATH to read, or a text with --text")
    # `Path.exists` raises for a name that is too long, which a text may well be.
    if paths and not any(map(os.path.exists, paths)) and not Path(paths[0]).suffix[1:].isalnum():
        raise UsageError(f"there is no file '{paths[0][:60]}': a text itself goes after --text")
    ocr_model_dir = args.ocr_model_dir or settings.get("ocr_model_dir")
    model = (EntityFinder if kind == "ner" else TextClassifier)(
        predictor, backend=args.backend or "onnx", ocr_model_dir=ocr_model_dir
    )
    typed = (model(text, picture) for text in args.text)
    results = itertools.chain(typed, model.read(*paths, by_line=args.by_line, picture=picture))
    return write_results(results, args.output or settings.get("save_res_path"), [*paths, *filter(None, [picture])])
