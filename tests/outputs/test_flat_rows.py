from dataclasses import replace
from datetime import date, time
from decimal import Decimal

import pytest

from ppkie.outputs.flat_rows import flat_rows
from ppkie.outputs.tables import document_tables, page_tables
from ppkie.structures import Record
from ppkie.utils.errors import UsageError
from tests.outputs.results import DOUBTFUL, FAILED, FOLIO, PURCHASE, RECEIPT, own_schema, text


@pytest.mark.parametrize("table", ["main", "items", "taxes", "pairs"])
def test_every_row_has_the_columns_of_the_csv(table):
    page = replace(RECEIPT, taxes=FOLIO.taxes)
    for results, tables in (([FOLIO, FAILED], document_tables), ([page, Record("c", error="cut")], page_tables)):
        headings = {tuple(row) for row in flat_rows(iter(results), PURCHASE, table)}
        assert headings == {tuple(getattr(tables(PURCHASE), table).heading)}


def test_values_are_typed_and_not_escaped():
    rows = flat_rows([FOLIO, DOUBTFUL, FAILED], PURCHASE)
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    assert columns["total"] == [Decimal(1190), Decimal("4.50"), None]
    assert (columns["date"], columns["time"][0]) == ([date(2021, 3, 4), None, None], time(9, 5))
    assert (columns["pages"], columns["confidence"]) == (["1 to 3", "1", None], [0.97, 0.4, None])
    assert (columns["status"], columns["counts"]) == (["accepted", "review", "failed"], [True, True, False])
    assert (columns["invoice_number"][0], columns["warnings"][0]) == ("00123", None)
    [item] = flat_rows(FOLIO, PURCHASE, "items")
    assert (item["item"], item["description"], item["currency"]) == (1, "=Room", "EUR")


def test_a_users_field_hides_no_column():
    [row] = flat_rows([Record("a.jpg", fields={"source": text("web")})], own_schema("source"))
    assert (row["source"], row["source_value"]) == ("a.jpg", "web")


@pytest.mark.parametrize(
    ("results", "table"), [("scans/", "main"), (None, "main"), ([FOLIO, RECEIPT], "main"), ([FOLIO], "item")]
)
def test_a_wrong_call_is_refused(results, table):
    with pytest.raises(UsageError):
        flat_rows(results, PURCHASE, table)
