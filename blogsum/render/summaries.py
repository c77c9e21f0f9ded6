"""Summaries in the format of one's choice."""

from collections.abc import Sequence

from blogsum.render import markdown, saved, sheets, text
from blogsum.render.destination import Result
from blogsum.render.formats import Format
from blogsum.render.records import Answer
from blogsum.render.spreadsheets import as_workbook


def render(answers: Sequence[Answer], form: Format, explain: bool = False) -> Result:
    if form is Format.TEXT:
        return text.page(answers, explain)
    if form is Format.MARKDOWN:
        return markdown.document(answers, explain)
    if form is Format.JSON:
        return saved.dumps(answers)
    if form is Format.HTML:
        from blogsum.render.html import document  # Only a page needs Jinja.

        return document(answers, explain)
    tables = sheets.of_answers(answers)
    return as_workbook(tables) if form is Format.XLSX else tables
