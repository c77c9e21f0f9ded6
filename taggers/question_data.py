"""The labelled questions (labels/questions/README.md)."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from zlib import crc32

from blogsum.question.labels import Kind, Labels, Part
from blogsum.text.sentiment import Sentiment

FOLDER = Path(__file__).with_name("labels") / "questions"
ONE_IN_DEVELOPMENT = 10
SIDES = {"+": Sentiment.POSITIVE, "-": Sentiment.NEGATIVE, "0": Sentiment.NEUTRAL}
_STRETCH = re.compile(r"(?:\{(.) )?([^{}]+)")
_LIST, _CHOICE = re.compile(r"\$(~?)([a-z_]+)"), re.compile(r"\[([^][]*/[^][]*)\]")


@dataclass(frozen=True)
class Example:
    kind: Kind
    side: Sentiment
    stretches: tuple[tuple[Part, str], ...]
    """The whole question, in order."""

    @property
    def text(self) -> str:
        return "".join(text for _, text in self.stretches)

    @property
    def labels(self) -> Labels:
        parts = {part: " ".join(text for own, text in self.stretches if own is part) for part in Part if part}
        return Labels(self.kind, self.side, {part: text for part, text in parts.items() if text})


def parse(line: str) -> Example:
    head, _, marked = line.partition(" | ")
    kind, side = head.split()
    found = _STRETCH.findall(re.sub(r" (?=[?,:])", "", " ".join(marked.split())))
    return Example(Kind(kind), SIDES[side], tuple((Part(part), text) for part, text in found))


def _lines(pattern: str) -> list[str]:
    found = (line for file in sorted(FOLDER.glob(pattern)) for line in file.read_text("utf-8").splitlines())
    return [line for line in found if line.strip() and not line.startswith("#")]


def _is_held_out(line: str) -> bool:
    return crc32(line.encode()) % ONE_IN_DEVELOPMENT == 0


def training_questions() -> list[Example]:
    return [parse(line) for line in _lines("train-*.txt") if not _is_held_out(line)]


def development_questions() -> list[Example]:
    return [parse(line) for line in _lines("train-*.txt") if _is_held_out(line)]


def final_questions() -> list[Example]:
    return [parse(line) for line in _lines("test.txt")]


@cache
def word_lists() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, _, entries in (line.partition(" = ") for line in _lines("lists.txt")):
        found.setdefault(name, []).extend(entry.strip() for entry in entries.split(";"))
    return found


def framed_questions(count: int, random: Random) -> list[Example]:
    return [parse(fill(frame, random)) for frame in random.choices(_lines("frames.txt"), k=count)]


def fill(frame: str, random: Random) -> str:
    """With a side drawn for `±`, an entry for each `$list`, and one of each `[this/that]`."""
    side, other = random.sample("+-", 2)

    def entry(match: re.Match[str]) -> str:
        lists = word_lists()
        return random.choice(lists.get(match[2]) or lists[match[2] + (other if match[1] else side)])

    while _LIST.search(frame) or _CHOICE.search(frame):
        frame = _LIST.sub(entry, _CHOICE.sub(lambda match: random.choice(match[1].split("/")), frame))
    return frame.replace("±", side)
