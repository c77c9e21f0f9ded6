"""Readers' comments, cut out of a page: WordPress, Blogger, TypePad, Movable Type and schema.org markup."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lxml.html import HtmlElement

from blogsum.reading.dates import iso_day
from blogsum.reading.items import UNPUBLISHED
from blogsum.reading.prose import prose
from blogsum.reading.vendors import listed, values

_TYPE = re.compile(r"schema\.org/(?:Comment|UserComments|Answer|Review)/?$")
_TAGS = ("li", "div", "article", "section", "dt", "p", "blockquote", "tr", "td", "table")
_MAX_BYLINE = 120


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
    candidates = dict.fromkeys(filter(_is_candidate, tree.iter(*_TAGS)))
    comments = []
    # Innermost first, so that a reply is gone before its parent is read.
    for element in reversed(candidates):
        if element.getparent() is None:
            continue
        _adopt_definitions(element)
        outer = next((ancestor for ancestor in element.iterancestors() if ancestor in candidates), None)
        if outer is not None and _is_part(element, outer):
            continue
        comment = _comment(element)
        if comment.text or comment.author:
            comments.append(comment)
        element.drop_tree()
    return comments[::-1]


def _labels(element: HtmlElement) -> str:
    return f"{element.get('class', '')} {element.get('itemprop', '')}".strip().lower()


def _marks(element: HtmlElement, part: str) -> bool:
    """Whether its classes or schema.org properties make it this part of a comment."""
    return bool(values(f"comment_{part}").search(_labels(element)))


def _number(element: HtmlElement) -> str | None:
    match = values("comment_id").fullmatch(element.get("id", ""))
    return match[match.lastindex or 0] if match else None


def _is_candidate(element: HtmlElement) -> bool:
    parent = element.getparent() if element.tag in ("li", "article") else None
    around = [] if parent is None else [parent.get("id"), *_labels(parent).split()]
    is_marked = (
        _number(element)
        or listed("comment").keys() & _labels(element).split()
        or listed("comment_list").keys() & around
        or _TYPE.search(element.get("itemtype", ""))
    )
    # Highlighted code has comments too, and a blog's own review has the page's headline.
    return bool(is_marked) and not element.xpath("ancestor::pre | ancestor::code | .//h1")


def _is_part(element: HtmlElement, outer: HtmlElement) -> bool:
    """Themes mark a comment's wrapper, box and text alike. A reply has a number or author of its own."""
    if number := _number(element):
        return number == _number(outer)
    is_reply = element.tag == outer.tag and not _marks(element, "body")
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
    bodies = (part for part in element.iterdescendants() if _marks(part, "text"))
    body = next(bodies, element)
    holders = {body, *body.iterancestors()}
    details = [part for part in element.iterdescendants() if _is_detail(part) and part not in holders]
    for part in (marked, byline, *details):
        if part is not None and part.getparent() is not None:
            part.clear(keep_tail=True)
    text = _text(element)
    if marked is not None:
        text = values("after_author").sub("", text)
    fault = "a pingback" if is_link_back else UNPUBLISHED if values("removed").fullmatch(text) else None
    return Comment(_number(element), element.get("id"), author, date, text, fault)


def _words(element: HtmlElement) -> str:
    return " ".join(element.text_content().split())


def _author_element(comment: HtmlElement) -> HtmlElement | None:
    for element in comment.iterdescendants():
        is_marked = _marks(element, "author") and not element.get("class", "").startswith("comment-author-")
        is_marked = is_marked or _marks(element, "name")
        if is_marked and len(_words(element)) <= _MAX_BYLINE and _name_in(element):
            return element
    for element in comment.iterdescendants("cite"):
        quote = next(element.iterancestors("blockquote"), None)
        if quote is None and _words(element) and not values("signature").match(_words(element)):
            return element
    return None


def _name_in(element: HtmlElement) -> str:
    inner = (part for part in element.iterdescendants() if _marks(part, "name") or part.tag == "cite")
    for part in (*inner, element):
        if line := part.get("content") or _words(part):
            match = values("signature").match(line) or values("greeting").match(line)
            return match[match.lastindex or 0] if match else values("after_name").split(line)[0]
    return ""


def _byline(comment: HtmlElement) -> tuple[HtmlElement | None, str | None]:
    """A line such as "Posted by: Bob | May 1, 2006" or "Bob said...", and the name in it."""
    parts = [part for part in comment.iterdescendants() if 0 < len(_words(part)) <= _MAX_BYLINE]
    for part in parts:
        line = _words(part)
        match = values("signature").match(line)
        if match and (not line.lower().startswith("by") or _is_detail(part) or iso_day(line, True)):
            return part, match[match.lastindex or 0]
    if not parts:
        return None, None
    first, line = parts[0], _words(parts[0])
    if (match := values("greeting").match(line)) and (match.end() == len(line) or _is_detail(first)):
        return first, match[match.lastindex or 0]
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
        if element.tag in ("time", "small", "cite") or _marks(element, "date"):
            yield from filter(None, (element.get("datetime"), element.get("content"), element.get("title")))
            if len(line := _words(element)) <= _MAX_BYLINE:
                yield line


def _is_detail(element: HtmlElement) -> bool:
    """A date, a rating or a button: what surrounds the comment's text."""
    return element.tag in ("time", "form") or _marks(element, "detail")


def _text(comment: HtmlElement) -> str:
    bodies = [part for part in comment.iterdescendants() if _marks(part, "body") and _words(part)]
    for body in bodies:
        # Some themes set the whole comment in a block quote.
        if body.tag == "blockquote" and "quote" not in _labels(body):
            body.tag = "div"
    body = bodies[0] if len(bodies) == 1 and bodies[0].tag not in ("span", "a") else comment
    return prose(body, headings=False)  # In a comment, a heading is its author or its date.
