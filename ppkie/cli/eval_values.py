"""`ppkie eval FOLDER --values FILE`: whole documents against their right values."""

from __future__ import annotations

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ppkie.utils.errors import InputError, UsageError, did_you_mean
from ppkie.utils.log import logger

if TYPE_CHECKING:
    from ppkie.data.readers.values_file import Matches, ValuesFile
    from ppkie.engine.document_scores import DocumentScores
    from ppkie.inference.extractor import Extractor
    from ppkie.metrics.document_metric import Outcome

# The options that mean nothing without --values.
OPTIONS = ("items", "field", "accept_above", "no_xml", "seen", "seller", "find")
_MOST_WARNINGS = 10  # of one kind
_CONVENTIONS = {
    "DMY": "day first",
    "MDY": "month first",
    "YMD": "year first",
    ".": "a decimal point",
    ",": "a decimal comma",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("whole documents: ppkie eval FOLDER --values FILE")
    group.add_argument("--values", type=Path, metavar="FILE", help="the right values, as CSV, XLSX or JSON Lines")
    group.add_argument("--items", type=Path, metavar="FILE", help="a second table, with the item rows")
    group.add_argument(
        "--field", action="append", default=[], metavar="NAME=TYPE", help="a column's type, if not the model's"
    )
    group.add_argument(
        "--find", action="append", default=[], metavar="NAME[:TYPE]=KEY|KEY", help="add a field by its printed keys"
    )
    group.add_argument("--accept-above", type=_probability, metavar="P", help="the confidence that accepts a document")
    group.add_argument("--no-xml", action="store_true", help="score the visible pages, without any e-invoice's XML")
    group.add_argument(
        "--seen",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="the training documents' values: also score apart the sellers that are not in them",
    )
    group.add_argument("--seller", metavar="COLUMN", help="the column that --seen compares (default: merchant_name)")


def _probability(text: str) -> float:
    try:
        if 0 <= float(text) <= 1:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"'{text}' is not a number from 0 to 1")


def run(args: argparse.Namespace, extractor: Extractor, model_name: str) -> int:
    from ppkie.data.readers.values_file import column_name, read_values
    from ppkie.engine.document_scores import calibration_of, score_documents, score_lines, with_unseen_sellers

    values = _values(args, extractor)
    matches = _matches(values, Path(args.labels[0]))
    seller = column_name(args.seller or "merchant_name")
    seen = [read_values(path) for path in args.seen]
    for path, each in zip([args.values, *args.seen], [values, *seen], strict=True):
        if seen and seller not in map(column_name, each.columns):
            raise UsageError(
                f"{path} has no column '{seller}': name one with --seller; {did_you_mean(seller, each.columns)}"
            )

    scores = score_documents(extractor, values, matches)
    _warn(scores.failures, "files failed, and count as empty documents")
    seen_documents = [document for each in seen for document in each.documents]
    unseen = with_unseen_sellers(scores.metric.outcomes, seen_documents, seller) if seen else None
    if args.mistakes:
        outcomes = scores.metric.outcomes
        _print(f"{each.known.name}: {mistake} ({each.verdict})" for each in outcomes for mistake in each.mistakes())
    _print_scores(scores, unseen)
    if args.report:
        from ppkie.engine.report import write_documents_report
        from ppkie.outputs.guard import writing

        about = {"Model": model_name, "Folder": args.labels[0], "Values": str(args.values)}
        about |= {"E-invoices' XML": "ignored"} if args.no_xml else {}
        with writing(args.report) as temporary:
            write_documents_report(temporary, scores, about, unseen)
    if args.calibrate:
        fit = calibration_of(extractor, scores)
        write_calibration(args.calibrate, fit.record)
        print("\nafter the fit, each document by weights that were fitted without it")
        _print(score_lines(scores.metric, fit.outcomes), "refitted: ")
    return 1 if scores.failures else 0


def write_calibration(path: Path, record: dict[str, Any]) -> None:
    from ppkie.outputs.guard import writing
    from ppkie.utils.config import dump_yaml

    with writing(path) as temporary:
        temporary.write_text(dump_yaml({"Record": record}), encoding="utf-8")


def _values(args: argparse.Namespace, extractor: Extractor) -> ValuesFile:
    from ppkie.data.readers.values_file import read_values
    from ppkie.values import infer_conventions

    if wrong := next((text for text in args.field if "=" not in text), None):
        raise UsageError(f"--field takes NAME=TYPE, as in total=amount, not '{wrong}'")
    types = dict(text.rsplit("=", 1) for text in args.field)
    values = read_values(args.values, items=args.items, types=types, schema=extractor.schema)
    _warn(values.notes, "notes on the values")
    if not values.columns.keys() & extractor.schema.fields.keys() and not values.item_columns:
        fields = ", ".join(extractor.schema.fields)
        raise InputError(f"{args.values}: no column is named after one of the model's fields ({fields})")
    if args.locale and values.undecided:
        given = infer_conventions([], args.locale)
        were_open, values = values.undecided, values.under(given.date_order, given.decimal_mark)
        if decided := [name for name in were_open if name not in values.undecided]:
            logger.info(f"these columns have several readings, and are read as in {args.locale}: {', '.join(decided)}")
    for name, conventions in values.undecided.items():
        choices = " or ".join(_CONVENTIONS[each] for each in conventions)
        logger.warning(f"the column '{name}' may have {choices}, so either reading counts as right: --locale decides")
    return values


def _matches(values: ValuesFile, folder: Path) -> Matches:
    from ppkie.data.readers.values_file import match_files

    matches = match_files(values.documents, folder)
    if not matches.found:
        raise InputError(f"no row names a file of {folder}. {matches.problems[0]}")
    _warn(matches.problems, "rows are not scored")
    if matches.unlisted:
        logger.info(f"files with no row are not read: {len(matches.unlisted):,}, such as {matches.unlisted[0]}")
    return matches


def _warn(messages: Sequence[str], what: str) -> None:
    for message in messages[:_MOST_WARNINGS]:
        logger.warning(message)
    if len(messages) > _MOST_WARNINGS:
        logger.warning(f"and {len(messages) - _MOST_WARNINGS:,} more: in all, {len(messages):,} {what}")


def _print_scores(scores: DocumentScores, unseen: Sequence[Outcome] | None) -> None:
    from ppkie.engine.document_scores import cause_lines, score_lines, threshold_lines

    metric = scores.metric
    _print(score_lines(metric))
    if metric.schema.is_purchase:
        print(f"not bookable {metric.not_bookable()}")
    if scores.kept_whole.out_of:
        print(f"files of several pages that give one document {scores.kept_whole}")
    _print(["", *threshold_lines(metric)])
    if any(outcome.causes for outcome in metric.outcomes):
        _print(["", *cause_lines(metric.outcomes)])
    if unseen is not None:
        print(f"\n{len(unseen)} of {len(metric.outcomes)} documents are from unseen sellers")
        _print(score_lines(metric, unseen) if unseen else (), "unseen: ")


def _print(lines: Iterable[str], prefix: str = "") -> None:
    from ppkie.outputs.cells import printable

    for line in lines:
        print(prefix + printable(line))
