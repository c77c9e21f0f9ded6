"""Cases: a question, the documents that answer it, and what a good answer holds."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from blogsum.errors import BlogsumError
from blogsum.evaluation.collection import read_collection
from blogsum.evaluation.files import entries, numbered_lines
from blogsum.evaluation.points import Labels
from blogsum.evaluation.rouge import check_references
from blogsum.method import DEFAULT_WORDS
from blogsum.text.document import Document
from blogsum.text.files import read_text


@dataclass(frozen=True, slots=True)
class Case:
    id: str
    topic: str
    """Empty where it is to be found in the question."""
    question: str
    documents: tuple[Document, ...]
    references: tuple[str, ...] = ()
    """Summaries that people wrote, for ROUGE."""
    relevant: tuple[str, ...] = ()
    """The sentences that people labelled as answers, for answer precision."""
    max_words: int = DEFAULT_WORDS
    target: str | None = None
    """In TAC, the id that the questions on one topic share."""
    labels: Labels | None = None
    """Who makes which point on the side asked for, and where."""


def load_sets(
    paths: Iterable[str | Path], *, wording: int = 0, max_words: int | None = None
) -> dict[str, list[Case]]:
    """A JSON Lines file is a set, and so are the files of points in one folder. A folder is its files.

    A set goes by that file's or folder's name, or by its path if two names are alike.
    """
    found = [file for path in map(Path, paths) for file in (_case_files(path) if path.is_dir() else [path])]
    sets: dict[Path, list[Case]] = defaultdict(list)
    for file in {file.resolve(): file for file in found}.values():
        # Cases are also kept one a line in files named .json.
        if file.suffix.lower() == ".json" and (_has_key(file, "labels") or not _has_key(file, "question")):
            sets[file.parent.resolve()] += load_points(file, wording)
        else:
            sets[file] = load_cases(file)
    if wording and not any(case.labels for cases in sets.values() for case in cases):
        raise BlogsumError("Only files of points have several wordings, and none is given. Drop --wording.")
    if max_words:
        sets = {home: [replace(case, max_words=max_words) for case in cases] for home, cases in sets.items()}
    names = {home: home.name if home.is_dir() else home.stem for home in sets}
    uses = Counter(names.values())
    return {name if uses[name] == 1 else str(home): sets[home] for home, name in names.items()}


def load_points(path: Path, wording: int = 0) -> list[Case]:
    """A case for each side that has a question. As with TAC's nuggets, its points are one reference."""
    collection = read_collection(path)
    cases = []
    for side, wordings in collection.questions.items():
        nuggets = collection.nuggets(side)
        references = ("\n".join(nuggets),) if nuggets else ()
        try:
            if not 0 <= wording < len(wordings):
                raise BlogsumError(f"there is no wording {wording}. The last is {len(wordings) - 1}.")
            if references:
                check_references(references)
        except BlogsumError as error:
            raise BlogsumError(f"{path}, side {side}: {error}") from error
        asked = f"{path.stem}-{side}", collection.topic, wordings[wording]
        cases.append(Case(*asked, collection.documents, references, labels=collection.labels_of(side)))
    return cases


def load_cases(path: str | Path) -> list[Case]:
    """The cases of a JSON Lines file, one a line."""
    cases: dict[str, Case] = {}
    for number, line in numbered_lines(Path(path)):
        try:
            case = _case(json.loads(line), default_id=str(number))
            if case.id in cases:
                raise BlogsumError(f"the id {case.id!r} is used twice. Give each case its own.")
        except (ValueError, RecursionError) as error:
            raise BlogsumError(
                f"{path}, line {number}: not JSON ({error}). Write each case as one object on one line."
            ) from error
        except BlogsumError as error:
            raise BlogsumError(f"{path}, line {number}: {error}") from error
        cases[case.id] = case
    if not cases:
        raise BlogsumError(f"{path} holds no cases. Write each case as one JSON object on one line.")
    return list(cases.values())


def _case_files(folder: Path) -> list[Path]:
    paths = entries(folder)
    lines = [path for path in paths if path.suffix.lower() == ".jsonl"]
    others = [path for path in paths if path.suffix.lower() == ".json"]
    # Beside JSON Lines, a .json file is as likely to hold settings or earlier results as points.
    if files := lines + [path for path in others if not lines or _has_key(path, "labels")]:
        return files
    raise BlogsumError(
        f"{folder} holds no .jsonl or .json file. For a folder in TAC's layout, use `blogsum eval-tac`."
    )


def _has_key(path: Path, key: str) -> bool:
    """Without parsing, so that a damaged file is refused as the kind that it was meant to be."""
    return bool(re.search(rf'"{key}"\s*:', read_text(path)))


def _case(record: Any, default_id: str) -> Case:
    if not isinstance(record, dict):
        raise BlogsumError("not a JSON object. Write each case as one object on one line.")
    references, relevant = _texts(record, "references"), _texts(record, "relevant")
    if not references and not relevant:
        raise BlogsumError('nothing to score against. Give the case "references" or "relevant".')
    if references:
        check_references(references)
    return Case(
        id=_id(record, default_id),
        topic=_text(record, "topic") if record.get("topic") else "",
        question=_text(record, "question"),
        documents=_documents(record.get("documents")),
        references=references,
        relevant=relevant,
        max_words=_max_words(record.get("max_words")),
    )


def _id(record: dict[str, Any], default: str) -> str:
    return default if record.get("id") in (None, "") else str(record["id"])


def _text(record: dict[str, Any], key: str) -> str:
    text = record.get(key)
    if not isinstance(text, str) or not text.strip():
        raise BlogsumError(f'"{key}" is missing or not text. The keys here are: {", ".join(record)}.')
    return text.strip()


def _texts(record: dict[str, Any], key: str) -> tuple[str, ...]:
    value = record.get(key) or []
    texts = [value] if isinstance(value, str) else value
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise BlogsumError(f'"{key}" must be a list of strings.')
    return tuple(texts)


def _max_words(value: Any) -> int:
    if value is None:
        return DEFAULT_WORDS
    # Data frames and spreadsheets write 100 as 100.0 or "100".
    digits = str(value).strip().removesuffix(".0")
    if not digits.isdecimal() or int(digits) < 1:
        raise BlogsumError(f'"max_words" is {value!r}. Give a whole number above 0.')
    return int(digits)


def _documents(records: Any) -> tuple[Document, ...]:
    if not isinstance(records, list) or not records:
        raise BlogsumError('"documents" must be a list of one or more objects, each with a "text".')
    documents: dict[str, Document] = {}
    for number, value in enumerate(records, 1):
        record = value if isinstance(value, dict) else {"text": value}
        if not isinstance(record.get("text"), str):
            raise BlogsumError(f'document {number} has no "text".')
        title, author = (str(record[key]) if record.get(key) else None for key in ("title", "author"))
        document = Document(_id(record, str(number)), record["text"], title=title, author=author)
        if document.id in documents:
            raise BlogsumError(f"two documents have the id {document.id!r}. Give each its own.")
        documents[document.id] = document
    return tuple(documents.values())
