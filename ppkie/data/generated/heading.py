"""The parts around the bill: the merchant, the date and order details, and the footer."""

from __future__ import annotations

import datetime

from ppkie.data.generated.sale import TillSale
from ppkie.data.generated.sheet import CENTRE, LEFT, RIGHT, TillCell, wrap
from ppkie.data.generated.till import Till, keyed


def print_merchant(till: Till) -> None:
    align = CENTRE if till.chance(0.85) else LEFT
    if till.chance(0.12):
        till.note(till.say(till.rng.choice(("welcome", "welcome", "title", "footer")), **_fillers(till)), align)
        till.gap(0.3)
    if till.chance(0.95):
        _print_name(till, align)
    for table, probability in (("slogan", 0.18), ("company", 0.12), ("branch", 0.12)):
        if till.chance(probability):
            till.note(till.say(table), align)
    contacts = [(_print_address, 0.85), (_print_phone, 0.7)]
    for section, probability in reversed(contacts) if till.chance(0.08) else contacts:
        if till.chance(probability):
            section(till, align)
    for table, probability in (("web", 0.18), ("tax_id", 0.45 if till.locale.name != "en_US" else 0.05)):
        if till.chance(probability):
            till.note(till.raw(table), align)
    if till.chance(0.15):
        till.note(till.raw("store_number"), align)
    if till.chance(0.3):
        till.gap(0.5)
        till.sheet.row(
            [TillCell(till.say("title"))], align=CENTRE, bold=till.chance(0.5), tall=till.rng.choice((1, 1.4))
        )
    till.gap(0.85)


def _print_name(till: Till, align: float) -> None:
    name = till.say(f"{till.trade}_name")
    name = name.upper() if till.chance(0.3) else name
    till.truth.merchant_name = name
    if till.chance(0.02):
        till.sheet.row(keyed(till.say("name_key") + ":", name, "Store_name"), align=align)
        return
    tall, wide = till.rng.choice(((1, 1), (1, 1), (1, 1), (1.3, 1.3), (1.8, 1), (1.8, 1.8), (2.4, 2.2)))
    bold = till.chance(0.6)
    for line in wrap(name, till.sheet.columns / wide):
        till.sheet.row([TillCell(line, "Store_name_value")], align=align, tall=tall, wide=wide, bold=bold)
    till.gap(0.3)


def _print_address(till: Till, align: float) -> None:
    parts = [part.strip() for part in till.say("address").split(";")]
    if till.chance(0.2):
        parts = [till.rng.choice((", ", ", ", " - ", " ")).join(parts)]
    key = till.say("address_key") + ":" if till.chance(0.03) else ""
    lines = [line for part in parts for line in wrap(part, till.sheet.columns - len(key))]
    till.truth.merchant_address = " ".join(lines)
    for index, line in enumerate(lines):
        till.sheet.row(keyed("" if index else key, line, "Store_addr"), align=align)


def _print_phone(till: Till, align: float) -> None:
    till.truth.merchant_phone = phone = till.raw("phone")
    key = ""
    if till.chance(0.3 if till.locale.name == "en_US" else 0.8):
        key = till.say("phone_key") + till.rng.choice((":", ":", ":", "", " :"))
    cells = keyed(key, phone, "Tel")
    fax = [TillCell(f"{till.say('fax_key')}: {till.raw('phone')}")] if key and till.chance(0.15) else []
    if not fax and till.chance(0.15):
        other = [TillCell(till.say(till.rng.choice(("branch", "tax_id", "web"))))]
        cells = cells + other if till.chance(0.5) else other + cells
    beside = till.sheet.columns >= 42 and till.chance(0.6)
    till.sheet.row(cells + fax if beside else cells, align=align)
    if not beside:
        till.sheet.row(fax, align=align)


def print_details(till: Till, dated: bool, most: int = 6) -> None:
    """Order numbers, tables and the like, with the date and time among them if `dated`."""
    rng, sheet = till.rng, till.sheet
    table = "table_detail" if till.trade == "restaurant" else "till_detail"
    details = [
        [TillCell(part.strip()) for part in text.split(";")] for text in till.distinct(table, rng.randint(0, most))
    ]
    if dated:
        position = rng.randint(0, len(details))
        details[position:position] = _date_and_time(till)
    most_in_row = rng.choice((1, 2, 2, 2, 3, 4))
    align = rng.choice((LEFT, LEFT, LEFT, CENTRE))
    while details:
        groups = [details.pop(0)]
        while details and len(groups) < most_in_row and _length([*groups, details[0]]) <= sheet.columns:
            groups.append(details.pop(0))
        if len(groups) == 1:
            sheet.row(groups[0], align=align)
        else:
            sheet.spread(groups)
    till.gap()


def _length(groups: list[list[TillCell]]) -> int:
    return sum(1 + sum(len(cell.text) + 1 for cell in group) for group in groups)


def _date_and_time(till: Till) -> list[list[TillCell]]:
    """One group of cells where the two sit together, and otherwise two."""
    has_keys = till.chance(0.25 if till.locale.language == "en" else 0.4)
    colon = till.rng.choice((":", ":", ":", "", " :"))
    till.truth.date = day = till.moment.date()
    date = keyed(till.say("date_key") + colon if has_keys else "", till.date(day), "Date")
    if till.chance(0.08):
        weekday = till.cased(till.locale.tables["weekdays"][day.weekday()][: till.rng.choice((3, 3, 20))])
        date.insert(len(date) - till.chance(0.7), TillCell(weekday))
    if till.chance(0.1):
        return [date]
    text, till.truth.time = till.time()
    time = keyed(till.say("time_key") + colon if has_keys and till.chance(0.6) else "", text, "Time")
    if not has_keys and till.chance(0.08):
        return [time + date]
    return [date + time] if till.chance(0.6) else [date, time]


def print_footer(till: Till, sale: TillSale) -> None:
    rng, sheet = till.rng, till.sheet
    till.gap(0.9)
    if till.trade == "restaurant" and not sale.tip and till.chance(till.locale.tipping):
        # WildReceipt labels suggested tips as tips.
        guide = TillCell(till.say("tip_guide"), "Tips_key")
        sheet.row([guide], align=CENTRE)
        inline = till.chance(0.5)
        for rate in rng.choice(((15, 18, 20), (18, 20, 22), (18, 20, 25))):
            amount = till.money(sale.goods * rate / 100, till.signs_totals)
            till.truth.suggested_tips.append(amount)
            sheet.row([TillCell(f"{rate}%{' =' * inline}"), TillCell(amount, "Tips_value", key=guide)], align=CENTRE)
        till.gap()
    saved = sale.discount + sum(line.discount for line in sale.lines)
    if saved and till.chance(0.6):
        cells = [
            TillCell(till.key("savings")),
            TillCell(till.money(saved, till.signs_totals), at=sheet.columns, align=RIGHT),
        ]
        sheet.row(cells)
        till.gap()
    paragraphs = till.distinct("footer", rng.choice((0, 0, 1, 1, 2, 3)), **_fillers(till))
    if till.chance(0.8):
        paragraphs.insert(rng.randint(0, len(paragraphs)), till.say("thanks"))
    if till.chance(0.3):
        paragraphs.append(till.raw(rng.choice(("web", "reference", "reference"))))
    align = CENTRE if till.chance(0.85) else LEFT
    for paragraph in paragraphs:
        till.note(paragraph, align)
        till.gap(0.4)


def _fillers(till: Till) -> dict[str, str]:
    """A date that is not the date of sale, for offers and returns."""
    return {"later": till.date(till.moment.date() + datetime.timedelta(till.rng.choice((7, 14, 30, 60, 90))))}
