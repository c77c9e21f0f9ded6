"""Results, on stdout or in a file."""

import io
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from blogsum.cli.console import notice, to_stdout

if TYPE_CHECKING:
    from blogsum.render.lines import Page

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


def deliver(
    result: "Page | str", output: Path | None = None, sources: Sequence[str] = (), notices: Iterable[str] = ()
) -> None:
    """The notices come last, where a long result does not push them out of sight."""
    try:
        _put(result, output, sources)
    finally:
        for line in dict.fromkeys(notices):
            notice(line)


def _put(result: "Page | str", output: Path | None, sources: Sequence[str]) -> None:
    from rich.console import Console

    from blogsum.render import destination
    from blogsum.render.lines import plain

    if output:
        destination.write(output, plain(result))
        notice(destination.receipt(output, sources))
        return
    with to_stdout():
        if not isinstance(result, str) and (console := Console()).is_terminal:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(errors="replace")  # For a terminal that is not set to UTF-8.
            console.print(result)
        else:
            sys.stdout.buffer.write(plain(result).encode())
