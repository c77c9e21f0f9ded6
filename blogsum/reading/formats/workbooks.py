"""Excel and OpenDocument workbooks."""

import io
import re
from collections.abc import Iterator

from blogsum.errors import BlogsumError
from blogsum.reading.fields import cell
from blogsum.reading.formats.archives import File, open_member, open_zip
from blogsum.reading.formats.tables import read_table
from blogsum.reading.items import Item, Skip
from blogsum.reading.options import Options
from blogsum.text.limits import MAX_CELLS, MAX_SHEETS_UNPACKED, MAX_WHOLE_FILE, MB, read_whole, too_large

_MAX_NOTES_ROWS = 20
"""A sheet this short, with no header, is a cover or notes."""
_FILLED_CELL = re.compile(rb'c r="([A-Z]{1,9})(\d{1,12})"[^<>]{0,200}(?<!/)>')


def read_workbook(file: File, options: Options) -> Iterator[Item]:
    """The rows of every visible sheet."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    source = file.source
    data = read_whole(file.stream, MAX_WHOLE_FILE, "a workbook")
    if data.startswith(b"PK"):
        _check_size(file, data)
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in workbook.sheets_metadata:
            place = f"sheet {sheet.name}"
            if sheet.visible != SheetVisibleEnum.Visible:
                yield Skip(source, "hidden", place)
                continue
            cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            rows = ([cell(value) for value in row] for row in (cells.iter_rows() if cells.height else ()))
            is_one_of_several = len(workbook.sheet_names) > 1
            label = f"{place} row" if is_one_of_several else "row"
            needs_header = is_one_of_several and cells.height <= _MAX_NOTES_ROWS
            try:
                yield from read_table(source, rows, options, label, needs_header=needs_header)
            except BlogsumError as error:
                yield Skip(source, str(error), place)
    except CalamineError as error:
        raise BlogsumError(f"not a workbook that can be opened ({error}); save it as CSV") from error


def _check_size(file: File, data: bytes) -> None:
    """calamine lays a sheet out as a full grid, and ends the process if that does not fit in memory."""
    with open_zip(io.BytesIO(data)) as archive:
        size = sum(member.file_size for member in archive.infolist())
        if size > MAX_SHEETS_UNPACKED:
            raise too_large("an unpacked workbook", MAX_SHEETS_UNPACKED)
        file.budget.add_unpacked(size)
        for member in archive.infolist():
            if "worksheets/" in member.filename:
                rows = columns = 0
                with open_member(archive, member) as stream:
                    while block := stream.read(MB) + stream.readline(1000):
                        places = _FILLED_CELL.findall(block)
                        rows = max(rows, *(int(row) for _, row in places), 0)
                        columns = max(columns, *map(_column_number, {column for column, _ in places}), 0)
                if rows * columns > MAX_CELLS:
                    raise BlogsumError(
                        f"a sheet spans over {MAX_CELLS:,} cells, which is the limit; save it as CSV"
                    )


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))
