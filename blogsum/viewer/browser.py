"""A list that can be opened into, beside the post and the reasons of its chosen row."""

from collections.abc import Callable
from typing import ClassVar

from rich.segment import Segment
from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.strip import Strip
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from blogsum.render import origins
from blogsum.render.lines import Page, labelled, marked, words
from blogsum.render.marks import surroundings
from blogsum.render.records import Passage
from blogsum.text.printable import one_line
from blogsum.viewer.listings import Entry, Listing


class Rows(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("j", "cursor_down", show=False),
        Binding("k", "cursor_up", show=False),
    ]

    def on_click(self, event: events.Click) -> None:
        """A first click chooses a row, and a second opens it."""
        index = event.style.meta.get("option")
        if index is not None and index != self.highlighted and not self.options[index].disabled:
            event.prevent_default()
            self.highlighted = index

    def render_line(self, y: int) -> Strip:
        """A bar marks the chosen row, whose background a terminal of few colours may not show."""
        strip = super().render_line(y)
        style = next((segment.style for segment in strip), None)
        if style is None or self.highlighted is None or style.meta.get("option") != self.highlighted:
            return strip
        return Strip.join([Strip([Segment("▌", style)]), strip.crop(1)])

    def scroll_to_highlight(self, top: bool = False) -> None:
        """Headings and notes at either end cannot be chosen, and would otherwise stay out of sight."""
        choices = [index for index, option in enumerate(self.options) if not option.disabled]
        if self.highlighted in choices[:1]:
            self.scroll_home(animate=False, immediate=True)
        elif self.highlighted in choices[-1:]:
            self.scroll_end(animate=False, immediate=True)
        super().scroll_to_highlight(top)


class Post(VerticalScroll):
    """A document, scrolled to the marked sentence."""

    _lead = Content()

    def compose(self) -> ComposeResult:
        yield Static()

    def show(self, passage: Passage | None) -> None:
        text, self._lead, self.border_title, self.border_subtitle = Content(), Content(), None, None
        if passage:
            before, after = surroundings(passage)
            sentence = marked(passage.text, passage.triplets)
            quiet = "$foreground 70%"
            self._lead = Content(before + " ".join(sentence.plain.split()[:1]))
            middle = Content.from_rich_text(sentence, self.app.console).stylize_before("bold on $primary 30%")
            text = Content.assemble((before, quiet), middle, (after, quiet))
            self.border_title = Content(one_line(origins.byline(passage.document)) or "In its post")
            self.border_subtitle = Content(
                one_line(passage.document.url or origins.short_place(passage.document))
            )
        self.query_one(Static).update(text)
        self._scroll_soon()

    def on_mount(self) -> None:
        # The text is laid out some time after it is set, and again when the terminal is resized.
        self.watch(self, "virtual_size", self._scroll_soon)

    def _scroll_soon(self) -> None:
        self.call_after_refresh(self._scroll_to_sentence)

    def _scroll_to_sentence(self) -> None:
        if width := self.query_one(Static).size.width:
            line = self._lead.get_height({}, width) - 1
            self.scroll_to(y=line - self.size.height // 4, animate=False, immediate=True)


class Browser(Container):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "Open", priority=True),
        Binding("right", "open", show=False),
        Binding("escape,left,backspace", "back", "Back", key_display="esc"),
        Binding("w", "why", "Why"),
        Binding("c", "copy", show=False),
        Binding("o", "visit", show=False),
    ]

    def __init__(self, widen: Callable[[Passage], Passage]) -> None:
        super().__init__()
        self._widen = widen
        self.listing = Listing("", [])
        self._trail: list[tuple[Listing, int | None]] = []
        self._possible: dict[str, bool] = {}

    def compose(self) -> ComposeResult:
        yield Rows()
        with Container(id="details"):
            yield Post()
            with VerticalScroll(id="why"):
                yield Static()

    @property
    def entry(self) -> Entry | None:
        index = self.query_one(Rows).highlighted
        return None if index is None else self.listing.entries[index]

    def show(self, listing: Listing) -> None:
        self._trail.clear()
        self._list(listing)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self._possible.get(action, True)

    @on(OptionList.OptionSelected)
    def action_open(self) -> None:
        if self.entry and self.entry.inside:
            self._trail.append((self.listing, self.query_one(Rows).highlighted))
            self._list(self.entry.inside())

    def action_back(self) -> None:
        self._list(*self._trail.pop())

    def action_why(self) -> None:
        self.toggle_class("-swapped")

    def action_copy(self) -> None:
        if passage := self.entry and self.entry.passage:
            source = filter(None, [origins.byline(passage.document), origins.whereabouts(passage.document)])
            self.app.copy_to_clipboard(one_line(f"“{passage.text}” ({', '.join(source)})"))
            self.notify("Copied the sentence and its source.")

    def action_visit(self) -> None:
        if passage := self.entry and self.entry.passage:
            if address := origins.web_link(passage.document):
                self.app.open_url(address)
            else:
                self.notify("This document has no web address.")

    def _list(self, listing: Listing, chosen: int | None = None) -> None:
        self.listing = listing
        rows = self.query_one(Rows)
        rows.border_title = Content(one_line(listing.title))
        self.query_one("#why").border_title = Content(one_line(listing.why))
        rows.set_options(Option(entry.row, disabled=entry.passage is None) for entry in listing.entries)
        first = next((index for index, entry in enumerate(listing.entries) if entry.passage), None)
        rows.highlighted = first if chosen is None else chosen
        self.set_class(first is None, "-bare")
        self._show_entry()

    @on(OptionList.OptionHighlighted)
    def _show_entry(self) -> None:
        entry = self.entry or Entry(Text())
        self.query_one(Post).show(entry.passage and self._widen(entry.passage))
        reasons = labelled([(label, words(value)) for label, value in entry.why], indent=0)
        self.query_one("#why Static", Static).update(Page(reasons))
        self.set_class(bool(entry.why), "-explained")
        possible = {"open": bool(entry.inside), "back": bool(self._trail), "why": bool(entry.why)}
        if possible != self._possible:  # Rebuilding the footer takes longer than all the rest.
            self._possible = possible
            self.refresh_bindings()
