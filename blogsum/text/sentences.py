"""A document's prose, as sentences that keep their place in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from sentencex import get_sentence_boundaries

from blogsum.text.document import Document
from blogsum.text.resources import word_list
from blogsum.text.words import words

MAX_SENTENCE_CHARACTERS = 2000
"""A longer stretch without a stop is no sentence, and is neither analysed nor quoted."""
WRAP_COLUMNS = range(50, 121)
"""The lengths at which a line may have been wrapped by a program, rather than ended by its author."""
MAX_HEADING_WORDS = 12
MAX_SYMBOL_SHARE, MIN_SMALL_WORDS = 0.12, 2
"""Text with more symbols is code, unless it has this many words such as "the" and "is"."""
MAX_LINK_SHARE = 0.5

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|\Z)")
_FENCE = re.compile(r"\s*(```|~~~)")
_MARKUP = re.compile(
    r"""\s*(?: > | &gt;                     # someone else's words
          | \#{1,6}\s | \[[^\]]+\]:\s*\S+/  # a heading, a link definition
          | \{[%{].*[%}]\}\s*$ | \|.*\|\s*$ # a template tag, a table row
          | [-=*_~]{3,}\s*$ )""",
    re.VERBOSE,
)
_UNDERLINE = re.compile(r"\s*(={3,}|-{3,})\s*$")
_BULLET = re.compile(r"\s*(?:[-*+•·▪–]|\d{1,2}[.)])\s+")
_BYLINE = re.compile(r"(?:(?:Posted|Written|Published|Updated|Filed)\b|By [A-Z]|(?:Author|Date|Tags|Title):)")
# sentencex takes these words for abbreviations, and runs on after "!!".
_MISSED_END = re.compile(r"[.!](?:(?<= me\.)|(?<= in\.)|(?<= [oO][kK]\.)|(?<= ill\.)|(?<=!!)) +(?=[A-Z])")
_LINK = re.compile(r"(?:https?://|www\.)\S+")
_SYMBOL = re.compile(r"[{}\[\]<>=;_\\|`]|::|\(\)")
_MAY_BE_CODE = re.compile(r"[{}\[\]<>=;_\\|`:(/]")
_LETTER = re.compile(r"[^\W\d_]")
_STOPS = tuple(".!?…\"”'’)")


@dataclass(frozen=True, slots=True)
class Sentence:
    """`document.text[start:end]`, word for word."""

    document: Document
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.document.text[self.start : self.end]

    @property
    def overlong(self) -> bool:
        return self.end - self.start > MAX_SENTENCE_CHARACTERS


def split(document: Document) -> list[Sentence]:
    """The sentences that the author wrote: no heading, byline, code, link line or quoted line."""
    sentences = []
    for offset, end in _paragraphs(document.text):
        paragraph = document.text[offset:end].replace("\r", " ").replace("\n", " ")
        starts = {boundary["start_index"] for boundary in get_sentence_boundaries("en", paragraph)}
        starts.update(match.end() for match in _MISSED_END.finditer(paragraph))
        for first, last in pairwise([*sorted(starts), len(paragraph)]):
            text = paragraph[first:last].strip()
            if _is_prose(text):
                start = offset + paragraph.index(text, first)
                sentences.append(Sentence(document, start, start + len(text)))
    return sentences


def _paragraphs(text: str) -> Iterator[tuple[int, int]]:
    """The spans of paragraphs and list items, each with its wrapped lines."""
    start = end = 0
    previous = ""
    fenced = False
    last = len(text.rstrip())
    for match in _LINE.finditer(text):
        line = match[0].strip()
        fence = bool(line and _FENCE.match(line))
        fenced ^= fence
        skipped = not line or fence or fenced or bool(_MARKUP.match(line))
        bullet = None if skipped else _BULLET.match(match[0])
        if previous and (skipped or bullet or not _wraps(previous, line)):
            if not (_UNDERLINE.match(line) or (end < last and _is_heading(text[start:end]))):
                yield start, end
            previous = ""
        if not skipped:
            if not previous:
                start = match.start() + (bullet.end() if bullet else 0)
            previous, end = line, match.end()


def _wraps(line: str, following: str) -> bool:
    """Whether the second line goes on with the first."""
    if line.endswith(_STOPS):
        return following[0].islower() and len(line) in WRAP_COLUMNS
    unfinished = line.endswith(",") or line.rsplit(None, 1)[-1] in word_list("stop-words") - {"it", "this"}
    return following[0].islower() or unfinished or (len(line) in WRAP_COLUMNS and not _is_heading(line))


def _is_heading(line: str) -> bool:
    """Whether a line that has text after it is a title or byline, as in "Why I Left the Zorb"."""
    line = line.strip()
    parts = line.split(None, MAX_HEADING_WORDS)
    if line.endswith((".", "!")) or len(parts) > MAX_HEADING_WORDS:
        return False
    lower_case = [part for part in parts if part[0].islower() and part not in word_list("stop-words")]
    return not lower_case or bool(_BYLINE.match(line))


def _is_prose(text: str) -> bool:
    if not _LETTER.search(text):
        return False
    if not _MAY_BE_CODE.search(text):
        return True
    if sum(map(len, _LINK.findall(text))) > MAX_LINK_SHARE * len(text):
        return False
    small_words = sum(word in word_list("stop-words") for word in words(text) if len(word) > 1)
    reads_as_english = small_words >= MIN_SMALL_WORDS and not text.endswith((";", "{", "}"))
    return reads_as_english or len(_SYMBOL.findall(text)) <= MAX_SYMBOL_SHARE * len(text)
