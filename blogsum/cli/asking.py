"""The options of the commands that answer questions."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from blogsum.method import DEFAULT_WORDS, Method


def topic_option(
    description: str = "What it is about. By default, what the question or the documents name.",
) -> Any:
    return typer.Option(
        "--topic",
        "-t",
        metavar="TOPIC",
        help=description,
        callback=lambda topic: (topic or "").strip() or None,
    )


def question_option(description: str) -> Any:
    return typer.Option("--question", "-q", metavar="QUESTION", help=description)


@dataclass(kw_only=True)
class Settings:
    """Those of `session.Arguments`, but for the question."""

    topic: Annotated[str | None, topic_option()] = None
    max_words: Annotated[
        int, typer.Option("--words", "-w", metavar="N", help="The most words in an answer.")
    ] = DEFAULT_WORDS
    method: Annotated[
        Method,
        typer.Option(
            "--method",
            metavar="METHOD",
            case_sensitive=False,
            help="consensus: the points that most people make. "
            "blogsum, olist: the paper's method and baseline.",
        ),
    ] = Method.CONSENSUS
    schema: Annotated[Path | None, typer.Option(metavar="FILE", help="Your own schema, in TOML.")] = None
    lexicon: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Your own subjectivity lexicon in MPQA's format, or 'builtin'."),
    ] = None
