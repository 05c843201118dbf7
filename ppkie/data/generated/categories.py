"""Generated texts of purchases, each of a known category.

A slip or an invoice of a like trade gives the frame. The lists in `values/trades/` and the brand table give it another
seller and other goods, and some of its words are then misread as by OCR.
"""

from __future__ import annotations

import itertools
import re
from functools import cache
from random import Random
from typing import NamedTuple

from ppkie.data.generated.locales import choose, load_locale, locale_weights
from ppkie.data.generated.paper.bill import Bill
from ppkie.data.generated.paper.fapiao import fapiao
from ppkie.data.generated.paper.generator import _print_purchase
from ppkie.data.generated.paper.recurring import recurring_bill
from ppkie.data.generated.slips.basket import make_basket
from ppkie.data.generated.slips.generator import count_items, print_receipt, till_columns
from ppkie.data.generated.slips.heading import Seller
from ppkie.data.generated.slips.items import choose_layout
from ppkie.data.generated.slips.slip import Slip
from ppkie.data.generated.slips.tickets import print_ticket
from ppkie.structures import Page, Passage, geometry
from ppkie.structures.categories import CATEGORIES
from ppkie.structures.text import LETTER
from ppkie.values.brands import brands_of
from ppkie.values.trades import ROLES, trade_languages, trade_words

# For each category: the generators' trades that are its own, and others whose frames it borrows.
_TRADES = {
    "meals": ("restaurant restaurant restaurant", "retail shop"),
    "groceries": ("grocery grocery grocery", "retail goods"),
    "lodging": ("hotel hotel hotel", "retail shop"),
    "transport": ("taxi transit car flight rail", "retail shop"),
    "fuel": ("fuel fuel fuel", "retail goods"),
    "parking": ("parking parking parking", "retail shop"),
    "telecom": ("telecom telecom telecom", "retail services"),
    "utilities": ("utility utility utility", "services"),
    "software": ("saas saas cloud", "services shop"),
    "office": ("", "retail retail goods shop"),
    "equipment": ("", "retail retail goods goods shop"),
    "clothing": ("", "retail retail retail goods shop"),
    "health": ("pharmacy pharmacy", "retail services"),
    "leisure": ("admission admission event", "retail retail shop"),
    "services": ("services services services workshop", "retail goods"),
    "postage": ("", "retail retail services"),
    "fees": ("", "retail services services"),
    "other": ("", "retail retail goods shop"),
}
_TICKETS = ("transit", "parking", "admission")
_SLIPS = ("restaurant", "grocery", "retail", "pharmacy", "fuel", "workshop", "taxi", *_TICKETS)
_DRAWN = (*CATEGORIES, "meals", "meals", "groceries", "groceries", "transport", *["equipment", "services"] * 2)
# Shops that sell much of another trade, where the goods decide
_ALSO_SOLD_BY = {
    "groceries": ("health", "fuel", "other"),
    "equipment": ("groceries", "office"),
    "health": ("groceries",),
}
_LISTS = {"sk": "cs", "da": "sv", "nb": "sv"}
_FLUENT = ("en", "de")  # in which the generator of invoices has goods for each trade
_FRAMES = 150  # of each trade. One that serves several categories teaches that its own words tell none.
_UNREAD = 0.02  # the share of texts that lose most letters, as in a script that OCR lacks
_NAME, _ITEM = "Store_name_value", "Prod_item_value"
_MISREAD = str.maketrans("oOlIiSsBeatn", "001l15583ofm")


class _Frame(NamedTuple):
    """Each line is its runs of text, with their classes."""

    lines: list[list[tuple[str | None, str]]]
    language: str
    country: str


@cache
def _frame(trade: str, number: int) -> _Frame:
    rng = Random(f"frame {trade} {number}")
    medium = "slip" if trade in _SLIPS else "paper"
    locale = load_locale(name := choose(rng, locale_weights(medium)), medium)
    if trade in _SLIPS:
        kind = "ticket" if trade in _TICKETS and rng.random() < 0.7 else "receipt"
        slip = Slip(rng, locale, trade, till_columns(rng, kind, locale))
        sale, seller = make_basket(slip, 1 if kind == "ticket" else count_items(slip), kind == "ticket"), Seller(slip)
        if kind == "ticket":
            print_ticket(slip, seller, sale)
        else:
            print_receipt(slip, seller, sale, choose_layout(slip, sale))
        return _Frame(_lines(slip.roll.page("", parted=False)), locale.language, locale.country)
    if trade == "fapiao":
        bill = fapiao(rng, "invoice")
    elif trade in ("telecom", "utility") and rng.random() < 0.8:
        bill = next(each for each in map(recurring_bill, itertools.repeat(rng)) if each.trade == trade)
    else:
        bill = Bill(rng, load_locale(name, medium, rng.random() < locale.settings["english_share"]), "invoice", trade)
        _print_purchase(bill)
        bill.close_pages()
    pages = bill.sheet.finish("", "invoice")
    return _Frame([line for page in pages[:2] for line in _lines(page)], bill.locale.language, bill.locale.country)


def _lines(page: Page) -> list[list[tuple[str | None, str]]]:
    def runs(index: int) -> list[tuple[str | None, str]]:
        box = page.boxes[index]
        groups = itertools.groupby(zip(box.character_labels, box.text, strict=True), lambda pair: pair[0])
        return [(label, "".join(character for _, character in run)) for label, run in groups]

    lines = geometry.text_lines(geometry.upright(page.points, page.turn))
    return [[run for index in line for run in runs(index)] for line in lines]


class _Writer:
    def __init__(self, rng: Random, category: str, frame: _Frame, language: str) -> None:
        self.rng, self.category, self.frame = rng, category, frame
        self.language = own if (own := _LISTS.get(language, language)) in trade_languages() else "en"
        self.in_capitals, self.listed_share = rng.random() < 0.4, rng.choice((0.3, 0.6, 0.9))

    def word(self, role: str, category: str | None = None) -> str:
        """Now and then in English, which is printed everywhere."""
        category = category or self.category
        words = trade_words(self.language, category, role) if self.rng.random() < 0.9 else ()
        word = self.rng.choice(words or trade_words("en", category, role) or ("",))
        return word.upper() if self.in_capitals else word

    def coined(self) -> str:
        syllables = (
            self.rng.choice("bcdfgklmnprstv") + self.rng.choice("aeiou") for _ in range(self.rng.randint(2, 4))
        )
        return "".join(syllables).title()

    def seller(self) -> str:
        """A brand, a name that tells the trade, or one that tells nothing or misleads."""
        draw, brands = self.rng.random(), brands_of(self.frame.country, self.category)
        if draw < 0.3 and brands:
            return self.rng.choice(brands)
        if draw < 0.4 and (other := self.rng.choice(_ALSO_SOLD_BY.get(self.category, ("",)))):
            return self.rng.choice(brands_of(self.frame.country, other) or (self.coined(),))
        if draw > 0.75:
            return f"{self.coined()} {self.word('sellers', self.rng.choice(CATEGORIES)) * (draw > 0.96)}"
        return " ".join(self.rng.sample([self.word("sellers"), self.coined() * (self.rng.random() < 0.8)], 2))

    def item(self) -> str:
        """Real goods are often not listed, or cut short, and a few are another trade's."""
        rng = self.rng
        word = self.word("goods", rng.choice(CATEGORIES) if rng.random() < 0.12 else None)
        if rng.random() > self.listed_share:
            word = rng.choice((word[: rng.randint(3, 6)], re.sub(r"(?i)\B[aeiou]", "", word), self.coined()))
        extra = rng.choice(("", "", "", self.coined(), self.word("goods"), self.word("goods", rng.choice(CATEGORIES))))
        return " ".join(rng.sample([word, extra], 2)).strip()

    def framed(self, is_own: bool) -> list[str]:
        """The frame of the category's own trade may keep its seller and its goods."""
        rng, lines = self.rng, []
        name = "" if is_own and rng.random() < 0.3 else self.seller()
        kept_share = rng.choice((0, 0.5, 1)) if is_own else 0
        for runs in self.frame.lines:
            new = {_NAME: name, _ITEM: self.item() if _ITEM in dict(runs) and rng.random() >= kept_share else ""}
            texts = [new.get(label or "") or text for label, text in runs]
            lines.append(" ".join(dict.fromkeys(texts)))
        for _ in range(rng.choice((0, 0, 1, 2, 3))):
            lines.insert(rng.randint(1, len(lines)), self.word("notes"))
        # Other trades' words stand in the names of streets and malls, in adverts and in terms.
        for role in rng.choices(ROLES, (2, 3, 1), k=rng.randint(0, 7)):
            at, word = rng.randint(1, len(lines)), self.word(role, rng.choice(CATEGORIES))
            lines.insert(at, " ".join(rng.sample([word, rng.choice(("", self.coined(), rng.choice(lines)))], 2)))
        return [name] * (rng.random() < 0.5) + lines

    def bare(self) -> list[str]:
        """As an e-invoice states it."""
        items = [f"{self.item()} 1.00" for _ in range(self.rng.choice((1, 1, 2, 3, 6)))]
        return [self.seller(), *items, self.word("notes") * (self.rng.random() < 0.3)]


def _misread(line: str, rng: Random) -> str:
    at = rng.randrange(len(line) + 1)
    return rng.choice((line.replace(" ", ""), line[:at] + line[at : at + 1].translate(_MISREAD) + line[at + 1 :]))


def generate_categorised(seed: int) -> Passage:
    """A purchase's text, with its category as the class. The same seed always gives the same one."""
    rng = Random(f"category {seed}")
    category, form = _DRAWN[seed % len(_DRAWN)], rng.random()
    own, borrowed = (each.split() for each in _TRADES[category])
    trade = "fapiao" if form < 0.04 else rng.choice(own + borrowed)
    frame = _frame(trade, rng.randrange(_FRAMES))
    if form > 0.85:
        lines = _Writer(rng, category, frame, rng.choice(("en", "de", "uk", rng.choice(trade_languages())))).bare()
    else:
        is_own = trade in own and (trade in (*_SLIPS, "hotel") or frame.language in _FLUENT)
        lines = _Writer(rng, category, frame, frame.language).framed(is_own)
    noise = rng.choice((0, 0, 0.1, 0.3))
    text = "\n".join(_misread(line, rng) if rng.random() < noise else line for line in lines if line.strip())
    if rng.random() < _UNREAD:
        text = re.sub(LETTER, lambda letter: letter[0] * (rng.random() < 0.25), text)
    return Passage(text, label=category, origin=f"generated purchase {seed}")
