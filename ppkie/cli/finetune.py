"""Train a model for your own documents, from a table of their values or from labelled pages."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import Any

from ppkie.cli.options import (
    add_cache_argument,
    add_label_arguments,
    add_ocr_arguments,
    add_override_argument,
    positive,
    resolve_ocr_lang,
)
from ppkie.cli.value_options import add_value_arguments, check_use_of_values, declared_fields
from ppkie.utils.shipped import SHIPPED_MODEL, find_model


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "labels", nargs="+", metavar="LABELS", help="label files or folders, or with --values a folder of documents"
    )
    parser.add_argument(
        "--output", type=Path, required=True, metavar="DIR", help="becomes a --model for `ppkie extract`"
    )
    add_label_arguments(parser)
    parser.add_argument(
        "--classes", metavar="FILE", help="a class list, if the labels are ids and none lies beside them"
    )
    add_value_arguments(parser).add_argument(
        "--sample", type=positive, metavar="N", help="learn from only N of the documents, drawn by --seed"
    )
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="CLASS=COLUMN",
        help="make a class a column of items: description, quantity, unit_price, discount, amount, or your own name",
    )
    parser.add_argument("--val", nargs="+", metavar="LABELS", help="validate on these, and not on a fifth of LABELS")
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--model", type=find_model, metavar="DIR", help="the export to start from (default: receipt, or form for links)"
    )
    start.add_argument("--from-scratch", action="store_true", help="start from random weights")
    parser.add_argument("--encoder", metavar="NAME", help="add a frozen BERT's features, by hub name or folder")
    parser.add_argument("--no-ocr", action="store_true", help="train on the labelled boxes alone")
    add_ocr_arguments(parser)
    add_cache_argument(parser)
    parser.add_argument(
        "--epochs", type=positive, metavar="N", help="the most epochs (default: by the number of pages)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="of every random choice (default: 0)")
    add_override_argument(parser)


def run(args: argparse.Namespace) -> int:
    from ppkie.reading.cache import cache_allowed
    from ppkie.utils.paddle_setup import check_converter, import_paddle

    check_use_of_values(args, ("data_dir", "format", "classes", "column", "val", "no_ocr"))
    resolve_ocr_lang(args)
    settings = {
        "output": args.output,
        "start": None if args.from_scratch else args.model or SHIPPED_MODEL,
        "fields": declared_fields(args),
        "overrides": args.opt,
        **{name: getattr(args, name) for name in ("encoder", "ocr_model_dir", "epochs", "seed")},
    }
    import_paddle()
    check_converter()
    with cache_allowed(args.cache):
        (_from_values if args.values else _from_labels)(args, settings)
    return 0


def _from_labels(args: argparse.Namespace, settings: dict[str, Any]) -> None:
    from ppkie.engine.finetune import FineTuning

    scores = FineTuning(
        labels=args.labels,
        validation=args.val,
        data_dir=args.data_dir,
        form=args.format,
        class_path=args.classes,
        use_ocr=not args.no_ocr,
        choose_start=not (args.model or args.from_scratch),
        **settings,
    ).run()
    for name, score in scores.items():
        print(f"{name}:{score}")


def _from_values(args: argparse.Namespace, settings: dict[str, Any]) -> None:
    from ppkie.engine.tuning.from_values import ValueTuning
    from ppkie.outputs.cells import printable

    own = {name: getattr(args, name) for name in ("values", "items", "own_fields", "add_fields", "sample")}
    study, metric = ValueTuning(folder=args.labels[0], **own, **settings).run()
    aside = f"{len(metric.outcomes)} documents that were" if len(metric.outcomes) != 1 else "document that was"
    print(f"on the {aside} set aside{'' if study.trains_network else ' in turn'}:")
    # A purchase's status says nothing of an inferred column, so it must not be scored by one.
    covers = all(name in study.schema.decisive for name in metric.required)
    for name, share in (
        metric.shares() if covers or study.trains_network else metric.field_shares(metric.outcomes)
    ).items():
        print(f"{printable(name)} {share}")
    for name, column in study.inferred.items():
        print(printable(f"{name}, inferred from the words of all documents: {column.score}"))
    print(f"mean accuracy of the fields {100 * metric.mean_accuracy():.1f}")
