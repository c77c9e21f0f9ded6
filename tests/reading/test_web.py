"""Every address here is that of a server that the test starts on loopback."""

import contextlib
import threading
import time
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import brotli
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
PRICE = "It costs €90."
ENCODED = {
    "/page": (
        {"Content-Type": "text/html; charset=ISO-8859-15"},
        f'<meta charset="latin1"><p>{PRICE}'.encode("l9"),
    ),
    "/rss": (
        {"Content-Type": 'text/xml;Charset="iso-8859-15"'},
        f"<rss><channel><item><description>{PRICE}</description></item></channel></rss>".encode("l9"),
    ),
    "/export": (
        {"Content-Type": "text/xml; charset=iso-8859-15"},
        b'<?xml version="1.0" encoding="latin1"?>'
        + f"<disqus><post><message>{PRICE}</message></post></disqus>".encode("l9"),
    ),
    "/mislabelled": ({"Content-Type": "text/html; charset=iso-8859-1"}, f"<p>{PRICE}".encode()),
    "/deflate": ({"Content-Encoding": "deflate"}, zlib.compress(PRICE.encode())),
    "/raw-deflate": ({"Content-Encoding": "deflate"}, zlib.compress(PRICE.encode(), wbits=-15)),
    "/brotli": ({"Content-Encoding": "br"}, brotli.compress(PRICE.encode())),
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
            elif self.path in ENCODED:
                self.answer(200, *ENCODED[self.path])
            elif self.path == "/busy-once" and len(self.server.asked) > 1:
                self.answer(200, {}, PRICE.encode())
            elif self.path.startswith("/busy"):
                self.answer(429, {"Retry-After": "3600" if self.path == "/busy-long" else "0"})
            elif self.path == "/damaged":
                self.answer(200, {"Content-Encoding": "gzip"}, b"It is not gzip.")
            elif self.path == "/zstd":
                self.answer(200, {"Content-Encoding": "zstd"}, b"\x28\xb5\x2f\xfd\0")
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
        ("/loop", "redirects over 10 times"),
        ("/damaged", "compressed it, and it is damaged"),
        ("/zstd", "Zstandard"),
        ("/endless", "over the limit"),
        ("/cut", "before the end"),
    ],
)
def test_a_failed_download_names_its_cause(site, path, cause):
    with pytest.raises(BlogsumError, match=cause):
        read(site.url + path)


@pytest.mark.parametrize("path", [*ENCODED, "/busy-once"])
def test_the_headers_tell_how_to_read_the_body(site, path):
    assert read(site.url + path)[0].text == PRICE


@pytest.mark.parametrize(("path", "requests"), [("/busy", 2), ("/busy-long", 1)])
def test_a_busy_server_is_asked_once_more_at_most(site, path, requests):
    with pytest.raises(BlogsumError, match="429 Too Many Requests; try again later"):
        read(site.url + path)
    assert len(site.asked) == requests


def archived(headers, body):
    lines = "".join(
        f"{name}: {value}\r\n" for name, value in ({"Content-Type": "text/html"} | headers).items()
    )
    http = f"HTTP/1.1 200 OK\r\n{lines}\r\n".encode() + body
    return (
        b"WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: http://b.example/\r\n"
        b"Content-Length: %d\r\n\r\n%s\r\n\r\n" % (len(http), http)
    )


@pytest.mark.parametrize("path", ENCODED)
def test_so_do_those_in_a_web_archive(read_one, path):
    assert read_one("a.warc", archived(*ENCODED[path]))[0].text == PRICE


def test_a_damaged_page_of_an_archive_costs_no_other(read_one):
    packed = brotli.compress(PRICE.encode())
    chunked = b"%x\r\n%s\r\n0\r\n\r\n" % (len(packed), packed)
    headers = {"Content-Encoding": "br", "Transfer-Encoding": "chunked"}
    reading = read_one("a.warc", archived(headers, b"<p>It is not Brotli.") + archived(headers, chunked))
    assert [document.text for document in reading] == [PRICE]
    assert "damaged" in reading.notices[1]


def test_brotli_in_an_archive_is_bounded(read_one):
    bomb = archived({"Content-Encoding": "br"}, brotli.compress(b"a" * 30 * limits.MB, quality=3))
    with pytest.raises(BlogsumError, match="unpacks to over"):
        read_one("a.warc", bomb)


def test_the_charset_in_a_trec_records_headers(read_one):
    head = b"<DOC>\n<DOCNO>a</DOCNO><DOCHDR>\nContent-Type: text/html; charset=iso-8859-15\n</DOCHDR>"
    assert read_one("trec", head + f"<p>{PRICE}</p></DOC>".encode("l9"))[0].text == PRICE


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
