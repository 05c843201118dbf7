"""All that follows a slip's items: sums, taxes, the tip and the payment."""

from __future__ import annotations

from decimal import ROUND_CEILING, Decimal

from ppkie.data.generated.marks import marked, plain
from ppkie.data.generated.sale import ONE, ZERO, Sale, nearest
from ppkie.data.generated.slips.roll import CENTRE, LEFT, RIGHT, Cell
from ppkie.data.generated.slips.slip import Slip
from ppkie.data.generated.slips.taxes import SlipTaxes


class SlipTotals:
    """Once it has printed, `on_card` is what a card was charged."""

    def __init__(self, slip: Slip, sale: Sale) -> None:
        self._slip, self._sale, self._taxes = slip, sale, SlipTaxes(slip, sale)
        self._in_cash = slip.chance(0.42)
        self.on_card = ZERO

    def print(self) -> None:
        slip, sale = self._slip, self._sale
        form, place = slip.say("tax_form"), slip.say("tax_place")
        if not sale.gross:
            form, place = "sentence" if slip.chance(0.3 if form == "sentence" else 0.1) else "line", "before"
        elif form in ("table", "sideways") and place != "foot" and slip.chance(0.6):
            place = "foot"
        tips_later = bool(sale.tip) and slip.oddly(0.5)
        tip, sale.tip = (sale.tip, ZERO) if tips_later else (ZERO, sale.tip)
        rounding = self._rounding() if not tip else ZERO
        rounds_first = slip.often("rounds_total")

        self._print_count(0.12)
        self._print_adjustments()
        service_last = slip.chance(0.35) and not sale.gross
        self._print_service(not service_last)
        self._print_taxes(form, place == "before")
        self._print_service(service_last)
        if sale.tip:
            print_tip(slip, sale)
        if rounding and rounds_first:
            if slip.oddly(0.6):
                slip.entry(slip.key("before_rounding"), sale.total, "Subtotal")
            slip.entry(slip.key("rounding"), rounding)
            sale.rounding, rounding = rounding, ZERO
        self._print_total("refund_total" if slip.refund and slip.chance(0.4) else "total")
        self._print_taxes(form, place == "after")
        if tip:
            sale.tip = tip
            print_tip(slip, sale)
            self._print_total("total")
        print_conversion(slip, sale.total, slip.locale.settings["converted_share"])
        if rounding:
            slip.entry(slip.key("rounding"), rounding)
        slip.rule(0.5)
        if slip.chance(0.88):
            self._print_payment(sale.total + rounding)
        self._print_count(0.15)
        self._print_taxes(form, place == "foot")
        if form not in ("table", "sideways") and slip.often("tax_twice"):
            self._taxes.print("table")
        elif form == "table" and slip.chance(0.12):
            self._taxes.print("sum")
        self._print_afterthoughts()

    def _rounding(self) -> Decimal:
        step, total = Decimal(str(self._slip.locale.settings["cash_step"])), self._sale.total
        return nearest(total, step) - total if step and total > step and self._in_cash else ZERO

    def _print_adjustments(self) -> None:
        slip, sale = self._slip, self._sale
        if slip.chance(0.9 if sale.total != sale.line_sum else 0.22):
            slip.entry(slip.key("subtotal"), sale.line_sum, "Subtotal")
        for change in sale.changes:
            if change.amount < 0:
                slip.entry(change.name, change.amount if slip.chance(0.8) else -change.amount)

    def _print_service(self, here: bool) -> None:
        for change in self._sale.changes:
            if here and change.amount > 0:
                self._slip.entry(change.name, change.amount)

    def _print_taxes(self, form: str, here: bool) -> None:
        slip, sale = self._slip, self._sale
        if not here or not sale.taxes:
            return
        if sale.gross and form in ("line", "sum") and "Subtotal" not in slip.amounts and slip.chance(0.45):
            slip.entry(slip.key("net"), sale.net, "Subtotal")
        self._taxes.print(form)

    def _print_total(self, table: str) -> None:
        slip = self._slip
        key = slip.phrase(table)
        if (
            len(key) <= 6
            and " " not in key
            and slip.locale.language != "th"
            and slip.chance(0.08 + 0.4 * (len(key) == 2))
        ):
            key = " ".join(key)
        elif slip.chance(0.2) and not slip.signs_totals:
            currency = slip.rng.choice((slip.currency, slip.sign))
            key += slip.rng.choice((" {}", " {}", " ({})")).format(currency)
        elif slip.chance(0.03) and not slip.signs_totals:
            key = slip.currency
        elif slip.chance(0.04):
            key += f" ({len(self._sale.lines)})"
        slip.rule(0.4)
        tall = slip.rng.choice((1, 1, 1.3, 1.8, 2))
        if slip.key_place == "above":
            align = slip.rng.choice((CENTRE, RIGHT))
            slip.roll.row(Cell(marked(key, "Total_key")), align=slip.rng.choice((LEFT, align)))
            slip.roll.row(Cell(slip.amount(self._sale.total, "Total")), align=align, tall=tall, wide=tall)
        else:
            slip.entry(key + slip.colon, self._sale.total, "Total", tall)
        slip.gap(0.3)

    def _print_payment(self, due: Decimal) -> None:
        slip, cent = self._slip, self._slip.cent
        if slip.refund:
            slip.entry(slip.key("cash" if self._in_cash else "card"), due, "Paid")
            self.on_card = ZERO if self._in_cash else due
            return
        part = nearest(due * slip.rng.randint(15, 70) / 100, cent * slip.rng.choice((1, 100, 500)))
        if 0 < part < due and slip.oddly(0.15):
            slip.entry(slip.key(slip.rng.choice(("voucher", "voucher", "cash", "card"))), part, "Paid")
            due -= part
            if slip.chance(0.4):
                slip.entry(slip.key("still_due"), due, "Amount_due")
        elif due == self._sale.total and slip.oddly(0.07):
            slip.entry(slip.key("due"), due, "Amount_due")
        handed = due
        if self._in_cash and slip.chance(0.8):
            size = round(Decimal(str(slip.locale.scale)).log10())
            note = slip.rng.choice((1, 5, 10, 10, 20, 50, 100)) * ONE.scaleb(size)
            handed = (due / note).quantize(ONE, ROUND_CEILING) * note
        self.on_card = ZERO if self._in_cash else due
        key = slip.key("cash" if self._in_cash else "card")
        slip.entry(key, -handed if slip.chance(0.05) else handed, "Paid")
        if handed != due or slip.chance(0.2):
            slip.entry(slip.key("change"), (handed - due) * (-1 if slip.chance(0.2) else 1))
        elif "Amount_due" not in slip.amounts and slip.oddly(0.1):
            slip.entry(slip.key("still_due"), ZERO, "Amount_due")

    def _print_count(self, probability: float) -> None:
        slip = self._slip
        if slip.chance(probability):
            slip.write(slip.key("item_count") + slip.rng.choice(" ;") + str(len(self._sale.lines)), LEFT)

    def _print_afterthoughts(self) -> None:
        slip, sale = self._slip, self._sale
        slip.rule()
        saved = sale.discount + sum(line.discount for line in sale.lines)
        if saved and slip.chance(0.6):
            slip.entry(slip.key("savings"), saved)
        if slip.refund:
            return
        if slip.business == "restaurant" and not sale.tip and slip.often("tip"):
            slip.write(slip.phrase("tip_guide"))
            template = slip.template("suggested_tip")
            for rate in slip.rng.choice(((15, 18, 20), (18, 20, 22), (10, 15, 20), (18, 20, 25))):
                tip = slip.rounded(sale.line_sum * rate / 100)
                # As in WildReceipt, a suggested tip has a tip's class. Its place under the total tells it apart.
                extra, whole = slip.money(tip, "Tips", slip.signs_totals), slip.amount(sale.total + tip)
                slip.suggested_tips.append(plain(extra))
                slip.write(slip.cased(slip.fill(template, share=str(rate), extra=extra, whole=whole)))
        elif slip.business == slip.trade != "restaurant" and slip.chance(0.2):
            slip.write("¶".join(slip.distinct("points", slip.rng.randint(1, 3))), LEFT)


def print_tip(slip: Slip, sale: Sale) -> None:
    slip.entry(slip.key("tip", rate=str(round(100 * sale.tip / sale.line_sum))), sale.tip, "Tips")


def print_conversion(slip: Slip, total: Decimal, probability: float) -> None:
    """The total in another currency, which is never the purchase's total."""
    if not slip.chance(probability):
        return
    code, usual_rate = slip.say("other_currency").split("=")
    if code == slip.currency:
        return
    rate = Decimal(f"{float(usual_rate) * slip.rng.uniform(0.95, 1.05):.5g}")
    values = {"foreign": code, "exchange": slip.number(rate), "converted": slip.number(total / rate, 2)}
    slip.write(slip.phrase("conversion", **values), LEFT)
