"""What earlier documents teach, on documents that are written here as their values."""

import datetime
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ppkie import Document, Extractor, Field, Notice
from ppkie.collection.earlier import earlier_documents
from ppkie.collection.history import History, with_known_seller
from ppkie.structures import Habits
from ppkie.structures.schema import FieldSpec

IBAN, OTHER_IBAN = "DE89370400440532013000", "DE02120300000000202051"
HARBOUR = {
    "merchant_tax_id": "DE 811 907 980",
    "iban": IBAN,
    "merchant_phone": "030 5550 1420",
    "merchant_address": "Uferstraße 5, 10115 Berlin",
    "web": "harbour-coffee.example.de",
}
QUARRY = {"merchant_phone": "089 7770 9911", "merchant_address": "Am Bruch 12, 80331 München"}


@pytest.fixture(scope="module")
def builder():
    return Extractor().builder


def read(name, status="review", web=None, sure=0.9, **values):
    values = {"merchant_name": name, "date": datetime.date(2025, 3, 4), "total": Decimal("9.50"), **values}
    fields = {
        key: each if isinstance(each, Field) else Field(str(each), each, 0.99, [])
        for key, each in values.items()
        if each
    }
    if name:
        fields["merchant_name"].confidence = sure
    return Document("a.pdf", [1], "receipt", status, 0.85, fields, web_addresses=[web] if web else [])


def corrected(value, was=None, **more):
    return Field(str(value), value, 1.0, [], origin="corrected", alternatives=[was] if was else [], **more)


def confirmed(name, spelling=None, **values):
    document = read(name, "confirmed", **values)
    if spelling:
        document.fields["merchant_name"] = corrected(spelling, document.fields.get("merchant_name"))
    return document


def supplier(spelling, **values):
    return confirmed(None, spelling, **values)


def taught(builder, document, *earlier):
    document = with_known_seller(
        document, History(earlier_documents(earlier)).known_seller_of(document), builder.schema
    )
    builder.set_status(document)
    return document


def codes(document):
    return [each.code for each in document.warnings]


@pytest.mark.parametrize(
    "shown",
    [
        {"merchant_tax_id": "811907980"},
        {"iban": IBAN},
        {"merchant_phone": "+49 (30) 55501420"},
        {"merchant_address": "UFERSTR. 5 10115 BERLIN"},
        {"web": "shop.example.de"},
    ],
)
def test_any_one_mark_gives_a_suppliers_spelling_and_category(builder, shown):
    document = read("HRBR CFE", category="other", **shown)
    found = taught(builder, document, supplier("Harbour Coffee", category=corrected("canteen"), **HARBOUR))
    name, category = found.fields["merchant_name"], found.fields["category"]
    assert (name.value, name.origin, name.alternatives[0].value) == ("Harbour Coffee", "history", "HRBR CFE")
    assert (category.value, category.origin, category.alternatives[0].value) == ("canteen", "history", "other")
    assert document.value("merchant_name") == "HRBR CFE"


@pytest.mark.parametrize(
    ("was", "now", "is_known"),
    [
        ("HRBR CFE", "Hrbr Cfe", True),
        ("HARBOUR COFFEE GMBH", "HARB0UR COFFEE", True),
        ("Harbour Coffee", "Harbour Coffee Ufer", True),
        ("Harbour Coffee", "Harbour Books", False),
        ("Harbour Coffee 12", "Harbour Coffee 13", False),
        ("Harbour Coffee A", "Harbour Coffee B", False),
        ("Taxi", "Taxi", False),
        ("Welcome", "Welcome", False),
        ("SumUp", "SumUp", False),
    ],
)
def test_the_text_that_was_corrected_tells_a_seller_unless_any_could_print_it(builder, was, now, is_known):
    found = taught(builder, read(now), confirmed(was, "Supplier seven"))
    assert found.value("merchant_name") == ("Supplier seven" if is_known else now)


def test_a_number_that_two_sellers_share_is_neithers(builder):
    ours = {"merchant_tax_id": "DE129273398", "iban": IBAN, "web": "buyer.example"}
    earlier = supplier("Harbour Coffee", **ours), supplier("Quarry Tools", **ours)
    found = taught(builder, read("Mill Bakery", **ours), *earlier)
    assert (found.value("merchant_name"), codes(found)) == ("Mill Bakery", [])


def test_a_customers_number_names_nobody_though_only_one_seller_has_had_it(builder):
    harbour = confirmed("Harbour Coffee", **HARBOUR)
    found = taught(builder, read("Quarry Tools", merchant_tax_id=HARBOUR["merchant_tax_id"], **QUARRY), harbour)
    assert (found.value("merchant_name"), codes(found)) == ("Quarry Tools", [])
    other = confirmed("Mill Bakery")
    other.references = ["DE811907980"]
    assert taught(builder, read(None, merchant_tax_id="DE811907980"), harbour).value("merchant_name")
    assert not taught(builder, read(None, merchant_tax_id="DE811907980"), harbour, other).value("merchant_name")


@pytest.mark.parametrize(
    "shared",
    [
        {"web": "squareup.com"},
        {"web": "gmail.com"},
        {"web": "lantern.example", "customer_name": "Lantern Ltd"},
        {"merchant_address": "7 Mill Lane, Leeds", "customer_address": "7 Mill Lane Leeds"},
    ],
)
def test_what_is_a_services_or_the_customers_names_nobody(builder, shared):
    assert taught(builder, read(None, **shared), confirmed("Harbour Coffee", **shared)).value("merchant_name") is None


def test_a_neighbour_at_one_address_is_only_asked_about(builder):
    address = {"merchant_address": HARBOUR["merchant_address"]}
    found = taught(builder, read("Quarry Tools", sure=0.7, **address), confirmed("Harbour Coffee", **address))
    assert (found.value("merchant_name"), codes(found), found.status) == ("Quarry Tools", ["known_seller"], "review")
    assert found.fields["merchant_name"].alternatives[0].value == "Harbour Coffee"


@pytest.mark.parametrize(
    ("listed", "printed", "is_known"),
    [
        ("Shell", "SHELL BAY SEAFOOD RESTAURANT", False),
        ("Apple", "APPLE TREE NURSERY LTD", False),
        ("Apple Tree Nursery", "APPLE", False),
        ("Shell", "SHELL 4410", True),
        ("Flying J", "FLYING", True),
        ("Shell", "SHELL BRISTOL", True),
        ("Harbour", "HARBOUR RESTAURANT", True),
    ],
)
def test_one_shared_word_names_a_seller_only_where_the_rest_is_no_name(builder, listed, printed, is_known):
    found = taught(builder, read(printed, **QUARRY), supplier(listed))
    assert found.value("merchant_name") == (listed if is_known else printed)
    assert taught(builder, read(printed, **QUARRY), supplier(listed, **QUARRY)).value("merchant_name") == listed


def test_a_listed_address_does_not_outweigh_a_clearly_printed_name(builder):
    address = {"merchant_address": HARBOUR["merchant_address"]}
    found = taught(builder, read("Quarry Tools", sure=0.99, **address), supplier("Harbour Coffee", **address))
    assert (found.value("merchant_name"), codes(found)) == ("Quarry Tools", ["known_seller"])


@pytest.mark.parametrize("phones", ["030 5550 1420 / 030 5550 9999", "030/5550 1420", "030 / 5550 1420 ext. 12"])
def test_a_listed_cell_may_have_several_numbers(builder, phones):
    listed = supplier("Harbour Coffee", merchant_phone=phones, iban=f"{OTHER_IBAN} / {IBAN}")
    found = taught(builder, read(None, merchant_phone="030 5550 1420"), listed)
    assert found.value("merchant_name") == "Harbour Coffee"
    assert codes(taught(builder, read("Harbour Coffee", iban=IBAN), listed)) == []


def test_a_flagged_iban_is_the_sellers_only_once_it_is_confirmed(builder):
    first, moved = read("Harbour Coffee", "accepted", **HARBOUR), HARBOUR | {"iban": OTHER_IBAN}
    second = taught(builder, read("Harbour Coffee", **moved), first)
    assert codes(second) == codes(taught(builder, read("Harbour Coffee", **moved), first, second)) == ["new_iban"]
    assert codes(taught(builder, read("Harbour Coffee", **moved), replace(second, status="confirmed"))) == []
    both = read("Harbour Coffee", **HARBOUR)
    both.fields["iban"].alternatives = [Field(OTHER_IBAN, OTHER_IBAN, 0.2, [])]
    assert (codes(taught(builder, both, first)), codes(taught(builder, both, both))) == (["new_iban"], [])


def test_a_guessed_category_that_nobody_saw_stays_a_guess(builder):
    guessed = read("Harbour Coffee", "accepted", category=Field("", "services", 0.2, [], origin="inferred"))
    for earlier, low, high in ((guessed, 0.1, 0.2), (replace(guessed, status="confirmed"), 0.9, 1)):
        assert low < taught(builder, read("Harbour Coffee"), earlier).fields["category"].confidence < high


def test_a_persons_latest_spelling_stands(builder):
    earlier = [confirmed("HARBOUR", spelling, **HARBOUR) for spelling in ("Harbour", "Harbour Coffee", None)]
    assert taught(builder, read("HARBOUR", **HARBOUR), *earlier).value("merchant_name") == "Harbour Coffee"


def test_only_confirmed_documents_teach_where_some_are(builder):
    unchecked, document = read("Harbur Coffee", **HARBOUR), read("Harbour Coffee", **HARBOUR)
    assert taught(builder, document, unchecked, confirmed("Quarry Tools")).fields["merchant_name"].origin == "read"
    assert taught(builder, document, unchecked).value("merchant_name") == "Harbur Coffee"


def test_a_known_seller_raises_the_confidence_unless_nobody_checked_its_name(builder):
    document = read("Harbour Coffee", sure=0.86, tax=Decimal("1.52"), currency="EUR", **HARBOUR)
    document.warnings = [Notice("several_values", "the merchant_name may also be Ufer", "merchant_name")]
    found = taught(builder, document, confirmed("Harbour Coffee", **HARBOUR))
    assert (found.status, codes(found)) == ("accepted", [])
    assert taught(builder, document, read("Harbour Coffee", **HARBOUR)).confidence == document.confidence
    assert taught(builder, document, read("Your receipt no", **HARBOUR)).confidence == 0.5


def test_a_known_seller_does_not_make_a_doubtful_total_sure(builder):
    document = read("Harbour Coffee", total=Field("9.50", Decimal("9.50"), 0.5, [], "amount"), **HARBOUR)
    document.confidence = 0.45
    assert taught(builder, document, confirmed("Harbour Coffee", **HARBOUR)).status == "review"


def test_no_gain_makes_a_document_surer_than_its_tax(builder):
    document = read("Harbour Coffee", tax=Field("1.52", Decimal("1.52"), 0.87, [], "amount"), **HARBOUR)
    seller = History(earlier_documents([confirmed("Harbour Coffee", **HARBOUR)])).known_seller_of(document)
    assert with_known_seller(document, seller, builder.schema, {"base": 9.0}).confidence == 0.87


def test_a_known_seller_does_not_vouch_for_a_users_own_field(builder):
    schema = replace(builder.schema, fields=builder.schema.fields | {"room": FieldSpec(required=True)})
    document = read("Harbour Coffee", room=Field("12", "12", 0.86, [3]), **HARBOUR)
    seller = History(earlier_documents([confirmed("Harbour Coffee", **HARBOUR)])).known_seller_of(document)
    assert with_known_seller(document, seller, schema, {"base": 9.0}).confidence == pytest.approx(0.86 * 0.99)


@pytest.mark.parametrize(("iban", "is_flagged"), [(IBAN, False), (OTHER_IBAN, True), (IBAN[:-1] + "8", False)])
def test_a_new_iban_needs_a_look_and_a_misread_one_does_not(builder, iban, is_flagged):
    document = read("Harbour Coffee", currency="EUR", **HARBOUR | {"iban": iban})
    document.confidence = 0.99
    found = taught(builder, document, confirmed("Harbour Coffee", **HARBOUR))
    assert (codes(found), found.status) == ((["new_iban"], "review") if is_flagged else ([], "accepted"))


def test_a_sellers_habits_hold_for_its_own_place_alone():
    day = Field("03/04/2025", datetime.date(2025, 3, 4), 0.6, [], "date")
    number = corrected("V-17", key="Vorgang")
    earlier = confirmed("Starbucks", date=corrected(datetime.date(2025, 4, 3), day), currency="CAD", **QUARRY)
    earlier.fields["invoice_number"] = number
    history, keys = History(earlier_documents([earlier])), (("invoice_number", "Vorgang"),)
    assert history.known_seller_of(read("Starbucks", date=day, currency="USD", **QUARRY)).habits == Habits(
        "CAD", "DMY", keys
    )
    assert history.known_seller_of(read("Starbucks", date=day, currency="USD", **HARBOUR)).habits == Habits(keys=keys)
    assert history.known_seller_of(read("Starbucks", date=day, currency="USD")).habits == Habits(keys=keys)
    assert history.known_seller_of(read("Starbucks", currency="CAD", **QUARRY)).habits == Habits(keys=keys)


def test_all_documents_count_for_repeats_but_none_repeats_itself(tmp_path):
    first, copy = tmp_path / "a.pdf", tmp_path / "copy.pdf"
    first.touch(), copy.touch()
    invoice = read("Harbour Coffee", invoice_number="R-1001")
    history = History(earlier_documents([invoice, confirmed("Quarry Tools")], tmp_path))
    assert history.repeated(invoice, copy) == Notice("duplicate", "it repeats a.pdf of the history")
    assert history.repeated(invoice, first) is None
    assert history.repeated(read("Harbour Coffee", invoice_number="R-1002"), copy) is None


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.text(max_size=12), min_size=5, max_size=5), st.permutations(range(3)))
def test_other_sellers_in_any_order_leave_a_known_seller_as_it_is(texts, order):
    other = confirmed(texts[0], **dict(zip(HARBOUR, texts[1:], strict=False)))
    earlier = [confirmed("HRBR CFE", "Harbour Coffee", **HARBOUR), confirmed("Quarry Tools", **QUARRY), other]
    document = read("HRBR CFE", **HARBOUR)
    seller = History(earlier_documents(earlier[at] for at in order)).known_seller_of(document)
    assert seller.is_sure and seller == History(earlier_documents(earlier[:1])).known_seller_of(document)
