"""What the comparison classifier sees: keywords, the sequences around them, and their place in the parse."""

from collections.abc import Iterator
from itertools import combinations

from blogsum.tagging.words import MAX_CHILDREN, SUBJECTS, Word
from blogsum.text.resources import word_list

DEGREE_TAGS = frozenset({"JJR", "RBR", "JJS", "RBS"})
RADIUS = 3
"""Jindal and Liu's window: this many words on each side of a keyword."""
MAX_PATTERN_TAGS = 2
"""How many tags a pattern holds beside its keyword."""
PATTERN = "rule="
_AS_AS_REACH = 5
_NOT_A_DEGREE = frozenset({"well", "long", "soon", "far"})


def keywords(words: list[Word]) -> list[Word]:
    listed = word_list("comparison-keywords")
    return [word for word in words if word.tag in DEGREE_TAGS or word.lemma in listed]


def patterns(words: list[Word], keyword: Word) -> Iterator[str]:
    """The subsequences of the keyword's window that hold it, such as "VBZ better/JJR NNP".

    Those that the recipe finds frequent and confident are the class sequential rules.
    """
    item = f"{keyword.text}/{keyword.tag}"
    before = [word.tag for word in words[max(keyword.index - RADIUS, 0) : keyword.index]]
    after = [word.tag for word in words[keyword.index + 1 : keyword.index + 1 + RADIUS]]
    for left in range(MAX_PATTERN_TAGS + 1):
        for opening in combinations(before, left):
            start = " ".join((*opening, item))
            for right in range(MAX_PATTERN_TAGS + 1 - left):
                for closing in combinations(after, right):
                    yield " ".join((start, *closing))


def keyword_features(words: list[Word], keyword: Word) -> list[str]:
    """The keyword's patterns, and its neighbours and links, by its own name and by its degree."""
    features = [PATTERN + pattern for pattern in patterns(words, keyword)]
    before = words[keyword.index - 1].text if keyword.index else "^"
    following = words[keyword.index + 1 : keyword.index + 1 + _AS_AS_REACH]
    after = following[0].text if following else "$"
    head, subject = keyword.head, _subject(keyword)
    for name in (keyword.text, keyword.tag) if keyword.tag in DEGREE_TAGS else (keyword.lemma,):
        features += (
            f"key={name}",
            f"before={before}|{name}",
            f"after={name}|{after}",
            f"dep={name}|{keyword.dep}|{head.pos}",
            f"head={name}|{head.lemma}",
            f"subject={name}|{subject}",
        )
        for child in keyword.children[:MAX_CHILDREN]:
            kind = child.lemma if child.dep in ("prep", "advmod", "det") else child.pos
            features.append(f"child={name}|{child.dep}|{kind}")
    if keyword.text == "than" and following:
        features.append(f"than={head.tag}|{following[0].pos}")
    if keyword.text == "as" and any(word.text == "as" for word in following[1:]):
        features.append(f"as-as={after in _NOT_A_DEGREE}")
    return features


def _subject(keyword: Word) -> str:
    for word in (keyword, *keyword.ancestors()):
        if subject := word.child(*SUBJECTS):
            return subject.kind
    return "none"


def comparison_features(words: list[Word]) -> list[str]:
    """Empty when the sentence has no keyword, and so is no candidate."""
    features = [feature for keyword in keywords(words) for feature in keyword_features(words, keyword)]
    if features:
        names = sum(word.pos == "PROPN" and word.head.pos != "PROPN" for word in words)
        features.append(f"names={min(names, 3)}")
        features += (f"word={word.lemma}" for word in words)
    return features
