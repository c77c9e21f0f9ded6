"""The stemmer of ROUGE-1.5.5 (Lin 2004): Porter (1980), with a fourth step of its own.

Porter removes one ending in that step and ROUGE up to three, so "professional" becomes "profess" and
"agreement" "agreem". No library's Porter stemmer does so, and with theirs the scores drift from the script's.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

SHORTEST_STEMMED = 4
CACHED_WORDS = 2**16

_DOUBLE_SUFFIXES = {
    "ational": "ate", "tional": "tion", "enci": "ence", "anci": "ance", "izer": "ize", "bli": "ble",
    "alli": "al", "entli": "ent", "eli": "e", "ousli": "ous", "ization": "ize", "ation": "ate", "ator": "ate",
    "alism": "al", "iveness": "ive", "fulness": "ful", "ousness": "ous", "aliti": "al", "iviti": "ive",
    "biliti": "ble", "logi": "log",
}  # fmt: skip
_DERIVATIONS = {"icate": "ic", "ative": "", "alize": "al", "iciti": "ic", "ical": "ic", "ful": "", "ness": ""}
_ENDINGS = (
    "al", "ance", "ence", "er", "ic", "able", "ible", "ant", "ement", "ou", "ism", "ate", "iti", "ous", "ive",
    "ize",
)  # fmt: skip

# Porter's measure counts a stem's runs of vowels that consonants follow. An initial "y" is a consonant.
_CONSONANTS = "[^aeiou][^aeiouy]*"
_SYLLABLE = f"[aeiouy][aeiou]*{_CONSONANTS}"
_ONSET = f"(?:{_CONSONANTS}|(?!y))"
_has_vowel = re.compile(f"{_ONSET}[aeiouy]").match
_measures_one_or_more = re.compile(_ONSET + _SYLLABLE).match
_measures_two_or_more = re.compile(_ONSET + _SYLLABLE * 2).match
_is_short = re.compile(f"{_CONSONANTS}[aeiouy][^aeiouwxy]").fullmatch


@lru_cache(CACHED_WORDS)
def stem(word: str) -> str:
    """The stem of a word of lower-case ASCII letters and digits."""
    if len(word) < SHORTEST_STEMMED:
        return word
    word = _without_participle(_singular(word))
    if word.endswith("y") and _has_vowel(word[:-1]):
        word = word[:-1] + "i"
    word = _replace_suffix(_replace_suffix(word, _DOUBLE_SUFFIXES), _DERIVATIONS)
    return _tidy(_without_endings(word))


def _singular(word: str) -> str:
    if word.endswith(("sses", "ies")):
        return word[:-2]
    return word if word.endswith("ss") else word.removesuffix("s")


def _without_participle(word: str) -> str:
    if word.endswith("eed"):
        return word[:-1] if _measures_one_or_more(word[:-3]) else word
    root = word.removesuffix(_longest_suffix(word, ("ed", "ing")))
    if root == word or not _has_vowel(root):
        return word
    if root[-2:] == root[-1] * 2 and root[-1] not in "aeiouylsz":
        return root[:-1]
    return root + "e" if root.endswith(("at", "bl", "iz")) or _is_short(root) else root


def _longest_suffix(word: str, suffixes: tuple[str, ...]) -> str:
    return max(filter(word.endswith, suffixes), key=len) if word.endswith(suffixes) else ""


def _replace_suffix(word: str, replacements: Mapping[str, str]) -> str:
    suffix = _longest_suffix(word, tuple(replacements))
    root = word.removesuffix(suffix)
    return root + replacements[suffix] if suffix and _measures_one_or_more(root) else word


def _without_endings(word: str) -> str:
    word = _shorten(word, _longest_suffix(word, _ENDINGS))
    word = _shorten(word, "ment")
    return _shorten(word, "ion" if word.endswith(("sion", "tion")) else "ent")


def _shorten(word: str, suffix: str) -> str:
    root = word.removesuffix(suffix)
    return root if root != word and _measures_two_or_more(root) else word


def _tidy(word: str) -> str:
    root = word[:-1]
    if word.endswith("e") and (
        _measures_two_or_more(root) or (_measures_one_or_more(root) and not _is_short(root))
    ):
        word = root
    return word[:-1] if word.endswith("ll") and _measures_two_or_more(word) else word
