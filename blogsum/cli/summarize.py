"""`blogsum summarize`"""

from typing import Annotated

import typer

from blogsum.cli.asking import Settings, question_option
from blogsum.cli.console import working
from blogsum.cli.output import Output, checked, deliver, format_option
from blogsum.cli.sources import Sources
from blogsum.render.formats import OF_SUMMARIES


def command(
    *,
    questions: Annotated[list[str], question_option("What to answer. Repeat it to report on several.")],
    settings: Settings,
    form_name: Annotated[str | None, format_option(OF_SUMMARIES)] = None,
    output: Output = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show each quote's scores, relations and slot, and runners-up.")
    ] = False,
    sources: Sources,
) -> None:
    """Answer a question in the authors' own sentences, with sources and support.

    Examples:

    blogsum summarize --question "Why do people dislike Alexa?" reviews.csv

    blogsum summarize -t Rust -q "What is liked?" -q "What is missing?" posts/ -o report.html
    """
    with working("Summarizing"):
        from blogsum.render.recording import record_answer
        from blogsum.render.summaries import render
        from blogsum.session import Arguments

        form = checked(output, form_name, OF_SUMMARIES, [*sources.names, settings.schema, settings.lexicon])
        each = [Arguments(question, **vars(settings)) for question in questions]
        for arguments in each:
            arguments.check()
        session = sources.open()
        answers = []
        for arguments in each:
            loaded = session(arguments.topic, arguments.question)
            answers.append(record_answer(arguments.put_to(loaded.corpus), loaded))
        result = render(answers, form, explain)
    notices = (line for answer in answers for line in (*answer.skipped, *answer.notices))
    deliver(result, output, sources.names, notices)
