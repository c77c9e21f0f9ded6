from pathlib import Path

import pytest

from blogsum.render import saved


@pytest.fixture(scope="session")
def version_1():
    """A summary as the first version of the format stored it. It is never regenerated."""
    return Path(__file__).with_name("summary-version-1.json")


@pytest.fixture(scope="session")
def answer(version_1):
    return saved.load(version_1)[0]
