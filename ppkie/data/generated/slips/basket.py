"""What a slip's buyer bought, and its taxes."""

from __future__ import annotations

from decimal import Decimal

from ppkie.data.generated.sale import ONE, ZERO, Line, Sale, nearest
from ppkie.data.generated.slips.slip import Slip

_TYPICAL_DOLLARS = {"restaurant": 8.0, "grocery": 2.8, "retail": 16.0, "pharmacy": 7.0, "fuel": 2.5}
_VOWELS = str.maketrans("", "", "aeiouAEIOU")


def make_basket(slip: Slip, count: int, bare: bool = False) -> Sale:
    """A `bare` sale has no discount, deposit, service charge or tip."""
    sale = Sale(_lines(slip, count, bare), gross=not slip.often("tax_added"))
    if not bare:
        _add_extras(slip, sale)
    scheme = [part.split("=") for part in slip.say("taxes").split(";") if part]
    if scheme and slip.chance(0.88 if sale.gross else 0.96):
        _add_taxes(slip, sale, [(name, Decimal(rate)) for name, rate in scheme])
    return sale


def _lines(slip: Slip, count: int, bare: bool) -> list[Line]:
    rng, trade, cent = slip.rng, slip.trade, slip.cent
    typical = _TYPICAL_DOLLARS[trade] * slip.locale.scale * rng.lognormvariate(0, 0.4)
    step = Decimal(str(slip.locale.settings["price_step"]))
    step *= rng.choice((5, 10, 25, 50, 100) if trade == "restaurant" else (1, 1, 5, 10, 50))
    ends_in_nine = step in (Decimal("0.1"), Decimal("0.5")) and slip.chance(0.6)
    multiples = rng.choice((0.0, 0.15, 0.3, 0.5))
    discounts = 0.25 if not bare and slip.chance(0.08 if trade == "restaurant" else 0.35) else 0.0
    abbreviates = slip.business == trade != "restaurant" and slip.chance(0.3)
    lines = [_fuel(slip)] if trade == "fuel" else []
    while len(lines) < count:
        price = max(nearest(Decimal(typical * rng.lognormvariate(0, 0.65)), step), step) - cent * ends_in_nine
        table, quantity, unit = "grocery" if trade == "fuel" else slip.business, ONE, ""
        if trade == "grocery" and slip.chance(0.12):
            table, quantity, unit = "produce", Decimal(rng.randint(150, 2800)).scaleb(-3), slip.say("weight_unit")
            quantity = quantity.quantize(Decimal("0.01")) if unit == "lb" else quantity
        elif slip.chance(multiples):
            quantity = Decimal(rng.choice((2, 2, 2, 2, 2, 3, 3, 4, 4, 5, 6, 8, 10, 12)))
        name = slip.phrase(f"{table}_item")
        name = " ".join(_abbreviated(slip, word) for word in name.split()) if abbreviates else name
        amount = max(slip.rounded(quantity * price), cent)
        discount = slip.rounded(amount * rng.choice((10, 15, 20, 25, 30, 50)) / 100 * slip.chance(discounts))
        lines.append(Line(name, quantity, price, amount - discount, discount=discount, unit=unit))
    return lines


def _fuel(slip: Slip) -> Line:
    unit, scale = slip.say("volume_unit"), slip.locale.scale
    dollars, most = (3.0, 18) if unit == "gal" else (1.4, 60)
    price = slip.rounded(dollars * scale * slip.rng.uniform(0.7, 1.4)) + (Decimal("0.009") if scale < 3 else ZERO)
    volume = Decimal(slip.rng.randint(300, most * 100)).scaleb(-2)
    if unit == "gal":
        volume += Decimal(slip.rng.randrange(10)).scaleb(-3)
    return Line(slip.phrase("fuel_item"), volume, price, slip.rounded(volume * price), unit=unit)


def _abbreviated(slip: Slip, word: str) -> str:
    if len(word) < 6 or not word.isalpha() or slip.chance(0.4):
        return word
    return word[0] + word[1:].translate(_VOWELS) if slip.chance(0.5) else word[: slip.rng.randint(4, 5)]


def _add_extras(slip: Slip, sale: Sale) -> None:
    rng, serves = slip.rng, slip.business == "restaurant"
    if slip.trade == "grocery" and not slip.simple and slip.often("deposit"):
        price = max(slip.rounded(rng.choice((0.08, 0.1, 0.15, 0.25)) * slip.locale.scale), slip.cent)
        for table, each, most in (("deposit", price, 6), ("deposit_back", -price, 12)):
            count = Decimal(rng.randint(1, most))
            if slip.chance(0.6) and count * price < sale.line_sum / 2:
                sale.lines.insert(rng.randint(1, len(sale.lines)), Line(slip.phrase(table), count, each, count * each))
    if slip.chance(0.1) and (amount := slip.rounded(sale.line_sum * rng.choice((3, 5, 10, 10, 15, 20, 25)) / 100)):
        sale.changes.append(Line.single(slip.key(rng.choice(("discount", "discount", "bill_discount"))), -amount))
    if serves and slip.often("service"):
        rate = rng.choice((3, 4, 5, 10, 10, 10, 10, 12, 15, 18, 20))
    else:
        rate = rng.choice((1, 2, 2, 3, 4)) * slip.often("fee")
    if amount := slip.rounded((sale.line_sum - sale.discount) * rate / 100):
        sale.changes.append(Line.single(slip.key("service" if rate > 4 else "fee", rate=str(rate)), amount))
    if (serves or slip.business == "taxi") and slip.often("tip"):
        step = slip.cent * rng.choice((1, 1, 10, 50))
        sale.tip = nearest(sale.line_sum * rng.choice((5, 10, 10, 15, 18, 20)) / 100, step)


def _add_taxes(slip: Slip, sale: Sale, scheme: list[tuple[str, Decimal]]) -> None:
    rng, bill = slip.rng, sale.net
    if not sale.gross and slip.locale.country in ("US", "CA"):
        # Food, and a charge for service, often go untaxed, so that the tax is no round share of the subtotal.
        sale.exempt = sale.charges * slip.chance(0.5)
        if slip.business in ("grocery", "pharmacy", "fuel") and not sale.discount:
            sale.exempt += sum(max(line.amount, ZERO) for line in sale.lines[1:] if slip.chance(0.4))
        sale.exempt *= sale.exempt < bill
        bill -= sale.exempt
    if len({name for name, _ in scheme}) > 1:
        sale.levy(bill, scheme, slip.rounded)
        return
    if slip.business != slip.trade:
        scheme = [rng.choice([part for part in scheme if part[1]] or scheme)]
    if slip.chance(0.4):
        scheme.reverse()
    goods, first = [ZERO] * len(scheme), rng.randrange(len(scheme))
    for index, line in enumerate(sale.lines):
        group = (first + index) % len(scheme) if slip.chance(0.7) else rng.randrange(len(scheme))
        line.rate = scheme[group][1]
        goods[group] += line.amount
    shares = [slip.rounded(part * bill / (sale.line_sum or ONE)) for part in goods]
    shares[shares.index(max(shares))] += bill - sum(shares)
    lists_unused = slip.chance(0.1)
    used = [group for group, part in enumerate(goods) if part or lists_unused]
    slip.codes = [slip.codes[group] for group in used]
    for group in used:
        sale.levy(shares[group], [scheme[group]], slip.rounded)
