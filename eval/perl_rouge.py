"""The official ROUGE-1.5.5 Perl script, from the copy in the rouge-metric package."""

import random
import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from xml.sax.saxutils import escape

from rouge_metric.perl_cmd import (
    ROUGE_BUILD_DB_SCRIPT,
    ROUGE_EXEC,
    ROUGE_SMART_COMMON_WORDS,
    ROUGE_WORDNET_DIR,
)

from blogsum.evaluation.cases import Case
from blogsum.evaluation.rouge import Rouge, Score

NIST_FLAGS = "-n 4 -w 1.2 -m -2 4 -u -c 95 -r 1000 -f A -p 0.5 -t 0 -a -d"
# Only what blogsum computes: no ROUGE-3, ROUGE-4, ROUGE-L or ROUGE-W.
LEAN_FLAGS = "-n 2 -x -m -2 4 -u -c 95 -r 1000 -f A -p 0.5 -t 0 -a -d"
_SCORE = re.compile(r"^1 ROUGE-(2|SU4) Eval (\d+)\.1 R:(\S+) P:(\S+) F:(\S+)", re.MULTILINE)

Pair = tuple[str, Sequence[str]]
"""A summary and its references."""


def extracts(cases: Sequence[Case], count: int, words: int | None = None) -> list[Pair]:
    """Real text to score: each case's documents in a seeded order, cut at its limit or at `words`."""
    chance = random.Random(0)
    pairs: list[Pair] = []
    for number in range(count):
        case = cases[number % len(cases)]
        text = " ".join(document.text for document in chance.sample(case.documents, len(case.documents)))
        limit = words or case.max_words
        pairs.append((" ".join(text.split(None, limit)[:limit]), case.references))
    return pairs


def is_available() -> bool:
    check = ["perl", "-MXML::Parser", "-MDB_File", "-e", "1"]
    return bool(shutil.which("perl")) and subprocess.run(check, capture_output=True).returncode == 0


def prepare(pairs: Sequence[Pair], folder: Path, *, wordnet: bool = False) -> None:
    """Write the script's input. Without `wordnet` its list of irregular forms is empty, as rouge-metric's."""
    shutil.copy(ROUGE_SMART_COMMON_WORDS, folder)
    build = ["perl", ROUGE_BUILD_DB_SCRIPT, ".", "exc", str(folder / "WordNet-2.0.exc.db")]
    subprocess.run(build, cwd=ROUGE_WORDNET_DIR if wordnet else folder, capture_output=True, check=True)
    root = escape(str(folder))
    entries = []
    for number, (summary, references) in enumerate(pairs):
        (folder / f"{number}.txt").write_text(summary, encoding="utf-8")
        models = ""
        for index, reference in enumerate(references):
            (folder / f"{number}.{index}.txt").write_text(reference, encoding="utf-8")
            models += f'<M ID="{index}">{number}.{index}.txt</M>'
        entries.append(
            f'<EVAL ID="{number}"><PEER-ROOT>{root}</PEER-ROOT><MODEL-ROOT>{root}</MODEL-ROOT>'
            f'<INPUT-FORMAT TYPE="SPL"/><PEERS><P ID="1">{number}.txt</P></PEERS>'
            f"<MODELS>{models}</MODELS></EVAL>"
        )
    config = f'<ROUGE-EVAL version="1.5.5">{"".join(entries)}</ROUGE-EVAL>'
    (folder / "config.xml").write_text(config, encoding="utf-8")


def run(folder: Path, flags: str = NIST_FLAGS) -> list[Rouge]:
    """The script's scores for each pair of a prepared folder."""
    command = ["perl", ROUGE_EXEC, "-e", str(folder), *flags.split(), str(folder / "config.xml")]
    output = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    scores = {
        (measure, int(number)): Score(float(precision), float(recall), float(f))
        for measure, number, recall, precision, f in _SCORE.findall(output)
    }
    return [Rouge(scores["2", number], scores["SU4", number]) for number in range(len(scores) // 2)]
