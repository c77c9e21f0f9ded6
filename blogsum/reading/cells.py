"""The prose in a field, by the markup that its vendor writes."""

import html
import json
import re

from blogsum.reading.prose import HEADING, cell_prose, html_prose
from blogsum.reading.vendors import Markup, listed

_MARKDOWN = re.compile(r"[*_`\[<>#~|\\&\n^]|^\W|^\d+[.)] ")
_SPOILER = re.compile(r">!([^!\n]*+(?:!(?!<)[^!\n]*+){0,20})!<")
_BREAKS = {"paragraph": "\n\n", "listitem": "\n\n", "linebreak": "\n", "hardBreak": "\n"}


def prose_of(written: str, markup: Markup) -> str:
    if markup == "html":
        return html_prose(written)
    if markup == "tree":
        return tree_text(json.loads(written)).strip()
    if markup == "markdown" and _MARKDOWN.search(written):
        from blogsum.reading.formats.markdown import markdown_prose

        # Reddit escapes &, < and > in the Markdown that it serves, and shows any tag in it as text.
        return markdown_prose(_SPOILER.sub(r"\1", html.unescape(written)).replace("<", "\\<"))
    return cell_prose(written)


def tree_text(node: object) -> str:
    """Text that an editor saved as nested pieces, as Telegram, Jira and Ghost do."""
    if isinstance(node, list):
        return "".join(map(tree_text, node))
    if not isinstance(node, dict):
        return node if isinstance(node, str) else ""
    kind = str(node.get("type"))
    if kind in listed("not_said"):
        return ""
    text = tree_text([node.get(name) for name in ("text", "root", "children", "content")])
    return f"{HEADING}{text}\n\n" if kind.endswith("heading") else text + _BREAKS.get(kind, "")
