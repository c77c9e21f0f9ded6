"""The viewer: its questions, its answers, and the keys that move between them."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from textual import events, on, work
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Footer, Input, Tab, Tabs

from blogsum.errors import BlogsumError
from blogsum.method import Method
from blogsum.render import destination, points, summaries, wording
from blogsum.render.formats import Format
from blogsum.render.records import Answer, Tally
from blogsum.session import Arguments
from blogsum.text.printable import one_line
from blogsum.viewer import colours, dialogs, listings
from blogsum.viewer.asking import Asking
from blogsum.viewer.browser import Browser, Rows
from blogsum.viewer.engine import Engine
from blogsum.viewer.history import History
from blogsum.viewer.status import Status

TABS = ("answer", "runners-up", "aspects", "sources", "points")
SAVING = "Saving"
WIDE = 120
"""From so many columns on, the post stands beside the list."""


class Viewer(App[None]):
    """With an engine it answers questions; with none it shows saved answers."""

    CSS_PATH = "viewer.tcss"
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]  # noqa: RUF012 - as Textual declares it
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("slash", "edit('question')", "Ask"),
        Binding("t", "edit('topic')", show=False),
        Binding("l", "length", "Length"),
        Binding("m", "method", "Method"),
        Binding("b", "by", "By"),
        Binding("s", "save", "Save"),
        Binding("left_square_bracket", "turn(-1)", show=False),
        Binding("right_square_bracket", "turn(1)", show=False),
        Binding("d", "toggle_dark", show=False),
        Binding("question_mark", "keys", "Keys"),
        Binding("q", "quit", "Quit"),
        Binding("ctrl+c", "quit", show=False, priority=True),
        *(Binding(str(number), f"tab('{name}')", show=False) for number, name in enumerate(TABS, 1)),
    ]

    def __init__(
        self,
        engine: Engine | None = None,
        arguments: Arguments | None = None,
        answers: Sequence[Answer] = (),
        inputs: Sequence[str | Path | None] = (),
    ) -> None:
        super().__init__()
        self.engine, self.arguments, self.history = engine, arguments or Arguments(""), History(answers)
        self._inputs = inputs
        self._warned_of_saving = False
        self._by: str | None = None
        self._tally: Tally | None = None
        """The points, while they are on show."""
        self._browser = Browser(engine.in_its_post if engine else lambda passage: passage)
        self._status = Status(engine)
        self._asking = Asking(editable=engine is not None)
        self._tabs = Tabs(*(Tab(f"{n} {name.capitalize()}", id=name) for n, name in enumerate(TABS, 1)))
        self._tabs.can_focus = False
        self.ansi_theme_dark, self.ansi_theme_light = colours.DARK, colours.LIGHT

    def compose(self) -> ComposeResult:
        yield from (self._asking, self._tabs, self._browser, self._status, Footer())

    def on_mount(self) -> None:
        self._show_answer()
        self.query_one("#question" if self.engine and not self.arguments.question else "Rows").focus()
        if self.engine:
            self._open(self.engine)

    def on_unmount(self) -> None:
        if self.engine:
            self.engine.close()

    async def on_event(self, event: events.Event) -> None:
        if self.engine and isinstance(event, events.Key | events.MouseDown | events.MouseScrollDown):
            self.engine.make_way()
        await super().on_event(event)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("edit", "length", "method", "by"):
            return self.engine is not None and not isinstance(self.focused, Input)
        return action != "save" or bool(self._tally or self.history.current)

    async def action_quit(self) -> None:
        if SAVING in self._status.jobs and not self._warned_of_saving:
            self._warned_of_saving = True
            self.notify("The file is not written yet. Quit again to give it up.", severity="warning")
        else:
            self.exit()

    def action_edit(self, name: str) -> None:
        self.query_one(f"#{name}").focus()

    def action_browse(self) -> None:
        self.screen_stack[0].set_focus(self._browser.query_one(Rows))

    def action_tab(self, name: str) -> None:
        if self._tabs.active == name:
            self._show_tab()
        self._tabs.active = name

    def action_keys(self) -> None:
        self.push_screen(dialogs.Keys())

    def action_turn(self, step: int) -> None:
        if self.history.turn(step) and self.engine:
            self.workers.cancel_group(self, "question")
            self.arguments = self.history.arguments or self.arguments
        self._show_answer()

    def action_method(self) -> None:
        methods = [*reversed(Method)] * 2
        self._change(replace(self.arguments, method=methods[methods.index(self.arguments.method) + 1]))

    @work
    async def action_length(self) -> None:
        if max_words := await self.push_screen_wait(dialogs.length(self.arguments.max_words)):
            self._change(replace(self.arguments, max_words=max_words))

    @work
    async def action_by(self) -> None:
        if (by := await self.push_screen_wait(dialogs.by(self._by))) is not None:
            self._by = by or None
            self.action_tab("points")

    @work
    async def action_save(self) -> None:
        tally, answers = self._tally, self.history.answers[:]
        saving = await self.push_screen_wait(dialogs.save(self._inputs, 0 if tally else len(answers)))
        if saving is None:
            return
        path, form, every_answer = saving
        if self.history.current and not every_answer:
            answers = [self.history.current]

        def save() -> str:
            result = points.render(tally, form) if tally else summaries.render(answers, form)
            return destination.save(result, path, self._inputs)

        self._warned_of_saving = False
        with self._working(SAVING):
            if self.engine and not tally and form is Format.JSON:
                answers = [await self.engine.with_aspects(answer) for answer in answers]
            self.notify(one_line(await asyncio.to_thread(save)), markup=False)

    @on(Input.Submitted)
    def _submit(self) -> None:
        question, topic = self._asking.question.value, self._asking.topic
        if question.strip() or not (topic or self._tabs.active == "points"):
            self.ask(replace(self.arguments, question=question, topic=topic))
        else:
            self.action_browse()
            self.action_tab("points")

    @work(exclusive=True, group="question")
    async def ask(self, arguments: Arguments) -> None:
        assert self.engine
        with self._working("Answering"):
            arguments.check()
            self.arguments = arguments
            self.action_browse()
            self._tabs.active = "answer"  # Leaving the aspects or the points stops the search for them.
            self.history.add(await self.engine.answer(arguments), arguments)
            if len(self.history.answers) == 1:
                self.refresh_bindings()  # There is now something to save.
            self._show_answer()
            self._prepare(self.engine)

    def _change(self, arguments: Arguments) -> None:
        self.arguments = arguments
        if arguments.question:
            self.ask(arguments)
        else:
            self._show_settings()

    @work
    async def _open(self, engine: Engine) -> None:
        if self.arguments.question:
            self.ask(self.arguments)
        with self._working("Loading"):
            loaded = await engine.open(self.arguments)
            if loaded.skipped and self.arguments.question:
                self.notify("Press 4 to see how the sources were read, and what was skipped.")
            if self.history.current is None:
                self._show_tab()
            self._prepare(engine)

    @work(exclusive=True, group="ahead")
    async def _prepare(self, engine: Engine) -> None:
        await engine.prepare()

    def _show_answer(self) -> None:
        if answer := self.history.current:
            topic = self.arguments.topic if self.engine else answer.question.topic
            self._asking.show(answer.question.text, topic, wording.understood(answer.question))
        else:
            self._asking.show(self.arguments.question, self.arguments.topic, "")
        self._show_settings()
        self._show_tab()

    def _show_settings(self) -> None:
        answer, arguments = self.history.current, self.arguments
        unasked = f"Up to {arguments.max_words:,} words · {arguments.method} method"
        self._status.resting = self.history.position + (wording.settings(answer) if answer else unasked)
        self._status.redraw()

    @on(Tabs.TabActivated)
    def _show_tab(self) -> None:
        self.workers.cancel_group(self, "tab")
        answer, tab = self.history.current, self._tabs.active or "answer"
        topic = (answer.question.topic or None) if answer else self._asking.topic
        self._hold(None)
        if tab == "aspects":
            self._show_aspects(answer, topic)
        elif tab == "points":
            self._show_points(self._asking.topic or topic)
        elif answer:
            views = {
                "answer": listings.quotes,
                "runners-up": listings.runners_up,
                "sources": listings.sources,
            }
            self._browser.show(views[tab](answer))
        else:
            self._browser.show(listings.welcome(self.engine.loaded if self.engine else None))

    @work(group="tab")
    async def _show_points(self, topic: str | None) -> None:
        if not self.engine:
            self._browser.show(listings.message("A saved summary holds only the points that it quotes."))
            return
        self._browser.show(listings.message("Counting the points…"))
        with self._status.working("Counting the points"):
            try:
                tally = await self.engine.points(topic, self._by)
            except BlogsumError as error:  # It lists the columns to count by, so it stays in sight.
                self._browser.show(listings.message(str(error)))
                return
        self._hold(tally)
        self._browser.show(listings.points(tally))

    def _hold(self, tally: Tally | None) -> None:
        if tally is not self._tally:
            self._tally = tally
            self.refresh_bindings()  # There may now be something to save, or nothing.

    @work(group="tab")
    async def _show_aspects(self, answer: Answer | None, topic: str | None) -> None:
        found = answer.aspects if answer else None
        if self.engine:
            self._browser.show(listings.message("Finding the aspects…"))
            with self._working("Finding the aspects"):
                found = await self.engine.aspects(topic, answer.question.text if answer else None)
        self._browser.show(listings.aspects(found, topic))

    @contextmanager
    def _working(self, job: str) -> Iterator[None]:
        """Show the job in the status line, and its failure as a notice."""
        try:
            with self._status.working(job):
                yield
        except BlogsumError as error:
            self.notify(one_line(str(error)), severity="error", markup=False, timeout=10)
