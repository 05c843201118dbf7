"""Records and documents that are built by hand, so that no test of an output hangs on a model."""

from dataclasses import replace
from datetime import date, time
from decimal import Decimal

from ppkie.structures import Document, Field, Item, Notice, Pair, Record, Schema, Text
from ppkie.structures.schema_config import schema_of


def text(value, confidence=0.9):
    return Field(value, value, confidence, [0])


def amount(value, confidence=0.98):
    return Field(value, Decimal(value), confidence, [1], "amount")


def own_schema(*names):
    return Schema(fields=Schema.from_dict({"fields": {name: {"required": True} for name in names}}).fields)


_WITH_KEYS = "Store_name Store_addr Tel Date Time Prod_item Prod_quantity Prod_price Subtotal Tax Tips Total Invoice_no"
PURCHASE = schema_of({"Schema": {"kind": "purchase"}}, [f"{name}_value" for name in _WITH_KEYS.split()])

RECEIPT = Record(
    "a.jpg",
    fields={"name": text("小龙坎"), "date": Field("03/04/21", None, 0.5, [2], "date"), "total": amount("-12.50")},
    items=[
        Item(description=text("宫保鸡丁"), quantity=None, amount=amount("4.50")),
        Item(description=text("Cafe\u0301"), quantity=None, amount=amount("-17.00", 0.7)),
    ],
    pairs=[Pair(Text("TOTAL", [3]), Text("-12.50", [1]), 0.96)],
    warnings=[Notice("ambiguous_date", "the order is unknown")],
)
FORM = Record(
    "form.png",
    fields={"question": text("Name:"), "answer": text("No liability is accepted")},
    pairs=[Pair(Text("Name:", [0]), Text("Acme", [1]), 0.9), Pair(Text("Code", [2]), Text("3-4", [3]), 0.5)],
)
FOLIO = Document(
    "folio.pdf",
    [1, 2, 3],
    "invoice",
    "accepted",
    0.97,
    {
        "merchant_name": text("Hotel Alpha"),
        "date": Field("4 Mar 21", date(2021, 3, 4), 0.99, [0], "date"),
        "time": Field("9:05", time(9, 5), 0.99, [0], "time"),
        "tax": amount("190.00"),
        "total": replace(amount("1190.00"), origin="corrected"),
        "currency": text("EUR"),
        "invoice_number": text("00123"),
    },
    taxes=[Item(rate=Field("19%", Decimal(19), 0.9, [0], "number"), net=amount("1000.00"), amount=amount("190.00"))],
    items=[Item(description=text("=Room"), amount=amount("1190.00"))],
    pairs=[Pair(Text("Room", [0]), Text("12", [1]), 0.9, page=2)],
)
DOUBTFUL = Document(
    "till.jpg",
    [1],
    "receipt",
    "review",
    0.4,
    {"merchant_name": text("Corner Shop"), "total": amount("4.50", 0.6), "currency": text("GBP")},
)
FAILED = Document("cut.jpg", error="cut.jpg: cut off")
