"""What an invoice bills, and its taxes."""

from __future__ import annotations

import math
from decimal import Decimal

from ppkie.data.generated.paper.voice import PaperVoice
from ppkie.data.generated.sale import ONE, ZERO, Line, Sale

# The range of unit prices in dollars, and the quantities that are usual.
_PRICES = {
    "saas": (3, 400, (1, 1, 1, 1, 1, 1, 2, 3, 5, 10, 25)),
    "cloud": (0.05, 150, (1, 1, 1, 1, 2, 4)),
    "services": (25, 1800, (1, 1, 1, 2, 3, 4, 8, 10, 12, 40, 1.5, 2.5, 7.75)),
    "goods": (0.6, 400, (1, 1, 2, 3, 4, 5, 6, 10, 12, 20, 24, 50, 100, 400)),
    "shop": (3, 700, (1, 1, 1, 1, 1, 1, 2, 2, 3)),
    "telecom": (0.5, 60, (1, 1, 1, 1, 2)),
    "utility": (4, 160, (1, 1, 1, 2, 3, 12)),
    "car": (4, 90, (1, 1, 2, 3, 4, 7)),
    "flight": (6, 500, (1,)),
    "rail": (3, 130, (1, 1, 1, 2)),
    "event": (6, 140, (1, 1, 2, 4)),
}


def make_basket(voice: PaperVoice, trade: str, count: int, taxed: str, negative: bool) -> Sale:
    """`taxed` is `yes`, `zero` for a rate of 0%, or `no` for no word of tax. `count` is a hotel's nights."""
    rates = [Decimal(rate) for rate in voice.say("rates").split()] if taxed == "yes" else [ZERO]
    added = voice.locale.country in ("US", "CA")
    consumer = trade in ("shop", "hotel", "flight", "rail", "event")
    gross = not added and voice.chance(0.88 if trade in ("hotel", "rail", "event") else 0.6 if consumer else 0.1)
    sale = Sale(_stay(voice, count, rates, added) if trade == "hotel" else _lines(voice, trade, count, rates), gross)
    if trade in ("saas", "goods", "shop", "services"):
        rate = sale.lines[0].rate
        base = sum((line.amount for line in sale.lines if line.rate == rate), ZERO)
        if voice.chance(0.16):
            percent = Decimal(voice.rng.choice((2, 3, 5, 10, 10, 15, 20, 25)))
            amount = voice.rounded(-base * percent / 100)
            sale.changes.append(Line.single(voice.say("discount", rate=voice.rate(percent)), amount, rate))
        if trade in ("goods", "shop") and voice.chance(0.4):
            amount = _price(voice, 3, 25) if voice.chance(0.8) else voice.rounded(0)
            shipping = Line.single(voice.say("shipping"), amount, rate)
            (sale.changes if voice.chance(0.55) else sale.lines).append(shipping)
    if negative:
        for line in (*sale.lines, *sale.changes):
            line.amount, line.unit_price = ZERO - line.amount, ZERO - line.unit_price
    if taxed != "no":
        _add_taxes(voice, sale)
    return sale


def _price(voice: PaperVoice, least: float, most: float) -> Decimal:
    price = math.exp(voice.rng.uniform(math.log(least), math.log(most))) * voice.locale.scale
    if price > 3 and voice.chance(0.65):
        step = 10 ** max(int(math.log10(price)) - 1, 0)
        price = round(price / step) * step - voice.rng.choice((0, 0, 0, 0, 0.01, 0.05, 0.1, 0.5))
    return voice.rounded(price)


def _lines(voice: PaperVoice, trade: str, count: int, rates: list[Decimal]) -> list[Line]:
    rng, (least, most, quantities) = voice.rng, _PRICES[trade]
    mixed = voice.chance(0.45 if trade == "goods" else 0.1)
    discounted = trade in ("goods", "shop", "services") and voice.chance(0.15)
    lines: list[Line] = []
    for index in range(count):
        ticket = trade in ("flight", "rail", "event")
        name = voice.say(f"{trade}_fee" if ticket and index else f"{trade}_item")
        if not ticket and voice.chance(0.18):
            name = voice.say("odd_item")
        quantity = Decimal(str(rng.choice(quantities)))
        unit_price = _price(voice, least, most / 6 if ticket and index else most)
        if index and not ticket and voice.chance(0.07):
            if voice.chance(0.5):
                unit_price = voice.rounded(0)
            elif not any(line.amount < 0 for line in lines):
                name, quantity = voice.say("credit_item"), ONE
                unit_price = voice.rounded(-lines[0].amount * rng.randint(5, 60) / 100)
        amount = voice.rounded(quantity * unit_price)
        percent = rng.choice((0, 5, 10, 15, 20)) if discounted and amount > 0 else 0
        discount = voice.rounded(amount * percent / 100)
        rate = lines[0].rate if amount < 0 else rng.choice(rates) if mixed else rates[0]
        lines.append(Line(name, quantity, unit_price, amount - discount, rate, discount))
    return lines


def _stay(voice: PaperVoice, nights: int, rates: list[Decimal], added: bool) -> list[Line]:
    daily = [(voice.say("room_item"), _price(voice, 50, 280), rates[-1])]
    if voice.chance(0.55):
        daily.append((voice.say("breakfast_item"), _price(voice, 5, 28), rates[0]))
    if voice.chance(0.35) and not added:
        daily.append((voice.say("city_tax_item"), _price(voice, 1, 6), ZERO))
    if voice.chance(0.35):
        lines = [Line(name, Decimal(nights), price, price * nights, rate) for name, price, rate in daily]
    else:
        lines = [Line.single(name, price, rate, night=n) for n in range(nights) for name, price, rate in daily]
    for _ in range(voice.rng.choice((0, 0, 1, 2, nights))):
        price, night = _price(voice, 3, 60), voice.rng.randrange(nights)
        lines.append(Line.single(voice.say("hotel_item"), price, rates[0], night=night))
    return sorted(lines, key=lambda line: line.night)


def _add_taxes(voice: PaperVoice, sale: Sale) -> None:
    bases: dict[Decimal, Decimal] = {}
    for line in (*sale.lines, *sale.changes):
        bases[line.rate] = bases.get(line.rate, ZERO) + line.amount
    for rate, base in sorted(bases.items(), reverse=voice.chance(0.5)):
        # Two authorities may each levy a part of the rate, as India's centre and states do.
        names = voice.same("tax_parts").split("+") if voice.same("tax_parts") and rate else [voice.same("vat")]
        first = min(rate, Decimal(5)) if voice.locale.country == "CA" else rate / 2
        parts = [first, rate - first] if len(names) == 2 else [rate]
        sale.levy(base, list(zip(names, parts, strict=True)), voice.rounded)
