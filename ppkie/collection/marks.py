"""What a document shows of its seller, each in a spelling that another of that seller's documents will share."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from ppkie.structures import Document
from ppkie.values import find_ibans
from ppkie.values.brands import towns_in
from ppkie.values.names import letters_of
from ppkie.values.tables import table
from ppkie.values.words import pattern

Mark = tuple[str, str]  # what it is, as a message calls it, and its plain text
TAX_NUMBER, IBAN, PHONE, WEB, ADDRESS = "tax number", "IBAN", "phone number", "web address", "street address"

_SHORTEST_NUMBER = 7
_PHONE_DIGITS = 8  # from the end, since the country's code or a zero may come before them
_STREET_LETTERS = 5
_LONGEST = 200  # characters of a name or an address that are compared
_LETTERS_PER_SLIP = 8
_INITIALS = 3  # letters that many sellers' names start with
# As a list of suppliers may part two numbers in one cell. A slash may also follow an area code.
_SEVERAL = re.compile(r"[;,|\n]|(?<=[\w ]{10}) ?/(?= ?[+(\w ]{9})")
_EXTENSION = re.compile(r"(?<=\d)[\s(]*(?:ext|x)[a-z]*\.?\s*\d{1,5}\)?", re.IGNORECASE)
_COUNTRY_LEVEL = re.compile(r"\.(?:com?|net|org|or|ne|gov|ac)(?=\.[a-z]{2}$)")


class Name(NamedTuple):
    """`words` are without the legal form. A name that `is_generic` could stand on any seller's document."""

    words: tuple[str, ...]
    letters: str
    is_generic: bool

    def is_misread_as(self, other: Name) -> bool:
        """Numbers and initials tell sellers apart, however long the rest is."""
        slips = min(len(self.letters), len(other.letters)) // _LETTERS_PER_SLIP
        if Levenshtein.distance(self.letters, other.letters, score_cutoff=slips) > slips:
            return False
        return self.letters == other.letters or _telling(self.words) == _telling(other.words)

    def is_part_of(self, other: Name) -> bool:
        """As "Harbour" is of "Harbour Coffee Roasters"."""
        if self.is_generic or len(self.letters) <= _INITIALS or self.letters not in other.letters:
            return False
        tails = ("".join(other.words[at:]) for at in range(len(other.words)))
        heads = ("".join(other.words[:at]) for at in range(1, len(other.words) + 1))
        return self.letters in (*heads, *tails)

    def only_starts_like(self, other: Name) -> bool:
        """As "Shell" does like "Shell Bay Seafood", and not like "Shell Station" or "Shell Bristol"."""
        shorter, longer = sorted((self, other), key=lambda each: len(each.letters))
        if len(shorter.words) > 1 or self.is_misread_as(other):
            return False
        rest = " ".join(word for word in longer.words if word not in shorter.letters and not word.isdigit())
        is_town = any(len(each.key) >= len(letters_of(rest)) for each in towns_in(rest))
        return len(rest) >= _INITIALS and not (is_town or name_of(rest).is_generic)

    def resembles(self, other: Name) -> bool:
        return self.is_misread_as(other) or self.is_part_of(other) or other.is_part_of(self)


@lru_cache(2**15)  # a review asks about all of its documents again after each confirmation
def name_of(text: str) -> Name:
    bare = pattern("legal_form").sub(" ", text[:_LONGEST])
    words = tuple(filter(None, map(letters_of, re.split(r"[\s/-]+", bare if letters_of(bare) else text[:_LONGEST]))))
    letters, own = "".join(words), letters_of(pattern("no_name").sub("", pattern("trade").sub("", bare)))
    return Name(words, letters, len(own) < min(2, len(letters) - 1) or not letters or letters in _shared_services())


def marks_of(document: Document) -> frozenset[Mark]:
    """Without those that it shows to be its customer's, and the web addresses of services that many sellers use."""
    names = ("merchant_tax_id", "iban", "merchant_phone", "merchant_address", "customer_address", "customer_name")
    return _marks(*(str(document.value(name) or "") for name in names), tuple(document.web_addresses))


def ibans_of(document: Document) -> list[str]:
    """Each account that it names, though only the first is a mark."""
    others = document.fields["iban"].alternatives if "iban" in document.fields else ()
    marks = [text for kind, text in marks_of(document) if kind == IBAN]
    return marks + [code.value for each in others for code in find_ibans(str(each.value)) if code.valid]


def tax_number(text: str) -> Mark:
    """Its digits, since the country's letters are often left out."""
    return TAX_NUMBER, re.sub(r"\D", "", text)


@lru_cache(2**15)
def _marks(
    tax_ids: str, ibans: str, phones: str, address: str, buyer_address: str, buyer: str, domains: tuple[str, ...]
) -> frozenset[Mark]:
    numbers = [tax_number(each) for each in _SEVERAL.split(tax_ids)]
    numbers += [(IBAN, letters_of(each).upper()) for each in _SEVERAL.split(ibans)]
    numbers += [
        (PHONE, re.sub(r"\D", "", each)[-_PHONE_DIGITS:]) for each in _SEVERAL.split(_EXTENSION.sub("", phones))
    ]
    marks = {each for each in numbers if len(each[1]) >= _SHORTEST_NUMBER and len(set(each[1])) > 1}
    owners = {_owner_of(domain) for domain in domains} - _shared_services()
    marks |= {(WEB, owner) for owner in owners if owner and owner not in name_of(buyer).letters}
    return frozenset(marks | set(_streets(address)).difference(_streets(buyer_address)))


def is_same_address(one: str, other: str) -> bool:
    """Nearly, as two readings of one are. Two that have the same mark may still be in different towns."""
    return fuzz.partial_ratio(letters_of(one[:_LONGEST]), letters_of(other[:_LONGEST])) >= 80


def _streets(address: str) -> Iterator[Mark]:
    """The first number, with the start of the text: "Hauptstr. 5" and "Hauptstraße 5, Ulm" are one."""
    letters = re.sub(r"\d", "", letters_of(address[:_LONGEST]))
    if (number := re.search(r"\d{1,9}", address[:_LONGEST])) and len(letters) >= _STREET_LETTERS:
        yield ADDRESS, f"{number[0]} {letters[:_STREET_LETTERS]}"


def _owner_of(domain: str) -> str:
    """`harbour` in `shop.harbour.co.uk`."""
    return letters_of(_COUNTRY_LEVEL.sub("", domain).rpartition(".")[0].rpartition(".")[2])


def _telling(words: tuple[str, ...]) -> list[str]:
    return re.findall(r"\d{2,}|\d$", "".join(words)) + [word for word in words if len(word) == 1]


@cache
def _shared_services() -> frozenset[str]:
    return frozenset(name for names in table("shared_services").values() for name in names.split())
