"""A store of format 1, which every later release must open with all of its work. Never write the fixture anew."""

import datetime
import shutil
from decimal import Decimal
from pathlib import Path

import pytest

from ppkie.review.store import STORE_NAME
from tests.review.folders import Slip, change, quote, rows_of

FIXTURE = Path(__file__).parents[1] / "fixtures" / "review_format_1"


@pytest.mark.parametrize("is_read_again", [False, True])
def test_a_store_of_format_1_opens_with_all_of_its_work(session_of, folder, is_read_again):
    shutil.copytree(FIXTURE, folder)
    (folder / "store.sqlite").rename(folder / STORE_NAME)
    anew = {path.name: [Slip(total=f"{len(path.name)}.99")] for path in folder.glob("*.png")}
    session, _ = session_of(read=anew if is_read_again else None)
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
    assert found["again.png"].fields["merchant_name"].alternatives[0].value == "Corner Café"

    assert change(session, "taxi.png", "undo")["kind"] == "receipt"
    assert change(session, "two.tif", "split", page=2)["pages"][0]["boxes"][0]["text"] == "HOTEL EXAMPLE"


def test_its_unconfirmed_documents_are_read_by_this_releases_rules(session_of, folder):
    shutil.copytree(FIXTURE, folder)
    (folder / "store.sqlite").rename(folder / STORE_NAME)
    assert {"bakery.png", "taxi.png"} < {row.name for row in session_of()[1].waiting}
    session, _ = session_of(read={name: [quote(f"{len(name)}.00")] for name in ("bakery.png", "cafe.png", "taxi.png")})
    found = {name: (row["kind"], row["status"], row.get("is_held_back")) for (name, _), row in rows_of(session).items()}
    assert found["bakery.png"] == ("quote", "review", True)
    assert found["cafe.png"] == ("receipt", "confirmed", None)
    assert found["taxi.png"] == ("ticket", "review", None)
