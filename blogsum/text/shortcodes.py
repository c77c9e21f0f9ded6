"""Tags in square brackets: the BBCode of forums, and the shortcodes of WordPress."""

import re
from collections import Counter

_TAG = re.compile(r"\[(/?)([a-zA-Z][\w-]{0,40}+|\*)([= ][^][]*+)?\](?!\((?:http|/))")
_NOT_PROSE = re.compile(
    r"quote|(?:source)?code|php|pre|s|strike|img|attach|th|(?:wp_)?caption|embed|media|video|audio"
    r"|(?:preview)?youtube|(?:et_pb|fusion)_code|vc_raw_\w+"
)
"""What these enclose is left out with them."""
_INLINE = re.compile(
    r"[bius]|strike|img|url|email|colou?r|size|font|spoiler|noparse|su[bp]|user|\w*(?:highlight|dropcap)"
)
_NEEDS_NO_END = re.compile(
    r"\*|[bh]r|gallery|playlist|contact-form|(?:et_pb|vc|fusion|av|su)_.*|(?:url|colou?r|size|font|quote)=.*"
    r"|(?:audio|video|youtube|vimeo|tweet)[= ]http.*|wpvideo .*|[\w-]{2,} +[\w-]+=\S.*",
    re.IGNORECASE | re.DOTALL,
)
_HEADING = re.compile(r"h[1-6]")
_MORE_TEXT = re.compile(r"\s*\S")


def without_shortcodes(text: str, gap: str) -> str:
    """The text without its tags, and with `gap` where one began or ended a block.

    Only what is closed, has attributes or is well known is a tag, so "[sic]" and "x[i]" stay.
    """
    if "[" not in text:
        return text
    parts: list[str] = []
    # Each open tag's name, and its place among the parts.
    stack: list[tuple[str, int]] = []
    depths: Counter[str] = Counter()
    end = 0
    for match in _TAG.finditer(text):
        parts.append(text[end : match.start()])
        end, name = match.end(), match[2].lower()
        edge = "" if _INLINE.fullmatch(name) else gap
        if not match[1]:
            stack.append((name, len(parts)))
            depths[name] += 1
            parts.append(edge if _NEEDS_NO_END.fullmatch(match[0][1:-1]) else match[0])
        elif not depths[name]:
            parts.append(edge if not edge and name != "s" else match[0])  # "[/s]" alone marks sarcasm.
        else:
            while True:
                inner, start = stack.pop()
                depths[inner] -= 1
                if inner == name:
                    break
                if _INLINE.fullmatch(inner):  # As in [b][i]crossed[/b][/i].
                    parts[start] = ""
            if _NOT_PROSE.fullmatch(name):
                del parts[start + 1 :]
            is_heading = _HEADING.fullmatch(name) and _MORE_TEXT.match(text, end)
            parts[start] = f"{edge}## " if is_heading else edge
            parts.append(edge)
    return "".join(parts) + text[end:]
