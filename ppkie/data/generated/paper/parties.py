"""The seller and the buyer."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass

from ppkie.data.generated.voice import Voice

_CATEGORIES = {
    "saas": ("software",), "cloud": ("software", "telecom"), "services": ("services", "postage", "health", "fees"),
    "goods": ("office", "equipment", "groceries", "other"), "shop": ("equipment", "clothing", "office", "other"),
    "telecom": ("telecom",), "utility": ("utilities",), "hotel": ("lodging",), "car": ("transport",),
    "flight": ("transport",), "rail": ("transport",), "event": ("leisure",),
}  # fmt: skip


@dataclass(frozen=True)
class Party:
    """`brand` is the name as a logo has it. `contact` is a person at a company, and empty for a private person."""

    name: str
    brand: str
    contact: str
    address: list[str]
    phone: str
    tax_id: str
    domain: str


def real_brand(voice: Voice, trade: str) -> str:
    """A brand of that trade in the voice's country, or nothing where none is known."""
    return voice.brand(_CATEGORIES[trade])


def make_party(voice: Voice, names: str, abroad: bool = False, brand: str = "") -> Party:
    """`names` is the table that gives the name, unless `brand` does. An address used abroad ends in its country."""
    private = names == "person" and not brand
    informal = brand or names in ("hotel_name", "event_name", "small_name", "power_name", "gas_name", "water_name")
    name = brand = brand or voice.say(names)
    if not private and voice.chance(0.45 if informal else 0.8):
        name = voice.say("legal_name", brand=brand)
    address = voice.say("address").split(";")
    if voice.chance(0.85 if abroad else 0.22):
        country = voice.say("country")
        address = [*address, country] if voice.chance(0.75) else [*address[:-1], f"{address[-1]}, {country}"]
    words = re.findall("[a-z]+", unicodedata.normalize("NFKD", brand.lower()).encode("ascii", "ignore").decode())
    domain = voice.rng.choice(("", "", "-")).join(words[:2]) or voice.say("coined").lower()
    contact = "" if private else voice.say("person")
    return Party(name, brand, contact, address, voice.say("phone"), voice.say("tax_id"), f"{domain}.{voice.say('tld')}")


def make_iban(voice: Voice) -> str:
    """With right check digits, and empty in a country that has none."""
    account = voice.say("account")
    if not account:
        return ""
    digits = "".join(str(int(sign, 36)) for sign in f"{account}{voice.locale.country}00")
    iban = f"{voice.locale.country}{98 - int(digits) % 97:02}{account}"
    return " ".join(re.findall(".{1,4}", iban)) if voice.chance(0.6) else iban
