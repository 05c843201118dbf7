import math
import re
from pathlib import Path

import pytest

import ppkie.extraction
from ppkie.extraction.candidates import ABSENT, Candidate
from ppkie.extraction.names import NameFeatures
from ppkie.extraction.ranker import Option, Ranker
from ppkie.structures import Schema
from ppkie.utils.config import read_yaml
from ppkie.utils.errors import UsageError
from tests.extraction.test_documents import HEAD, document, documents
from tests.labelled_lines import page_of

SCHEMA = Schema.from_dict({"fields": {"code": {"classes": ["code"]}}})


def chosen(*scored, **settings):
    options = [Option({"code": Candidate(value=value)}, {"score": score}) for value, score in scored]
    ranker = Ranker(SCHEMA, {"field.code": {"score": 1.0}})
    return ranker.choose("field.code", [*options, Option({"code": ABSENT}, {})], **settings)["code"]


def test_a_value_has_the_chance_of_all_its_options_and_the_others_are_alternatives():
    found = chosen(("a", math.log(4)), ("b", math.log(3)), ("a", math.log(2)), ("c", -9))
    assert (found.value, found.chance) == ("a", pytest.approx(0.6, abs=1e-3))
    assert [(each.value, round(each.chance, 2)) for each in found.alternatives] == [("b", 0.3)]


def test_absent_wins_only_against_all_values_together():
    assert chosen(("a", math.log(0.6)), ("b", math.log(0.5))).value == "a"
    found = chosen(("a", math.log(0.25)))
    assert found.is_absent and found.chance == pytest.approx(0.8)
    assert chosen(("a", math.log(0.25)), absent_above=0.9).value == "a"


def test_a_models_weights_decide_between_two_dates():
    lines = [HEAD[0], "d=19.04.2024", "o=-", "d=23.04.2024", "T=Total|t=€5.00"]
    days = [document(*lines, ranker={"field.date": {"first": weight}}).value("date").day for weight in (5, -5)]
    assert days == [19, 23]


def test_every_weight_of_a_field_names_a_feature_and_every_feature_has_a_weight():
    groups = read_yaml(Path(ppkie.extraction.__file__).with_name("ranker.yml"))
    names = {name for group, own in groups.items() if "." in group for name in own}
    names |= {name.removeprefix("total.") for name in groups["amounts"] if re.match(r"total\.", name)}
    features = {name for name in dir(NameFeatures) if not name.startswith("_")} - {"describe"}
    from_the_source = {"part", "rounded", "suggested", "beside_key"}  # where a candidate was found
    assert names - from_the_source == features


def test_a_weight_for_a_feature_of_another_type_is_ignored():
    assert document(*HEAD, "T=Total|t=€5.00", ranker={"field.date": {"company": 1}}).value("date").day == 23


def test_a_currency_needs_a_sign_or_a_country_and_a_shared_sign_is_less_sure():
    found = [document("m=Mill", f"T=Total|t={total}").fields.get("currency") for total in ("4.50", "45,00 kr", "$4.50")]
    assert (found[0], found[1].text, found[2].value) == (None, "kr", "USD")
    assert found[1].alternatives and found[1].confidence < 0.5 < found[2].confidence < 0.9


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"ranker": {"amount": {"total.key": 1.0}}}, "did you mean 'amounts'"),
        ({"ranker": {"join": {"base": math.nan}}}, "the weight of 'base' is nan"),
        ({"calibration": {"base": -900.0}}, "must be within"),
    ],
)
def test_a_wrong_weight_is_refused(record, message):
    with pytest.raises(UsageError, match=message):
        document(*HEAD, **record)


@pytest.mark.parametrize("kind", ["own", "purchase"])
@pytest.mark.parametrize("name", ["tax", "total", "merchant_name"])
def test_a_field_may_have_another_type_than_its_name_suggests(kind, name):
    config = {"Schema": {"kind": kind, "fields": {name: {"type": "date", "classes": ["Date_value"], "role": None}}}}
    (found,) = documents(page_of(*HEAD, kind="receipt"), config=config)
    assert found.value(name).day == 23
