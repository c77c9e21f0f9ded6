"""Fetching a URL that the user gave. Nothing else is ever fetched."""

import http.client
import string
import time
import urllib.error
import urllib.request
from queue import Empty, SimpleQueue
from threading import Thread
from urllib.parse import quote, urlsplit

from blogsum.errors import BlogsumError
from blogsum.text import limits


def download(url: str) -> tuple[bytes, str]:
    """The body, and its media type."""
    results: SimpleQueue[tuple[bytes, str] | BlogsumError] = SimpleQueue()
    # A socket's timeout starts again at each byte, so only a thread can bound the whole exchange.
    Thread(target=lambda: results.put(_fetch(url)), daemon=True).start()
    try:
        result = results.get(timeout=limits.DOWNLOAD_SECONDS)
    except Empty:
        result = _too_slow()
    if isinstance(result, BlogsumError):
        raise result
    return result


def _too_slow() -> BlogsumError:
    return BlogsumError(
        f"no full answer within {limits.DOWNLOAD_SECONDS} seconds; save the page and give the file"
    )


def _fetch(url: str) -> tuple[bytes, str] | BlogsumError:
    deadline = time.monotonic() + limits.DOWNLOAD_SECONDS
    try:
        if "@" in urlsplit(url).netloc:
            # urllib would take the login for part of the host's name, and repeat it in its error.
            return BlogsumError("an address with a login is not fetched; save the page and give the file")
        request = urllib.request.Request(
            quote(url, safe=string.punctuation), headers={"User-Agent": "blogsum"}
        )
        with _opener().open(request, timeout=limits.DOWNLOAD_SECONDS) as response:
            body = bytearray()
            while block := response.read1(limits.MB):
                body += block
                if len(body) + (response.length or 0) > limits.MAX_DOWNLOAD:
                    return limits.too_large("a download", limits.MAX_DOWNLOAD)
                if time.monotonic() > deadline:
                    return _too_slow()
            if response.length:
                return BlogsumError("the connection closed before the end; try again")
            return bytes(body), response.headers.get_content_type()
    except urllib.error.HTTPError as error:
        error.close()
        return BlogsumError(
            f"the server answered {error.code} {http.client.responses.get(error.code, '')}".strip()
        )
    except (OSError, ValueError, http.client.HTTPException) as error:
        return BlogsumError(f"cannot be fetched ({getattr(error, 'reason', error)}); check the address")


def _opener() -> urllib.request.OpenerDirector:
    """With no handler for file: or ftp:, a redirect can lead only to another web address."""
    opener = urllib.request.OpenerDirector()
    for handler in (
        urllib.request.ProxyHandler,
        urllib.request.UnknownHandler,
        urllib.request.HTTPHandler,
        urllib.request.HTTPSHandler,
        urllib.request.HTTPDefaultErrorHandler,
        urllib.request.HTTPRedirectHandler,
        urllib.request.HTTPErrorProcessor,
    ):
        opener.add_handler(handler())
    return opener
