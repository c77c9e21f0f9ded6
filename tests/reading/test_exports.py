import io
import json
import tarfile
import zipfile

import pytest

from blogsum import BlogsumError
from blogsum.reading import read

FEEDS = {
    "rss": """<rss version="2.0"><channel><title>Blog</title><item><title>Zorb</title>
        <link>https://b.example/z</link>
        <author>ann@b.example (Ann)</author><pubDate>Wed, 31 Jan 2024 10:00:00 GMT</pubDate>
        <description><![CDATA[
        <p>It is bright.</p><p>The post <a href="/">Zorb</a> appeared first on Blog.</p>]]></description>
        </item>
        </channel></rss>""",
    "atom": """<feed xmlns="http://www.w3.org/2005/Atom"><author><name>Ann</name></author><entry>
        <title>Zorb</title>
        <link href="https://b.example/z"/><updated>2024-01-31T10:00:00Z</updated><content type="xhtml">
        <div xmlns="http://www.w3.org/1999/xhtml"><h2>Why</h2><p>It is bright.</p></div></content></entry>
        </feed>""",
    "rdf": """<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
        xmlns="http://purl.org/rss/1.0/"
        xmlns:dc="http://purl.org/dc/elements/1.1/"><channel><title>Blog</title></channel><item>
        <title>Zorb</title>
        <link>https://b.example/z</link><dc:creator>Ann</dc:creator><dc:date>2024-01-31</dc:date>
        <description>It is bright.</description></item></rdf:RDF>""",
    "json": """{"version": "https://jsonfeed.org/version/1", "author": {"name": "Ann"},
        "items": [{"title": "Zorb",
        "url": "https://b.example/z", "date_published": "2024-01-31T10:00:00Z",
        "content_text": "It is bright."}]}""",
}


@pytest.mark.parametrize("kind", FEEDS)
def test_feeds(read_one, kind):
    [entry] = reading = read_one("feed", FEEDS[kind])
    assert (entry.text, entry.title, entry.author, entry.date) == (
        "## Why\n\nIt is bright." if kind == "atom" else "It is bright.",
        "Zorb",
        "Ann",
        "2024-01-31",
    )
    assert (entry.url, len(reading.notices)) == ("https://b.example/z", 1)


def test_libraries_print_no_warnings_of_their_own(write, run):
    feed = write(
        "feed.xml",
        '<rss version="2.0"><channel><title>B</title><item><description>It is bright.</description>'
        "<pubDate>January 31st 2024 10:00 XQT</pubDate></item></channel></rss>",
    )
    page = "<html><body><p>It is loud.</p></body></html>"
    crawl = write(
        "crawl.warc",
        "WARC/1.0\r\nWARC-Type: resource\r\nWARC-Target-URI: http://b.example/a b\r\n"
        f"Content-Type: text/html\r\nContent-Length: {len(page)}\r\n\r\n{page}\r\n\r\n",
    )
    result = run("read", feed, crawl)
    assert '"2024-01-31"' in result.stdout
    assert result.stderr == "Read 2 documents from 2 sources.\n"


def test_a_feed_cut_short_says_so(read_one):
    assert "cut short" in read_one("feed.xml", FEEDS["rss"].removesuffix("</channel></rss>")).notices[-1]


@pytest.mark.parametrize("flaw", ["&nbsp;", "A & B", "\x0b"])
def test_a_flaw_in_a_feed_changes_no_word_after_it(read_one, flaw):
    entry = (
        f"<item><title>{flaw}</title><description>It&apos;s &lt;b&gt;bright&lt;/b&gt;.</description></item>"
    )
    assert read_one("feed.xml", f"<rss><channel>{entry}</channel></rss>")[0].text == "It's bright."


def wordpress_item(number, kind="post", status="publish", password="", comments=()):
    listed = "".join(
        f"""<wp:comment><wp:comment_id>{number}{n}</wp:comment_id><wp:comment_author>Bob</wp:comment_author>
        <wp:comment_author_email>bob@secret.example</wp:comment_author_email>
        <wp:comment_author_IP>192.0.2.7</wp:comment_author_IP>
        <wp:comment_content>I hate it.</wp:comment_content>
        <wp:comment_approved>{approved}</wp:comment_approved><wp:comment_type>{form}</wp:comment_type>
        </wp:comment>"""
        for n, (approved, form) in enumerate(comments)
    )
    return f"""<item><title>Post {number}</title><dc:creator>ann</dc:creator><wp:post_id>{number}</wp:post_id>
    <content:encoded>It is &lt;b&gt;bright&lt;/b&gt;.\n\n[gallery ids="1"]It is cheap.</content:encoded>
    <wp:status>{status}</wp:status><wp:post_type>{kind}</wp:post_type>
    <wp:post_password>{password}</wp:post_password>{listed}</item>"""


def wordpress(*items):
    return f"""<rss xmlns:wp="http://wordpress.org/export/1.2/" xmlns:dc="http://purl.org/dc/elements/1.1/"
    xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel><wp:author>
        <wp:author_login>ann</wp:author_login>
    <wp:author_display_name>Ann</wp:author_display_name></wp:author>{"".join(items)}</channel></rss>"""


def test_wordpress_clutter_and_addresses_appear_nowhere(read_one):
    export = wordpress(
        wordpress_item(1, comments=[("1", ""), ("0", ""), ("spam", ""), ("1", "pingback")]),
        *(wordpress_item(2, kind) for kind in ("nav_menu_item", "attachment", "page")),
        *(
            wordpress_item(3, status=status, comments=[("1", "")])
            for status in ("draft", "private", "future")
        ),
        wordpress_item(4, password="x", comments=[("1", "")]),
    )
    reading = read_one("export.xml", export)
    assert [(document.location, document.title, document.author, document.text) for document in reading] == [
        ("post 1", "Post 1", "Ann", "It is bright.\n\nIt is cheap."),
        ("comment 10", "Post 1", "Bob", "I hate it."),
    ]
    shown = repr(reading) + repr(reading.notices)
    assert "secret" not in shown and "192.0.2.7" not in shown


def test_a_damaged_export_gives_what_it_can_and_says_so(read_one):
    export = wordpress(
        wordpress_item(1).replace("Post 1", "Post\x0b1"), wordpress_item(2), "<item><title>Cut"
    )
    reading = read_one("export.xml", export.removesuffix("</channel></rss>"))
    assert [document.text for document in reading] == ["It is bright.\n\nIt is cheap."] * 2
    assert "damaged or cut short" in reading.notices[-1]


def test_ids_stay_unique_when_an_export_repeats_one(read_one):
    assert len({document.id for document in read_one("export.xml", wordpress(*[wordpress_item(1)] * 3))}) == 3


def test_blogger_from_takeout(read_one):
    def entry(number, kind, status, parent=""):
        return f"""<entry><id>tag:blogger.com,1999:blog-1.post-{number}</id>
        <blogger:type>{kind}</blogger:type>
        <blogger:status>{status}</blogger:status>
        <blogger:parent>tag:blogger.com,1999:blog-1.post-{parent}</blogger:parent>
        <title>Title {number}</title><author><name>User {number}</name></author>
        <content>Text {number}.</content></entry>"""

    entries = [
        (2, "COMMENT", "LIVE", 1),
        (1, "POST", "LIVE"),
        (3, "POST", "DRAFT"),
        (4, "COMMENT", "SPAM_COMMENT", 1),
        (5, "COMMENT", "LIVE", 3),
    ]
    export = f"""<feed xmlns="http://www.w3.org/2005/Atom"
        xmlns:blogger="http://schemas.google.com/blogger/2018">
    <id>tag:blogger.com,1999:blog-1</id>{"".join(entry(*fields) for fields in entries)}</feed>"""
    assert [
        (document.location, document.title, document.author) for document in read_one("feed.atom", export)
    ] == [
        ("post 1", "Title 1", "User 1"),
        ("comment 2", "Title 1", "User 2"),
    ]


def test_disqus(read_one):
    posts = "".join(
        f"""<post dsq:id="{spam}"><message>I hate it.</message><isSpam>{spam}</isSpam><thread dsq:id="1"/>
        <author><name>Bob</name><email>bob@secret.example</email></author></post>"""
        for spam in ("true", "false")
    )
    export = f"""<disqus xmlns="http://disqus.com" xmlns:dsq="http://disqus.com/disqus-internals">
    <thread dsq:id="1"><title>Zorb</title></thread>{posts}</disqus>"""
    [comment] = read_one("export.xml", export)
    assert (comment.location, comment.title, comment.author) == ("comment false", "Zorb", "Bob")


def test_ghost(read_one):
    posts = [
        {"id": number, "type": kind, "status": status, "html": f"<p>Text {number}.</p>"}
        for number, (kind, status) in enumerate(
            [("post", "draft"), ("post", "published"), ("page", "published")]
        )
    ]
    tables = {
        "posts": posts,
        "users": [{"id": 7, "name": "Ann"}],
        "posts_authors": [{"post_id": 1, "author_id": 7}],
    }
    [post] = read_one("ghost.json", json.dumps({"db": [{"data": tables}]}))
    assert (post.text, post.author) == ("Text 1.", "Ann")


BUNDLE = {
    "posts.csv": "post_id,post_date,is_published,type,title\n"
    "1.zorb,2024-01-31,true,newsletter,Zorb\n2.blix,,false,newsletter,Blix\n",
    "posts/1.zorb.html": "<p>It is bright.</p>",
    "posts/2.blix.html": "<p>It is a secret.</p>",
    "email_list.csv": "email,active\nbob@secret.example,true\n",
    "README.html": "<h1>Your Medium archive</h1>",
    "profile/profile.html": "<p>Your email address is ann@secret.example.</p>",
}


def test_substack_drafts_and_account_data_are_not_read_from_a_folder_or_a_zip(write, tmp_path):
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
        for name, content in BUNDLE.items():
            write(f"export/{name}", content)
            archive.writestr(name, content)
    for reading in (read(tmp_path / "export"), read(tmp_path / "export.zip")):
        assert [(post.text, post.title, post.date) for post in reading] == [
            ("It is bright.", "Zorb", "2024-01-31")
        ]
        assert "secret" not in repr(reading.notices)


def test_a_substack_post_that_may_be_a_draft_is_not_read_from_a_tar(write, read_one):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w") as archive:
        archive.add(write("post", BUNDLE["posts/2.blix.html"]), "posts/2.blix.html")
    with pytest.raises(BlogsumError, match="unpack"):
        read_one("export.tar", packed.getvalue())
