"""What kind of file this is, by its first bytes and then by its name."""

import json
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from typing import Literal

from blogsum.errors import BlogsumError
from blogsum.reading.formats.delimited import looks_like_table
from blogsum.reading.vendors import known, listed

HEAD = 65_536
"""So many bytes are looked at."""

Kind = Literal[
    "gzip", "bzip2", "xz", "zip", "tar", "workbook", "warc", "trec",
    "xml", "html", "json", "jsonl", "table", "markdown", "text",
]  # fmt: skip

_MAGIC: dict[bytes, Kind] = {
    b"\x1f\x8b": "gzip",
    b"\xfd7zXZ\0": "xz",
    b"PK\3\4": "zip",
    b"PK\5\6": "zip",
    b"\xd0\xcf\x11\xe0": "workbook",
    b"WARC/1.": "warc",
    b"WARC/0.": "warc",
    **{b"BZh%d1AY" % level: "bzip2" for level in range(1, 10)},
}
_NAMED_KINDS: tuple[Kind, ...] = ("markdown", "html", "table", "jsonl")
_WORKBOOK_SUFFIXES = ("xlsx", "xlsm", "xlsb", "ods")
_SHEETS = re.compile(rb"\0xl/|opendocument\.spreadsheet")
_TEXT_TYPE = re.compile(r"(?!image/)[^;]*?(html|xml|json|csv|markdown|plain)")
_PROLOG = re.compile(r"(?:\s|<\?[^>]*>|<!--.*?-->)*+", re.DOTALL)
_TREC = re.compile(r"<DOC>\s*<DOCNO>", re.IGNORECASE)
_XML = re.compile(r"<(?:!DOCTYPE )?(?:\w+:)?(?:rss|feed|RDF|disqus)[\s>]")
_PAGE = re.compile(r"<(?:!doctype html|html|head|body)\b", re.IGNORECASE)
_FRAGMENT = re.compile(r"<(?:p|div|article|section|main|h[1-6]|meta|title|ol|ul)[\s>]", re.IGNORECASE)
_JSON = re.compile(r'\{\s*["}]|\[\s*[\[{"\]]')
_FRONT_MATTER = re.compile(r"(?:---|\+\+\+)\s+[\w-]+ ?[:=]")
_MARKDOWN = re.compile(r"^(?:#{1,3} \w|```)|\]\(https?://", re.MULTILINE)


def suffix_of(name: str) -> str:
    _, dot, suffix = name.rpartition("/")[2].rpartition(".")
    return suffix.lower() if dot else ""


def name_for_type(media_type: str) -> str | None:
    """A file name that stands for a server's Content-Type, such as "application/rss+xml"."""
    match = _TEXT_TYPE.match(media_type.lower())
    return match and f"body.{match[1]}".replace("plain", "txt")


def kind_of(name: str, head: bytes) -> Kind:
    """Raises BlogsumError for a file that holds nothing to read."""
    suffix = suffix_of(name)
    wanted = "pdf" if head.startswith(b"%PDF-") else suffix
    if reason := next((why for why, suffixes in known().not_read.items() if wanted in suffixes), None):
        raise BlogsumError(reason)
    if head.startswith(b"SQLite format 3\0"):
        raise BlogsumError("a database; name an index of blogsum's by itself, and save any other as CSV")
    if b"version https://git-lfs.github.com/spec/" in head[:50]:
        raise BlogsumError("a Git LFS pointer, whose data was not downloaded; run `git lfs pull`")
    if head.startswith(b"PK") and suffix != "zip" and (suffix in _WORKBOOK_SUFFIXES or _SHEETS.search(head)):
        return "workbook"
    if kind := next((kind for magic, kind in _MAGIC.items() if head.startswith(magic)), None):
        return kind
    if head[257:263] in (b"ustar\0", b"ustar "):
        return "tar"
    is_wide = head.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    text = head.decode("utf-16" if is_wide else "utf-8-sig", errors="replace").lstrip()
    if not text and len(head) < HEAD:
        raise BlogsumError("it is empty")
    if text.count("\0") > 1 + len(text) // 500:
        raise BlogsumError("not text, or UTF-16 with no byte-order mark; save text as UTF-8")
    return _text_kind(suffix, text)


def _text_kind(suffix: str, text: str) -> Kind:
    named = next((kind for kind in _NAMED_KINDS if suffix in listed(f"{kind}_files")), None)
    if text.startswith("<"):
        start = prolog.end() if (prolog := _PROLOG.match(text)) else 0
        if _TREC.match(text, start):
            return "trec"
        if _XML.match(text, start):
            return "xml"
        if _PAGE.match(text, start) or (not named and suffix != "txt" and _FRAGMENT.match(text, start)):
            return "html"
        if not named and (text.startswith("<?xml") or suffix in ("xml", "rss", "atom", "rdf")):
            return "xml"
    if named == "jsonl" and text.partition("\n")[0].strip() in ("[", "{"):
        return "json"
    if named:
        return named
    if suffix == "json" or _JSON.match(text):
        if _is_json_lines(text):
            return "jsonl"
        if suffix != "txt":
            return "json"
    if _FRONT_MATTER.match(text) or (not suffix and _MARKDOWN.search(text)):
        return "markdown"
    if suffix == "txt" and "\t" not in text[:200]:
        return "text"
    return "table" if looks_like_table(text.splitlines(keepends=True)) else "text"


def _is_json_lines(text: str) -> bool:
    first, *rest = re.split(r"[\r\n]", text, maxsplit=1)
    try:
        return bool(rest and rest[0].strip()) and isinstance(json.loads(first, strict=False), dict)
    except (ValueError, RecursionError):
        return False
