"""Made-up sentences that drill negation and "too", of which the treebank has too few to teach them."""

import random
from collections import ChainMap, defaultdict
from collections.abc import Mapping, Sequence

from spacy.tokens import Doc

from blogsum.models.parser import parse
from blogsum.taste.network import NEGATIVE, POSITIVE
from taggers.tree_lstm_examples import GRADES, Example, Label, phrase_key, sentence_example

DRILLS = 12_000

# A slot is a tag, and then + for a word of praise, - for one of blame, or nothing for any other word.
# A sentence takes the grade, from 0 to 4, under which its pattern stands.
PATTERNS = {
    0: [
        "{subject} is {JJ-}", "{subject} is too {JJ-}", "{subject} is too {JJ}", "too {JJ-}", "too {JJ}",
        "{subject} is not {JJ+} at all", "{subject} stopped {VBG}", "stopped {VBG}", "{subject} {VBD-}",
        "{subject} {VBD-} after a {NN}", "{subject} {VBZ-}", "{subject} keeps {VBG-}", "{subject} has {NNS-}",
        "{subject} no longer {VBZ}",
    ],
    1: [
        "{subject} isn't {JJ+}", "{subject} is not very {JJ+}", "not {JJ+}", "{subject} won't {VB}",
        "{subject} doesn't {VB} {RB+}", "I don't think {subject} is {JJ+}", "{subject} could be {JJR+}",
        "{subject} could have been {JJR+}", "not a {JJ+} {NN}", "{subject} is never {JJ+}",
        "{subject} is far from {JJ+}",
    ],
    2: ["{subject} is {JJ}", "{subject} has a {NN}", "I {VBD} {subject}"],
    3: [
        "{subject} is not {JJ-}", "{subject} isn't {JJ-} at all", "not {JJ-}", "not {JJ-} at all",
        "{subject} is not too {JJ-}", "no {NNS-}", "no {NNS-} with {subject}", "no {NNS-} about {subject}",
        "I have had no {NNS-}", "I haven't had any {NNS-} with {subject}", "{subject} never {VBD-}",
        "{subject} {VBZ} without {NNS-}", "{subject} is never {JJ-}", "no {NNS-} so far",
        "{subject} stopped {VBG-}", "{subject} no longer {VBZ-}",
    ],
    4: ["{subject} is {JJ+}", "{subject} {VBZ} {RB+}", "{subject} couldn't be {JJR+}", "{JJ+} {NN}"],
}  # fmt: skip


class _Slots(dict[str, str]):
    """Draws a word for each slot that a pattern asks for."""

    def __init__(self, choices: Mapping[str, Sequence[str]]) -> None:
        self.choices = choices

    def __missing__(self, slot: str) -> str:
        if slot == "subject":
            return random.choice(["it", f"the {self['NN']}", f"the {self['NN']}", f"my {self['NN']}"])
        return random.choice(self.choices[slot])


def drills(corpus: Sequence[Doc], listed: Mapping[str, Label], known: dict[str, Label]) -> list[Example]:
    """The slots are filled from the corpus: listed words of opinion, and words known to be neutral."""
    choices = defaultdict(list)
    for token in (token for doc in corpus for token in doc if token.is_alpha):
        label = listed.get(token.lower_)
        if label and (label[NEGATIVE] or label[POSITIVE]):
            choices[token.tag_ + ("+" if label[POSITIVE] else "-")].append(token.lower_)
        elif not token.is_stop and tuple(known.get(token.lower_, ())) == GRADES[2]:
            choices[token.tag_].append(token.lower_)
    slots = _Slots(choices)
    drawn = random.choices([(p, grade) for grade, patterns in PATTERNS.items() for p in patterns], k=DRILLS)
    texts = [pattern.format_map(slots) + random.choice(["", "."]) for pattern, _ in drawn]
    return [
        sentence_example(doc, ChainMap({phrase_key([doc.text]): GRADES[grade]}, known))
        for doc, (_, grade) in zip(parse(texts), drawn, strict=True)
    ]
