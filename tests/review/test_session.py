"""A review without its page: corrections, and all that they must outlast."""

import datetime
import sqlite3
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ppkie.review.errors import RefusedError, StaleError, StoreError
from ppkie.review.file_result import assembled
from ppkie.review.folder_store import STORE_NAME, FolderStore
from ppkie.review.parsing import as_typed, printed_values, typed_values
from ppkie.structures import Field, Record
from ppkie.utils.errors import UsageError
from ppkie.values import Conventions
from tests.review import folders
from tests.review.folders import Slip, change, id_of, month, rows_of, view_of, wrong_total


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        *(("amount", text, ["12.50"]) for text in ("12,50", "12.50", "€ 12,50", "12.50 EUR", "１２．５０")),
        *(("amount", text, ["1234.50"]) for text in ("1.234,50", "1,234.50", "1 234,50", "1'234.50")),
        *(("amount", text, ["-3.10"]) for text in ("-3,10", "3,10-", "(3.10)")),
        *(("amount", text, []) for text in ("12.5o", "12k", "1e9", "1,2,3", "12,50 3", "twelve", "NaN")),
        ("amount", "1.250", ["1.250", "1250"]),
        ("number", "19 %", ["19"]),
        ("number", "0,535 kg", ["0.535"]),
        *(
            ("date", text, ["2021-04-03"])
            for text in ("3.4.21", "03.04.2021", "2021-04-03", "3 April 2021", "20210403")
        ),
        *(("date", text, ["2021-04-03", "2021-03-04"]) for text in ("3/4/21", "03-04-21", "030421")),
        ("date", "4/23/21", ["2021-04-23"]),
        *(("date", text, []) for text in ("31.2.21", "45000", "3.4.", "4.23.21", "soon")),
        ("time", "2:05 pm", ["14:05:00"]),
        ("currency", "eur", ["EUR"]),
        ("currency", "€", ["EUR"]),
        ("currency", "EUX", []),
        ("identifier", "007", ["007"]),
    ],
)
def test_what_is_typed_gives_its_value_or_all_that_it_may_mean(kind, text, expected):
    assert [as_typed(value) for value in typed_values(text, kind, Conventions())] == expected


def test_a_pages_conventions_order_the_choices_and_do_not_make_them():
    dates = typed_values("3/4/21", "date", Conventions(date_order="MDY"))
    assert dates == [datetime.date(2021, 3, 4), datetime.date(2021, 4, 3)]
    assert printed_values("Date 3/4/21 12:30", "date", Conventions(date_order="MDY")) == dates[:1]
    assert printed_values("2 x 1,20 2,40", "amount", Conventions(","))[-2:] == [Decimal("1.20"), Decimal("2.40")]


@given(st.decimals(-(10**9), 10**9, places=2), st.dates(datetime.date(1970, 1, 1), datetime.date(2060, 1, 1)))
def test_a_value_as_the_page_shows_it_is_typed_back_as_itself(amount, date):
    for text in (as_typed(amount), as_typed(amount).replace(".", ",")):
        assert typed_values(text, "amount", Conventions(".")) == [amount]
    for text in (as_typed(date), f"{date.day}.{date.month}.{date.year}"):
        assert typed_values(text, "date", Conventions(date_order="MDY")) == [date]


def test_the_checks_run_again(session_of):
    session = session_of(month())
    view = change(session, "bakery.png", "set", name="total", typed="9")
    assert (view["status"], [each["code"] for each in view["reasons"]]) == ("review", ["items_mismatch"])
    assert [each["value"] for each in view["fields"]["total"]["choices"]] == ["4.10"]
    assert view["fields"]["total"]["field"]["box_ids"] == []
    assert change(session, "bakery.png", "undo")["status"] == "accepted"
    view = change(session, "bakery.png", "set", name="date", typed=" ")
    assert (view["reasons"][0]["code"], view["fields"]["date"]["field"]["origin"]) == ("missing_field", "corrected")


def test_a_value_that_is_still_open_cannot_be_confirmed(session_of):
    session = session_of({"a.png": [Slip(read={"date": Field("03/04/21", None, 0.5, [folders.DATE], "date", page=1)})]})
    with pytest.raises(RefusedError, match="Date has no value yet"):
        change(session, "a.png", "confirm")
    change(session, "a.png", "set", name="date", chosen=view_of(session, "a.png")["fields"]["date"]["choices"][0])
    assert change(session, "a.png", "confirm")["status"] == "confirmed"


def test_work_outlasts_a_rename_a_stay_outside_and_a_restart(session_of, folder, tmp_path):
    session = session_of(month())
    before = {path.name: path.read_bytes() for path in folder.glob("*.png")}
    change(session, "cafe.png", "set", name="total", typed="12,50")
    change(session, "cafe.png", "confirm")
    assert {path.name: path.read_bytes() for path in folder.glob("*.png")} == before
    mark, cafe = session.rows_since("")["mark"], id_of(session, "cafe.png")
    (folder / "cafe.png").rename(tmp_path / "away.png")
    session.scan()
    assert session.rows_since(mark)["removed"] == [cafe] and "is gone" in rows_of(session)["cafe.png", 0]["reasons"][0]
    (folder / "done").mkdir()
    (tmp_path / "away.png").rename(folder / "done" / "taxi.png")
    (folder / "taxi.png").rename(folder / "cafe.png")
    session = session_of(is_read=False)
    session.scan()
    assert not session.waiting and len(rows_of(session)) == 3
    found = {name: (row["status"], row["values"]["total"]) for (name, _), row in rows_of(session).items()}
    assert (found["done/taxi.png"], found["cafe.png"]) == (("confirmed", "12.50"), ("review", "31.00"))


def test_another_model_changes_only_what_nobody_has_corrected_or_confirmed(session_of):
    session = session_of(month())
    change(session, "cafe.png", "set", name="total", page=1, boxes=[folders.TOTAL])
    change(session, "bakery.png", "confirm")
    seen = view_of(session, "taxi.png")
    session = session_of(read_by="another", read={name: [Slip("OTHER", f"{len(name)}.00")] for name in month()})
    bakery, cafe, taxi = session.documents()
    assert [(each.value("merchant_name"), str(each.value("total"))) for each in (bakery, cafe, taxi)] == [
        ("BÄCKEREI SONNE", "4.10"),
        ("OTHER", "12.50"),
        ("OTHER", "8.00"),
    ]
    assert (cafe.fields["total"].origin, cafe.fields["total"].box_ids) == ("corrected", [])
    with pytest.raises(StaleError):
        session.change(seen["id"], {"action": "confirm", "version": seen["version"]})


def test_a_reading_that_fails_later_loses_no_correction(session_of, extractor):
    session = session_of({"a.png": [wrong_total()]})
    change(session, "a.png", "set", name="total", typed="12,50")
    failure = assembled(extractor, [Record("a.png", error="a.png: out of memory")])
    session.set_result(session.listing().files[0].content, *failure)
    assert session.documents()[0].value("total") == Decimal("12.50")


def test_two_processes_on_one_store_see_each_other_and_overwrite_nothing(session_of):
    one, other = session_of(month()), session_of()
    seen = view_of(other, "cafe.png")
    change(one, "cafe.png", "set", name="total", typed="1")
    with pytest.raises(StaleError):
        other.change(seen["id"], {"action": "set", "name": "total", "typed": "2", "version": seen["version"]})
    assert rows_of(other)["cafe.png", 1]["values"]["total"] == "1.00"


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        ("merchant_tax_id", "DE 123 456 789", "de123456789"),
        ("iban", "GB33BUKB20201555555555", "GB33 BUKB 2020 1555 5555 55"),
        ("merchant_phone", "020 7946 0009", "+44 (20) 7946-0009"),
    ],
)
def test_a_seller_is_known_again_though_the_corrected_file_has_gone(session_of, folder, name, first, second):
    def slip(total, mark):
        seller = "C0RNER" if mark == first else "WELCOME"
        return [Slip(seller, total, read={"merchant_phone": None, name: Field(mark, mark, 0.9, [], page=1)})]

    session = session_of({"a.png": slip("1.00", first), "b.png": slip("2.00", second), "c.png": [Slip("KIOSK")]})
    change(session, "a.png", "set", name="merchant_name", typed="Corner Café Ltd")
    change(session, "a.png", "confirm")
    (folder / "a.png").unlink()
    session.scan()
    known, other = session.documents()
    assert (known.value("merchant_name"), other.value("merchant_name")) == ("Corner Café Ltd", "KIOSK")
    assert known.fields["merchant_name"].alternatives[0].value == "WELCOME"


def test_a_repeat_follows_corrections_and_dismissals(session_of):
    session = session_of({"a.png": [Slip()], "b.png": [wrong_total(height=310)]})
    assert not rows_of(session)["b.png", 1].get("is_repeat")
    (reason,) = change(session, "b.png", "set", name="total", typed="12.50")["reasons"]
    assert (reason["message"], reason["other"]) == ("It repeats a.png.", id_of(session, "a.png"))
    change(session, "a.png", "dismiss")
    assert [each.warnings for each in session.documents()] == [[]]


def test_a_save_that_fails_says_so_and_changes_nothing(session_of):
    session = session_of(month())
    session.store._database.execute("PRAGMA query_only = ON")
    with pytest.raises(StoreError, match="readonly"):
        change(session, "cafe.png", "set", name="total", typed="1")
    assert (
        rows_of(session)["cafe.png", 1]["values"]["total"]
        == view_of(session, "cafe.png")["fields"]["total"]["field"]["value"]
    )
    assert rows_of(session)["cafe.png", 1]["values"]["total"] == "50.00"


@pytest.mark.parametrize(
    ("statement", "reason"),
    [("PRAGMA user_version = 4", "upgrade ppkie"), ("PRAGMA application_id = 0", "another program's")],
)
def test_a_store_that_is_newer_or_not_ours_is_refused_untouched(tmp_path, statement, reason):
    path = tmp_path / STORE_NAME
    FolderStore(path).close()
    database = sqlite3.connect(path)
    database.execute(statement)
    database.close()
    before = path.read_bytes()
    with pytest.raises(UsageError, match=reason):
        FolderStore(path)
    assert path.read_bytes() == before
