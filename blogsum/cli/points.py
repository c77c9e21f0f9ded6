"""`blogsum points`"""

from typing import Annotated

import typer

from blogsum.cli import asking
from blogsum.cli.console import working
from blogsum.cli.output import Output, checked, deliver, format_option
from blogsum.cli.sources import ReadingOptions, Sources, reads
from blogsum.render.formats import PointsFormat


@reads
def command(
    sources: Sources,
    reading: ReadingOptions,
    topic: asking.Topic = None,
    question: Annotated[
        str | None,
        typer.Option(
            "--question",
            "-q",
            metavar="QUESTION",
            help="Only the points that answer it. By default, criticism, praise and wishes.",
        ),
    ] = None,
    by: Annotated[
        str | None,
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
    form: Annotated[PointsFormat | None, format_option("text, json, html, csv or xlsx")] = None,
    output: Output = None,
) -> None:
    """List every point that people make, with how many make it.

    Examples:

    blogsum points reviews.csv --by month --output points.xlsx

    blogsum points reviews.csv -q "Why do people dislike Alexa?" --by 'variation=Dot,Show'

    blogsum points reviews.csv --where rating=1
    """
    with working("Counting the points"):
        from blogsum.corpus import Corpus
        from blogsum.render import wording
        from blogsum.render.points import render
        from blogsum.render.recording import record_tally
        from blogsum.session import open_session

        form = checked(output, form, PointsFormat, sources)
        Corpus([]).points(topic=topic, question=question)  # A bad question fails before anything is read.
        topic = (topic or "").strip() or None
        loaded = open_session(sources, reading)(topic, question)
        tally = record_tally(loaded.corpus.points(topic=topic, question=question, by=by), loaded, bool(topic))
        result = render(tally, form, members, unplaced)
    if isinstance(result, list) and not output and (members or unplaced):
        result = result[1:]  # A pipe takes one table, and these ask for that of the people.
    about = [wording.scope(tally), wording.in_no_point(tally), tally.read]
    unsaid = about if form is PointsFormat.CSV else []  # The other formats hold these lines.
    deliver(result, output, sources, [*unsaid, *tally.skipped, *tally.notices])
