"""What was bought and what it came to. Nothing here is printed yet."""

from __future__ import annotations

from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal

from ppkie.data.generated.till import Till

ZERO, ONE = Decimal(0), Decimal(1)
_TYPICAL_DOLLARS = {"restaurant": 8.0, "grocery": 2.8, "retail": 16.0, "pharmacy": 7.0, "fuel": 2.5}
_VOWELS = str.maketrans("", "", "aeiouAEIOU")


@dataclass
class TillLine:
    """`unit` is set for goods that are weighed or pumped. `tax_group` indexes the receipt's tax rates."""

    description: str
    quantity: Decimal
    unit_price: Decimal
    amount: Decimal
    unit: str = ""
    discount: Decimal = ZERO
    tax_group: int = 0


@dataclass
class TillTax:
    name: str
    rate: Decimal
    net: Decimal
    amount: Decimal


@dataclass
class TillSale:
    lines: list[TillLine]
    tax_included: bool
    taxes: list[TillTax] = field(default_factory=list)
    discount: Decimal = ZERO
    service: Decimal = ZERO
    service_rate: int = 0
    exempt: Decimal = ZERO
    tip: Decimal = ZERO
    tip_rate: int = 0
    rounding: Decimal = ZERO

    @property
    def goods(self) -> Decimal:
        return sum((line.amount - line.discount for line in self.lines), ZERO)

    @property
    def tax(self) -> Decimal:
        return sum((tax.amount for tax in self.taxes), ZERO)

    @property
    def total(self) -> Decimal:
        added = ZERO if self.tax_included else self.tax
        return self.goods - self.discount + self.service + added + self.tip + self.rounding


def nearest(value: Decimal, step: Decimal) -> Decimal:
    return (value / step).quantize(ONE, ROUND_HALF_UP) * step


def smallest_unit(till: Till) -> Decimal:
    return ONE.scaleb(-till.locale.decimals)


def make_sale(till: Till, count: int) -> TillSale:
    rng, locale, cent = till.rng, till.locale, smallest_unit(till)
    sale = TillSale(make_lines(till, count), tax_included=not till.chance(locale.tax_added))
    if till.chance(0.08):
        sale.discount = nearest(sale.goods * rng.choice((5, 10, 10, 15, 20, 25)) / 100, cent)
    base = sale.goods - sale.discount
    if till.trade == "restaurant":
        if till.chance(locale.tipping):
            sale.tip_rate = rng.choice((10, 15, 18, 18, 20))
            sale.tip = nearest(base * sale.tip_rate / 100, cent)
        elif till.chance(0.45 if locale.tax_added > 0.3 and locale.tipping < 0.1 else 0.08):
            sale.service_rate = rng.choice((5, 10, 10, 12))
            sale.service = nearest(base * sale.service_rate / 100, cent)
    if till.chance(0.7 if sale.tax_included else 0.93):
        sale.taxes = _taxes(till, sale)
    if locale.cash_step and till.chance(0.5):
        sale.rounding = max(nearest(sale.total, Decimal(str(locale.cash_step))), cent) - sale.total
    return sale


def _taxes(till: Till, sale: TillSale) -> list[TillTax]:
    """Added taxes each fall on the whole bill. Included ones share the items among them."""
    scheme = [part.split("=") for part in till.raw("taxes").split(";")]
    bill, cent = sale.goods - sale.discount + sale.service, smallest_unit(till)
    if not sale.tax_included:
        return [TillTax(name, Decimal(rate), bill, nearest(bill * Decimal(rate) / 100, cent)) for name, rate in scheme]
    if bill != sale.goods:
        scheme = scheme[:1]
    grosses = [bill - sale.goods] + [ZERO] * (len(scheme) - 1)
    for line in sale.lines:
        line.tax_group = till.rng.randrange(len(scheme))
        grosses[line.tax_group] += line.amount - line.discount
    taxes = []
    for (name, rate), gross in zip(scheme, grosses, strict=True):
        amount = nearest(gross * Decimal(rate) / (100 + Decimal(rate)), cent)
        if gross:
            taxes.append(TillTax(name, Decimal(rate), gross - amount, amount))
    return taxes


def make_lines(till: Till, count: int) -> list[TillLine]:
    rng, cent = till.rng, smallest_unit(till)
    typical = _TYPICAL_DOLLARS[till.trade] * till.locale.price_scale * rng.lognormvariate(0, 0.4)
    step = Decimal(str(till.locale.price_step))
    step *= rng.choice((5, 10, 25, 50, 100) if till.trade == "restaurant" else (1, 1, 5, 10, 50))
    ends_in_nine = step in (Decimal("0.1"), Decimal("0.5")) and till.chance(0.6)
    multiples = rng.choice((0.0, 0.15, 0.3, 0.5))
    discounts = 0.25 if till.chance(0.08 if till.trade == "restaurant" else 0.35) else 0.0
    abbreviates = till.trade != "restaurant" and till.chance(0.3)
    lines = []
    for index in range(count):
        if till.trade == "fuel" and index == 0:
            lines.append(_fuel(till))
            continue
        price = max(nearest(Decimal(typical * rng.lognormvariate(0, 0.65)), step), step) - cent * ends_in_nine
        table, quantity, unit = "grocery" if till.trade == "fuel" else till.trade, ONE, ""
        if till.trade == "grocery" and till.chance(0.12):
            table, quantity, unit = "produce", Decimal(rng.randint(150, 2800)).scaleb(-3), till.raw("weight_unit")
            quantity = quantity.quantize(Decimal("0.01")) if unit == "lb" else quantity
        elif till.chance(multiples):
            quantity = Decimal(rng.choice((2, 2, 2, 2, 2, 3, 3, 4, 4, 5, 6, 8, 10, 12)))
        description = till.say(f"{table}_item")
        if abbreviates:
            description = " ".join(_abbreviated(till, word) for word in description.split())
        line = TillLine(description, quantity, price, max(nearest(quantity * price, cent), cent), unit)
        if till.chance(discounts):
            line.discount = nearest(line.amount * rng.choice((10, 15, 20, 25, 30, 50)) / 100, cent)
        lines.append(line)
    return lines


def _fuel(till: Till) -> TillLine:
    unit, cent = till.raw("volume_unit"), smallest_unit(till)
    dollars, most = (3.0, 18) if unit == "gal" else (1.4, 60)
    price = nearest(Decimal(dollars * till.locale.price_scale * till.rng.uniform(0.7, 1.4)), cent)
    if till.locale.price_scale < 3:
        price += Decimal("0.009")
    volume = Decimal(till.rng.randint(300, most * 100)).scaleb(-2)
    if unit == "gal":
        volume += Decimal(till.rng.randrange(10)).scaleb(-3)
    return TillLine(till.say("fuel_item"), volume, price, nearest(volume * price, cent), unit)


def _abbreviated(till: Till, word: str) -> str:
    if len(word) < 6 or not word.isalpha() or till.chance(0.4):
        return word
    return word[0] + word[1:].translate(_VOWELS) if till.chance(0.5) else word[: till.rng.randint(4, 5)]
