"""The small windows: the length, the segments, saving, and the keys."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar, TypeVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Checkbox, Input, Label, Static

from blogsum.corpus import MAX_WORDS
from blogsum.errors import BlogsumError
from blogsum.render import destination
from blogsum.render.formats import OF_POINTS, OF_SUMMARIES, Format, endings, format_of
from blogsum.render.lines import Page, labelled, words

T = TypeVar("T")
KEYS = {
    "/  t": "Type a question, or its topic. Enter asks it",
    "↑ ↓  j k": "Move through the rows",
    "Enter  →": "Open the sentences of a quote, an aspect or a point",
    "Esc  ←": "Go back",
    "1 2 3 4 5": "Answer, runners-up, aspects, sources, points",
    "b": "Count the points by a column, month or year",
    "w": "Show or hide why it was chosen, or a point's segments",
    "Tab": "Move between the panes, to scroll a post",
    "[  ]": "The previous question, the next",
    "l  m": "Change the length, or the method",
    "c  o": "Copy the sentence with its source, or open its page",
    "s": "Save the answer, or the points, as a page, a sheet or text",
    "d": "Dark or light colours",
    "q  Ctrl-C": "Quit",
    "Mouse": "Click a row, and again to open it. Tabs and keys click too",
}


class Prompt(ModalScreen[T | None]):
    """Asks for one value, and stays open while `read` refuses what is typed."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)", "Cancel")]
    AUTO_FOCUS = "Input"

    def __init__(
        self, heading: str, label: str, typed: str, read: Callable[[str], T], button: str, *more: Widget
    ) -> None:
        super().__init__()
        self._heading, self._read, self._button = heading, read, button
        self._fields = Label(label), Input(typed, compact=True), *more

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = self._heading
            yield from self._fields
            yield Label(id="problem")
            with Horizontal():
                yield Button(self._button, "primary", id="accept", compact=True)
                yield Button("Cancel", action="screen.dismiss(None)", compact=True)

    @on(Input.Submitted)
    @on(Button.Pressed, "#accept")
    def _accept(self, event: Input.Submitted | Button.Pressed) -> None:
        event.stop()
        try:
            self.dismiss(self._read(self.query_one(Input).value.strip()))
        except BlogsumError as error:
            self.query_one("#problem", Label).update(words(str(error)))


def length(max_words: int) -> Prompt[int]:
    def read(typed: str) -> int:
        if not re.fullmatch(r"\d{1,9}", typed) or not 1 <= int(typed) <= MAX_WORDS:
            raise BlogsumError(f"Give a whole number from 1 to {MAX_WORDS:,}.")
        return int(typed)

    return Prompt("Length", "The most words in an answer:", str(max_words), read, "Answer again")


def by(field: str | None) -> Prompt[str]:
    label = "Count by a column, month, year, or such as model=Dot,Show. Empty for none:"
    return Prompt("Segments", label, field or "", str, "Count")


def save(inputs: Sequence[str | Path | None], answers: int) -> Prompt[tuple[Path, Format, bool]]:
    """Gives the file, its format, and whether every answer is wanted. With no answers, it saves points."""
    formats = OF_SUMMARIES if answers else OF_POINTS
    every = Checkbox(f"All {answers} questions, in one report", compact=True)
    every.display = answers > 1
    warned_of = set[Path]()

    def read(typed: str) -> tuple[Path, Format, bool]:
        if not typed:
            raise BlogsumError("Name a file.")
        path = Path.home() / typed[2:] if typed.startswith("~/") else Path(typed)
        form = format_of(path, formats)
        existing = [own for own in destination.check(path, inputs, form is Format.CSV) if own.exists()]
        if existing and path not in warned_of:
            warned_of.add(path)
            raise BlogsumError(" ".join(f"{own} exists. Save again to replace it." for own in existing))
        return path, form, every.value

    label = f"The ending sets the format: {', '.join(endings(formats))}"
    return Prompt("Save", label, "summary.html" if answers else "points.html", read, "Save", every)


class Keys(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q,question_mark,enter", "dismiss", "Close")]
    AUTO_FOCUS = "VerticalScroll"

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog") as box:
            box.border_title, box.border_subtitle = "Keys", "Esc closes this"
            yield Static(Page(labelled([(keys, Text(use)) for keys, use in KEYS.items()], indent=0)))

    def on_click(self) -> None:
        self.dismiss()
