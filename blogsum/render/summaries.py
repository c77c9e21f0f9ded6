"""Summaries in the format of one's choice."""

from collections.abc import Sequence

from blogsum.render import html, markdown, saved, sheets, text
from blogsum.render.destination import Result
from blogsum.render.formats import SummaryFormat
from blogsum.render.records import Answer
from blogsum.render.spreadsheets import as_workbook


def render(answers: Sequence[Answer], form: SummaryFormat, explain: bool = False) -> Result:
    match form:
        case SummaryFormat.TEXT:
            return text.page(answers, explain)
        case SummaryFormat.MARKDOWN:
            return markdown.document(answers, explain)
        case SummaryFormat.JSON:
            return saved.dumps(answers)
        case SummaryFormat.HTML:
            return html.document(answers, explain)
        case SummaryFormat.CSV:
            return sheets.of_answers(answers)
        case SummaryFormat.XLSX:
            return as_workbook(sheets.of_answers(answers))
