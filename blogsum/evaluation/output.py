"""A report as JSON, and as a folder with every summary."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from blogsum.errors import BlogsumError
from blogsum.evaluation.files import entries, file_name
from blogsum.evaluation.harness import slug
from blogsum.evaluation.report import Report

RESULTS = "results.json"
SUMMARIES = "summaries"
_OPENING = b'{\n  "signature": "blogsum:'


def as_json(report: Report, notices: Sequence[str] = ()) -> str:
    return json.dumps({**asdict(report), "notices": notices}, indent=2)


def holds_results(folder: Path) -> bool:
    """Whether an earlier evaluation wrote this folder."""
    try:
        with (folder / RESULTS).open("rb") as file:
            return file.read(len(_OPENING)) == _OPENING
    except OSError:
        return False


def prepare(folder: Path, runs: Sequence[Path] = ()) -> None:
    """Make sure, before the long work, that the folder can be written and that nothing in it will be lost."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unwritable(folder, error) from error
    taken = [path for path in entries(folder) if path.name in (RESULTS, SUMMARIES)]
    if taken and not holds_results(folder):
        raise BlogsumError(f"{taken[0]} would be overwritten, and is not blogsum's. Give another --output.")
    for run in runs:
        if run.resolve().is_relative_to((folder / SUMMARIES).resolve()):
            raise BlogsumError(f"The run {run} would be overwritten. Give another --output.")


def write(report: Report, folder: Path, notices: Sequence[str] = ()) -> None:
    """Write results.json and summaries/SYSTEM/ID.txt, so that each system's folder can serve as a run."""
    try:
        (folder / RESULTS).write_bytes(f"{as_json(report, notices)}\n".encode())
        for result in report.results:
            home = folder / SUMMARIES / file_name(slug(result.system))
            if len(report.sets) > 1:
                home /= file_name(result.set)
            home.mkdir(parents=True, exist_ok=True)
            text = "".join(f"{quote}\n" for quote in result.quotes)
            (home / f"{file_name(result.case)}.txt").write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise _unwritable(folder, error) from error


def _unwritable(folder: Path, error: OSError) -> BlogsumError:
    return BlogsumError(f"Cannot write {error.filename or folder}: {error.strerror}. Give another --output.")
