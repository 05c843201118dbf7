"""IBANs, tax numbers, and the tokens that could number an invoice."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module

from ppkie.structures.text import plain
from ppkie.values.dates import printed_dates
from ppkie.values.found import Found, FoundCode
from ppkie.values.tables import table
from ppkie.values.times import find_times
from ppkie.values.words import compiled

_pattern = cache(re.compile)
_SIX_DIGITS = re.compile(r"\d(?:[-./ Oo]{0,3}\d){5}")
_KEY_LIKE = re.compile(r"[^\W\d][-. ]{0,2}[^\W\d]")
_RUN = re.compile(r"[A-Za-z0-9](?:[-./ ]{0,3}[A-Za-z0-9]){0,33}")
_IBAN_START = re.compile(r"(?=[A-Z]{2} ?[\dO]{2})")
_AS_DIGITS, _AS_LETTERS = str.maketrans("OIL", "011"), str.maketrans("01", "OI")
_TOKEN = re.compile(r"[A-Za-z0-9]+(?:(?:[-/._]|(?<=\d),(?=\d))[A-Za-z0-9]+)*")
_GLUED_KEY = (
    r"(?i)[a-z.-]*(?:@number_sign|@number|@identifier)\.-?|[a-z.-]{3,}(?:@number_sign|@number)(?=\d)"
    r"|(?:[a-z-]{3,}|n|sf)\.(?=\d)|(?:@number_sign|@numbered_document)_?(?=\d)"
)
_AMOUNT = re.compile(r"[A-Za-z]{0,3}\d{1,3}(?:[.,]?\d{3})?[.,]\d\d?[A-Za-z]{0,3}|.*,.*")


def find_identifiers(text: str) -> list[Found[str]]:
    """The tokens with a digit that are no date, time, amount or rate, without a key that OCR joined to them."""
    text = plain(text)
    dates = [each for each in printed_dates(text) if not text[each.start : each.end].isdigit()]
    taken = [(each.start, each.end) for each in dates] + [(each.start, each.end) for each in find_times(text)]
    covered = {at for start, end in taken for at in range(start, end)}
    found = []
    for match in _TOKEN.finditer(text):
        key = compiled(_GLUED_KEY).match(match[0][:40])
        start, end = match.start() + (key.end() if key else 0), match.end()
        token = text[start:end]
        has_own_digit = any(text[at].isdigit() and at not in covered for at in range(start, end))
        is_prefixed_date = start not in covered and end - 1 in covered and re.match(r"[A-Z]{1,4}-?\d", token)
        is_rate = text[end : end + 2].lstrip().startswith("%")
        if (has_own_digit or is_prefixed_date) and len(token) <= 40 and not is_rate and not _AMOUNT.fullmatch(token):
            found.append(Found(start, end, token))
    return found


@lru_cache(maxsize=1024)
def _ibans(text: str) -> tuple[FoundCode, ...]:
    found: list[FoundCode] = []
    for start in (match.start() for match in _IBAN_START.finditer(text)):
        from stdnum import iban, numdb

        country = text[start : start + 2]
        layout = numdb.get("iban").info(country)[0][1].get("bban", "")
        kinds = "aann" + "".join(kind * int(count) for count, kind in re.findall(r"(\d+)!(.)", layout))
        if not layout or (found and start < found[-1].end):
            continue
        for end, printed in _beginnings(text, start):
            if len(printed) == len(kinds):
                tables = ({"n": _AS_DIGITS, "a": _AS_LETTERS}.get(kind, {}) for kind in kinds)
                value = "".join(map(str.translate, printed, tables))
                valid = iban.is_valid(value, check_country=False)
                in_form = all(value[at].isdigit() == (kind == "n") for at, kind in enumerate(kinds) if kind != "c")
                if valid or (in_form and not text[end : end + 1].isdigit()):
                    found.append(FoundCode(start, end, value, country, valid))
    return tuple(found)


def find_ibans(text: str) -> list[FoundCode]:
    """The IBANs in a text, from the left. One whose check digits fail is given too, since OCR may have slipped."""
    return list(_ibans(plain(text))) if _SIX_DIGITS.search(text) else []


def find_tax_ids(text: str) -> list[FoundCode]:
    """The VAT and national tax numbers in a text, from the left. One with no telling form needs its key in the text."""
    return list(_tax_ids(plain(text))) if _SIX_DIGITS.search(text) else []


@lru_cache(maxsize=1024)
def _tax_ids(text: str) -> tuple[FoundCode, ...]:
    kept: list[FoundCode] = []
    taken = {at for each in _ibans(text) for at in range(each.start, each.end)}
    for each in sorted(_tax_id_candidates(text), key=lambda each: (not each.valid, each.valid is False)):
        if taken.isdisjoint(range(each.start, each.end)):
            taken.update(range(each.start, each.end))
            kept.append(each)
    return tuple(sorted(kept, key=lambda each: each.start))


def _tax_id_candidates(text: str) -> Iterator[FoundCode]:
    facts = table("tax_ids")
    for match in _pattern(rf"(?=({'|'.join(facts['prefixed'])})[-. ]{{0,2}}[A-Z]{{0,2}}[- ]?\d)").finditer(text):
        prefix, start = match[1], match.start()
        country, check = facts["prefix_countries"].get(prefix, prefix), facts["prefix_checks"].get(prefix, "eu.vat")
        for each in _in_form(text, start, f"{prefix}(?:{facts['prefixed'][prefix]})", country, check):
            # Words end in these letters too: "CODE 123456789".
            if each.valid or not text[start - 1 : start].isalpha():
                yield each
    for country, check, form in facts["distinct"]:
        for match in _pattern(rf"(?<![\d/])(?:{form})(?![\d/])").finditer(text):
            yield FoundCode(*match.span(), match[0].replace(" ", ""), country, _holds(check, match[0]))
    filler = rf"(?:[-.:#/ ]{{0,3}}(?:{facts['filler']})){{0,3}}[-.:#) ]{{0,8}}"
    for country, check, word, form in facts["keyed"] if _KEY_LIKE.search(text) else ():
        key = rf"(?i)(?<![a-z])(?:{word})"
        # The filler is slow to compile, so a key gets it only once it is seen.
        for match in _pattern(key + filler).finditer(text) if _pattern(key).search(text) else ():
            yield from _in_form(text, match.end(), form, country, check)


def _in_form(text: str, start: int, form: str, country: str, check: str) -> Iterator[FoundCode]:
    """The readings from `start` on that have this form, the longest first."""
    for end, printed in reversed(list(_beginnings(text, start))):
        following = text[end : end + 1]
        if following.isdigit() or (following.isalpha() and text[end - 1].isalpha()):
            continue
        for value in (printed, printed[:2] + printed[2:].replace("O", "0"), printed.replace("O", "0")):
            if re.fullmatch(form, value):
                valid = _holds(check, value)
                if valid or not re.search(r"\.\d\d$", text[start:end]):  # "VAT 12345.67" is an amount
                    yield FoundCode(start, end, value, country or None, valid)
                break


def _beginnings(text: str, start: int) -> Iterator[tuple[int, str]]:
    """Each place where a code from `start` could end, with its letters and digits up to there."""
    run, value = _RUN.match(text, start), ""
    for at in range(start, run.end() if run else start):
        if text[at].isalnum():
            value += text[at].upper()
            yield at + 1, value


def _holds(check: str, number: str) -> bool | None:
    return bool(import_module(f"stdnum.{check}").is_valid(number)) if check else None
