"""Results, on stdout or in a file."""

import io
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from blogsum.cli.console import notice, to_stdout
from blogsum.errors import BlogsumError
from blogsum.render.formats import OF_ASPECTS, Format, format_of

if TYPE_CHECKING:
    from blogsum.render.destination import Result

Output = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        help="Write to this file, in the format that its ending names.",
        callback=lambda path: None if str(path) == "-" else path,
    ),
]


def format_option(formats: Sequence[Format]) -> Any:
    *others, last = formats
    description = f"{', '.join(others)} or {last}. By default text, or as the ending of --output says."
    return typer.Option("--format", metavar="FORMAT", help=description)


def checked(
    output: Path | None, name: str | None, formats: Sequence[Format], inputs: Sequence[str | Path | None]
) -> Format:
    """The format of the result, once it is known that it can be written."""
    from blogsum.render import destination

    form = format_of(output, formats, name)
    if output:
        destination.check(output, inputs, with_people=form is Format.CSV and formats != OF_ASPECTS)
    elif form is Format.XLSX:
        raise BlogsumError("A workbook needs a file. Name one, as in --output points.xlsx.")
    return form


def deliver(
    result: "Result", output: Path | None = None, sources: Sequence[str] = (), notices: Iterable[str] = ()
) -> None:
    """The notices come last, where a long result does not push them out of sight."""
    from rich.console import Console

    from blogsum.render import destination
    from blogsum.render.lines import Page
    from blogsum.render.spreadsheets import Tables

    unsaid = result.notes if isinstance(result, Tables) else ()  # CSV has no place for them.
    try:
        if output:
            return notice(destination.save(result, output, sources))
        with to_stdout():
            if isinstance(result, Page) and (console := Console()).is_terminal:
                if isinstance(sys.stdout, io.TextIOWrapper):
                    sys.stdout.reconfigure(errors="replace")  # For a terminal that is not set to UTF-8.
                console.print(result)
            else:
                sys.stdout.buffer.write(destination.as_bytes(result))
    finally:
        for line in dict.fromkeys([*unsaid, *notices]):
            notice(line)
