"""Where a sentence names a topic or a compared object."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from blogsum.tagging.words import Word, words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

# The signs stay, so that C, C++ and C# are three things.
_PIECE = re.compile(r"(?:[^\W_]|[+#])+")
_POSSESSIVE = re.compile(r"['’]s\b")
_ARTICLE = re.compile(r"^\s*(?:the|an?)\s+(?=\w\w)")
_PLURAL = re.compile(r"(?<=\w\w[^s])s$")
_STEM_END = re.compile(r"(?<=\w\w)(?:ie|y)$|(?:(?<=[sxz])|(?<=[cs]h)|(?<=\w\w\wo))e$")
_JOINERS = frozenset({"-", "'", "'s", ".", "&", "/", "_"})
MAX_JOINERS = 2


def mentions(parse: "Doc", phrase: str) -> list["Span"]:
    """Each place that names the phrase, in any letter case, inflected, and however it is hyphenated.

    "subway sandwich" is named in "two Subway sandwiches", and "wifi" in "the Wi-Fi".
    """
    wanted = _key(_ARTICLE.sub("", phrase.lower()))
    is_name = not phrase.islower()
    words = words_of(parse)
    spellings = [_spellings(word, token.lower_, is_name) for word, token in zip(words, parse, strict=True)]
    found: list[Span] = []
    for start in range(len(words)):
        if found and start < found[-1].end:
            continue
        end = _match(words, spellings, start, wanted)
        if end and not (is_name and _is_common_word(parse[start:end])):
            found.append(parse[start:end])
    return found


def as_named(parse: "Doc", objects: tuple[str, str]) -> tuple[str, str]:
    """Each object, or the word of it that the sentence uses instead: "Dunkin" for "Dunkin Donuts"."""

    def form(name: str, other: str) -> str:
        own = [word for word in name.split() if word[0].isupper() and word not in other.split()]
        return next((phrase for phrase in (name, *own[:1]) if mentions(parse, phrase)), name)

    return form(*objects), form(*reversed(objects))


@lru_cache(maxsize=20_000)
def _key(text: str) -> str:
    """The letters of a phrase, the same for the singular and the plural of each word."""
    pieces = _PIECE.findall(_POSSESSIVE.sub("", text.casefold()))
    return "".join(_STEM_END.sub("", _PLURAL.sub("", piece)) for piece in pieces)


def _spellings(word: Word, written: str, is_name: bool) -> tuple[str, ...]:
    if "/" in written and "//" not in written:
        # The tokenizer leaves "C++/Java" whole.
        return _key(written), *map(_key, written.split("/"))
    # A name has no tenses: "rusted" does not name Rust, though "charged" names "charge".
    if word.pos == "NOUN" or (word.pos == "VERB" and not is_name):
        return _key(written), _key(word.lemma)
    return (_key(written),)


def _match(words: list[Word], spellings: list[tuple[str, ...]], start: int, wanted: str) -> int | None:
    """The end of the words from `start` that spell out the key."""
    joiners = 0
    for index in range(start, len(words)):
        for spelling in spellings[index]:
            if spelling and wanted.startswith(spelling):
                wanted, joiners = wanted[len(spelling) :], 0
                break
        else:
            joiners += 1
            is_joiner = words[index].text in _JOINERS or words[index].pos == "SPACE"
            if index == start or not is_joiner or joiners > MAX_JOINERS:
                return None
        if not wanted:
            return (
                None if index + 1 < len(words) and _is_sign_of(words[index], words[index + 1]) else index + 1
            )
    return None


def _is_sign_of(word: Word, following: Word) -> bool:
    return following.text in ("#", "+", "++") and following.start == word.end


def _is_common_word(span: "Span") -> bool:
    """The "go" of "I go there" is not Go, nor is "us" the US."""
    return len(span) == 1 and span[0].is_stop and span[0].is_lower and span[0].pos_ not in ("NOUN", "PROPN")
