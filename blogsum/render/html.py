"""Summaries and points as a page that loads nothing from outside, and as a fragment for Jupyter."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING
from zlib import crc32

from blogsum.render import origins, outline, records, wording
from blogsum.render.marks import runs, surroundings
from blogsum.render.recording import record_answer, record_tally
from blogsum.results import Summary
from blogsum.tally import Tally
from blogsum.text.printable import printable

if TYPE_CHECKING:
    from jinja2 import Environment

SENTENCES_SHOWN = 50
"""A fold-out lists so many people, and counts the rest."""
POINTS_CHARTED = 10


def document(answers: Sequence[records.Answer], explain: bool = False) -> str:
    return _render(
        "report.html", title=wording.report_title(answers), body=_answers(answers, explain, prefix="")
    )


def fragment(summary: Summary) -> str:
    """For a notebook: its styles reach nothing outside it, and it takes the notebook's colours."""
    return _answers([record_answer(summary)], False, _prefix(summary.question, summary.text))


def tally_document(tally: records.Tally, members: bool = False, unplaced: bool = False) -> str:
    body = _render("points.html", tally=tally, members=members, unplaced=unplaced, prefix="")
    return _render("report.html", title=wording.title(tally), body=body)


def tally_fragment(tally: Tally) -> str:
    prefix = _prefix(tally.question, tally.by, [(point.quote.text, point.count) for point in tally])
    return _render("points.html", tally=record_tally(tally), members=False, unplaced=False, prefix=prefix)


def _prefix(*contents: object) -> str:
    """A notebook holds many results, and a link must lead into its own."""
    return f"blogsum-{crc32(ascii(contents).encode()):x}-"


def _answers(answers: Sequence[records.Answer], explain: bool, prefix: str) -> str:
    # Questions on one topic share their chart.
    charts: dict[tuple[records.Aspect, ...], str] = {}
    for answer in answers:
        if answer.aspects:
            charts.setdefault(answer.aspects, answer.question.topic)
    return _render(
        "answers.html",
        answers=answers,
        numbers=origins.citations(answers),
        charts=charts,
        reading=dict.fromkeys(line for answer in answers for line in (answer.read, *answer.skipped)),
        explain=explain,
        prefix=prefix,
    )


def _render(template: str, **values: object) -> str:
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
    templates.globals.update(origins=origins, outline=outline, wording=wording)
    templates.globals.update(
        runs=runs, surroundings=surroundings, shown=SENTENCES_SHOWN, charted=POINTS_CHARTED
    )
    return templates
