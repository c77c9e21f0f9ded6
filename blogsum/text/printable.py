"""Users' text, made safe to show, and counts in words."""

import json
import re

# Control characters, bidirectional overrides, and the halves of a broken surrogate pair.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# Where lists are separated by semicolons, a spreadsheet starts a new cell after each one.
_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[ "]*[=+\-@＝＋－＠])""")
# The last character of each match is the one to escape. An underscore inside a word marks nothing.
_MARKDOWN = re.compile(
    r"[\\`*\[\]<>&|~$#{}@]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|^\d+[.)]|:(?=//)|\bwww\.", re.IGNORECASE
)


def printable(text: str) -> str:
    r"""The text with each character that could drive a terminal spelled out, as in `\x1b`."""
    return _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    """The printable text, with each run of white space as one space."""
    return printable(" ".join(text.split()))


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def as_json(value: object, indent: int | None = None) -> str:
    """JSON that reads back as the value, with no character that could drive a terminal or end a line."""
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    return _UNSAFE_IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def as_cell(text: str) -> str:
    """One line for a spreadsheet, with an apostrophe before what it would take for a formula."""
    return _FORMULA.sub("'", one_line(text))


def as_markdown(text: str) -> str:
    """One line that Markdown shows as it is, with no emphasis, link, list, HTML or mathematics."""
    return _MARKDOWN.sub(lambda match: f"{match[0][:-1]}\\{match[0][-1]}", one_line(text))
