"""Notes, added fields, the statement and handing over, in a review."""

import pytest

from ppkie.cli import main
from ppkie.collection.periods import Period
from ppkie.collection.statements import read_statement
from ppkie.reading.ocr.engine import Ocr
from ppkie.review.earlier import read_history
from ppkie.review.errors import RefusedError
from tests.review.folders import Slip, catch_up, change, id_of, month, open_session, rows_of, view_of, write_files
from tests.review.test_command import rows_in

LAST_BOX = 11
HEADING = "Date,Description,Amount,Currency\n"
TWO_VISITS = ["2021-04-23,CORNER CAFE,-12.50,EUR\n", "2021-04-23,CORNER CAFE 2,-12.50,EUR\n"]
OTHERS = ["2021-03-31,BAECKEREI SONNE,-4.10,EUR\n", "2021-04-06,RENT APRIL,-900.00,EUR\n"]


def stay(number, *line):
    return [Slip(f"HOTEL {number}{number}", f"{number}0.00", phone="", height=340, more=[list(line)])]


def stays():
    return {"a.png": stay(1, "Room: 214"), "b.png": stay(2, "Room", "305"), "c.png": stay(3, "Zimmer 17")}


def exported(folder, *flags):
    table = folder.parent / "out.csv"
    assert main(["review", str(folder), "--csv", str(table), *map(str, flags)]) == 0
    return rows_in(table)


def test_a_note_is_undone_outlasts_a_join_and_reopens_nothing(session_of, folder):
    session = session_of({"a.png": [Slip()], "b.png": [Slip("TEA ROOM", "3.00", phone="")]})
    change(session, "a.png", "confirm")
    assert change(session, "a.png", "set_note", typed="=with Ann")["status"] == "confirmed"
    assert change(session, "b.png", "set_note", typed="first")["status"] == "accepted"
    change(session, "b.png", "set_note", typed="second")
    assert change(session, "b.png", "undo")["note"]["field"]["value"] == rows_of(session)["b.png", 1]["note"] == "first"
    assert [row["note"] for row in exported(folder)] == ["'=with Ann", "first"]
    joined = change(session, "a.png", "join", other=id_of(session, "b.png"))
    assert sorted(joined["note"]["field"]["value"].split("; ")) == ["=with Ann", "first"]


def test_a_clicked_field_fills_in_everywhere_with_no_ocr_and_can_be_removed(session_of, monkeypatch):
    session = session_of(stays())
    change(session, "b.png", "confirm")
    before = session.documents()
    monkeypatch.setattr(Ocr, "__call__", None)

    def rooms():
        listed = [row["values"].get("room") for row in rows_of(session).values()]
        assert listed == [each.value("room") for each in session.documents()]
        return listed

    proposed = session.propose_field(id_of(session, "a.png"), 1, [LAST_BOX])
    assert proposed == {"value": "214", "key": "Room", "name": "room", "type": "identifier"}
    assert session.propose_field(id_of(session, "b.png"), 1, [LAST_BOX + 1]) == proposed | {"value": "305"}
    assert session.add_field("Room", "identifier", "Room") == "room" and session.catch_up() == 0
    assert rooms() == ["214", "305", None]
    session.add_field("room", "identifier", "Zimmer")
    assert session.catch_up() == 0 and rooms() == ["214", "305", "17"]
    for name, kind, key in (
        ("Total", "amount", "Sum"),
        ("room", "date", "Day"),
        ("?", "text", "a"),
        ("a", "text", ":"),
    ):
        with pytest.raises(RefusedError):
            session.add_field(name, kind, key)

    assert (
        change(session, "c.png", "set", name="room", page=1, boxes=[LAST_BOX])["fields"]["room"]["field"]["value"]
        == "17"
    )
    change(session, "c.png", "undo")
    change(session, "a.png", "confirm")
    session.remove_field("room")
    assert rooms() == [None] * 3 and session.documents()[1:] == before[1:]


def test_find_is_kept_and_changes_no_status(session_of, folder):
    session_of(stays())
    found = exported(folder, "--find", "room:identifier=Room|Zimmer")
    assert [(row["room"], row["status"]) for row in found] == [(room, "accepted") for room in ("214", "305", "17")]
    assert main(["review", str(folder), "--csv", str(folder.parent / "a.csv"), "--find", "floor"]) == 2
    assert exported(folder) == found and "room" not in exported(folder, "--reset-options")[0]


def test_a_field_keeps_its_keys_until_it_is_forgotten(session_of, folder):
    session_of(stays())

    def rooms(*flags):
        return [row.get("room") for row in exported(folder, *flags)]

    assert rooms("--find=room:identifier=Zimmer") == ["", "", "17"]
    assert rooms("--find=room:identifier=Room") == ["214", "305", "17"]
    assert rooms("--forget=Room", "--find=room:identifier=Room") == ["214", "305", ""]
    assert rooms("--forget=room") == rooms() == [None] * 3


def test_a_doubtful_added_value_needs_a_look_even_on_a_confirmed_document(session_of):
    two_rooms = {"height": 380, "phone": "", "more": [["Room: 12"], ["Room: 14"]]}
    files = {"a.png": [Slip("HOTEL 11", "10.00", **two_rooms)], "b.png": [Slip("INN 22", "20.00", **two_rooms)]}
    session = session_of(files)
    change(session, "a.png", "confirm")
    session.add_field("room", "identifier", "Room")
    assert [(each.status, each.confidence < 0.6) for each in session.documents()] == [("review", True)] * 2
    assert "after it was confirmed" in rows_of(session)["a.png", 1]["reasons"][0]
    assert change(session, "a.png", "confirm")["status"] == "confirmed"


@pytest.fixture
def statement(tmp_path):
    def statement(lines):
        (tmp_path / "bank.csv").write_text(HEADING + "".join(lines))
        return read_statement(tmp_path / "bank.csv")

    return statement


def test_a_doubtful_payment_is_settled_and_a_longer_statement_does_not_shift_it(session_of, statement):
    files = {"cafe.png": [Slip()], "bakery.png": month()["bakery.png"]}
    session = session_of(files, statement=statement([*TWO_VISITS, *OTHERS]))
    view = view_of(session, "cafe.png")
    first, second = sorted(view["payment"]["choices"], key=lambda line: line["line"])
    assert (view["status"], view["reasons"][0]["code"]) == ("review", "doubtful_payment")
    assert rows_of(session)["bakery.png", 1]["payment"]["line"] == 4

    view = change(session, "cafe.png", "settle", line=second["id"])
    assert (view["status"], view["payment"]["line"]["line"]) == ("accepted", 3)
    assert [line["line"] for line in session.lines()] == [2, 5]
    with pytest.raises(RefusedError, match=r"cafe\.png"):
        change(session, "bakery.png", "settle", line=second["id"])
    assert change(session, "bakery.png", "settle", line=None)["payment"]["line"] is None

    session = session_of(statement=statement([*OTHERS, *TWO_VISITS]))
    assert [each.payment and each.payment.text for each in session.documents()] == [None, "CORNER CAFE 2"]
    assert change(session, "bakery.png", "unsettle")["payment"]["line"]["line"] == 2
    assert first["id"] in [line["id"] for line in change(session, "cafe.png", "undo")["payment"]["choices"]]


def test_a_refusal_does_not_hold_for_another_statement_and_a_repeat_takes_no_line(session_of, statement):
    session = session_of({"a.png": [Slip()], "b.png": [Slip(height=310)]}, statement=statement(TWO_VISITS[:1]))
    assert [bool(each.payment) for each in session.documents()] == [True, False]
    change(session, "a.png", "settle", line=None)
    session = session_of(statement=statement(["2021-04-24,CORNER CAFE,-12.50,EUR\n"]))
    assert view_of(session, "a.png")["payment"]["line"]["date"] == "2021-04-24"


def test_a_refusal_leaves_later_lines_and_a_choice_no_other_line_of_its_day(session_of, statement):
    session = session_of({"a.png": [Slip()]}, statement=statement([TWO_VISITS[0], *OTHERS]))
    change(session, "a.png", "settle", line=None)
    assert view_of(session_of(statement=statement(TWO_VISITS)), "a.png")["payment"]["line"] is None
    session = session_of(statement=statement([TWO_VISITS[0], "2021-04-24,CORNER CAFE,-12.50,EUR\n"]))
    line = view_of(session, "a.png")["payment"]["line"]
    assert line["date"] == "2021-04-24" and change(session, "a.png", "settle", line=line["id"])["payment"]["is_settled"]
    other_account = session_of(statement=statement(["2021-04-24,BAECKEREI SONNE,-12.50,EUR\n"]))
    assert view_of(other_account, "a.png")["payment"]["line"] is None


def test_a_line_that_two_documents_were_given_is_asked_about(session_of, statement):
    session = session_of(month(), statement=statement(OTHERS))
    rent = session.lines()[-1]["id"]
    for file, action in (
        ("cafe.png", "settle"),
        ("cafe.png", "dismiss"),
        ("taxi.png", "settle"),
        ("cafe.png", "restore"),
    ):
        change(session, file, action, line=rent)
    shown = [view_of(session, file)["payment"] for file in ("cafe.png", "taxi.png")]
    assert sorted((bool(each["line"]), len(each["choices"])) for each in shown) == [(False, 1), (True, 0)]


def test_a_line_that_was_settled_in_an_earlier_period_is_taken(session_of, scripted, statement, tmp_path):
    lines = statement([*TWO_VISITS[:1], *OTHERS])
    write_files(tmp_path / "march", {"old.png": [Slip("TEA ROOM", "3.00", phone="")]}, scripted)
    march = catch_up(open_session(tmp_path / "march", scripted, statement=lines))
    change(march, "old.png", "settle", line=march.lines()[0]["id"])
    march.store.close()
    session = session_of({"a.png": [Slip()]}, statement=lines, earlier=read_history(tmp_path / "march"))
    assert session.documents()[0].payment is None and [line["line"] for line in session.lines()] == [3, 4]


def test_the_lines_on_offer_have_the_sign_that_the_documents_show(session_of, statement):
    income = [f"2021-04-{day},CLIENT {day},{day}0.00,EUR\n" for day in range(10, 15)]
    files = {"cafe.png": [Slip()], "bakery.png": month()["bakery.png"]}
    session = session_of(files, statement=statement([TWO_VISITS[0], OTHERS[0], *income]))
    change(session, "bakery.png", "settle", line=None)
    assert session.lines(id_of(session, "cafe.png"))[0]["amount"] == "12.50"
    assert [line["text"] for line in session.lines()] == ["BAECKEREI SONNE"]


def test_a_month_is_handed_over_with_its_payments_and_copies(session_of, folder, tmp_path, statement):
    session = session_of(month())
    change(session, "cafe.png", "set", name="total", typed="12,50")
    change(session, "cafe.png", "set", name="merchant_name", typed="../Corner Cafe")
    statement([TWO_VISITS[0], *OTHERS, "2021-05-06,RENT MAY,-900.00,EUR\n"])
    assert len(exported(folder, "--statement", tmp_path / "bank.csv")) == 3
    filing = "--file-into", tmp_path / "filed", "--file-name", "{merchant_name} {total}"
    rows = exported(folder, "--from", "2021-04", "--to", "2021-04", "--unmatched", tmp_path / "rest.csv", *filing)
    assert [(row["total"], row["payment_line"]) for row in rows] == [("12.50", "2"), ("31.00", "")]
    assert [row["text"] for row in rows_in(tmp_path / "rest.csv")] == ["RENT APRIL"]
    copies = {path.read_bytes() for path in (tmp_path / "filed").glob("*.png")}
    assert copies == {(folder / name).read_bytes() for name in ("cafe.png", "taxi.png")}
    assert main(["review", str(folder), "--csv", str(tmp_path / "bank.csv")]) == 2
    assert main(["review", str(folder), "--from=2021-05", "--unmatched", str(tmp_path / "may.csv")]) == 0
    assert [row["text"] for row in rows_in(tmp_path / "may.csv")] == ["RENT MAY"]
    (tmp_path / "bank.csv").unlink()
    assert "payment_line" not in exported(folder, "--forget", tmp_path / "bank.csv")[0]
    assert [name for name, _ in rows_of(session_of(period=Period(end="2021-03")))] == ["bakery.png", "taxi.png"]
