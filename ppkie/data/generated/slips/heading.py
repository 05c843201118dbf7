"""The parts around a slip's bill: the seller, the numbers and dates, and the footer."""

from __future__ import annotations

from ppkie.data.generated.marks import marked
from ppkie.data.generated.slips.roll import CENTRE, LEFT, Cell, lines_of, span
from ppkie.data.generated.slips.slip import Slip
from ppkie.values.names import letters_of

_UNNAMED = (35, 25, 15, 17, 8)  # where a footer names a seller that the heading has not


class Seller:
    """Prints the seller's name and contacts, which stay the same wherever they are repeated."""

    def __init__(self, slip: Slip) -> None:
        self._slip = slip
        self.align = CENTRE if slip.chance(0.8) else LEFT
        self.address = [part.strip() for part in slip.phrase("address").split(";")]
        self.phone = slip.say("phone")
        firm = slip.name if slip.chance(0.5) else slip.say("firm")
        self._company = slip.name if slip.simple else slip.phrase("legal_name", firm=firm)
        host = letters_of(slip.name.removeprefix("The ").removeprefix("THE "))
        self._host = host if host.isascii() and 3 <= len(host) <= 24 else ""

    def print_heading(self, title: str) -> None:
        slip, align = self._slip, self.align
        title_first = slip.chance(0.25)
        if title_first:
            self.print_title(title)
        slip.picture(0.2)
        style = slip.rng.choices(("name", "company", "sentence", "keyed", "footer"), (66, 11, 7, 2, 14))[0]
        self.print_banner(0.5 if style == "footer" else 0.14)
        if slip.chance(0.07):
            self.print_invitation()
        if slip.chance(0.18):
            tables = ("slogan", "slogan", "mall", "copy", "thanks", "footer", *["welcome"] * 2 * (style == "name"))
            slip.write(slip.phrase(slip.rng.choice(tables)), align, slip.rng.choice((1, 1, 1.4, 1.8)))
            slip.gap(0.3)
        if style == "name":
            self.print_name()
        elif style == "sentence":
            slip.write(slip.phrase("welcome_to"), align, slip.rng.choice((1, 1, 1.5)))
        elif style == "keyed":
            slip.write(slip.keyed("name_key", slip.name, "Store_name"), align)
        elif style == "footer" and slip.chance(0.5):
            slip.write(slip.phrase("slogan"), align, slip.rng.choice((1, 1.5)))
        if slip.chance(0.2):
            slip.write(slip.phrase("slogan"), align, slip.rng.choice((0.8, 1, 1, 1.3)))
        if style == "company" or (style == "name" and slip.oddly(0.22)):
            self.print_company()
        elif style == "name" and slip.chance(0.07):
            # Alone on its line, a legal form names nobody.
            slip.write(slip.phrase("bare_legal_form"), align, slip.rng.choice((1, 1, 1.3)))
        elif style == "name":
            slip.maybe(0.1, "named_branch", align)
        slip.maybe(0.14, slip.rng.choice(("branch", "branch", "mall")), align)
        if style != "footer" or slip.chance(0.3):
            self.print_contacts()
        if not title_first:
            self.print_title(title)
        self.print_banner(0.2)
        slip.rule(0.85)

    def print_banner(self, probability: float) -> None:
        """Large print that is not the seller's name: an order's type or number, or whom it is for."""
        slip, serves = self._slip, self._slip.business == "restaurant"
        if slip.chance(probability * (1.5 if serves else 0.5)):
            tables = ("order_type", "order_type", "queue_number", "called_name") if serves else ("shop_banner",)
            frame = slip.rng.choice(("{}",) * 6 + ("*** {} ***", "-- {} --", "** {} **", "<< {} >>"))
            slip.write(frame.format(slip.phrase(slip.rng.choice(tables))), CENTRE, slip.rng.uniform(1, 2.8))
            slip.gap()

    def print_invitation(self) -> None:
        """To a survey or a club, with the seller's name or its web address inside a sentence."""
        slip = self._slip
        slip.write(slip.phrase("invitation", site=self._site("site")), self.align)
        slip.gap()

    def _site(self, table: str) -> str:
        return self._slip.say(table, host=self._host) if self._host else self._slip.say(table)

    def print_title(self, title: str) -> None:
        if title:
            self._slip.gap(0.5)
            frame = self._slip.rng.choice(("{}",) * 8 + ("*** {} ***", "- {} -", "** {} **", "< {} >"))
            self._slip.write(frame.format(title), CENTRE, self._slip.rng.choice((1, 1, 1.3, 1.8)))

    def print_name(self) -> None:
        slip = self._slip
        tall, wide = slip.rng.choice(((1, 1), (1, 1), (1, 1), (1.3, 1.3), (1.8, 1), (1.8, 1.8), (2.4, 2.2), (3, 2.8)))
        lines = lines_of(slip.name, slip.roll.columns / wide)
        generic = slip.phrase(f"{slip.trade}_word") if slip.business == slip.trade and slip.chance(0.15) else ""
        generic = "" if generic.casefold() in slip.name.casefold() else generic
        above = slip.chance(0.5)
        if above:
            slip.write(generic, self.align, slip.rng.choice((1, 1.4, 2)))
        if len(lines) == 1 and " " in slip.name and slip.chance(0.2):
            lines = slip.name.split(" ", 1) if slip.chance(0.5) else slip.name.rsplit(" ", 1)
        for line in lines:
            size = slip.rng.uniform(0.6, 1.2) if len(lines) > 1 and tall > 1.5 else 1
            slip.roll.row(Cell(marked(line, "Store_name_value")), align=self.align, tall=tall * size, wide=wide * size)
        if not above:
            slip.write(generic, self.align, slip.rng.choice((1, 1, 1.4)))
        slip.gap(0.3)

    def print_company(self) -> None:
        self._slip.write(marked(self._company, "Store_name_value"), self.align)
        self._slip.names.append(self._company)

    def print_address(self) -> None:
        slip, parts = self._slip, self.address
        if slip.chance(0.3):
            parts = [slip.rng.choice((", ", ", ", " - ", " ", " * ")).join(part.rstrip(",") for part in parts)]
        lines = [marked(part, "Store_addr_value") for part in parts]
        if slip.often("address_key"):
            lines[0] = slip.keyed("address_key", parts[0], "Store_addr")
        slip.write("¶".join(lines), self.align)

    def print_contacts(self) -> None:
        slip = self._slip
        phone = slip.keyed("tel_key", self.phone, "Tel") if slip.chance(0.8) else marked(self.phone, "Tel_value")
        if slip.chance(0.15):
            phone += slip.rng.choice(" ¶;") + f"{slip.phrase('fax_key')}: {slip.say('phone')}"
        web = self._site("web")
        chances = ((phone, 0.65), (self.tax_id(), 0.6), (web, 0.2), (slip.phrase("registration"), 0.2))
        lines = [line for line, probability in chances if slip.chance(probability)]
        if slip.chance(0.4):
            slip.rng.shuffle(lines)
        if len(lines) > 1 and span(pair := ";".join(lines[:2])) < slip.roll.columns and slip.chance(0.4):
            lines[:2] = [pair.replace(";", slip.rng.choice((";", " ", " - ", " / ")))]
        before = 1 if slip.chance(0.15) else 0
        slip.write("¶".join(lines[:before]), self.align)
        if slip.chance(0.9):
            self.print_address()
        slip.write("¶".join(lines[before:]), self.align)

    def tax_id(self) -> str:
        slip = self._slip
        if not slip.tax_number:
            return ""
        bare = slip.tax_number[:2].isalpha() and slip.chance(0.15)
        return marked(slip.tax_number, "Tax_id_value") if bare else slip.keyed("tax_id_key", slip.tax_number, "Tax_id")

    def print_footer(self) -> None:
        slip, rng, printed = self._slip, self._slip.rng, self._slip.roll.printed
        slip.rule(0.9)
        slip.picture(0.2)
        is_named = "Store_name_value" in printed
        paragraphs = slip.distinct("footer", rng.choice((0, 0, 1, 1, 2, 3)))
        extras = (("thanks", 0.7), ("thanks_from", 0.08), ("other_date", 0.2), ("terms", 0.12), ("reference", 0.25))
        paragraphs += [slip.phrase(table) for table, probability in extras if slip.chance(probability)]
        if "Tax_id_value" not in printed and slip.chance(0.4):
            paragraphs.append(self.tax_id())
        rng.shuffle(paragraphs)
        position = rng.randint(0, len(paragraphs))
        for paragraph in paragraphs[:position]:
            slip.write(paragraph, self.align)
            slip.gap(0.4)
        place = rng.choices(("block", "thanks", "invitation", "web", ""), (8, 0, 14, 0, 78) if is_named else _UNNAMED)[
            0
        ]
        if place == "thanks":
            slip.write(slip.phrase("thanks_from"), self.align)
        elif place == "invitation":
            self.print_invitation()
        if place == "block":
            self.print_company() if slip.chance(0.7) else slip.write(slip.fill("{seller}"), self.align)
            if "Store_addr_value" not in printed or slip.chance(0.4):
                self.print_contacts()
        for paragraph in paragraphs[position:]:
            slip.write(paragraph, self.align)
            slip.gap(0.4)
        if place and self._host and not slip.simple and "Store_name_value" not in printed:
            # Nothing else tells who sold it.
            slip.names.append(self._host)
            slip.write(slip.say("home_page", host=marked(self._host, "Store_name_value")), self.align)


def date_and_time(slip: Slip) -> list[str]:
    """One group where the two sit together, and otherwise two."""
    date, time = slip.fill("{on}"), slip.fill("{at}")
    if slip.chance(0.1):
        from babel.dates import get_day_names

        names = get_day_names(slip.rng.choice(("abbreviated", "abbreviated", "wide")), locale=slip.locale.language)
        date = slip.phrase("with_weekday", day=date, weekday=names[slip.moment.weekday()])
    has_keys = slip.chance(0.4)
    if has_keys:
        date = f"[{slip.key('date_key')}] {date}"
    if slip.chance(0.08):
        return [date]
    if has_keys and slip.chance(0.55):
        time = f"[{slip.key('time_key')}] {time}"
    if not has_keys and slip.chance(0.08):
        return [f"{time} {date}"]
    return (
        [date + slip.rng.choice((" ", " ", " ", " ", " - ", " / ", ", ")) + time] if slip.chance(0.6) else [date, time]
    )


def print_details(slip: Slip, dated: bool, numbered: bool, most: int = 4) -> None:
    """Till, table and other numbers, with the date and the receipt's own number among them."""
    rng = slip.rng
    if dated and numbered and slip.chance(0.12):
        _print_details_table(slip)
        return
    groups = slip.distinct("table_note" if slip.business == "restaurant" else "till_note", rng.randint(0, most))
    extras = [slip.keyed("no_sign" if slip.chance(0.12) else "no_key", slip.receipt_number, "Invoice_no")] * numbered
    if slip.chance(0.06):
        extras.append(slip.keyed("order_key", slip.order_number, "Order_no"))
    if slip.refund and slip.chance(0.35):
        extras.append(slip.phrase("original_sale"))
    for extra in extras:
        groups.insert(rng.choice((0, rng.randint(0, len(groups)))), extra)
    if dated:
        position = rng.randint(0, len(groups))
        groups[position:position] = date_and_time(slip)
    print_groups(slip, groups)
    slip.rule()


def print_groups(slip: Slip, groups: list[str]) -> None:
    """Short texts, as many to a row as fit."""
    most, align = slip.rng.choice((1, 2, 2, 2, 3, 4)), slip.rng.choice((LEFT, LEFT, LEFT, CENTRE))
    between = slip.rng.choice(";;;; ")
    while groups:
        row = [groups.pop(0)]
        while groups and len(row) < most and span(text := "  ".join([*row, groups[0]])) <= slip.roll.columns:
            if "¶" in text or ";" in text:
                break
            row.append(groups.pop(0))
        slip.write(between.join(row), align)


def _print_details_table(slip: Slip) -> None:
    """Keys in one row and their values in the next, or the values alone."""
    columns = [
        (marked(slip.phrase("date_key"), "Date_key"), slip.fill("{on}")),
        (marked(slip.phrase("time_key"), "Time_key"), slip.fill("{at}")),
    ]
    others = [(word, slip.say("short_number")) for word in slip.distinct("till_word", slip.rng.randint(1, 3))]
    has_keys = slip.chance(0.7)
    if has_keys:
        others.append((marked(slip.phrase("no_key"), "Invoice_no_key"), slip.fill("{no}")))
    slip.rng.shuffle(others)
    position = slip.rng.choice((0, len(others)))
    others[position:position] = columns
    widths = [max(span(text) for text in column) + 1 for column in others]
    starts = [slip.roll.columns * sum(widths[:index]) / sum(widths) for index in range(len(widths))]
    for row in list(zip(*others, strict=True))[not has_keys :]:
        slip.roll.row(*map(Cell, row, starts))
    slip.rule()
