import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    os.environ["PPKIE_CACHE"] = str(tmp_path_factory.mktemp("cache"))


def _reference_folder(name):
    if "PPKIE_TEST_DATA" not in os.environ:
        pytest.skip("set PPKIE_TEST_DATA to a folder that holds data/ and oracles/")
    return Path(os.environ["PPKIE_TEST_DATA"]).resolve() / name


@pytest.fixture(scope="session")
def real_data():
    """The public data sets, laid out as train_data/ is."""
    return _reference_folder("data")


@pytest.fixture(scope="session")
def oracles():
    return _reference_folder("oracles")
