"""Summaries as Markdown."""

from collections.abc import Iterator, Sequence

from blogsum.render import origins, wording
from blogsum.render.records import Answer, Origin
from blogsum.text.printable import as_markdown


def document(answers: Sequence[Answer], explain: bool = False) -> str:
    numbers = origins.citations(answers)
    blocks = [block for answer in answers for block in _answer(answer, numbers, explain)]
    if numbers:
        sources = (f"{number}. {_source(origin)}" for origin, number in numbers.items())
        blocks += ["## Sources" if len(answers) == 1 else "# Sources", "\n".join(sources)]
    blocks += dict.fromkeys(as_markdown(answer.read) for answer in answers)
    return "\n\n".join(blocks) + "\n"


def _answer(answer: Answer, numbers: dict[Origin, int], explain: bool) -> Iterator[str]:
    yield f"# {as_markdown(answer.question.text)}"
    yield as_markdown(wording.understood(answer.question))
    yield from (
        f"**{as_markdown(figure.label)}:** {as_markdown(wording.share(figure))}" for figure in answer.figures
    )
    if not answer.quotes:
        yield f"**{wording.NOTHING_ANSWERS}**"
    for heading, quotes in wording.sections(answer.quotes):
        if heading:
            yield f"## {as_markdown(heading)}"
        items = []
        for quote in quotes:
            citation = _linked(rf"\[{numbers[quote.document]}\]", quote.document)
            support = as_markdown(wording.support(quote, answer))
            items.append(f"- {as_markdown(quote.text)} {citation} *({support})*")
            if explain:
                items += (f"  - {label}: {as_markdown(value)}" for label, value in wording.explanation(quote))
        yield "\n".join(items)
    if explain and answer.runners_up:
        yield "## Passed over"
        yield "\n".join(
            f"- {as_markdown(other.text)}\n  - {as_markdown(wording.passed_over(other))}"
            for other in answer.runners_up
        )
    yield from map(as_markdown, (*answer.notices, *(answer.remarks if explain else ())))
    yield as_markdown(wording.settings(answer))


def _source(origin: Origin) -> str:
    where = _linked(as_markdown(origins.whereabouts(origin)), origin)
    return " · ".join(filter(None, [as_markdown(origins.byline(origin)), where]))


def _linked(label: str, origin: Origin) -> str:
    address = origins.web_link(origin)
    return f"[{label}]({address})" if address else label
