"""Find a form's questions, answers and headers, and write PaddleOCR's SER results and drawings."""

from __future__ import annotations

import argparse

from ppkie.cli.form_command import add_form_arguments, run_form_model


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_form_arguments(parser, "ser")


def run(args: argparse.Namespace) -> int:
    return run_form_model(args, "ser")
