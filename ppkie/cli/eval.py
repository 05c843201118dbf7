"""Score a checkpoint on its config's Eval set, or a model on label files or on a folder with its values."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ppkie.cli import eval_values
from ppkie.cli.options import (
    add_cache_argument,
    add_config_arguments,
    add_label_arguments,
    add_model_arguments,
    open_model,
    resolve_ocr_lang,
)
from ppkie.utils.distributed import in_turns, is_first, together
from ppkie.utils.errors import InputError, UsageError

if TYPE_CHECKING:
    from ppkie.engine.evaluator import Evaluator
    from ppkie.engine.field_scores import ImageScores
    from ppkie.inference.extractor import Extractor
    from ppkie.inference.predictor import Predictor
    from ppkie.structures import Page


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "labels",
        nargs="*",
        metavar="LABELS",
        help="label files to score on, instead of the Eval set; with --values, a folder",
    )
    add_config_arguments(parser, required=False)
    add_model_arguments(parser)
    add_label_arguments(parser)
    parser.add_argument("--from-images", action="store_true", help="also score fields read from the images by OCR")
    parser.add_argument("--report", type=Path, metavar="FILE", help="write an HTML report of scores and mistakes")
    parser.add_argument("--mistakes", action="store_true", help="list each wrong value beside the right one")
    parser.add_argument("--pdf-text", choices=("auto", "never"), help="use a PDF's own text (default: auto)")
    add_cache_argument(parser)
    parser.add_argument(
        "--calibrate",
        type=Path,
        metavar="FILE",
        help="with --values or --from-images, write a config base with the confidence refitted",
    )
    eval_values.add_arguments(parser)
    parser.epilog = (
        "With -c, name the weights with -o Global.checkpoints=PREFIX. "
        "Scores on labels run from 0 to 1, and those on values are percentages."
    )


def run(args: argparse.Namespace) -> int:
    from ppkie.reading.cache import cache_allowed

    with cache_allowed(args.cache):
        return _score(args)


def _score(args: argparse.Namespace) -> int:
    from ppkie.outputs.guard import check_outputs, writing

    _check_options(args)
    inputs = [*args.labels, args.values, args.items, *args.seen, args.config]
    check_outputs({"--report": args.report, "--calibrate": args.calibrate}, inputs)
    resolve_ocr_lang(args)
    if args.values:
        predictor, _ = open_model(args, "kie", for_scoring=True)
        return eval_values.run(args, _extractor(args, predictor), _model_name(args, predictor))
    with together():
        with in_turns():
            evaluator = _evaluator(args)
        scores = evaluator()
    if not is_first():
        return 0
    from_images = _from_images(args, evaluator) if args.from_images else None
    scores |= from_images.scores if from_images else {}
    for name, score in scores.items():
        print(f"{name}:{score}")
    if args.report:
        from ppkie.engine.report import write_report

        labels = ", ".join(args.labels) or f"the Eval set of {args.config}"
        with writing(args.report) as temporary:
            write_report(
                temporary,
                evaluator.examples,
                [found.labels for found in evaluator.predictions()],
                {name: score for name, score in scores.items() if name != "fps"},
                {"Model": _model_name(args, evaluator.predictor), "Labels": labels},
                from_images.mistakes if from_images else None,
            )
    return 0


def _check_options(args: argparse.Namespace) -> None:
    def refuse(names: Sequence[str], reason: str) -> None:
        if given := next((name for name in names if getattr(args, name)), None):
            raise UsageError(f"--{given.replace('_', '-')} {reason}")

    if args.values:
        refuse(["from_images", "format", "data_dir"], "is for label files, and --values reads none")
        if len(args.labels) != 1:
            raise UsageError("--values needs one FOLDER, which holds the documents")
        return
    refuse(eval_values.OPTIONS, "needs --values")
    if not args.from_images:
        refuse(["calibrate", "mistakes", "pdf_text"], "needs --from-images or --values")


def _extractor(args: argparse.Namespace, predictor: Predictor) -> Extractor:
    from ppkie.engine.document_scores import ReaderWithoutXml
    from ppkie.inference.extractor import Extractor
    from ppkie.reading.page_reader import PageReader

    reader = (ReaderWithoutXml if args.no_xml else PageReader)(
        args.ocr_model_dir or predictor.context["ocr_model_dir"],
        pdf_text=args.pdf_text or "auto",
        cached=True,
    )
    return Extractor(
        predictor,
        locale=args.locale,
        pairs=not args.values,
        accept_above=args.accept_above,
        find=args.find,
        reader=reader,
    )


def _model_name(args: argparse.Namespace, predictor: Predictor) -> str:
    from ppkie import __version__

    if args.config:
        return f"{predictor.config['Global'].get('checkpoints') or 'the checkpoint'} of {args.config}"
    return str(args.model or f"the one shipped with ppkie {__version__}")


def _from_images(args: argparse.Namespace, evaluator: Evaluator) -> ImageScores:
    from ppkie.engine.field_scores import score_images
    from ppkie.outputs.cells import printable

    scored = score_images(_extractor(args, evaluator.predictor), evaluator.examples, bool(args.calibrate))
    if args.calibrate:
        eval_values.write_calibration(args.calibrate, {"calibration": scored.calibration})
    if args.mistakes:
        for page, mistakes in zip(evaluator.examples, scored.mistakes, strict=True):
            for mistake in mistakes:
                print(printable(f"{page.source or page.where}: {mistake}"))
    return scored


def _evaluator(args: argparse.Namespace) -> Evaluator:
    import numpy as np

    from ppkie.data.batching import Loader
    from ppkie.data.datasets import build_dataset
    from ppkie.data.tasks import model_type, task_of
    from ppkie.engine.evaluator import Evaluator

    if not args.labels and not args.config:
        raise UsageError("give -c CONFIG, or LABELS to score an exported model on")
    predictor, experiment = open_model(args, for_scoring=True)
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
