"""The fields at the top of a static site's post: YAML, TOML, JSON or Pelican's."""

import json
import re
from contextlib import suppress
from typing import Any

from blogsum.text.limits import MAX_FRONT_MATTER

_FENCED = re.compile(
    rf"(---|\+\+\+)[ \t]*\n((?=\s*[#\w\"'{{][^\n]*[:=]|#|\{{).{{0,{MAX_FRONT_MATTER}}}?)"
    r"\n(?:\1|\.\.\.)[ \t]*(?:\n|$)",
    re.DOTALL,
)
_PELICAN_HEADER = re.compile(r"(?i:title):.*\n(?:[\w-]+:.*\n)+")
_FIELD = re.compile(r"^([\w-]+)[ \t]*[:=][ \t]*[\"']?(.*?)[\"']?$", re.MULTILINE)
# Only after one word: in a longer value, as in "Why Zorb is #1", the sign is more likely text.
_COMMENT = re.compile(r"^([\w-]+[ \t]*[:=][ \t]*\S+)[ \t]+#(?!\d).*", re.MULTILINE)


def front_matter(text: str) -> tuple[dict[str, Any], str]:
    """The fields, under names such as "publishdate", and the text below them."""
    text = text.lstrip("\n")
    fields: dict[str, Any] = {}
    end = 0
    if match := _FENCED.match(text):
        fields, end = _parsed(match[2], is_toml=match[1] == "+++"), match.end()
    elif match := _PELICAN_HEADER.match(text):
        fields, end = _line_by_line(match[0]), match.end()
    elif text.startswith("{"):
        with suppress(ValueError):  # A template tag starts the same way.
            fields, end = json.JSONDecoder(strict=False).raw_decode(text)
    return {re.sub(r"[\W_]", "", str(key)).lower(): value for key, value in fields.items()}, text[end:]


def _parsed(block: str, *, is_toml: bool) -> dict[str, Any]:
    import tomllib

    import yaml

    try:
        fields = tomllib.loads(block) if is_toml else yaml.load(block, yaml.BaseLoader)
    except (yaml.YAMLError, tomllib.TOMLDecodeError):
        # An unquoted colon in a title is invalid YAML, and no reason to lose the post.
        return _line_by_line(block)
    return fields if isinstance(fields, dict) else {}


def _line_by_line(block: str) -> dict[str, Any]:
    return dict(_FIELD.findall(_COMMENT.sub(r"\1", block)))
