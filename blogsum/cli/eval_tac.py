"""`blogsum eval-tac`"""

from pathlib import Path
from typing import Annotated

import typer

from blogsum.cli.scoring import Scoring
from blogsum.method import DEFAULT_WORDS

NOT_OFFICIAL = "These are blogsum's own scores on the files given. They are not TAC 2008 results."


def command(
    *,
    directory: Annotated[
        Path | None, typer.Argument(metavar="DIRECTORY", help="Holds the questions, documents and nuggets.")
    ] = None,
    questions: Annotated[Path | None, typer.Option(metavar="FILE", help="The question file.")] = None,
    documents: Annotated[
        list[Path] | None, typer.Option(metavar="PATH", help="A file or folder of posts; repeatable.")
    ] = None,
    references: Annotated[
        Path | None, typer.Option(metavar="PATH", help="Nuggets, or a folder of ID.txt files.")
    ] = None,
    words: Annotated[int, typer.Option(min=1, help="The word limit.")] = DEFAULT_WORDS,
    scoring: Scoring,
    output: Annotated[
        Path, typer.Option(metavar="FOLDER", help="Where the summaries and results.json go.")
    ] = Path("blogsum-results"),
) -> None:
    """Summarize the TAC 2008 opinion data, and print the BlogSum paper's table of ROUGE scores.

    The data is licensed, and does not come with blogsum. Files in DIRECTORY are found by their names.

    Example, on made-up data in the same layout: blogsum eval-tac examples/tac
    """
    from blogsum.evaluation.methods import PAPER_ABLATION
    from blogsum.evaluation.tac import load_tac
    from blogsum.evaluation.tac_layout import find_layout

    layout = find_layout(directory, questions=questions, documents=documents or [], references=references)
    scoring.run = [*layout.runs, *(scoring.run or [])]
    scoring.score(
        lambda warn: {layout.name: load_tac(layout, words, warn)}, output, [PAPER_ABLATION], NOT_OFFICIAL
    )
