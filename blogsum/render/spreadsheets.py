"""Tables as CSV and as an Excel workbook. Users' text is never a formula in either."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from itertools import chain
from typing import TypeAlias

from blogsum.errors import BlogsumError
from blogsum.text.printable import as_cell, one_line

Row: TypeAlias = Mapping[str, object]
MAX_ROWS, MAX_COLUMNS = 1_048_576, 16_384
"""Excel's limits. XlsxWriter would drop what lies beyond them. It also cuts a cell to the longest allowed."""
NARROWEST, WIDEST = 8, 70


class Share(float):
    """A workbook shows it as a percentage."""


@dataclass(frozen=True)
class Sheet:
    name: str
    columns: Sequence[str]
    """They come first, even where no row has them. Those that only some rows have follow."""
    rows: Sequence[Row]

    @property
    def header(self) -> list[str]:
        return list(dict.fromkeys(chain(self.columns, *self.rows)))

    def __iter__(self) -> Iterator[Sequence[object]]:
        yield (header := self.header)
        yield from ([row.get(column) for column in header] for row in self.rows)


@dataclass(frozen=True)
class Tables:
    sheets: list[Sheet]
    notes: list[str]
    """What was asked, read and skipped."""


def as_csv(sheet: Sheet) -> str:
    table = io.StringIO()
    rows = ([as_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in sheet)
    csv.writer(table, lineterminator="\n").writerows(rows)
    return table.getvalue()


def as_workbook(tables: Tables) -> bytes:
    from xlsxwriter import Workbook

    file, about = io.BytesIO(), Sheet("About", ["note"], [{"note": note} for note in tables.notes if note])
    with Workbook(file, {"in_memory": True}) as workbook:
        bold = workbook.add_format({"bold": True})
        shown_as = cache(lambda pattern: workbook.add_format({"num_format": pattern}))
        for sheet in (*tables.sheets, about):
            header, page = sheet.header, workbook.add_worksheet(sheet.name)
            if len(sheet.rows) >= MAX_ROWS or len(header) > MAX_COLUMNS:
                raise BlogsumError(f"The sheet {sheet.name} is too large for Excel. Write a .csv file.")
            for x, column in enumerate(zip(*sheet, strict=True)):
                longest = max(len(str(cell or "")) for cell in column)
                page.set_column(x, x, min(max(longest + 3, NARROWEST), WIDEST))
                for y, cell in enumerate(column):
                    if isinstance(cell, str) and cell:  # `write` would make formulas and links.
                        page.write_string(y, x, one_line(cell), None if y else bold)
                    else:
                        page.write(y, x, cell, shown_as(_pattern(cell)))
            page.freeze_panes(1, 0)
            page.autofilter(0, 0, len(sheet.rows), len(header) - 1)
    return file.getvalue()


def _pattern(cell: object) -> str:
    """A Decimal keeps its last zeros, as in "12.50"."""
    if isinstance(cell, Decimal) and "." in str(cell):
        return "0." + "0" * len(str(cell).partition(".")[2])
    return "0.0%" if isinstance(cell, Share) else "General"
