"""Whether a text is in another language. Script and small words settle most; py3langid is slow to load."""

import re

from blogsum.text.resources import word_list

_SAMPLE = 1000
_MIN_FOREIGN_WORDS, _MIN_FOREIGN_LETTERS = 3, 4
_MIN_WORDS = 8
"""py3langid is not trusted on fewer."""
_MAX_ENGLISH_CHANCE = 0.002
"""Lists of names and other odd English get 0.005 or more, and short foreign reviews under 0.001."""
_FOREIGN, _ENGLISH = word_list("foreign-small-words"), word_list("english-small-words")
_SURELY_ENGLISH = _ENGLISH - {"are", "at", "be", "by", "for", "he", "i", "is", "of", "on", "to", "was"}
_ENGLISH_SPELLING = re.compile(r"\b[tw]h|ght|(?:[a-z]{3}ly|[aeiou]ck|[dgkmnprtw]s)\b")
_ASCII_LETTER = re.compile(r"[A-Za-z]")
# Letters up to Hangul: beyond it lie the bold and italic alphabets that people paste English in.
_OTHER_LETTER = re.compile(r"[\u00c0-\u1eff\u3040-\u9fff\uac00-\ud7af]")


def is_foreign(text: str) -> bool:
    # This settles many reviews before they are split into words. A long text may quote such words.
    if len(text) < _SAMPLE and " the " in text and " and " in text and text.isascii():
        return False
    if len(text) > 2 * _SAMPLE:
        middle = len(text) // 2
        text = f"{text[: _SAMPLE // 2]} {text[middle : middle + _SAMPLE]}"
    words = text.lower().split()
    others = 0 if text.isascii() else len(_OTHER_LETTER.findall(text))
    if others >= _MIN_FOREIGN_LETTERS and others > len(_ASCII_LETTER.findall(text)) / 2:
        return len(_ENGLISH.intersection(words)) * 10 <= others
    if _FOREIGN.isdisjoint(words) and (len(words) < _MIN_WORDS or not _SURELY_ENGLISH.isdisjoint(words)):
        return False
    english, foreign = _ENGLISH.intersection(words), len(_FOREIGN.intersection(words))
    if foreign >= _MIN_FOREIGN_WORDS and foreign > 3 * len(english):
        return True
    if len(words) < _MIN_WORDS or 3 * len(english & _SURELY_ENGLISH) >= max(foreign, 1):
        return False
    known = word_list("stop-words").intersection(re.findall(r"[\w']+", text.lower())) - {"a", "i", "me", "no"}
    if len(known) + bool(_ENGLISH_SPELLING.search(text)) > foreign:
        return False
    from blogsum.models.languages import english_chance

    return english_chance(text) < _MAX_ENGLISH_CHANCE
