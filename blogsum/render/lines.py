"""Lines for a terminal: wrapped and styled there, and whole and plain in a pipe or a file."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions
from rich.style import Style
from rich.text import Text

from blogsum.render import origins
from blogsum.render.marks import TARGET, runs
from blogsum.render.records import Origin, Passage
from blogsum.taste.triplets import Triplet
from blogsum.text.printable import one_line

# Only the terminal's own colours, which its theme keeps readable on light and on dark. Bold and
# underline carry the marks where there is no colour.
COLOURS = {"positive": "green", "negative": "red", "neutral": "default"}
SIDE_COLOURS = {"praise": "green", "criticism": "red", "wish": "cyan", "answer": "default"}
SIGNS = {"positive": "+", "negative": "−"}
MARKS = {"": "", TARGET: "bold", **{name: f"underline {colour}" for name, colour in COLOURS.items()}}
MAX_WIDTH = 110
"""Longer lines of prose are hard to read."""
MIN_BODY = 56
"""A note stands beside its line only if that leaves the line so many columns."""
GAP = 3


@dataclass(frozen=True)
class Line:
    body: Text = field(default_factory=Text)
    lead: Text = field(default_factory=Text)
    """Stands before the body, which wraps clear of it."""
    note: str = ""
    """Stands to the right of the body, or under it in a narrow terminal."""


@dataclass(frozen=True)
class Page:
    lines: Sequence[Line]

    @property
    def plain(self) -> str:
        """Unwrapped, so that a quote can be found with grep."""
        return "".join(
            f"{line.lead.plain}{line.body.plain}{f' ({line.note})' if line.note else ''}".rstrip() + "\n"
            for line in self.lines
        )

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        width = min(options.max_width, MAX_WIDTH)
        margin = max((cell_len(line.note) for line in self.lines), default=0) + GAP
        beside = width - margin >= MIN_BODY
        for line in self.lines:
            indent = Text(" " * len(line.lead))
            room = max(width - len(indent) - (margin if beside and line.note else 0), 1)
            rows = list(line.body.wrap(console, room))
            for row in rows:
                row.rstrip()
            if line.note and beside:
                gap = " " * (width - len(indent) - rows[0].cell_len - cell_len(line.note))
                rows[0] = Text.assemble(rows[0], gap, line.note)
            elif line.note:
                rows.append(Text(line.note, "dim"))
            for number, row in enumerate(rows):
                yield Text.assemble(indent if number else line.lead, row)


def clipped(text: str, width: int, style: str = "") -> Text:
    """Users' text, cut or padded to fill a column."""
    column = words(text, style)
    column.truncate(width, overflow="ellipsis", pad=True)
    return column


def words(text: str, style: str | Style = "") -> Text:
    """Users' text, or a phrase that holds some."""
    return Text(one_line(text), style)


def marked(text: str, triplets: Iterable[Triplet]) -> Text:
    return Text.assemble(*((piece, MARKS[mark]) for piece, mark in runs(text, triplets)))


def linked(label: str, origin: Origin, style: str = "") -> Text:
    """A label that opens the document's page, or else its file, in terminals that follow links."""
    return words(label, Style.parse(style) + Style(link=origins.web_link(origin) or _file_link(origin)))


def credited(passage: Passage) -> Text:
    credit = linked(f"({origins.credit(passage.document)})", passage.document, "dim")
    return Text.assemble(marked(passage.text, passage.triplets), " ", credit)


def labelled(rows: Sequence[tuple[str, Text]], indent: int) -> list[Line]:
    width = max((len(label) for label, _ in rows), default=0)
    return [Line(value, Text(f"{' ' * indent}{label:{width}}  ", "dim")) for label, value in rows]


def _file_link(origin: Origin) -> str | None:
    path = Path(origin.source or "")
    try:
        return path.resolve().as_uri() if path.is_file() else None
    except OSError:  # The source is no path, and too long to be one.
        return None
