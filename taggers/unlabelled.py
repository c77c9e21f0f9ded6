"""More text from the sources of our labels, for the judge's teacher to write lessons on."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, takewhile
from pathlib import Path
from random import Random

from blogsum import Document
from blogsum.consensus.judging import ANY_TOPIC
from blogsum.text.sentences import split
from blogsum.text.words import words
from eval.data import DATA
from taggers.labelled import Collection, sources_of, written_reasons
from taggers.sources import DIARIES, SOURCES

OF_REVIEWS, OF_FILMS, OF_A_TOPIC, OF_A_NAME = 2_500_000, 18_000_000, 350_000, 80_000
"""The most characters from one source of reviews, from the films', from posts on a labelled topic,
and from those on any other name."""
OF_A_COLLECTION = 100_000
BEFORE, AFTER, LONGEST = 350, 1300, 3000
"""In characters: a passage has so much before the first mention and after the last, and is no longer."""
FEWEST_POSTS, AS_A_SEARCH = 12, 0.15
NEAR, PRIOR = 250, 40
"""A post is likelier to be drawn, the more words of opinion lie so near a mention, out of so many more."""
OPENING = 60
"""The characters by which a labelled document is known."""
ANY_FILM = ["the film", "this movie", "the movie"]
ROOT = Path(__file__).resolve().parents[1]
_NAME = re.compile(r"(?<=[a-z] )(?:[A-Z][A-Za-z]{2,}|[ie][A-Z][a-z]+)(?:(?: of| the)* [A-Z][a-z]+)*")
_THING = re.compile(r"\bI (?:really |just )?(?:love|hate|like) (?:my |the )?([a-z]{5,}(?: [a-z]{4,})?)[.,!]")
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
            yield from _reviews([own for own in labelled if name in sources_of(own)], documents)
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


def _kept_out(labelled: Sequence[Collection]) -> set[str]:
    measured = [file.read_text(encoding="utf-8") for file in sorted((DATA / "points").glob("*/*.json"))]
    measured += (ROOT / "eval" / "more_posts.jsonl").read_text(encoding="utf-8").splitlines()
    topics = [
        *(json.loads(own)["topic"] for own in measured),
        *(c.topic for c in labelled if c.is_development),
    ]
    return {_plain(topic) for topic in topics}


def _plain(topic: str) -> str:
    return "".join(filter(str.isalnum, topic.lower().removeprefix("the ")))


def _on_topics(
    posts: Sequence[Document], labelled: Sequence[Collection], random: Random
) -> Iterator[Collection]:
    """The labelled topics, the names that a post repeats, and the things that people love or hate."""
    known = {own.topic.removeprefix("the "): own for own in labelled if not own.is_development}
    things = Counter(thing for post in posts for thing in _THING.findall(post.text))
    sought = defaultdict(list)
    for topic in sorted({*known, *(thing for thing, times in things.items() if times > 3)}):
        sought[topic.split()[0]].append(topic)
    found, spelled = defaultdict(list), Counter[str]()
    for post in posts:
        spelled.update(own_words := set(re.findall(r"[\w'-]+", post.text)))
        firsts = sorted(sought.keys() & own_words)
        named = [topic for first in firsts for topic in sought[first] if topic in post.text]
        names = Counter(_NAME.findall(post.text))
        named += [name for name, times in names.items() if times > 1 or name in (post.title or "")]
        for topic in dict.fromkeys(named):
            found[topic].append(post)
    kept_out, opinions = _kept_out(labelled), _words_of_opinion()
    for topic, own in found.items():
        plain, is_a_word = _plain(topic), topic not in known and spelled[topic.lower()] > spelled[topic]
        is_out = any(plain == out or (len(out) > 3 and out in plain) for out in kept_out)
        if len(own) < FEWEST_POSTS or is_a_word or is_out:
            continue
        is_search, characters = random.random() < AS_A_SEARCH, OF_A_TOPIC if topic in known else OF_A_NAME
        drawn = random.sample(own, min(len(own), characters // 200))
        drawn.sort(key=lambda post: -_promise(post, topic, opinions) * random.uniform(0.6, 1))
        drawn = drawn[: len(drawn) // 2]
        passages = drawn if is_search else (_passage(post, topic, random) for post in drawn)
        like = known.get(topic, Collection(topic, topic, [], {}))
        name = f"{'search' if is_search else 'posts'}-{topic}"
        yield replace(like, name=name, documents=_up_to(characters, passages), spans={}, points={})


def _words_of_opinion() -> set[str]:
    lexicon = (ROOT / "lexicons" / "subjectivity.tff").read_text(encoding="utf-8")
    return set(re.findall(r"type=strongsubj .*?word1=(\S+)", lexicon))


def _promise(post: Document, topic: str, opinions: set[str]) -> float:
    at = post.text.index(topic)
    near = words(post.text[max(at - NEAR, 0) : at + NEAR])
    return (sum(word in opinions for word in near) + 2 * (topic in (post.title or "")) + 1) / (
        len(near) + PRIOR
    )


def _passage(post: Document, topic: str, random: Random) -> Document:
    """From the end of one sentence to that of another."""
    text, first = post.text, post.text.index(topic)
    last = min(text.rindex(topic) + random.randrange(AFTER // 4, AFTER), first + LONGEST)
    ends = [0, *(found.end() for found in re.finditer(r"[.!?] |\n\n", text)), len(text)]
    start = max(end for end in ends if end <= max(first - random.randrange(BEFORE), 0))
    return replace(post, text=text[start : min(end for end in ends if end >= min(last, len(text)))])


def _up_to(characters: int, documents: Iterable[Document]) -> list[Document]:
    numbered = [replace(own, id=str(number)) for number, own in enumerate(documents)]
    totals = takewhile(lambda total: total <= characters, accumulate(len(own.text) for own in numbered))
    return [own for own, _ in zip(numbered, totals, strict=False)]
