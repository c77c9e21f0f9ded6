"""`blogsum summarize`"""

from dataclasses import replace
from typing import Annotated

import typer

from blogsum.cli import asking
from blogsum.cli.output import Output, deliver, format_option
from blogsum.cli.sources import ReadingOptions, Sources, reads
from blogsum.method import DEFAULT_WORDS, Method
from blogsum.render.formats import SummaryFormat, format_of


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
    form: Annotated[SummaryFormat | None, format_option("text, markdown, json or html")] = None,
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
    from blogsum.render import destination
    from blogsum.render.recording import record_answer, record_survey
    from blogsum.render.summaries import render
    from blogsum.session import Arguments, open_session

    form = form or format_of(output, SummaryFormat)
    if output:
        destination.check(output, [*sources, schema, lexicon])
    asked = [Arguments(question, topic, words, method, schema, lexicon) for question in questions]
    for arguments in asked:
        arguments.check()
    session = open_session(sources, reading)
    answers = []
    for arguments in asked:
        loaded = session(arguments.topic, arguments.question)
        answer = record_answer(arguments.put_to(loaded.corpus), loaded)
        if form is SummaryFormat.HTML and answer.quotes:
            answer = replace(answer, aspects=record_survey(loaded, answer.question.topic).aspects)
        answers.append(answer)
    notices = (line for answer in answers for line in (*answer.skipped, *answer.notices))
    deliver(render(answers, form, explain), output, sources, notices)
