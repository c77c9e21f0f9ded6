"""`blogsum aspects`"""

from typing import Annotated

import typer

from blogsum.cli.console import working
from blogsum.cli.output import Output, deliver, format_option
from blogsum.cli.sources import ReadingOptions, Sources, reads
from blogsum.method import DEFAULT_ASPECTS
from blogsum.render.formats import AspectsFormat, format_of


@reads
def command(
    sources: Sources,
    reading: ReadingOptions,
    topic: Annotated[
        str | None, typer.Option("--topic", "-t", metavar="TOPIC", help="Only what is said of this thing.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="The most aspects.")] = DEFAULT_ASPECTS,
    form: Annotated[AspectsFormat | None, format_option("text, json or csv")] = None,
    output: Output = None,
) -> None:
    """Show what is praised and criticised, and by how many people.

    Example: blogsum aspects --topic Alexa reviews.csv --output aspects.csv
    """
    with working("Finding the aspects"):
        from blogsum.render import destination
        from blogsum.render.aspects import render
        from blogsum.render.recording import record_survey
        from blogsum.session import open_session

        form = form or format_of(output, AspectsFormat)
        if output:
            destination.check(output, sources)
        topic = (topic or "").strip() or None
        loaded = open_session(sources, reading)(topic, None)
        result = render(record_survey(loaded, topic, limit), form)
    read = [loaded.read] if form is AspectsFormat.CSV else []  # The other formats hold this line.
    deliver(result, output, sources, [*read, *loaded.skipped])
