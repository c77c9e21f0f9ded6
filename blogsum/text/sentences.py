"""A document's prose, as sentences that keep their place in it."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from blogsum.text.boundaries import CONTINUING, LABEL, UNFINISHED, ends_in_face, sentence_starts
from blogsum.text.document import Document
from blogsum.text.resources import word_list
from blogsum.text.words import words

MAX_SENTENCE_CHARACTERS = 2000
"""A longer stretch without a stop is no sentence, and is neither analysed nor quoted."""
WRAP_COLUMNS = range(50, 121)
"""The lengths at which a line may have been wrapped by a program, rather than ended by its author."""
MAX_LINES_TO_A_STOP = 4
"""Wrapped prose has a full stop at least this often."""
MAX_HEADING_WORDS = 12
MAX_SYMBOL_SHARE, MIN_SMALL_WORDS = 0.12, 2
"""Text with more symbols is code, unless it has this many words such as "the" and "is"."""
MAX_LINK_SHARE = 0.5

_NEARBY = 400
_BLANK_LINE = re.compile(r"\n\s*\n")
_STOP = re.compile(r"[.!?](?!\w|[.!?])")
_LINE = re.compile(r".*\n?")
_FENCE = re.compile(r"\s*(```|~~~)")
_MARKUP = re.compile(
    r"""\s*(?: > | &gt;                     # someone else's words
          | \#{1,6}\s | \[[^\]]+\]:\s*\S+/  # a heading, a link definition
          | \{[%{].*[%}]\}\s*$ | \|.*\|\s*$ # a template tag, a table row
          | [-=*_~]{3,}\s*$ )""",
    re.VERBOSE,
)
_UNDERLINE = re.compile(r"\s*(={3,}|-{3,})\s*$")
_BULLET = re.compile(r"\s*(?:(?P<mark>[-*+•·▪–])|\d{1,2}(?:\.?\)|\.))\s+")
_BYLINE = re.compile(r"(?:(?:Posted|Written|Published|Updated|Filed)\b|By [A-Z]|(?:Author|Date|Tags|Title):)")
_LINK = re.compile(r"(?:https?://|www\.)\S+")
_SYMBOL = re.compile(r"[{}\[\]<>=;_\\|`:(](?:(?<![:(])|(?<=:):|(?<=\()\))")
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
    """The sentences that the author wrote: no heading, byline, code, link line or quoted line.

    Of a document with passages, only those that reach into one.
    """
    sentences = []
    for offset, end in _paragraphs(document.text, document.labels):
        if document.passages and not _is_to_be_read(document, offset, end):
            continue
        paragraph = document.text[offset:end].replace("\r", " ").replace("\n", " ")
        for first, last in pairwise([*sentence_starts(paragraph), len(paragraph)]):
            text = paragraph[first:last].strip()
            if _is_prose(text):
                start = offset + paragraph.index(text, first)
                sentences.append(Sentence(document, start, start + len(text)))
    if not document.passages:
        return sentences
    return [sentence for sentence in sentences if _is_to_be_read(document, sentence.start, sentence.end)]


def _is_to_be_read(document: Document, start: int, end: int) -> bool:
    begun = bisect_left(document.passages, (end,))
    return begun > 0 and document.passages[begun - 1][1] > start


def _paragraphs(text: str, labels: tuple[str, ...]) -> Iterator[tuple[int, int]]:
    """The spans of paragraphs and list items, each with its wrapped lines."""
    start = end = 0
    previous = ""
    fenced = is_item = under_label = False
    last = len(text.rstrip())
    for match in _LINE.finditer(text.replace("\r\n", " \n").replace("\r", "\n")):
        line = match[0].strip()
        is_marked = bool(line) and not line[0].isalpha()
        fence = is_marked and bool(_FENCE.match(line))
        fenced ^= fence
        skipped = not line or fence or fenced or (is_marked and bool(_MARKUP.match(line)))
        bullet = _BULLET.match(match[0]) if is_marked and not skipped else None
        if previous and (skipped or bullet or not _wraps(previous, line, _around(text, start, end))):
            own = text[start:end].strip()
            is_label = own in labels or (own.endswith(":") and _is_heading(own))
            # Under "Cons:", a line such as "Long Hours" is an answer.
            may_head = end < last and not is_item and not under_label
            if not ((is_marked and _UNDERLINE.match(line)) or is_label or (may_head and _is_heading(own))):
                yield start, end
            under_label = is_label or (under_label and bool(labels or not own.endswith(_STOPS)))
            previous = ""
        if not skipped:
            if not previous:
                start = match.start() + (bullet.end() if bullet else 0)
                is_item = bool(bullet and bullet["mark"])
            previous, end = line, match.end()


def _around(text: str, start: int, end: int) -> str:
    """The paragraph so far, and the next lines up to a blank one."""
    return text[max(start, end - _NEARBY) : end] + _BLANK_LINE.split(text[end : end + _NEARBY], 1)[0]


def _wraps(line: str, following: str, around: str) -> bool:
    """Whether the second line goes on with the first."""
    is_full, is_lower = len(line) in WRAP_COLUMNS, following[0].islower()
    if line.endswith(_STOPS):
        return is_lower and is_full
    if ends_in_face(line) or LABEL.match(following):
        return False
    last_word = line.rsplit(None, 1)[-1]
    if line.endswith(",") or last_word in UNFINISHED or following.split(None, 1)[0] in CONTINUING:
        return True
    # Someone who writes without stops, or without capitals, ends a sentence by ending the line.
    around = around.strip()
    has_stops = len(_STOP.findall(around)) * MAX_LINES_TO_A_STOP > around.count("\n")
    if not around[0].islower():
        is_formal = has_stops or (is_full and is_lower)
    else:
        # Wrapped lines are all of about one length.
        lines = around.splitlines()[1 if len(around) > _NEARBY else 0 : -1]
        is_formal = has_stops and is_full and all(len(one) in WRAP_COLUMNS for one in lines)
    if not is_formal:
        return is_lower and line.endswith(":")
    return (
        is_lower
        or last_word in word_list("stop-words") - {"it", "this"}
        or (is_full and not _is_heading(line))
    )


def _is_heading(line: str) -> bool:
    """Whether a line that has text after it is a title or byline, as in "Why I Left the Zorb"."""
    line = line.strip()
    parts = line.split(None, MAX_HEADING_WORDS)
    if line.endswith((".", "!")) or line[:1].islower() or len(parts) > MAX_HEADING_WORDS:
        return False
    lower_case = [part for part in parts if part[0].islower() and part not in word_list("stop-words")]
    return not lower_case or bool(_BYLINE.match(line))


def _is_prose(text: str) -> bool:
    if not (text[:1].isalpha() or _LETTER.search(text)):
        return False
    if not _MAY_BE_CODE.search(text):
        return True
    if ("://" in text or "www." in text) and sum(map(len, _LINK.findall(text))) > MAX_LINK_SHARE * len(text):
        return False
    if len(_SYMBOL.findall(text)) <= MAX_SYMBOL_SHARE * len(text):
        return True
    small_words = sum(word in word_list("stop-words") for word in words(text) if len(word) > 1)
    return small_words >= MIN_SMALL_WORDS and not text.endswith((";", "{", "}"))
