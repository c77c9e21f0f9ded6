"""The `blogsum` command."""

import signal
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Annotated

import typer

from blogsum.cli.console import close_failed_stdout, notice, show_progress, to_stdout
from blogsum.cli.groups import ungrouped
from blogsum.cli.tuning import tune_process
from blogsum.errors import BlogsumError
from blogsum.progress import tracking

EXIT_BAD_USE, EXIT_INTERRUPTED = 2, 130
COMMANDS = ("summarize", "points", "view", "aspects", "tag", "read", "index", "eval_tac", "eval", "models")

# With Rich's own markup, the generated reference would hold HTML entities.
app = typer.Typer(
    add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode="markdown"
)
for name in COMMANDS:
    app.command(name.replace("_", "-"))(ungrouped(import_module(f"blogsum.cli.{name}").command))


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        with to_stdout():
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
    except (BlogsumError, OSError) as error:  # What the system refuses is no fault of the program.
        close_failed_stdout()
        notice(f"blogsum: {error}")
        sys.exit(EXIT_BAD_USE)
    except SystemExit as ending:
        if ending.code == EXIT_INTERRUPTED:  # Python now waits for its threads. A second Ctrl-C ends that.
            signal.signal(signal.SIGINT, signal.SIG_DFL)
        raise
