"""Small invented documents, each with a trait that other tools get wrong, through the shipped model."""

import json
from functools import cache
from pathlib import Path

import pytest

from ppkie import Extractor

CASES = Path(__file__).parent / "fixtures" / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))


extractor = cache(lambda locale: Extractor(locale=locale))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_case_gives_its_right_values(name):
    expected, (file,) = EXPECTED[name], CASES.glob(f"{name}.*")
    documents = [each.to_dict() for each in extractor(expected.get("locale")).documents(file)]
    first, codes = documents[0], [[warning["code"] for warning in each["warnings"]] for each in documents]
    assert len(documents) == len(expected.get("totals", [first]))
    found = first | {
        "fields": {key: first["fields"].get(key, {}).get("value") for key in expected.get("fields", ())},
        "item_amounts": [item["amount"] and item["amount"]["value"] for item in first["items"]],
        "totals": [each["fields"].get("total", {}).get("value") for each in documents],
        "duplicates": sum("duplicate" in each for each in codes),
        "warning": expected.get("warning") if expected.get("warning") in codes[0] else codes[0],
        "locale": expected.get("locale"),
    }
    assert {key: found[key] for key in expected} == expected
