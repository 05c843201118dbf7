"""The arguments for what takes many documents, which `ppkie extract` and `ppkie review` share."""

from __future__ import annotations

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from ppkie.utils.errors import UsageError

if TYPE_CHECKING:
    from ppkie.structures import Schema

# Each flag that needs documents, with its name among the parsed arguments.
_DOCUMENT_FLAGS = {
    "--history": "history",
    "--statement": "statement",
    "--from": "start",
    "--to": "end",
    "--file-into": "file_into",
}


class _Once(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, args: argparse.Namespace, value: object, *_: object) -> None:
        if getattr(args, self.dest) is not None:
            raise UsageError(f"{self.option_strings[0]} takes one file: run the command once for each")
        setattr(args, self.dest, value)


def add_collection_arguments(parser: argparse.ArgumentParser) -> None:
    """`history` and `find` are lists, and the others None where they are not given."""
    add = parser.add_argument_group("closing a period").add_argument
    add(
        "--history",
        type=Path,
        action="append",
        default=[],
        metavar="PATH",
        help="a reviewed folder, an earlier export or a list of suppliers, to know sellers and repeats by; repeatable",
    )
    add(
        "--find",
        action="append",
        default=[],
        metavar="NAME[:TYPE]=KEY|KEY",
        help="add a field by what is printed beside it, as in 'room:identifier=Room|Zimmer'; repeatable",
    )
    add(
        "--statement",
        type=Path,
        action=_Once,
        metavar="FILE",
        help="a bank's or a card's CSV or XLSX, to find each payment in",
    )
    add("--unmatched", type=Path, metavar="FILE", help="write the statement's payments that have no document")
    add("--from", dest="start", metavar="DATE", help="the period's first day, month or year, such as 2024-03")
    add("--to", dest="end", metavar="DATE", help="its last day, month or year, which is included")
    add("--file-into", type=Path, metavar="DIR", help="write a copy of each document's pages into this folder")
    add(
        "--file-name",
        metavar="TEMPLATE",
        help="the name of a copy, with a / for a subfolder (default: '{date} {merchant_name} {total}')",
    )


def check_collection_arguments(args: argparse.Namespace) -> None:
    """Refuse a wrong call. `args.start` and `args.end` become dates, by `args.locale` where that must decide."""
    if args.unmatched and not args.statement:
        raise UsageError("--unmatched lists the lines of a statement: give --statement FILE too")
    if args.file_name is not None and not args.file_into:
        raise UsageError("--file-name names the copies in a folder: give --file-into DIR too")
    if (args.start, args.end) != (None, None):
        # Only now, since the date parsers are slow to import and OCR has not yet started.
        from ppkie.collection.periods import Period

        period = Period(args.start, args.end, args.locale)
        args.start, args.end = period.start, period.end


def check_schema(args: argparse.Namespace, schema: Schema, inputs: Iterable[str | Path]) -> None:
    """Refuse what these fields cannot give. `inputs` are the files and folders to be read."""
    from ppkie.collection.periods import date_field

    if args.start or args.end:
        date_field(schema)
    for name, kind in (("total", "amount"), ("date", "date")) if args.statement else ():
        if name not in schema.fields or schema.fields[name].type != kind:
            raise UsageError(f"--statement needs the {kind} field '{name}': give --find '{name}:{kind}=KEY'")
    if args.file_into:
        from ppkie.outputs.filed_copies import check_filing

        check_filing(args.file_into, args.file_name, schema, inputs)


def document_flags(args: argparse.Namespace) -> list[str]:
    """The given flags that need documents."""
    return [flag for flag, name in _DOCUMENT_FLAGS.items() if getattr(args, name)]
