"""The phrases that every format shares. They may hold users' text, so each format still escapes them."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from blogsum.counts import Count
from blogsum.render.records import Answer, Aspect, Counted, Point, Question, Quote, RunnerUp, Tally
from blogsum.text.printable import counted
from blogsum.text.sentiment import Sentiment

NOTHING_ANSWERS = "Nothing answers this."
NO_ASPECTS = "Nothing is praised or criticised here."
NO_POINTS = "No points were found."
ANY_TOPIC = "whatever the documents are about"
ESTIMATE_DIGITS = 3
SIDE_NAMES = {Sentiment.POSITIVE: "praise", Sentiment.NEGATIVE: "criticism"}


def people(count: int) -> str:
    return counted(count, "person", "people")


def percent(share: float) -> str:
    """Without the sign. Rounding never makes some into none, or into all."""
    if 0 < share < 0.001 or 0.999 < share < 1:
        return "<0.1" if share < 0.5 else ">99.9"
    return f"{100 * share:.1f}" if 0 < share < 0.0095 or 0.99 < share < 1 else f"{100 * share:.0f}"


def rounded(count: Count) -> int:
    """An estimate's last digits would claim too much."""
    return round(count.people, ESTIMATE_DIGITS - len(str(count.people))) if count.margin else count.people


def out_of(count: Count) -> str:
    """As in "14 of 120 people", "at least 14 of 120 people" or "about 1,070 of 2,866 (37%, ±3)"."""
    bound = "at least " if count.is_minimum else ""
    if count.margin:
        interval = f"{percent(count.share)}%, ±{percent(count.margin)}"
        return f"{bound}about {rounded(count):,} of {count.of:,} ({interval})"
    return f"{bound}{count.people:,} of {people(count.of)}"


def share(count: Count) -> str:
    """As `out_of`, but always with the percentage."""
    return out_of(count) + ("" if count.margin else f" ({percent(count.share)}%)")


def support(quote: Quote, answer: Answer) -> str:
    other = quote.counterpart
    return out_of(answer.count_of(quote)) + (f"; {other.label}: {out_of(other)}" if other else "")


def understood(question: Question) -> str:
    """How the question was taken, as in "Looking for criticism of Zorb, on battery life."."""
    opening = "Counting" if question.form in ("how many", "yes or no") else "Looking for"
    if question.form == "yes or no" and question.polarity != "neutral" and not question.factual:
        opening = "Counting yes and no, where yes means"
    aspect = f", on {question.aspect}" if question.aspect else ""
    excluded = f", other than {question.excluded}" if question.excluded else ""
    top = f": the top {question.top}" if question.top else ""
    return f"{opening} {_sought(question)}{aspect}{excluded}{top}."


def _sought(question: Question) -> str:
    topic = question.topic or ANY_TOPIC
    if question.objects:
        first, second = question.objects[:: -1 if question.polarity == "negative" else 1]
        if question.polarity == "neutral":
            return f"comparisons of {first} and {second}"
        return f"reasons to prefer {first} to {second}"
    if question.claim:
        side = {"positive": "for", "negative": "against", "neutral": "for and against"}[question.polarity]
        return f"arguments {side} “{question.claim}”"
    if question.type == "suggestion":
        return f"wishes and suggestions about {topic}"
    if question.form == "both sides" and not question.factual:
        return f"both praise and criticism of {topic}"
    if question.polarity != "neutral":
        return f"{SIDE_NAMES[question.polarity]} of {topic}"
    if question.type == "reason":
        return f"reasons given about {topic}"
    return f"{'what is said about' if question.factual else 'opinions of'} {topic}"


def title(tally: Tally) -> str:
    if tally.question:
        return tally.question.text
    return "What people say" + (f" of {tally.topic}" if tally.topic else "")


def report_title(answers: Sequence[Answer]) -> str:
    if len(answers) == 1:
        return answers[0].question.text
    topics = ", ".join(dict.fromkeys(answer.question.topic for answer in answers if answer.question.topic))
    return f"{len(answers)} questions" + (f" on {topics}" if topics else "")


def scope(tally: Tally) -> str:
    """What was looked for, and where its topic came from."""
    everything = f"Looking for criticism, praise and wishes about {tally.topic or ANY_TOPIC}."
    sought = understood(tally.question) if tally.question else everything
    is_named = tally.question and re.search(
        rf"(?i)(?<!\w){re.escape(tally.topic)}(?!\w)", tally.question.text
    )
    if tally.topic_was_given or is_named or not tally.topic:
        return sought
    return f"{sought} No topic was given, so “{tally.topic}” was taken."


def in_no_point(tally: Tally) -> str:
    bound = "at most " if any(point.is_minimum for point in tally.points) else ""
    return f"In no point: {bound}{share(tally.in_no_point)}"


def side_name(side: str, question: Question | None) -> str:
    """One is for or against a claim, and does not praise it."""
    is_argued = question and (question.claim or question.objects)
    return {"praise": "for", "criticism": "against"}.get(side, side) if is_argued else side


def label(row: Counted) -> str:
    return f"{row.number}. {row.label}" if isinstance(row, Point) else f"Theme: {row.label}"


def settings(answer: Answer) -> str:
    return (
        f"{answer.words:,} of {answer.max_words:,} words · {answer.method} method · {answer.lexicon} lexicon"
    )


def sections(quotes: Iterable[Quote]) -> list[tuple[str | None, list[Quote]]]:
    """The runs of quotes under one heading."""
    return [(heading, list(run)) for heading, run in groupby(quotes, lambda quote: quote.heading)]


def explanation(quote: Quote) -> list[tuple[str, str]]:
    """Why a quote was chosen, as labels and values."""
    parts = ", ".join(f"{name.replace('_', ' ')} {part:.2f}" for name, part in quote.score_parts.items())
    relations = dict.fromkeys(relation_name(relation.category, relation.name) for relation in quote.details)
    opinions = (f"{triplet.target}: {triplet.opinion} ({triplet.sentiment})" for triplet in quote.triplets)
    rows = [
        ("slot", quote.slot or ""),
        ("relations", ", ".join(relations) or "none"),
        ("triplets", "; ".join(opinions)),
        ("sentiment", quote.sentiment),
        ("score", f"{quote.score:.2f}" + (f" ({parts})" if parts else "")),
    ]
    return [(label, value) for label, value in rows if value]


def relation_name(category: str, name: str) -> str:
    return category if name == category else f"{category} ({name})"


def passed_over(runner_up: RunnerUp) -> str:
    return f"Scored {runner_up.score:.2f}, but {runner_up.reason}."


def aspects_title(topic: str | None) -> str:
    return "What people praise and criticise" + (f" about {topic}" if topic else "")


def caveats(aspects: Iterable[Aspect]) -> list[str]:
    sampled = any(aspect.is_minimum for aspect in aspects)
    return ["Counted in an even sample of the sentences, so there are more people."] if sampled else []
