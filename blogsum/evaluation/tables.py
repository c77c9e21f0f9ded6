"""A report as Markdown tables, padded so that they read well in a terminal too."""

from collections.abc import Mapping, Sequence

from blogsum.evaluation.harness import ANSWER_PRECISION
from blogsum.evaluation.report import Estimate, Report, Row
from blogsum.evaluation.statistics import CONFIDENCE
from blogsum.text.printable import as_markdown, counted, one_line

SMALLEST_P = 0.001
_POINT_HEADINGS = {
    "precision": "Precision",
    "coverage": "Coverage",
    "repeats": "Repeats",
    "people_f": "People F",
}


def headings(part: str = "f") -> dict[str, str]:
    """The measures of a summary's text, with ROUGE as "f", "precision" or "recall"."""
    letter = part[0].upper()
    return {
        f"rouge_2_{part}": f"ROUGE-2 {letter}",
        f"rouge_su4_{part}": f"ROUGE-SU4 {letter}",
        ANSWER_PRECISION: "Answer precision",
    }


def render(report: Report, part: str = "f") -> str:
    """A table for each set, one for them all if there are several, and the signature."""
    sections = [
        f"{as_markdown(name)}: {counted(rows[0].cases, 'question')}\n\n{table(rows, part)}"
        for name, rows in report.sets.items()
    ]
    if len(report.sets) > 1:
        title = "All sets: geometric mean of their ROUGE, mean of their other scores"
        sections.append(f"{title}\n\n{table(report.overall, part)}")
    return "\n\n".join([*sections, legend(report)])


def legend(report: Report) -> str:
    text = f"In brackets: {CONFIDENCE}% bootstrap interval."
    if len(report.overall) > 1:
        text += f" p: paired randomization test against {as_markdown(report.baseline)}."
    return f"{text}\nSignature: {one_line(report.signature)}"


def table(rows: Sequence[Row], part: str = "f") -> str:
    """The points measures stand in a table of their own, since one for all would be too wide to read."""
    groups = [columns for group in (_POINT_HEADINGS, headings(part)) if (columns := _columns(rows, group))]
    groups[-1].append(["Words", *(f"{row.words:.0f}" for row in rows)])
    if any(row.failed for row in rows):
        groups[-1].append(["Failed", *(str(row.failed) for row in rows)])
    systems = ["System", *(as_markdown(row.system) for row in rows)]
    return "\n\n".join(markdown([systems, *columns]) for columns in groups)


def markdown(columns: Sequence[Sequence[str]]) -> str:
    """A table from its columns, each headed by its first cell."""
    padded = []
    for heading, *cells in columns:
        width = max(map(len, [heading, "---", *cells]))
        padded.append([cell.ljust(width) for cell in (heading, "-" * width, *cells)])
    return "\n".join(f"| {' | '.join(line)} |" for line in zip(*padded, strict=True))


def _columns(rows: Sequence[Row], measures: Mapping[str, str]) -> list[list[str]]:
    columns = []
    for measure, heading in measures.items():
        estimates = [row.scores.get(measure) for row in rows]
        if any(estimates):
            columns.append([heading, *map(_with_interval, estimates)])
            if len(rows) > 1:
                columns.append(["p", *(_p(estimate.p) if estimate else "" for estimate in estimates)])
    return columns


def _with_interval(estimate: Estimate | None) -> str:
    return f"{estimate.mean:.4f} [{estimate.low:.4f}, {estimate.high:.4f}]" if estimate else ""


def _p(p: float | None) -> str:
    if p is None:
        return ""
    return f"<{SMALLEST_P}" if p < SMALLEST_P else f"{p:.3f}"
