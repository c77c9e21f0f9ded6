"""Results, on stdout or in a file."""

import io
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from blogsum.cli.console import notice, to_stdout
from blogsum.errors import BlogsumError
from blogsum.render.formats import F, format_of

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


def format_option(names: str) -> Any:
    description = f"{names}. By default text, or as the ending of --output says."
    return typer.Option("--format", metavar="FORMAT", case_sensitive=False, help=description)


def checked(output: Path | None, form: F | None, formats: type[F], inputs: Sequence[str | Path | None]) -> F:
    """The format of points or summaries, once it is known that they can be written."""
    from blogsum.render import destination

    form = form or format_of(output, formats)
    if output:
        destination.check_all(output, form, inputs)
    elif form == "xlsx":
        raise BlogsumError("A workbook needs a file. Name one, as in --output points.xlsx.")
    return form


def deliver(
    result: "Result", output: Path | None = None, sources: Sequence[str] = (), notices: Iterable[str] = ()
) -> None:
    """The notices come last, where a long result does not push them out of sight."""
    try:
        _put(result, output, sources)
    finally:
        for line in dict.fromkeys(notices):
            notice(line)


def _put(result: "Result", output: Path | None, sources: Sequence[str]) -> None:
    from rich.console import Console

    from blogsum.render import destination
    from blogsum.render.lines import Page

    if output:
        notice(destination.save(result, output, sources))
        return
    with to_stdout():
        if isinstance(result, Page) and (console := Console()).is_terminal:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(errors="replace")  # For a terminal that is not set to UTF-8.
            console.print(result)
        else:
            sys.stdout.buffer.write(destination.as_bytes(result))
