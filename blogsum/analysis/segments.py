"""Groups of documents by one field, such as the rating or the month."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from blogsum.errors import BlogsumError
from blogsum.text.conditions import comparable, folded, names_of, value_of
from blogsum.text.document import Document
from blogsum.text.words import words

NOT_GIVEN, OTHERS = "(not given)", "(others)"
MOST_SEGMENTS, MOST_PERIODS = 30, 600
_PERIODS = ("date", "month", "year")


def segments_of(documents: Sequence[Document], by: str) -> tuple[list[str], list[str]]:
    """The names of the segments in their order, and that of each document's.

    `by` is a field; or, as in "model=Dot,Show", a field and the words that its values are grouped by.
    """
    field, listed = by, []
    if "=" in by and not any(value_of(document, by) for document in documents):
        field, _, rest = by.rpartition("=")
        listed = [name.strip() for name in rest.split(",") if words(name)]
    values = [value_of(document, field) for document in documents]
    if documents and not any(values):
        known = ", ".join(dict.fromkeys(name for document in documents for name in names_of(document)))
        raise BlogsumError(
            f"No document has a field {field!r} to count by. They have: {known or 'none'}. "
            "Columns of contact details, names and links are not kept."
        )
    names = _by_words(values, listed, field) if listed else _by_value(values, folded(field) in _PERIODS)
    own = [names.get(value, OTHERS) if value else NOT_GIVEN for value in values]
    return [name for name in dict.fromkeys([*names.values(), OTHERS, NOT_GIVEN]) if name in set(own)], own


def _by_value(values: list[str | None], is_period: bool) -> dict[str, str]:
    """Numbers and dates in their order, and other values by size. "4" and "4.0" are one."""
    spellings = Counter(sorted(filter(None, values)))
    names: dict[Decimal | str, str] = {}
    sizes = Counter[Decimal | str]()
    for spelling, size in spellings.most_common():
        names.setdefault(comparable(spelling), spelling)
        sizes[comparable(spelling)] += size
    kept = [key for key, _ in sizes.most_common(MOST_PERIODS if is_period else MOST_SEGMENTS)]
    if is_period or all(isinstance(key, Decimal) for key in kept):
        kept.sort(key=lambda key: names[key] if is_period else key)
    places = {key: place for place, key in enumerate(kept)}
    in_order = sorted(
        (own for own in spellings if comparable(own) in places), key=lambda own: places[comparable(own)]
    )
    return {spelling: names[comparable(spelling)] for spelling in in_order}


def _by_words(values: list[str | None], listed: list[str], field: str) -> dict[str, str]:
    distinct, names = sorted(set(filter(None, values))), dict[str, str]()
    for name in listed:
        if not (holding := [value for value in distinct if set(words(name)) <= set(words(value))]):
            raise BlogsumError(
                f"No {field} holds {name!r}. There are: {', '.join(map(repr, distinct[:MOST_SEGMENTS]))}."
            )
        names |= {value: name for value in holding if value not in names}
    return names
