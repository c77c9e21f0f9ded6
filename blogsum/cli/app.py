"""The `blogsum` command."""

import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Annotated

import typer

from blogsum.cli.console import notice, show_progress
from blogsum.cli.tuning import tune_process
from blogsum.errors import BlogsumError
from blogsum.progress import tracking

EXIT_BAD_USE = 2
COMMANDS = ("summarize", "view", "aspects", "tag", "read", "index", "eval_tac", "eval", "models")

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
for name in COMMANDS:
    app.command(name.replace("_", "-"))(import_module(f"blogsum.cli.{name}").command)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"blogsum {version('blogsum')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Answer a question about blog posts, comments or reviews in the authors' own sentences.

    Example: blogsum summarize --topic Alexa --question "Why do people dislike Alexa?" reviews.csv
    """


def main() -> None:
    tune_process()
    if isinstance(sys.stdout, TextIOWrapper):  # A pipe or file gets UTF-8 on every system.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
    try:
        with tracking(show_progress if sys.stderr.isatty() else None):
            app(prog_name="blogsum")
    except BlogsumError as error:
        notice(f"blogsum: {error}")
        sys.exit(EXIT_BAD_USE)
