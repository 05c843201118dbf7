"""Score a checkpoint on its config's Eval set, or an exported model on label files."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ppkie.cli.options import add_config_arguments, add_label_arguments, add_model_arguments
from ppkie.utils.distributed import in_turns, is_first, together
from ppkie.utils.errors import InputError, UsageError

if TYPE_CHECKING:
    from ppkie.engine.evaluator import Evaluator
    from ppkie.structures import Page


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("labels", nargs="*", metavar="LABELS", help="label files to score on, instead of the Eval set")
    add_config_arguments(parser, required=False)
    add_model_arguments(parser)
    add_label_arguments(parser)
    parser.add_argument("--from-images", action="store_true", help="also score fields read from the images by OCR")
    parser.add_argument("--report", type=Path, metavar="FILE", help="write an HTML report of classes and mistakes")
    parser.add_argument(
        "--calibrate",
        type=Path,
        metavar="FILE",
        help="with --from-images, write a config base that calibrates confidence",
    )
    parser.epilog = "With -c, name the weights with -o Global.checkpoints=PREFIX. Scores run from 0 to 1."


def run(args: argparse.Namespace) -> int:
    if args.calibrate and not args.from_images:
        raise UsageError("--calibrate needs --from-images")
    with together():
        with in_turns():
            evaluator = _evaluator(args)
        scores = evaluator()
    if not is_first():
        return 0
    if args.from_images:
        from ppkie.engine.field_scores import score_fields
        from ppkie.utils.config import dump_yaml
        from ppkie.utils.files import write_text

        ocr_model_dir = args.ocr_model_dir or evaluator.predictor.context["ocr_model_dir"]
        metric = score_fields(evaluator.predictor, evaluator.examples, args.locale, ocr_model_dir)
        scores |= metric.summarise()
        if args.calibrate:
            write_text(args.calibrate, dump_yaml({"Record": {"calibration": metric.calibration()}}))
    for name, score in scores.items():
        print(f"{name}:{score}")
    if args.report:
        from ppkie.engine.report import write_report

        headline = {name: score for name, score in scores.items() if name != "fps"}
        write_report(args.report, evaluator.examples, [found.labels for found in evaluator.predictions()], headline)
    return 0


def _evaluator(args: argparse.Namespace) -> Evaluator:
    import numpy as np

    from ppkie.cli.options import open_model
    from ppkie.data.batching import Loader
    from ppkie.data.datasets import build_dataset
    from ppkie.data.tasks import model_type, task_of
    from ppkie.engine.evaluator import Evaluator

    if not args.labels and not args.config:
        raise UsageError("give -c CONFIG, or LABELS to score an exported model on")
    predictor, experiment = open_model(args, keep_features=True)
    is_kie = model_type(predictor.config) == "kie"
    if not is_kie and (args.from_images or args.report or args.format):
        raise UsageError("--from-images, --report and --format are for models that label a page's boxes")
    if experiment and not args.labels:
        return Evaluator(
            predictor, experiment.dataset("Eval").draw(np.random.default_rng(0)), experiment.loader("Eval")
        )
    # Texts and questions are read with the Eval set's options. A page's labels say all that there is to know.
    stated = ((predictor.config.get("Eval") or {}).get("dataset") or {}) if experiment and not is_kie else {}
    spec = {key: value for key, value in stated.items() if key not in ("folds", "ratio_list")}
    given = {"label_file_list": args.labels, "data_dir": args.data_dir and str(args.data_dir), "format": args.format}
    spec |= {key: value for key, value in given.items() if value}
    examples = build_dataset({"name": task_of(predictor.config).dataset, **spec}, predictor.context).examples
    if not examples:
        raise InputError(f"{args.labels[0]}: it holds no examples")
    if is_kie:
        _check_classes(examples, predictor.context["classes"])
    return Evaluator(predictor, examples, experiment.loader("Eval") if experiment and stated else Loader())


def _check_classes(pages: Sequence[Page], classes: Sequence[str]) -> None:
    from ppkie.structures.classes import classes_of
    from ppkie.utils.log import logger

    unknown = [name for name in classes_of(pages) if name not in classes]
    if len(unknown) == len(classes_of(pages)):
        raise InputError(f"the labels have none of the model's classes ({', '.join(classes[:8])})")
    if unknown:
        logger.warning(f"the model does not know these classes of the labels: {', '.join(unknown)}")
