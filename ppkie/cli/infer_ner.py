"""Find entities in a text, a text file or a scan, with CGN or MAF."""

from __future__ import annotations

import argparse
from pathlib import Path

from ppkie.cli.text_command import add_text_arguments, run_text_model


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_text_arguments(parser)
    parser.add_argument("--picture", type=Path, metavar="FILE", help="for MAF, the picture that comes with the text")


def run(args: argparse.Namespace) -> int:
    return run_text_model(args, "ner", args.picture)
