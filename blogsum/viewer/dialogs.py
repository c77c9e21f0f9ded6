"""The small windows: the length, the segments, saving, and the keys."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import ClassVar, TypeVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Button, Checkbox, Input, Label, Static

from blogsum.corpus import MAX_WORDS
from blogsum.errors import BlogsumError
from blogsum.render import destination
from blogsum.render.formats import PointsFormat, SummaryFormat, endings, format_of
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


class Dialog(ModalScreen[T | None]):
    """Asks for one value, and stays open until it is a good one."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)", "Cancel")]
    AUTO_FOCUS = "Input"
    heading: ClassVar[str]
    button: ClassVar[str]

    def fields(self) -> ComposeResult:
        raise NotImplementedError

    def value(self, typed: str) -> T:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = self.heading
            yield from self.fields()
            yield Label(id="problem")
            with Horizontal():
                yield Button(self.button, "primary", id="accept", compact=True)
                yield Button("Cancel", action="screen.dismiss(None)", compact=True)

    @on(Input.Submitted)
    @on(Button.Pressed, "#accept")
    def _accept(self, event: Input.Submitted | Button.Pressed) -> None:
        event.stop()
        try:
            self.dismiss(self.value(self.query_one(Input).value.strip()))
        except BlogsumError as error:
            self.query_one("#problem", Label).update(words(str(error)))


class Length(Dialog[int]):
    heading, button = "Length", "Answer again"

    def __init__(self, max_words: int) -> None:
        super().__init__()
        self._max_words = max_words

    def fields(self) -> ComposeResult:
        yield Label("The most words in an answer:")
        yield Input(str(self._max_words), max_length=10, compact=True)

    def value(self, typed: str) -> int:
        if not typed.isdecimal() or not 1 <= int(typed) <= MAX_WORDS:
            raise BlogsumError(f"Give a whole number from 1 to {MAX_WORDS:,}.")
        return int(typed)


class By(Dialog[str]):
    heading, button = "Segments", "Count"

    def __init__(self, by: str | None) -> None:
        super().__init__()
        self._by = by

    def fields(self) -> ComposeResult:
        yield Label("Count by a column, month, year, or such as model=Dot,Show. Empty for none:")
        yield Input(self._by, compact=True)

    def value(self, typed: str) -> str:
        return typed


@dataclass(frozen=True)
class Saving:
    path: Path
    form: str
    every_answer: bool


class Save(Dialog[Saving]):
    heading, button = "Save", "Save"

    def __init__(self, inputs: Sequence[str | Path | None], answers: int) -> None:
        """With no answers, it is the points that are saved."""
        super().__init__()
        self._formats: type[StrEnum] = SummaryFormat if answers else PointsFormat
        self._inputs, self._answers = inputs, answers
        self._warned_of: Path | None = None

    def fields(self) -> ComposeResult:
        yield Label(f"The ending sets the format: {', '.join(endings(self._formats))}")
        yield Input("summary.html" if self._answers else "points.html", compact=True)
        every = Checkbox(f"All {self._answers} questions, in one report", compact=True)
        every.display = self._answers > 1
        yield every

    def value(self, typed: str) -> Saving:
        if not typed:
            raise BlogsumError("Name a file.")
        path = Path.home() / typed[2:] if typed.startswith("~/") else Path(typed)
        form = format_of(path, self._formats)
        existing = [own for own in destination.check_all(path, form, self._inputs) if own.exists()]
        if existing and path != self._warned_of:
            self._warned_of = path
            raise BlogsumError(" ".join(f"{own} exists. Save again to replace it." for own in existing))
        return Saving(path, form, self.query_one(Checkbox).value)


class Keys(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q,question_mark,enter", "dismiss", "Close")]
    AUTO_FOCUS = "VerticalScroll"

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog") as box:
            box.border_title, box.border_subtitle = "Keys", "Esc closes this"
            yield Static(Page(labelled([(keys, Text(use)) for keys, use in KEYS.items()], indent=0)))

    def on_click(self) -> None:
        self.dismiss()
