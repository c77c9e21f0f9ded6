"""The top of the screen: the question, its topic, and how they were understood."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Label

from blogsum.render.lines import words
from blogsum.text.printable import one_line


class Field(Input):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Answer"),
        Binding("escape,down", "app.browse", "To the list", key_display="esc"),
    ]

    def show(self, text: str) -> None:
        """An answer that arrives while the next question is being typed leaves that alone."""
        if not (self.has_focus and self.value):
            self.value, self.cursor_position = one_line(text), 0


class Asking(Vertical):
    def __init__(self, editable: bool) -> None:
        super().__init__()
        fixed = not editable
        self.question = Field(id="question", placeholder="Type one here", compact=True, disabled=fixed)
        self._topic = Field(id="topic", placeholder="optional", compact=True, disabled=fixed)
        self._understood = Label(id="understood")

    @property
    def topic(self) -> str | None:
        return self._topic.value.strip() or None

    def compose(self) -> ComposeResult:
        yield Horizontal(Label("Question"), self.question, Label("Topic"), self._topic)
        yield self._understood

    def show(self, question: str, topic: str | None, understood: str) -> None:
        self.question.show(question)
        self._topic.show(topic or "")
        self._understood.update(words(understood))
