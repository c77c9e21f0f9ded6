"""`blogsum points`"""

from typing import Annotated

import typer

from blogsum.cli.asking import question_option, topic_option
from blogsum.cli.console import working
from blogsum.cli.output import Output, checked, deliver, format_option
from blogsum.cli.sources import Sources
from blogsum.errors import BlogsumError
from blogsum.render.formats import OF_POINTS


def command(
    *,
    topic: Annotated[str | None, topic_option()] = None,
    questions: Annotated[
        list[str] | None,
        question_option("Only the points that answer it. By default, criticism, praise and wishes."),
    ] = None,
    by: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FIELD",
            help="Count in each segment: by a column, month, year, or a column's words: 'model=Dot,Show'.",
        ),
    ] = None,
    members: Annotated[
        bool, typer.Option("--members", help="List the sentence of each person in each point.")
    ] = False,
    unplaced: Annotated[
        bool, typer.Option("--unplaced", help="List a sentence of each person who is in no point.")
    ] = False,
    form_name: Annotated[str | None, format_option(OF_POINTS)] = None,
    output: Output = None,
    sources: Sources,
) -> None:
    """List every point that people make, with how many make it.

    Examples:

    blogsum points reviews.csv --by month --output points.xlsx

    blogsum points reviews.csv -q "Why do people dislike Alexa?" --by 'variation=Dot,Show'

    blogsum points reviews.csv --where rating=1
    """
    question, field = _only(questions, "--question"), _only(by, "--by")
    with working("Counting the points"):
        from blogsum.corpus import Corpus
        from blogsum.render.points import render
        from blogsum.render.recording import record_tally
        from blogsum.render.spreadsheets import Tables

        form = checked(output, form_name, OF_POINTS, sources.names)
        Corpus([]).points(topic=topic, question=question)  # A bad question fails before anything is read.
        loaded = sources.open()(topic, question)
        tally = record_tally(
            loaded.corpus.points(topic=topic, question=question, by=field), loaded, bool(topic)
        )
        result = render(tally, form, members, unplaced)
    if isinstance(result, Tables) and not output and (members or unplaced):
        del result.sheets[0]  # A pipe takes one table, and these ask for that of the people.
    deliver(result, output, sources.names, [*tally.skipped, *tally.notices])


def _only(values: list[str] | None, option: str) -> str | None:
    """Options like these can be repeated elsewhere, and typer would keep the last without a word."""
    if values and len(values) > 1:
        raise BlogsumError(f"The points are counted for one {option} at a time. Run the command for each.")
    return values[0] if values else None
