"""Labelled windows for one pass of the judge's training. Each pass words and mixes the collections anew."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from blogsum import Document
from blogsum.analysis.naming import find_naming
from blogsum.analysis.table import SentenceTable
from blogsum.consensus.judging import ANY_TOPIC
from blogsum.consensus.sampling import as_stretches, near_mentions
from blogsum.consensus.verdicts import Verdict
from blogsum.consensus.windows import Cues, Window, cut_windows, find_cues
from blogsum.text.sentences import split
from taggers.labelled import Collection, Kind, Span

WORDINGS_A_PASS = 4
REWORDED, REVERSED = 0.35, 0.3
"""The shares of documents read under another wording of their topic, and under its opposite if it has one."""
UNTITLED, RECASED, CAPITALS, SPLICED, STRANGERS = 0.4, 0.05, 0.15, 0.12, 0.08
LIFTED = 0.06
"""The share of clear answers that are also read as a document of their own, as a short review is."""
RESTATED = 0.35
"""The share of Perspectrum's arguments that open with their side: "We should ban cars because…"."""
RENAMED, CALLED_A_PRODUCT = 0.3, 0.25
"""The share of documents in which a topic with a proper name gets an invented one; and of those, the share in
which the judge is told that it is a product, as it is of any unfamiliar name."""
OF_A_KIND = 8
"""Half of the strangers come from this many topics with the most similar points, such as other films."""
KEPT_IF_EMPTY = 0.5
"""Windows with no label are many, so only this share is read, and they weigh that much more."""


@dataclass(frozen=True, eq=False)
class Example:
    window: Window
    texts: list[str]
    targets: Cues
    weights: Cues


def labelled_windows(collection: Collection, topic: str, is_reversed: bool = False) -> Iterator[Example]:
    table = SentenceTable(collection.documents)
    if not len(table):
        return
    judged = np.array(
        [_targets(codes, collection, is_reversed) for codes in collection.codes(table)], np.float32
    )
    naming, stretches = find_naming(table, topic), table.stretches
    if collection.kind is Kind.SEARCH:
        stretches = as_stretches(table, near_mentions(table, naming.sentences))
    for window in cut_windows(table, topic, find_cues(table, naming), stretches):
        texts = table.texts[window.rows.start : window.rows.stop]
        yield Example(window, texts, judged[window.rows, 0], judged[window.rows, 1])


def _targets(
    codes: Sequence[str], collection: Collection, is_reversed: bool
) -> tuple[list[bool], list[float]]:
    """What each verdict should be, and how much it counts."""
    favouring, opposing = "NP" if is_reversed else "PN"
    codes = [code for code in codes if code[0] != "Q"]
    reasons = [code for code in codes if code[0] != "A" and code.rstrip("~")[1:] != "0"]
    sides, reasoned = {code[0] for code in codes}, {code[0] for code in reasons}
    verdicts = {
        Verdict.REASON_FOR: (favouring in reasoned, True),
        Verdict.REASON_AGAINST: (opposing in reasoned, True),
        Verdict.WISH: ("W" in sides, not is_reversed),
        Verdict.ADVICE: ("A" in sides, collection.marks_advice),
        Verdict.PRAISE: (favouring in sides, 0.5),
        Verdict.CRITICISM: (opposing in sides, 0.5),
        Verdict.ALONE: (any("~" not in code for code in codes), bool(codes and collection.points)),
        Verdict.COMMON: (any("+" not in code for code in reasons), bool(reasons and collection.points) / 2),
    }
    return [verdicts[verdict][0] for verdict in Verdict], [verdicts[verdict][1] for verdict in Verdict]


def with_others(
    collections: Sequence[Collection], labelled: Sequence[Collection], random: Random
) -> Iterator[tuple[Collection, list[Collection]]]:
    """Each with some labelled ones on other topics, to take strangers from."""
    described = [f"{own.topic}: {', '.join(own.points.values())}" for own in (*collections, *labelled)]
    kinds = TfidfVectorizer(stop_words="english", sublinear_tf=True).fit_transform(described)
    likenesses = (kinds[: len(collections)] @ kinds[len(collections) :].T).toarray()
    for collection, likeness in zip(collections, likenesses, strict=True):
        alike = [labelled[at] for at in np.argsort(-likeness)[:OF_A_KIND] if _has_name(collection)]
        drawn = [*filter(_has_name, alike), *random.sample(labelled, OF_A_KIND)]
        yield collection, [other for other in drawn if _is_unrelated(collection, other)]


def examples_of(collection: Collection, others: Sequence[Collection], random: Random) -> list[Example]:
    if collection.kind is Kind.ARGUMENTS:
        return list(worded(_restated(collection, random), 2, random))
    return [
        example if has_label else replace(example, weights=example.weights / KEPT_IF_EMPTY)
        for example in worded(_mixed(collection, others, random), WORDINGS_A_PASS, random)
        if (has_label := example.targets.any() or not collection.points) or random.random() < KEPT_IF_EMPTY
    ]


def _is_unrelated(first: Collection, second: Collection) -> bool:
    own, other = ({word for word in c.topic.lower().split() if len(word) > 3} for c in (first, second))
    return first.topic != second.topic and own.isdisjoint(other) and "restaurant" not in second.name


def worded(collection: Collection, parts: int, random: Random) -> Iterator[Example]:
    documents = random.sample(collection.documents, len(collection.documents))
    for part in range(min(parts, len(documents))):
        chance = random.random()
        is_reversed = bool(collection.opposite) and chance < REVERSED
        others = collection.opposite if is_reversed else collection.same if chance > 1 - REWORDED else []
        topic = random.choice(others or [collection.topic])
        own = replace(collection, topic=topic, documents=documents[part::parts])
        if _has_name(collection) and not is_reversed and random.random() < RENAMED:
            own = _renamed(replace(own, topic=collection.topic), random)
        yield from labelled_windows(own, own.topic, is_reversed)


def _has_name(collection: Collection) -> bool:
    return not collection.topic.islower() and not collection.opposite


def _renamed(collection: Collection, random: Random) -> Collection:
    """Each invented word is as long as the real one, so the spans still hold."""
    invented = {
        word.lower(): "".join(
            random.choice("aeiou" if at % 3 == 1 else "bdfklmnprstvz") for at in range(len(word))
        )
        for word in re.findall(r"[A-Za-z]{3,}", collection.topic)
        if not word.islower() and word != "The"
    }
    pattern = re.compile(rf"\b(?:{'|'.join(invented)})(?=s?\b)", re.IGNORECASE | re.ASCII)

    def swapped(text: str) -> str:
        return pattern.sub(
            lambda old: invented[old[0]] if old[0].islower() else invented[old[0].lower()].title(), text
        )

    if not invented:
        return collection
    documents = [
        replace(own, text=swapped(own.text), title=own.title and swapped(own.title))
        for own in collection.documents
    ]
    # Without "app" or "kettle" beside it, the name tells nothing of what it is.
    topic = swapped(collection.topic) if random.random() < 0.5 else next(iter(invented.values())).title()
    if random.random() < CALLED_A_PRODUCT:
        topic = f"{topic}, {ANY_TOPIC}"
    return replace(collection, topic=topic, documents=documents)


def _mixed(collection: Collection, others: Sequence[Collection], random: Random) -> Collection:
    """With untitled, one-sentence and lower-case documents, and with text on other topics as no answer."""
    documents, spans = [], {}
    for document in collection.documents:
        text, own = document.text, collection.spans.get(document.id, [])
        if random.random() < SPLICED and (passage := _stranger(random.choice(others), random)):
            at = random.choice([0, *(end + 2 for _, end, _ in own if text[end : end + 2] == "\n\n")])
            text, own = f"{text[:at]}{passage}\n\n{text[at:]}", _moved(own, at, len(passage) + 2)
        if clear := [span for span in own if "~" not in "".join(span[2]) and random.random() < LIFTED]:
            start, end, codes = clear[0]
            documents.append(Document(f"{document.id} alone", text[start:end]))
            spans[documents[-1].id] = [(0, end - start, codes)]
        recased = text.lower() if random.random() > CAPITALS else text.upper()
        if random.random() < RECASED and len(recased) == len(text):
            text = recased
        documents.append(
            replace(document, text=text, title=document.title if random.random() > UNTITLED else None)
        )
        spans[document.id] = own
        if not own and random.random() < LIFTED * 8:
            documents.append(
                Document(
                    f"{document.id} alone", random.choice([own.text for own in split(document)] or [text])
                )
            )
        if random.random() < STRANGERS and (passage := _stranger(random.choice(others), random)):
            documents.append(Document(f"{document.id} stranger", passage))
    return replace(collection, documents=documents, spans=spans)


def _stranger(other: Collection, random: Random) -> str | None:
    """A few sentences with an opinion of another topic, the first of which names that."""
    name = max(other.topic.lower().split(), key=len)
    naming = [
        (document, start)
        for document in other.documents
        for start, end, codes in other.spans.get(document.id, ())
        if name in document.text[start:end].lower() and codes[0][0] != "Q"
    ]
    if not naming:
        return None
    document, start = random.choice(naming)
    ends = [end for first, end, _ in other.spans[document.id] if start <= first < start + 300]
    return document.text[start : random.choice(ends)]


def _moved(spans: list[Span], at: int, by: int) -> list[Span]:
    return [(start + by * (start >= at), end + by * (start >= at), codes) for start, end, codes in spans]


def _restated(debate: Collection, random: Random) -> Collection:
    documents, spans = [], {}
    for document in debate.documents:
        text, codes = document.text, debate.spans[document.id][0][2]
        if random.random() < RESTATED:
            side = random.choice([debate.topic, *debate.same] if codes[0][0] == "P" else debate.opposite)
            if " should " in side or " is " in side:
                joint = random.choice([" because ", " as ", ", since ", " because "])
                text = f"{side.rstrip('. ')}{joint}{text[0].lower()}{text[1:]}"
        text = text.lower() if random.random() < RESTATED / 2 else text
        documents.append(replace(document, text=text))
        spans[document.id] = [(0, len(text), codes)]
    return replace(debate, documents=documents, spans=spans)
