"""Measure speed on this machine, or how a model stands up to hard input."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from ppkie.cli.options import add_config_arguments, add_label_arguments, positive
from ppkie.utils.errors import InputError, UsageError

if TYPE_CHECKING:
    from ppkie.structures import Page

_GENERATED = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    benchmarks = parser.add_subparsers(dest="name", required=True, metavar="NAME")
    head = benchmarks.add_parser("sdmgr-head", help="a training step of SDMGR's head against its dense form")
    head.add_argument("labels", nargs="?", metavar="LABELS", help="labelled pages (default: generated receipts)")
    head.add_argument("--batches", type=positive, default=20, metavar="N", help="batches of four (default: 20)")
    head.set_defaults(measure=_sdmgr_head)
    turned = benchmarks.add_parser("turned-photos", help="field F1 on photos that are turned, tilted or enlarged")
    turned.add_argument("labels", metavar="LABELS", help="labelled pages with their images")
    turned.set_defaults(measure=_turned_photos)
    typed = benchmarks.add_parser("typed-values", help="typed values on generated receipts of held-out layouts")
    typed.add_argument("--count", type=positive, default=200, metavar="N", help="receipts (default: 200)")
    typed.set_defaults(measure=_typed_values)
    vqa = benchmarks.add_parser("vqa-baselines", help="a config's questions, answered without reading them")
    add_config_arguments(vqa)
    vqa.set_defaults(measure=_vqa_baselines)
    for each in (head, turned):
        add_label_arguments(each)
    for each in (turned, typed):
        each.add_argument("--model", type=Path, metavar="DIR", help="an exported model (default: the receipt model)")


def run(args: argparse.Namespace) -> int:
    for name, value in args.measure(args).items():
        print(f"{name}:{value:.4g}")
    return 0


def _labelled_pages(args: argparse.Namespace) -> list[Page]:
    from ppkie.data.readers import read_labels
    from ppkie.structures.classes import classes_of

    pages = [page for page in read_labels(args.labels, form=args.format, data_dir=args.data_dir) if page.boxes]
    if not classes_of(pages):
        raise InputError(f"{args.labels}: it has no labelled boxes")
    return pages


def _sdmgr_head(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.data.generated import generate_receipt
    from ppkie.utils.paddle_setup import import_paddle

    pages = _labelled_pages(args) if args.labels else [generate_receipt(seed).page for seed in range(_GENERATED)]
    import_paddle()
    from ppkie.benchmarks.sdmgr_head import head_steps

    return head_steps(pages, args.batches)


def _turned_photos(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.turned_photos import turned_photos
    from ppkie.inference.extractor import Extractor

    return turned_photos(Extractor(args.model), _labelled_pages(args))


def _typed_values(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.typed_values import typed_values
    from ppkie.inference.extractor import Extractor

    return typed_values(Extractor(args.model), range(args.count))


def _vqa_baselines(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.vqa_baselines import vqa_baselines
    from ppkie.data.datasets import build_dataset
    from ppkie.data.tasks import model_type, task_of
    from ppkie.utils.config import load_config, section

    config = load_config(args.config, args.opt)
    if model_type(config) != "vqa":
        raise UsageError(f"{args.config} is not a config for questions")
    specs = ({"name": task_of(config).dataset, **section(config, split, "dataset")} for split in ("Train", "Eval"))
    training, scored = (build_dataset(spec, config["Global"]).examples for spec in specs)
    if not all(questions and all(each.answers for each in questions) for questions in (training, scored)):
        raise InputError("both data sets need questions, each with its answers")
    return vqa_baselines(training, scored)
