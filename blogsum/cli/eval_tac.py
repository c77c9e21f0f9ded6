"""`blogsum eval-tac`"""

from pathlib import Path
from typing import Annotated

import typer

from blogsum.cli import scoring
from blogsum.method import DEFAULT_WORDS

NOT_OFFICIAL = "These are blogsum's own scores on the files given. They are not TAC 2008 results."


def command(
    directory: Annotated[
        Path | None, typer.Argument(metavar="DIRECTORY", help="Holds the questions, documents and nuggets.")
    ] = None,
    questions: Annotated[Path | None, typer.Option(metavar="FILE", help="The question file.")] = None,
    documents: Annotated[
        list[Path] | None, typer.Option(metavar="PATH", help="A file or folder of posts; repeatable.")
    ] = None,
    references: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="Nuggets, or a folder of ID.txt files."),
    ] = None,
    methods: scoring.Methods = None,
    without: scoring.Without = None,
    runs: scoring.Runs = None,
    baseline: scoring.Baseline = None,
    words: Annotated[int, typer.Option(min=1, help="The word limit.")] = DEFAULT_WORDS,
    schema: scoring.Schema = None,
    lexicon: scoring.Lexicon = None,
    stem: scoring.Stem = True,
    wordnet: scoring.WordNet = None,
    seed: scoring.Seed = 0,
    part: scoring.Part = "f",
    form: scoring.Format = "text",
    output: Annotated[
        Path, typer.Option(metavar="FOLDER", help="Where the summaries and results.json go.")
    ] = Path("blogsum-results"),
) -> None:
    """Summarize the TAC 2008 opinion data, and print the BlogSum paper's table of ROUGE scores.

    The data is licensed, and does not come with blogsum. Files in DIRECTORY are found by their names.

    Example, on made-up data in the same layout: blogsum eval-tac examples/tac
    """
    from blogsum.evaluation.methods import PAPER_ABLATION, variants
    from blogsum.evaluation.stemming import choose_stemmer
    from blogsum.evaluation.tac import load_tac
    from blogsum.evaluation.tac_layout import find_layout

    stemmer = choose_stemmer(stemming=stem, wordnet=wordnet)
    chosen = variants(methods or [], without or [], also=[PAPER_ABLATION])
    layout = find_layout(directory, questions=questions, documents=documents or [], references=references)
    notices = scoring.Notices()
    cases = load_tac(layout, words, notices.add)
    all_runs = [*layout.runs, *(runs or [])]
    job = scoring.Scoring(chosen, all_runs, baseline, schema, lexicon, stemmer, seed, part, form, output)
    job.run({layout.name: cases}, notices, NOT_OFFICIAL)
