"""The arguments that say what a user's fields are, which `finetune` and `check-data` share."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ppkie.utils.errors import UsageError

_NEED_VALUES = ("items", "optional", "ignore", "pattern", "check", "own_fields", "add_fields", "sample")


def add_value_arguments(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    def add_list(to: argparse._ActionsContainer, flag: str, metavar: str, help: str) -> None:
        to.add_argument(flag, action="append", default=[], metavar=metavar, help=help)

    add_list(parser, "--field", "NAME=TYPE", "a field's type: text, amount, number, date, time, phone or identifier")
    parser.add_argument(
        "--fields", type=Path, metavar="FILE", help="the options about fields as YAML lines, such as `total: amount`"
    )
    group = parser.add_argument_group("documents with no boxes: FOLDER --values FILE")
    group.add_argument("--values", metavar="FILE", help="a row for each document, as CSV, XLSX or JSON Lines")
    group.add_argument("--items", metavar="FILE", help="a second table, with the item rows")
    add_list(group, "--optional", "NAME", "a field that a document may lack, as an empty cell then says")
    add_list(group, "--ignore", "NAME", "a column that is not to be learned")
    add_list(group, "--pattern", "NAME=REGEX", "a regular expression that a field's whole value must fit")
    add_list(group, "--check", "EQUATION", "a sum that must hold, such as 'net + vat = gross'")
    kind = group.add_mutually_exclusive_group()
    kind.add_argument(
        "--own-fields", action="store_true", help="learn only the columns, without the receipt model's fields"
    )
    kind.add_argument(
        "--add-fields", action="store_true", help="keep the receipt model as it is, and add the new columns"
    )
    return group


def check_use_of_values(args: argparse.Namespace, for_labels: Sequence[str], for_values: Sequence[str] = ()) -> None:
    """Refuses the options of the other kind of input, which would have no effect."""
    for name in for_labels if args.values else (*_NEED_VALUES, *for_values):
        if getattr(args, name, None):
            why = "is for label files, and not for --values" if args.values else "needs --values FILE"
            raise UsageError(f"--{name.replace('_', '-')} {why}")
    if args.values and (len(args.labels) > 1 or not Path(args.labels[0]).is_dir()):
        raise UsageError(f"with --values, name one folder that holds the documents, and not {' '.join(args.labels)}")


def declared_fields(args: argparse.Namespace) -> dict[Any, Any]:
    """The mapping of `--fields`, with what the other options add to it."""
    from ppkie.utils.config import read_yaml

    fields = read_yaml(args.fields) if args.fields else {}

    def declare(name: str, key: str, value: object) -> None:
        known = fields.get(name) or {}
        fields[name] = {**(known if isinstance(known, dict) else {"type": known}), key: value}

    for key, entries in (("type", args.field), ("column", getattr(args, "column", [])), ("pattern", args.pattern)):
        for entry in entries:
            # A pattern may hold the sign too, and so may a class's name.
            name, equals, value = entry.partition("=") if key == "pattern" else entry.rpartition("=")
            if not equals:
                raise UsageError(f"'{entry}': write it as {'NAME' if args.values else 'CLASS'}={key.upper()}")
            declare(name, key, value.strip() if key == "type" else value)
    for name in args.optional:
        declare(name, "optional", True)
    if args.check:
        known = fields.get("checks") or []
        fields["checks"] = [*(known if isinstance(known, list) else [known]), *args.check]
    return fields | dict.fromkeys(args.ignore)
