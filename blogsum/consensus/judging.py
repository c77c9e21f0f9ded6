"""Judge each sentence in its context: a glance at all, and a close reading where answers are likely."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from zlib import crc32

import numpy as np

from blogsum.analysis.naming import Naming, find_naming
from blogsum.analysis.table import SentenceTable
from blogsum.consensus.verdicts import Verdict
from blogsum.consensus.windows import Cues, Window, cut_windows, find_cues
from blogsum.models.networks import on_threads, run_network
from blogsum.models.parser import preload_models
from blogsum.text.vectors import sigmoid
from blogsum.text.words import Floats

FIRST_FILE, SECOND_FILE = "judge_first.onnx", "judge_second.onnx"
GLANCE_FILE, READER_FILE = "judge_glance.onnx", "judge_reader.onnx"
MOST_SENTENCES = 20_000
"""Past this many, documents are drawn by chance, and counts are minimums."""
CLOSELY_READ = 20_000
"""The most pieces for the second stage, which takes three times as long over each as the first."""
KEPT_TOPICS = 8
HOPELESS = 0.01
KEPT_STATES = 600
"""For this many windows the first stage's states are kept, at 250 kB each. For others it runs again."""
_SIDES = (Verdict.REASON_FOR, Verdict.REASON_AGAINST, Verdict.WISH, Verdict.ADVICE)


@dataclass(frozen=True, eq=False)
class Judgement:
    verdicts: Floats
    """A row for each sentence and a column for each `Verdict`. Zeros for a sentence that was not read."""
    cues: Cues
    is_partial: bool
    """Whether some went unread."""


class Judge:
    """Keeps its latest judgements, which depend on the topic and not on the question."""

    def __init__(self, table: SentenceTable) -> None:
        self._judged = lru_cache(KEPT_TOPICS)(partial(_judge, table))

    def __call__(self, topic: str) -> Judgement:
        return self._judged(topic)


def _judge(table: SentenceTable, topic: str) -> Judgement:
    naming = find_naming(table, topic)
    cues = find_cues(table, naming)
    windows = list(cut_windows(table, topic, cues, _drawn(table, naming)))
    verdicts = np.zeros((len(table), len(Verdict)))
    kept = {}

    def glance(at: int) -> None:
        logits, states = _first_stage(windows[at])
        verdicts[windows[at].rows] = sigmoid(logits)
        if at < KEPT_STATES:
            kept[at] = states

    def read_closely(at: int) -> None:
        window = windows[at]
        states = kept.pop(at) if at in kept else _first_stage(window)[1]
        verdicts[window.rows] = sigmoid(run_network(SECOND_FILE, states, window.members, window.cues)[0])

    preload_models()  # Not sooner: cutting the windows and importing spaCy both hold the interpreter's lock.
    on_threads(glance, range(len(windows)), "Reading")
    on_threads(read_closely, _likeliest(windows, verdicts), "Reading closely")
    return Judgement(verdicts, cues, len(table) > MOST_SENTENCES)


def _first_stage(window: Window) -> list[np.ndarray]:
    return run_network(FIRST_FILE, window.pieces, window.marks, window.members, window.cues)


def _drawn(table: SentenceTable, naming: Naming) -> list[range]:
    """The documents to read: all, or a random sample, with those that name the topic first."""
    if len(table) <= MOST_SENTENCES:
        return table.stretches
    names = naming.documents(table)

    def turn(stretch: range) -> tuple[bool, int]:
        return not names[table.document_of[stretch.start]], crc32(table.texts[stretch.start].encode())

    drawn, room = [], MOST_SENTENCES
    for stretch in sorted(table.stretches, key=turn):
        drawn.append(stretch[:room])
        if (room := room - len(stretch)) <= 0:
            break
    return drawn


def _likeliest(windows: Sequence[Window], verdicts: Floats) -> list[int]:
    """The windows worth a close reading. Each side has its turn, however few its answers."""
    if not windows:
        return []
    lengths = np.array([len(window.pieces) for window in windows])
    promise = np.array([verdicts[window.rows][:, _SIDES].sum(axis=0) for window in windows])
    worth = (promise / np.sqrt(promise.sum(axis=0) + 1)).max(axis=1) / lengths
    order = np.argsort(-worth, kind="stable")
    fits = np.cumsum(lengths[order]) <= CLOSELY_READ
    return [int(at) for at in order[fits] if promise[at].max() >= HOPELESS or fits.all()]
