import io
from pathlib import Path

import openpyxl
import pytest

from blogsum.render import saved
from blogsum.render.destination import as_bytes
from blogsum.render.recording import record_tally
from blogsum.render.spreadsheets import Tables, as_csv
from blogsum.session import Loaded
from tests.render.tallies import zorb_tally


@pytest.fixture(scope="session")
def version_1():
    """A summary as the first version of the format stored it. It is never regenerated."""
    return Path(__file__).with_name("summary-version-1.json")


@pytest.fixture(scope="session")
def answer(version_1):
    return saved.load(version_1)[0]


@pytest.fixture(scope="session")
def counted():
    return record_tally(zorb_tally(), Loaded(None, "Read 100 documents."), topic_was_given=False)


@pytest.fixture(scope="session")
def all_text():
    """Whatever a result holds, in any format."""

    def all_text(result):
        if isinstance(result, bytes):
            return str([list(sheet.values) for sheet in openpyxl.load_workbook(io.BytesIO(result))])
        if isinstance(result, Tables):
            return "".join([*map(as_csv, result.sheets), *result.notes])
        return as_bytes(result).decode()

    return all_text
