"""Summaries in the format of one's choice."""

from collections.abc import Sequence

from blogsum.render import html, markdown, saved, text
from blogsum.render.formats import SummaryFormat
from blogsum.render.lines import Page
from blogsum.render.records import Answer


def render(answers: Sequence[Answer], form: SummaryFormat, explain: bool = False) -> Page | str:
    match form:
        case SummaryFormat.TEXT:
            return text.page(answers, explain)
        case SummaryFormat.MARKDOWN:
            return markdown.document(answers, explain)
        case SummaryFormat.JSON:
            return saved.dumps(answers)
        case SummaryFormat.HTML:
            return html.document(answers, explain)
