"""What a slip's buyer bought, and its taxes. Nothing here is printed yet."""

from __future__ import annotations

from decimal import Decimal

from ppkie.data.generated.sale import ONE, ZERO, TillLine, TillSale, TillTax, make_lines, nearest, smallest_unit
from ppkie.data.generated.slips.slip import Slip


def make_bill(slip: Slip, count: int, plain: bool) -> TillSale:
    """A `plain` bill has no discount, deposit, service charge or tip."""
    rng, locale, cent = slip.rng, slip.locale, smallest_unit(slip)
    sale = TillSale(make_lines(slip, count), tax_included=not slip.chance(locale.tax_added))
    for line in sale.lines:
        if slip.business != slip.trade:
            line.description = slip.say(f"{slip.business}_item")
        if plain:
            line.discount = ZERO
    if not plain:
        if slip.trade == "grocery" and slip.chance(float(slip.raw("deposit_share"))):
            _add_deposits(slip, sale)
        if slip.chance(0.1):
            sale.discount = nearest(sale.goods * rng.choice((3, 5, 10, 10, 15, 20, 25)) / 100, cent)
        if slip.business == "restaurant" and slip.chance(float(slip.raw("service_share"))):
            sale.service_rate = rng.choice((3, 4, 5, 10, 10, 10, 10, 12, 15, 18, 20))
        elif slip.chance(float(slip.raw("fee_share"))):
            sale.service_rate = rng.choice((1, 2, 2, 3, 4))
        if sale.service_rate:
            sale.service = nearest((sale.goods - sale.discount) * sale.service_rate / 100, cent)
        if slip.business in ("restaurant", "taxi") and slip.chance(locale.tipping):
            sale.tip_rate = rng.choice((5, 10, 10, 15, 18, 20))
            sale.tip = nearest(sale.goods * sale.tip_rate / 100, cent * rng.choice((1, 1, 10, 50)))
    scheme = [part.split("=") for part in slip.raw("taxes").split(";") if part]
    if scheme and slip.chance(0.88 if sale.tax_included else 0.96):
        sale.taxes = _taxes(slip, sale, [(name, Decimal(rate)) for name, rate in scheme])
    return sale


def is_stacked(taxes: list[TillTax]) -> bool:
    """Taxes of different names each fall on the whole bill. The rates of one tax share the items among them."""
    return len({tax.name for tax in taxes}) > 1


def _add_deposits(slip: Slip, sale: TillSale) -> None:
    rng, cent = slip.rng, smallest_unit(slip)
    price = max(nearest(Decimal(rng.choice((0.08, 0.1, 0.15, 0.25)) * slip.locale.price_scale), cent), cent)
    for table, sign, most in (("deposit", 1, 6), ("deposit_back", -1, 12)):
        count = Decimal(rng.randint(1, most))
        if slip.chance(0.6) and count * price < sale.goods / 2:
            line = TillLine(slip.say(table), count, sign * price, sign * count * price)
            sale.lines.insert(rng.randint(1, len(sale.lines)), line)


def _taxes(slip: Slip, sale: TillSale, scheme: list[tuple[str, Decimal]]) -> list[TillTax]:
    cent, bill = smallest_unit(slip), sale.goods - sale.discount + sale.service

    def levied(rates: list[tuple[str, Decimal]], share: Decimal) -> list[TillTax]:
        whole = 100 + sum(rate for _, rate in rates) * sale.tax_included
        amounts = [nearest(share * rate / whole, cent) for _, rate in rates]
        net = share - sum(amounts) * sale.tax_included
        return [TillTax(name, rate, net, amount) for (name, rate), amount in zip(rates, amounts, strict=True)]

    if not sale.tax_included and slip.locale.name[3:5] in ("US", "CA"):
        # Food, and a charge for service, often go untaxed, so that the tax is no round share of the subtotal.
        sale.exempt = sale.service * slip.chance(0.5)
        if slip.business in ("grocery", "pharmacy", "fuel") and not sale.discount:
            sale.exempt += sum(max(line.amount - line.discount, ZERO) for line in sale.lines[1:] if slip.chance(0.4))
        sale.exempt *= sale.exempt < bill
        bill -= sale.exempt
    if len({name for name, _ in scheme}) > 1:
        return levied(scheme, bill)
    if slip.business != slip.trade:
        scheme = [slip.rng.choice([part for part in scheme if part[1]] or scheme)]
    if slip.chance(0.4):
        scheme.reverse()
    goods = [ZERO] * len(scheme)
    first = slip.rng.randrange(len(scheme))
    for index, line in enumerate(sale.lines):
        line.tax_group = (first + index) % len(scheme) if slip.chance(0.7) else slip.rng.randrange(len(scheme))
        goods[line.tax_group] += line.amount - line.discount
    shares = [nearest(part * bill / (sale.goods or ONE), cent) for part in goods]
    shares[shares.index(max(shares))] += bill - sum(shares)
    lists_unused = slip.chance(0.1)
    used = [group for group, part in enumerate(goods) if part or lists_unused]
    slip.codes = [slip.codes[group] for group in used]
    for line in sale.lines:
        line.tax_group = used.index(line.tax_group) if line.tax_group in used else 0
    return [tax for group in used for tax in levied([scheme[group]], shares[group])]
