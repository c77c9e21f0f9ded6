"""Every address here is that of a server that the test starts on loopback."""

import contextlib
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from blogsum import BlogsumError
from blogsum.reading import read
from blogsum.text import limits

PAGES = {
    "/post.js": (
        "text/html",
        '<p>It is <a href="{site}/x">bright</a>.</p><img src="{site}/x">'
        '<meta http-equiv="refresh" content="0;url={site}/x">',
    ),
    "/feed": (
        "application/rss+xml",
        "<rss><channel><item><link>{site}/x</link>"
        "<description>It is bright.</description></item></channel></rss>",
    ),
    "/caf%C3%A9.md": ("text/plain", "It is *bright*."),
}


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        with contextlib.suppress(OSError):
            if self.path in PAGES:
                media_type, body = PAGES[self.path]
                self.answer(200, {"Content-Type": media_type}, body.format(site=self.server.url).encode())
            elif self.path.startswith(("/to?", "/loop")):
                self.answer(302, {"Location": self.path.removeprefix("/to?")})
            elif self.path == "/slow":
                for byte in b"HTTP/1.1 200 OK\r\nServer: " + b"x" * 100:
                    self.wfile.write(bytes([byte]))
                    time.sleep(0.02)
            elif self.path == "/endless":
                self.answer(200, {})
                while True:
                    self.wfile.write(b"word " * 100_000)
            elif self.path == "/cut":
                self.answer(200, {"Content-Length": "99"}, b"It is br")
            else:
                self.answer(404, {})

    def answer(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        server.url, server.asked = f"http://127.0.0.1:{server.server_port}", []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("path", ["/post.js", "/feed", "/café.md"])
def test_a_url_is_read_and_nothing_that_it_links_to(site, path):
    [document] = read(site.url + path)
    assert (document.text, document.source) == ("It is bright.", site.url + path)
    assert len(site.asked) == 1


def test_a_redirect_is_followed_but_never_to_a_file(site, write):
    assert read(f"{site.url}/to?/feed")[0].text == "It is bright."
    with pytest.raises(BlogsumError, match="302"):
        read(f"{site.url}/to?{write('secret.txt', 'It is a secret.').as_uri()}")


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/gone", "404 Not Found"),
        ("/loop", "302"),
        ("/endless", "over the limit"),
        ("/cut", "before the end"),
    ],
)
def test_a_failed_download_names_its_cause(site, path, cause):
    with pytest.raises(BlogsumError, match=cause):
        read(site.url + path)


def test_a_server_that_drips_is_given_up_on(site, monkeypatch):
    monkeypatch.setattr(limits, "DOWNLOAD_SECONDS", 0.2)
    with pytest.raises(BlogsumError, match="no full answer"):
        read(f"{site.url}/slow")


@pytest.mark.parametrize("padding", ["", " " * 70_000], ids=["in view", "past the head"])
@pytest.mark.parametrize(
    "body",
    [
        "<rss><channel><item><description>It is &a; &b; red.</description></item></channel></rss>",
        '<rss xmlns:wp="http://wordpress.org/export/1.2/">'
        "<channel><item><title>&a; &b;</title></item></channel></rss>",
        "<disqus><post><message>It is &a; &b; red.</message></post></disqus>",
    ],
)
def test_xml_entities_never_read_a_file_or_a_url(site, write, body, padding):
    secret = write("secret.txt", "swordfish").as_uri()
    entities = f'<!ENTITY a SYSTEM "{secret}"><!ENTITY b SYSTEM "{site.url}/x">'
    doctype = f'<!DOCTYPE rss SYSTEM "{site.url}/dtd" [<?x <rss ?>{padding}{entities}]>'
    xml = f'<?xml version="1.0"?>{doctype}{body}'
    reading = read(write("a.xml", xml), write("b.txt", "It is bright."))
    assert "swordfish" not in repr(reading) + repr(reading.notices)
    assert site.asked == []


def test_a_token_is_sent_but_never_shown(site, monkeypatch):
    monkeypatch.setitem(PAGES, "/feed?token=secret", PAGES["/feed"])
    login = site.url.replace("//", "//ann:secret@")
    reading = read(f"{site.url}/feed?token=secret", f"{site.url}/gone?token=secret", f"{login}/feed")
    assert [document.source for document in reading] == [f"{site.url}/feed"]
    assert "404" in reading.notices[1] and "login" in reading.notices[2]
    assert "secret" not in repr(reading) + repr(reading.notices)
