import json

import pytest

from blogsum import BlogsumError

POST = "I love the Zorb because it is bright, and it has lit my desk for a whole year without a fault."
BOB = "I hate the Zorb."
CY = "Mine is fine."


def page(post=f"<p>{POST}</p>", comments=""):
    return f"""<!DOCTYPE html><html><head><title>My Zorb</title><meta name="author" content="Ann">
    <meta property="article:published_time" content="2024-01-30T10:00:00Z">
    <link rel="canonical" href="https://blog.example/zorb"></head><body>
    <nav><a href="/">Home</a> Welcome to the site.</nav>
    <article><h1>My Zorb</h1><p class="byline">By Ann</p>{post}</article>{comments}
    <div class="sidebar"><p>Subscribe to hear about every lamp that we review here.</p></div>
    <footer><p>All rights are reserved by the owner of this site.</p></footer></body></html>"""


WORDPRESS = """<li id="comment-{id}" class="comment comment-author-{name}"><article id="div-comment-{id}"
    class="comment-body"><footer class="comment-meta">
        <div class="comment-author vcard"><b class="fn">{name}</b>
    <span class="says">says:</span></div><time datetime="2024-01-31T10:00:00Z">Yesterday</time></footer>
    <div class="comment-content"><p>{text}</p></div><div class="reply"><a href="#">Reply</a></div></article>
    <ol class="children">{replies}</ol></li>"""
THEMES = {
    "wordpress": WORDPRESS,
    "wordpress 2005": """<li class="alt" id="comment-{id}"><cite><a href="/">{name}</a></cite> Says:<br>
        <small class="commentmetadata"><a href="#">January 31st, 2024 at 1:00 pm</a></small><p>{text}</p>
        </li>{replies}""",
    "wordpress 2004": """<li id="comment-{id}"><p>{text}</p>
        <p><cite>Comment by <a href="/">{name}</a> — January 31, 2024 @ <a href="#">1:00 pm</a></cite></p>
        </li>{replies}""",
    "blogger": """<li class="comment" id="c1234567{id}"><div class="comment-block">
        <div class="comment-header">
        <cite class="user"><a>{name}</a></cite>
        <span class="datetime secondary-text">January 31, 2024 at 1:06 PM</span>
        </div><p class="comment-content">{text}</p><span class="comment-actions"><a>Reply</a></span></div>
        <div class="comment-replies"><ol>{replies}</ol></div></li>""",
    "blogger 2008": """<dl><dt class="comment-author blogger-comment-icon" id="c1234567{id}">
        <a href="/">{name}</a>
        said...</dt><dd class="comment-body"><p>{text}</p></dd><dd class="comment-footer">
        <span class="comment-timestamp"><a href="#">1/31/2024 1:06 PM</a></span></dd></dl>{replies}""",
    "blogger 2005": """<dl><dt class="comment-data" id="c1234567{id}">At
        <a href="#">1:06 PM, January 31, 2024</a>,
        <a href="/">{name}</a> said...</dt><dd class="comment-body"><p>{text}</p></dd></dl>{replies}""",
    "typepad": """<div class="comment" id="comment-{id}"><div class="comment-content"><p>{text}</p></div>
        <p class="comment-footer">Posted by: <a href="/">{name}</a> |
        <a href="#">January 31, 2024 at 1:06 PM</a></p>
        </div>{replies}""",
    "movable type": """<div class="comments-body"><p>{text}</p><span class="comments-post">Posted by:
        <a href="/">{name}</a> at January 31, 2024 01:06 PM</span></div>{replies}""",
    "schema.org": """<div itemprop="comment" itemscope itemtype="https://schema.org/Comment">
        <span itemprop="author"
        itemscope><span itemprop="name">{name}</span></span><meta itemprop="dateCreated" content="2024-01-31">
        <div itemprop="text">{text}</div>{replies}</div>""",
    "unmarked": """<section class="comments"><article><h4>{name}</h4><time>31 Jan 2024</time><p>{text}</p>
        </article></section>{replies}""",
    "by hand": """<div class="comment"><b>{name}</b>: {text} <time datetime="2024-01-31"></time>
        </div>{replies}""",
}


def thread(theme, bob=BOB):
    reply = theme.format(id=2, name="Cy", text=CY, replies="")
    comment = theme.format(id=1, name="Bob", text=bob, replies=reply)
    return f'<div id="comments"><h3>2 comments</h3><ol>{comment}</ol></div>'


@pytest.mark.parametrize("theme", THEMES)
def test_each_comment_is_its_authors(read_one, theme):
    reading = read_one("zorb.html", page(comments=thread(THEMES[theme])))
    assert [(document.author, document.date, document.text) for document in reading] == [
        ("Ann", "2024-01-30", POST),
        ("Bob", "2024-01-31", BOB),
        ("Cy", "2024-01-31", CY),
    ]
    assert {document.title for document in reading} == {"My Zorb"}


def test_a_comment_is_cited_by_its_own_number(read_one):
    comment = read_one("zorb.html", page(comments=thread(WORDPRESS)))[2]
    assert (comment.location, comment.url) == ("comment 2", "https://blog.example/zorb#comment-2")


def test_no_comments_leaves_them_out_of_the_post_too(read_one):
    reading = read_one("zorb.html", page(f"<p>{POST}</p>{thread(WORDPRESS)}"), comments=False)
    assert [document.text for document in reading] == [POST]


def test_comments_held_only_as_linked_data(read_one):
    data = {"@type": "BlogPosting", "comment": [{"@type": "Comment", "author": {"name": "Bob"}, "text": BOB}]}
    comment = read_one(
        "zorb.html", page(comments=f'<script type="application/ld+json">{json.dumps(data)}</script>')
    )[1]
    assert (comment.author, comment.text) == ("Bob", BOB)


@pytest.mark.parametrize(
    "quote",
    [
        "</p><blockquote><cite>Ann</cite> The Zorb is great</blockquote><p>",
        "&gt; The Zorb is great<br>",
        f"<i>{POST}</i></p><p>",
    ],
)
def test_quoted_text_is_not_the_repliers(read_one, quote):
    comment = read_one("zorb.html", page(comments=thread(WORDPRESS, f"{quote}No, it broke.")))[1]
    assert (comment.author, comment.text) == ("Bob", "No, it broke.")


def test_lists_and_sections_are_all_read_and_what_is_not_prose_is_not(read_one):
    post = f"""<section><h2>Why</h2><p>{POST}</p><ol><li>It is cheap.</li><li>It is <em>small</em>.</li>
        </ol></section>
    <section><h2>How</h2><pre><span class="comment"># turn it on</span> lampctl on</pre>
    <blockquote><p>The maker says that nothing is brighter than a Zorb.</p></blockquote>
    <figure><img src="a.png"><figcaption>The lamp on my desk.</figcaption></figure>
    <p>Run <code>lampctl</code> and<br>it <a href="/x">wakes</a>.<sup><a href="#fn1">1</a></sup></p></section>
    <section><p>The hinge is weak.</p><p><a href="/next">Next post</a></p></section>"""
    [document] = read_one("zorb.html", page(post))
    assert document.text.split("\n\n") == [
        "## Why",
        POST,
        "It is cheap.",
        "It is small.",
        "## How",
        "Run lampctl and it wakes.",
        "The hinge is weak.",
    ]


@pytest.mark.parametrize(
    "markup", [f"<p>{BOB}</p>", BOB, f"<h1>Zorb</h1>{BOB}", f"<table><tr><td><font>{BOB}</td></tr></table>"]
)
def test_a_bare_page(read_one, markup):
    assert read_one("a.html", markup)[0].text == BOB


def test_a_declared_encoding_is_followed(read_one):
    markup = '<html><head><meta charset="iso-8859-2"></head><body><p>I bought it in Łódź.</p></body></html>'
    assert read_one("a.html", markup.encode("iso-8859-2"))[0].text == "I bought it in Łódź."


def test_short_sections_beside_a_long_one_are_read(read_one):
    parts = [f"{POST} " * 6, "It is cheap.", "It is small.<br>posted by Ann at 10:00 AM"]
    markup = "".join(f"<section><div><p>{part}</p></div></section>" for part in parts)
    assert read_one("a.html", markup)[0].text.split("\n\n")[1:] == ["It is cheap.", "It is small."]


@pytest.mark.parametrize(
    ("stray", "expected"),
    [(b"<!-- \xe9 -->", "It’s dim."), (b"<p>Caf\xe9 \x81</p>", "It’s dim.\n\nCafé \ufffd")],
)
def test_a_stray_byte_changes_no_other(read_one, stray, expected):
    assert read_one("a.html", '<meta charset="UTF-8"><p>It’s dim.</p>'.encode() + stray)[0].text == expected


@pytest.mark.parametrize(("quotes", "is_said"), [(1, False), (3, True)])
def test_a_page_that_is_mostly_quotation_says_so(read_one, quotes, is_said):
    quote = "<blockquote><p>The maker says that nothing is brighter than a Zorb.</p></blockquote>"
    reading = read_one("a.html", page(f"<p>{POST}</p>{quote * quotes}"))
    assert [document.text for document in reading] == [POST]
    assert ("most of the page" in reading.notices[-1]) == is_said


def test_a_page_that_is_all_quotation_names_the_cause(read_one):
    with pytest.raises(BlogsumError, match="other people's words"):
        read_one("a.html", page(f"<blockquote>{POST}</blockquote>"))
