"""What the viewer lists: quotes, runners-up, aspects, sources and points, and the sentences under each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from rich.text import Text

from blogsum.counts import Count
from blogsum.render import origins, outline, wording
from blogsum.render.aspects import chart
from blogsum.render.lines import COLOURS, SIGNS, Line, Page, clipped, credited, marked, words
from blogsum.render.points import bar
from blogsum.render.records import Answer, Aspect, Counted, Passage, Point, Quote, Tally
from blogsum.render.text import figure_line, source_line
from blogsum.session import Loaded
from blogsum.text.printable import one_line

INVITATION = "Type a question and press Enter. It may ask for:"
EXAMPLES = (
    "• reasons: Why do people dislike X?",
    "• a comparison: Why do people prefer X to Y?",
    "• suggestions: What do people want from X?",
    "• both sides: What do people think of X?",
)
MAX_SENTENCES = 500
"""More rows than this take long to lay out. The JSON format has them all."""
MAX_SEGMENT_NAME = 20
BULLET = Text("• ", "dim")


@dataclass(frozen=True)
class Entry:
    """A row. One with no passage is a heading or a message, and cannot be chosen."""

    row: Text | Page
    passage: Passage | None = None
    why: Sequence[tuple[str, str]] = ()
    inside: Callable[[], "Listing"] | None = None


@dataclass(frozen=True)
class Listing:
    title: str
    entries: Sequence[Entry]
    why: str = "Why"
    """The title over the entries' `why`."""


def message(*lines: str) -> Listing:
    return Listing("", [Entry(words(line)) for line in lines])


def welcome(loaded: Loaded | None) -> Listing:
    """What stands in the list until a question is answered."""
    read = (loaded.read, *loaded.skipped) if loaded else ()
    invitation = message(INVITATION, *EXAMPLES, "Or press Esc and 5 for every point, with its count.", " ")
    return Listing("", [*invitation.entries, *(Entry(words(line, "dim")) for line in read)])


def quotes(answer: Answer) -> Listing:
    entries = [Entry(figure_line(figure)) for figure in answer.figures]
    if not answer.quotes:
        return Listing("", [*entries, *message(wording.NOTHING_ANSWERS, *answer.notices).entries])
    for heading, run in wording.sections(answer.quotes):
        if heading:
            entries.append(Entry(words(heading, "bold")))
        entries += (_quote(quote, answer) for quote in run)
    entries += [Entry(words(line, "dim")) for line in (*answer.notices, *answer.remarks)]
    is_of_all = all(answer.count_of(quote).of == answer.people for quote in answer.quotes)
    among = f"of {wording.people(answer.people)}" if is_of_all else "people"
    return Listing(f"Quotes, and how many {among} make each point", entries)


def runners_up(answer: Answer) -> Listing:
    entries = []
    for other in answer.runners_up:
        reason = wording.passed_over(other)
        row = _row(BULLET, Text.assemble(words(other.text), "\n", words(reason, "dim")))
        entries.append(Entry(row, other, [("not quoted", reason)]))
    return Listing("The best sentences that were not quoted", entries) if entries else message("None.")


def aspects(found: Sequence[Aspect] | None, topic: str | None) -> Listing:
    if found is None:
        return message("There are no aspects to show. A summary holds them only if the viewer saved it.")
    if not found:
        return message(wording.NO_ASPECTS)
    legend, *rows = chart(found)
    entries = [Entry(legend)]
    for aspect, row in zip(found, rows, strict=True):
        larger = max(aspect.sides.values(), key=lambda side: side.people)
        best = next(iter(larger.quotes), None)
        entries.append(Entry(row, best, inside=partial(_opinions, aspect)))
    entries += [Entry(Text(caveat, "dim")) for caveat in wording.caveats(found)]
    return Listing(wording.aspects_title(topic), entries)


def sources(answer: Answer) -> Listing:
    entries = [Entry(words(line, "dim")) for line in (answer.read, *answer.skipped)]
    for origin, number in origins.citations([answer]).items():
        quoted = [quote for quote in answer.quotes if quote.document == origin]
        inside = partial(_people, f"Quoted from {origins.credit(origin)}", quoted)
        entries.append(
            Entry(_row(Text(f"[{number}] ", "dim"), source_line(origin)), quoted[0], inside=inside)
        )
    return Listing("What was read, and the documents quoted", entries)


def points(tally: Tally) -> Listing:
    notes = [
        f"{wording.scope(tally)} {tally.read}",
        *tally.notices,
        *([] if tally.points else [wording.NO_POINTS]),
    ]
    if tally.by and tally.points:
        notes.append(outline.MARKS_KEY if outline.differences(tally) else outline.NO_DIFFERENCES)
    entries = [Entry(words(note, "dim")) for note in notes]
    entries += (Entry(figure_line(figure)) for figure in tally.figures)
    for group in outline.groups(tally):
        entries += [*(_counted(row, tally) for row in group), Entry(Text(" "))]
    rest = wording.in_no_point(tally)
    inside = partial(_people, rest, tally.unplaced)
    entries.append(Entry(Text(rest, "bold"), next(iter(tally.unplaced), None), inside=inside))
    return Listing(wording.title(tally), entries, f"By {outline.field(tally)}")


def _counted(row: Counted, tally: Tally) -> Entry:
    lines, shares = bar(row, tally), []
    for segment, own in zip(tally.segments, row.segments, strict=True):
        mark = outline.MARKS[own.difference]
        shares.append(
            (clipped(segment.name, MAX_SEGMENT_NAME).plain.rstrip(), f"{wording.share(own)} {mark}")
        )
        if mark:
            lead = Text(f"{' ' * len(lines[1].lead)}{mark} ")
            lines.append(Line(words(f"{outline.named(segment, tally)}: {wording.share(own)}"), lead))
    if not isinstance(row, Point):
        return Entry(Page(lines))
    inside = partial(_people, f"Who makes this point: {wording.share(row)}", row.members)
    return Entry(Page(lines), row.members[0], shares, inside)


def _quote(quote: Quote, answer: Answer) -> Entry:
    width = max(len(_count(answer.count_of(own))) for own in answer.quotes)
    count, support = answer.count_of(quote), wording.support(quote, answer)
    body = marked(quote.text, quote.triplets)
    if count.margin or count.of != answer.people or quote.counterpart:  # The number alone would mislead.
        body.append(f"\n{one_line(support)}", "dim")
    inside = partial(_people, f"Who makes this point: {support}", [quote, *quote.supporters])
    why = [("support", support), *wording.explanation(quote)]
    return Entry(_row(Text(f"{_count(count):>{width}}  ", "bold"), body), quote, why, inside)


def _people(title: str, passages: Sequence[Passage]) -> Listing:
    return Listing(title, _sentences(passages))


def _opinions(aspect: Aspect) -> Listing:
    entries = [Entry(words(f"Also called {', '.join(aspect.synonyms)}.", "dim"))] if aspect.synonyms else []
    # The smaller side comes first, since it would be lost under the other.
    for sentiment, side in sorted(aspect.sides.items(), key=lambda item: item[1].people):
        if side.quotes:
            heading = f"{wording.SIDE_NAMES[sentiment].capitalize()} from {wording.people(side.people)}"
            entries.append(Entry(Text(heading, "bold")))
            entries += _sentences(side.quotes, Text(f"{SIGNS[sentiment]} ", COLOURS[sentiment]))
    return Listing(f"What people say of {aspect.name}", entries)


def _sentences(passages: Sequence[Passage], lead: Text = BULLET) -> list[Entry]:
    entries = [Entry(_row(lead, credited(passage)), passage) for passage in passages[:MAX_SENTENCES]]
    if (others := len(passages) - MAX_SENTENCES) > 0:
        entries.append(Entry(Text(f"and {others:,} more, which a saved .json lists", "dim")))
    return entries


def _row(lead: Text, body: Text) -> Page:
    return Page([Line(body, lead)])


def _count(count: Count) -> str:
    return f"{'~' if count.margin else ''}{wording.rounded(count):,}{'+' if count.is_minimum else ''}"
