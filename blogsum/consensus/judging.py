"""Judge each sentence in its context: a glance at all, and a close reading where answers are likely."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from blogsum.analysis.focus import find_focus
from blogsum.analysis.naming import find_naming, names_of
from blogsum.analysis.table import SentenceTable
from blogsum.consensus.glance import Glance
from blogsum.consensus.sampling import Sample, draw
from blogsum.consensus.verdicts import Verdict
from blogsum.consensus.windows import Cues, Window, cut_windows, find_cues
from blogsum.models.networks import on_threads, preload_networks, run_network
from blogsum.models.parser import preload_models
from blogsum.models.point_encoder import ENCODER_FILE
from blogsum.models.word_vectors import is_coined
from blogsum.text.vectors import sigmoid
from blogsum.text.words import Floats, Mask

READER_FILE, FACTS_FILE, FORECAST_FILE = "judge_reader.onnx", "facts.onnx", "forecast.onnx"
GROUPING_FILE, ASPECT_GROUPING_FILE = "grouping.onnx", "aspect_grouping.onnx"
CLOSELY_READ = 20_000
"""The most pieces for the close reader, which takes a dozen times as long over each as the glance."""
GROWTH, USUAL = 0.06, 50_000
"""It also reads this share of the pieces past so many."""
CLOSELY_READ_OF_A_CLAIM = 120_000
"""The glance cannot tell which side of a claim an argument is on."""
ANY_TOPIC = "this product"
KEPT_TOPICS = 8
_SIDES = (Verdict.REASON_FOR, Verdict.REASON_AGAINST, Verdict.WISH, Verdict.ADVICE)


@dataclass(frozen=True, eq=False)
class Judgement:
    verdicts: Floats
    """A row for each sentence and a column for each `Verdict`. Zeros for a sentence outside the sample."""
    is_close: Mask
    """Which sentences were read closely."""
    cues: Cues
    sample: Sample
    windows: list[Window]
    glance: Glance


class Judge:
    """Keeps its latest judgements, which depend on the topic and not on the question."""

    def __init__(self, table: SentenceTable) -> None:
        self.table = table
        self._judged = lru_cache(KEPT_TOPICS)(partial(judge_topic, table))

    def __call__(self, topic: str, is_claim: bool = False) -> Judgement:
        return self._judged(topic, CLOSELY_READ_OF_A_CLAIM if is_claim else CLOSELY_READ)


def judge_topic(table: SentenceTable, topic: str, room: int) -> Judgement:
    """`room` is how many pieces to read closely, in a collection of the usual size."""
    preload_networks(READER_FILE, ENCODER_FILE, GROUPING_FILE, FORECAST_FILE)
    focus = find_focus(table, topic)
    cues, sample = find_cues(table, focus.naming), draw(table, focus)
    windows = _windows(table, topic, cues, sample)
    pieces = sum(len(window.pieces) for window in windows)
    room += int(GROWTH * max(pieces - USUAL, 0))
    glance, verdicts, chosen = Glance(windows, len(table)), np.zeros((len(table), len(Verdict))), windows
    if pieces > room:
        verdicts = glance.verdicts()
        chosen = _likeliest(windows, verdicts[:, _SIDES] * focus.by_document[table.document_of, None], room)
    preload_models()  # Not sooner: short work and importing spaCy would vie for the interpreter's lock.
    is_close = np.zeros(len(table), np.bool_)
    for window, found in zip(chosen, read_closely(chosen), strict=True):
        verdicts[window.rows], is_close[window.rows] = found, True
    if pieces > room:
        verdicts = glance.corrected(verdicts, is_close)
    return Judgement(verdicts, is_close, cues, sample, windows, glance)


def read_closely(windows: Sequence[Window]) -> list[Floats]:
    """The verdicts on the sentences of each."""
    return on_threads(
        lambda window: sigmoid(run_network(READER_FILE, *window.inputs)[0]), windows, "Reading closely"
    )


def _windows(table: SentenceTable, topic: str, cues: Cues, sample: Sample) -> list[Window]:
    """Each document is read under the name that it uses for the topic.

    An unfamiliar name may be anything, so where a text does not use it, the judge is told it is a product.
    """
    names = names_of(topic)
    unnamed = ", ".join(filter(None, [names[0], ANY_TOPIC])) if is_coined(names[0]) else topic
    mentions = [table.by_document(find_naming(table, name).sentences) for name in names]
    used = np.argmax([np.zeros(len(table.documents)), *mentions], axis=0)[table.document_of]
    return [
        window
        for at, name in enumerate([unnamed, *names])
        for window in cut_windows(
            table, name, cues, (own for own in sample.stretches if used[own.start] == at)
        )
    ]


def _likeliest(windows: Sequence[Window], by_side: Floats, room: int) -> list[Window]:
    """The windows worth a close reading. Each side has its turn, however few its answers."""
    lengths = np.array([len(window.pieces) for window in windows])
    promise = np.array([by_side[window.rows].sum(axis=0) for window in windows])
    worth = (promise / np.sqrt(promise.sum(axis=0) + 1)).max(axis=1) / lengths
    order = np.argsort(-worth, kind="stable")
    return [windows[at] for at in order[np.cumsum(lengths[order]) <= room]]
