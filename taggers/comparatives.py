"""The two sets of comparative sentences: Jindal and Liu's, and the camera reviews."""

import re
from typing import NamedTuple

from eval.data import DATA

_HEADER = re.compile(r"^\*{30,}\n(?:.*\n){0,3}?\*{30,}\n", re.MULTILINE)
_OPENING = re.compile(r"\s*<cs-\d>")
_CLOSING = re.compile(r"\s*<?/cs-\d>")
_ANNOTATION = re.compile(r"(?:^|\s)[123]_")
"""As in "1_zen 2_ipod 3_quality (better)"."""
_KEYWORD = re.compile(r"\((?:\w[\w ]*)?\)\s*$")
"""A block's "(best)" may stand alone on the next line, or at the end of the next sentence."""


class Example(NamedTuple):
    text: str
    is_comparison: bool


def jindal_liu() -> list[Example]:
    """All four types count as comparisons, as in the authors' evaluation."""
    text = (DATA / "training/comparatives/labeledSentences.txt").read_text(encoding="latin-1")
    examples = []
    inside = after = False
    for line in _HEADER.sub("", text).split("\n"):
        if _OPENING.match(line):
            inside, after = True, False
        elif _CLOSING.match(line):
            inside, after = False, True
        elif not _ANNOTATION.search(line):
            sentence = _KEYWORD.sub("", line) if after else line
            if any(map(str.isalnum, sentence)):
                examples.append(Example(" ".join(sentence.split()), inside))
                after = False
    return examples


def camera(split: str) -> list[Example]:
    lines = (DATA / f"training/camera-comparisons/{split}.txt").read_text(encoding="utf-8").split("\n")
    rows = (line.rpartition("\t") for line in lines if "\t" in line)
    return [Example(text.strip(), label == "1") for text, _, label in rows]
