"""More text from the sources of our labels, for the close reader to judge and the glance to learn from."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from random import Random

from blogsum import Document
from blogsum.analysis.naming import find_naming
from blogsum.analysis.table import SentenceTable
from taggers.labelled import Collection, sources_of
from taggers.sources import DIARIES, SOURCES, Source

OF_REVIEWS, OF_FILMS, OF_A_TOPIC = 1_400_000, 9_000_000, 140_000
"""The most characters from one source of reviews, from the film reviews, and from posts on one topic."""
MOST_FILES = {"films": 8000, "reddit": 1100, "use-perl": 20_000}
ROUND_A_MENTION = (2, 6)
"""The sentences of a post that are kept, before and after the first that names the topic."""
FEWEST_POSTS = 3
OPENING = 60
"""The characters by which a labelled review is known."""
ANY_FILM = ["the film", "this movie", "the movie"]
_NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]{2,}(?: [A-Z][a-z]+)*")


def unlabelled_collections(labelled: Sequence[Collection], random: Random) -> Iterator[Collection]:
    """No posts are on a development topic, and no review is a labelled one."""
    known = {document.text[:OPENING] for own in labelled for document in own.documents}
    topics = {own.topic.removeprefix("the "): own for own in labelled if not own.is_development}
    naming = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(topics, key=len, reverse=True)))})\b")
    posts = defaultdict(list)
    for name, source in SOURCES.items():
        documents = _drawn(source, MOST_FILES.get(name), random)
        if name in DIARIES:
            for document in documents:
                if named := naming.findall(document.text) or _repeated_names(document.text):
                    posts[random.choice(named)].append(document)
        elif name == "films":
            yield Collection(name, ANY_FILM[0], _up_to(OF_FILMS, documents), {}, same=ANY_FILM)
        else:
            first = next(own for own in labelled if name in sources_of(own))
            new = (own for own in documents if own.text[:OPENING] not in known)
            yield replace(first, documents=_up_to(OF_REVIEWS, new), spans={})
    kept_out = " ".join(own.topic for own in labelled if own.is_development)
    for topic, found in posts.items():
        if topic not in topics and (len(found) < FEWEST_POSTS or topic in kept_out):
            continue
        passages = _passages(random.sample(found, min(len(found), OF_A_TOPIC // 300)), topic)
        collection = topics.get(topic, Collection(topic, topic, [], {}))
        yield replace(collection, documents=_up_to(OF_A_TOPIC, passages), spans={})


def _repeated_names(text: str) -> list[str]:
    return [name for name, times in Counter(_NAME.findall(text)).items() if times > 1]


def _drawn(source: Source, most_files: int | None, random: Random) -> list[Document]:
    paths = source.listed()
    documents = list(source.documents(set(random.sample(paths, most_files) if most_files else paths)))
    random.shuffle(documents)
    return documents


def _up_to(characters: int, documents: Iterable[Document]) -> list[Document]:
    numbered = [replace(own, id=str(number)) for number, own in enumerate(documents)]
    totals = accumulate(len(own.text) for own in numbered)
    return [own for own, total in zip(numbered, totals, strict=True) if total <= characters]


def _passages(posts: Sequence[Document], topic: str) -> Iterator[Document]:
    table = SentenceTable(replace(own, id=str(number)) for number, own in enumerate(posts))
    named, (before, after) = find_naming(table, topic).sentences, ROUND_A_MENTION
    for rows in table.stretches:
        at = int(named[rows].argmax())
        first, *_, last = 2 * [table.sentences[row] for row in rows[max(at - before, 0) : at + after + 1]]
        yield replace(first.document, text=first.document.text[first.start : last.end])
