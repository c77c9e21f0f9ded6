"""GUM's sentences, with the RST relations whose two units lie in one sentence."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from eval.data import DATA

NON_COMMERCIAL = ("essay", "fiction", "letter", "podcast", "whow")
"""Genres whose text may be used to measure, but not to train what we ship."""

NAMES = {
    "attribution-positive": "attribution",
    "attribution-negative": "attribution",
    "adversative-antithesis": "contrast",
    "adversative-concession": "contrast",
    "adversative-contrast": "contrast",
    "causal-cause": "cause",
    "causal-result": "result",
    "explanation-evidence": "evidence",
    "explanation-justify": "explanation",
    "explanation-motivation": "explanation",
    "context-background": "background",
    "context-circumstance": "circumstance",
    "contingency-condition": "condition",
    "purpose-goal": "purpose",
    "elaboration-additional": "elaboration",
    "elaboration-attribute": "elaboration",
    "joint-list": "joint",
    "joint-disjunction": "disjoint",
}
"""BlogSum's name for each of GUM's labels that has one."""

_SPACE_TO_CLOSE = re.compile(
    r" (?=[,.;:!?)\]”]|(?:n['’]t|['’](?:s|m|d|re|ve|ll))\b)|(?<=[(\[“]) |(?<=\w) (?=- \w)|(?<=\w -) (?=\w)"
)


class Link(NamedTuple):
    name: str
    unit: frozenset[int]
    """The characters of the unit that bears the relation, with the units that depend on it."""
    head: frozenset[int]
    """The characters of the unit that it depends on, with its other pieces if it is interrupted."""


class Sentence(NamedTuple):
    text: str
    links: list[Link]


def sentences(split: str, *, for_training: bool = False) -> list[Sentence]:
    folder = DATA / "training/gum"
    section = (folder / "splits.md").read_text(encoding="utf-8").split(f"## {split}\n")[1].split("##")[0]
    # The Reddit documents are listed, but are not distributed with the corpus.
    names = [name for name in re.findall(r"GUM_\w+", section) if "_reddit_" not in name]
    if for_training:
        names = [name for name in names if name.split("_")[1] not in NON_COMMERCIAL]
    return [sentence for name in names for sentence in _read(folder / "rsd" / f"{name}.rsd")]


class _Unit(NamedTuple):
    number: str
    tokens: str
    head: str
    label: str


def _read(path: Path) -> Iterator[Sentence]:
    by_sentence = defaultdict(list)
    for line in filter(None, path.read_text(encoding="utf-8").split("\n")):
        columns = line.split("\t")
        sentence = re.findall(r"\bsid=(\d+)", columns[5])[0]
        by_sentence[sentence].append(_Unit(columns[0], columns[1], columns[6], columns[7].rpartition("_")[0]))
    return map(_sentence, by_sentence.values())


def _sentence(units: list[_Unit]) -> Sentence:
    text, places = "", {}
    for unit in units:
        piece = _SPACE_TO_CLOSE.sub("", f" {unit.tokens}" if text else unit.tokens)
        places[unit.number] = frozenset(range(len(text), len(text) + len(piece)))
        text += piece

    def characters(number: str, only: str | None = None) -> frozenset[int]:
        below = (unit for unit in units if unit.head == number and only in (None, unit.label))
        return places[number].union(*(characters(unit.number, only) for unit in below))

    links = [
        Link(NAMES[unit.label], characters(unit.number), characters(unit.head, only="same-unit"))
        for unit in units
        if unit.head in places and unit.label in NAMES
    ]
    return Sentence(text, links)
