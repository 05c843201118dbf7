from dataclasses import replace
from datetime import date, datetime

import pytest

from ppkie.collection.periods import Period, date_field
from ppkie.structures import Document, Field, Notice, Schema
from ppkie.utils.errors import UsageError

MARCH = Period("2024-03", "2024-03")


@pytest.mark.parametrize(
    ("spellings", "first", "last"),
    [
        (["2024"], (1, 1), (12, 31)),
        (["2024-02", "2024/2", "02.2024", " Feb 2024", "février 2024", "2024年2月"], (2, 1), (2, 29)),
        (["2024-Q2", "q2/2024"], (4, 1), (6, 30)),
        (
            ["2024-03-13", "13.3.2024", "03/13/2024", "20240313", "13 March 2024", datetime(2024, 3, 13, 9)],
            (3, 13),
            (3, 13),
        ),
    ],
)
def test_a_spelling_gives_its_first_and_last_day(spellings, first, last):
    periods = [Period(each, each) for each in spellings]
    assert {(each.start, each.end) for each in periods} == {(date(2024, *first), date(2024, *last))}


def test_an_open_order_is_decided_by_the_locale_or_the_other_end_or_else_refused():
    assert Period("01/03/2024", locale="en_GB").start == Period("01/03/2024", "31/03/2024").start == date(2024, 3, 1)
    assert Period("01/03/2024", locale="en_US").start == date(2024, 1, 3)
    with pytest.raises(UsageError, match="may be 2024-03-01 or 2024-01-03"):
        Period("01/03/2024")


@pytest.mark.parametrize(
    "ends", [["2024-02-30"], ["2024-13"], ["March"], [""], ["2024-03-01 2024-03-31"], ["2025", "2024"]]
)
def test_what_is_no_period_is_refused(ends):
    with pytest.raises(UsageError):
        Period(*ends)


def test_both_ends_are_included():
    days = [date(2024, 2, 29), date(2024, 3, 1), date(2024, 3, 31), date(2024, 4, 1), None]
    assert list(map(MARCH.holds, days)) == [False, True, True, False, True]
    assert all(map(Period().holds, days)) and not Period() and Period(end="2024")


def test_a_document_that_may_belong_to_it_is_kept():
    def dated(chance, **parts):
        other = Field("04/03/24", date(2024, 3, 4), chance, [], "date")
        return Document("a", fields={"date": replace(other, value=date(2024, 4, 3), alternatives=[other])}, **parts)

    kept = [Document("a"), Document("a", error="cut"), dated(0.3), dated(0, warnings=[Notice("ambiguous_date", "")])]
    assert list(MARCH.select([*kept, dated(0.01), dated(0.3, status="confirmed")])) == kept
    (typed := dated(0.3)).fields["date"].origin = "corrected"
    assert not MARCH.keeps(typed)
    assert not Period("2023", "2023").keeps(dated(0.3))


def test_a_model_goes_by_its_one_date():
    def schema(*names):
        return Schema.from_dict({"fields": {name: {"type": "date"} for name in names}})

    assert (date_field(schema("due", "date")), date_field(schema("issued"))) == ("date", "issued")
    with pytest.raises(UsageError, match="the dates due and issued"):
        date_field(schema("due", "issued"))
