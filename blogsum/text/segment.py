"""The documents that meet the conditions of --where, and what to say when a condition finds nothing."""

from collections import Counter
from collections.abc import Iterable, Iterator

from blogsum.text.conditions import Condition, folded, names_of, parse_condition, value_of
from blogsum.text.document import Document

LISTED_NAMES, LISTED_VALUES = 40, 20
LISTED_LENGTH = 80


class Segment:
    """It remembers the fields and values that it is shown."""

    def __init__(self, where: Iterable[str]) -> None:
        self.conditions: dict[str, list[Condition]] = {}
        """By the folded name of their field."""
        for condition in map(parse_condition, where):
            self.conditions.setdefault(folded(condition.name), []).append(condition)
        self.names: Counter[str] = Counter()
        self._values = {name: Counter[str]() for name in self.conditions}

    def objection(self, document: Document) -> str | None:
        """Why the document is left out, if it is."""
        if not self.conditions:
            return None
        self.names.update(names_of(document))
        objections = [self.objection_to(name, value_of(document, name)) for name in self.conditions]
        return next(filter(None, objections), None)

    def objection_to(self, name: str, value: str | None, times: int = 1) -> str | None:
        """For one field. Of its conditions with "=", any will do; all the others must be met."""
        conditions = self.conditions[name]
        if not value:
            return f"no {conditions[0].name!r} to compare with --where"
        self._values[name][value] += times
        choices = [condition for condition in conditions if condition.sign == "="]
        if choices and not any(choice.is_met(value) for choice in choices):
            return f"left out by --where {' or '.join(map(str, choices))}"
        for condition in conditions:
            if condition.sign != "=" and not (is_met := condition.is_met(value)):
                why = "left out by" if is_met is False else f"its {condition.name!r} cannot be compared with"
                return f"{why} --where {condition}"
        return None

    def remarks(self) -> Iterator[str]:
        """On each field that no document had, and each value that none had."""
        for name, conditions in self.conditions.items():
            if values := self._values[name]:
                for condition in conditions:
                    # A misspelt value after "!=" would leave nothing out, unnoticed.
                    if not any(condition.is_met(value) == (condition.sign != "!=") for value in values):
                        wanted = str(condition).replace("!=", "=", 1)
                        listed = _listed(values, LISTED_VALUES)
                        yield f"no document has {wanted}; the values of {condition.name!r} are {listed}"
            elif self.names:
                listed = _listed(self.names, LISTED_NAMES)
                yield f"no document has a field {conditions[0].name!r}; the fields are {listed}"


def _listed(counts: Counter[str], most: int) -> str:
    """The commonest, in the order of the alphabet."""
    shown = sorted((text for text, _ in counts.most_common(most)), key=folded)
    more = f" and {len(counts) - most:,} more" if len(counts) > most else ""
    return ", ".join(repr(text[:LISTED_LENGTH]) for text in shown) + more
