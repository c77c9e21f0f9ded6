import json

import pytest

BAD = "The Zorb battery dies within a day."


def rss(*items, head=""):
    entries = "".join(
        f"<item>{item}<description>{BAD} {n}</description></item>" for n, item in enumerate(items)
    )
    return f"""<rss xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:atom="http://www.w3.org/2005/Atom"
    xmlns:media="http://search.yahoo.com/mrss/"><channel>{head}{entries}</channel></rss>"""


def atom(entry, head=""):
    return f'<feed xmlns="http://www.w3.org/2005/Atom">{head}<entry>{entry}</entry></feed>'


@pytest.mark.parametrize(
    "head", ["<managingEditor>boss@b.example (The Editor)</managingEditor>", "<webMaster>Al</webMaster>"]
)
def test_an_item_has_only_its_own_author(read_one, head):
    feed = rss(
        "<author>noreply@blogger.com (Ann)</author>",
        "<author>editor@b.example</author><dc:creator>Cy</dc:creator>",
        "<atom:author><atom:name>Di</atom:name></atom:author>",
        "",
        head=head,
    )
    assert [entry.author for entry in read_one("a.xml", feed)] == ["Ann", "Cy", "Di", None]


@pytest.mark.parametrize(
    "feed",
    [
        rss("<pubDate>Fri, 01 Mar 2024 22:30:00 -0800</pubDate>"),
        atom(
            f"<updated>2024-04-04</updated><published>2024-03-01T00:30:00+09:00</published><summary>{BAD}</summary>"
        ),
    ],
)
def test_the_day_is_the_authors(read_one, feed):
    assert read_one("a.xml", feed)[0].date == "2024-03-01"


@pytest.mark.parametrize(
    "feed",
    [
        rss("", head='<atom:link rel="next" href="https://b.example/?page=2"/>'),
        atom(f"<summary>{BAD}</summary>", '<link rel="prev-archive" href="https://b.example/2023"/>'),
        json.dumps(
            {"version": "https://jsonfeed.org/version/1.1", "next_url": "2.json", "items": [{"summary": BAD}]}
        ),
    ],
)
def test_further_pages_are_mentioned(read_one, feed):
    assert "one page of a feed" in read_one("feed", feed).notices[-1]


XHTML = "http://www.w3.org/1999/xhtml"


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        (
            '<content type="text">Type &lt;name&gt; as a&lt;b. It hums.</content>',
            "Type <name> as a<b. It hums.",
        ),
        ("<summary>If x&lt;y it hums.</summary>", "If x<y it hums."),
        ("<content>&lt;p&gt;It hums.&lt;/p&gt;</content>", "It hums."),
        (f'<summary type="xhtml"><div xmlns="{XHTML}"><p>It hums.</p></div></summary>', "It hums."),
        (
            f'<content type="xhtml"><x:div xmlns:x="{XHTML}"><x:p>It <x:em>hums</x:em>.</x:p>'
            "<x:blockquote>It is great.</x:blockquote></x:div></content>",
            "It hums.",
        ),
        ('<content src="https://b.example/a"/><summary>It hums.</summary>', "It hums."),
    ],
)
def test_kinds_of_atom_text(read_one, entry, expected):
    assert read_one("a.xml", atom(entry))[0].text == expected


def test_an_attached_picture_gives_neither_title_nor_text(read_one):
    picture = "<media:title>A</media:title><media:description>A lamp.</media:description>"
    [entry] = read_one("a.xml", rss(f"{picture}<title>Zorb</title><guid>https://b.example/z</guid>"))
    assert (entry.title, entry.text, entry.url) == ("Zorb", f"{BAD} 0", "https://b.example/z")


@pytest.mark.parametrize("encoding", ["UTF-16", "ISO-8859-15", "windows-1252"])
def test_a_feeds_encoding(read_one, encoding):
    feed = f'<?xml version="1.0" encoding="{encoding}"?>{atom("<summary>It costs €90.</summary>")}'
    assert read_one("a.xml", feed.encode(encoding))[0].text == "It costs €90."


def test_a_name_that_xml_forbids_costs_no_entry(read_one):
    assert len(read_one("a.xml", rss("<media:3d>yes</media:3d>", ""))) == 2
