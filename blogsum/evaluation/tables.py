"""A report as Markdown tables, padded so that they read well in a terminal too."""

import re
from collections.abc import Sequence

from blogsum.evaluation.harness import ANSWER_PRECISION
from blogsum.evaluation.report import Estimate, Report, Row
from blogsum.evaluation.statistics import CONFIDENCE
from blogsum.text.printable import one_line

SMALLEST_P = 0.001
_MARKUP = re.compile(r"[\\`*<\[|]")


def headings(part: str = "f") -> dict[str, str]:
    """The measures that a table shows, with ROUGE as "f", "precision" or "recall"."""
    letter = part[0].upper()
    return {
        f"rouge_2_{part}": f"ROUGE-2 {letter}",
        f"rouge_su4_{part}": f"ROUGE-SU4 {letter}",
        ANSWER_PRECISION: "Answer precision",
    }


def render(report: Report, part: str = "f") -> str:
    """A table for each set, one for them all if there are several, and the signature."""
    sections = [f"{_title(name, rows)}\n\n{table(rows, part)}" for name, rows in report.sets.items()]
    if len(report.sets) > 1:
        title = "All sets: geometric mean of their ROUGE, mean of their answer precision"
        sections.append(f"{title}\n\n{table(report.overall, part)}")
    return "\n\n".join([*sections, legend(report)])


def legend(report: Report) -> str:
    text = f"In brackets: {CONFIDENCE}% bootstrap interval."
    if len(report.overall) > 1:
        text += f" p: paired randomization test against {plain(report.baseline)}."
    return f"{text}\nSignature: {one_line(report.signature)}"


def table(rows: Sequence[Row], part: str = "f") -> str:
    columns = [["System", *(plain(row.system) for row in rows)]]
    for measure, heading in headings(part).items():
        if measure in rows[0].scores:
            columns.append([heading, *(_with_interval(row.scores[measure]) for row in rows)])
            if len(rows) > 1:
                columns.append(["p", *(_p(row.scores[measure].p) for row in rows)])
    columns.append(["Words", *(f"{row.words:.0f}" for row in rows)])
    if any(row.failed for row in rows):
        columns.append(["Failed", *(str(row.failed) for row in rows)])
    return markdown(columns)


def markdown(columns: Sequence[Sequence[str]]) -> str:
    """A table from its columns, each headed by its first cell."""
    padded = []
    for heading, *cells in columns:
        width = max(map(len, [heading, "---", *cells]))
        padded.append([cell.ljust(width) for cell in (heading, "-" * width, *cells)])
    return "\n".join(f"| {' | '.join(line)} |" for line in zip(*padded, strict=True))


def plain(name: str) -> str:
    """A file's or folder's name, as text in Markdown."""
    return _MARKUP.sub(r"\\\g<0>", one_line(name))


def _title(name: str, rows: Sequence[Row]) -> str:
    return f"{plain(name)}: {rows[0].cases} {'question' if rows[0].cases == 1 else 'questions'}"


def _with_interval(estimate: Estimate) -> str:
    return f"{estimate.mean:.4f} [{estimate.low:.4f}, {estimate.high:.4f}]"


def _p(p: float | None) -> str:
    if p is None:
        return ""
    return f"<{SMALLEST_P}" if p < SMALLEST_P else f"{p:.3f}"
