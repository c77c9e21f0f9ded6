"""What a site, a mail program or a scraper adds to the text of a review, a message or a ticket."""

import html
import re
from collections.abc import Callable, Iterable

from blogsum.text.shortcodes import without_shortcodes

_Rule = tuple[str, str, str | Callable[[re.Match[str]], str]]
"""Text without which the pattern cannot match, the pattern, and what replaces it.

Few cells hold any one kind of clutter, so most patterns are never compiled or run.
"""


def _shielded(code: re.Match[str]) -> str:
    """As entities, which are read last, the signs in `a[i] * <b>` are safe from the other rules."""
    return re.sub(r"[<\[*_~|:]", lambda sign: f"&#{ord(sign[0])};", code[0])


def _emoji(code: re.Match[str]) -> str:
    from rich.emoji import Emoji

    drawn = Emoji.replace(code[0])
    return "" if drawn == code[0] and not code[1].isalnum() else drawn


def _between(mark: str) -> str:
    """Words between two such marks, on one line. "5* and 1*", "f*ck" and "snake_case" are not."""
    sign, mark = re.escape(mark[0]), re.escape(mark)
    return rf"(?<![^\s(\"“*_~|]){mark}(?=[^\s{sign}])([^\n{sign}]++)(?<=\S){mark}(?![^\W_]|{sign})"


_MARKUP: list[_Rule] = [
    ("_x000D_", r"_x000D_\n?", "\n"),  # Excel's carriage return.
    ("\r", r"\r\n?", "\n"),
    ("```", r"(?s)```.*?```", "\n"),
    ("`", r"(?<!\w)`[^`\n]+`(?!\w)", _shielded),
    ("<!--", r"(?s)<!--(?:(?!<!--).)*?-->", ""),
    # Jira
    ("{", r"(?s)\{(quote|code|noformat)(?::[^{}]*)?\}(?:(?!\{\1).)*+\{\1\}", "\n"),
    # Slack and Discord
    ("<", r"<(?:https?|mailto|tel):[^\s<>|]++\|([^<>]*)>", r"\1"),
    ("<", r"<(https?://[^\s<>]+)>", r"\1"),
    ("<", r"<(?:!subteam\^\w+\||!date\^[^<>|]+\||([@#])\w+\|)([^<>]*)>", r"\1\2"),
    ("<@", r"<@[!&]?[A-Z\d]+>", "@user"),
    ("<#", r"<#[A-Z\d]+>", "#channel"),
    ("<!", r"<!(here|channel|everyone)(?:\|[^<>]*)?>", r"@\1"),
    ("<", r"<(?:a?:\w+:\d+|t:\d+(?::\w)?)>", ""),
    (":", r"(?<![\w/]):([a-z][a-z\d_+-]+|[+-]1):(?![\w/])", _emoji),
    # Markdown
    ("![", r"!\[[^][]*\]\([^()\s]*\)", ""),
    ("](", r"\[([^][]+)\]\((?:https?:|/|#)(?:[^()\s]|\([^()\s]*\))*+\)", r"\1"),
]

_INLINE_TAGS: list[_Rule] = [
    ("</", r"(?is)<(del|s|strike|summary|script|style)>(?:(?!<\1>).)*?</\1>", ""),
    ("<", r"(?i)<(?:img|a|span|font) [\w-]+=[^<>]*>|</(?:a|span|font)>", ""),
    (
        "</",
        r"(?i)</?(?:[biu]|em|strong|span|code|kbd|tt|su[bp]|small|mark|ins|details)(?: [\w-]+=[^<>]*)?>",
        "",
    ),
]

_BLANK = r"[^\S\n]*+"
_OWNER = r"(?:business )?owner|developer|management|manager|business|seller|vendor|company|host|hotel"
_WHEN = r"(?:(?:an?|\d+) \w+ ago|(?:[A-Z][a-z]+\.? \d\d?,|\d\d? [A-Z][a-z]+) \d{4}|\d+[-/.]\d+[-/.]\d+)"
_OWNERS_REPLY = (
    rf"(?ms)(?:^|(?<=[.!?…])){_BLANK}[*\[(]*+(?=[A-Z])"
    rf"(?:(?i:(?:response|reply) from (?:the )?(?:{_OWNER})"
    rf"|(?:{_OWNER})(?:['’]s)? (?:response|reply|replied))"
    rf"|(?:Response|Reply) from(?: [A-Z][\w.&'’-]*,?){{1,6}}(?=[\s,(·–-]*{_WHEN}))"
    rf"(?:[ ,(·–-]*(?:on )?{_WHEN}|[*\]):]*+{_BLANK}$|[*\])]*:\**{_BLANK}(?=[A-Z])).*"
)
_WROTE = r"^On (?=[^\n]{0,80}\d:\d\d|[^\n]{0,80}@)[^\n]{6,200}(?:\n[^\n]{0,80})?\bwrote:"
_CONTROLS = r"(?:(?:[Rr]ead|[Ss]ee|[Ss]how|[Vv]iew) (?:[Mm]ore|[Ll]ess|full review)|Continue reading)"

_NOT_SAID: list[_Rule] = [
    # A reply that the owner added, and all after it.
    *((word, _OWNERS_REPLY, "") for word in ("esponse", "eply", "eplied", "ESPON", "EPL")),
    # The message that is being answered.
    ("--", r"(?is)(?<!-)-{2,}+ ?(?:original|forwarded) message ?--.*", ""),
    ("From:", r"(?s)(?<=\n)\**From:[^\n]*\n+\**(?:Sent|Date|To):.*", ""),
    ("wrote:", rf"(?m){_WROTE}(?:(?=\s*>)|{_BLANK}\n(?s:.*))", ""),
    (">>> ", r"(?ms)^>>> .*", ""),
    ("Click to expand", r"(?ms)^[^\n]{1,40} said:(?:(?! said:).)*Click to expand(?:\.\.\.|…)", ""),
    ("Sent from ", r"(?m)^Sent from (?:my [\w -]{2,30}|Mail for Windows|Outlook for \w+)\.?$", ""),
    ("(Translated by Google)", r"(?s)\(Translated by Google\)|\(Original\).*", ""),
    # The button under a review that is cut short. Its ellipsis stays, to show the cut.
    *(
        (dots, rf"(?m)(?:(?<=…)|(?<=\.\.\.))\s?(?:More|Expand|{_CONTROLS}){_BLANK}$", "")
        for dots in ("…", "...")
    ),
    ("…more", r"…more\Z", "…"),
    *(
        (word, rf"(?m)(?:^|(?<=[.!?])) ?(?=[A-Z]){_CONTROLS}{_BLANK}\Z", "")
        for word in (" more", " More", " less")
    ),
    ("READ MORE", r"(?<=[^A-Z ])READ MORE\Z", ""),
    # A form's boxes, prompts and headings.
    ("]", rf"(?m)^{_BLANK}(?:[-*+]|\d+\.) \[[ xX]\] .*\n?", ""),
    ("☐", rf"(?m)^{_BLANK}☐.*\n?", ""),
    ("_No response_", r"(?m)^_No response_$", ""),
    ("A clear and concise", r"(?m)^A clear and concise description of .*", ""),
    ("**", r"(?m)^\*\*([^*\n]{1,80}(?<![.!])|[^*\n]{1,80}\? Please [\w ]+\.)\*\*:? *$(?=\s*\S)", r"## \1"),
    # Emphasis, and words struck out.
    ("~~", _between("~~"), ""),
    *((mark, _between(mark), r"\1") for mark in ("***", "**", "*", "||", "_")),
    ("__", r"(?<!\S)__([^_\n ]+ [^_\n]+)__(?!\w)", r"\1"),
]

_ESCAPE = re.compile(r"(?:\\{1,2}r)?\\{1,2}n|\\[rt\"']|(?:\\u[\da-fA-F]{4})+")
_MEANT_BACKSLASH = re.compile(
    r"\n|\b[A-Z]:\\[^n]|\b[A-Z]:\\n[a-z]|\\[^\\nrtu\"']|[a-z] \\[nrt] [a-z]|[`'\"]\\[nrt][`'\"]"
)
_SIGNS = b":<>[{\\\n\r*_~|"
_BUTTON_ENDS = ("more", "More", "MORE", "less", "Less", "Expand", "review", "reading")
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[0-9a-fA-F]{1,6}|[a-z]{2,8});")
_GAP = re.compile(r"(?<![^\S\n])[^\S\n]*+\n\s*\n")


def may_hold_clutter(text: str) -> bool:
    """Whether any rule could change the text. Entities are no sign of it."""
    # Bytes are sifted several times as fast as a pattern is sought.
    written = text.encode(errors="replace")
    return (
        len(written.translate(None, _SIGNS)) < len(written)
        or text.rstrip().endswith(_BUTTON_ENDS)
        or "esponse" in text
        or "eply" in text
        or "eplied" in text
        or ("--" in text and "message" in text.lower())
        or "(Translated" in text
        or "☐" in text
    )


def unescaped(text: str) -> str:
    r"""The text as it was before a program wrote its line ends as \n. A path, or talk of "\n", stays."""
    if "\\" not in text or _MEANT_BACKSLASH.search(text):
        return text
    return _ESCAPE.sub(_character, text)


def _character(escape: re.Match[str]) -> str:
    if escape[0][1] == "u":
        return bytes.fromhex(escape[0].replace("\\u", "")).decode("utf-16-be", errors="replace")
    return {"n": "\n", "r": "\n", "t": " "}.get(escape[0][-1], escape[0][-1])


def without_markup(text: str) -> str:
    """The text without code blocks, HTML comments, BBCode, and the links and mentions of a chat."""
    return _tidied(without_shortcodes(_applied(_MARKUP, text), "\n\n"), text)


def without_tags(text: str) -> str:
    """For text with a few tags such as <i>, where an HTML parser would lose the lines and all after "a<b"."""
    return _tidied(_applied(_INLINE_TAGS, text), text) if "<" in text else text


def own_words(text: str) -> str:
    """The text without others' replies and messages, a form's wording, a page's buttons, and emphasis."""
    return _tidied(_applied(_NOT_SAID, text), text)


def without_entities(text: str) -> str:
    """Only those that end in a semicolon, so that a URL's "&copy=1" stays."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def _applied(rules: Iterable[_Rule], text: str) -> str:
    for sign, pattern, replacement in rules:
        if sign in text:
            text = re.sub(pattern, replacement, text)
    return text


def _tidied(text: str, before: str) -> str:
    """Close the holes that were left. A text that lost nothing keeps its spacing."""
    return text if text == before else _GAP.sub("\n\n", re.sub(r"(?<=\S)  +", " ", text))
