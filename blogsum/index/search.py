"""The words by which documents are found.

SQLite forgets a document only when given its words again, so any change here needs a new VERSION.
"""

import re
import sqlite3
from collections.abc import Iterator
from unicodedata import ucd_3_2_0

from blogsum.index_file import restored

TOKENIZER = "porter unicode61 remove_diacritics 2 tokenchars '+#'"
"""The two signs keep C, C++ and C# apart."""
SEARCHED = "text, title, file_name"
TABLES = (
    f"""CREATE VIRTUAL TABLE search USING fts5(
        {SEARCHED}, content='', columnsize=0, tokenize="{TOKENIZER}")""",
    "CREATE VIRTUAL TABLE occurrences USING fts5vocab(search, instance)",
)

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_LETTER = r"[0-9A-Za-z\x80-\U0010ffff]"
_SIGNED = re.compile(rf"(?<!{_LETTER})({_LETTER}*+)([+#]+)")


def without_symbols(text: str) -> str:
    """SQLite takes each character newer than Unicode 6.1 for a letter, and so most emoji.

    Python's table of Unicode 3.2 is the one that is the same in every version of Python.
    """
    return _NOT_ASCII.sub(lambda one: one[0] if ucd_3_2_0.category(one[0])[0] in "LMN" else " ", text)


def searchable(text: str) -> str:
    """With no sign that joins two words: "Zorb+charger" becomes "Zorb+ Zorb charger"."""
    text = text if text.isascii() else without_symbols(text)
    return _SIGNED.sub(_unjoined, text) if "+" in text or "#" in text else text


def searchable_rows(connection: sqlite3.Connection, condition: str, value: int) -> Iterator[list[object]]:
    """The number of each document that meets the condition, and its SEARCHED fields."""
    query = f"SELECT number, {SEARCHED} FROM documents WHERE {condition} ORDER BY number"
    for number, *fields in connection.execute(query, [value]):
        yield [number, *(field and searchable(restored(field)) for field in fields)]


def _unjoined(match: re.Match[str]) -> str:
    """ "Disney+" is also found as Disney, but "C++" is not C."""
    word, signed = match[1], match[0]
    if not word:
        return " "
    return f"{signed} {word} " if len(word) > 1 else f"{signed} "
