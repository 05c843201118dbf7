"""One shop's till: its habits, which hold for a whole slip, and the values that it has printed."""

from __future__ import annotations

import datetime
import re
import unicodedata
from collections import defaultdict
from decimal import Decimal
from functools import partial
from random import Random

from ppkie.data.generated.locales import Locale, choose
from ppkie.data.generated.marks import marked
from ppkie.data.generated.purchase import OTHERS, TrueItem
from ppkie.data.generated.sale import ONE
from ppkie.data.generated.slips.roll import CENTRE, LEFT, RIGHT, Cell, Roll, span, with_keys_marked
from ppkie.data.generated.voice import Voice, as_value

# The totals' keys start at the left edge, start part of the way in, end at a column, touch their amount or lead to it
# with dots. `above` is flush, but with the total under its key.
KEY_PLACES = {"flush": 11.2, "indented": 3, "right": 3, "tight": 1, "dotted": 1, "above": 0.8}
_BRANDS = {
    "restaurant": ("meals",), "grocery": ("groceries",), "pharmacy": ("health",), "fuel": ("fuel",),
    "retail": ("clothing", "equipment", "equipment", "office", "other"), "workshop": ("services",),
    "transit": ("transport",), "parking": ("parking",), "admission": ("leisure",),
}  # fmt: skip
_PRICED_LIKE = {
    "workshop": "retail", "taxi": "retail", "admission": "retail", "parking": "pharmacy", "transit": "pharmacy",
}  # fmt: skip
_STAMPS = (
    *("%Y-%m-%dT%H:%M:%S.000Z", "%Y-%m-%dT%H:%M:%S", "%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M:%S+01:00"),
    *("%d.%m.%Y %H:%M:%S", "%Y%m%d%H%M%S"),
)
_WITHOUT_ACCENTS = dict.fromkeys(range(0x300, 0x370)) | str.maketrans("łŁđĐı", "lLdDi")


class Slip(Voice):
    """`business` names the tables of the seller's name and goods, and `trade` sets their prices.

    A `simple` slip is whole, and has one name, one subtotal and one total. Its names are all coined, so it needs no
    Faker, which a plain install lacks.

    `amounts` holds what has been printed for a field, and `tax_rows` each printed tax as [rate, net, amount].
    `names` are those that the seller has been given beside `name`. `edge` is the column where amounts end.
    """

    def __init__(self, rng: Random, locale: Locale, business: str, columns: int, simple: bool = False) -> None:
        super().__init__(rng, locale)
        self.business, self.trade, self.simple = business, _PRICED_LIKE.get(business, business), simple
        self.roll = Roll(rng, columns)
        self.edge: float = columns
        self.cent = ONE.scaleb(-self.decimals)
        self.refund = self.shows_minus = False
        self.amounts: dict[str, list[Decimal]] = defaultdict(list)
        self.tax_rows: dict[int, list[Decimal | None]] = {}
        self.items: list[TrueItem] = []
        self.names: list[str] = []
        self.suggested_tips: list[str] = []
        self.customer = ""
        self._choose_habits()
        new_year = datetime.datetime(int(self.say("year")), 1, 1)
        self.moment = new_year + datetime.timedelta(rng.randrange(365), rng.randrange(6 * 3600, 24 * 3600))
        self.codes = self.say("tax_codes").split()
        self.receipt_number, self.order_number = self.say("receipt_number"), self.say("order_number")
        self.tax_number = self.say("tax_id")
        self.name = self._seller_name()
        self.slots |= {name: partial(str, text) for name, text in self._fixed_slots().items()}

    def _choose_habits(self) -> None:
        rng, locale = self.rng, self.locale
        self.capitals = self.chance(0.3 if self.trade == "restaurant" else 0.6)
        self.colon = rng.choices(("", ":", " :"), (13, 6, 1))[0]
        self.signs_items = self.chance(0.22)
        self.signs_totals = self.signs_items or self.chance(0.2) or self.often("signed")
        self.signs_items = self.signs_items or (self.signs_totals and self.often("signed"))
        self.sign, self.minus_format = self.money_format.strip("0 "), self.template("minus_format")
        self.date_formats[1], self._time_format = self.date_formats[0], self.template("time_format")
        self.key_place = choose(rng, KEY_PLACES)
        self._drops_zero = locale.name == "en_US" and self.chance(0.1)
        self._drops_accents = locale.language not in ("ja", "ko", "th") and self.chance(0.15)
        self._value_place = rng.uniform(0.35, 0.6) if self.chance(0.2) else None
        self._indent = rng.randint(2, self.roll.columns // 3)

    def _seller_name(self) -> str:
        name = self.brand(_BRANDS[self.business]) if self.business in _BRANDS and self.oddly(0.35) else ""
        if not 0 < len(name) <= 30:
            is_chain = self.business == self.trade and self.chance(0.15)
            name = self.say("chain_name" if is_chain else f"{self.business}_name")
        name = self.cased(name.lower() if self.chance(0.1) else name)
        return name.upper() if self.chance(0.3) else name

    def _fixed_slots(self) -> dict[str, str]:
        rng, day, scale = self.rng, self.moment.date(), Decimal(str(self.locale.scale))
        return {
            "seller": as_value(self.name, "Store_name"),
            "no": as_value(self.receipt_number, "Invoice_no"),
            "on": self.day(day, "Date"),
            "at": as_value(self._clock(0), "Time"),
            "today": self.day(day),
            "later": self.day(day + datetime.timedelta(rng.choice((1, 2, 3, 7, 14, 28, 30, 60, 90, 365)))),
            "earlier": self.day(day - datetime.timedelta(rng.randint(1, 25))),
            "clock": self._clock(-rng.randint(15, 300)),
            "later_clock": self._clock(rng.randint(15, 300)),
            "stamp": (self.moment - datetime.timedelta(0, rng.choice((5, 70, 3600)))).strftime(rng.choice(_STAMPS)),
            "money": self.money(rng.choice((5, 10, 15, 20, 25, 40, 50, 100)) * scale, sign=self.chance(0.7)),
            "small_money": self.money(rng.randint(10, 900) * scale / 100, sign=self.signs_totals),
            "iso": self.currency,
        }

    def _clock(self, minutes: int) -> str:
        """The time that long after the sale."""
        time = self.moment + datetime.timedelta(minutes=minutes)
        half, hour = "AM" if time.hour < 12 else "PM", (time.hour - 1) % 12 + 1
        return self._time_format.format(
            HH=f"{time:%H}", h=hour, hh=f"{hour:02}", MM=f"{time:%M}", SS=f"{time:%S}",
            PM=half, pm=half.lower(), P=half[0],
        )  # fmt: skip

    def make_refund(self) -> None:
        """Unless the amounts show it, the title has to."""
        self.refund, self.shows_minus = True, self.chance(0.75)
        self.minus_format = self.template("refund_minus_format")

    def often(self, what: str) -> bool:
        return self.chance(self.locale.settings[f"{what}_share"])

    def oddly(self, probability: float) -> bool:
        """A chance of what a simple slip never has."""
        return not self.simple and self.chance(probability)

    def fake(self, name: str) -> str:
        return self.say("coined") if self.simple else super().fake(name)

    def fill(self, template: str, **values: str) -> str:
        return " ".join(super().fill(template, **values).split())

    def cased(self, text: str) -> str:
        if self.capitals:
            text = (text.replace("i", "İ") if self.locale.language == "tr" else text).upper()
        return unicodedata.normalize("NFD", text).translate(_WITHOUT_ACCENTS) if self._drops_accents else text

    def phrase(self, table: str, **values: str) -> str:
        """In the till's letter case."""
        return self.cased(self.say(table, **values))

    def key(self, table: str, **values: str) -> str:
        return self.phrase(table, **values) + self.colon

    def distinct(self, table: str, count: int) -> list[str]:
        """Up to `count` phrases. No two start alike, so that a slip does not name two tables."""
        choices = self.locale.tables[table]
        templates = dict.fromkeys(self.rng.sample(choices, min(count, len(choices))))
        return list({phrase[:3]: phrase for phrase in map(self.cased, map(self.fill, templates))}.values())

    def day(self, date: datetime.date, name: str = "") -> str:
        return self.cased(super().day(date, name))

    def money(self, amount: Decimal, name: str = "", sign: bool = True, places: int | None = None) -> str:
        text = super().money(-amount if self.shows_minus else amount, "", sign, places)
        return as_value(re.sub(r"(?<![\d,])0\.", ".", text) if self._drops_zero and not sign else text, name)

    def amount(self, value: Decimal, field: str = "", sign: bool | None = None) -> str:
        """One of the totals, which is about to be printed in the class of `field`."""
        if field:
            self.amounts[field].append(value)
        text = self.money(value, sign=self.signs_totals if sign is None else sign)
        return marked(text, f"{field}_value" if field else OTHERS)

    def keyed(self, table: str, value: str, field: str) -> str:
        key = self.phrase(table)
        colon = "" if key.endswith(("#", ":", "°", "º")) else self.rng.choice((":", ":", "", self.colon))
        is_sign = not colon and key.endswith(("#", ".", "°", "º"))
        space = "" if self.oddly(0.5 if is_sign else 0.15 * bool(colon)) else " "
        return marked(key + colon, f"{field}_key") + space + as_value(value, field)

    def write(self, text: str, align: float = CENTRE, size: float = 1.0) -> None:
        """A phrase's lines: each a wrapped paragraph, or boxes across the row where it holds `;`."""
        for line in text.split("¶"):
            parts = [part.strip() for part in with_keys_marked(line).split(";")]
            if len(parts) == 2 and self._value_place and size == 1:
                self.roll.row(Cell(parts[0]), Cell(parts[1], self._value_place * self.roll.columns))
            elif len(parts) > 1:
                self.roll.spread(parts, size)
            else:
                self.roll.paragraph(parts[0], align, size)

    def maybe(self, probability: float, table: str, align: float = CENTRE) -> None:
        if self.chance(probability):
            self.write(self.phrase(table), align)

    def entry(self, key: str, value: Decimal, field: str = "", tall: float = 1.0) -> None:
        """A line of the totals: a key, and its amount at the edge."""
        label, amount = f"{field}_key" if field not in ("", "Paid") else OTHERS, self.amount(value, field)
        if self.key_place == "tight":
            self.roll.row(Cell(marked(f"{key} {amount}", label)), align=RIGHT if self._indent % 2 else LEFT, tall=tall)
            return
        key += "." * int(self.edge - span(key + amount) - 4) * (self.key_place == "dotted")
        place = {"indented": (self._indent, LEFT), "right": (self.edge - 13, RIGHT)}.get(self.key_place, (0, LEFT))
        self.roll.row(Cell(marked(key, label), *place), Cell(amount, self.edge, RIGHT), tall=tall)

    def gap(self, probability: float = 0.7) -> None:
        if self.chance(probability):
            self.roll.skip(self.rng.choice((0.5, 1.0, 1.2, 1.2, 2.0)))

    def picture(self, probability: float) -> None:
        """The room that a logo or a bar code takes."""
        if self.chance(probability):
            self.roll.skip(self.rng.uniform(2, 9))

    def rule(self, probability: float = 0.7) -> None:
        """A gap, or now and then a printed rule that OCR reads as text."""
        if self.chance(0.06):
            self.roll.row(Cell(self.rng.choice("-=*") * self.rng.randint(8, self.roll.columns)), align=CENTRE)
        else:
            self.gap(probability)
