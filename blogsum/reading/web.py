"""Fetching a URL that the user gave. Nothing else is ever fetched."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from threading import Thread

import httpx2

from blogsum.errors import BlogsumError
from blogsum.text import limits
from blogsum.text.decoding import as_served

_MAX_REDIRECTS = 10
_BY_HAND = "save the page and give the file"


def download(url: str) -> tuple[bytes, str]:
    """The body, and its media type."""
    result: Future[tuple[bytes, str]] = Future()

    def fetch() -> None:
        try:
            with httpx2.Client(headers={"User-Agent": "blogsum"}, timeout=limits.DOWNLOAD_SECONDS) as client:
                result.set_result(_fetch(client, url))
        except Exception as error:
            result.set_exception(error)

    # A socket's timeout starts again at each byte, so only a thread can bound the whole exchange.
    Thread(target=fetch, daemon=True).start()
    try:
        return result.result(limits.DOWNLOAD_SECONDS)
    except (TimeoutError, httpx2.TimeoutException) as error:
        raise BlogsumError(f"no full answer within {limits.DOWNLOAD_SECONDS} seconds; {_BY_HAND}") from error
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
        raise BlogsumError(f"cannot be fetched ({error}); check the address") from error


def _fetch(client: httpx2.Client, url: str) -> tuple[bytes, str]:
    request, may_wait = client.build_request("GET", url), True
    if request.url.userinfo:
        raise BlogsumError(f"an address with a login is not fetched; {_BY_HAND}")
    # Left to follow redirects, the client would read the body of each, however long.
    for _ in range(_MAX_REDIRECTS + 1):
        with closing(client.send(request, stream=True)) as response:
            if response.is_success:
                return content(response), response.headers.get("Content-Type", "").split(";")[0].lower()
        wait = response.headers.get("Retry-After", "")
        if response.next_request and response.next_request.url.scheme in ("http", "https"):
            request = response.next_request
        elif may_wait and wait.isdecimal() and int(wait) <= limits.DOWNLOAD_SECONDS / 2:
            may_wait = False
            time.sleep(int(wait))
        else:
            status = f"{response.status_code} {httpx2.codes.get_reason_phrase(response.status_code)}"
            raise BlogsumError(f"the server answered {status.strip()}{wait and '; try again later'}")
    raise BlogsumError(f"it redirects over {_MAX_REDIRECTS} times, perhaps in a loop; {_BY_HAND}")


def content(response: httpx2.Response, count: Callable[[int], object] = int) -> bytes:
    """The body, unpacked, and in the charset that the headers name. `count` is told each block's size."""
    body = bytearray()
    try:
        for block in response.iter_bytes():
            count(len(block))
            body += block
            if len(body) > limits.MAX_DOWNLOAD:
                raise limits.too_large("a download", limits.MAX_DOWNLOAD)
    except httpx2.RemoteProtocolError as error:
        raise BlogsumError("the connection closed before the end; try again") from error
    except httpx2.DecodingError as error:
        raise BlogsumError("the server compressed it, and it is damaged") from error
    if body.startswith(b"\x28\xb5\x2f\xfd"):
        raise BlogsumError("the server compressed it with Zstandard, which is not read")
    return as_served(bytes(body), f"Content-Type: {response.headers.get('Content-Type')}".encode())
