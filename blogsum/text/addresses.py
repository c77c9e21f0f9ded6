"""Email and IP addresses, and the passwords and tokens in URLs: finding them, and keeping them from sight."""

import re
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from ipaddress import IPv6Address

MASK = "•"
_PSEUDONYM_DIGITS = 16
"""Among a million authors, the chance that any two share a pseudonym is one in 37 million."""

# A handle such as @ann@host.example is no address, and neither is a package such as zorb@1.2.
_ADDRESS = re.compile(
    r"""(?<![\w.+*%@-]) (?:[\w*][\w.+*%'’-]{0,200}|"[^"\n]{1,64}") @ (?:[\w*-]+\.)+ [^\W\d][\w-]*
      | (?<!\w) (?P<ipv6> (?: [23][\da-f]{3} | f[cde][\da-f]{2} | :(?=:ffff:) )
        (?::[\da-f]{0,4}){1,6} :(?:[\da-f]{1,4}|(?<=::)) (?:\.\d+){0,3} ) (?!\w)
      | (?<!\w)(?<!\d\.) \d{1,3}\.\d{1,3} (?:\.(?:\d{1,3}|[x*]{1,3})){2} (?!\w|\.\d)""",
    re.IGNORECASE | re.VERBOSE,
)
_URL = re.compile(r"""://\S*[^\s.,;:!?)\]>"'”’]""")
_LOGIN = re.compile(r"(?<=://)[^/?#]*@")
_SECRET_PARAMETER = re.compile(
    r"""(?<=[?&;\#])
    (?: [\w.-]{0,40} (?:token|secret|passw(?:or)?d|signature|credential|sess(?:ion)?_?id)
      | [\w.-]{0,40} (?:api|access|auth)key
      | (?:[\w.-]{0,40}[_.-])? (?:key|sig|auth|authorization|pass|pwd|jwt|session) )
    =[^?&;\#"<>)]* (?:&amp;|[&;])?""",
    re.IGNORECASE | re.VERBOSE,
)
_LOOSE_END = re.compile(r"(?:&amp;|[?&;#])(?=[?#]|$)")


def addresses(text: str) -> Iterator[tuple[str, tuple[int, int]]]:
    """Each email or IP address in its one spelling, and its span."""
    for match in _ADDRESS.finditer(text):
        with suppress(ValueError):  # Colons also stand in times and in code.
            yield str(IPv6Address(match[0])) if match["ipv6"] else match[0].lower(), match.span()


def pseudonymous(name: str) -> str:
    """The name, or if it holds an address, a pseudonym that is the same wherever that address writes."""
    for address, _ in addresses(name):
        return f"user-{sha256(address.encode(errors='replace')).hexdigest()[:_PSEUDONYM_DIGITS]}"
    return name


def without_secrets(text: str) -> str:
    """The text, with no login, token or signature in any of its URLs."""
    return _URL.sub(lambda url: _public(url[0]), text) if "://" in text else text


def masked(text: str) -> str:
    """The text at its own length, with dots for each address, and for each URL that holds a secret."""
    characters = list(text)
    secrets = (url.span() for url in _URL.finditer(text) if _public(url[0]) != url[0])
    for start, end in (*secrets, *(span for _, span in addresses(text))):
        characters[start:end] = MASK * (end - start)
    return "".join(characters)


def _public(url: str) -> str:
    url, secrets = _SECRET_PARAMETER.subn("", _LOGIN.sub("", url))
    return _LOOSE_END.sub("", url) if secrets else url
