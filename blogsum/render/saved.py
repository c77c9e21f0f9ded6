"""The JSON format of summaries, which the viewer opens again."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import Any

from blogsum.counts import Count
from blogsum.errors import BlogsumError
from blogsum.render.records import Answer, Survey, Tally
from blogsum.text.decoding import lines
from blogsum.text.files import read_text
from blogsum.text.printable import as_json

FORMAT = "blogsum-summary"
VERSION = 1
"""Goes up when a key is removed or changes its meaning. A new key needs a default, and no new version."""
_SIGNATURE = re.compile(r'\s*\{.*?"format"\s*:\s*"blogsum-', re.DOTALL)
_FIRST_LINES = 100_000
"""The signature is on the second line, unless a tool has sorted the keys."""


def dumps(answers: Sequence[Answer]) -> str:
    """One summary stands at the top level; several are listed under "summaries"."""
    body = keys_of(answers[0]) if len(answers) == 1 else {"summaries": list(map(keys_of, answers))}
    return document(FORMAT, VERSION, body)


def document(form: str, version: int, body: dict[str, Any]) -> str:
    return as_json({"format": form, "version": version, **body}, indent=2) + "\n"


def keys_of(record: Answer | Survey | Tally) -> dict[str, Any]:
    """Each count gains its share, and each document loses its other columns."""

    def keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        own = {key: value for key, value in pairs if key != "fields"}
        return own | {"share": Count(own["people"], own["of"]).share} if "of" in own else own

    return asdict(record, dict_factory=keys)


def is_saved(path: Path) -> bool:
    """Whether blogsum wrote this file. Any other JSON may be posts to read."""
    with suppress(OSError, BlogsumError):  # Reading it as a source will report these.
        if path.is_file():
            with path.open("rb") as file:
                return bool(_SIGNATURE.match("".join(islice(lines(file), _FIRST_LINES))))
    return False


def load(path: Path) -> list[Answer]:
    from pydantic import TypeAdapter, ValidationError

    try:
        saved = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise BlogsumError(f"{path} is not valid JSON ({error}). Was it cut short?") from error
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise BlogsumError(f"{path} is not a summary saved by `blogsum summarize --format json`.")
    if (version := saved.get("version")) != VERSION:
        newer = isinstance(version, int) and version > VERSION
        raise BlogsumError(
            f"{path} is a summary of version {version!r}, and this blogsum opens version {VERSION}. "
            + ("Upgrade blogsum to open it." if newer else "Summarize its sources again.")
        )
    try:
        answers = TypeAdapter(list[Answer]).validate_python(saved.get("summaries") or [saved])
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, first["loc"][1:])) or "summaries"
        raise BlogsumError(
            f"{path} is a damaged summary ({key}: {first['msg']}). Summarize its sources again."
        ) from error
    return answers
