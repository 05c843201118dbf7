"""Give a text, a text file or a scan its class, with GGNN-AM."""

from __future__ import annotations

import argparse

from ppkie.cli.text_command import add_text_arguments, run_text_model


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_text_arguments(parser)


def run(args: argparse.Namespace) -> int:
    return run_text_model(args, "cls")
