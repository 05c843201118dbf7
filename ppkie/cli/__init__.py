"""The command line. A command is a module with a docstring, `add_arguments(parser)` and `run(args)`."""

from __future__ import annotations

import argparse
import atexit
import gc
import importlib
import io
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from ppkie import __version__
from ppkie.utils.errors import PpkieError, UsageError, did_you_mean
from ppkie.utils.log import log_to_terminal
from ppkie.utils.private import make_caches_private
from ppkie.utils.terminal import escaped, forgiving_stdout, print_error

COMMANDS = (
    "extract",
    "review",
    "check-data",
    "finetune",
    "serve",
    "train",
    "eval",
    "export",
    "infer-ser",
    "infer-re",
    "infer-ner",
    "infer-cls",
    "infer-vqa",
    "prepare-data",
    "benchmark",
)


def main(argv: Sequence[str] | None = None) -> int:
    """`ppkie COMMAND ...`"""
    if argv is None:
        # The process is ours. Searching it for garbage as it ends would take a tenth of a second.
        atexit.register(gc.freeze)
        argv = sys.argv[1:]
    if argv and argv[0] in COMMANDS:
        return run_command(argv[0], argv[1:], f"ppkie {argv[0]}")
    parser = _Parser("ppkie", description="Checked, typed data from photos of receipts and forms.")
    parser.add_argument("--version", action="version", version=f"ppkie {__version__}")
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    for name in COMMANDS:
        commands.add_parser(name, help=importlib.import_module(_module_name(name)).__doc__)
    if argv and not argv[0].startswith("-"):
        parser.error(f"unknown command '{argv[0]}': {did_you_mean(argv[0], COMMANDS)}")
    return _status_of(parser, argv or ["--help"], lambda _: 2)


def run_command(name: str, argv: Sequence[str] | None = None, prog: str | None = None) -> int:
    """Run one command. The status is 0 when all went well, 1 when some input failed, and 2 for a wrong call."""
    command = importlib.import_module(_module_name(name))
    parser = _Parser(prog, description=command.__doc__)
    command.add_arguments(parser)
    return _status_of(parser, argv, command.run)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(escaped(message))


def _status_of(parser: _Parser, argv: Sequence[str] | None, run: Callable[[argparse.Namespace], int]) -> int:
    log_to_terminal()
    make_caches_private()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Records are UTF-8 whatever the console's code page.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        with forgiving_stdout():
            return run(parser.parse_args(argv))
    except (PpkieError, OSError) as error:
        for line in (f"{parser.prog}: error: {error}", *getattr(error, "advice", ())):
            print_error(escaped(line))
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return 130


def _module_name(command: str) -> str:
    return f"ppkie.cli.{command.replace('-', '_')}"
