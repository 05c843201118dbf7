"""One document in the making: its facts, its habits of style, and the sheet that it is printed on."""

from __future__ import annotations

import datetime
import string
from collections.abc import Sequence
from decimal import Decimal
from random import Random

from ppkie.data.generated.locales import Locale, load_locale
from ppkie.data.generated.marks import marked
from ppkie.data.generated.paper.basket import make_basket
from ppkie.data.generated.paper.blocks import CENTRE, LEFT, RIGHT, Block, Font, stack, table
from ppkie.data.generated.paper.parties import make_iban, make_party, real_brand
from ppkie.data.generated.paper.sheet import PaperPages
from ppkie.data.generated.paper.voice import PaperVoice
from ppkie.data.generated.sale import ZERO
from ppkie.data.generated.voice import Voice
from ppkie.values.tables import table as value_table

Pair = tuple[str, str]  # a key and its value
TICKETS = ("flight", "rail", "event")
UNBOOKABLE = ("quote", "pro_forma", "order", "delivery_note", "reminder", "statement")
_BUYERS_ABROAD = ("de_DE", "de_DE", "de_AT", "en_US", "en_GB", "fr_FR", "nl_NL", "es_ES", "sv_SE", "pl_PL", "en_IN")
_FIRST_DAY = datetime.date(2010, 1, 1)


class Bill(PaperVoice):
    """`paid` is what was handed over already. `shows_balance` is whether an amount due is printed beside the total.

    `service` is what a recurring bill is for, such as `gas`, and is empty on all other documents.
    """

    def __init__(self, rng: Random, home: Locale, kind: str, trade: str, service: str = "") -> None:
        super().__init__(rng, home)
        self.kind, self.trade, self.service = kind, trade, service
        self.font = Font(rng.uniform(7.8, 10.8), rng.uniform(1.15, 1.55), self.chance(0.05), rng.uniform(0.78, 1.05))
        if home.language != "en" and self.chance(0.25 if trade == "hotel" else 0.05):
            self.second = load_locale(home.name, "paper", in_english=True)
        self.small = self.font.scaled(rng.uniform(0.7, 0.92))
        self.sheet = PaperPages(rng, home.country in ("US", "CA"))
        self.air = rng.uniform(0.7, 2.2)
        self.date = _FIRST_DAY + datetime.timedelta(rng.randrange(17 * 365))
        self.days = rng.choice((0, 7, 10, 14, 14, 15, 21, 30, 30, 30, 45, 60))
        self.due = self.date + datetime.timedelta(self.days)
        self.subtotals: list[Decimal] = []
        self._offer_fillers()
        self.invoice_no, self.order_no = self.say("invoice_no"), self.say("order_no")
        if kind in UNBOOKABLE:
            self.invoice_no = self.invoice_no.replace("INV", self.fill("{@2}"))
        # Many recurring bills go by their account alone.
        self.has_number = not service or home.language != "en" or self.chance(0.2 if home.country == "US" else 0.45)
        self.named_last = False  # whether only a closing line names the seller
        self.priced = kind != "delivery_note" or self.chance(0.2)
        self._choose_parties()
        self._offer_slots()
        self._choose_sale()
        self.title = self._title()
        own_keys = {"credit_note": "credit_", "receipt": "receipt_", "ticket": "ticket_"}
        self.keys = "bill_" if service else "kind_" if kind in UNBOOKABLE else own_keys.get(kind, "")

    def _title(self) -> str:
        kind = self.kind
        if kind in UNBOOKABLE:
            return self.fill(self.rng.choice(_unbookable_titles(self.locale.language, kind)))
        own_title = self.trade in (*TICKETS, "hotel") and kind in ("invoice", "ticket")
        return (
            ""
            if kind == "other"
            else self.say(f"{'bill' if self.service else self.trade if own_title else kind}_title")
        )

    def _choose_parties(self) -> None:
        trade = self.trade
        self.abroad = self.chance(0.5 if trade in ("saas", "cloud", "hotel") else 0.1) and not self.service
        names = f"{trade}_name" if self.chance(0.8) or trade in (*TICKETS, "hotel") else "firm"
        if self.service in ("power", "gas", "water"):
            names = f"{self.service}_name"
        elif trade in ("services", "goods", "shop") and self.chance(0.45):
            names = "person" if trade == "services" and self.chance(0.35) else "small_name"
        brand = real_brand(self, trade) if self.chance(0.2 if trade in ("services", "goods") else 0.45) else ""
        self.seller = make_party(self, names, self.abroad, brand)
        there = Voice(self.rng, load_locale(self.rng.choice(_BUYERS_ABROAD), "paper")) if self.abroad else self
        private = trade in TICKETS or self.chance(0.65 if trade in ("shop", "telecom", "utility", "hotel") else 0.25)
        brand = (
            real_brand(there, self.rng.choice(("shop", "goods", "saas"))) if not private and self.chance(0.15) else ""
        )
        self.buyer = make_party(
            there, "person" if private else self.rng.choice(("firm", "small_name")), self.abroad, brand
        )
        self.iban = make_iban(self)
        self.as_form = self.chance(0.1 if self.locale.language == "en" else 0.35)
        self.through_agent = False  # whether the logo is a marketplace's or a payment provider's
        self.shouts_names = self.chance(0.1)
        if self.abroad and self.locale.language == "en" and trade in ("saas", "cloud", "services") and self.chance(0.4):
            self.currency, self.decimals = self.rng.choice(("USD", "USD", "EUR")), 2
            self.money_format = self.say(f"money_{self.currency}")

    def _choose_sale(self) -> None:
        rng, trade = self.rng, self.trade
        count = rng.choice((1, 1, 1, 1, 2, 2, 3) if trade in ("saas", *TICKETS) else (1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 8))
        if trade not in ("saas", "car", *TICKETS) and self.chance(0.07):
            count = rng.randint(7, 14) if trade == "hotel" else rng.randint(10, 38)
        if self.service:
            count = rng.randint(2, 8)
        untaxed = 0.45 if self.locale.country == "US" or (self.abroad and trade != "hotel") else 0.07
        self.taxed = rng.choice(("zero", "no")) if self.chance(untaxed) else "yes"
        self.sale = make_basket(self, trade, count, self.taxed, self.kind == "credit_note" and self.chance(0.5))
        self.nights = count
        settled = {"hotel": 0.85, "shop": 0.55, "saas": 0.3, "cloud": 0.3, "car": 0.6}.get(trade, 0.07)
        self.settled = self.kind in ("receipt", "ticket") or (
            self.kind == "invoice" and not self.service and self.chance(settled)
        )
        self.paid = self.sale.total if self.settled else ZERO
        if self.kind == "invoice" and not self.settled and not self.service and self.chance(0.1):
            self.paid = self.rounded(self.sale.total * rng.choice((10, 20, 30, 50)) / 100)
        recurring = self.kind == "invoice" and trade in ("telecom", "utility") and not self.paid
        self.arrears = self.rounded(self.sale.total * rng.randint(5, 120) / 100) * (recurring and self.chance(0.15))
        self.owed = self.sale.total - self.paid + self.arrears
        usual = 0.7 if trade == "hotel" else 0.4 if self.locale.language == "en" else 0.15
        partly = bool(self.arrears or (self.paid and not self.settled))
        self.shows_balance = partly or (self.kind in ("invoice", "receipt", "credit_note") and self.chance(usual))
        self.payable = self.kind in ("invoice", "pro_forma", "reminder") and not self.settled
        self.signs = self.currency != self.locale.currency or self.chance(0.72)

    def _offer_fillers(self) -> None:
        """Dates and amounts that are none of the purchase's values."""
        rng = self.rng
        self.slots |= {
            "past": lambda: self.other_day(-rng.choice((0, 0, 1, 2, 3, 5, 8, 13, 30))),
            "soon": lambda: self.other_day(rng.randint(1, 40)),
            "period": self._period,
            "year": lambda: str(self.date.year),
            "yy": lambda: f"{self.date:%y}",
            "mm": lambda: f"{self.date:%m}",
            "dd": lambda: f"{self.date:%d}",
            "month": lambda: self.month(self.date),
            "clock": lambda: f"{rng.randint(5, 23):02}:{rng.randrange(60):02}",
            "price": lambda: self.money(self.rounded(rng.choice((5, 50, 500)) * rng.random() * self.locale.scale)),
            "figure": lambda: self.number(rng.choice((10, 100, 9000)) * rng.random(), rng.choice((0, 1, 2, 2, 3))),
            "code": lambda: self.currency,
        }

    def other_day(self, offset: int) -> str:
        return self.day(self.date + datetime.timedelta(offset))

    def _period(self) -> str:
        start, length = self.rng.choice(((0, 30), (0, 31), (0, 365), (-self.date.day - 29, 30), (-31, 30), (-9, 5)))
        return self.say("span", start=self.other_day(start), end=self.other_day(start + length))

    def _offer_slots(self) -> None:
        seller = self.seller
        self.slots |= {
            "seller": self.seller_name,
            "stay": lambda: self.say("span", start=self.other_day(-self.nights), end=self.other_day(0)),
            "brand": lambda: seller.brand,
            "domain": lambda: seller.domain,
            "guest": lambda: self.buyer.contact or self.buyer.name,
            "traveller": lambda: self.buyer.contact or self.buyer_name(),
            "number": lambda: (
                marked(self.invoice_no, "Invoice_no_value") if self.has_number else self.same("customer_no")
            ),
            "title": lambda: self.title,
            "service": lambda: self.same(f"{self.service}_word"),
            "order": lambda: marked(self.order_no, "Order_no_value"),
            "date": lambda: self.day(self.date, "Date"),
            "due": lambda: self.day(self.due, "Due_date"),
            "days": lambda: str(self.days or 14),
            "total": lambda: self.money(self.sale.total, "Total"),
            "owed": lambda: self.money(self.owed, "Amount_due" if self.shows_balance else "Total"),
            "paid": lambda: self.money(self.paid, "Paid"),
            "tel": lambda: marked(seller.phone, "Tel_value"),
            "iban": lambda: marked(self.iban, "Iban_value") or self.say("account_no"),
        }

    def seller_name(self) -> str:
        return marked(self.seller.name.upper() if self.shouts_names else self.seller.name, "Store_name_value")

    def buyer_name(self) -> str:
        return marked(self.buyer.name.upper() if self.shouts_names else self.buyer.name, "Customer_name_value")

    def number_pair(self) -> Pair:
        if not self.has_number:
            return self.account_pair()
        if self.chance(0.1):  # "No." or "#" then stands with the number, and still belongs to the key
            return self.as_key(self.title, "Invoice_no"), self.say("prefixed_number")
        return self.key(f"{self.keys}number_key", "Invoice_no"), self.fill("{number}")

    def account_pair(self) -> Pair:
        return self.key("bill_account_key" if self.service else "customer_no_key"), self.same("customer_no")

    def subtotal(self, amount: Decimal, sign: bool) -> str:
        self.subtotals.append(amount)
        return self.money(amount, "Subtotal", sign)

    def details(self, name: str, count: int) -> list[Pair]:
        """Pairs from a table of `key=value`."""
        return [(self.as_key(text.partition("=")[0]), text.partition("=")[2]) for text in self.several(name, count)]

    def add(self, block: Block, align: float = LEFT, gap: float = 1) -> None:
        """Print a block below all others, after a gap of about that many of the document's usual ones."""
        self.sheet.add(block, align, self.font.line * self.air * gap * self.rng.uniform(0.6, 1.4))

    def write(self, text: str | Sequence[str], scale: float = 1, align: float = LEFT, gap: float = 0.7) -> None:
        self.add(self.font.scaled(scale).set(text, self.sheet.width, align), align, gap)

    def close_pages(self) -> None:
        wording = self.template("page") * self.chance(0.9 if len(self.sheet.pages) > 1 else 0.35)
        self.sheet.close_pages(lambda page, pages: self.small.set(self.fill(wording, n=str(page), of=str(pages))))

    def pairs(self, pairs: Sequence[Pair], width: float, way: str, align: float = LEFT) -> Block:
        """Keys and values in one of the ways `joined`, `columns`, `above` (in a column) and `grid` (in rows)."""
        rng, font = self.rng, self.font
        if not pairs:
            return Block()
        if way == "joined":
            return font.set([f"{key} {value}" for key, value in pairs], width, align)
        if way == "columns" and self.colon and self.chance(0.2):  # the colons stand in line, before the values
            aligned = [("".join(key.rsplit(":", 1)), f": {value}") for key, value in pairs]
            return table(aligned, font, (LEFT, LEFT), width, rng.uniform(0, 0.15))
        if way == "columns":
            aligns = rng.choice(((LEFT, LEFT), (LEFT, LEFT), (LEFT, RIGHT), (RIGHT, RIGHT), (RIGHT, LEFT)))
            fill = rng.uniform(0, 0.7) * min(1, 240 / width) ** 2
            return table(pairs, font, (LEFT, RIGHT) if align == RIGHT else aligns, width, fill, rng.choice((0, 0, 3)))
        if way == "above":
            own = [stack((font.set(text, width, align) for text in pair), align=align) for pair in pairs]
            return stack(own, font.size * rng.uniform(0.3, 1), align)
        across = min(len(pairs), max(2, int(width / rng.uniform(75, 120))))
        rows: list[Sequence[str]] = []
        for start in range(0, len(pairs), across):
            some = [*pairs[start : start + across], *[("", "")] * across][:across]
            rows += zip(*some, strict=True)
        aligns_across = [rng.choice((LEFT, LEFT, CENTRE))] * across
        return table(rows, font, aligns_across, width, rng.uniform(0.4, 1), rng.uniform(0, 5))


def _unbookable_titles(language: str, kind: str) -> list[str]:
    """Those that extraction knows the kind by. The first ones that it lists are the usual ones."""
    wordings = value_table("wordings")
    listed = wordings.get(language, {}).get(kind) or wordings["en"][kind]
    titles = [title.strip() for title in listed.split(",")]
    # A doubtful phrase, such as "order summary", heads receipts too. The keys of numbers are no titles.
    titles = [title for title in titles if not (" " in title and "?" in title) and not title.endswith(("nummer", "nr"))]
    recase = string.capwords if language in ("en", "de") else str.capitalize
    chosen = [recase(title.rstrip("?")) for title in titles + titles[:3] * 2]
    if kind == "pro_forma":  # which mostly stands with the word for an invoice
        chosen += ["Pro Forma {invoice_title}", "Proforma {invoice_title}", "{invoice_title} proforma"] * 3
    return chosen
