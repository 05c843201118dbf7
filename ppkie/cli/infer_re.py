"""Link a form's questions to their answers, and write PaddleOCR's RE results and drawings."""

from __future__ import annotations

import argparse

from ppkie.cli.form_command import add_form_arguments, run_form_model


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_form_arguments(parser, "re")
    parser.add_argument(
        "-c_ser",
        "--config_ser",
        metavar="FILE",
        help="the config of a second model, which gives the classes (default: one model gives classes and links)",
    )
    parser.add_argument(
        "-o_ser", "--opt_ser", nargs="+", action="extend", metavar="Section.key=value", help="as -o, for -c_ser"
    )


def run(args: argparse.Namespace) -> int:
    return run_form_model(args, "re")
