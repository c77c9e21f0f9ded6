"""`blogsum eval`"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from blogsum.cli import scoring


def command(
    cases: Annotated[
        list[Path], typer.Argument(metavar="CASES...", help="Files of cases or of points, or their folders.")
    ],
    methods: scoring.Methods = None,
    without: scoring.Without = None,
    runs: scoring.Runs = None,
    baseline: scoring.Baseline = None,
    words: Annotated[int | None, typer.Option(min=1, help="One limit, in place of each max_words.")] = None,
    wording: Annotated[
        int, typer.Option(min=0, metavar="N", help="Which wording of a points file's questions to ask.")
    ] = 0,
    schema: scoring.Schema = None,
    lexicon: scoring.Lexicon = None,
    stem: scoring.Stem = True,
    wordnet: scoring.WordNet = None,
    seed: scoring.Seed = 0,
    part: scoring.Part = "f",
    form: scoring.Format = "text",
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
    from blogsum.evaluation.methods import variants
    from blogsum.evaluation.stemming import choose_stemmer

    stemmer = choose_stemmer(stemming=stem, wordnet=wordnet)
    chosen = variants(methods or [], without or [])
    sets = load_sets(cases, wording=wording)
    if words:
        sets = {name: [replace(case, max_words=words) for case in members] for name, members in sets.items()}
    job = scoring.Scoring(chosen, runs or [], baseline, schema, lexicon, stemmer, seed, part, form, output)
    job.run(sets, scoring.Notices())
