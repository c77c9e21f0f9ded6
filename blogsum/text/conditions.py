"""Conditions on a document's fields, such as "rating<=2"."""

import operator
import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Any
from unicodedata import normalize

from blogsum.errors import BlogsumError
from blogsum.text.document import Document

BUILT_IN: dict[str, tuple[str, int | None]] = {
    "author": ("author", None),
    "date": ("date", None),
    "month": ("date", len("2024-01")),
    "year": ("date", len("2024")),
    "title": ("title", None),
    "source": ("source", None),
}
"""The fields that need no column: the attribute that holds each, and how much of it."""

_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
# A sign in brackets is part of the name, as in "Score (1=bad)".
_CONDITION = re.compile(r"((?:\([^()]*\)|[^<>=!]|!(?!=))++)(!=|<=|>=|==?|<|>)(.*)", re.DOTALL)
_NUMBER = re.compile(
    r"""(?P<sign>[-+]?) [$€£]?\ ?
        (?P<whole> [1-9]\d{0,2} (?: (?:[ ,']\d{3})+ | (?:\.\d{3})+(?=,) | (?:\.\d{3}){2,} )
                 | \d+ | (?=[.,]\d) )
        (?:[.,](?P<fraction>\d+))? (?P<exponent>e[-+]?\d\d?)?
        \ ?[$€£%]? (?:(?:/|out\ of)\ ?(?:5|10|100)(?:\.0)?)? \ ?(?:stars?)?""",
    re.VERBOSE,
)
_PERIOD = re.compile(r"\d{4}(?:-\d\d){0,2}")
_DATE = re.compile(r"\d{4}-\d\d(?:-\d\d(?:[t ].*)?)?")


def value_of(document: Document, name: str) -> str | None:
    """The cell of the column with this name, in any letter case; failing that, a BUILT_IN field."""
    name = folded(name)
    for column, value in document.fields.items():
        if folded(column) == name:
            return " ".join(value.split()) or None
    if name not in BUILT_IN:
        return None
    attribute, length = BUILT_IN[name]
    return " ".join((getattr(document, attribute) or "").split())[:length] or None


def names_of(document: Document) -> list[str]:
    """Those for which it has a value."""
    return [*document.fields, *(name for name, (held, _) in BUILT_IN.items() if getattr(document, held))]


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    return " ".join(normalize("NFKC", text).casefold().split())


@lru_cache(maxsize=4096)
def comparable(value: str) -> Decimal | str:
    """Equal for equal values: "4.0", "4,0" and "4 stars"; "Black  Dot" and "black dot"."""
    if not (number := _NUMBER.fullmatch(folded(value))):
        return folded(value)
    whole = "".join(filter(str.isdigit, number["whole"]))
    return Decimal(f"{number['sign']}{whole}.{number['fraction'] or 0}{number['exponent'] or ''}")


@dataclass(frozen=True, slots=True)
class Condition:
    name: str
    sign: str
    value: str

    def __str__(self) -> str:
        return f"{self.name}{self.sign}{self.value}"

    @property
    def is_order(self) -> bool:
        return self.sign in _ORDERS

    def is_met(self, value: str) -> bool | None:
        """None where there is no order between the two, as between "unknown" and 2."""
        ours: Any = comparable(value)
        wanted: Any = comparable(self.value)
        if _PERIOD.fullmatch(self.value) and _DATE.fullmatch(folded(value)):
            ours, wanted = ours[: len(self.value)], self.value  # All of 2024 is "date<=2024".
        elif self.is_order and (type(ours) is not type(wanted) or _DATE.fullmatch(self.value)):
            return None
        return bool(
            _ORDERS[self.sign](ours, wanted) if self.is_order else (ours == wanted) == (self.sign == "=")
        )


def parse_condition(written: str) -> Condition:
    parts = _CONDITION.fullmatch(written) if isinstance(written, str) else None
    if not (parts and parts[1].strip() and parts[3].strip()):
        raise BlogsumError(
            f"--where {written!r} is not a condition. Give a field, one of = != < <= > >=, and a value, "
            "all in quotes: --where 'rating<=2'."
        )
    condition = Condition(_unquoted(parts[1]), parts[2].replace("==", "="), _unquoted(parts[3]))
    # By the alphabet, 1/2/2024 would come before 2/1/2020.
    is_text = isinstance(comparable(condition.value), str) and not _PERIOD.fullmatch(condition.value)
    if condition.is_order and is_text and any(map(str.isdigit, condition.value)):
        raise BlogsumError(
            f"--where {written!r} compares with {condition.value!r}, which is neither a number nor a date "
            "such as 2024-01-31. Give each condition a --where of its own."
        )
    return condition


def _unquoted(text: str) -> str:
    return re.sub(r"""^(["'])(.+)\1$""", r"\2", " ".join(text.split()))
