"""Users' text, made safe to show."""

import re

# Control characters, bidirectional overrides, and the halves of a broken surrogate pair.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    r"""The text with each character that could drive a terminal spelled out, as in `\x1b`."""
    return _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    """The printable text, with each run of white space as one space."""
    return printable(" ".join(text.split()))
