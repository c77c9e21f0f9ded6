"""`blogsum aspects`"""

from typing import Annotated

import typer

from blogsum.cli.asking import topic_option
from blogsum.cli.console import working
from blogsum.cli.output import Output, checked, deliver, format_option
from blogsum.cli.sources import Sources
from blogsum.method import DEFAULT_ASPECTS
from blogsum.render.formats import OF_ASPECTS


def command(
    *,
    topic: Annotated[str | None, topic_option("Only what is said of this thing.")] = None,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="The most aspects.")] = DEFAULT_ASPECTS,
    form_name: Annotated[str | None, format_option(OF_ASPECTS)] = None,
    output: Output = None,
    sources: Sources,
) -> None:
    """Show what is praised and criticised, and by how many people.

    Example: blogsum aspects --topic Alexa reviews.csv --output aspects.csv
    """
    with working("Finding the aspects"):
        from blogsum.render.aspects import render
        from blogsum.render.recording import record_survey

        form = checked(output, form_name, OF_ASPECTS, sources.names)
        loaded = sources.open()(topic, None)
        result = render(record_survey(loaded, topic, limit), form)
    deliver(result, output, sources.names, loaded.skipped)
