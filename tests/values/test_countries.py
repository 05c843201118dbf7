"""Every page here is invented. A bar parts its texts."""

from datetime import date

import pytest

from ppkie.values import Conventions, find_dates, infer_conventions
from ppkie.values.currency import currency_votes
from ppkie.values.locales import country_priors
from ppkie.values.tables import table


def currency(page, locale=None, weights=None, on=None):
    texts = page.split("|")
    return next(iter(currency_votes(texts, infer_conventions(texts, locale), weights, on)), None)


@pytest.mark.parametrize(
    ("page", "country", "code"),
    [
        ("Corner Deli|(503) 555-0147|Turkey club|Chile verde|Tax|9.50", "US", "USD"),
        ("Luigi's|Dublin, OH 43017|Bologna|Roma tomatoes|Singapore noodles|9.50", "US", "USD"),
        ("Canada Dry|India Pale Ale|Product of Mexico|Tax|$9.50", "US", "USD"), ("Cairo, Egypt|£ 95.00", "EG", "EGP"),
        ("Maple Diner|416-555-0147|HST|$9.50", "CA", "CAD"), ("Dépanneur|Merci|TPS|TVQ|9,50 $", "CA", "CAD"),
        ("The Crown|Leeds LS1 4AP|VAT 20%|9.50", "GB", "GBP"), ("Pub|Main St, Galway|VAT 23%|9.50", "IE", "EUR"),
        ("Tax Invoice|ABN 83 914 571 673|$9.50", "AU", "AUD"), ("Gas Ltd|Ph 03 555 0142|GST 15%|$9.50", "NZ", "NZD"),
        ("Kopi Pte Ltd|GST 9%|$9.50", "SG", "SGD"), ("Shop 3, Wan Chai|Tel 2555 0147|$95.0", "HK", "HKD"),
        ("Bäckerei|Summe|9,50|MwSt 7%|Vielen Dank", "DE", "EUR"), ("Café|1070 Wien|Summe|9,50|MwSt 20%", "AT", "EUR"),
        ("Beiz|8001 Zürich|Summe|9.50|MwSt 8.1%", "CH", "CHF"), ("Tel. +41 44 555 01 47|9.50", "CH", "CHF"),
        ("Total TTC|9,50|TVA 10%|Merci de votre visite", "FR", "EUR"), ("Totale|9,50|P.IVA 00743110157", "IT", "EUR"),
        ("Totaal|9,50|BTW 9%|1012 AB Amsterdam", "NL", "EUR"), ("Fatura|Contribuinte|9,50", "PT", "EUR"),
        ("Kvitto|Att betala|95,00 kr|Moms", "SE", "SEK"), ("Kvittering|Herav MVA|kr 95,00", "NO", "NOK"),
        ("I alt|95,00 kr|Heraf moms|CVR 13585628", "DK", "DKK"), ("Yhteensä|9,50|ALV 14%", "FI", "EUR"),
        ("PARAGON FISKALNY|SUMA|9,50", "PL", "PLN"), ("CELKEM|175,92 Kč", "CZ", "CZK"),
        ("NYUGTA|ÖSSZESEN|1 250 Ft", "HU", "HUF"), ("TOPKDV|TOPLAM|*95,00", "TR", "TRY"),
        ("ΣΥΝΟΛΟ|9,50|ΦΠΑ 24%", "GR", "EUR"), ("ИТОГО|950.00|ИНН 7707083893", "RU", "RUB"),
        ("Tacos SA de CV|Gracias por su compra|IVA|$95.00", "MX", "MXN"), ("CNPJ|Troco|9,50", "BR", "BRL"),
        ("CGST 2.5%|SGST 2.5%|950.00", "IN", "INR"), ("Terima kasih|PPN|Tunai|95.000", "ID", "IDR"),
        ("Dubai Marina|VAT 5%|95.00", "AE", "AED"), ("Cape Town|VAT 15%|R 95.00", "ZA", "ZAR"),
        ("Salmiya, Kuwait|TOTAL KD|8.475", "KW", "KWD"), ("ใบเสร็จรับเงิน|225.00", "TH", "THB"),
        ("합계|22,000|감사합니다", "KR", "KRW"), ("領収書|合計|¥972", "JP", "JPY"), ("合计|¥45.00|谢谢", "CN", "CNY"),
        ("台北市|合計|$260", "TW", "TWD"), ("Hóa đơn|Tổng cộng|95.000", "VN", "VND"),
    ],
)  # fmt: skip
def test_the_country_gives_the_currency(page, country, code):
    assert (infer_conventions(page.split("|")).country, currency(page).value) == (country, code)


@pytest.mark.parametrize(
    ("page", "locale", "printed", "code"),
    [
        ("Tea|4,50 €", None, "€", "EUR"), ("$4.50", None, "$", "USD"), ("$4.50", "en_AU", "$", "AUD"),
        ("$4.50", "de_DE", "$", "USD"), ("$4.50|$1.00|Paid CAD 5.50", None, "CAD", "CAD"),
        ("45,00 kr", "sv", "kr", "SEK"), ("45,00 kr", "NO", "kr", "NOK"),
        ("Rs. 450|CGST", None, "Rs.", "INR"), ("KEDAI SDN BHD|TOTAL (RM)|4.50", None, "RM", "MYR"),
        ("50667 Köln|USt-IdNr. DE136695976|36,00 $|12,00 $|48,00 $", "de_DE", "$", "USD"),
        ("Toronto ON M5V 2T6|$40.00|$8.00|All prices are in US dollars", None, "US dollars", "USD"),
        ("Leeds LS1 4AP|Currency: EUR|1.00|2.00|3.00|6.00", None, "EUR", "EUR"),
        ("London EC1A 1BB|$100.00|VAT $20.00|Total $120.00|VAT in GBP £16.10", None, "$", "USD"),
        ("Praha|Celkem 250,00 Kč|Exchange rate 1 EUR = 24,10|Transaction currency EUR|10,37 EUR", None, "Kč", "CZK"),
        ("Omaha, NE 68154|KWD 1.99|KWD 2.99|TOTAL $4.98", None, "$", "USD"),
    ],
)  # fmt: skip
def test_printed_currencies(page, locale, printed, code):
    found = currency(page, locale)
    assert (page.split("|")[found.index][found.start : found.end], found.value) == (printed, code)


@pytest.mark.parametrize(
    ("page", "code"),
    [
        ("Omaha, NE 68154|PEN 1.50|CUP 0.10|RM 101|FARM 3.00|2.00 R|KWD 1.99|Master Cad", "USD"),
        ("8001 Zürich|Total|54.50|Entspricht in Euro|50.10 EUR", "CHF"),
    ],
)
def test_words_and_conversions_leave_the_currency_to_the_country(page, code):
    found = currency(page)
    assert (found.value, found.index) == (code, None)


def test_a_page_with_no_clue_has_no_currency_and_a_bare_dollar_is_less_sure():
    assert currency("Tea|4.50").share < 0.5
    assert currency("45,00 kr").share < 0.6 < currency("$4.50").share
    assert currency("$4.50").share < 0.9 < currency("Omaha, NE 68154|$4.50").share


def test_the_currency_is_that_of_the_day():
    for page in ("Zagreb|Ukupno|75,35", "Zagreb|75,35 kn|10,00 EUR|75,35 HRK|10,00 €"):
        assert [currency(page, on=date(year, 10, 1)).value for year in (2022, 2023)] == ["HRK", "EUR"]


def test_weights_choose_the_total_and_the_seller():
    assert [currency("USD 10.00|GBP 8.00", weights=each).value for each in ([3, 1], [1, 3])] == ["USD", "GBP"]
    texts = ["Sydney NSW 2000", "Omaha, NE 68154", "$4.50"]
    assert [infer_conventions(texts, weights=each).country for each in ([3, 0, 1], [0, 3, 1])] == ["AU", "US"]


@pytest.mark.parametrize(
    ("page", "locale", "value", "conflict"),
    [
        ("03/04/21", "de_DE", "2021-04-03", False),
        ("03/04/21|Omaha, NE 68154|(402) 555-0147|Sales tax", "de_DE", "2021-03-04", False),
        ("03/04/21|Tax|$4.50", "de_DE", "2021-03-04", True),
        ("03.04.21", "en_US", "2021-04-03", True),
        ("03/04/2021|Kungsgatan 4, Stockholm", None, "2021-04-03", False),
        ("21-04-03|Kungsgatan 4, Stockholm", None, "2021-04-03", False),
    ],
)
def test_the_page_wins_over_the_locale_or_the_conflict_shows(page, locale, value, conflict):
    texts = page.split("|")
    conventions = infer_conventions(texts, locale)
    assert (str(find_dates(texts[0], conventions)[0].value), conventions.locale_conflict) == (value, conflict)


def test_defaults_decide_only_what_the_page_leaves_open():
    defaults = Conventions(",", "DMY")
    assert infer_conventions(["03/04/21"], defaults=defaults).date_order == "DMY"
    assert infer_conventions(["1.234"], defaults=defaults).decimal_mark == ","
    own = infer_conventions(["03/25/21", "4.50"], defaults=defaults)
    assert (own.decimal_mark, own.date_order) == (".", "MDY")


def test_the_tables_name_real_countries():
    facts = table("countries")
    lists = [key for kind in ("terms", "taxes", "english", "languages", "places") for key in facts[kind]["words"]]
    lists += [row[1] for row in facts["patterns"] + facts["scripts"]]
    lists += [*facts["priors"].values(), *facts["date_orders"], facts["decimal_comma"]]
    assert set(" ".join(lists).split()) - {"|"} <= country_priors().keys()
