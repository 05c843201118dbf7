"""The shipped ranker on pages whose network is wrong or silent about the seller."""

import pytest

from ppkie.data.generated.purchase import PURCHASE_CLASSES
from ppkie.extraction.documents import DocumentBuilder
from ppkie.postprocess import KiePrediction
from ppkie.utils.config import load_config
from tests.labelled_lines import page_of

SALE = ["d=04/23/2024", "i=Soup|p=$5.00", "T=Total|t=$5.00"]
SELLER, CUSTOMER, OTHERS = map(PURCHASE_CLASSES.index, ("Store_name_value", "Customer_name_value", "Others"))


@pytest.fixture(scope="module")
def builder():
    return DocumentBuilder.from_config(load_config("configs/kie/receipt.yml"), {"classes": PURCHASE_CLASSES})


def read(builder, *lines, sure=0.6):
    """The network gives what is labelled as a party that probability, and the rest to the other party or to none."""
    prediction = KiePrediction.from_labels(page_of(*lines, kind="receipt"), PURCHASE_CLASSES)
    for table in (prediction.box_probabilities, prediction.piece_probabilities):
        seller, customer = table[:, SELLER] > 0, table[:, CUSTOMER] > 0
        table[seller, SELLER], table[seller, CUSTOMER if customer.any() else OTHERS] = sure, 1 - sure
        table[customer, CUSTOMER], table[customer, SELLER] = sure, 1 - sure
    return builder(builder.select([prediction]))


@pytest.mark.parametrize(
    ("top", "foot", "seller"),
    [
        ("DRIVE THRU", "Thank you for choosing Wendy's!", "Wendy's"),
        ("Save money every day", "Tell us at www.walgreens.com", "walgreens"),
        ("Your order", "Quabbin Deli|o=www.quabbindeli.com", "Quabbin Deli"),
    ],
)
def test_a_name_in_the_footer_beats_a_phrase_on_top(builder, top, foot, seller):
    assert read(builder, f"m={top}", *SALE, f"o={foot}").value("merchant_name") == seller


@pytest.mark.parametrize("foot", ["Now serving Starbucks coffee", "Delivered by DHL", "Like us on facebook.com"])
def test_another_brand_does_not_displace_a_plain_seller(builder, foot):
    found = read(builder, "m=Quabbin Deli", "a=12 Quay St, Salem, MA 01970", *SALE, f"o={foot}", sure=0.97)
    assert found.value("merchant_name") == "Quabbin Deli"


@pytest.mark.parametrize(
    ("buyer", "seller"), [("Bill to:", "Supplier:"), ("Kupující", "Prodejce"), ("购买方名称：", "销售方名称：")]
)
def test_plain_labels_put_swapped_parties_right(builder, buyer, seller):
    found = read(builder, f"o={buyer}|m=Quabbin Ltd", *SALE, f"o={seller}|Customer_name_value=Marlowe Tools Ltd")
    assert (found.value("merchant_name"), found.value("customer_name")) == ("Marlowe Tools Ltd", "Quabbin Ltd")


@pytest.mark.parametrize("phrase", ["DINE IN", "Restaurant", "S.R.L.", "Welcome"])
def test_a_phrase_is_not_accepted_as_the_seller(builder, phrase):
    assert read(builder, f"m={phrase}", *SALE, sure=0.9).status == "review"


@pytest.mark.parametrize("printed", ["N.0108", "N. 0108", "Nr.0108", "No 0108", "N°0108", "#0108"])
def test_a_number_loses_its_prefix(builder, printed):
    assert read(builder, "m=Quabbin Deli", f"n={printed}", *SALE).value("invoice_number") == "0108"


def test_a_number_that_only_starts_like_a_prefix_keeps_it(builder):
    assert read(builder, "m=Quabbin Deli", "n=NO-0108", *SALE).value("invoice_number") == "NO-0108"


@pytest.mark.parametrize(
    "line", ["o=Rechnung (|n=380|o=) Nr.|n=R24-31", "o=Steuernummer|n=205/5734/1544|o=Beleg|n=R24-31"]
)
def test_a_type_code_or_a_tax_number_loses_to_the_documents_own(builder, line):
    assert read(builder, "m=Quabbin Deli", line, *SALE).value("invoice_number") == "R24-31"


def test_a_tills_number_loses_to_the_receipts(builder):
    lines = ["o=Till|n=4410", "o=Receipt No|n=77031"]
    assert read(builder, "m=Quabbin Deli", *lines, *SALE).value("invoice_number") == "77031"
