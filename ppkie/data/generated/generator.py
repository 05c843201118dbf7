"""Puts a receipt together from its sections."""

from __future__ import annotations

from random import Random

from ppkie.data.generated.heading import print_details, print_footer, print_merchant
from ppkie.data.generated.items import ITEM_LAYOUTS, TillItems, print_pump
from ppkie.data.generated.locales import Locale, all_locales, locale_names
from ppkie.data.generated.receipt import Receipt
from ppkie.data.generated.sale import make_sale
from ppkie.data.generated.till import Till
from ppkie.data.generated.totals import HELD_OUT_TOTAL_LAYOUTS, TOTAL_LAYOUTS, TillTotals
from ppkie.utils.errors import UsageError, did_you_mean

_TRADES = {"restaurant": 46, "grocery": 26, "retail": 16, "pharmacy": 6, "fuel": 6}
_MOST_ITEMS = {"restaurant": 12, "grocery": 22, "retail": 7, "pharmacy": 6, "fuel": 2}


def generate_receipt(
    seed: int, *, held_out: bool = False, locale: str | None = None, items: int | None = None
) -> Receipt:
    """A labelled receipt without pixels. The same arguments always give the same receipt.

        receipt = generate_receipt(7, locale="de_DE")
        receipt.page.boxes, receipt.truth.total

    `held_out` draws from locales and layouts that this function otherwise never uses, to measure what carries over.
    `locale` is one of `locale_names(held_out)`; zh_CN comes only by name, because drawing it needs a font.
    `items` sets the number of items.
    """
    if items is not None and items < 1:
        raise UsageError(f"a receipt needs at least one item, not {items}")
    rng = Random(f"receipt {seed} {held_out}")
    chosen = _choose_locale(rng, held_out, locale)
    trade = rng.choices(list(_TRADES), list(_TRADES.values()))[0]
    count = items or int(rng.triangular(1, _MOST_ITEMS[trade] + 1, 1))
    layouts = [layout for layout in ITEM_LAYOUTS if layout.held_out == held_out]
    weights = [layout.in_restaurants if trade == "restaurant" else layout.in_shops for layout in layouts]
    layout = rng.choices(layouts, weights)[0]
    totals = rng.choice(HELD_OUT_TOTAL_LAYOUTS if held_out else TOTAL_LAYOUTS)
    at_pump = trade == "fuel" and count == 1 and not held_out and rng.random() < 0.6
    columns = rng.randint(26, 36) if at_pump else max(rng.choice((32, 36, 40, 40, 42, 44, 48)), layout.least_width)
    columns += 4 * (chosen.price_scale > 30)  # room for long amounts
    till = Till(rng, chosen, trade, f"{'pump' if at_pump else layout.name}/{totals}", columns)
    sale = make_sale(till, count)
    date_place = rng.choices(("top", "foot", "end", "both", "nowhere"), (62, 15, 13, 6, 4))[0]

    print_merchant(till)
    print_details(till, dated=date_place in ("top", "both"))
    table = TillItems(till, sale, layout)
    if at_pump:
        print_pump(till, sale.lines[0])
    else:
        table.print()
    TillTotals(till, sale, totals, columns if at_pump else table.edge).print()
    if date_place in ("foot", "both"):
        till.gap()
        print_details(till, dated=True, most=4)
    print_footer(till, sale)
    if date_place == "end":
        print_details(till, dated=True, most=3)

    page = till.sheet.page(f"generated-{'held-out-' * held_out}{seed}")
    till.truth.pairs = [(page.boxes[key].text, page.boxes[value].text) for key, value in page.links or ()]
    return Receipt(page, till.truth, till.sheet.typeface, frozenset(till.sheet.bold))


def _choose_locale(rng: Random, held_out: bool, name: str | None) -> Locale:
    locales, names = all_locales(), locale_names(held_out)
    if name is None:
        name = rng.choices(names, [locales[known].weight for known in names])[0]
    elif name not in locales:
        raise UsageError(f"no locale '{name}': {did_you_mean(name, names)}")
    elif name not in names:
        raise UsageError(f"the locale '{name}' needs held_out={not held_out}")
    return locales[name]
