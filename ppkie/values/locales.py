"""Facts about locales and countries, from Unicode's CLDR and our tables. Each is loaded when first needed."""

from __future__ import annotations

import datetime
import re
from functools import cache, lru_cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.numbers import get_decimal_symbol

from ppkie.utils.errors import UsageError
from ppkie.values.found import ORDERS, Conventions, DateOrder
from ppkie.values.tables import table

_LOCALE_NAME = re.compile(r"([A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3})(?:\.[\w-]+)?(?:@\w+)?")
_USUAL_SHARE = 0.8


def check_locale(locale: str) -> None:
    """Raise UsageError unless the name is a known locale or country, such as en_US, en-us, de, SE or de_DE.UTF-8."""
    locale_conventions(locale)


@lru_cache(maxsize=256)
def locale_conventions(name: str) -> Conventions:
    """A locale's conventions. A language alone stands for the country where it is mostly used, but English for none."""
    country = "GB" if name == "UK" else name.upper()
    # "SE" and "se" are Sweden, but "sv" is Swedish and not El Salvador.
    if country in country_priors() and (name.isupper() or name.lower() not in _main_languages()):
        return Conventions("," if uses_comma(country) else ".", usual_order(country), country)
    locale = _parse(name)
    likely = get_global("likely_subtags").get(locale.language, "").rpartition("_")[2]
    country = locale.territory or ("" if locale.language == "en" else likely)
    mark = get_decimal_symbol(locale)
    known = country in country_priors()
    return Conventions("," if mark == "," else ".", usual_order(country) if known else None, country if known else None)


def _main_languages() -> set[str]:
    return {tag.partition("_")[0] for key, tag in get_global("likely_subtags").items() if key.startswith("und_")}


def _parse(name: str) -> Locale:
    match = _LOCALE_NAME.fullmatch(name)
    try:
        if match:
            language, *rest = re.split("[-_]", match[1])
            locale = Locale.parse("_".join([language, *rest]))
            # Babel replaces a country that it has no data for, which would be a silent guess.
            if locale.territory or not any(len(part) == 2 for part in rest):
                return locale
    except (UnknownLocaleError, ValueError):
        pass
    raise UsageError(f"unknown locale '{name}': give a country, or a language and a country, such as SE or en_GB")


@cache
def country_priors() -> dict[str, float]:
    """Every country that has a currency, with its share of all documents."""
    facts = table("countries")
    listed = {country: float(prior) for prior, countries in facts["priors"].items() for country in countries.split()}
    priors = {each: listed.get(each, float(facts["other_prior"])) for each in currencies_on(None) if each != "EU"}
    total = sum(priors.values())
    return {country: prior / total for country, prior in priors.items()}


@cache
def order_shares(country: str) -> dict[DateOrder, float]:
    facts = table("countries")
    listed = (shares for countries, shares in facts["date_orders"].items() if country in countries.split())
    return dict(zip(ORDERS, map(float, next(listed, facts["other_date_order"])), strict=True))


def usual_order(country: str) -> DateOrder | None:
    """None where tills print several orders, whatever the national standard says."""
    return next((order for order, share in order_shares(country).items() if share >= _USUAL_SHARE), None)


@cache
def uses_comma(country: str) -> bool:
    return country in table("countries")["decimal_comma"].split()


@lru_cache(maxsize=256)
def currencies_on(day: datetime.date | None) -> dict[str, str]:
    """Each country's currency on a day, or now. While an old and a new one are both tender, prices are in the new."""
    when = day.timetuple()[:3] if day else (9999, 1, 1)
    current = {}
    for country, history in get_global("territory_currencies").items():
        for code, first, last, tender in sorted(history, key=lambda entry: entry[1] or ()):
            if tender and (first or ()) <= when <= (last or when):
                current[country] = code
    return current | table("currencies")["usual"]


@cache
def calendar_names(kind: str) -> dict[str, dict[str, int]]:
    """Each folded name of `months`, `rarer_months` or `weekdays`, with its number from 1 in each language."""
    numbers: dict[str, dict[str, int]] = {}
    for language, line in table("calendar")[kind].items():
        for number, names in enumerate(line.split(), 1):
            for name in names.split("/"):
                numbers.setdefault(name, {})[language] = number
    return numbers


@cache
def weekday_numbers() -> dict[str, int]:
    """Folded weekday names, without those that two languages read differently. Monday is 0."""
    names = calendar_names("weekdays")
    return {name: min(days.values()) - 1 for name, days in names.items() if len(set(days.values())) == 1}
