"""Schemata (McKeown 1985): the order in which an answer gives its kinds of sentence."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

from blogsum.analysis.candidate import Candidate
from blogsum.errors import BlogsumError
from blogsum.question import Form, Question
from blogsum.tagging.relations import Category
from blogsum.text.files import read_text
from blogsum.text.resources import resource
from blogsum.text.sentiment import Sentiment

E = TypeVar("E", bound=StrEnum)


class Repeat(StrEnum):
    ONE_OR_MORE = "+"
    ANY_NUMBER = "*"
    OPTIONAL = "?"
    ONCE = "1"


class Constraint(StrEnum):
    POLARITY = "polarity"
    POSITIVE = "positive"
    NEGATIVE = "negative"
    FOCUS = "focus"
    OBJECTS = "objects"
    DIRECTION = "direction"

    def holds(self, candidate: Candidate, question: Question) -> bool:
        match self:
            case Constraint.POLARITY:
                return question.factual or question.polarity in (Sentiment.NEUTRAL, candidate.polarity)
            case Constraint.POSITIVE | Constraint.NEGATIVE:
                return not question.factual and candidate.polarity.value == self.value
            case Constraint.FOCUS:
                return candidate.in_focus
            case Constraint.OBJECTS:
                return candidate.names_objects or candidate.preference != 0
            case Constraint.DIRECTION:
                if question.polarity is Sentiment.NEUTRAL or not question.objects:
                    return True
                # Where both objects are named and neither wins, the reader cannot tell which it praises.
                is_silent = candidate.preference == 0 and (question.factual or not candidate.names_objects)
                return candidate.preference > 0 or is_silent


@dataclass(frozen=True)
class Slot:
    name: str
    heading: str
    relations: tuple[Category, ...]
    """A sentence needs one of these; with none listed, any sentence will do."""
    constraints: tuple[Constraint, ...]
    repeat: Repeat
    share: float | None
    """Its part of the words. Slots without one divide the rest by how many candidates each admits."""

    @property
    def required(self) -> bool:
        return self.repeat in (Repeat.ONE_OR_MORE, Repeat.ONCE)

    @property
    def single(self) -> bool:
        return self.repeat in (Repeat.OPTIONAL, Repeat.ONCE)

    @property
    def takes_a_side(self) -> bool:
        return not {Constraint.POSITIVE, Constraint.NEGATIVE}.isdisjoint(self.constraints)

    def admits(self, candidate: Candidate, question: Question) -> bool:
        return (not self.relations or candidate.has(*self.relations)) and all(
            constraint.holds(candidate, question) for constraint in self.constraints
        )


Schema = tuple[Slot, ...]


def schema_for(question: Question) -> Schema:
    name = "both-sides" if question.has_two_sides else "ranked" if question.top else question.type
    slots = load_schema(resource("schemata", f"{name}.toml"))
    if question.has_two_sides and question.form is Form.YES_OR_NO:
        yes, no = slots[:: question.polarity.sign]
        return replace(yes, heading="Yes"), replace(no, heading="No")
    return slots


def load_schema(path: str | Path) -> Schema:
    try:
        return _schema(tomllib.loads(read_text(Path(path))), str(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BlogsumError(f"The schema {path} is not valid TOML: {error}.") from error


def _schema(table: dict[str, Any], path: str) -> Schema:
    entries = table.get("slot")
    if not isinstance(entries, list) or not entries or not all(isinstance(entry, dict) for entry in entries):
        raise BlogsumError(f"The schema {path} has no slots. Start each one with a line `[[slot]]`.")
    _refuse_unknown(table, ["slot"], f"The schema {path}")
    slots = tuple(
        _slot(entry, f"The schema {path}, slot {number}") for number, entry in enumerate(entries, 1)
    )
    if len({slot.name for slot in slots}) < len(slots):
        raise BlogsumError(f"The schema {path} has two slots of one name. Give each its own.")
    if (total := sum(slot.share or 0 for slot in slots)) > 1.001:
        raise BlogsumError(f"The schema {path} has shares that add up to {total:g}. Keep their sum within 1.")
    return slots


def _slot(entry: dict[str, Any], place: str) -> Slot:
    _refuse_unknown(entry, [field.name for field in fields(Slot)], place)
    name, share = entry.get("name"), entry.get("share")
    heading = entry.get("heading", name)
    if not isinstance(name, str) or not name.strip() or not isinstance(heading, str):
        raise BlogsumError(f'{place}: needs a name in quotes, as in name = "opinions"; so does a heading.')
    if share is not None and (type(share) not in (int, float) or not 0 <= share <= 1):
        raise BlogsumError(f"{place}: the share is {share!r}. Give a number from 0 to 1.")
    return Slot(
        name,
        heading,
        _choices(entry.get("relations", []), Category, f"{place}: the relation"),
        _choices(entry.get("constraints", []), Constraint, f"{place}: the constraint"),
        _choices(str(entry.get("repeat", Repeat.ANY_NUMBER)), Repeat, f"{place}: the repeat")[0],
        share,
    )


def _choices(value: object, kind: type[E], place: str) -> tuple[E, ...]:
    known = {member.value: member for member in kind}
    names = [str(name).strip().lower() for name in (value if isinstance(value, list) else [value])]
    for name in names:
        if name not in known:
            raise BlogsumError(f"{place} {name!r} is unknown. Choose from: {', '.join(known)}.")
    return tuple(known[name] for name in names)


def _refuse_unknown(keys: Iterable[str], known: list[str], place: str) -> None:
    for key in keys:
        if key not in known:
            raise BlogsumError(f"{place}: the key {key!r} is unknown. The keys are: {', '.join(known)}.")
