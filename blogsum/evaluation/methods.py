"""blogsum's own methods as systems, with and without their taggers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import blogsum
from blogsum.errors import BlogsumError
from blogsum.evaluation.cases import Case
from blogsum.evaluation.citations import Citation
from blogsum.evaluation.files import digest
from blogsum.evaluation.harness import System
from blogsum.method import Method
from blogsum.paper.schema import load_schema
from blogsum.tagging.relations import Category
from blogsum.text.document import Document
from blogsum.text.files import read_text
from blogsum.text.subjectivity import BUILT_IN, load_lexicon

E = TypeVar("E", bound=StrEnum)

_PAPER_NAMES = {Method.OLIST: "OList", Method.BLOGSUM: "BlogSum"}


@dataclass(frozen=True, slots=True)
class Variant:
    method: Method
    without: Category | None = None

    @property
    def name(self) -> str:
        name = _PAPER_NAMES.get(self.method, self.method.capitalize())
        return f"{name} without {self.without}" if self.without else name


PAPER_ABLATION = Variant(Method.BLOGSUM, Category.ATTRIBUTIVE)


def variants(
    methods: Sequence[str] = (), without: Sequence[str] = (), also: Sequence[Variant] = ()
) -> list[Variant]:
    """Each method named, by default all, after its variants that lack one tagger. OList uses no tagger."""
    chosen = (
        _members(Method, methods, "method", {"none": [], "all": list(Method)}) if methods else list(Method)
    )
    removed = _members(Category, without, "tagger", {"each": list(Category)})
    if removed and set(chosen) <= {Method.OLIST}:
        raise BlogsumError("None of the methods chosen has a tagger to remove. Add --method blogsum.")
    found = []
    for method in chosen:
        found += [variant for variant in also if variant.method == method]
        found += [Variant(method, category) for category in removed if method != Method.OLIST]
        found.append(Variant(method))
    return list(dict.fromkeys(found))


def method_systems(
    chosen: Iterable[Variant], *, schema: Path | None = None, lexicon: str | None = None
) -> list[System]:
    """The systems share the analysis of the documents that they saw last."""

    @lru_cache(1)
    def corpus_of(documents: tuple[Document, ...]) -> "blogsum.Corpus":
        return blogsum.Corpus(documents)

    def system(variant: Variant) -> System:
        def summarize(set_name: str, case: Case) -> list[Citation]:
            if not case.documents:
                raise BlogsumError("there are no documents to summarize")
            summary = corpus_of(case.documents).summarize(
                topic=case.topic or None,
                question=case.question,
                max_words=case.max_words,
                method=variant.method,
                schema=None if variant.method == Method.OLIST else schema,
                lexicon=lexicon,
                without=[variant.without] if variant.without else [],
            )
            return list(map(cite, summary.quotes))

        return System(variant.name, summarize, lists_people=True)

    return [system(variant) for variant in chosen]


def cite(quote: "blogsum.Quote") -> Citation:
    supporters = tuple(supporter.document.id for supporter in quote.supporters)
    return Citation(quote.text, quote.document.id, quote.start, quote.end, supporters)


def method_settings(*, schema: Path | None = None, lexicon: str | None = None) -> dict[str, str]:
    """The settings, for the signature. A bad file is refused here, rather than failing every case."""
    settings = {"lexicon": load_lexicon(lexicon).name, "schema": "default"}
    if lexicon not in (None, BUILT_IN):
        settings["lexicon"] = _fingerprint(Path(str(lexicon)))
    if schema:
        load_schema(schema)
        settings["schema"] = _fingerprint(schema)
    return settings


def _fingerprint(path: Path) -> str:
    return f"{path.name}-{digest(read_text(path))}"


def _members(kind: type[E], names: Sequence[str], noun: str, groups: Mapping[str, list[E]]) -> list[E]:
    known = {**{member.value: [member] for member in kind}, **groups}
    members = []
    for name in (part.strip() for entry in names for part in entry.lower().split(",")):
        if name not in known:
            raise BlogsumError(f"There is no {noun} {name!r}. Choose from: {', '.join(known)}.")
        members += known[name]
    return members
