import subprocess
import sys
from datetime import date, time

import pytest
from babel.dates import format_date
from hypothesis import given
from hypothesis import strategies as st

from ppkie.utils.errors import UsageError
from ppkie.values import Conventions, check_locale, find_dates, find_times, infer_conventions

UNKNOWN = Conventions()
LOCALES = ["en_US", "en_GB", "de_DE", "fr_FR", "es_ES", "it_IT", "pt_BR", "nl_NL", "sv_SE", "pl_PL", "tr_TR", "id_ID"]
LOCALES += ["ja_JP", "zh_CN", "ko_KR", "hu_HU", "cs_CZ"]


@pytest.mark.parametrize(
    ("before", "printed", "after", "value"),
    [
        ("Date:", "10/26/2018", "", "2018-10-26"), ("", "25.12.18", ".", "2018-12-25"),
        ("", "03/03/21", "", "2021-03-03"), ("", "21-09-15", "", "2015-09-21"), ("", "98/03/04", "", "1998-03-04"),
        ("", "2019-03-04", "T14:05:33", "2019-03-04"), ("", "2019-03-04", "14:05", "2019-03-04"),
        ("", "26-03-2015", ":13:25:24", "2015-03-26"),
        ("", "25 12 2018", "", "2018-12-25"), ("", "20180304", "", "2018-03-04"), ("", "25122018", "", "2018-12-25"),
        ("", "Jul15'17", "02:05PM", "2017-07-15"), ("Table 12 ", "Jul 15’17", "", "2017-07-15"),
        ("Fri", "Aug252017", "", "2017-08-25"), ("", "0ct25'14", "", "2014-10-25"),
        ("", "15-MAR-2018", "", "2018-03-15"), ("CLOSED", "23Nov17", "14:05", "2017-11-23"),
        ("Sunday, ", "March 3rd, 2019", "", "2019-03-03"), ("", "3 de marzo de 2019", "", "2019-03-03"),
        ("", "3demarzode2019", "", "2019-03-03"), ("le ", "1er FEVRIER 2019", "", "2019-02-01"),
        ("日期", "２０１９年3月4日", "14:05", "2019-03-04"), ("", "令和元年5月4日", "", "2019-05-04"),
        ("", "25/12/2561", "", "2018-12-25"), ("", "01/22/19", "14:05", "2019-01-22"),
        ("", "01/22/2019", "14:05", "2019-01-22"), ("", "01/22/20", "19:05", "2020-01-22"),
        ("14:05", "01/22/19", "", "2019-01-22"), ("", "22-01-19", "-14:05", "2019-01-22"),
        ("Thu ", "03/04/21", "", "2021-03-04"), ("", "03/04/21", " 14:05 SAT", "2021-04-03"),
        ("วันที่ ", "19 สิงหาคม 2567", "", "2024-08-19"), ("", "19 ส.ค. 67", "", "2024-08-19"),
        ("Fri ", "Jan 5", " 10:11:12 CET 2024", "2024-01-05"),
        ("", "113年09月24日", "", "2024-09-24"), ("Ngày ", "19 tháng 08 năm 2024", "", "2024-08-19"),
        ("", "19. VIII. 2024", "", "2024-08-19"), ("the ", "3rd day of March, 2019", "", "2019-03-03"),
        ("", "Nov2818", " 8:37PM", "2018-11-28"), ("", "Dec0615", "04:34PM", "2015-12-06"),
        ("", "23 Ju1 2014", "", "2014-07-23"), ("", "07. MErz 2020", "", "2020-03-07"),
        ("", "25,12.2018", "", "2018-12-25"), ("", "25.122018", "", "2018-12-25"), ("", "25,12,2018", "", "2018-12-25"),
        ("", "04/2172012", " 8:24", "2012-04-21"), ("", "25.l2.2O18", "", "2018-12-25"),
        ("", "25.12,18", " 14:05", "2018-12-25"), ("1 March - ", "31 March 2024", "", "2024-03-31"),
        ("", "2024-03-04", "T14:05:33.120Z", "2024-03-04"), ("", "Sept. 5, 2024", "", "2024-09-05"),
    ],
)  # fmt: skip
def test_dates_that_need_no_convention(before, printed, after, value):
    text = before + printed + after
    assert [(text[each.start : each.end], str(each.value)) for each in find_dates(text, UNKNOWN)] == [(printed, value)]


@pytest.mark.parametrize(
    "text",
    ["DECEMBER2016", "31/02/2019", "212-579-5959", "01.12.10.56.78", "2 SET 12.50", "Mar 5 14:05", "1.234.56",
     "67359882", "2 COLA 12", "10 12 20.50", "2 TRA 12", "March 1 - 15, 2024", "May. 2019 13:40", "12.502019.50",
     "113/09/24", "1 Market 2019"],
)  # fmt: skip
def test_not_dates(text):
    assert find_dates(text, UNKNOWN) == []


@pytest.mark.parametrize(
    ("text", "country", "value"),
    [("113/09/24 12:18", "TW", "2024-09-24"), ("R6.5.23", "JP", "2024-05-23"), ("19/08/67", "TH", "2024-08-19"),
     ("5. listopada 2024.", "HR", "2024-10-05"), ("5 listopada 2024", "PL", "2024-11-05")],
)  # fmt: skip
def test_a_country_has_its_own_calendar_and_names(text, country, value):
    assert [str(each.value) for each in find_dates(text, Conventions(country=country))] == [value]


NAMED = "en de_AT fr es it pt nl ca sv da nb fi pl cs hu ro tr id ms ru el uk bg th ar sk sl hr sr_Latn lt lv et is sq"


@pytest.mark.parametrize("locale", NAMED.split())
def test_month_names_agree_with_babel(locale):
    conventions = Conventions(date_order="DMY", country=locale.upper())
    for value in (date(2024, month, 19) for month in range(1, 13)):
        for style in ("long", "d MMM y") if locale not in ("lt", "ca") else ("long",):
            text = format_date(value, style, locale)
            assert [each.value for each in find_dates(text, conventions)] == [value], text


def test_an_ambiguous_date_is_never_guessed():
    [found] = find_dates("03/04/21", UNKNOWN)
    assert (found.value, found.readings) == (None, (date(2021, 4, 3), date(2021, 3, 4)))
    values = [find_dates("03/04/21", Conventions(date_order=order))[0].value for order in ("DMY", "MDY", "YMD")]
    assert values == [date(2021, 4, 3), date(2021, 3, 4), date(2003, 4, 21)]
    assert find_dates("03/04/2021", Conventions(date_order="YMD"))[0].value is None
    assert find_dates("19/03/24", Conventions(country="CA"))[0].value is None


@given(
    st.dates(date(1995, 1, 1), date(2045, 1, 1)),
    st.sampled_from(LOCALES),
    st.sampled_from(["short", "medium", "long", "full"]),
)
def test_formatted_dates_come_back(value, locale, style):
    text = format_date(value, style, locale)
    assert [each.value for each in find_dates(text, infer_conventions([text], locale))] == [value]


@pytest.mark.parametrize(
    ("clues", "locale", "order"),
    [
        ([], None, None), (["$4.50"], None, None), (["2019-03-04"], None, None), ([], "en", None),
        ([], "en-us", "MDY"), ([], "de_DE.UTF-8", "DMY"), ([], "ja", "YMD"), ([], "en_CA", None),
        (["Return by 25/04/21"], "en_US", "DMY"), (["Thursday"], "en_GB", "MDY"), (["3 Apr 2021"], "en_US", "DMY"),
        (["25/04/21", "04/25/21", "£4.50"], None, "DMY"), (["Omaha, NE 68154"], "en_GB", "MDY"),
        (["Omaha, NE 68154"], None, "MDY"), (["TULSAOK74137"], None, "MDY"), (["(212) 555-0147"], None, "MDY"),
        (["TERMINAL ID 83123", "TOTAL35500", "ORDER IN 12345"], None, None), (["(604) 555-0147"], None, None),
        (["Toronto ON M5V 2T6"], None, None), (["VATable Sales", "+63 2 8555 0147"], None, "MDY"),
        (["London W1S 3AN"], None, "DMY"), (["£4.50"], None, "DMY"), (["4,50 €"], None, "DMY"),
        (["KEDAI SDN. BHD."], None, "DMY"), (["+65 6555 0147"], None, "DMY"), (["www.example.com.au"], None, "DMY"),
        (["MwSt 19%"], None, "DMY"), (["05.06.21"], None, "DMY"), (["合计 45.00", "21/04/03"], None, "YMD"),
        (["Kung pao chicken with rice 鸡丁"], None, None), (["Omaha, NE 68154", "£4.50"], None, "MDY"),
        ([], "SE", "YMD"), ([], "se", "YMD"), ([], "us", "MDY"), (["Due date: 04/02/21"], None, "MDY"),
        (["2021-04-03T10:00:00Z"], "en_US", "DMY"), (["Paid March 4, 2021"], "de_DE", "MDY"),
    ],
)  # fmt: skip
def test_date_order(clues, locale, order):
    assert infer_conventions(["03/04/21", *clues], locale).date_order == order


@pytest.mark.parametrize("locale", ["", "xx", "en_XY", "english", "../en"])
def test_unknown_locales_are_refused(locale):
    with pytest.raises(UsageError, match="unknown locale"):
        check_locale(locale)


@pytest.mark.parametrize(
    ("before", "printed", "after", "value"),
    [
        ("Time:", "14:05", "", time(14, 5)), ("", "2:05PM", "", time(14, 5)), ("", "2:05 p", "", time(14, 5)),
        ("", "12:05 a.m.", "", time(0, 5)), ("", "12:05PM", "Table", time(12, 5)), ("", "14:05 PM", "", time(14, 5)),
        ("", "12:05", " AMEX", time(12, 5)), ("", "14:05:33", "", time(14, 5, 33)), ("à ", "14h05", "", time(14, 5)),
        ("01/02/19", "14:05", "", time(14, 5)), ("01/02/2019", "2:05PM", "", time(14, 5)),
        ("", "14:05", "01/02/19", time(14, 5)), ("", "14.05 Uhr", "", time(14, 5)), ("", "9.38PM", "", time(21, 38)),
        ("", "下午2时05分", "", time(14, 5)), ("2019-03-04T", "14:05:33", "+08:00", time(14, 5, 33)),
        ("", "凌晨12:30", "", time(0, 30)), ("", "中午1:30", "", time(13, 30)), ("", "中午11:50", "", time(11, 50)),
        ("", "晚上12:10", "", time(0, 10)), ("", "晚上8:10", "", time(20, 10)),
        ("", "9:41:12 PH", "", time(21, 41, 12)), ("", "4:17p", "TOTAL", time(16, 17)),
    ],
)  # fmt: skip
def test_times(before, printed, after, value):
    text = before + printed + after
    assert [(text[each.start : each.end], each.value) for each in find_times(text)] == [(printed, value)]


def test_a_dotted_time_is_read_only_on_request():
    assert [find_times(text) for text in ("14.05", "4.50 A", "25:61", "2 AMEX")] == [[]] * 4
    assert [each.value for each in find_times("03.04.21 14.05", loose=True)] == [time(14, 5)]
    assert [each.value for each in find_times("14.05.33", loose=True)] == [time(14, 5, 33)]


def test_paddle_is_not_imported():
    script = "import sys, ppkie.values; print('paddle' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
