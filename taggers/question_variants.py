"""Each time that the model sees a question, it is about something else, and typed another way."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from string import ascii_lowercase

from blogsum.question.labels import Kind, Part
from taggers.question_data import Example, fill

SWAPPED, LISTED, WITH_TOPIC, BOTH_NAMED = 0.55, 0.45, 0.5, 0.2
LOWER_CASE, ODD_CASE, UNPUNCTUATED, MISTYPED_WORD = 0.2, 0.04, 0.2, 0.025
OPENED, CLOSED, MENTIONED = 0.06, 0.04, 0.4
OPENINGS = (1, 1, 1, 1, 2, 3, 6, 14)
"""How many sentences come before the question, where any do."""
TITLED = {Kind.PLAIN: 0.25, Kind.DIFFER: 0.25}
"""How often the topic is the question again, as a thread's title is. Those are mostly questions of fact."""
OTHERS_TITLED = 0.005
_NAMES = (Part.THING, Part.FIRST, Part.SECOND)
_BEFORE_A_NOUN = re.compile(r"(?:\b(?:the|about|of|with|on|its|their)|'s) $")
_LISTS = {"name": "$name", "noun": "$part", "clause": "$clause", "act": "$banning"}


def _slots(example: Example) -> Iterator[str | None]:
    """For each stretch, what could stand in its place with the labels still true."""
    before = ""
    for part, text in example.stretches:
        if part in _NAMES:
            # Only the names tell "struct vs class", a question of fact, from "Canon vs Nikon".
            yield None if example.kind is Kind.DIFFER else "name"
        elif part is Part.EXCLUDED or (part is Part.ASPECT and _BEFORE_A_NOUN.search(before)):
            yield "noun"
        elif part is Part.CLAIM and before.endswith(("that ", "whether ")):
            yield "clause"
        else:
            yield "act" if part is Part.CLAIM and text.split()[0].endswith("ing") else None
        before = text


class Variants:
    def __init__(self, examples: Sequence[Example], random: Random) -> None:
        self.random = random
        self.seen = defaultdict(list)
        for example in examples:
            for slot, (_, text) in zip(_slots(example), example.stretches, strict=True):
                self.seen[slot].append(text)

    def __call__(self, example: Example) -> tuple[Example, str]:
        """A variant, and the topic that is given with it, if any."""
        stretches = [
            (part, self._another(slot) if slot and self._chance(SWAPPED) else text)
            for slot, (part, text) in zip(_slots(example), example.stretches, strict=True)
        ]
        if self._chance(OPENED):
            stretches = [*self._opening(dict(stretches).get(Part.THING)), *stretches]
        if self._chance(CLOSED):
            stretches.append((Part.NONE, fill(" $closing", self.random)))
        example = replace(example, stretches=tuple(stretches))
        typed = self._typed(example)
        if self._chance(TITLED.get(example.kind, OTHERS_TITLED)):
            return typed, typed.text
        return typed, self._topic(example) if self._chance(WITH_TOPIC) else ""

    def _chance(self, share: float) -> bool:
        return self.random.random() < share

    def _another(self, slot: str) -> str:
        return (
            fill(_LISTS[slot], self.random) if self._chance(LISTED) else self.random.choice(self.seen[slot])
        )

    def _opening(self, thing: str | None) -> Iterator[tuple[Part, str]]:
        """A thing that is named twice is still one thing, and no comparison."""
        for _ in range(self.random.choice(OPENINGS)):
            if thing and self._chance(MENTIONED):
                yield from (
                    (Part.NONE, fill("$mention ", self.random)),
                    (Part.THING, thing),
                    (Part.NONE, ". "),
                )
            else:
                yield Part.NONE, fill("$opening ", self.random)

    def _topic(self, example: Example) -> str:
        """Mostly what the question names; else a word of that, a longer name, or a name with a stray word."""
        named = [text for part, text in example.stretches if part in (*_NAMES, Part.CLAIM)]
        other, stray = self._another("name"), self.random.choice(example.text.split())
        if not named:
            return f"{other} {stray}" if self._chance(0.2) else other
        if len(named) == 2 and self._chance(BOTH_NAMED):
            return self.random.choice([" and ", " vs ", ", ", " or "]).join(named)
        name = self.random.choice(named)
        topics = name, self.random.choice(name.split()), f"{other} {name}", f"{name} {stray}"
        return self.random.choices(topics, (15, 2, 2, 1))[0]

    def _typed(self, example: Example) -> Example:
        cases = str, str.lower, str.upper, str.title
        case = self.random.choices(
            cases, (1 - LOWER_CASE - ODD_CASE, LOWER_CASE, ODD_CASE / 2, ODD_CASE / 2)
        )[0]
        is_bare, stretches = self._chance(UNPUNCTUATED), []
        for part, text in example.stretches:
            if is_bare and not part:
                text = re.sub(r"[?.!,:]|(?<=\w)'", "", text)
            stretches.append((part, case(re.sub(r"[a-z]{4,}", self._mistyped, text))))
        return replace(example, stretches=tuple(stretches))

    def _mistyped(self, match: re.Match[str]) -> str:
        word = match[0]
        if not self._chance(MISTYPED_WORD):
            return word
        at = self.random.randrange(1, len(word) - 1)
        one, two = word[at], word[at + 1]
        slips = two, two + one, one + one + two, self.random.choice(ascii_lowercase) + two
        return word[:at] + self.random.choice(slips) + word[at + 2 :]
