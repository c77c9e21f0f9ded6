"""Summaries and points as a page that loads nothing from outside, and as a fragment for Jupyter."""

from collections.abc import Sequence
from zlib import crc32

from jinja2 import Environment, PackageLoader, StrictUndefined

from blogsum.render import marks, origins, outline, records, wording
from blogsum.render.recording import record_answer, record_tally
from blogsum.results import Summary
from blogsum.tally import Tally
from blogsum.text.printable import printable

SENTENCES_SHOWN = 50
"""A fold-out lists so many people, and counts the rest."""
POINTS_CHARTED = 10

_TEMPLATES = Environment(
    loader=PackageLoader("blogsum.render", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.globals.update(marks=marks, origins=origins, outline=outline, wording=wording)
_TEMPLATES.globals.update(shown=SENTENCES_SHOWN, charted=POINTS_CHARTED)


def document(answers: Sequence[records.Answer], explain: bool = False) -> str:
    body = _render("answers.html", answers=answers, explain=explain, prefix="")
    return _render("report.html", title=wording.report_title(answers), body=body)


def fragment(summary: Summary) -> str:
    """For a notebook: its styles reach nothing outside it, and it takes the notebook's colours."""
    prefix = _prefix(summary.question, summary.text)
    return _render("answers.html", answers=[record_answer(summary)], explain=False, prefix=prefix)


def tally_document(tally: records.Tally, members: bool = False, unplaced: bool = False) -> str:
    body = _render("points.html", tally=tally, members=members, unplaced=unplaced, prefix="")
    return _render("report.html", title=wording.title(tally), body=body)


def tally_fragment(tally: Tally) -> str:
    prefix = _prefix(tally.question, tally.by, [(point.quote.text, point.count) for point in tally])
    return _render("points.html", tally=record_tally(tally), members=False, unplaced=False, prefix=prefix)


def _prefix(*contents: object) -> str:
    """A notebook holds many results, and a link must lead into its own."""
    return f"blogsum-{crc32(ascii(contents).encode()):x}-"


def _render(template: str, **values: object) -> str:
    return printable(_TEMPLATES.get_template(template).render(values))
