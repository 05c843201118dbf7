import itertools
from decimal import Decimal

import pytest
from babel.numbers import format_currency, format_decimal
from hypothesis import given
from hypothesis import strategies as st

from ppkie.values import (
    Conventions,
    find_amounts,
    find_dates,
    find_times,
    infer_conventions,
    join_texts,
    parse_amount,
    parse_number,
)
from ppkie.values.currency import currency_votes

UNKNOWN, POINT, COMMA = Conventions(), Conventions("."), Conventions(",")
TILLS = {"en_US": "USD", "de_DE": "EUR", "fr_FR": "EUR", "de_CH": "CHF", "en_IN": "INR", "sv_SE": "SEK"}
TILLS |= {"pt_BR": "BRL", "nl_NL": "EUR", "pl_PL": "PLN", "ms_MY": "MYR", "en_GB": "GBP", "tr_TR": "TRY"}


@pytest.mark.parametrize("conventions", [UNKNOWN, POINT, COMMA])
@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("27,80", "27.80"), ("1.234,56", "1234.56"), ("1,234.56", "1234.56"), ("1 234,56", "1234.56"),
        ("1 234.56", "1234.56"), ("1'234.50", "1234.50"), ("1,23,456.00", "123456.00"), ("(3.00)", "-3.00"),
        ("3.00-", "-3.00"), ("-$3.00", "-3.00"), ("$-3.00", "-3.00"), ("($3.13)", "-3.13"), ("$(3.00)", "-3.00"),
        ("3,00 €-", "-3.00"), ("- 3.00", "-3.00"), ("3.00-A", "-3.00"), ("▲120", "-120"), ("-0.00", "0.00"),
        (".87", "0.87"), ("$.87", "0.87"), ("12,-", "12"), ("1.200,-", "1200"), ("Rs.120/-", "120"),
        ("12€50", "12.50"), ("RM12.50", "12.50"), ("Rp 25.000", "25000"), ("Rp.25,000", "25000"),
        ("4.50 T", "4.50"), ("4,50 1", "4.50"), ("16. 87", "16.87"), ("16 .87", "16.87"), ("１２．５０", "12.50"),
        ("١٢٫٥٠", "12.50"), ("7.020.44", "7020.44"), ("1.234.567", "1234567"), ("0.535", "0.535"),
        ("KWD 1.250", "1.250"), ("TOTAL......12.50", "12.50"), ("TAX 8.25% 1.07", "1.07"), ("---12.50---", "12.50"),
        ("$62.00 CR", "-62.00"), ("62.00CR", "-62.00"), ("62.00 CREAM", "62.00"), ("12,50A", "12.50"),
        ("1O.5O", "10.50"), ("1.5OZ", "1.5"),
        ("EUR12.50", "12.50"), ("-€5.00", "-5.00"), ("12,50 EUR-", "-12.50"), ("kr 1.234,50", "1234.50"),
    ],
)  # fmt: skip
def test_amounts_that_need_no_convention(text, value, conventions):
    assert str(parse_amount(text, conventions)) == value


@pytest.mark.parametrize("text", ["", "TOTAL", "8.25%", "14:05", "01/02/19", "1.234", "3.00 4.00", "12.3456.78"])
def test_no_single_amount(text):
    assert parse_amount(text, UNKNOWN) is None


def test_three_digits_follow_the_page():
    assert parse_amount("1.234", COMMA) == 1234
    assert parse_amount("1.234", POINT) == Decimal("1.234")
    rupiah = infer_conventions(["Nasi", "1.00", "25.000", "Teh", "8,000", "TOTAL", "33.000"])
    assert [parse_amount(text, rupiah) for text in ("25.000", "8,000")] == [25000, 8000]
    fuel = infer_conventions(["10.123", "2.999", "30.36"])
    assert parse_amount("2.999", fuel) == Decimal("2.999")
    dinars = infer_conventions(["1.500", "2.000", "TOTAL KWD 3.500"])
    assert parse_amount("1.500", dinars) == Decimal("1.5")


def test_the_mark_is_voted_and_the_locale_breaks_ties():
    assert infer_conventions(["1,50", "2.00", "3,50", "03.04.21"], "en_US").decimal_mark == ","
    assert infer_conventions(["1.234"]).decimal_mark is None
    assert infer_conventions(["1.234"], "de").decimal_mark == ","


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 x $3.00 6.00", ["2", "$3.00", "6.00"]),
        ("2 $3.00", ["2", "$3.00"]),
        ("2 150.00", ["2", "150.00"]),
        ("3,00 € 6,00 €", ["3,00 €", "6,00 €"]),
        ("01/02/1914:05 VAT 20% -£1.20", ["-£1.20"]),
        ("TOTALRM12.50", ["RM12.50"]),
        ("WARM12.50", ["12.50"]),
        ("合计：￥１２", ["￥１２"]),
    ],
)
def test_amounts_point_into_the_text(text, expected):
    assert [text[each.start : each.end] for each in find_amounts(text, POINT)] == expected


@pytest.mark.parametrize("text", ["TOTAL:.12.50", "TOTAL . . .12.50", "$.12.50", "Summe ,12,50"])
def test_a_stray_mark_before_an_amount_is_not_its_decimal_mark(text):
    assert [each.value for each in find_amounts(text, POINT)] == [Decimal("12.50")]


def test_punctuation_is_no_minus():
    assert [each.value for each in find_amounts("(212) B1-41 Cola - 3.00", POINT)] == [212, 1, 41, 3]


@pytest.mark.parametrize(
    ("text", "value"),
    [("2", "2"), ("2x", "2"), ("x2", "2"), ("0.535 kg", "0.535"), ("1.250kg", "1.250"), ("1,5", "1.5"), ("-1X", "-1"),
     ("(3@10.00)", "3"), ("1x29.98", "1"), ("2.99X3", "3"), ("each", "None"), ("1.000", "None")],
)  # fmt: skip
def test_quantities(text, value):
    assert str(parse_number(text, UNKNOWN)) == value


@given(st.integers(-(10**10), 10**10), st.sampled_from(sorted(TILLS)), st.sampled_from(["standard", "accounting"]))
def test_formatted_money_comes_back(cents, locale, style):
    value = Decimal(cents).scaleb(-2)
    text = format_currency(value, TILLS[locale], locale=locale, format_type=style)
    assert parse_amount(text, UNKNOWN) == value
    assert [(each.start, each.end) for each in find_amounts(text, UNKNOWN)] == [(0, len(text))]
    assert currency_votes([text], infer_conventions([text], locale))[0].value == TILLS[locale]


@given(st.integers(0, 10**9), st.sampled_from(sorted(TILLS)))
def test_formatted_whole_numbers_come_back(value, locale):
    assert parse_amount(format_decimal(value, locale=locale), infer_conventions([], locale)) == value


def test_a_lost_decimal_mark_is_restored_only_on_a_page_with_cents():
    assert [each.value for each in find_amounts("$43 38", POINT)] == [Decimal("43.38")]
    assert [each.value for each in find_amounts("2 50", UNKNOWN)] == [2, 50]


@pytest.mark.parametrize(
    ("texts", "values"),
    [
        (["Salmiya, Kuwait", "3.250", "TOTAL KD", "10.000"], ["3.250", "10.000"]),
        (["Tunis", "12,500", "Total 13,100 DT"], ["12.500", "13.100"]),
        (["합계 부가세", "9,000", "22,000"], ["9000", "22000"]),
        (["ありがとう", "¥580", "¥1,028"], ["580", "1028"]),
        (["Bogotá", "$ 12.350"], ["12350"]),
        (["Budapest", "1 250 Ft"], ["1250"]),
        (["Omaha, NE 68154", "$1,250"], ["1250"]),
    ],
)
def test_the_country_tells_thousands_from_thousandths(texts, values):
    conventions = infer_conventions(texts)
    assert [str(each.value) for text in texts[1:] for each in find_amounts(text, conventions)] == values


def test_joining():
    assert join_texts(["Flat", " white ", ""]) == "Flat white"
    assert join_texts(["宫保", "鸡丁", "2"]) == "宫保鸡丁 2"
    assert join_texts(["カフェ", "ラテ"]) == "カフェラテ"
    assert join_texts(["서울", "식당"]) == "서울 식당"


@given(st.text("0123456789.,'-/:() €$%RMhPa年月日Jul²٣", max_size=30))
def test_any_text_gives_ordered_spans_inside_it(text):
    conventions = infer_conventions([text])
    for found in (find_amounts(text, conventions), find_dates(text, conventions), find_times(text, loose=True)):
        edges = [0, *(edge for each in found for edge in (each.start, each.end)), len(text)]
        assert edges == sorted(edges)


def test_every_short_run_of_digits_and_marks_is_an_amount_or_none():
    assert find_amounts("1.5'0", UNKNOWN) == []
    for marks in itertools.product(["", ".", ",", "'", " ", "€", "-"], repeat=4):
        text = "1{}2{}34{}5{}0".format(*marks)
        values = [parse_amount(text, UNKNOWN), parse_number(text, UNKNOWN)]
        assert all(value is None or value.is_finite() for value in values)


@pytest.mark.parametrize("unit", ["1", "1,", "1.", "1 ", "11/", "a", "-", "1:", "1 111"])
def test_the_longest_box_gives_its_last_amount(unit):
    text = (unit * 5000)[:4990] + " ; $12.50"
    assert find_amounts(text, infer_conventions([text]))[-1].value == Decimal("12.50")
