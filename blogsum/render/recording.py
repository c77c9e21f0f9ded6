"""From the library's results, which point into whole documents, to records that stand alone."""

import re
from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any, TypeVar

from blogsum.analysis.aspect import Side
from blogsum.counts import Figure
from blogsum.method import DEFAULT_ASPECTS
from blogsum.render import records
from blogsum.results import Quote, Summary
from blogsum.session import Loaded
from blogsum.tally import CountedPoint, Tally, Theme
from blogsum.taste.triplets import Triplet
from blogsum.text.addresses import masked, pseudonymous, without_secrets
from blogsum.text.document import Document
from blogsum.text.printable import counted
from blogsum.text.sentences import Sentence

R = TypeVar("R")
QUOTE_CONTEXT = 600
"""The characters kept on each side of a quote: about a paragraph."""
OTHER_CONTEXT = 200
"""Supporters can number thousands, so they keep less."""
_MARGIN = 300
"""An address that the edge of the context cuts through is still seen whole."""
_FIRST_WORD = re.compile(r"^\S*\s")
_LAST_WORD = re.compile(r"\s\S*\Z")


def record_answer(summary: Summary, loaded: Loaded | None = None) -> records.Answer:
    return _copy(
        records.Answer,
        summary,
        question=_copy(records.Question, summary.question),
        read=loaded.read if loaded else f"Read {counted(summary.documents, 'document')}.",
        skipped=loaded.skipped if loaded else (),
        quotes=tuple(map(_quote, summary.quotes)),
        runners_up=tuple(
            _copy(records.RunnerUp, runner_up, **vars(_unquoted(runner_up.sentence)))
            for runner_up in summary.runners_up
        ),
        aspects=None,
        figures=tuple(map(_figure, summary.figures)),
    )


def record_tally(tally: Tally, loaded: Loaded | None = None, topic_was_given: bool = True) -> records.Tally:
    return _copy(
        records.Tally,
        tally,
        topic_was_given=topic_was_given,
        question=tally.question and _copy(records.Question, tally.question),
        read=loaded.read if loaded else "",
        skipped=loaded.skipped if loaded else (),
        segments=tuple(replace(own, name=pseudonymous(without_secrets(own.name))) for own in tally.segments),
        themes=tuple(map(_theme, tally.themes)),
        points=tuple(_point(point, number) for number, point in enumerate(tally, 1)),
        unplaced=tuple(map(_unquoted, tally.unplaced)),
        figures=tuple(map(_figure, tally.figures)),
    )


def record_survey(loaded: Loaded, topic: str | None, limit: int = DEFAULT_ASPECTS) -> records.Survey:
    aspects = tuple(
        _copy(records.Aspect, aspect, praise=_side(aspect.praise), criticism=_side(aspect.criticism))
        for aspect in loaded.corpus.aspects(topic, limit)
    )
    return records.Survey(topic, loaded.read, loaded.corpus.people, aspects)


def context(text: str, start: int, end: int, reach: int) -> dict[str, Any]:
    """A passage's fields for the text around it, cut between words, and with its addresses masked."""
    first = max(start - reach - _MARGIN, 0)
    shown = masked(text[first : end + reach + _MARGIN])
    before, after = shown[: start - first][-reach:], shown[end - first :][:reach]
    more_after = end + reach < len(text)
    return {
        "before": _FIRST_WORD.sub("", before) if start > reach else before,
        "after": _LAST_WORD.sub("", after) if more_after else after,
        "more_after": more_after,
    }


def _figure(figure: Figure) -> records.Figure:
    return records.Figure(**vars(figure.count), label=figure.label)


def _theme(theme: Theme) -> records.Counted:
    return _copy(records.Counted, theme, **vars(theme.count), label=masked(theme.name))


def _point(point: CountedPoint, number: int) -> records.Point:
    return _copy(
        records.Point,
        point,
        **vars(point.count),
        label=point.quote.text,
        number=number,
        theme=point.theme and masked(point.theme),
        members=(_passage(point.quote, reach=QUOTE_CONTEXT), *map(_unquoted, point.members[1:])),
    )


def _side(side: Side) -> records.Side:
    quotes = tuple(_passage(opinion.sentence, [opinion.triplet]) for opinion in side.opinions)
    return records.Side(side.people, quotes)


def _quote(quote: Quote) -> records.Quote:
    return _copy(
        records.Quote,
        quote,
        **vars(_passage(quote, quote.triplets, QUOTE_CONTEXT)),
        score=float(quote.score),
        score_parts={name: float(part) for name, part in quote.score_parts.items()},
        supporters=tuple(map(_unquoted, quote.supporters)),
        counterpart=quote.counterpart and _figure(quote.counterpart),
    )


def _passage(
    place: Sentence | Quote, triplets: Iterable[Triplet] = (), reach: int = OTHER_CONTEXT
) -> records.Passage:
    return _copy(
        records.Passage,
        place,
        document=_origin(place.document),
        triplets=tuple(triplets),
        **context(place.document.text, place.start, place.end, reach),
    )


def _unquoted(sentence: Sentence) -> records.Passage:
    """Whoever shares a report has read its quotes, but may not know what else it holds."""
    return replace(_passage(sentence), text=masked(sentence.text))


def _origin(document: Document) -> records.Origin:
    """A library user's documents, and those of an older index, have not been through today's readers."""
    return _copy(
        records.Origin,
        document,
        id=without_secrets(str(document.id)),
        source=document.source and without_secrets(document.source),
        title=document.title and masked(document.title),
        author=document.author and pseudonymous(document.author),
        url=document.url and without_secrets(document.url),
        fields={masked(name): masked(value) for name, value in document.fields.items()},
    )


def _copy(kind: type[R], original: object, /, **given: Any) -> R:
    """A record with the given fields, and the original's attribute for each of the others."""
    names = (field.name for field in fields(kind))  # type: ignore[arg-type]
    return kind(**{name: given[name] if name in given else getattr(original, name) for name in names})
