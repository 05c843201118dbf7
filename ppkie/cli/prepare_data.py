"""Get a data set into the folder where the configs look for it."""

from __future__ import annotations

import argparse
from pathlib import Path

from ppkie.cli.options import positive
from ppkie.data.sources import SOURCES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    sets = parser.add_subparsers(dest="name", required=True, metavar="NAME")
    wildreceipt = sets.add_parser("wildreceipt", help="download, verify and unpack WildReceipt, and set `val` aside")
    wildreceipt.add_argument("--archive", metavar="FILE_OR_URL", help="a copy of wildreceipt.tar to use instead")
    wildreceipt.add_argument("--md5", help="the archive's MD5, if it is not the official one")
    generated = sets.add_parser("generated", help="draw labelled receipts in WildReceipt's form")
    generated.add_argument("--train", type=positive, default=200, metavar="N", help="training receipts (default: 200)")
    generated.add_argument("--val", type=positive, default=40, metavar="N", help="validation receipts (default: 40)")
    generated.add_argument("--seed", type=int, default=0, metavar="N", help="of every random choice (default: 0)")
    others = [
        sets.add_parser(name, help="download and verify it" if source.files else "say where to get it")
        for name, source in SOURCES.items()
    ]
    for each in (wildreceipt, generated, *others):
        each.add_argument("--output", type=Path, metavar="DIR", help="the folder to fill (default: train_data/NAME)")


def run(args: argparse.Namespace) -> int:
    from ppkie.data.downloads import fetch_missing
    from ppkie.data.generated import write_receipts
    from ppkie.data.prepare import prepare_wildreceipt
    from ppkie.outputs.folder_guard import writing_folder
    from ppkie.utils.files import writing_to
    from ppkie.utils.log import logger

    folder = args.output or Path("train_data", args.name)
    if args.name in SOURCES:
        source = SOURCES[args.name]
        if source.files:
            logger.info(f"{args.name}: {source.terms}")
            with writing_to(folder):
                fetch_missing(source, folder)
        if source.by_hand:
            print(f"To {'complete' if source.files else 'fill'} {folder}, {source.by_hand}")
            return 0
    elif args.name == "wildreceipt":
        with writing_to(folder):
            prepare_wildreceipt(folder, args.archive, args.md5)
    else:
        with writing_folder(folder, f"prepare-data {args.name}") as staging:
            write_receipts(staging, args.train, args.val, args.seed)
    logger.info(f"{folder} is ready")
    return 0
