"""Run each system on each case, and score what it wrote."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass

from blogsum.errors import BlogsumError, ModelError
from blogsum.evaluation.cases import Case
from blogsum.evaluation.citations import Citation, locate
from blogsum.evaluation.points import PEOPLE_MEASURES, point_scores
from blogsum.evaluation.precision import answer_precision
from blogsum.evaluation.rouge import rouge
from blogsum.evaluation.stemming import PORTER, Stemmer
from blogsum.progress import track
from blogsum.text.document import Document

ANSWER_PRECISION = "answer_precision"

Sets = Mapping[str, Sequence[Case]]
"""Cases, by the name of their set."""


@dataclass(frozen=True, slots=True)
class System:
    name: str
    summarize: Callable[[str, Case], Sequence[str | Citation]]
    """From a set's name and one of its cases to the quotes of a summary."""
    lists_people: bool = False
    """Whether its quotes name their supporters. If not, it has no people scores, rather than low ones."""


@dataclass(frozen=True, slots=True)
class Result:
    set: str
    case: str
    question: str
    system: str
    quotes: tuple[str, ...]
    words: int
    scores: dict[str, float]
    """By measure, such as "rouge_2_f"; only those that the case has labels for."""
    error: str | None = None
    unlocated: int = 0
    """How many quotes were looked for in the documents, to score their points, and not found."""

    @property
    def failure(self) -> str | None:
        """What to tell the user, if the system failed."""
        if self.error is None:
            return None
        return f"{self.system} scores 0 on {self.case} of {self.set}, where it failed: {self.error}"


def slug(name: str) -> str:
    """A system's name as it is typed in an option, and as its folder is called."""
    return "-".join(name.lower().split())


def choose_baseline(systems: Sequence[System], name: str | None) -> str:
    """The system of that name; by default the first."""
    names = {slug(system.name): system.name for system in systems}
    if name is not None and slug(name) not in names:
        raise BlogsumError(f"The baseline {name!r} is not being scored. Choose from: {', '.join(names)}.")
    return systems[0].name if name is None else names[slug(name)]


def evaluate(sets: Sets, systems: Sequence[System], *, stemmer: Stemmer = PORTER) -> list[Result]:
    """One result for each case and system, in the order given. A failure scores 0 and keeps its reason."""
    # Cases with the same documents run one after another, so that a system can reuse its analysis of them.
    groups: dict[tuple[Document, ...], list[tuple[str, Case]]] = defaultdict(list)
    for name, cases in sets.items():
        for case in cases:
            groups[case.documents].append((name, case))
    queue = [entry for group in groups.values() for entry in group]
    results = {
        (name, case.id): [_result(name, case, system, stemmer) for system in systems]
        for name, case in track(queue, "Evaluating", len(queue))
    }
    return [result for name, cases in sets.items() for case in cases for result in results[name, case.id]]


def _result(set_name: str, case: Case, system: System, stemmer: Stemmer) -> Result:
    quotes: list[str | Citation] = []
    reason = None
    try:
        quotes = _cut(system.summarize(set_name, case), case.max_words)
    except ModelError:  # It would fail every case alike, and the zeros would say nothing of the method.
        raise
    except Exception as error:  # Whatever spoils one case must not lose the others.
        reason = str(error) if isinstance(error, BlogsumError) else f"{type(error).__name__}: {error}"
    lines = tuple(" ".join(_words(quote)) for quote in quotes)
    scores, unlocated = _text_scores(lines, case, stemmer), 0
    if case.labels:
        places = [locate(quote, case.documents) if isinstance(quote, str) else quote for quote in quotes]
        unlocated = places.count(None)
        for measure, value in point_scores(places, case.labels).items():
            if system.lists_people or measure not in PEOPLE_MEASURES:
                scores[measure] = value
    words = sum(len(line.split()) for line in lines)
    return Result(set_name, case.id, case.question, system.name, lines, words, scores, reason, unlocated)


def _text_scores(quotes: Sequence[str], case: Case, stemmer: Stemmer) -> dict[str, float]:
    scores = {}
    if case.references:
        for measure, parts in asdict(rouge(" ".join(quotes), case.references, stemmer=stemmer)).items():
            scores.update({f"{measure}_{part}": value for part, value in parts.items()})
    if case.relevant:
        scores[ANSWER_PRECISION] = answer_precision(quotes, case.relevant, case.max_words)
    return scores


def _cut(quotes: Sequence[str | Citation], max_words: int) -> list[str | Citation]:
    """The first words of the summary."""
    kept: list[str | Citation] = []
    for quote in quotes:
        if words := _words(quote)[:max_words]:
            kept.append(" ".join(words) if isinstance(quote, str) else quote.cut(len(words)))
            max_words -= len(words)
    return kept


def _words(quote: str | Citation) -> list[str]:
    return (quote if isinstance(quote, str) else quote.text).split()
