"""The options of the commands that answer questions."""

from pathlib import Path
from typing import Annotated

import typer

from blogsum.method import Method

Topic = Annotated[
    str | None,
    typer.Option(
        "--topic",
        "-t",
        metavar="TOPIC",
        help="What it is about. By default, what the question or the documents name.",
    ),
]
Words = Annotated[int, typer.Option("--words", "-w", metavar="N", help="The most words in an answer.")]
MethodChoice = Annotated[
    Method,
    typer.Option(
        "--method",
        metavar="METHOD",
        case_sensitive=False,
        help="consensus: the points that most people make. blogsum, olist: the paper's method and baseline.",
    ),
]
Schema = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own schema, in TOML.")]
Lexicon = Annotated[
    str | None,
    typer.Option(metavar="FILE", help="Your own subjectivity lexicon in MPQA's format, or 'builtin'."),
]
