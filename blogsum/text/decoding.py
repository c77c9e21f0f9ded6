"""Bytes to text."""

import io
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator, Sequence
from typing import IO

from charset_normalizer import from_bytes
from charset_normalizer.utils import any_specified_encoding

from blogsum.errors import BlogsumError
from blogsum.text.limits import MAX_DOCUMENT, too_large

# Left to choose among all encodings, or to judge how messy text looks, charset-normalizer misreads short
# texts such as "£5". With these settings it takes the first encoding that fits the bytes.
_UNICODE = ["utf_8", "utf_16"]
_WINDOWS = "cp1252"
_ANY_MESS = 100
_HEAD = 1024
_BLOCK = 65_536
"""Small enough for its decoded copies to stay in the processor's cache."""
_STRAY = re.compile("[\udc80-\udcff]")
_CHARSET = re.compile(rb"content-type:[^\n]*(charset=[^\n]*)", re.IGNORECASE)
# How UTF-8 starts when it is read as Windows-1252 or Latin-1, or as Mac Roman; and the signs of Windows-1252
# when they are read as Latin-1, apart from the one that starts a terminal's escape.
_MAY_BE_GARBLED = re.compile(r"[Â-ô‚√¬\uf8ff\x80-\x9a\x9c-\x9f](?:[^\0-\x7f]|(?<=[ÂÃ]) |(?<=[\x80-\x9f]))")


def decode(data: bytes, legacy: Sequence[str] = (_WINDOWS,)) -> str:
    """The text, with Unix line ends."""
    match = from_bytes(
        data,
        cp_isolation=[*_UNICODE, *legacy],
        threshold=_ANY_MESS,
        steps=1,
        chunk_size=1,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise BlogsumError("not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
    return io.IncrementalNewlineDecoder(None, translate=True).decode(str(match), final=True)


def decode_page(data: bytes, declared: str | None = None) -> str:
    """A page or its server may declare its encoding. As in browsers, Latin-1 and ASCII mean Windows-1252."""
    declared = declared or any_specified_encoding(data)
    if declared == "utf_8" and b"\0" not in data[:4] and not _is_utf8(data):
        # One byte pasted in from Windows must not change how all the others are read.
        text = data.decode(errors="surrogateescape")
        data = _STRAY.sub(lambda byte: bytes([ord(byte[0]) % 256]).decode(_WINDOWS, "replace"), text).encode()
    is_western = declared in (None, "ascii", "latin_1", *_UNICODE)
    return decode(data, [_WINDOWS if is_western else str(declared), "latin_1"])


def as_served(data: bytes, headers: bytes) -> bytes:
    """Text whose HTTP headers name a charset, as UTF-8 with a byte-order mark to outrank any <meta>."""
    declared = any_specified_encoding(b"".join(_CHARSET.findall(headers)))
    is_text = b"\0" not in data[:_HEAD]
    if not declared or not is_text or data.isascii():
        return data
    return decode_page(data, declared).lstrip().encode("utf-8-sig")


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def repaired(text: str) -> str:
    """The text as it was before some program decoded it wrongly: "isnâ€™t" is "isn’t"."""
    if text.isascii() or not _MAY_BE_GARBLED.search(text):
        return text
    from ftfy import fix_encoding

    return "\n".join(map(fix_encoding, text.split("\n")))


def lines(stream: IO[bytes]) -> Iterator[str]:
    """The decoded lines of a stream of any length."""
    data = stream.read(_BLOCK)
    mark = data[:2] if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else b""
    codec = {BOM_UTF16_LE: "utf-16-le", BOM_UTF16_BE: "utf-16-be", b"": "ascii"}[mark]
    feed, carriage_return = "\n".encode(codec), "\r".encode(codec)
    data = data[len(mark) :]
    while more := stream.read(_BLOCK):
        # Blocks are cut after a line end, where no character is split.
        end = _after_last(data, feed) or _after_last(data[: -len(feed)], carriage_return)
        if not end and len(data) > MAX_DOCUMENT:
            raise too_large("a line", MAX_DOCUMENT)
        yield from io.StringIO(decode(mark + data[:end]))
        data = data[end:] + more
    yield from io.StringIO(decode(mark + data))


def _after_last(data: bytes, character: bytes) -> int:
    width = len(character)
    start = data.rfind(character)
    while start > 0 and start % width:
        start = data.rfind(character, 0, start + width - 1)
    return start + width if start >= 0 else 0
