"""The conditions of --where, put to an index. Each distinct value is looked at once."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator

from blogsum.index.catalogue import Catalogue, numbers_in
from blogsum.index_file import added_in_2, restored
from blogsum.text.conditions import BUILT_IN, folded
from blogsum.text.segment import Segment


def narrow(connection: sqlite3.Connection, catalogue: Catalogue, segment: Segment) -> Counter[str]:
    """Mark in the catalogue what is not in the segment, and count that by the reason."""
    query = f"SELECT {added_in_2(connection, 'names')}, sum(size) FROM parts WHERE is_shown GROUP BY 1"
    for names, size in connection.execute(query):
        segment.names.update(dict.fromkeys(json.loads(names) if names else BUILT_IN, size))
    reasons: Counter[str] = Counter()
    for name in segment.conditions:
        unwanted: dict[str, list[str]] = {}
        for value, numbers in _values(
            connection, name, [one for one in segment.names if folded(one) == name]
        ):
            if reason := segment.objection_to(name, value, numbers.count(",") + 1):
                unwanted.setdefault(reason, []).append(numbers)
        for reason, lists in unwanted.items():
            reasons[reason] += catalogue.leave_out(numbers_in(",".join(lists)))
    return +reasons


def _values(connection: sqlite3.Connection, name: str, spellings: list[str]) -> Iterator[tuple[str, str]]:
    """What `value_of` gives, and the numbers of the documents for which it does."""
    column, length = BUILT_IN.get(name, ("NULL", None))
    rows = connection.execute(
        f"""SELECT CAST(coalesce(
                (SELECT value FROM json_each({added_in_2(connection, "details")}, '$.fields')
                 WHERE key IN (SELECT value FROM json_each(?))),
                {f"substr({column}, 1, {length})" if length else column}, ''
            ) AS BLOB) AS cell, group_concat(number)
            FROM documents WHERE part NOT IN (SELECT number FROM parts WHERE NOT is_shown) GROUP BY cell""",
        [json.dumps(spellings)],
    )
    return ((" ".join(restored(value).split()), numbers) for value, numbers in rows)
