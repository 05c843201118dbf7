"""The evidence for each country in a page's addresses, numbers, words, script and currency."""

from __future__ import annotations

import itertools
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

import ahocorasick
from babel import Locale

from ppkie.structures.text import plain
from ppkie.values.brands import ANYWHERE, brands_in, towns_in
from ppkie.values.codes import find_ibans, find_tax_ids
from ppkie.values.currency import currency_mentions
from ppkie.values.locales import country_priors, currencies_on
from ppkie.values.phones import find_phones, is_plainly_a_phone
from ppkie.values.tables import table
from ppkie.values.words import compiled, words_of

_REPEAT = 0.7  # each further clue of a kind counts this much of the one before
_LONG_WORD = 7  # letters: such a word is recognised even where OCR joined it to the one before
_MOST_PHONES = 6
_OF_THE_SELLER, _BRAND, _TOWN = 1.3, 3.0, 2.5  # a text's scale, and two strengths
_STATE_AND_ZIP = re.compile(r"(?P<state>[A-Za-z]{2})(?P<gap>[., ]{0,3})(?P<zip>\d{5})(?:-\d{4})?(?![.,]?\d)")
_DOMAIN = re.compile(r"(?:(?:www\.|@|//)[a-z0-9-]{2,60}|\.com?|\.org|\.net)\.([a-z]{2})(?![a-z]|\.[a-z])", re.I)
_LATIN = re.compile("[A-Za-z]")
_ENDS_ADDRESS = r" ?(?:\n|$|\d{4}|@after_address|www)"
_STROKES = str.maketrans("ıđłø", "idlo")
_ACCENTS = re.compile("[\u0300-\u036f]")


class Clue(NamedTuple):
    """`strength` is the logarithm of a likelihood ratio. Clues with the same `kind` and `what` count once."""

    kind: str
    what: str
    strength: float
    countries: Sequence[str]


def country_evidence(texts: Sequence[str], weights: Sequence[float] | None = None) -> dict[str, float]:
    """The summed strength of the clues for each country that has any. A text's weight scales them by its root."""
    parts: dict[float, list[str]] = defaultdict(list)
    for text, weight in zip(texts, [1.0] * len(texts) if weights is None else weights, strict=True):
        if weight > 0:
            parts[round(math.sqrt(weight), 1)].append(text)
    clues = [(scale, clue) for scale, part in parts.items() for clue in _clues(part)]
    clues += [(1.0, clue) for scale, part in parts.items() if scale >= _OF_THE_SELLER for clue in _listed_clues(part)]
    page = [text for part in parts.values() for text in part]
    clues += [(1.0, clue) for clue in (*_script_clues("".join(page)), *_currency_clues(page))]
    evidence = _summed(clues)
    likely = sorted(evidence, key=lambda each: -evidence[each] - math.log(country_priors()[each]))[:6]
    return _summed(clues + [(scale, clue) for scale, part in parts.items() for clue in _phone_clues(part, likely)])


def _summed(clues: list[tuple[float, Clue]]) -> dict[str, float]:
    evidence: dict[str, float] = defaultdict(float)
    counted: dict[tuple[str, str], set[str]] = defaultdict(set)
    for scale, clue in sorted(clues, key=lambda each: -each[0] * each[1].strength):
        for country in clue.countries:
            seen = counted[country, clue.kind]
            if clue.what not in seen and country in country_priors():
                evidence[country] += scale * clue.strength * _REPEAT ** len(seen)
                seen.add(clue.what)
    return evidence


def _clues(texts: Sequence[str]) -> Iterator[Clue]:
    page = "\n".join(map(plain, texts))
    yield from _word_clues(page)
    if any(map(_is_us_address, _STATE_AND_ZIP.finditer(page))):
        yield Clue("address", "zip", 7, ["US"])
    yield from (clue for pattern, clue in _patterns() if pattern.search(page))
    for ending in map(str.lower, _DOMAIN.findall(page)):
        if ending not in table("countries")["open_domains"].split():
            yield Clue("domain", "", 5, ["GB" if ending == "uk" else ending.upper()])
    for text in texts:
        for code in find_tax_ids(text):
            yield Clue("tax number", "", {True: 6.5, None: 4, False: 2}[code.valid], [code.country or ""])
        for code in find_ibans(text):
            yield Clue("iban", "", 4 if code.valid else 3, [code.country or ""])


def _listed_clues(texts: Sequence[str]) -> Iterator[Clue]:
    """Many a brand or a town is also a dish or a person, so only the seller's own lines count."""
    for text in texts:
        for brand in brands_in(text):
            if ANYWHERE not in brand.countries and 2 * len(brand.key) > sum(map(str.isalnum, text)):
                yield Clue("brand", "", _BRAND, sorted(brand.countries))
        yield from (Clue("town", town.key, _TOWN, sorted(town.countries)) for town in towns_in(text))


@cache
def _patterns() -> list[tuple[re.Pattern[str], Clue]]:
    return [
        (re.compile(rf"(?<!\w)(?:{pattern})", re.MULTILINE), Clue("pattern", pattern, float(strength), where.split()))
        for strength, where, pattern in table("countries")["patterns"]
    ]


def _is_us_address(match: re.Match[str]) -> bool:
    state, code = match["state"], match["zip"]
    zips = re.search(rf"{state.upper()}(\d\d)-?(\d\d)?", table("countries")["zip_codes"])
    if not zips or not zips[1] <= code[:2] <= (zips[2] or zips[1]) or code.endswith("000"):
        return False
    before = match.string[max(match.start() - 2, 0) : match.start()]
    if "," in before or "." in before:
        return True
    if not state.isupper() or state == "ID":
        return False
    # Without spaces a state runs on from its city, but so does the AL of "TOTAL35500".
    is_word_like = state in table("countries")["word_like_states"].split()
    return not before[-1:].isupper() or not (match["gap"] or code.endswith("00") or is_word_like)


def _bare(text: str) -> str:
    """Words without case, accents and punctuation, one space apart. Lines are kept."""
    letters = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold().translate(_STROKES)))
    return re.sub(r"(?:[^\w\n]|_)+", " ", letters)


@cache
def _words() -> Any:
    facts = table("countries")
    clues: dict[str, list[Clue]] = defaultdict(list)
    for kind in ("terms", "taxes", "english", "languages", "places"):
        for where, words in facts[kind]["words"].items():
            for share, countries in enumerate(where.split("|"), 1):
                for word in map(_bare, words.split()):
                    clues[word].append(Clue(kind, word, float(facts[kind]["strength"]) / share, countries.split()))
    for country, name in Locale("en").territories.items():
        word = _bare(name)
        if word not in clues:
            clues[word].append(Clue("name", word, 2 if word in facts["doubtful_names"].split() else 6.5, [country]))
    automaton = ahocorasick.Automaton()
    for word, found in clues.items():
        for form in {word, word.replace(" ", "")}:
            automaton.add_word(form, (form, found))
    automaton.make_automaton()
    return automaton


def _word_clues(page: str) -> Iterator[Clue]:
    text = f" {_bare(page)} "
    for last, (word, clues) in _words().iter(text):
        starts = len(word) >= _LONG_WORD or not text[last - len(word)].isalpha()
        if word[0] >= "\u3000" or (starts and not text[last + 1].isalpha()):  # Chinese and Japanese have no spaces
            # A country's name ends an address. In "Canada Dry" and "Product of Mexico" it is only a hint.
            is_origin = text.endswith(words_of("origin"), 0, last - len(word))
            in_address = not is_origin and compiled(_ENDS_ADDRESS).match(text, last + 1)
            yield from (each if in_address or each.kind != "name" else each._replace(strength=2) for each in clues)


def _script_clues(page: str) -> Iterator[Clue]:
    if not page.isascii():
        latin = len(_LATIN.findall(page))
        for strength, where, letters in table("countries")["scripts"]:
            count = len(re.findall(f"[{letters}]", page))
            if count > 1 and count > latin / (2 if "CN" in where else 8):
                yield Clue("script", letters, float(strength), where.split())


def _currency_clues(texts: Sequence[str]) -> Iterator[Clue]:
    """A currency that is printed often says more. Dollars and euros are also billed from elsewhere."""
    votes: dict[tuple[str, ...], float] = defaultdict(float)
    for mention in currency_mentions(texts):
        votes[mention.currencies] += mention.vote
    for codes, vote in votes.items():
        most = 3 if {"USD", "EUR"} & set(codes) else 6
        countries = [country for country, code in currencies_on(None).items() if code in codes]
        yield Clue("currency", codes[0], most * vote / (vote + 0.5), countries or [codes[0][:2]])


def _phone_clues(texts: Sequence[str], likely: Sequence[str]) -> Iterator[Clue]:
    """A number without its country's code can only be tried in the countries that are `likely` already."""
    found = ((text, each) for text in texts for each in find_phones(text))
    numbers = (each.value for text, each in found if is_plainly_a_phone(text, each))
    for number in itertools.islice(numbers, _MOST_PHONES):
        number = re.sub(r"^\(?00", "+", number)
        if "+" in number:
            yield Clue("phone", "code", 6, _regions(number, "US"))
            continue
        if not number.lstrip("( ").startswith("0") and (regions := _regions(number, "US")):
            yield Clue("phone", "area", 4 if re.search(r"\d{3}\D+\d{3}\D+\d{4}$", number) else 1.5, regions)
        yield Clue("phone", "area", 1.5, [country for country in likely if country in _regions(number, country)])


@lru_cache(maxsize=1024)
def _regions(number: str, dialled_in: str) -> tuple[str, ...]:
    import phonenumbers

    try:
        parsed = phonenumbers.parse(number, dialled_in)
    except phonenumbers.NumberParseException:
        return ()
    if parsed.country_code != 1 and "+" in number and phonenumbers.is_possible_number(parsed):
        return (phonenumbers.region_code_for_country_code(parsed.country_code or 0),)
    region = phonenumbers.region_code_for_number(parsed)
    if not region or not phonenumbers.is_valid_number_for_region(parsed, region):
        return ()
    is_shared = region == "US" and phonenumbers.number_type(parsed) == phonenumbers.PhoneNumberType.TOLL_FREE
    return ("US", "CA") if is_shared else (region,)
