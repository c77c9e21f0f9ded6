"""Topics in unlabelled posts, and the passages that name them."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence, Set
from dataclasses import replace
from pathlib import Path
from random import Random

from blogsum import Document
from blogsum.text.sentences import split
from blogsum.text.subjectivity import BUILT_IN, load_lexicon
from blogsum.text.words import words
from eval.data import DATA

BEFORE, AFTER, LONGEST = 350, 1300, 3000
"""In characters: a passage has so much before the first mention and after the last, and is no longer."""
FEWEST_POSTS, FEWEST_LOVING = 12, 4
NEAR, PRIOR = 250, 40
"""A post is likelier to be drawn, the more words of opinion lie so near a mention, out of so many more."""
MORE_POSTS = Path(__file__).resolve().parents[1] / "eval" / "more_posts.jsonl"
_NAME = re.compile(r"(?<=[a-z] )(?:[A-Z][A-Za-z]{2,}|[ie][A-Z][a-z]+)(?:(?: of| the)* [A-Z][a-z]+)*")
_THING = re.compile(r"\bI (?:really |just )?(?:love|hate|like) (?:my |the )?([a-z]{5,}(?: [a-z]{4,})?)[.,!]")


def posts_by_topic(
    posts: Sequence[Document], known: Set[str], development: Iterable[str]
) -> dict[str, list[Document]]:
    """For the known topics, the names that a post repeats, and the things that people love or hate.

    None is a topic that is measured or for development.
    """
    things = Counter(thing for post in posts for thing in _THING.findall(post.text))
    sought = defaultdict(list)
    for topic in sorted({*known, *(thing for thing, times in things.items() if times >= FEWEST_LOVING)}):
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
    kept_out = {_plain(topic) for topic in (*_measured_topics(), *development)}
    return {
        topic: own
        for topic, own in found.items()
        if len(own) >= FEWEST_POSTS
        and (topic in known or spelled[topic] >= spelled[topic.lower()])
        and not _is_among(_plain(topic), kept_out)
    }


def _measured_topics() -> list[str]:
    stored = [file.read_text(encoding="utf-8") for file in sorted((DATA / "points").glob("*/*.json"))]
    return [
        json.loads(own)["topic"] for own in (*stored, *MORE_POSTS.read_text(encoding="utf-8").splitlines())
    ]


def _plain(topic: str) -> str:
    return "".join(filter(str.isalnum, topic.lower().removeprefix("the ")))


def _is_among(topic: str, others: Set[str]) -> bool:
    return any(topic == other or (len(other) > 3 and other in topic) for other in others)


def likeliest(posts: Sequence[Document], topic: str, random: Random) -> list[Document]:
    """The half that most promise an opinion of the topic, with some luck."""
    scores = load_lexicon(BUILT_IN).scores

    def promise(post: Document) -> float:
        at = post.text.index(topic)
        near = words(post.text[max(at - NEAR, 0) : at + NEAR])
        strong = sum(abs(scores.get(word, 0)) > 1 for word in near)
        return (strong + 2 * (topic in (post.title or "")) + 1) / (len(near) + PRIOR) * random.uniform(0.6, 1)

    return sorted(posts, key=promise, reverse=True)[: len(posts) // 2]


def passage(post: Document, topic: str, random: Random) -> Document:
    """Whole sentences."""
    text, first = post.text, post.text.index(topic)
    last = min(text.rindex(topic) + random.randrange(AFTER // 4, AFTER), first + LONGEST)
    first, sentences = first - random.randrange(BEFORE), split(post)
    start = max((own.start for own in sentences if own.start <= first), default=0)
    end = min((own.end for own in sentences if own.end >= last), default=len(text))
    return replace(post, text=text[start:end])
