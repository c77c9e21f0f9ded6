"""Authors' names, as support is counted by them."""

import re
from functools import lru_cache
from hashlib import sha256

MAX_NAME = 200

# A name that many people share says nothing of who wrote.
_PLACEHOLDER = re.compile(
    r"\W*(deleted|removed|anon|anonym(e|ous)?( (user|coward|reader))?|unknown( (user|author))?|guest|n/?a|nan"
    r"|null|none|no ?name|deleted (user|account)|(an? )?(amazon|kindle|verified) (customer|buyer|purchaser)"
    r"|customer|an? \w+ (user|member|customer))?\W*",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"(?<![\w.+@-])[\w.+-]+@[\w-]+(\.[\w-]+)+|\b\d{1,3}(\.\d{1,3}){3}\b")
_BYLINE_WORDS = re.compile(
    r"^((posted|written|comment) )?by:? |^/?u/| \(https?://\S*\)| (says|said|wrote|writes)\W*$", re.IGNORECASE
)


@lru_cache(maxsize=4096)
def author_name(written: str) -> str | None:
    """The name without byline words or addresses; None for a placeholder such as "Anonymous".

    An author known only by an email or IP address gets a pseudonym, and so still counts as one person.
    """
    name = " ".join(written[:MAX_NAME].split())
    if not name.isalnum():
        name = _BYLINE_WORDS.sub("", name)
        if address := _ADDRESS.search(name):
            name = _ADDRESS.sub("", name).strip(" <>()\"',")
            if not name and not address[0].startswith("noreply@"):
                return f"user-{sha256(address[0].lower().encode()).hexdigest()[:6]}"
    return None if _PLACEHOLDER.fullmatch(name) else name
