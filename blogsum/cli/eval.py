"""`blogsum eval`"""

from pathlib import Path
from typing import Annotated

import typer

from blogsum.cli.scoring import Scoring


def command(
    *,
    cases: Annotated[
        list[Path], typer.Argument(metavar="CASES...", help="Files of cases or of points, or their folders.")
    ],
    words: Annotated[int | None, typer.Option(min=1, help="One limit, in place of each max_words.")] = None,
    wording: Annotated[
        int, typer.Option(min=0, metavar="N", help="Which wording of a points file's questions to ask.")
    ] = 0,
    scoring: Scoring,
    output: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Also write the summaries and results.json here.")
    ] = None,
) -> None:
    """Score the methods on your own cases, by ROUGE, answer precision or labelled points.

    A case is one line of JSON: id, topic, question, documents, and references or relevant.
    A file of points is one JSON object: topic, documents, points, labels and questions.

    Example: blogsum eval examples/cases.jsonl --without attributive --baseline blogsum
    """
    from blogsum.evaluation.cases import load_sets

    scoring.score(lambda warn: load_sets(cases, wording=wording, max_words=words), output)
