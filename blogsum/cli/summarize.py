"""`blogsum summarize`"""

from typing import Annotated

import typer

from blogsum.cli import asking
from blogsum.cli.console import working
from blogsum.cli.output import Output, checked, deliver, format_option
from blogsum.cli.sources import ReadingOptions, Sources, reads
from blogsum.method import DEFAULT_WORDS, Method
from blogsum.render.formats import SummaryFormat


@reads
def command(
    sources: Sources,
    reading: ReadingOptions,
    questions: Annotated[
        list[str],
        typer.Option(
            "--question", "-q", metavar="QUESTION", help="What to answer. Repeat it to report on several."
        ),
    ],
    topic: asking.Topic = None,
    words: asking.Words = DEFAULT_WORDS,
    method: asking.MethodChoice = Method.CONSENSUS,
    schema: asking.Schema = None,
    lexicon: asking.Lexicon = None,
    form: Annotated[SummaryFormat | None, format_option("text, markdown, json, html, csv or xlsx")] = None,
    output: Output = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show each quote's scores, relations and slot, and runners-up.")
    ] = False,
) -> None:
    """Answer a question in the authors' own sentences, with sources and support.

    Examples:

    blogsum summarize --question "Why do people dislike Alexa?" reviews.csv

    blogsum summarize -t Rust -q "What is liked?" -q "What is missing?" posts/ -o report.html
    """
    with working("Summarizing"):
        from blogsum.render.recording import record_answer
        from blogsum.render.summaries import render
        from blogsum.session import Arguments, open_session

        form = checked(output, form, SummaryFormat, [*sources, schema, lexicon])
        asked = [Arguments(question, topic, words, method, schema, lexicon) for question in questions]
        for arguments in asked:
            arguments.check()
        session = open_session(sources, reading)
        answers = []
        for arguments in asked:
            loaded = session(arguments.topic, arguments.question)
            answers.append(record_answer(arguments.put_to(loaded.corpus), loaded))
        result = render(answers, form, explain)
    read = [answer.read for answer in answers if form is SummaryFormat.CSV]  # The other formats hold it.
    notices = (line for answer in answers for line in (*answer.skipped, *answer.notices))
    deliver(result, output, sources, [*read, *notices])
