"""The ways in which a slip states its taxes: keyed lines, sentences and tables."""

from __future__ import annotations

from decimal import Decimal

from ppkie.data.generated.marks import labels_in, marked
from ppkie.data.generated.sale import ZERO, Sale
from ppkie.data.generated.slips.roll import CENTRE, LEFT, RIGHT, Cell, span
from ppkie.data.generated.slips.slip import Slip

_COLUMNS = ("rate", "net", "tax", "gross")
_USUAL_ORDERS = (
    *("rate net tax gross", "rate net tax gross", "rate tax net gross", "rate gross net tax", "rate gross tax net"),
    *("rate net tax", "rate net tax", "rate tax gross", "rate gross tax", "rate tax net", "net rate tax", "rate tax"),
)
_FIELDS = {"net": "Tax_net", "tax": "Tax", "gross": "Tax_gross"}


class SlipTaxes:
    def __init__(self, slip: Slip, sale: Sale) -> None:
        self._slip, self._sale, self._taxes = slip, sale, sale.taxes
        self._stacked = sale.is_stacked
        self._places = slip.rng.choice((0, 0, 0, 1, 2, 2, *(3, 4) * (slip.locale.name == "en_US")))

    def print(self, form: str) -> None:
        """`form` is line, sum, sentence, list, table or sideways."""
        if not self._taxes:
            return
        if form == "sum" and not self._stacked:
            self._print_sum()
        elif form == "sentence" and not (self._stacked and self._sale.gross):
            self._print_sentences()
        elif form == "list" and not self._stacked:
            self._print_list()
        elif form == "sideways" and len(self._taxes) <= 3 and not self._stacked:
            self._print_sideways()
        elif form in ("table", "sideways"):
            self._slip.gap()
            self._print_shared_row() if self._stacked and self._slip.chance(0.4) else self._print_table()
            self._slip.gap()
        else:
            self._print_lines()

    def _rate(self, index: int) -> str:
        rate = self._taxes[index].rate
        return marked(
            self._slip.number(rate, self._places if rate == round(rate, self._places) else None), "Tax_rate_value"
        )

    def _note(self, index: int, text: str) -> None:
        """Notes which of a tax's rate and net the text shows."""
        tax, labels = self._taxes[index], labels_in(text)
        row = self._slip.tax_rows.setdefault(index, [None, None, tax.amount])
        row[0] = tax.rate if "Tax_rate_value" in labels else row[0]
        row[1] = tax.net if "Tax_net_value" in labels else row[1]

    def _figures(self, index: int | None, signed: bool) -> dict[str, str]:
        """One tax's net, tax and gross, or without an index their sums."""
        taxes = self._taxes if index is None else [self._taxes[index]]
        net, amount = sum((tax.net for tax in taxes), ZERO), sum((tax.amount for tax in taxes), ZERO)
        values: dict[str, Decimal] = {"net": net, "tax": amount, "gross": net + amount}
        return {name: self._slip.amount(value, _FIELDS[name], signed) for name, value in values.items()}

    def _fill(self, template: str, index: int, **values: str) -> str:
        slip = self._slip
        values |= {"name": self._taxes[index].name, "rate": self._rate(index), "code": slip.codes[index]}
        text = slip.cased(slip.fill(template, **values))
        self._note(index, text)
        return text

    def _print_sum(self) -> None:
        slip = self._slip
        slip.entry(
            slip.key("stacked_total" if self._stacked else "tax_total", name=self._taxes[0].name), self._sale.tax, "Tax"
        )

    def _print_lines(self) -> None:
        slip, several = self._slip, len(self._taxes) > 1
        templates = slip.locale.tables["included_tax" if self._sale.gross else "added_tax"]
        if several:
            needed = "{name}" if self._stacked else "{rate}"
            templates = tuple(template for template in templates if needed in template) or ("{name} {rate}%",)
        template, sum_place = slip.rng.choice(templates), slip.rng.choice(("", "", "", "above", "below", "below"))
        if several and sum_place == "above":
            self._print_sum()
        for index, tax in enumerate(self._taxes):
            slip.entry(self._fill(template, index) + slip.colon, tax.amount, "Tax")
        if sum_place == "below" and (several or slip.chance(0.2)):
            self._print_sum()

    def _print_sentences(self) -> None:
        slip = self._slip
        templates = slip.locale.tables["tax_sentence" if self._sale.gross else "added_tax_sentence"]
        if self._sale.gross and slip.chance(0.25):
            templates = slip.locale.tables["tax_figures"]
        templates = tuple(text for text in templates if "{name}" in text or not self._stacked)
        template = slip.rng.choice([text for text in templates if "{rate}" in text or len(self._taxes) == 1])
        align, signed = slip.rng.choice((LEFT, LEFT, CENTRE, RIGHT)), slip.signs_totals and slip.chance(0.8)
        blocks = []
        for index in range(len(self._taxes)):
            figures = self._figures(index, signed)
            text = self._fill(template, index, base=figures["net"], tax=figures["tax"], with_tax=figures["gross"])
            blocks.append(text.split("¶"))
        # Some tills list every rate's sales first, and then every rate's tax.
        by_line = "{code}" in template.split("¶")[-1] and slip.chance(0.4)
        for lines in zip(*blocks, strict=True) if by_line else blocks:
            slip.write("¶".join(lines), align)
        if slip.chance(slip.locale.settings["tax_sum_share"] / (1 if len(self._taxes) > 1 else 1.5)):
            self._print_sum()

    def _headings(self) -> dict[str, str]:
        words = self._slip.phrase("tax_table", name=self._taxes[0].name).split(";")
        headings = dict(zip(_COLUMNS, words, strict=True))
        return headings | {"tax": marked(headings["tax"], "Tax_key")}

    def _print_table(self) -> None:
        slip, rng = self._slip, self._slip.rng
        columns = rng.sample(_COLUMNS, 4) if slip.chance(0.2) else rng.choice(_USUAL_ORDERS).split()
        columns = [name for name in columns if name != "gross" or not self._stacked]
        headings, signed = self._headings(), slip.signs_totals and slip.chance(0.3)
        rate_format = "{name} {rate}%" if self._stacked else slip.template("table_rate")
        if columns[0] == "rate" and slip.chance(0.12):
            headings["rate"] = ""
        has_codes = "{code}" not in rate_format and not self._stacked and slip.chance(0.2)
        rows = [[""] * has_codes + [headings[name] for name in columns]] if slip.chance(0.94) else []
        if rows and slip.chance(0.08):
            rows.append([""] * has_codes + ["%" if name == "rate" else slip.currency for name in columns])
        for index in range(len(self._taxes)):
            figures = self._figures(index, signed) | {"rate": self._fill(rate_format, index)}
            rows.append([slip.codes[index]] * has_codes + [figures[name] for name in columns])
            self._note(index, "".join(rows[-1]))
        if slip.chance(0.5 if len(self._taxes) > 1 else 0.2):
            figures = self._figures(None, signed) | {"rate": slip.phrase("table_sum") * (columns[0] == "rate")}
            figures["net"] *= not self._stacked
            rows.append([""] * has_codes + [figures[name] for name in columns])
        if slip.chance(0.2):
            slip.write(slip.phrase("tax_heading", name=self._taxes[0].name), rng.choice((LEFT, CENTRE)))
        self._print_grid(rows)

    def _print_list(self) -> None:
        """Each figure on a line of its own."""
        slip, headings = self._slip, self._headings()
        names = slip.rng.choice(("rate net tax", "net rate tax", "rate tax net", "rate net tax gross")).split()
        for index in range(len(self._taxes)):
            figures = self._figures(index, slip.signs_totals) | {"rate": self._rate(index) + "%"}
            text = "¶".join(f"{headings[name]}{slip.colon};{figures[name]}" for name in names)
            self._note(index, text)
            slip.write(text)

    def print_after_price(self, price: str, align: float) -> None:
        """The price and its one tax in a sentence."""
        template = self._slip.rng.choice([text for text in self._slip.locale.tables["tax_mention"] if "{rate}" in text])
        self._slip.write(f"{price} {self._fill(template, 0)} {self._slip.amount(self._sale.tax, 'Tax')}", align)

    def _print_sideways(self) -> None:
        """A column for each rate."""
        slip, headings = self._slip, self._headings()
        columns = [self._figures(index, False) | {"rate": self._rate(index) + "%"} for index in range(len(self._taxes))]
        names = ["rate", *slip.rng.choice(("net tax gross", "gross tax net", "net tax", "gross net tax")).split()]
        for index, column in enumerate(columns):
            self._note(index, "".join(column[name] for name in names))
        if len(columns) > 1 and slip.chance(0.5):
            columns.append(self._figures(None, False) | {"rate": slip.phrase("table_sum")})
        self._print_grid([[headings[name], *(column[name] for column in columns)] for name in names])

    def _print_shared_row(self) -> None:
        """Taxes on one net, such as India's CGST and SGST, side by side."""
        slip, with_sum = self._slip, self._slip.chance(0.5)
        headings, row = [self._headings()["net"]], [slip.amount(self._taxes[0].net, "Tax_net", False)]
        for index, tax in enumerate(self._taxes):
            headings.append(marked(self._fill("{name} {rate}%", index), "Tax_key"))
            row.append(slip.amount(tax.amount, "Tax", False))
            self._note(index, row[0])
        if with_sum:
            headings.append(marked(slip.phrase("tax_total", name=""), "Tax_key"))
            row.append(slip.amount(self._sale.tax, "Tax", False))
        self._print_grid([headings, row])

    def _print_grid(self, rows: list[list[str]]) -> None:
        slip = self._slip
        widths = [max(span(text) for text in column) for column in zip(*rows, strict=True)]
        gutter = max((slip.roll.columns - sum(widths)) / (len(widths) - 1), 1) * slip.rng.choice((1, 1, 1, 0.6))
        align = slip.rng.choice((RIGHT, RIGHT, RIGHT, LEFT))
        for row in rows:
            cells, left = [], 0.0
            for text, width in zip(row, widths, strict=True):
                side = align if left else LEFT
                cells.append(Cell(text, left + width * side, side))
                left += width + gutter
            slip.roll.row(*cells)
