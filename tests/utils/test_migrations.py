import pytest

from ppkie.utils.config import dump_yaml, load_config
from ppkie.utils.migrations import migrated

PURCHASE = {"date.belief": 0.8, "total.zero": -1.5, "sum.items": 2.0, "join.base": -1.0, "document.base": 0.2}
PURCHASE |= {"belief": 0.7, "chance": 0.4, "is_time": 1.7, "is_date": 1.0, "is_date.chance": -0.2, "sure.company": 0.5}
OWN = {"cues": {"ref": {"any": -1.0, "key:ref": 2.0}}, "calibration": {"chance": 0.9, "is_ref": 0.1}}


def loaded(tmp_path, *records):
    """Each record is a base of the config, and the later ones win."""
    for at, record in enumerate(records):
        (tmp_path / f"{at}.yml").write_text(dump_yaml({"Record": record}), "utf-8")
    (tmp_path / "all.yml").write_text(dump_yaml({"_BASE_": [f"{at}.yml" for at in range(len(records))]}), "utf-8")
    return load_config(tmp_path / "all.yml")["Record"]


def test_a_purchase_models_weights_are_renamed():
    record = migrated({"Record": {"calibration": PURCHASE, "accept_above": 0.8}})["Record"]
    amounts = {"total.nothing": -1.5, "sum.items": 2.0}
    assert record["ranker"] == {"field.date": {"probability": 0.8}, "amounts": amounts, "join": {"base": -1.0}}
    assert record["calibration"] == {
        "document.base": 0.2,
        "probability": 0.7,
        "chance": 0.4,
        "is_time": 1.7,
        "is_date": 1.0,
        # A time had no chance, so the chance that it has now must count for nothing.
        "is_date.chance": -0.2,
        "is_time.chance": -0.4,
        "is_merchant_name.company": 0.5,
    }
    assert record["accept_above"] == 0.8


@pytest.mark.parametrize("record", [{"calibration": PURCHASE}, OWN])
def test_migrating_again_changes_nothing(record):
    once = migrated({"Record": record})
    assert once != {"Record": record} and migrated(once) == once


def test_a_calibration_file_still_reweighs_the_cues_of_its_models_config(tmp_path):
    record = loaded(tmp_path, OWN, {"calibration": {"own.cues": 0.5, "own.belief": 0.9, "chance": 1.1}})
    assert record["ranker"] == {"field.ref": pytest.approx({"any=": -0.5, "key:ref": 1.0, "probability": 0.9})}
    assert record["calibration"] == {"chance": 1.1, "is_ref": 0.1}


def test_the_later_base_wins_whichever_format_it_has(tmp_path):
    old, new = {"calibration": {"date.belief": 0.8}}, {"ranker": {"field.date": {"probability": 0.3}}}
    assert loaded(tmp_path, old, new)["ranker"] == new["ranker"]
    assert loaded(tmp_path, new, old)["ranker"] == {"field.date": {"probability": 0.8}}
