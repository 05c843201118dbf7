"""Which documents are one purchase."""

import datetime
from decimal import Decimal

import pytest

from ppkie import Document, Field
from ppkie.collection import repeats
from ppkie.collection.repeats import with_repeats_flagged
from ppkie.structures import Item
from ppkie.values.references import references_in


def purchase(
    number="CH-10944", day=19, total="332.10", seller="Corrigal Hosting Ltd", time=None, kind="invoice", **parts
):
    found = {"merchant_name": seller, "date": datetime.date(2025, 8, day), "total": Decimal(total)}
    found |= {"invoice_number": number, "time": time and datetime.time.fromisoformat(time)}
    fields = {name: Field(str(value), value, 1.0, []) for name, value in found.items() if value}
    return Document(f"{number}.pdf", [1], kind, "accepted", fields=fields, **parts)


def counted(*documents):
    return [each.counts for each in with_repeats_flagged(documents, [each for each in documents if each.replaces])]


@pytest.mark.parametrize(
    ("other", "is_repeat"),
    [
        ({"day": 26}, True),
        ({"day": 26, "number": "CH-1O944"}, True),
        ({"day": 26, "number": "R-5207", "references": ["CH-10944"], "kind": "receipt"}, True),
        ({"day": 26, "number": "CH-11002", "references": ["CH-10944"]}, False),  # the next month's invoice
        ({"day": 26, "number": "CH-10945"}, False),
        ({"number": "CH-10945"}, False),
        ({"total": "-332.10", "references": ["CH-10944"]}, False),
        ({"seller": "Harbour Books"}, False),
        ({"number": "CH-11002", "seller": "Harbour Books", "replaces": "CH-10944"}, False),
    ],
)
def test_the_later_of_two_is_held_back_in_either_order(other, is_repeat):
    assert counted(purchase(), purchase(**other)) == counted(purchase(**other), purchase()) == [True, not is_repeat]


@pytest.mark.parametrize(
    ("other", "is_repeat"),
    [
        ({"number": "4471", "seller": "Welcome"}, True),
        ({"number": "0002"}, True),
        ({"number": "4472"}, False),  # the next ticket of the same purchase
    ],
)
def test_two_photos_of_a_receipt_are_one_though_they_are_read_otherwise(other, is_repeat):
    both = {"time": "12:41", "references": ["94105", "555-0134"]}
    assert counted(purchase("4471", **both), purchase(**both, **other)) == [True, not is_repeat]


@pytest.mark.parametrize(("amounts", "is_repeat"), [(("2", "8"), False), (("4", "5"), True)])
def test_other_items_tell_two_apart_only_where_they_add_up(amounts, is_repeat):
    tables = ([Item(amount=Field(each, Decimal(each), 1.0, [])) for each in own] for own in (("4", "6"), amounts))
    assert counted(*(purchase(None, total="10", items=items) for items in tables)) == [True, not is_repeat]


@pytest.mark.parametrize("number", ["CH-11002", "CH-10944"])
def test_a_replaced_invoice_is_held_back_in_either_order(number):
    assert counted(purchase(), purchase(number, replaces="CH-10944")) == [False, True]
    assert counted(purchase(number, replaces="CH-10944"), purchase()) == [True, False]


@pytest.mark.parametrize("number", ["87", "2026 0412", "2026.17", "2026-3-14"])
def test_a_number_of_any_form_is_a_reference_after_its_key(number):
    assert number in references_in(["For invoice", number, "Total 5.00"])


def test_a_chain_of_corrections_counts_once():
    chain = [
        purchase("A-100"),
        purchase("B-200", total="9", replaces="A-100"),
        purchase("C-3", 9, "8", replaces="B-200"),
    ]
    assert counted(*chain) == [False, False, True]


def test_references_are_the_numbers_that_are_no_amounts_or_dates():
    texts = ["For invoice CH-10944.", "Total 1,332.10", "on 19.08.2025, in 2025", "Rechnung Nr.2025/117", "Table 12"]
    assert references_in(texts) == ["CH-10944", "2025/117"]


def test_like_documents_take_linear_work(monkeypatch):
    calls, compare = [], repeats._is_repeat
    monkeypatch.setattr(repeats, "_is_repeat", lambda *given: calls.append(1) or compare(*given))
    assert all(counted(*(purchase(f"T-{number}") for number in range(1000))))
    assert len(calls) < 40 * 1000
