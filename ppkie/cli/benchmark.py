"""Measure speed on this machine, with each baseline in the same run."""

from __future__ import annotations

import argparse

from ppkie.cli.options import add_label_arguments, positive

_GENERATED = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    benchmarks = parser.add_subparsers(dest="name", required=True, metavar="NAME")
    head = benchmarks.add_parser("sdmgr-head", help="a training step of SDMGR's head against its dense form")
    head.add_argument("labels", nargs="?", metavar="LABELS", help="labelled pages (default: generated receipts)")
    add_label_arguments(head)
    head.add_argument("--batches", type=positive, default=20, metavar="N", help="batches of four (default: 20)")


def run(args: argparse.Namespace) -> int:
    from ppkie.data.generated import generate_receipt
    from ppkie.data.readers import read_labels
    from ppkie.structures.classes import classes_of
    from ppkie.utils.errors import InputError
    from ppkie.utils.paddle_setup import import_paddle

    if args.labels:
        pages = [page for page in read_labels(args.labels, form=args.format, data_dir=args.data_dir) if page.boxes]
    else:
        pages = [generate_receipt(seed).page for seed in range(_GENERATED)]
    if not classes_of(pages):
        raise InputError(f"{args.labels}: it has no labelled boxes")
    import_paddle()
    from ppkie.benchmarks.sdmgr_head import head_steps

    for name, value in head_steps(pages, args.batches).items():
        print(f"{name}:{value:.4g}")
    return 0
