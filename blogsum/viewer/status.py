"""The bottom line: what the viewer is working on, or else how the answer was made."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Label

from blogsum.text.printable import one_line
from blogsum.viewer.engine import Engine

TICK_SECONDS = 0.15
_FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"


class Status(Horizontal):
    def __init__(self, engine: Engine | None) -> None:
        super().__init__()
        self.resting = ""
        self._engine = engine
        self.jobs: list[str] = []
        self._frames = cycle(_FRAMES)

    def compose(self) -> ComposeResult:
        yield Label(id="doing")
        yield Label(id="ahead")

    def on_mount(self) -> None:
        self.set_interval(TICK_SECONDS, self.redraw)

    @contextmanager
    def working(self, job: str) -> Iterator[None]:
        self.jobs.append(job)
        try:
            yield
        finally:
            self.jobs.remove(job)

    def redraw(self) -> None:
        engine, doing = self._engine, self.resting
        if self.jobs:
            doing = f"{next(self._frames)} {self.jobs[0]}… {engine.step if engine else ''}"
        ahead = f"analysed {engine.prepared:.0%}" if engine and engine.prepared < 1 else ""
        self.set_class(bool(self.jobs), "-working")
        for label, text in zip(self.query(Label), (one_line(doing), ahead), strict=False):
            if str(label.content) != text:
                label.update(Content(text), layout=False)
