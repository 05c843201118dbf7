"""What confirmed documents and earlier periods teach a review."""

import json
import shutil
from decimal import Decimal

import pytest

from ppkie.cli import main
from ppkie.review.earlier import read_history
from ppkie.review.errors import StaleError
from ppkie.review.folder_store import STORE_NAME
from ppkie.structures import Field
from ppkie.utils.errors import InputError
from tests.review.folders import (
    CASH,
    Slip,
    catch_up,
    change,
    open_session,
    rows_of,
    view_of,
    write_files,
)
from tests.review.test_format import FIXTURE

IBANS = "DE89370400440532013000", "GB29NWBK60161331926819"


@pytest.fixture
def gain(monkeypatch):
    """A known seller raises any confidence, whatever the shipped weights are."""
    monkeypatch.setattr("ppkie.collection.history._fitted_gain", lambda: {"base": 1.0, "confidence": 1.0})


def cafe(total, iban=None, **more):
    read = {"iban": Field(iban, iban, 0.99, [], page=1)} if iban else {}
    return [Slip("C0RNER CAFE", total, read=read, **{"confidence": 0.8, **more})]


def teach(session, file):
    change(session, file, "set", name="merchant_name", typed="Corner Café")
    change(session, file, "set", name="category", typed="Client visits")
    return change(session, file, "confirm")


def shown(session, file):
    """Its seller and category, which the list, the view and the export must agree on."""
    names = "merchant_name", "category"
    in_list = [rows_of(session)[file, 1]["values"].get(name) for name in names]
    in_view = [(view_of(session, file)["fields"][name]["field"] or {}).get("value") for name in names]
    (exported,) = (each for each in session.documents() if each.source.endswith(file))
    assert in_list == in_view == [exported.value(name) for name in names]
    assert rows_of(session)[file, 1]["status"] == view_of(session, file)["status"] == exported.status
    return tuple(in_list)


AS_READ, TAUGHT = ("C0RNER CAFE", None), ("Corner Café", "Client visits")


def test_a_confirmation_teaches_at_once_and_undoing_or_reopening_takes_it_back(session_of, gain):
    taxi = [Slip("CITY TAXI", "31.00", phone="020 7946 0002")]
    session = session_of({"a.png": cafe("1.00"), "b.png": cafe("2.00"), "taxi.png": taxi})
    change(session, "a.png", "set", name="merchant_name", typed="Corner Café")
    assert shown(session, "b.png") == AS_READ
    teach(session, "a.png")
    assert (shown(session, "b.png"), shown(session, "taxi.png")) == (TAUGHT, ("CITY TAXI", None))
    view = view_of(session, "b.png")
    name = view["fields"]["merchant_name"]
    assert (name["field"]["origin"], name["choices"][0]["value"]) == ("history", "C0RNER CAFE")
    assert view["confidence"] > 0.8 and "Client visits" in session.rows_since("")["overview"]["categories"]

    change(session, "a.png", "undo")
    assert (shown(session, "b.png"), view_of(session, "b.png")["confidence"]) == (AS_READ, 0.8)
    change(session, "a.png", "confirm")
    assert shown(session_of(), "b.png") == TAUGHT
    assert change(session, "a.png", "reopen")["confidence"] == 0.8  # it has not taught itself
    assert shown(session, "b.png") == AS_READ


def test_a_correction_wins_and_a_confirmed_document_stays(session_of):
    session = session_of({f"{name}.png": cafe(f"{at}.00") for at, name in enumerate("abcd", 1)})
    change(session, "c.png", "set", name="category", typed="MEALS")
    teach(session, "a.png")
    change(session, "b.png", "confirm")
    assert shown(session, "c.png") == ("Corner Café", "meals")
    assert change(session, "a.png", "set", name="category", typed="office")["status"] == "confirmed"
    assert (shown(session, "b.png"), shown(session, "d.png")) == (TAUGHT, ("Corner Café", "office"))


def test_only_a_history_that_changes_a_value_makes_an_open_document_stale(session_of, gain):
    session = session_of({f"{name}.png": cafe(f"{at}.00") for at, name in enumerate("abc", 1)})
    first = view_of(session, "b.png")
    change(session, "a.png", "confirm")
    assert view_of(session, "b.png")["confidence"] > first["confidence"]
    assert view_of(session, "b.png")["version"] == first["version"]
    teach(session, "c.png")
    change(session, "a.png", "reopen")
    with pytest.raises(StaleError):
        session.change(first["id"], {"action": "confirm", "version": first["version"]})


def test_a_known_seller_with_a_new_iban_is_up_for_checking(session_of):
    files = {"a.png": cafe("1.00", IBANS[0]), "b.png": cafe("2.00", IBANS[1], confidence=0.99)}
    session = session_of(files)
    assert rows_of(session)["b.png", 1]["status"] == "accepted"
    teach(session, "a.png")
    row = rows_of(session)["b.png", 1]
    assert (row["status"], row["codes"]) == ("review", ["new_iban"]) and IBANS[0] in row["reasons"][0]


def test_the_key_beside_a_corrected_value_finds_the_next_one(session_of):
    def slip(number):
        return [Slip(total=f"{number}.00", height=340, more=[["Docket", f"X-{number}41"]])]

    session = session_of({"a.png": slip(7), "b.png": slip(8)})
    view = change(session, "a.png", "set", name="order_number", typed="X-741")
    assert view["fields"]["order_number"]["field"]["key"] == "Docket"
    change(session, "a.png", "confirm")
    assert rows_of(session)["b.png", 1]["values"]["order_number"] == "X-841"
    change(session, "a.png", "reopen")
    assert "order_number" not in rows_of(session)["b.png", 1]["values"]


def test_an_exported_correction_keeps_its_key_and_what_was_read(session_of):
    session = session_of({"a.png": cafe("1.00")})
    change(session, "a.png", "set", name="total", page=1, boxes=[CASH])
    total = session.documents()[0].fields["total"]
    assert (total.value, total.key, total.alternatives[0].value) == (50, "Cash", 1)


@pytest.fixture
def january(tmp_path, scripted):
    """A review that is open, with one confirmed document, one that is not, and one that was dismissed."""
    write_files(tmp_path / "jan", {"a.png": cafe("1.00"), "b.png": cafe("2.00"), "c.png": cafe("3.00")}, scripted)
    session = catch_up(open_session(tmp_path / "jan", scripted))
    teach(session, "a.png")
    change(session, "c.png", "dismiss")
    yield session
    session.store.close()


def test_a_repeat_of_an_earlier_period_counts_only_once_it_is_confirmed(january, session_of):
    files = {f"{total}.png": cafe(f"{total}.00", height=310) for total in (1, 2, 3)}
    change(session_of(files), "2.png", "confirm")
    (january.path / "a.png").unlink()
    january.scan()
    session = session_of(earlier=read_history(january.path))
    assert [each.counts for each in session.documents()] == [False, False, True]
    assert "a.png" in rows_of(session)["1.png", 1]["reasons"][0] and shown(session, "3.png") == TAUGHT
    for file in ("1.png", "2.png"):
        assert change(session, file, "confirm")["counts"]
    assert not change(session, "2.png", "undo")["counts"]


@pytest.mark.parametrize("source", ["jan", f"jan/{STORE_NAME}", "jan.jsonl", "jan.csv", "jan.xlsx"])
def test_a_folder_its_store_and_its_exports_teach_alike(january, session_of, tmp_path, source):
    if "jan." in source:
        assert main(["review", str(january.path), "--output", str(tmp_path / source)]) == 0
    session = session_of({"x.png": cafe("9.00")}, earlier=read_history(tmp_path / source))
    assert shown(session, "x.png") == TAUGHT


@pytest.mark.parametrize("fixture", sorted(FIXTURE.parent.glob("review_format_*")), ids=lambda path: path.name)
def test_a_store_of_any_format_is_a_history_and_stays_as_it_is(folder, fixture):
    shutil.copytree(fixture, folder)
    store = (folder / "store.sqlite").rename(folder / STORE_NAME)
    store.chmod(0o644)

    def state():
        return {path: (path.read_bytes(), path.stat().st_mode, path.stat().st_mtime_ns) for path in folder.iterdir()}

    before, earlier = state(), read_history(folder).earlier
    (teacher,) = (each for each in earlier if each.path == folder / "cafe.png")
    assert (teacher.teaches, teacher.document.value("total")) == (True, Decimal("12.50"))
    assert {each.teaches for each in earlier} == {True, False} and state() == before


def test_what_is_no_history_is_refused_by_its_name(tmp_path):
    for path, reason in ((tmp_path, "has not been reviewed"), (tmp_path / "gone", "no such history")):
        with pytest.raises(InputError, match=reason):
            read_history(path)
    assert list(tmp_path.iterdir()) == []


def test_a_review_remembers_its_histories(january, session_of, folder, tmp_path, capsys):
    session_of({"x.png": cafe("9.00"), "y.png": [Slip("KI0SK 24", "5.00", phone="020 7946 0777")]})
    suppliers, output = tmp_path / "suppliers.csv", tmp_path / "out.jsonl"
    suppliers.write_text("merchant_name,merchant_phone\nThe Kiosk 24,020 7946 0777\n")

    def names(*flags, status=0):
        assert main(["review", str(folder), "--output", str(output), *map(str, flags)]) == status
        return [json.loads(line)["fields"]["merchant_name"]["value"] for line in output.read_text().splitlines()]

    assert names("--history", january.path, "--history", folder) == names() == ["Corner Café", "KI0SK 24"]
    assert names("--history", suppliers) == names() == ["Corner Café", "The Kiosk 24"]
    suppliers.rename(moved := tmp_path / "moved.csv")
    capsys.readouterr()
    names(status=1)
    said = capsys.readouterr().err
    assert f"{suppliers}: no such history" in said and "--reset-options" in said
    names("--history", january.path, status=1)
    assert names("--history", moved, "--forget", suppliers) == names() == ["Corner Café", "The Kiosk 24"]
    names("--forget", suppliers, status=2)
    assert names("--reset-options") == names() == ["C0RNER CAFE", "KI0SK 24"]


def test_a_reviewed_folder_brings_its_own_histories_and_none_goes_in_a_circle(
    january, session_of, folder, tmp_path, capsys
):
    session_of({"x.png": [Slip("KI0SK 24", "5.00", phone="020 7946 0777")]})
    export = "--csv", str(tmp_path / "out.csv")
    assert main(["review", str(folder), "--history", str(january.path), *export]) == 0
    for paths in ([folder], [january.path, folder], [folder, january.path]):
        assert [each.path.name for each in read_history(*paths).earlier] == ["b.png", "a.png", "x.png"]
    assert main(["review", str(january.path), "--history", str(folder), *export]) == 1
    assert "has this review as its history" in capsys.readouterr().err


def test_the_error_rate_tells_the_drawn_from_the_chosen(session_of, folder, tmp_path, capsys):
    files = {f"{at}.png": [Slip(f"SHOP {at}{at}", f"{at}.00", phone="")] for at in range(1, 6)}
    session = session_of(files | {"weak.png": cafe("7.00")})
    drawn, *others = sorted(files, key=lambda file: not rows_of(session)[file, 1].get("is_sampled"))
    others = [file for file in others if not rows_of(session)[file, 1].get("is_sampled")]
    assert view_of(session, drawn)["is_sampled"] and session.rows_since("")["overview"]["error_rate"] == ""
    change(session, others[0], "set", name="date", typed="2021-01-02")
    change(session, others[1], "set", name="merchant_name", typed=f"{files[others[1]][0].seller.title()} Ltd")
    change(session, others[1], "set", name="merchant_phone", typed="020 7946 0123")
    change(session, "weak.png", "set", name="date", typed="2021-01-02")
    for file in (drawn, *others[:2], "weak.png"):
        change(session, file, "confirm")
    counts = "0 of 1 drawn at random and 1 of 2 that you chose to open"
    assert counts in session.rows_since("")["overview"]["error_rate"]
    assert main(["review", str(folder), "--csv", str(tmp_path / "a.csv")]) == 0 and counts in capsys.readouterr().err
