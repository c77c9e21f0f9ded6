"""A parse as plain linked words, which the rules can walk quickly.

spaCy makes a new object and looks up a string at each step, and finds a token's children by
scanning its whole subtree. The taggers take many steps, so they share one copy made in one pass.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from blogsum.tagging.relations import Category, Relation

if TYPE_CHECKING:
    from spacy.tokens import Doc

SUBJECTS = frozenset({"nsubj", "nsubjpass", "csubj", "csubjpass", "expl"})
NOUN_PARTS = ("compound", "poss", "nmod", "amod", "nummod", "det", "case")
MAX_CLIMB = 12
MAX_CHILDREN = 16
"""No rule looks further up or across the tree than these, so the cost is linear whatever its shape."""


@dataclass(eq=False, slots=True)
class Word:
    index: int
    text: str
    """In lower case, with contractions spelled out: "n't" is "not"."""
    lemma: str
    tag: str
    pos: str
    dep: str
    start: int
    end: int
    first: int
    last: int
    """The indices of the first and last words of its subtree."""
    head: "Word" = field(init=False, repr=False)
    """The root is its own head."""
    children: list["Word"] = field(default_factory=list, repr=False)

    def child(self, *deps: str) -> "Word | None":
        for child in self.children[:MAX_CHILDREN]:
            if child.dep in deps:
                return child
        return None

    def ancestors(self) -> list["Word"]:
        """The nearest ones, nearest first."""
        found: list[Word] = []
        word = self
        while word.head is not word and len(found) < MAX_CLIMB:
            word = word.head
            found.append(word)
        return found

    def climb(self, deps: Collection[str]) -> "Word":
        """The word reached by going up for as long as the link is one of these."""
        word = self
        for _ in range(MAX_CLIMB):
            if word.dep not in deps:
                break
            word = word.head
        return word

    def dependents(self, *deps: str) -> list["Word"]:
        return [child for child in self.children[:MAX_CHILDREN] if child.dep in deps]

    @property
    def kind(self) -> str:
        """What a classifier sees of a subject: the pronoun itself, or else its part of speech."""
        return self.text if self.pos == "PRON" else self.pos


def words_of(parse: "Doc") -> list[Word]:
    """The words of a parse. They are kept with it, as each stage reads them again."""
    if "words" not in parse.user_data:
        parse.user_data["words"] = _words_of(parse)
    words: list[Word] = parse.user_data["words"]
    return words


def _words_of(parse: "Doc") -> list[Word]:
    words = [
        Word(
            token.i,
            token.norm_,
            token.lemma_.lower(),
            token.tag_,
            token.pos_,
            token.dep_,
            token.idx,
            token.idx + len(token),
            token.left_edge.i,
            token.right_edge.i,
        )
        for token in parse
    ]
    for word, token in zip(words, parse, strict=True):
        word.head = words[token.head.i]
        if word.head is not word:
            word.head.children.append(word)
    return words


def text_at(words: list[Word], index: int) -> str:
    return words[index].text if 0 <= index < len(words) else ""


def relation_over(words: list[Word], first: int, last: int, category: Category, name: str) -> Relation:
    """The relation that these words carry, less the commas and stops at their ends."""
    while first < last and words[first].tag in (",", ".", ":", "_SP"):
        first += 1
    while last > first and words[last].tag in (",", ".", ":", "_SP"):
        last -= 1
    return Relation(category, name, words[first].start, words[last].end)
