"""What public labels do not say: typed dates, currencies, quantities, unit prices and pairs, on generated receipts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from rapidfuzz import fuzz

from ppkie.data.generated import TrueItem, Truth, draw_receipt, generate_receipt
from ppkie.data.imaug.characters import folded
from ppkie.inference.extractor import Extractor
from ppkie.metrics.counts import Tally
from ppkie.reading.page_reader import PageReader
from ppkie.structures import Field, Item, Page, Record
from ppkie.utils.log import progress

_ALIKE = 80  # percent, for a key or a description


def typed_values(extractor: Extractor, seeds: Sequence[int], held_out: bool = True) -> dict[str, float]:
    """Precision and recall of each kind of value through OCR, and counts of the dates that are not right."""
    reader, values = PageReader(), Tally()
    dates = Counter({"dates_left_open": 0, "dates_swapped": 0})
    for seed in progress(seeds, "receipts"):
        receipt = generate_receipt(seed, held_out=held_out)
        record = extractor(reader(Page(image=draw_receipt(receipt, seed))))
        truth = receipt.truth
        for name, value in (("date", truth.date), ("currency", truth.currency)):
            _count(values, name, record.fields.get(name), value)
        _count(values, "total", record.fields.get("total"), truth.total)
        _count_items(values, record, truth)
        _count_pairs(values, record, truth)
        if truth.date and "date" in record.fields and (found := record.fields["date"].value) != truth.date:
            dates["dates_left_open"] += found is None
            dates["dates_swapped"] += str(found) == truth.date.strftime("%Y-%d-%m")
    scores = {name: values.micro([name]) for name in values.names()}
    measures = {
        f"{name}.{kind}": scores[name][at] for name in scores for at, kind in enumerate(("precision", "recall"))
    }
    return {**measures, **dates}


def _count(values: Tally, name: str, found: Field | None, true: object) -> None:
    values.add([(name, found.value)] if found and found.value is not None else [], [(name, true)] if true else [])


def _count_items(values: Tally, record: Record, truth: Truth) -> None:
    unmatched = list(record.items)
    for true in truth.items:
        item = next((item for item in unmatched if _is_same_item(item, true)), Item())
        unmatched = [other for other in unmatched if other is not item]
        _count(values, "quantity", item.get("quantity"), true.quantity)
        _count(values, "unit_price", item.get("unit_price"), true.unit_price)
    for item in unmatched:
        for name in ("quantity", "unit_price"):
            _count(values, name, item[name], None)


def _is_same_item(item: Item, true: TrueItem) -> bool:
    if not item.description or not item.amount or item.amount.value != true.amount:
        return False
    return fuzz.partial_ratio(folded(item.description.text), folded(true.description)) >= _ALIKE


def _count_pairs(values: Tally, record: Record, truth: Truth) -> None:
    """A pair is right if its value has the true digits and its key is alike."""

    def digits(text: str) -> str:
        return "".join(filter(str.isdigit, text))

    found = []
    for pair in record.pairs:
        keys = (key for key, value in truth.pairs if digits(value) == digits(pair.value.text))
        key = next((key for key in keys if fuzz.partial_ratio(folded(key), folded(pair.key.text)) >= _ALIKE), None)
        found.append(("pair", (key, digits(pair.value.text))))
    values.add(found, [("pair", (key, digits(value))) for key, value in truth.pairs])
