"""A till that prints in the purchase classes, and notes the values that it has printed."""

from __future__ import annotations

import datetime
import unicodedata
from collections import defaultdict
from decimal import Decimal
from random import Random

from ppkie.data.generated.locales import Locale
from ppkie.data.generated.receipt import OTHERS
from ppkie.data.generated.sheet import CENTRE, LEFT, RIGHT, TillCell, span
from ppkie.data.generated.slips.roll import Roll, mark, plain, with_keys_marked
from ppkie.data.generated.till import Till
from ppkie.values.brands import brands_of

_BRANDS = {
    "restaurant": ("meals",),
    "grocery": ("groceries",),
    "retail": ("clothing", "equipment", "equipment", "office", "other"),
    "pharmacy": ("health",),
    "fuel": ("fuel",),
    "workshop": ("services",),
    "transit": ("transport",),
    "parking": ("parking",),
    "admission": ("leisure",),
}
_STAMPS = (
    *("%Y-%m-%dT%H:%M:%S.000Z", "%Y-%m-%dT%H:%M:%S", "%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M:%S+01:00"),
    *("%d.%m.%Y %H:%M:%S", "%Y%m%d%H%M%S"),
)
_WITHOUT_ACCENTS = dict.fromkeys(range(0x300, 0x370)) | str.maketrans("łŁđĐı", "lLdDi")


class Slip(Till):
    """`business` names the tables of the seller's name and goods, and `trade` sets their prices.

    `amounts` holds what has been printed for a field, and `tax_rows` each printed tax as [rate, net, amount].
    `slots` fills the phrases' slots that stay the same all over a slip.
    """

    sheet: Roll

    def __init__(self, rng: Random, locale: Locale, trade: str, business: str, columns: int) -> None:
        self.slots: dict[str, str] = {}
        super().__init__(rng, locale, trade, "", columns)
        self.business = business
        self.sheet = Roll(rng, columns)
        self.edge: float = columns
        self.refund = self._shows_minus = False
        self.amounts: dict[str, list[Decimal]] = defaultdict(list)
        self.tax_rows: dict[int, list[Decimal | None]] = {}
        self.names: list[str] = []
        self.customer = ""
        self._drops_accents = locale.language not in ("ja", "ko", "th") and self.chance(0.15)
        self._key_place = rng.choices(("flush", "indented", "right", "tight", "dotted"), (12, 3, 3, 1, 1))[0]
        self._value_place = rng.uniform(0.35, 0.6) if self.chance(0.2) else None
        self._indent = rng.randint(2, columns // 3)
        self.signs_totals = self.signs_totals or self.chance(float(self.raw("signed_share")))
        self.signs_items = self.signs_items or (self.signs_totals and self.chance(float(self.raw("signed_share"))))
        new_year = datetime.datetime(int(self.raw("year")), 1, 1)
        self.moment = new_year + datetime.timedelta(rng.randrange(365), rng.randrange(6 * 3600, 24 * 3600))
        self.codes = self.raw("tax_codes").split()
        self.receipt_number, self.order_number = self.raw("receipt_number"), self.raw("order_number")
        self.tax_number = self.raw("tax_number")
        self.name = self._seller_name()
        self.name = self.name.lower() if not self.capitals and self.chance(0.1) else self.name
        self.name = self.name.upper() if self.chance(0.3) else self.name
        self.slots = self._fixed_slots()

    def _seller_name(self) -> str:
        """A real brand about one time in three, and less often where the country has few of the trade."""
        categories = _BRANDS.get(self.business)
        brands = brands_of(self.locale.name[3:5], self.rng.choice(categories)) if categories else ()
        if self.chance(0.4 * len(brands) / (len(brands) + 25)):
            name = self.rng.choice(brands)
            if len(name) <= 30 and not set(name) & set("[]{}|;"):
                return self.cased(name)
        return self.say("chain_name" if self.business == self.trade and self.chance(0.15) else f"{self.business}_name")

    def _fixed_slots(self) -> dict[str, str]:
        rng, day = self.rng, self.moment.date()
        scale = Decimal(str(self.locale.price_scale))
        return {
            "seller": mark(self.name, "Store_name_value"),
            "no": mark(self.receipt_number, "Invoice_no_value"),
            "on": mark(self.date(day), "Date_value"),
            "at": mark(self.time()[0], "Time_value"),
            "today": self.date(day),
            "later": self.date(day + datetime.timedelta(rng.choice((1, 2, 3, 7, 14, 28, 30, 60, 90, 365)))),
            "earlier": self.date(day - datetime.timedelta(rng.randint(1, 25))),
            "clock": self._clock(-rng.randint(15, 300)),
            "later_clock": self._clock(rng.randint(15, 300)),
            "stamp": (self.moment - datetime.timedelta(0, rng.choice((5, 70, 3600)))).strftime(rng.choice(_STAMPS)),
            "money": self.money(rng.choice((5, 10, 15, 20, 25, 40, 50, 100)) * scale, self.chance(0.7)),
            "small_money": self.money(rng.randint(10, 900) * scale / 100, self.signs_totals),
            "iso": self.locale.currency,
        }

    def _clock(self, minutes: int) -> str:
        sold = self.moment
        self.moment += datetime.timedelta(minutes=minutes)
        text, self.moment = self.time()[0], sold
        return text

    def make_refund(self) -> bool:
        """Returns whether the amounts show it. Otherwise the title has to."""
        self.refund, self._shows_minus = True, self.chance(0.75)
        self._negative_format = self.raw("refund_negative")
        return self._shows_minus

    def raw(self, table: str, **values: str) -> str:
        return super().raw(table, **(self.slots | values))

    def distinct(self, table: str, count: int, **values: str) -> list[str]:
        """No two start alike, so that a slip does not name two tables."""
        phrases = super().distinct(table, count, **(self.slots | values))
        return list({phrase[:3]: phrase for phrase in phrases}.values())

    def cased(self, text: str) -> str:
        text = super().cased(text)
        return unicodedata.normalize("NFD", text).translate(_WITHOUT_ACCENTS) if self._drops_accents else text

    def date(self, day: datetime.date) -> str:
        """In a format, BBBB and BB stand for the Buddhist year, and RRR for Taiwan's."""
        text = super().date(day).replace("RRR", str(day.year - 1911))
        return text.replace("BBBB", str(day.year + 543)).replace("BB", str(day.year + 543)[2:])

    def money(self, value: Decimal, signed: bool = False, places: int | None = None) -> str:
        return super().money(-value if self._shows_minus else value, signed, places)

    def amount(self, value: Decimal, field: str = "", signed: bool | None = None) -> str:
        """An amount that is about to be printed, in the class of `field`."""
        text = self.money(value, self.signs_totals if signed is None else signed)
        if not field:
            return mark(text, OTHERS)
        self.amounts[field].append(value)
        return mark(text, f"{field}_value")

    def keyed(self, table: str, value: str, field: str) -> str:
        key = self.say(table)
        colon = "" if key.endswith(("#", ":", "°", "º")) else self.rng.choice((":", ":", "", self.colon))
        is_sign = not colon and key.endswith(("#", ".", "°", "º"))
        space = "" if self.chance(0.5 if is_sign else 0.15 * bool(colon)) else " "
        return mark(key + colon, f"{field}_key") + space + mark(value, f"{field}_value")

    def write(self, text: str, align: float = CENTRE, size: float = 1.0) -> None:
        """A phrase's lines: each a wrapped paragraph, or boxes across the row where it holds `;`."""
        for line in text.split("¶"):
            parts = [part.strip() for part in with_keys_marked(line).split(";")]
            if len(parts) == 2 and self._value_place and size == 1:
                self.sheet.row([TillCell(parts[0]), TillCell(parts[1], at=self._value_place * self.sheet.columns)])
            elif len(parts) > 1:
                self.sheet.spread([[TillCell(part)] for part in parts], size)
            elif parts[0]:
                self.sheet.paragraph(parts[0], align, size)

    def maybe(self, probability: float, table: str, align: float = CENTRE) -> None:
        if self.chance(probability):
            self.write(self.say(table), align)

    def entry(self, key: str, value: Decimal, field: str = "", tall: float = 1.0) -> None:
        """A line of the totals: a key, and its amount at the edge."""
        label = f"{field}_key" if field not in ("", "Paid") else OTHERS
        name, amount = TillCell(key, label, 0), TillCell(self.amount(value, field), at=self.edge, align=RIGHT)
        if self._key_place == "indented":
            name.at = self._indent
        elif self._key_place == "right":
            name.at, name.align = self.edge - 13, RIGHT
        elif self._key_place == "dotted":
            name.text += "." * int(self.edge - span(plain(key + amount.text)) - 4)
        elif self._key_place == "tight":
            self.sheet.row(
                [TillCell(f"{key} {amount.text}", label)], align=RIGHT if self._indent % 2 else LEFT, tall=tall
            )
            return
        self.sheet.row([name, amount], tall=tall)

    def picture(self, probability: float) -> None:
        """The room that a logo or a bar code takes."""
        if self.chance(probability):
            self.sheet.skip(self.rng.uniform(2, 9))

    def rule(self, probability: float = 0.7) -> None:
        """A gap, or now and then a printed rule that OCR reads as text."""
        if self.chance(0.06):
            self.sheet.row([TillCell(self.rng.choice("-=*") * self.rng.randint(8, self.sheet.columns))], align=CENTRE)
        else:
            self.gap(probability)
