"""More text from the sources of our labels, for the judge's teacher to write lessons on."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, takewhile
from random import Random

from blogsum import Document
from blogsum.consensus.judging import ANY_TOPIC
from blogsum.text.sentences import split
from taggers.labelled import Collection, Kind, origins_of, written_reasons
from taggers.mentions import likeliest, passage, posts_by_topic
from taggers.sources import DIARIES, SOURCES

OF_REVIEWS, OF_FILMS, OF_A_TOPIC, OF_A_NAME = 2_500_000, 18_000_000, 350_000, 80_000
"""The most characters from one source of reviews, from the films', from posts on a labelled topic,
and from those on any other name."""
OF_A_COLLECTION = 100_000
AS_A_SEARCH = 0.15
SHORTEST_POST = 200
OPENING = 60
"""The characters by which a labelled document is known."""
ANY_FILM = ["the film", "this movie", "the movie"]
_FRAME = re.compile(r"\W*\bCMV\b\W*|^I (?:believe|think|feel)(?: that)? ", re.IGNORECASE)


def unlabelled_collections(labelled: Sequence[Collection], random: Random) -> Iterator[Collection]:
    """No passages are on a topic that is measured or for development. The debates are not screened so."""
    known = {document.text[:OPENING] for own in labelled for document in own.documents}
    posts: list[Document] = []
    for name, source in SOURCES.items():
        documents = [own for own in source.documents() if own.title or own.text[:OPENING] not in known]
        if name in ("change-my-view", "reddit"):
            yield from _claims(documents, is_threaded=name != "reddit", random=random)
        documents = [own for own in documents if own.text[:OPENING] not in known]
        random.shuffle(documents)
        if name in DIARIES:
            posts += documents
        elif name == "films":
            yield from _in_parts(Collection(name, ANY_FILM[0], [], {}, same=ANY_FILM), documents, OF_FILMS)
        else:
            yield from _reviews([own for own in labelled if name in dict(origins_of(own))], documents)
    yield from _on_topics(posts, labelled, random)
    yield from (replace(own, spans={}, points={}) for own in written_reasons() if not own.is_development)


def _reviews(labelled: Sequence[Collection], documents: Sequence[Document]) -> Iterator[Collection]:
    """A table of several products is read under a name that fits them all."""
    is_one = len({own.topic for own in labelled}) == 1
    like = labelled[0] if is_one else Collection("reviews", ANY_TOPIC, [], {})
    return _in_parts(like, documents, OF_REVIEWS)


def _in_parts(like: Collection, documents: Iterable[Document], characters: int) -> Iterator[Collection]:
    kept = _up_to(characters, documents)
    parts = sum(len(own.text) for own in kept) // OF_A_COLLECTION + 1
    return (replace(like, documents=kept[part::parts], spans={}, points={}) for part in range(parts))


def _claims(posts: Iterable[Document], is_threaded: bool, random: Random) -> Iterator[Collection]:
    """Each view that r/changemyview argues over, with its thread, and some of its sentences on their own."""
    threads: list[list[Document]] = []
    for post in posts:
        if post.title and (is_threaded or "/changemyview." in post.id):
            threads.append([post])
        elif is_threaded and threads:
            threads[-1].append(post)
    for thread in threads:
        claim = _FRAME.sub("", _FRAME.sub("", thread[0].title or "")).strip(". ")
        sentences = [own.text for post in thread for own in split(post)]
        alone = [Document("", text) for text in random.sample(sentences, len(sentences) // 3)]
        documents = _up_to(OF_A_NAME, [*(replace(own, title=None) for own in thread), *alone])
        if claim and documents:
            yield Collection("claim", claim.lower(), documents, {})


def _on_topics(
    posts: Sequence[Document], labelled: Sequence[Collection], random: Random
) -> Iterator[Collection]:
    known = {own.topic.removeprefix("the "): own for own in labelled if not own.is_development}
    development = [own.topic for own in labelled if own.is_development]
    for topic, own in posts_by_topic(posts, known.keys(), development).items():
        kind = Kind.SEARCH if random.random() < AS_A_SEARCH else Kind.POSTS
        characters = OF_A_TOPIC if topic in known else OF_A_NAME
        drawn = likeliest(random.sample(own, min(len(own), characters // SHORTEST_POST)), topic, random)
        passages = drawn if kind is Kind.SEARCH else (passage(post, topic, random) for post in drawn)
        like = known.get(topic, Collection(topic, topic, [], {}))
        yield replace(
            like,
            name=f"{kind}-{topic}",
            documents=_up_to(characters, passages),
            spans={},
            points={},
            kind=kind,
        )


def _up_to(characters: int, documents: Iterable[Document]) -> list[Document]:
    numbered = [replace(own, id=str(number)) for number, own in enumerate(documents)]
    totals = takewhile(lambda total: total <= characters, accumulate(len(own.text) for own in numbered))
    return [own for own, _ in zip(numbered, totals, strict=False)]
