"""`blogsum view`"""

import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from blogsum.cli import asking
from blogsum.cli.console import notice, working
from blogsum.cli.sources import ReadingOptions, Sources, reads
from blogsum.errors import BlogsumError
from blogsum.method import DEFAULT_WORDS, Method

if TYPE_CHECKING:
    from blogsum.viewer.app import Viewer

_ANY_QUESTION = "What do people think of lamps?"
"""Lets the settings be checked before the user has asked anything."""


@reads
def command(
    sources: Sources,
    reading: ReadingOptions,
    question: Annotated[
        str | None, typer.Option("--question", "-q", metavar="QUESTION", help="The first question.")
    ] = None,
    topic: asking.Topic = None,
    words: asking.Words = DEFAULT_WORDS,
    method: asking.MethodChoice = Method.CONSENSUS,
    schema: asking.Schema = None,
    lexicon: asking.Lexicon = None,
) -> None:
    """Ask questions and explore the answers in the terminal, or open a saved JSON summary.

    Examples:

    blogsum view reviews.csv --question "Why do people dislike Alexa?"

    blogsum view summary.json
    """
    from blogsum.models.store import ENCODER, PARSER
    from blogsum.render import saved
    from blogsum.session import Arguments, open_session
    from blogsum.viewer.app import Viewer
    from blogsum.viewer.engine import Engine

    if summaries := [source for source in sources if saved.is_saved(Path(source))]:
        if question or len(summaries) < len(sources):
            raise BlogsumError(
                f"{summaries[0]} is a saved summary, which opens with no question and no other sources. "
                "To ask a new question, give the posts instead."
            )
        answers = [answer for source in sources for answer in saved.load(Path(source))]
        _need_terminal()
        return _run(Viewer(answers=answers, inputs=sources))
    arguments = Arguments(question or "", topic, words, method, schema, lexicon)
    replace(arguments, question=_ANY_QUESTION if question is None else question).check()
    _need_terminal()
    with working("Opening"):
        for model in (PARSER, ENCODER):
            model.locate()  # A first fetch shows its progress, or its failure, before the screen is taken.
        engine = Engine(open_session(sources, reading))
    return _run(Viewer(engine, arguments, inputs=[*sources, schema, lexicon]))


def _need_terminal() -> None:
    if not (sys.stdout and sys.stdout.isatty() and sys.stderr.isatty()):
        raise BlogsumError("The viewer needs a terminal. For a pipe or a file, use `blogsum summarize`.")


def _run(viewer: "Viewer") -> None:
    if not sys.stdin.isatty():  # The posts were piped in, so the keys must come from the terminal itself.
        terminal = os.open("CONIN$" if sys.platform == "win32" else os.ttyname(1), os.O_RDWR)
        os.dup2(terminal, 0)
        os.close(terminal)
    viewer.run()
    for line in viewer.skipped:
        notice(line)
    raise typer.Exit(viewer.return_code or 0)
