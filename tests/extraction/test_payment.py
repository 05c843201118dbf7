"""The shipped ranker on invented receipts."""

from decimal import Decimal

import pytest

from ppkie.utils.config import load_config
from tests.extraction.test_documents import HEAD, document, values

SHIPPED = load_config("configs/kie/receipt.yml")
SALE = ["m=Quay Deli", "a=12 Quay St, Salem, MA 01970", "d=04/23/2024", "i=Soup|p=12.50", "T=Total|t=12.50"]


@pytest.mark.parametrize(
    ("lines", "method", "digits"),
    [
        (["o=VISA|Paid_value=12.50", "o=************0042", "o=Auth 771203"], "card", "0042"),
        (["o=Mastercard ending in 4417|Paid_value=12.50"], "card", "4417"),
        (["o=VISA|Paid_value=12.50", "o=Card|o=XXXXXXXXXXXX0042-01"], "card", "0042"),
        (["o=VISA|Paid_value=12.50", "o=Card ticket F8047C8DDAD86D80"], "card", None),
        (["o=Cash|Paid_value=20.00", "o=Change|o=7.50"], "cash", None),
        (["o=Cash|Paid_value=20.00", "o=Change|o=7.50", "o=Member ****8812"], "cash", None),
        (["o=Contanti|o=0.00", "o=Pagamento elettronico|Paid_value=12.50"], "card", None),
        (["o=支付宝|Paid_value=12.50"], "wallet", None),
        (["o=We accept Visa or any other card that you have"], None, None),
        ([], None, None),
    ],
)
def test_how_it_was_paid(lines, method, digits):
    found = document(*SALE, *lines, config=SHIPPED)
    assert (found.value("payment_method"), found.value("card_last4")) == (method, digits)


def test_the_country_is_the_sellers():
    customer = ["Customer_name_value=Muster AG", "Customer_addr_value=Seestrasse 4, CH-8001 Zürich"]
    found = document(*SALE, *customer, config=SHIPPED).fields["merchant_country"]
    assert (found.value, found.origin) == ("US", "inferred")


@pytest.mark.parametrize(
    ("row", "expected", "computed"),
    [
        ("r=19%|x=1,90", ("19", "10.00", "1.90"), "net"),
        ("e=10,00|x=1,90", ("19", "10.00", "1.90"), "rate"),
        ("r=7%|x=0,35", ("7", None, "0.35"), None),  # no printed amount is its gross
        ("X=MwSt|x=1,90", (None, None, "1.90"), None),
    ],
)
def test_a_tax_rows_missing_cell_is_filled_where_it_follows(row, expected, computed):
    found = document(*HEAD, "T=Summe|t=11,90", row)
    assert values(found.taxes, "rate", "net", "amount") == [expected]
    assert [name for name, cell in found.taxes[0].items() if cell and cell.origin == "computed"] == [computed] * bool(
        computed
    )


def test_a_refunds_computed_net_is_negative_too():
    found = document(*HEAD, "i=Kaffee|p=-11,90", "T=Summe|t=-11,90", "r=19%|x=-1,90")
    assert found.taxes[0]["net"].value == Decimal("-10.00")
