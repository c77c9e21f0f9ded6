"""Tables: where the header is, and the rows below it as records."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import IO

from blogsum.errors import BlogsumError
from blogsum.reading.dates import iso_day
from blogsum.reading.fields import MAX_NAME, is_field_name, is_text_name, key
from blogsum.reading.formats.delimited import split_rows
from blogsum.reading.items import Item, Skip
from blogsum.reading.options import Options
from blogsum.reading.records import Record, read_records
from blogsum.reading.vendors import values
from blogsum.text.decoding import lines

_CUT = "the table is cut short in its last row; export it again, or finish that row"
_TOP_ROWS = 50
"""The header is sought among so many filled rows."""

_Row = tuple[int, list[str]]


def read_delimited(source: str, stream: IO[bytes], options: Options) -> Iterator[Item]:
    cut: list[Skip] = []
    separator, rows = split_rows(
        lines(stream), lambda: cut.append(Skip(source, _CUT, "the rest", is_failure=True))
    )
    yield from read_table(source, rows, options, separator=separator)
    yield from cut


def read_table(
    source: str,
    rows: Iterable[list[str]],
    options: Options,
    label: str = "row",
    *,
    separator: str = " ",
    needs_header: bool = False,
    is_headed: bool = False,
) -> Iterator[Item]:
    """Rows are numbered as a spreadsheet shows them: the header and empty rows count."""
    filled = ((number, row) for number, row in enumerate(rows, 1) if "".join(row).strip())
    top = list(islice(filled, _TOP_ROWS))
    if not top:
        return iter(())
    start, names = (1, _unique(top[0][1])) if is_headed else _header([row for _, row in top])
    if needs_header and not start:
        raise BlogsumError('a few rows with no header, taken for notes; if they are data, head them "text"')
    end = start + _subheaders(names, [row for _, row in top[start : start + 2]]) if start else 0
    headers = [row for _, row in top[max(start - 1, 0) : end]]
    headings = {
        name: heading.strip()
        for row in headers[1:]
        for name, heading in zip(names, row, strict=False)
        if heading.strip() and not _is_subheader([heading])
    }
    records = _records(source, chain(top[end:], filled), names, headers, label, separator)
    return read_records(source, records, options, headings=headings)


def _records(
    source: str, rows: Iterable[_Row], names: list[str], headers: list[list[str]], label: str, separator: str
) -> Iterator[Record | Skip]:
    width = len(names)
    too_wide = f"more cells than the header has; quote text that holds {separator!r}"
    # In the last column, a separator that nobody quoted does no harm.
    is_open_ended = width == 1 or is_text_name(names[-1])
    for number, row in rows:
        location = f"{label} {number}"
        if row in headers:
            continue
        if len(row) > width and any(row[width:]):
            if not is_open_ended:
                yield Skip(source, too_wide, location)
                continue
            row = [*row[: width - 1], separator.join(row[width - 1 :])]
        yield location, dict(zip(names, row))  # noqa: B905 (rows may be short, and the keyword is slow)


def _header(rows: list[list[str]]) -> tuple[int, list[str]]:
    """Where the data starts, and the columns' names. Titles and notes may stand above the header."""
    counts = [sum(bool(value.strip()) for value in row) for row in rows]
    usual = Counter(counts).most_common(1)[0][0]
    wide = [index for index, count in enumerate(counts) if count >= usual]
    known = [sum(map(is_field_name, row)) if _is_names(row) and not _is_subheader(row) else 0 for row in rows]
    if _is_names(rows[widest := counts.index(max(counts))]):
        known[widest] += sum(bool(values("question").fullmatch(name[:MAX_NAME])) for name in rows[widest])
    best = max(range(len(rows)), key=lambda index: (known[index] > 0 and counts[index] > 1, known[index]))
    # A lone "Reviews" above a wider header is a title; above rows of any width it is the header.
    if known[best] and (counts[best] > 1 or not _has_header(rows, wide[0], usual) or usual == 1):
        return best + 1, _unique(rows[best])
    if _has_header(rows, wide[0], usual):
        return wide[0] + 1, _unique(rows[wide[0]])
    is_grid = 10 * sum(len(row) == len(rows[wide[0]]) for row in rows) >= 9 * len(rows)
    return 0, _unique([""] * (len(rows[wide[0]]) if is_grid else 1))


def _subheaders(names: list[str], rows: list[list[str]]) -> int:
    """How many more header rows a survey has. Qualtrics spells "StartDate" out as "Start Date" below it."""
    for count, row in reversed(list(enumerate(rows, 1))):
        repeats = (
            " " in own.strip() and key(own) == key(name) for own, name in zip(row, names, strict=False)
        )
        if _is_names(row) and (_is_subheader(row) or (count == 1 and any(repeats))):
            return count
    return 0


def _is_subheader(row: list[str]) -> bool:
    return any(values("subheader").fullmatch(" ".join(value.split())) for value in row)


def _has_header(rows: list[list[str]], index: int, width: int) -> bool:
    row = rows[index]
    if width == 1:
        name = "".join(row).strip()
        return is_text_name(name) or ("_" in name and " " not in name)
    return _is_names(row) and not any(
        len(name.split()) > 1 and name.rstrip().endswith((".", "!")) for name in row
    )


def _is_names(row: list[str]) -> bool:
    """A row with a number or a date in it is data."""
    return not any(
        value.strip().isdigit() or (len(value.split()) < 5 and iso_day(value, True)) for value in row
    )


def _unique(names: list[str]) -> list[str]:
    seen: set[str] = set()
    unique = []
    for number, name in enumerate(names, 1):
        unique.append(name.strip() if key(name) and key(name) not in seen else f"column {number}")
        seen.add(key(name))
    return unique
