"""Markdown posts, and their front matter."""

import re
from functools import cache
from pathlib import PurePath
from typing import Any

from markdown_it import MarkdownIt

from blogsum.reading.dates import iso_day
from blogsum.reading.fields import cell, plain_name
from blogsum.reading.items import Item, Skip, found
from blogsum.reading.options import Options
from blogsum.reading.prose import parse_html, prose
from blogsum.text.limits import MAX_FRONT_MATTER

_FRONT_MATTER = re.compile(
    rf"(---|\+\+\+)[ \t]*\n((?=\s*[#\w\"'][^\n]*[:=]|#).{{0,{MAX_FRONT_MATTER}}}?)"
    r"\n(?:\1|\.\.\.)[ \t]*(?:\n|$)",
    re.DOTALL,
)
_PELICAN_HEADER = re.compile(r"(?i:title):.*\n(?:[\w-]+:.*\n)+")
_FIELD = re.compile(r"^([\w-]+)[ \t]*[:=][ \t]*[\"']?(.*?)[\"']?$", re.MULTILINE)
# Jekyll's and Hugo's own fences, for code and for quotes.
_TEMPLATE_FENCE = re.compile(
    r"^ *\{[%{][-<% ]*(?:end|/)?(?:highlight|codeblock|blockquote|quote|comment)\b[^{}\n]*[%}]\} *$",
    re.MULTILINE,
)
_FOOTNOTE = re.compile(r"^\[\^[\w-]+\]:", re.MULTILINE)
_NOT_TEXT = re.compile(r"^(?:import .* from ['\"].*|export const .*|:::.*|\[TOC\]) *$", re.MULTILINE)
_DATE_KEYS = ("date", "publishdate", "publisheddate", "pubdate", "datepublished", "publishedat", "published")


def read_markdown(source: str, text: str, options: Options) -> Item:
    fields, body = _front_matter(text.lstrip("\n"))
    if _is_draft(fields):
        return Skip(source, "a draft")
    body = _FOOTNOTE.sub("\n", _NOT_TEXT.sub("", _TEMPLATE_FENCE.sub("~~~~~~~~", body)))
    tree = parse_html(_renderer().render(body))
    heading = tree.find("body/h1")
    # Jekyll takes a post's date from its file name.
    in_name = re.search(r"\d{4}-\d\d-\d\d", PurePath(source).name)
    days = (iso_day(cell(fields.get(key)), options.day_first) for key in _DATE_KEYS)
    return found(
        source,
        prose(tree),
        title=cell(fields.get("title")) or (None if heading is None else heading.text_content()),
        author=cell(fields.get("author") or fields.get("authors")),
        date=next(filter(None, days), None) or iso_day(in_name and in_name[0]),
        url=next(
            (url for key in ("url", "canonicalurl") if (url := cell(fields.get(key))).startswith("http")),
            None,
        ),
    )


def markdown_prose(text: str) -> str:
    return prose(parse_html(_renderer().render(text)))


@cache
def _renderer() -> MarkdownIt:
    return MarkdownIt("commonmark").enable(["table", "strikethrough"])


def _front_matter(text: str) -> tuple[dict[str, Any], str]:
    if match := _FRONT_MATTER.match(text):
        fields = _parse_fields(match[2], is_toml=match[1] == "+++")
    elif match := _PELICAN_HEADER.match(text):
        fields = dict(_FIELD.findall(match[0]))
    else:
        return {}, text
    named = {plain_name(str(key)).replace(" ", ""): value for key, value in fields.items()}
    return named, text[match.end() :]


def _parse_fields(block: str, *, is_toml: bool) -> dict[str, Any]:
    import tomllib

    import yaml

    try:
        fields = tomllib.loads(block) if is_toml else yaml.load(block, yaml.BaseLoader)
    except (yaml.YAMLError, tomllib.TOMLDecodeError):
        # An unquoted colon in a title is invalid YAML, and no reason to lose the post.
        return dict(_FIELD.findall(block))
    return fields if isinstance(fields, dict) else {}


def _is_draft(fields: dict[str, Any]) -> bool:
    draft, published, status = (
        cell(value).lower()
        for value in (
            fields.get("draft", fields.get("isdraft")),
            fields.get("published"),
            fields.get("status"),
        )
    )
    return draft in ("true", "yes") or published in ("false", "no") or status in ("draft", "private")
