"""Summaries as a page that loads nothing from outside, and as a fragment for Jupyter."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING
from zlib import crc32

from blogsum.render import wording
from blogsum.render.marks import runs, surroundings
from blogsum.render.recording import record_answer
from blogsum.render.records import Answer, Aspect
from blogsum.results import Summary
from blogsum.text.printable import printable

if TYPE_CHECKING:
    from jinja2 import Environment

SENTENCES_SHOWN = 50
"""A fold-out lists so many supporters, and counts the rest."""


def document(answers: Sequence[Answer], explain: bool = False) -> str:
    return _render("report.html", answers, explain, prefix="")


def fragment(summary: Summary) -> str:
    """For a notebook: its styles reach nothing outside it, and it takes the notebook's colours."""
    # A notebook holds many summaries, and a citation must lead to the sources of its own.
    prefix = f"blogsum-{crc32(ascii((summary.question, summary.text)).encode()):x}-"
    return _render("fragment.html", [record_answer(summary)], explain=False, prefix=prefix)


def _render(template: str, answers: Sequence[Answer], explain: bool, prefix: str) -> str:
    # Questions on one topic share their chart.
    charts: dict[tuple[Aspect, ...], str] = {}
    for answer in answers:
        if answer.aspects:
            charts.setdefault(answer.aspects, answer.question.topic)
    page = (
        _templates()
        .get_template(template)
        .render(
            answers=answers,
            numbers=wording.citations(answers),
            charts=charts,
            reading=dict.fromkeys(line for answer in answers for line in (answer.read, *answer.skipped)),
            explain=explain,
            prefix=prefix,
        )
    )
    return printable(page)


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    templates = Environment(
        loader=PackageLoader("blogsum.render", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.globals.update(wording=wording, runs=runs, surroundings=surroundings, shown=SENTENCES_SHOWN)
    return templates
