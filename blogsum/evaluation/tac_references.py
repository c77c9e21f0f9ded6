"""What TAC's questions are scored against: their nuggets, or a folder of reference summaries."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from blogsum.errors import BlogsumError
from blogsum.evaluation.files import entries, named_id, numbered_lines
from blogsum.evaluation.rouge import check_references
from blogsum.evaluation.tac_questions import Target
from blogsum.text.files import read_text

# Question id, nugget number, weight and text, parted by blanks or by what a spreadsheet puts between cells.
_NUGGET = re.compile(
    r"""
    "?(?P<id>[^\s,;|"]+)"? (?:\s*(?P<mark>[,;|])\s*|\s+)
    "?\d+"? (?(mark)\s*(?P=mark)\s*|\s+)
    "?(?:\d+|\d*[.,]\d+|vital|okay|ok)"? (?(mark)\s*(?P=mark)|\s) \s*
    (?P<text>[^\t]*)  # A further tab starts a fifth column, which would pollute the reference.
    """,
    re.VERBOSE | re.IGNORECASE,
)
_FIRST_CELL = re.compile(r'[^\s,;|"]+')
# The label that tells one of a question's references from another, as in 1001.2.A or 1001.2-3.
_LABEL = re.compile(r"[._ -][^._ -]+$")


def read_references(
    path: Path, targets: Sequence[Target], warn: Callable[[str], None]
) -> dict[str, tuple[str, ...]]:
    """The references of each question that has any."""
    references = _folder(path, targets, warn) if path.is_dir() else _nuggets(path, targets, warn)
    for question, texts in references.items():
        try:
            check_references(texts)
        except BlogsumError as error:
            raise BlogsumError(f"{path}, question {question}: {error}") from error
    return references


def _nuggets(
    path: Path, targets: Sequence[Target], warn: Callable[[str], None]
) -> dict[str, tuple[str, ...]]:
    """A question's nuggets, whatever their weight, are together its one reference."""
    askers = {target.id: [question.id for question in target.questions] for target in targets}
    askers |= {question.id: [question.id] for target in targets for question in target.questions}
    nuggets: dict[str, list[str]] = defaultdict(list)
    strays, preamble = [], []
    for number, line in numbered_lines(path):
        first = _FIRST_CELL.search(line)
        if first is None or line.startswith("#"):
            continue
        if nugget := _NUGGET.fullmatch(line):
            for question in askers.get(nugget["id"], []):
                nuggets[question].append(nugget["text"].strip())
            if nugget["id"] not in askers:
                strays.append(f"line {number}: {nugget['id']}")
        elif nuggets or strays or first[0] in askers:
            raise _not_a_nugget(path, number, line)
        else:
            preamble.append((number, line))
    if not nuggets and not strays:
        likeliest = min(preamble, key=lambda entry: not entry[1][0].isdigit(), default=(1, ""))
        raise _not_a_nugget(path, *likeliest)
    if strays:
        message = f"{path}, {strays[0]} is the id of no question. {len(strays)} such nugget(s) are not used."
        if not nuggets:
            raise BlogsumError(f"{message} The question file has ids such as {targets[0].questions[0].id}.")
        warn(message)
    if preamble:
        warn(f"{path}: what comes before line {preamble[-1][0] + 1} is taken for a heading.")
    return {question: ("\n".join(texts),) for question, texts in nuggets.items()}


def _not_a_nugget(path: Path, number: int, line: str) -> BlogsumError:
    return BlogsumError(
        f"{path}, line {number}: {line[:60]!r} is not a question id, a nugget number, a weight and text, "
        "as in `1001.2 3 0.5 the staff are kind`. If your nuggets have another form, put each question's "
        "text in references/ID.txt."
    )


def _folder(
    folder: Path, targets: Sequence[Target], warn: Callable[[str], None]
) -> dict[str, tuple[str, ...]]:
    questions = {question.id for target in targets for question in target.questions}
    references: dict[str, list[str]] = defaultdict(list)
    for path in entries(folder):
        name = named_id(path)
        question = name if name in questions else _LABEL.sub("", name)
        if question in questions:
            references[question] += map(read_text, entries(path) if path.is_dir() else [path])
        else:
            warn(f"{path} is named for no question, and is not used.")
    if not references:
        example = targets[0].questions[0].id
        raise BlogsumError(f"No file in {folder} is named for a question. Name them like {example}.txt.")
    return {question: tuple(texts) for question, texts in references.items()}
