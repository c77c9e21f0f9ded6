"""Which files of a folder are TAC's questions, documents, references and runs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from blogsum.errors import BlogsumError
from blogsum.evaluation.files import entries
from blogsum.evaluation.output import holds_results

MAX_DEPTH = 3
WHERE_TO_GET = (
    "The TAC 2008 opinion data is licensed, and does not come with blogsum. NIST has the questions and "
    "nuggets (https://tac.nist.gov/2008/summarization/); the posts need the University of Glasgow's BLOG06 "
    "agreement (http://ir.dcs.gla.ac.uk/test_collections/). Put OpSumm08_test_questions.xml.txt, "
    "OpSumm08_test_docs_files.tar.gz and OpSumm08_nuggets.pyramid in one folder, and give that folder. "
    "To try the command on made-up data, give it examples/tac from blogsum's repository."
)
# The first pattern that fits a name decides its role.
_FOLDER_ROLES = {
    "runs": re.compile(r"^runs$"),
    "references": re.compile(r"^(references?|refs|models)$"),
    "documents": re.compile(r"(?<![a-z])(docs?|documents|posts|permalinks)(?![a-z])|^blogs?06"),
}
_FILE_ROLES = {
    "unused": re.compile(r"readme|licen[cs]e|agreement|guidelines|snippets|\.(pdf|dtd)$"),
    "nuggets": re.compile(r"nugget|pyramid"),
    "questions": re.compile(r"question|topics"),
    "documents": re.compile(""),
}


@dataclass(frozen=True, slots=True)
class Layout:
    name: str
    questions: Path
    documents: Sequence[Path]
    references: Path
    """A nugget file, or a folder of reference summaries."""
    runs: Sequence[Path]


def find_layout(
    directory: Path | None,
    *,
    questions: Path | None = None,
    documents: Sequence[Path] = (),
    references: Path | None = None,
) -> Layout:
    """The paths given, and for the rest those that their names point to."""
    if directory is None or not directory.is_dir():
        problem = (
            "Give the folder that holds the data" if directory is None else f"{directory} is not a folder"
        )
        raise BlogsumError(f"{problem}. {WHERE_TO_GET}")
    given = {path.resolve() for path in (questions, references, *documents) if path}
    found: dict[str, list[Path]] = defaultdict(list)
    for role, path in _roles(directory, MAX_DEPTH):
        if path.resolve() not in given:
            found[role].append(path)
    questions = questions or _only(found["questions"], "question file", "--questions", directory)
    references = references or _only(
        found["nuggets"] or found["references"], "nugget file or references folder", "--references", directory
    )
    if not (documents := documents or found["documents"]):
        raise BlogsumError(f"{directory} holds no posts. Give their place with --documents. {WHERE_TO_GET}")
    runs = [path for home in found["runs"] for path in entries(home) if path.is_dir()]
    return Layout(directory.resolve().name, questions, documents, references, runs)


def _roles(folder: Path, depth: int) -> Iterator[tuple[str, Path]]:
    for path in entries(folder):
        patterns = _FOLDER_ROLES if path.is_dir() else _FILE_ROLES
        role = next((role for role, pattern in patterns.items() if pattern.search(path.name.lower())), None)
        if holds_results(path):
            continue
        if role or depth == 1:
            yield role or "documents", path
        else:
            yield from _roles(path, depth - 1)


def _only(paths: Sequence[Path], what: str, option: str, directory: Path) -> Path:
    if not paths:
        raise BlogsumError(f"{directory} holds no {what} by that name. Give it with {option}. {WHERE_TO_GET}")
    if len(paths) > 1:
        raise BlogsumError(f"Either {paths[0]} or {paths[1]} could be the {what}. Choose with {option}.")
    return paths[0]
