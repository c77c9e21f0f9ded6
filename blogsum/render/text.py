"""Summaries for a terminal."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from blogsum.render import origins, wording
from blogsum.render.lines import Line, Page, labelled, linked, marked, words
from blogsum.render.records import Answer, Figure, Origin, Quote
from blogsum.text.printable import one_line

BULLET = Text("  • ", "dim")
SUPPORTERS_SHOWN = 3
RUNNERS_UP_SHOWN = 5


def page(answers: Sequence[Answer], explain: bool = False) -> Page:
    numbers = origins.citations(answers)
    lines = [line for answer in answers for line in _answer(answer, numbers, explain)]
    if numbers:
        width = len(f"  [{len(numbers)}] ")
        sources = (Line(source_line(own), Text(f"[{n}] ".rjust(width), "dim")) for own, n in numbers.items())
        lines += [Line(Text("Sources", "bold")), *sources, Line()]
    lines += [Line(words(read, "dim")) for read in dict.fromkeys(answer.read for answer in answers)]
    return Page(lines)


def figure_line(figure: Figure) -> Text:
    return Text.assemble(words(f"{figure.label}:", "bold"), f" {wording.share(figure)}")


def figure_lines(figures: Sequence[Figure]) -> list[Line]:
    return [*(Line(figure_line(figure), Text("  ")) for figure in figures), Line()] if figures else []


def _answer(answer: Answer, numbers: dict[Origin, int], explain: bool) -> Iterator[Line]:
    yield Line(words(answer.question.text, "bold underline"))
    yield Line(words(wording.understood(answer.question), "dim"))
    yield Line()
    yield from figure_lines(answer.figures)
    if not answer.quotes:
        yield from (Line(Text(wording.NOTHING_ANSWERS)), Line())
    for heading, quotes in wording.sections(answer.quotes):
        if heading:
            yield Line(words(heading, "bold"))
        for quote in quotes:
            citation = linked(f"[{numbers[quote.document]}]", quote.document, "dim")
            body = Text.assemble(marked(quote.text, quote.triplets), " ", citation)
            yield Line(body, BULLET, one_line(wording.support(quote, answer)))
            if explain:
                yield from (*_explanation(quote), Line())
        if not explain:
            yield Line()
    if explain:
        yield from _passed_over(answer)
    yield from (Line(words(wording.settings(answer), "dim")), Line())


def _explanation(quote: Quote) -> list[Line]:
    rows = [(label, words(value, "dim")) for label, value in wording.explanation(quote)]
    for number, other in enumerate(quote.supporters[:SUPPORTERS_SHOWN]):
        said = f"{other.text} ({origins.credit(other.document)})"
        rows.append(("" if number else "also said", words(said, "dim")))
    if (others := len(quote.supporters) - SUPPORTERS_SHOWN) > 0:
        rows.append(("", Text(f"and {others:,} more", "dim")))
    return labelled(rows, len(BULLET) + 2)


def _passed_over(answer: Answer) -> Iterator[Line]:
    if answer.runners_up:
        yield Line(Text("Passed over", "bold"))
        for other in answer.runners_up[:RUNNERS_UP_SHOWN]:
            yield Line(words(other.text), BULLET)
            yield Line(words(wording.passed_over(other), "dim"), Text(" " * (len(BULLET) + 2)))
        yield Line()
    yield from (Line(words(remark, "dim")) for remark in answer.remarks)


def source_line(origin: Origin) -> Text:
    where, byline = linked(origins.whereabouts(origin), origin, "dim"), origins.byline(origin)
    return Text.assemble(words(byline), (" · ", "dim"), where) if byline else where
