"""What the viewer lists: quotes, runners-up, aspects and sources, and the sentences under each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from rich.text import Text

from blogsum.render import wording
from blogsum.render.chart import Chart, ChartRow
from blogsum.render.lines import COLOURS, SIGNS, Line, Page, marked, words
from blogsum.render.records import Answer, Aspect, Passage, Quote
from blogsum.session import Loaded
from blogsum.text.printable import one_line

EXAMPLES = (
    "• reasons: Why do people dislike X?",
    "• a comparison: Why do people prefer X to Y?",
    "• suggestions: What do people want from X?",
    "• both sides: What do people think of X?",
)
MAX_SENTENCES = 500
"""More rows than this take long to lay out. The JSON format has them all."""


@dataclass(frozen=True)
class Entry:
    """A row. One with no passage is a heading or a message, and cannot be chosen."""

    row: Text | Page | ChartRow
    passage: Passage | None = None
    why: Sequence[tuple[str, str]] = ()
    inside: Callable[[], "Listing"] | None = None


@dataclass(frozen=True)
class Listing:
    title: str
    entries: Sequence[Entry]


def message(*lines: str) -> Listing:
    return Listing("", [Entry(words(line)) for line in lines])


def welcome(loaded: Loaded | None) -> Listing:
    """What stands in the list until a question is answered."""
    read = (loaded.read, *loaded.skipped) if loaded else ()
    invitation = message("Type a question and press Enter. It may ask for:", *EXAMPLES, " ")
    return Listing("", [*invitation.entries, *(Entry(words(line, "dim")) for line in read)])


def quotes(answer: Answer) -> Listing:
    if not answer.quotes:
        return message(wording.NOTHING_ANSWERS, *answer.notices)
    width = max(len(_count(quote)) for quote in answer.quotes)
    entries = []
    for heading, run in wording.sections(answer.quotes):
        if heading:
            entries.append(Entry(words(heading, "bold")))
        for quote in run:
            row = _row(Text(f"{_count(quote):>{width}}  ", "bold"), marked(quote.text, quote.triplets))
            why = [("support", wording.support(quote, answer)), *wording.explanation(quote)]
            entries.append(Entry(row, quote, why, partial(_supporters, quote, answer)))
    entries += [Entry(words(line, "dim")) for line in (*answer.notices, *answer.remarks)]
    return Listing(f"Quotes, and how many of {wording.people(answer.people)} make each point", entries)


def runners_up(answer: Answer) -> Listing:
    entries = []
    for other in answer.runners_up:
        reason = wording.passed_over(other)
        row = _row(Text("• ", "dim"), Text.assemble(words(other.text), "\n", words(reason, "dim")))
        entries.append(Entry(row, other, [("not quoted", reason)]))
    return Listing("The best sentences that were not quoted", entries) if entries else message("None.")


def aspects(found: Sequence[Aspect] | None, topic: str | None) -> Listing:
    if found is None:
        return message("There are no aspects to show. A summary holds them only if the viewer saved it.")
    if not found:
        return message(wording.NO_ASPECTS)
    chart = Chart(found)
    entries = [Entry(ChartRow(chart, None))]
    for aspect in found:
        larger = max(aspect.sides.values(), key=lambda side: side.people)
        best = next(iter(larger.quotes), None)
        entries.append(Entry(ChartRow(chart, aspect), best, inside=partial(_opinions, aspect)))
    entries += [Entry(Text(caveat, "dim")) for caveat in wording.caveats(found)]
    return Listing(wording.aspects_title(topic), entries)


def sources(answer: Answer) -> Listing:
    entries = [Entry(words(line, "dim")) for line in (answer.read, *answer.skipped)]
    for origin, number in wording.citations([answer]).items():
        quoted = [quote for quote in answer.quotes if quote.document == origin]
        name = Text.assemble(words(wording.byline(origin)), " ", words(wording.whereabouts(origin), "dim"))
        inside = partial(Listing, f"Quoted from {wording.credit(origin)}", _sentences(quoted))
        entries.append(Entry(_row(Text(f"[{number}] ", "dim"), name), quoted[0], inside=inside))
    return Listing("What was read, and the documents quoted", entries)


def _supporters(quote: Quote, answer: Answer) -> Listing:
    title = f"Who makes this point: {wording.support(quote, answer)}"
    return Listing(title, _sentences([quote, *quote.supporters]))


def _opinions(aspect: Aspect) -> Listing:
    entries = [Entry(words(wording.synonyms(aspect), "dim"))] if aspect.synonyms else []
    # The smaller side comes first, since it would be lost under the other.
    for lean, side in sorted(aspect.sides.items(), key=lambda item: item[1].people):
        if side.quotes:
            entries.append(Entry(Text(wording.side_heading(lean, side), "bold")))
            entries += _sentences(side.quotes, Text(f"{SIGNS[lean]} ", COLOURS[lean]))
    return Listing(f"What people say of {aspect.name}", entries)


def _sentences(passages: Sequence[Passage], lead: Text | None = None) -> list[Entry]:
    entries = []
    for passage in passages[:MAX_SENTENCES]:
        credit = (f" ({one_line(wording.credit(passage.document))})", "dim")
        body = Text.assemble(marked(passage.text, passage.triplets), credit)
        entries.append(Entry(_row(lead or Text("• ", "dim"), body), passage))
    if (others := len(passages) - MAX_SENTENCES) > 0:
        entries.append(Entry(Text(f"and {others:,} more, which a JSON summary lists", "dim")))
    return entries


def _row(lead: Text, body: Text) -> Page:
    return Page([Line(body, lead)])


def _count(quote: Quote) -> str:
    return f"{quote.support:,}{'+' if quote.support_is_minimum else ''}"
