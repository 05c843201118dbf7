"""Which rows and columns the tables have. `csv_files` and `workbook` write them, and `flat_rows` lists them.

tables = document_tables(extractor.schema)
write_csv(tables.items, extractor.documents("scans/"), Path("items.csv"))
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ppkie.outputs.cells import shown_pages, title_of, with_currency_decimals
from ppkie.outputs.doubts import Result, form_fields, reasons, without_value
from ppkie.structures import Document, Field, Payment, Record, Schema
from ppkie.structures.document import TAX_COLUMNS
from ppkie.values.minor_units import with_minor_units

TableCell = Field | str | bool | int | float | None  # a float is a confidence
TableRow = Mapping[str, TableCell]  # by heading; a heading that it lacks has an empty cell

_PURCHASE_CONTEXT = ("merchant_name", "date", "currency")  # repeated beside items and taxes, to sort and sum by
_UNCLASSED = ("currency", "merchant_country", "payment_method", "card_last4")  # as old as the fields that classes fill
_PAYMENT = ("payment_line", "payment_date", "payment_amount", "payment_currency", "payment_text")


@dataclass(frozen=True)
class Table:
    """`columns` lists each heading with its key in a row. The two differ only for the schema's own names."""

    name: str
    columns: Sequence[tuple[str, str]]
    rows_of: Callable[[Result], Iterable[TableRow]]

    @property
    def heading(self) -> list[str]:
        return [heading for heading, _ in self.columns]

    def cells_of(self, result: Result) -> Iterator[list[TableCell]]:
        return ([row.get(key) for _, key in self.columns] for row in self.rows_of(with_currency_decimals(result)))

    def cells_of_all(self, results: Iterable[Result]) -> Iterator[list[TableCell]]:
        return (cells for result in results for cells in self.cells_of(result))


class Tables(NamedTuple):
    """`main` has a row for each document, or for each page."""

    schema: Schema
    main: Table
    items: Table
    taxes: Table
    pairs: Table


def document_tables(schema: Schema, with_payments: bool = False) -> Tables:
    """`source`, `pages` and `part_of_page` tell whose a row is, and `counts` whether it belongs in a sum."""
    added = _added(schema)
    names = [name for name in schema.fields if name not in (*form_fields(schema.fields), *added)]
    required = [name for name in names if name in schema.required]
    others = [name for name in names if name not in required]
    place, context = _fixed("source", "pages"), [name for name in _PURCHASE_CONTEXT if schema.is_purchase]
    part = ["part_of_page"] * schema.is_purchase  # only purchases are sought on a shared page
    after = _fixed("confidence", "warnings", "corrected", "status", *context, "counts", *part)
    main = [*place, *_fixed("kind", "status", "confidence"), *_own(required), *_fixed("warnings"), *_own(others)]
    main += _fixed("attachment", "corrected", "error", "counts", *part, "joined_files")
    # A model's own field `note` keeps its heading.
    main += [("review_note" if "note" in schema.fields else "note", "note")]
    main += _fixed("web_addresses", "name_as_read") * schema.is_purchase
    main += [*_own(added), *_fixed(*_PAYMENT) * with_payments]
    return _tables(schema, "documents", distinct(main), place, after)


def page_tables(schema: Schema) -> Tables:
    def with_confidences(names: list[str]) -> list[tuple[str, str]]:
        return [*_own(names), *((f"{name}_confidence", f"confidence:{name}") for name in names)]

    place, added = _fixed("source", "page"), _added(schema)
    main = [*place, *with_confidences([name for name in schema.fields if name not in added])]
    main += [*_fixed("warnings", "error"), *(column for name in added for column in with_confidences([name]))]
    return _tables(schema, "pages", main, place, _fixed("confidence", "warnings"))


def _added(schema: Schema) -> list[str]:
    """The category and the fields that are found by their keys. They come last, so that no other column moves."""
    return [name for name, spec in schema.fields.items() if not (spec.classes or spec.required or name in _UNCLASSED)]


def _tables(
    schema: Schema, name: str, main: list[tuple[str, str]], place: list[tuple[str, str]], after: list[tuple[str, str]]
) -> Tables:
    items = [*place, *_fixed("item"), *_own(schema.column_names), *after]
    taxes = [*place, *_own(dict.fromkeys([*TAX_COLUMNS, *schema.taxes])), *after]
    return Tables(
        schema,
        Table(name, main, lambda result: [_main_row(result, schema)]),
        Table("items", items, lambda result: _part_rows(result, result.items)),
        Table("taxes", taxes, lambda result: _part_rows(result, result.taxes)),
        Table("pairs", _fixed("source", "page", "key", "value", "confidence"), _pair_rows),
    )


def _fixed(*headings: str) -> list[tuple[str, str]]:
    return [(heading, heading) for heading in headings]


def _own(names: Iterable[str]) -> list[tuple[str, str]]:
    return [(name, field_key(name)) for name in names]


def field_key(name: str) -> str:
    """Keeps a user's field that is called `status` or `source` apart from the table's own column."""
    return f"field:{name}"


def distinct(columns: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """A user's field that has the heading of another column is headed `NAME_value`."""
    counts = Counter(heading for heading, _ in columns)
    return [(f"{name}_value" if counts[name] > 1 and key == field_key(name) else name, key) for name, key in columns]


def _place(result: Result) -> dict[str, TableCell]:
    place: dict[str, TableCell] = {"source": result.source, "error": result.error}
    if isinstance(result, Record):
        return place | {"page": result.page if result.error is None else None}
    pages = result.pages[0] if len(result.pages) == 1 else shown_pages(result.pages)
    place |= {"pages": pages, "part_of_page": result.region.name if result.region else None}
    return place | {"status": result.status, "counts": result.counts}


def _values(fields: Mapping[str, Field | None]) -> dict[str, TableCell]:
    corrected = [name for name, field in fields.items() if field and field.origin == "corrected"]
    return {**{field_key(name): field for name, field in fields.items()}, "corrected": ", ".join(corrected)}


def _main_row(result: Result, schema: Schema) -> TableRow:
    warnings = [f"{each.code}: {each.message}" for each in reasons(result, schema)]
    warnings += without_value({name: result.fields.get(name) for name in schema.fields})
    row = {**_place(result), **_values(result.fields), "attachment": result.attachment}
    row |= {f"confidence:{name}": float(field.confidence) for name, field in result.fields.items()}
    if isinstance(result, Document) and result.status != "failed":
        row |= {"kind": result.kind, "confidence": float(result.confidence), "joined_files": _joined(result)}
        row |= {"note": result.note, "web_addresses": ", ".join(result.web_addresses)}
        row |= {"name_as_read": _name_as_read(result), **payment_cells(result.payment)}
    elif result.fields.keys() & form_fields(schema.fields):
        warnings.append("form: a cell holds one of the page's many questions or answers; --pairs-csv lists them all")
    return row | {"warnings": "; ".join(warnings)}


def _name_as_read(document: Document) -> str | None:
    """What a person or a history has replaced, by which a later history knows the seller."""
    name = document.fields.get("merchant_name")
    if name is None or name.origin not in ("corrected", "history") or not name.alternatives:
        return None
    return str(name.alternatives[0].value or name.alternatives[0].text)


def payment_cells(paid: Payment | None) -> dict[str, TableCell]:
    if paid is None:
        return {}
    date = Field("", paid.date, 1.0, [], "date")
    amount = Field("", with_minor_units(paid.amount, paid.currency), 1.0, [], "amount")
    return dict(zip(_PAYMENT, (paid.line, date, amount, paid.currency, paid.text), strict=True))


def _joined(document: Document) -> str:
    return "; ".join(title_of(Document(each["source"], each["pages"])) for each in document.joined)


def _part_rows(result: Result, parts: Sequence[Mapping[str, Field | None]]) -> Iterator[TableRow]:
    context = {name: result.fields.get(name) for name in _PURCHASE_CONTEXT}
    for number, part in enumerate(parts, 1):
        yield {
            **_place(result),
            **context,
            **_values(part),
            "item": number,
            "confidence": min((float(cell.confidence) for cell in part.values() if cell), default=None),
            "warnings": "; ".join(without_value(part)),
        }


def _pair_rows(result: Result) -> Iterator[TableRow]:
    for pair in result.pairs:
        page = result.page if isinstance(result, Record) else pair.page
        texts = {"key": pair.key.text, "value": pair.value.text}
        yield {"source": result.source, "page": page, **texts, "confidence": float(pair.confidence)}
