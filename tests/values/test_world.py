import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ppkie.values import infer_conventions
from ppkie.values.brands import brands_in, brands_of, towns_in
from ppkie.values.lexicon import meaning_of, surprisals_of
from ppkie.values.names import domains_in, letters_of
from ppkie.values.world import lines_of


@pytest.mark.parametrize("printed", ["Tim Hortons", "TIMHORTONS", "tim  horton's", "TÍM-HORTONS"])
def test_a_brand_is_found_however_it_is_spelled(printed):
    text = f"** {printed} #204"
    (found,) = brands_in(text)
    assert (text[found.start : found.end], "meals" in found.categories) == (printed, True)


def test_only_whole_words_are_a_brand_and_the_longest_wins():
    assert not brands_in("Lidlington")
    assert towns_in("New York City, Sudbury")[0].key == "newyorkcity"


def test_a_countrys_brands_are_its_own():
    assert "Canadian Tire" in brands_of("CA", "other") and "Canadian Tire" not in brands_of("DE", "other")


@pytest.mark.parametrize("table", ["brands", "towns"])
def test_a_table_is_sorted_and_keyed_as_it_is_searched(table):
    lines = lines_of(table)
    assert lines == sorted(lines)
    assert all(letters_of(key) == key for key in (line.split("\t")[0] for line in lines[::50]))


@pytest.mark.parametrize(("seller", "country"), [("Canadian Tire", "CA"), ("Bunnings Warehouse|Geelong", "AU")])
def test_the_sellers_brand_tells_whose_dollar_it_is_and_an_item_does_not(seller, country):
    texts = [*seller.split("|"), "GST $0.50", "Total $10.50"]
    as_seller = [2.5] * len(seller.split("|")) + [1, 1]
    chances = [dict(infer_conventions(texts, None, own).countries)[country] for own in (as_seller, [1] * len(texts))]
    assert chances[0] > 0.8 > chances[1]


def test_words_of_one_meaning_lie_close_in_any_language():
    def alike(one, other):
        return meaning_of(one) @ meaning_of(other)

    assert min(alike("price", "Preis"), alike("price", "价格")) > 0.5 > alike("price", "chicken")


def test_a_name_is_rarer_than_a_word():
    (word,), (name,) = surprisals_of("WELCOME"), surprisals_of("Quabbinworth")
    assert word < 15 < 25 < name


@given(st.text(max_size=60))
def test_any_text_has_a_meaning_of_no_more_than_unit_length(text):
    assert np.linalg.norm(meaning_of(text)) < 1.001
    assert all(0 <= each.start < each.end <= len(text) for each in (*brands_in(text), *towns_in(text)))


@pytest.mark.parametrize(
    ("text", "owners"),
    [
        ("www.harbour.co.uk", ["harbour"]),
        ("Visit shop.harbour.com/survey", ["harbour"]),
        ("info@harbour.it, WWW.QUAY.FR", ["harbour", "QUAY"]),
        ("2 @ 12.50", []),
    ],
)
def test_the_owner_of_an_address(text, owners):
    assert [text[start:end] for start, end in domains_in(text)] == owners
