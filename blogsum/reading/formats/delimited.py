"""The rows of CSV and TSV files."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from importlib.util import find_spec, module_from_spec
from itertools import chain, islice
from typing import Any

from blogsum.errors import BlogsumError
from blogsum.reading.fields import is_field_name
from blogsum.text.limits import MAX_DOCUMENT, too_large

_SEPARATORS = "\t,;|"
_SAMPLE_LINES = 200
_REGULAR_ROWS = 3
"""After so many rows of one width, a narrower one with no line end is taken to be cut short."""
_MAX_REREAD = 1_000_000
"""Lines read a second time after stray quotation marks. The bound keeps the cost linear."""

# csv's limit on a cell is the whole process's. A new instance of the C module behind it has its own.
_SPEC: Any = find_spec("_csv")
_csv: Any = module_from_spec(_SPEC)
_SPEC.loader.exec_module(_csv)
_csv.field_size_limit(MAX_DOCUMENT)


def split_rows(
    lines: Iterable[str], on_cut: Callable[[], None] | None = None
) -> tuple[str, Iterator[list[str]]]:
    """The file's separator, and its rows. `on_cut` is called if the lines end in the middle of a row."""
    rest = iter(lines)
    sample = list(islice(rest, _SAMPLE_LINES))
    splits = {separator: list(_rows(sample, separator)) for separator in _SEPARATORS}
    separator = max(splits, key=lambda separator: _fit(splits[separator]))
    # A header such as `date, text` shows that a space follows each separator.
    is_padded = any(
        len(row) > 1 and row[1].startswith(" ") and any(map(is_field_name, row)) for row in splits[separator]
    )
    return separator, _rows(chain(sample, rest), separator, on_cut, is_padded=is_padded)


def looks_like_table(lines: list[str]) -> bool:
    """Whether text of unknown kind has a header with a familiar name, and rows as wide as the header."""
    rows = [row for row in split_rows(lines)[1] if any(row)]
    is_named, agreeing, _ = _fit(rows)
    return is_named and agreeing >= max(2, len(rows) // 2)


def _fit(rows: list[list[str]]) -> tuple[bool, int, int]:
    """How well a separator splits the rows: whether it bares a header, and how many rows agree in width."""
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return False, 0, 0
    width, agreeing = widths.most_common(1)[0]
    first = next(row for row in rows if len(row) == width)
    return any(map(is_field_name, first)), agreeing, width


def _rows(
    lines: Iterable[str], separator: str, on_cut: Callable[[], None] | None = None, *, is_padded: bool = False
) -> Iterator[list[str]]:
    """Where quotation marks break CSV's rules, they are the author's own: `"Great" lamp` stays so."""
    rest = iter(lines)
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        size = 0
        while line := again.popleft() if again else next(rest, ""):
            size = size + len(line) if taken else len(line)
            if size > MAX_DOCUMENT:
                raise too_large("a row, or a quotation mark that is never closed,", MAX_DOCUMENT)
            taken.append(line)
            yield line

    reread = width = alike = 0
    while True:
        try:
            for row in _csv.reader(feed(), delimiter=separator, strict=True, skipinitialspace=is_padded):
                if on_cut and len(row) < width and alike >= _REGULAR_ROWS and not taken[-1].endswith("\n"):
                    on_cut()
                if row:
                    width, alike = len(row), alike + 1 if len(row) == width else 1
                taken.clear()
                yield row
            return
        except _csv.Error as error:
            if on_cut and str(error) == "unexpected end of data" and _is_one_row(taken, separator, width):
                on_cut()
                return
            yield taken[0].rstrip("\n").split(separator)
            again.extendleft(reversed(taken[1:]))
            reread += len(taken) - 1
            taken.clear()
        if reread > _MAX_REREAD:
            raise BlogsumError("its quotation marks do not pair up; save it again from a spreadsheet")


def _is_one_row(lines: list[str], separator: str, width: int) -> bool:
    """Whether the last lines are a quoted cell that was cut, and not rows after a stray quotation mark."""
    if later := [line for line in lines[1:] if not line.isspace()]:
        return width > 0 and all(line.count(separator) + 1 != width for line in later)
    return not lines[-1].endswith("\n")
