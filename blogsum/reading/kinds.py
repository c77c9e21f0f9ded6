"""What kind of file this is, by its first bytes and then by its name."""

import json
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from typing import Literal

from blogsum.errors import BlogsumError
from blogsum.reading.delimited import looks_like_table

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
_STARTS = tuple(_MAGIC)
_SUFFIXES: dict[str, Kind] = {
    **dict.fromkeys(["md", "markdown", "mdown", "mkd", "mdx", "rmd", "qmd"], "markdown"),
    **dict.fromkeys(["html", "htm", "xhtml", "shtml"], "html"),
    **dict.fromkeys(["csv", "tsv", "tab", "psv"], "table"),
    **dict.fromkeys(["jsonl", "ndjson"], "jsonl"),
}
_NOT_READ = {
    suffix: reason
    for suffixes, reason in [
        ("avif bmp gif heic ico jpeg jpg png svg tif tiff webp", "a picture"),
        ("m4a mov mp3 mp4 otf ttf wav webm woff woff2", "sound, video or a font"),
        ("bat c cpp css go h ipynb java js jsx map py pyc rb rs scss sh sql ts tsx", "code"),
        ("cfg ini lock log toml yaml yml", "settings or a log"),
        ("doc docx eml epub mbox mht mhtml odt pdf ppt pptx rtf", "this format is not read; save it as text"),
        ("numbers parquet", "this format is not read; save it as CSV"),
        ("7z rar zst", "this kind of archive is not read; unpack it first"),
    ]
    for suffix in suffixes.split()
}
_WORKBOOK_SUFFIXES = ("xlsx", "xlsm", "xlsb", "ods")
_SHEETS = re.compile(rb"\0xl/|opendocument\.spreadsheet")
_TYPE_NAMES = {
    "html": "page.html",
    "xml": "feed.xml",
    "json": "data.json",
    "csv": "table.csv",
    "markdown": "post.md",
    "plain": "text.txt",
}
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
    media_type = media_type.partition(";")[0].lower()
    if media_type.startswith("image/"):
        return None
    return next((name for word, name in _TYPE_NAMES.items() if word in media_type), None)


def kind_of(name: str, head: bytes) -> Kind:
    """Raises BlogsumError for a file that holds nothing to read."""
    suffix = suffix_of(name)
    if suffix in _NOT_READ or head.startswith(b"%PDF-"):
        raise BlogsumError(_NOT_READ.get(suffix, _NOT_READ["pdf"]))
    if head.startswith(b"SQLite format 3\0"):
        raise BlogsumError("a database; name an index of blogsum's by itself, and save any other as CSV")
    if b"version https://git-lfs.github.com/spec/" in head[:50]:
        raise BlogsumError("a Git LFS pointer, whose data was not downloaded; run `git lfs pull`")
    if head.startswith(b"PK") and suffix != "zip" and (suffix in _WORKBOOK_SUFFIXES or _SHEETS.search(head)):
        return "workbook"
    if head.startswith(_STARTS):
        return next(kind for magic, kind in _MAGIC.items() if head.startswith(magic))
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
    named = _SUFFIXES.get(suffix)
    if text.startswith("<"):
        prolog = _PROLOG.match(text)
        start = prolog.end() if prolog else 0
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
