"""Stores of each format, which every later release must open with all of their work. Never write a fixture anew."""

import datetime
import shutil
import sqlite3
from contextlib import closing
from decimal import Decimal
from pathlib import Path

import pytest

from ppkie.collection.statements import read_statement
from ppkie.review.errors import StoreError
from ppkie.review.folder_store import STORE_NAME
from tests.review.folders import Slip, catch_up, change, quote, rows_of, view_of
from tests.review.test_closing import HEADING, OTHERS, TWO_VISITS

FIXTURE = Path(__file__).parents[1] / "fixtures" / "review_format_1"


@pytest.fixture
def store(folder):
    shutil.copytree(FIXTURE, folder)
    return (folder / "store.sqlite").rename(folder / STORE_NAME)


def execute(store, statement):
    with closing(sqlite3.connect(store, isolation_level=None)) as database:
        database.execute(statement)


@pytest.mark.parametrize("is_read_again", [False, True])
def test_a_store_of_format_1_opens_with_all_of_its_work(session_of, folder, store, is_read_again):
    anew = {path.name: [Slip(total=f"{len(path.name)}.99")] for path in folder.glob("*.png")}
    session = session_of(read=anew, is_read=is_read_again)
    found = {Path(document.source).name: document for document in session.documents()}
    cafe, taxi, hotel = found["cafe.png"], found["taxi.png"], found["two.tif"]

    assert (cafe.status, cafe.value("merchant_name"), cafe.value("total")) == (
        "confirmed",
        "Corner Café",
        Decimal("12.50"),
    )
    assert (cafe.fields["total"].origin, cafe.items[0].amount.value) == ("corrected", Decimal("12.50"))
    assert (taxi.kind, taxi.value("date"), taxi.taxes[0].rate.value) == ("ticket", datetime.date(2021, 4, 3), 20)
    assert taxi.value("merchant_phone") is None
    assert (hotel.status, hotel.pages, hotel.value("total")) == ("confirmed", [1, 2], Decimal("80.00"))
    assert rows_of(session)["tea.png", 1]["status"] == "dismissed" and "tea.png" not in found
    assert found["bakery.png"].value("total") == Decimal("10.99" if is_read_again else "4.10")
    assert found["again.png"].value("merchant_name") == "Corner Café"

    assert change(session, "taxi.png", "undo")["kind"] == "receipt"
    while view_of(session, "taxi.png")["last_step"]:
        view = change(session, "taxi.png", "undo")
    assert (view["tables"]["taxes"], view["fields"]["date"]["field"]) == ([], None) or is_read_again
    assert change(session, "two.tif", "split", page=2)["pages"][0]["boxes"][0]["text"] == "HOTEL EXAMPLE"


def test_its_unconfirmed_documents_are_read_by_this_releases_rules(session_of, store):
    session = session_of(read={name: [quote(f"{len(name)}.00")] for name in ("bakery.png", "cafe.png", "taxi.png")})
    found = {name: (row["kind"], row["status"], row.get("is_held_back")) for (name, _), row in rows_of(session).items()}
    assert found["bakery.png"] == ("quote", "review", True)
    assert found["cafe.png"] == ("receipt", "confirmed", None)
    assert found["taxi.png"] == ("ticket", "review", None)


def test_two_copies_that_each_have_work_in_format_1_both_keep_it(session_of, folder, store):
    shutil.copy(folder / "taxi.png", folder / "copy.png")
    columns = "sha256, stamp, is_present, reader, briefs"
    copy = f"SELECT CAST('copy.png' AS BLOB), {columns}, replace(edits, '2021-04-03', '2021-05-06') FROM files"
    execute(store, f"INSERT INTO files (path, {columns}, edits) {copy} WHERE path = CAST('taxi.png' AS BLOB)")
    session = session_of(is_read=False)
    session.scan()
    dates = [rows_of(session)[name, 1]["values"]["date"] for name in ("taxi.png", "copy.png")]
    assert dates == ["2021-04-03", "2021-05-06"]


def test_a_damaged_store_of_format_1_stays_as_it_is(session_of, store):
    execute(store, """UPDATE files SET edits = '{"entries": [7]}' WHERE path = CAST('two.tif' AS BLOB)""")
    before = store.read_bytes()
    with pytest.raises(StoreError, match="is damaged"):
        session_of()
    assert store.read_bytes() == before


@pytest.mark.parametrize("kept", ["tea.png", "bakery.png"], ids=["a copy", "a repeat"])
def test_a_dismissal_of_format_1_costs_no_purchase_that_another_file_has(session_of, folder, store, kept):
    columns, tea = "sha256, stamp, is_present, reader, briefs", "FROM files WHERE path = CAST('tea.png' AS BLOB)"
    if kept == "tea.png":
        shutil.copy(folder / "tea.png", folder / "copy.png")
        execute(store, f"INSERT INTO files (path, {columns}) SELECT CAST('copy.png' AS BLOB), {columns} {tea}")
    session = session_of(read={name: [Slip(total="3.33", height=len(name) + 300)] for name in (kept, "tea.png")})
    other = "copy.png" if kept == "tea.png" else kept

    def sources():
        return [
            Path(each.source).name for each in catch_up(session).documents() if each.value("total") == Decimal("3.33")
        ]

    assert sources() == [other]
    (folder / other).unlink()
    assert sources() == ["tea.png"]


def test_a_store_of_format_2_opens_with_all_of_its_work(session_of, folder):
    shutil.copytree(FIXTURE.with_name("review_format_2"), folder)
    (folder / "store.sqlite").rename(folder / STORE_NAME)
    session = session_of(is_read=False)
    found = {Path(document.source).name: document for document in session.documents()}
    joined = next(name for name, _ in rows_of(session) if " + " in name)

    assert session.store.get("options", ["flags"], dict) == [{"locale": "en_GB"}]
    assert (found["cafe.png"].status, found["cafe.png"].fields["total"].box_ids) == ("confirmed", [6])
    assert (found["locked.pdf"].value("total"), "again.png" in found) == (30, False)
    assert [box["text"] for box in view_of(session, "scan.png")["pages"][0]["boxes"]][-1] == "Exampleton"
    change(session, joined, "undo")
    assert rows_of(session)["taxi.png", 1]["values"]["date"] == "2021-04-03"
    assert rows_of(session)["tea.png", 1]["items"] == "Tea"
    (folder / "cafe.png").unlink()
    session.scan()
    assert rows_of(session)["again.png", 1]["status"] == "review"


def test_a_store_of_format_3_opens_with_all_of_its_work(session_of, folder, tmp_path):
    shutil.copytree(FIXTURE.with_name("review_format_3"), folder)
    (folder / "store.sqlite").rename(folder / STORE_NAME)
    (tmp_path / "bank.csv").write_text(HEADING + "".join([*OTHERS, *TWO_VISITS]))
    session = session_of(is_read=False, statement=read_statement(tmp_path / "bank.csv"))
    bakery, cafe, later = session.documents()

    assert (cafe.status, cafe.note, cafe.fields["total"].key) == ("confirmed", "with Ann", "TOTAL")
    assert (cafe.payment.text, bakery.payment) == ("CORNER CAFE 2", None)
    assert [cafe.value("table"), later.value("table")] == ["14", "9"]
    assert [later.value(name) for name in ("merchant_name", "category")] == ["Corner Café", "Client visits"]
    assert change(session, "cafe.png", "undo")["note"]["field"] is None
    change(session, "cafe.png", "reopen")
    assert rows_of(session)["later.png", 1]["values"]["merchant_name"] == "C0RNER CAFE"
