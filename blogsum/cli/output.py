"""Results, on stdout or in a file."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from blogsum.cli.console import notice

if TYPE_CHECKING:
    from blogsum.render.lines import Page

FORMAT_HELP = "By default text, or as the ending of --output says."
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


def deliver(result: "Page | str", output: Path | None = None) -> None:
    from rich.console import Console

    from blogsum.render import destination
    from blogsum.render.lines import plain

    if output:
        destination.write(output, plain(result))
        notice(f"Wrote {output}.")
    elif not isinstance(result, str) and (console := Console()).is_terminal:
        console.print(result)
    else:
        sys.stdout.buffer.write(plain(result).encode())
        sys.stdout.buffer.flush()  # Here, a closed pipe ends the command quietly; at exit it would not.
