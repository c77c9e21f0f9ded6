"""Readers' comments, cut out of a page: WordPress, Blogger, TypePad, Movable Type and schema.org markup."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lxml.html import HtmlElement

from blogsum.reading.dates import iso_day
from blogsum.reading.items import UNPUBLISHED
from blogsum.reading.prose import prose

_ID = re.compile(r"(?:(?:li|div|article|user)-)?(?:comment|cmt|reply)[-_]?(\d+)|c(\d{6,})")
_CLASSES = frozenset(
    """comment blogcomment comments-body comment-item comment-wrapper comment-container commentbox p-comment
    single-comment user-comment comment-entry pingback trackback""".split()  # noqa: SIM905
)
_LISTS = frozenset({"comments", "commentlist", "comment-list", "comments-list"})
_TYPE = re.compile(r"schema\.org/(?:Comment|UserComments|Answer|Review)/?$")
_TAGS = ("li", "div", "article", "section", "dt", "p", "blockquote", "tr", "td", "table")

# The parts of a comment, by their classes and schema.org properties.
_AUTHOR = re.compile(
    r"(?<!replyto-)(?<!post)(?<!post-)(?:author|poster|commenter|creator|user-?name)(?: |$)"
    r"|(?:^| )(?:user|hnuser)(?: |$)"
)
_NAME = re.compile(r"(?:^| )(?:fn|p-name|name|\S*(?:author|poster|user)[-_]?(?:name|link))(?: |$)")
_DATE = re.compile(r"date|time|meta|posted|published|footer")
_BODY = re.compile(r"(?:content|text|body|message|description)(?: |$)")
_DETAIL = re.compile(
    r"(?:^|[-_ ])(?:meta|metadata|date|datetime|time|timestamp|avatar|actions?|likes?|votes?|rating|tools"
    r"|report|header|footer|edit|permalink|respond|says|moderation|deleted|toggle|posted|count|replyto|flag"
    r"|flagged)(?:[-_ ]|$)|commentmetadata|comments-post|(?:^| )(?:comment-)?reply(?:-link)?(?: |$)"
)
_SIGNATURE = re.compile(
    r"(?:(?:posted|comment|written|submitted) by|by):? (?P<name>.{1,60}?)(?: ?[|—–@,]| (?:at|on|-|:) |$)",
    re.IGNORECASE,
)
_GREETING = re.compile(
    r"(?:At .{1,50}, )?(?P<name>[^.!?,]{1,60}?|\S{1,40}) (?:says|said|wrote)(?: ?:|\.\.\.|…|$)", re.I
)
_AFTER_NAME = re.compile(
    r" ?[·•|—–] |,? (?:on |- )?(?:[A-Z][a-z]{2,8} \d\d?\w{0,2},|\d\d? [A-Z][a-z]{2,8}) \d{4}"
)
_AFTER_AUTHOR = re.compile(r"^(?:(?:says|said|wrote) ?(?::|\.\.\.|…|\n\n)|:)\s*", re.IGNORECASE)
_COMMENT_BODY = re.compile(r"comment[-_]?(?:content|text|body)")
_MAX_BYLINE = 120
_WITHDRAWN = re.compile(r"This (?:comment|post) has been (?:removed|deleted)[^.]*\.?|\[deleted\]")


@dataclass(frozen=True, slots=True)
class Comment:
    number: str | None
    anchor: str | None
    author: str | None
    date: str
    """As written: only the page's other dates may show how to read 01/02/2024."""
    text: str
    fault: str | None = None
    """Why it is no document."""


def cut_comments(tree: HtmlElement) -> list[Comment]:
    """The page's comments, in order. They are taken out of the tree, so that the post is what is left."""
    candidates = [element for element in tree.iter(*_TAGS) if _is_candidate(element)]
    known = set(candidates)
    comments = []
    # Innermost first, so that a reply is gone before its parent is read.
    for element in reversed(candidates):
        if element.getparent() is None:
            continue
        _adopt_definitions(element)
        outer = next((ancestor for ancestor in element.iterancestors() if ancestor in known), None)
        if outer is not None and _is_part(element, outer):
            continue
        comment = _comment(element)
        if comment.text or comment.author:
            comments.append(comment)
        element.drop_tree()
    return comments[::-1]


def _labels(element: HtmlElement) -> str:
    return f"{element.get('class', '')} {element.get('itemprop', '')}".strip().lower()


def _number(element: HtmlElement) -> str | None:
    match = _ID.fullmatch(element.get("id", ""))
    return (match[1] or match[2]) if match else None


def _is_candidate(element: HtmlElement) -> bool:
    is_marked = (
        _number(element)
        or not _CLASSES.isdisjoint(_labels(element).split())
        or _TYPE.search(element.get("itemtype", ""))
        or (element.tag in ("li", "article") and _is_list(element.getparent()))
    )
    # Highlighted code has comments too, and a blog's own review has the page's headline.
    return (
        bool(is_marked)
        and next(element.iterancestors("pre", "code"), None) is None
        and element.find(".//h1") is None
    )


def _is_list(element: HtmlElement | None) -> bool:
    return element is not None and not _LISTS.isdisjoint([element.get("id"), *_labels(element).split()])


def _is_part(element: HtmlElement, outer: HtmlElement) -> bool:
    """Themes mark a comment's wrapper, box and text alike. A reply has a number or author of its own."""
    if number := _number(element):
        return number == _number(outer)
    is_reply = element.tag == outer.tag and not _BODY.search(_labels(element))
    return not is_reply and _author_element(element) is None


def _adopt_definitions(element: HtmlElement) -> None:
    """In a <dl>, the <dt> names the author and the <dd>s after it hold the text."""
    if element.tag == "dt":
        head = element.makeelement("div", {"class": "comment-header"})
        head.text, element.text = element.text, None
        head.extend(list(element))
        element.append(head)
        while (following := element.getnext()) is not None and following.tag == "dd":
            element.append(following)


def _comment(element: HtmlElement) -> Comment:
    labels = _labels(element).split()
    is_link_back = "pingback" in labels or "trackback" in labels
    date = next((written for written in _written_dates(element) if iso_day(written, day_first=True)), "")
    marked = _author_element(element)
    byline, name = _byline(element) if marked is None else (None, None)
    date = date or ("" if byline is None else _words(byline))
    author = name if marked is None else _name_in(marked)
    bodies = (part for part in element.iterdescendants() if _COMMENT_BODY.search(_labels(part)))
    body = next(bodies, element)
    holders = {body, *body.iterancestors()}
    details = [part for part in element.iterdescendants() if _is_detail(part) and part not in holders]
    for part in (marked, byline, *details):
        if part is not None and part.getparent() is not None:
            part.clear(keep_tail=True)
    text = _text(element)
    if marked is not None:
        text = _AFTER_AUTHOR.sub("", text)
    fault = "a pingback" if is_link_back else UNPUBLISHED if _WITHDRAWN.fullmatch(text) else None
    return Comment(_number(element), element.get("id"), author, date, text, fault)


def _words(element: HtmlElement) -> str:
    return " ".join(element.text_content().split())


def _author_element(comment: HtmlElement) -> HtmlElement | None:
    for element in comment.iterdescendants():
        is_marked = (
            _AUTHOR.search(_labels(element)) and "comment-author-" not in element.get("class", "")[:15]
        )
        if (
            (is_marked or _NAME.search(_labels(element)))
            and len(_words(element)) <= _MAX_BYLINE
            and _name_in(element)
        ):
            return element
    for element in comment.iterdescendants("cite"):
        quote = next(element.iterancestors("blockquote"), None)
        if quote is None and _words(element) and not _SIGNATURE.match(_words(element)):
            return element
    return None


def _name_in(element: HtmlElement) -> str:
    inner = (part for part in element.iterdescendants() if _NAME.search(_labels(part)) or part.tag == "cite")
    for part in (*inner, element):
        if line := part.get("content") or _words(part):
            match = _SIGNATURE.match(line) or _GREETING.match(line)
            return match["name"] if match else _AFTER_NAME.split(line)[0]
    return ""


def _byline(comment: HtmlElement) -> tuple[HtmlElement | None, str | None]:
    """A line such as "Posted by: Bob | May 1, 2006" or "Bob said...", and the name in it."""
    parts = [part for part in comment.iterdescendants() if 0 < len(_words(part)) <= _MAX_BYLINE]
    for part in parts:
        line = _words(part)
        match = _SIGNATURE.match(line)
        if match and (not line.lower().startswith("by") or _is_detail(part) or iso_day(line, True)):
            return part, match["name"]
    if not parts:
        return None, None
    first, line = parts[0], _words(parts[0])
    if (match := _GREETING.match(line)) and (match.end() == len(line) or _is_detail(first)):
        return first, match["name"]
    # <b>Bob</b>: text, or <h4>Bob</h4> above it.
    label = next((part for part in parts if part.tag in ("b", "strong", "a", "h3", "h4", "h5")), None)
    if label is not None and _words(comment).startswith(name := _words(label)) and len(name.split()) <= 4:
        after = (label.tail or "").strip().lower()
        if not name.endswith((".", "!", "?")) and (
            not after or after.startswith((":", "says", "said", "wrote")) or name.endswith(":")
        ):
            label.tail = re.sub(r"(?i)^\s*(?:says|said|wrote)?\s*(?::|\.\.\.|…)?", "", label.tail or "")
            return label, name.rstrip(":")
    return None, None


def _written_dates(comment: HtmlElement) -> Iterator[str]:
    for element in comment.iterdescendants():
        if element.tag in ("time", "small", "cite") or _DATE.search(_labels(element)):
            yield from filter(None, (element.get("datetime"), element.get("content"), element.get("title")))
            if len(line := _words(element)) <= _MAX_BYLINE:
                yield line


def _is_detail(element: HtmlElement) -> bool:
    """A date, a rating or a button: what surrounds the comment's text."""
    return element.tag in ("time", "form") or bool(_DETAIL.search(_labels(element)))


def _text(comment: HtmlElement) -> str:
    bodies = [part for part in comment.iterdescendants() if _BODY.search(_labels(part)) and _words(part)]
    for body in bodies:
        # Some themes set the whole comment in a block quote.
        if body.tag == "blockquote" and "quote" not in _labels(body):
            body.tag = "div"
    body = bodies[0] if len(bodies) == 1 and bodies[0].tag not in ("span", "a") else comment
    return prose(body, headings=False)  # In a comment, a heading is its author or its date.
