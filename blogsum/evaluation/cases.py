"""Cases: a question, the documents that answer it, and what a good answer holds."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from blogsum.errors import BlogsumError
from blogsum.evaluation.files import entries, numbered_lines
from blogsum.evaluation.rouge import check_references
from blogsum.method import DEFAULT_WORDS
from blogsum.text.document import Document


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


def load_sets(paths: Iterable[Path]) -> dict[str, list[Case]]:
    """Each file is a set, under its name, or its path if two names are alike. A folder is its files."""
    found = [file for path in paths for file in (_case_files(path) if path.is_dir() else [path])]
    files = list({file.resolve(): file for file in found}.values())
    stems = Counter(file.stem for file in files)
    return {file.stem if stems[file.stem] == 1 else str(file): load_cases(file) for file in files}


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
    if files := [path for path in entries(folder) if path.suffix.lower() == ".jsonl"]:
        return files
    raise BlogsumError(
        f"{folder} holds no .jsonl file. For a folder in TAC's layout, use `blogsum eval-tac`."
    )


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
        details = {key: str(record[key]) for key in ("title", "author") if record.get(key)}
        document = Document(_id(record, str(number)), record["text"], **details)
        if document.id in documents:
            raise BlogsumError(f"two documents have the id {document.id!r}. Give each its own.")
        documents[document.id] = document
    return tuple(documents.values())
