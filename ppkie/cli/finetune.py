"""Train a model for your own documents and classes from a few labelled pages."""

from __future__ import annotations

import argparse
from pathlib import Path

from ppkie.cli.options import add_label_arguments, add_override_argument, positive


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "labels", nargs="+", metavar="LABELS", help="label files or folders, in any form that check-data reads"
    )
    parser.add_argument(
        "--output", type=Path, required=True, metavar="DIR", help="becomes a --model for `ppkie extract`"
    )
    add_label_arguments(parser)
    parser.add_argument(
        "--classes", metavar="FILE", help="a class list, if the labels are ids and none lies beside them"
    )
    parser.add_argument(
        "--field",
        action="append",
        default=[],
        metavar="CLASS=TYPE",
        help="give a class's field a type: text (the default), amount, number, date, time or phone",
    )
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="CLASS=COLUMN",
        help="make a class a column of items: description, quantity, unit_price, discount, amount, or your own name",
    )
    parser.add_argument(
        "--fields", type=Path, metavar="FILE", help="the same two as YAML lines, such as `total: amount`"
    )
    parser.add_argument("--val", nargs="+", metavar="LABELS", help="validate on these, and not on a fifth of LABELS")
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--model", type=Path, metavar="DIR", help="the export to start from (default: the receipt model)"
    )
    start.add_argument("--from-scratch", action="store_true", help="start from random weights")
    parser.add_argument("--encoder", metavar="NAME", help="add a frozen BERT's features, by hub name or folder")
    parser.add_argument("--no-ocr", action="store_true", help="train on the labelled boxes alone")
    parser.add_argument("--ocr-model-dir", metavar="DIR", help="a folder of other PP-OCR models, as ONNX")
    parser.add_argument(
        "--epochs", type=positive, metavar="N", help="the most epochs (default: by the number of pages)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="of every random choice (default: 0)")
    add_override_argument(parser)


def run(args: argparse.Namespace) -> int:
    from ppkie.utils.config import read_yaml
    from ppkie.utils.errors import UsageError
    from ppkie.utils.paddle_setup import import_paddle
    from ppkie.utils.shipped import SHIPPED_MODEL

    fields = read_yaml(args.fields) if args.fields else {}
    for key, entries in (("type", args.field), ("column", args.column)):
        for entry in entries:
            name, equals, value = entry.rpartition("=")
            if not equals:
                raise UsageError(f"'{entry}': write it as CLASS={key.upper()}")
            known = fields.get(name) or {}
            fields[name] = {**(known if isinstance(known, dict) else {"type": known}), key: value}
    import_paddle()
    from ppkie.engine.finetune import FineTuning

    scores = FineTuning(
        labels=args.labels,
        output=args.output,
        start=None if args.from_scratch else args.model or SHIPPED_MODEL,
        validation=args.val,
        data_dir=args.data_dir,
        form=args.format,
        class_path=args.classes,
        fields=fields,
        encoder=args.encoder,
        use_ocr=not args.no_ocr,
        ocr_model_dir=args.ocr_model_dir,
        epochs=args.epochs,
        seed=args.seed,
        overrides=args.opt,
    ).run()
    for name, score in scores.items():
        print(f"{name}:{score}")
    return 0
