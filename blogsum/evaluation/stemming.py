"""The three ways in which ROUGE-1.5.5 may stem: not at all, by Porter, or by WordNet and then Porter."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from blogsum.errors import BlogsumError
from blogsum.evaluation import porter
from blogsum.evaluation.files import digest, entries, numbered_lines


@dataclass(frozen=True, slots=True)
class Stemmer:
    name: str
    stem: Callable[[str], str]


PORTER = Stemmer("porter", porter.stem)
UNSTEMMED = Stemmer("no", str)


def choose_stemmer(*, stemming: bool = True, wordnet: Path | None = None) -> Stemmer:
    """`wordnet` is the script's folder of irregular forms, by which "went" is "go"."""
    if wordnet is None:
        return PORTER if stemming else UNSTEMMED
    if not stemming:
        raise BlogsumError(
            "--wordnet is a part of stemming, which --no-stem turns off. Give one or the other."
        )
    bases = _irregular_forms(wordnet)
    name = f"porter+wordnet-{digest(repr(sorted(bases.items())))}"
    return Stemmer(name, lambda word: bases.get(word) or porter.stem(word))


def _irregular_forms(folder: Path) -> dict[str, str]:
    # Of a word in two lists the script keeps whichever the file system gave it last. Here "better" is "good".
    paths = [path for path in reversed(entries(folder)) if path.suffix == ".exc"]
    if not paths:
        raise BlogsumError(f"{folder} holds no .exc file. Give ROUGE-1.5.5's data/WordNet-2.0-Exceptions.")
    bases = {}
    for path in paths:
        for number, line in numbered_lines(path):
            form, *meanings = line.split()
            if not meanings:
                raise BlogsumError(
                    f"{path}, line {number}: expected a word and its base form, as in `went go`."
                )
            if len(form) >= porter.SHORTEST_STEMMED:
                bases[form] = meanings[0]
    return bases
