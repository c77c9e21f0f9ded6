"""What a program passes as its documents: Documents, strings, dicts, or a pandas DataFrame or Series."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

from blogsum.errors import BlogsumError
from blogsum.reading.failures import reported
from blogsum.reading.fields import cell
from blogsum.reading.formats.json_files import read_values
from blogsum.reading.formats.tables import read_table
from blogsum.reading.gathering import gather
from blogsum.reading.options import Options
from blogsum.reading.records import numbered
from blogsum.reading.report import Reading
from blogsum.text.document import Document

SOURCE = "documents"


def given_documents(given: Any, options: Options = Options()) -> Reading:  # noqa: B008 (it is frozen)
    """Documents stay as they are. The rest is read as `read` would read it from a file."""
    if hasattr(given, "itertuples"):
        frame = given.reset_index() if any(set(given.index.names) - set(given.columns)) else given
        rows = (list(map(cell, row)) for row in chain([frame.columns], frame.itertuples(False, None)))
        items = read_table(SOURCE, rows, options, is_headed=True)
    else:
        is_many = isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping)
        entries = list(given) if is_many else None
        if entries is not None and all(isinstance(entry, Document) for entry in entries):
            return Reading(entries)
        records = [_record(entry) for entry in entries or _refuse(given)]
        items = read_values(SOURCE, numbered("record", records), options)
    if not (reading := gather(reported(SOURCE, items), options)):
        raise reading.report.nothing_read()
    return reading


def _record(entry: object) -> dict[str, object]:
    if isinstance(entry, Mapping):
        return {str(name): value for name, value in entry.items()}
    is_text = isinstance(entry, str) or str(entry) in ("None", "nan", "<NA>")
    return {"text": entry} if is_text else _refuse(entry)


def _refuse(given: object) -> Any:
    raise BlogsumError(
        f"Expected documents, but got {given!r:.60}. Read files with blogsum.read(...), or give a DataFrame, "
        "a list of strings and dicts, or a list of blogsum.Document."
    )
