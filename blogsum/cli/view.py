"""`blogsum view`"""

import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from blogsum.cli.asking import Settings, question_option
from blogsum.cli.console import notice, working
from blogsum.cli.sources import Sources
from blogsum.errors import BlogsumError

_ANY_QUESTION = "What do people think of lamps?"
"""Lets the settings be checked before the user has asked anything."""


def command(
    *,
    question: Annotated[str | None, question_option("The first question.")] = None,
    settings: Settings,
    sources: Sources,
) -> None:
    """Ask questions and explore the answers in the terminal, or open a saved JSON summary.

    Examples:

    blogsum view reviews.csv --question "Why do people dislike Alexa?"

    blogsum view summary.json
    """
    from blogsum.models.store import ENCODER, PARSER
    from blogsum.render import saved
    from blogsum.session import Arguments
    from blogsum.viewer.app import Viewer
    from blogsum.viewer.engine import Engine

    summaries = [name for name in sources.names if saved.is_saved(Path(name))]
    if summaries and (question or summaries != sources.names):
        raise BlogsumError(
            f"{summaries[0]} is a saved summary, which opens with no question and no other sources. "
            "To ask a new question, give the posts instead."
        )
    answers = [answer for name in summaries for answer in saved.load(Path(name))]
    arguments, engine = Arguments(question or "", **vars(settings)), None
    if not summaries:
        replace(arguments, question=_ANY_QUESTION if question is None else question).check()
    if not (sys.stdout and sys.stdout.isatty() and sys.stderr.isatty()):
        raise BlogsumError("The viewer needs a terminal. For a pipe or a file, use `blogsum summarize`.")
    if not summaries:
        with working("Opening"):
            for model in (PARSER, ENCODER):  # A first fetch shows its progress before the screen is taken.
                model.locate()
            engine = Engine(sources.open())
    viewer = Viewer(engine, arguments, answers, [*sources.names, settings.schema, settings.lexicon])
    if not sys.stdin.isatty():  # The posts were piped in, so the keys must come from the terminal itself.
        terminal = os.open("CONIN$" if sys.platform == "win32" else os.ttyname(1), os.O_RDWR)
        os.dup2(terminal, 0)
        os.close(terminal)
    viewer.run()
    for line in engine.loaded.skipped if engine and engine.loaded else ():
        notice(line)
    raise typer.Exit(viewer.return_code or 0)
