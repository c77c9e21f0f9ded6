"""What the judge reads: the topic, and then a run of one document's sentences."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from blogsum.analysis.naming import Naming
from blogsum.analysis.table import SentenceTable
from blogsum.models.pieces import Pieces
from blogsum.text.resources import resource
from blogsum.text.sentences import Sentence
from blogsum.text.words import Floats, is_content, words

TOKENIZER_FILE = "judge_pieces.json"
START, BREAK = 1, 2
"""The pieces that open a window, and that end the topic, a title, a paragraph and a line with no stop."""
WINDOW_PIECES, SENTENCE_PIECES, HEADING_PIECES = 160, 80, 20
"""The most pieces of sentences in a window, of one sentence, and of the topic or a heading."""
LONGEST_WINDOW = 2 * WINDOW_PIECES + 2 * HEADING_PIECES + 3
CUES = 12
_HEADING = re.compile(r"^[#* ]*([^\W\d_][^\n{}<>=|/]{0,200}?)\W*?([:?]?)[\W\d]*\Z", re.MULTILINE)

Cues = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Window:
    rows: range
    pieces: NDArray[np.int64]
    marks: NDArray[np.int64]
    """For each piece: 1 if it is of the topic's words, plus 2 in every other sentence."""
    members: Cues
    """A row for each sentence, with a 1 at each of its pieces."""
    cues: Cues

    @property
    def inputs(self) -> tuple[NDArray[np.int64], NDArray[np.int64], Cues, Cues]:
        return self.pieces, self.marks, self.members, self.cues


@cache
def load_pieces() -> Pieces:
    return Pieces(resource("models", TOKENIZER_FILE))


def cut_windows(table: SentenceTable, topic: str, cues: Cues, stretches: Iterable[range]) -> Iterator[Window]:
    """Each stretch is consecutive rows of one document. Each row is in one window."""
    pieces = load_pieces()
    opening = [START, *pieces([topic], HEADING_PIECES)[0], BREAK]
    spellings = [form for word in words(topic) if is_content(word) for form in (word, word.title())]
    spellings += [part for part in topic.split() if any(map(is_content, words(part)))]
    of_topic = {piece for found in pieces(spellings, HEADING_PIECES) for piece in found}
    for stretch in stretches:
        sentences = pieces(table.texts[stretch.start : stretch.stop], SENTENCE_PIECES)
        headings = list(_headings(table.sentences[stretch.start : stretch.stop]))
        above = [[*pieces([own], HEADING_PIECES)[0], BREAK] if own else [] for own in headings]
        title = table.sentences[stretch.start].document.title
        carried = [*pieces([title], HEADING_PIECES)[0], BREAK] if title else []
        for run in _runs([len(own) + len(heading) for own, heading in zip(sentences, above, strict=True)]):
            read = [*opening, *(carried if not run.start or not above[run.start] else [])]
            carried = next((above[at] for at in reversed(run) if above[at]), carried if run.start else [])
            spans: list[slice] = []
            for at in run:
                if spans and (
                    table.opens_paragraph[stretch[at]] or table.texts[stretch[at - 1]][-1].isalnum()
                ):
                    read.append(BREAK)
                read += above[at]
                spans.append(slice(len(read), len(read) + (len(sentences[at]) or 1)))
                read += sentences[at] or [BREAK]
            members = np.zeros((len(run), len(read)), np.float32)
            for member, span in zip(members, spans, strict=True):
                member[span] = 1
            marks = np.array([piece in of_topic for piece in read]) + 2 * members[1::2].any(axis=0)
            rows = stretch[run.start : run.stop]
            yield Window(rows, np.array(read, np.int64), marks, members, cues[rows.start : rows.stop])


def _headings(sentences: Sequence[Sentence]) -> Iterator[str]:
    """For each, the heading or label just above it, such as "Cons:". It is context, and no sentence."""
    end = 0
    for own in sentences:
        gap = own.document.text[max(end, own.start - 250) : own.start]
        found = len(gap) > 2 and "\n" in gap[-12:] and _HEADING.search(gap)
        yield found[1] + found[2] if found else ""
        end = own.end


def _runs(lengths: Sequence[int]) -> Iterator[range]:
    """Runs of about equal length, so that no last sentence is left without context."""
    left, first, filled = sum(lengths) + len(lengths), 0, 0
    aim = left / -(-left // WINDOW_PIECES)
    for at, length in enumerate(lengths):
        if filled and filled + (length + 1) / 2 > aim:
            yield range(first, at)
            left, first, filled = left - filled, at, 0
            aim = left / -(-left // WINDOW_PIECES)
        filled += length + 1
    yield range(first, len(lengths))


def find_cues(table: SentenceTable, naming: Naming) -> Cues:
    """What lies beyond a window: how near and how often the topic is named, and the document's length."""
    named, documents = naming.sentences, table.document_of
    rows = np.arange(len(table))
    since = rows - np.maximum.accumulate(np.where(named, rows, -len(table)))
    until = np.minimum.accumulate(np.where(named, rows, 2 * len(table))[::-1])[::-1] - rows
    length = table.sentence_counts[documents]
    place = rows - np.searchsorted(documents, documents)
    times = table.by_document(named.astype(np.float64))[documents]
    paragraphs = np.cumsum(table.opens_paragraph, dtype=np.int32)

    def nearness(distance: NDArray[np.integer], within: NDArray[np.integer], scale: int) -> Floats:
        return np.where(distance <= within, np.exp(-distance / scale), 0)

    cues = (
        naming.by_sentence,
        naming.by_heading[documents],
        nearness(since, place, 3),
        nearness(since, place, 15),
        nearness(until, length - place - 1, 3),
        np.bincount(paragraphs, named)[paragraphs] > 0,
        times > 0,
        np.log1p(np.minimum(times, 20)) / 2,
        np.sqrt(times / length),
        np.log(np.minimum(length, 60)) / 3,
        place == 0,
        table.opens_paragraph,
    )
    return np.column_stack(cues).astype(np.float32)
