import csv
import datetime
import json
from dataclasses import replace
from decimal import Decimal
from random import Random

import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ppkie.collection.statements import match_payments, read_statement, with_payments
from ppkie.collection.statements.assignment import chances_of
from ppkie.collection.statements.names import likeness, name_in
from ppkie.data.generated.statements import generate_purchases, generate_statement
from ppkie.outputs.unmatched import write_unmatched
from ppkie.structures import Document, Field, Notice, Payment


def day(number):
    return datetime.date(2024, 3, 1) + datetime.timedelta(number - 1)


def bought(name="Harbour Cafe", on=10, total="23.47", currency="EUR", kind="receipt", **others):
    values = {"merchant_name": name, "date": on and day(on), "total": total and Decimal(total), "currency": currency}
    fields = {key: Field("", value, 0.9, []) for key, value in (values | others).items() if value is not None}
    return Document(f"{name} {on}.jpg", [1], kind, "accepted", 0.9, fields)


@pytest.fixture
def statement(tmp_path):
    """Its first payment is on line 2."""

    def statement(*lines, heading="Amount (EUR)"):
        rows = [f"{day(on)},{text},{-Decimal(amount)}" for on, text, amount in lines]
        (path := tmp_path / "s.csv").write_text("\n".join([f"Date,Description,{heading}", *rows]), "utf-8")
        return read_statement(path)

    return statement


def lines_of(documents, statement, settled=None):
    """For each document its line, the list of its open ones, or None."""
    found = match_payments(dict(enumerate(documents)), statement, settled)
    lines = {at: [each.line for each in payments] for at, payments in found.open.items()}
    lines |= {at: payment.line for at, payment in found.paid.items()}
    return [lines.get(at) for at in range(len(documents))]


OTHERS = [(1, "CITY PARKING", "4.00"), (20, "NORDLICHT", "81.10"), (28, "SALARY", "-3000.00")]
INVOICE = {"name": "Nordwind Design GmbH", "total": "1190.00", "kind": "invoice"}


@pytest.mark.parametrize(
    ("document", "line"),
    [
        (bought(), (10, "HARBOUR CAFE", "23.47")),
        (bought(), (16, "SQ *HARBOUR CA 0042 LEEDS", "23.47")),
        (bought(), (9, "PAYPAL *HARBOURCAFE", "23.47")),
        (bought(category="meals"), (12, "HARBOUR CAFE", "27.00")),
        (bought(), (12, "HARBOUR CAFE", "28.16")),
        (bought(tip=Decimal("3.00")), (12, "HARBOUR CAFE", "26.47")),
        (bought(currency="USD"), (12, "HARBOUR CAFE", "21.80")),
        (bought(currency="JPY", total="3400"), (12, "HARBOUR CAFE", "21.10")),
        (bought(currency="MNT", total="80000"), (12, "HARBOUR CAFE 80000.00 MNT", "21.80")),
        (bought(currency="USD"), (12, "HARBOUR CAFE CAD 23.47", "16.10")),
        (bought(currency=None), (12, "HARBOUR CAFE", "23.47")),
        (bought(name=None), (11, "HARBOUR CAFE", "23.47")),
        (bought(on=None), (11, "HARBOUR CAFE", "23.47")),
        (bought(payment_method="cash"), (10, "HARBOUR CAFE", "23.47")),
        (bought(date=datetime.date(2024, 10, 3)), (11, "HARBOUR CAFE", "23.47")),
        (bought(total="50.00", subtotal=Decimal("21.00"), tax=Decimal("2.47")), (11, "HARBOUR CAFE", "23.47")),
        (bought(kind="credit_note", total="-23.47"), (15, "HARBOUR CAFE", "-23.47")),
        (bought(**INVOICE), (30, "NORDWIND DESIGN", "1190.00")),
        (bought(**INVOICE, due_date=day(40)), (40, "NORDWIND DESIGN", "1190.00")),
        (bought(**INVOICE, invoice_number="RE-2024/117"), (75, "TRANSFER RE2024-117", "1190.00")),
        (bought(**INVOICE, iban="DE02120300000000202051"), (30, "TO DE02120300000000202051", "1190.00")),
        (bought(**INVOICE), (18, "NORDWIND DESIGN", "1166.20")),
        (bought("Hotel Seeblick", 25, "412.60", category="lodging"), (3, "HOTEL SEEBLICK", "412.60")),
    ],
)
def test_a_line_is_found(statement, document, line):
    assert lines_of([document], statement(line, *OTHERS)) == [2]


@pytest.mark.parametrize(
    ("document", "line"),
    [
        (bought(), (70, "HARBOUR CAFE", "23.47")),
        (bought(total="9.99"), (41, "HARBOUR CAFE", "9.99")),
        (bought(on=-20, total="9.99", kind="invoice"), (11, "HARBOUR CAFE", "9.99")),
        (bought(), (-10, "HARBOUR CAFE", "23.47")),
        (bought(), (11, "HARBOUR CAFE", "-23.47")),
        (bought(), (11, "HARBOUR CAFE", "21.00")),
        (bought(), (11, "HARBOUR CAFE", "47.00")),
        (bought(), (11, "ELM STREET GARAGE", "23.47")),
        (bought(), (11, "ELM STREET CAFE", "26.00")),
        (bought(category="equipment"), (11, "HARBOUR CAFE", "27.00")),
        (bought(payment_method="cash"), (11, "HARBOUR CAFE", "27.00")),
        (bought(currency="SEK"), (11, "HARBOUR CAFE", "12.00")),
        (bought(currency="USD"), (11, "ELM STREET GARAGE", "21.00")),
        (bought(currency="USD"), (11, "HARBOUR CAFE 22.00 USD", "21.00")),
        (bought(total=None), (10, "HARBOUR CAFE", "23.47")),
    ],
)
def test_another_payment_is_not_taken(statement, document, line):
    assert lines_of([document], statement(line, *OTHERS))[0] in (None, [2])


@pytest.mark.parametrize(
    ("name", "text", "is_like"),
    [
        ("Amazon EU S.à r.l.", "AMZN Mktp DE*2K4", True),
        ("Whole Foods Market", "WHOLEFDS MKT 102", True),
        ("Bäckerei Müller", "BAECKEREI MUELLER SAGT DANKE", True),
        ("Mc Ardle's", "MCARDLES 12", True),
        ("Harbcur Boats", "HARBOUR BOATS", True),
        ("星光咖啡有限公司", "支付宝-星光咖啡", True),
        ("ローソン", "ﾛｰｿﾝ ｼﾌﾞﾔ", True),
        ("Mandu Centrum", "MND 12", True),
        ("Tickets Salzburg Festival", "SALZBURG 12", True),
        ("Restaurant Adler", "RESTAURANT KRONE", False),
        ("Hotel Adler Berlin", "KIOSK 12 BERLIN", False),
        ("月光茶馆有限公司", "星海书店有限公司", False),
        ("Ross", "ROSSINI", False),
    ],
)
def test_names(name, text, is_like):
    assert (likeness(name_in(name), name_in(text)) > 0.1) == is_like


def test_a_doubt_stays_open_until_a_person_settles_it(statement):
    lines = statement((11, "HARBOUR CAFE", "23.47"), (12, "HARBOUR CAFE", "23.47"), *OTHERS)
    (document,), unmatched = with_payments([bought()], lines)
    assert (document.payment, document.status) == (None, "review")
    assert [each.code for each in document.warnings] == ["doubtful_payment"]
    assert "line 2" in document.warnings[0].message and "line 3" in document.warnings[0].message
    assert [(each.line, each.is_open) for each in unmatched] == [(2, True), (3, True), (4, False), (5, False)]
    assert lines_of([bought()], lines, {0: 3}) == [3]
    assert lines_of([bought()], lines, {0: 6}) == [6]
    assert lines_of([bought()], lines, {0: day(28)}) == [None]
    assert lines_of([bought()], lines, {0: 99}) == [[2, 3]]
    assert lines_of([bought(), bought(on=11)], lines, {0: 3}) == [3, 2]


def test_two_documents_do_not_share_a_line(statement):
    assert lines_of([bought(), bought(on=11)], statement((12, "HARBOUR CAFE", "23.47"))) == [[2], [2]]


def test_a_repeat_takes_no_line_and_the_documents_stay_as_they_were(statement):
    first, repeat = bought(), replace(bought(), warnings=[Notice("duplicate", "")])
    documents, unmatched = with_payments([repeat, first], statement((11, "HARBOUR CAFE", "23.47")))
    assert [each.payment and each.payment.line for each in documents] == [None, 2]
    assert (first.payment, unmatched) == (None, [])


def test_names_and_cards_tell_equal_amounts_apart(statement):
    lines = statement(
        (11, "NORDLICHT", "23.47"), (11, "HARBOUR CAFE XX4702", "23.47"), (11, "HARBOUR CAFE XX1111", "23.47")
    )
    assert lines_of([bought(card_last4="4702"), bought("Nordlicht")], lines) == [3, 2]


@pytest.mark.parametrize(("step", "delay", "count"), [(1, 0, 20), (1, 2, 20), (0, 1, 2), (0, 1, 40), (30, 1, 6)])
def test_equal_purchases_are_paired_in_order(statement, step, delay, count):
    documents = [bought(on=1 + at * step, total="3.20") for at in range(count)]
    lines = statement(*((1 + at * step + delay, "HARBOUR CAFE", "3.20") for at in range(count)))
    assert sorted(found := lines_of(documents, lines)) == list(range(2, count + 2))
    assert not step or found == sorted(found)


def test_a_printed_number_names_a_seller_unless_it_is_the_accounts(statement):
    document = replace(bought(**INVOICE), references=["K-5520931"])
    assert lines_of([document], statement((25, "COLLECTION K5520931", "1190.00"), *OTHERS)) == [2]
    others = [(on, f"{text} K5520931", amount) for on, text, amount in OTHERS]
    assert lines_of([document], statement((25, "COLLECTION K5520931", "1190.00"), *others)) != [2]


def test_sure_matches_narrow_the_rate(statement):
    names = ["Alder", "Birchwood", "Cedars", "Dogwood", "Elmstead"]
    documents = [bought(name, 10, str(20 + 15 * at), "USD", category="office") for at, name in enumerate(names)]
    lines = [(11, name, str(Decimal("0.8") * (20 + 15 * at))) for at, name in enumerate(names)]
    rivals = [(11, "HARBOUR CAFE", "90.00"), (12, "HARBOUR CAFE", "80.00")]
    asked = bought(total="100.00", currency="USD", category="office")
    assert lines_of([asked], statement(*rivals)) != [3]
    assert lines_of([asked, *documents], statement(*rivals, *lines))[0] == 3


def test_the_documents_show_the_accounts_currency(statement):
    lines = statement((11, "HARBOUR CAFE", "23.47"), (12, "NORDLICHT", "8.90"), heading="Amount")
    paid = match_payments({"a": bought(currency="GBP"), "b": bought("Nordlicht", 11, "120", "SEK")}, lines).paid
    assert {key: (each.line, each.currency) for key, each in paid.items()} == {"a": (2, "GBP"), "b": (3, "GBP")}


def test_a_printed_amount_is_not_taken_for_the_accounts(statement):
    lines = statement((11, "HARBOUR CAFE 23.47 USD", "32.10"), heading="Amount")
    (document,), _ = with_payments([bought(currency="USD")], lines)
    assert (document.payment.amount, document.payment.currency) == (Decimal("32.10"), None)


def test_the_documents_show_the_sign_of_spending(statement):
    income = [(on, f"CUSTOMER {on}", "-500.00") for on in range(1, 6)]
    lines = statement((11, "HARBOUR CAFE", "23.47"), (12, "NORDLICHT", "8.90"), (13, "KIOSK", "2.00"), *income)
    documents, unmatched = with_payments([bought(), bought("Nordlicht", 11, "8.90")], lines)
    assert [each.payment.amount for each in documents] == [Decimal("23.47"), Decimal("8.90")]
    assert [each.line for each in unmatched] == [4]


def test_one_named_document_turns_a_guessed_sign_and_no_other(statement):
    paid = (25, "NORDWIND DESIGN", "1190.00")
    assert lines_of([bought(**INVOICE)], statement(paid, (2, "ACME", "-70.00"), (3, "CRANE", "-90.00"))) == [2]
    refund = (11, "HARBOUR CAFE", "-23.47")
    assert lines_of([bought()], statement(refund, (2, "ACME", "70.00"))) == [None]


@pytest.mark.parametrize(("kind", "is_due"), [("receipt", False), ("invoice", False), ("invoice", True)])
@pytest.mark.parametrize(
    ("first", "second", "quoted"),
    [("P-7101", "P-7102", "P-7101"), ("P-7101", "P-7102", "INV 7101"), ("2024/117", "2024/131", "2024-117")],
)
def test_a_line_is_for_the_invoice_that_it_quotes(statement, first, second, quoted, kind, is_due):
    march, april = (
        bought(**INVOICE | {"kind": kind}, on=on, invoice_number=number, due_date=day(on + 30) if is_due else None)
        for on, number in ((3, first), (33, second))
    )
    lines = statement((34, f"NORDWIND DESIGN {quoted}", "1190.00"), *OTHERS)
    assert lines_of([march, april], lines) == [2, None]
    assert lines_of([april], lines) == [[2]]


def test_a_number_of_another_shape_counts_only_as_another_documents(statement):
    lines = statement((34, "NORDWIND DESIGN A-55120", "1190.00"), *OTHERS)
    march, april = bought(**INVOICE, on=3, invoice_number="A-55120"), bought(**INVOICE, on=33, invoice_number="7102")
    assert lines_of([april], lines) == [2]
    assert lines_of([march, april], lines) == [2, None]


@pytest.mark.parametrize(
    ("read", "account", "found"), [("GBP", "JPY", [2]), ("GBP", "EUR", [2]), ("USD", "CAD", 2), ("SEK", "DKK", 2)]
)
def test_an_equal_amount_in_another_currency_is_open_unless_they_share_a_sign(statement, read, account, found):
    lines = statement((11, "HARBOUR CAFE", "23.47"), *OTHERS, heading=f"Amount ({account})")
    assert lines_of([bought(currency=read)], lines) == [found]


@pytest.mark.parametrize(
    ("name", "text", "found"),
    [
        ("Harbour View Hotel Ltd", "HARBOUR FISH BAR", [2]),
        ("Harbour Hotel", "HARBOUR GARAGE", [2]),
        ("Harbour View Hotel Ltd", "CARD PAYMENT TO HARBOUR 0042 LONDON", 2),
        ("Harbour View Hotel Ltd", "HARBOUR VW RECEPTION", 2),
        ("Shell Station Nord", "SHELL OIL 5744", 2),
    ],
)
def test_one_shared_word_is_not_the_name(statement, name, text, found):
    assert lines_of([bought(name)], statement((11, text, "23.47"), *OTHERS)) == [found]


def test_chances_are_exact_where_pairs_form_no_ring():
    # Of the five ways to match, with the weights 1, 2, 3, 4 and 2 * 4.
    chances = chances_of(np.array([0, 1, 1]), np.array([0, 0, 1]), np.array([2.0, 3.0, 4.0]))
    assert chances == pytest.approx([10 / 18, 3 / 18, 12 / 18])


def generated(folder, count, seed, prints_foreign):
    purchases = generate_purchases(count, seed)
    text, owners = generate_statement(purchases, seed, "EUR", prints_foreign)
    (folder / "s.csv").write_text(text, "utf-8")
    documents = [
        bought(each.name, 1, each.total, each.currency, date=each.date, category=each.category) for each in purchases
    ]
    return dict(enumerate(documents)), read_statement(folder / "s.csv"), owners


@pytest.mark.parametrize("prints_foreign", [True, False])
def test_a_generated_year(tmp_path, prints_foreign):
    documents, lines, owners = generated(tmp_path, 300, 7, prints_foreign)
    paid = match_payments(documents, lines).paid
    right = sum(owners.get(payment.line) == key for key, payment in paid.items())
    assert right >= 0.88 * len(owners) and right >= 0.97 * len(paid)


@settings(max_examples=8)
@given(st.integers(0, 1000), st.integers(1, 25))
def test_each_line_is_used_once_in_any_order_of_documents(tmp_path_factory, seed, count):
    documents, lines, _ = generated(tmp_path_factory.mktemp("year"), count, seed, False)
    documents |= {key + count: each for key, each in documents.items() if key % 4 == 0}
    found = match_payments(documents, lines)
    assert match_payments(dict(Random(seed).sample(list(documents.items()), len(documents))), lines) == found
    used = sorted(each.line for each in [*found.paid.values(), *found.unmatched])
    assert used == [each.line for each in lines.payments if each.amount > 0]
    assert found.paid.keys().isdisjoint(found.open)


def test_the_unmatched_list_keeps_text_as_text(tmp_path):
    payments = [
        Payment(7, day(4), Decimal("12.50"), "EUR", "=1+1"),
        Payment(9, day(5), Decimal("3.00"), None, "Café", True),
    ]
    for name in ("u.csv", "u.XLSX", "u.jsonl"):
        write_unmatched(payments, tmp_path / name)
    assert list(csv.reader((tmp_path / "u.csv").read_text("utf-8-sig").splitlines())) == [
        ["line", "date", "amount", "currency", "text", "open"],
        ["7", "2024-03-04", "12.50", "EUR", "'=1+1", "no"],
        ["9", "2024-03-05", "3.00", "", "Café", "yes"],
    ]
    sheet = openpyxl.load_workbook(tmp_path / "u.XLSX").active
    assert [cell.value for cell in sheet[2]] == [7, datetime.datetime(2024, 3, 4), 12.5, "EUR", "=1+1", "no"]
    assert sheet["E2"].data_type == "s"
    lines = map(json.loads, (tmp_path / "u.jsonl").read_text("utf-8").splitlines())
    assert list(map(Payment.from_dict, lines)) == payments
