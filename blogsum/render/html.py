"""Summaries as a page that loads nothing from outside, and as a fragment for Jupyter."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from blogsum.printable import printable
from blogsum.render import wording
from blogsum.render.marks import runs
from blogsum.render.recording import record_answer
from blogsum.render.records import Answer, Aspect
from blogsum.summary import Summary

if TYPE_CHECKING:
    from jinja2 import Environment

SENTENCES_SHOWN = 50
"""A fold-out lists so many supporters, and counts the rest."""


def document(answers: Sequence[Answer], explain: bool = False) -> str:
    return _render("report.html", answers, explain)


def fragment(summary: Summary) -> str:
    """For a notebook: its styles reach nothing outside it, and it takes the notebook's colours."""
    return _render("fragment.html", [record_answer(summary)], explain=False)


def _render(template: str, answers: Sequence[Answer], explain: bool) -> str:
    # Questions on one topic share their chart.
    charts: dict[tuple[Aspect, ...], str] = {}
    for answer in answers:
        if answer.aspects:
            charts.setdefault(answer.aspects, answer.question.topic)
    values = {"answers": answers, "numbers": wording.citations(answers), "charts": charts, "explain": explain}
    return printable(_templates().get_template(template).render(values))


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
    templates.globals.update(wording=wording, runs=runs, shown=SENTENCES_SHOWN)
    return templates
