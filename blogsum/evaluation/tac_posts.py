"""Each target's posts, picked from BLOG06 records, pages or text files."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePath

from blogsum.evaluation.tac_questions import Target
from blogsum.progress import track
from blogsum.reading import Options, Report, gather, list_units
from blogsum.reading.page_job import Page, read_pages_here
from blogsum.reading.streaming import unit_entries
from blogsum.text.document import Document

_SUFFIXES = (".gz", ".html", ".htm", ".txt")

Post = Page | Document


class Posts:
    """Only the posts that a target asks for are kept and parsed, so the files may hold many others."""

    def __init__(self, paths: Sequence[Path], targets: Sequence[Target], warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._posts: dict[str, Post] = {}
        self._in_folder: dict[str, list[str]] = defaultdict(list)
        listed = {document.id.upper() for target in targets for document in target.documents}
        unlisted = {target.id for target in targets if not target.documents}
        for name, folders, post in self._scan(paths):
            owners = unlisted.intersection(folders)
            for owner in owners:
                self._in_folder[owner].append(name)
            if owners or name in listed:
                self._posts.setdefault(name, post)

    def has(self, document_id: str) -> bool:
        return document_id.upper() in self._posts

    def of(self, target: Target) -> tuple[Document, ...]:
        """The posts that the target lists, or else those in a folder named for it, with their comments."""
        names = [document.id.upper() for document in target.documents] or sorted(self._in_folder[target.id])
        posts = [self._posts[name] for name in dict.fromkeys(names) if name in self._posts]
        reading = gather(read_pages_here(posts), Options())
        for line in reading.report.lines():
            self._warn(f"Target {target.id}: {line}")
        return tuple(reading)

    def _scan(self, paths: Sequence[Path]) -> Iterator[tuple[str, Sequence[str], Post]]:
        """Each post, after its id and the folders that it lies in."""
        report = Report()
        units = list_units(paths)
        for unit in track(units, "Finding the posts", len(units)):
            for entry in unit_entries(unit, Options()):
                if isinstance(entry, Page):
                    name = (entry.name or _file_id(entry.source)).upper()
                    yield name, PurePath(entry.source).parent.parts, replace(entry, name=name)
                elif isinstance(entry, Document):
                    source = entry.source or entry.id
                    name = _file_id(source).upper()
                    yield name, PurePath(source).parent.parts, replace(entry, id=name)
                else:
                    report.add(entry)
        for line in report.lines():
            self._warn(line)


def _file_id(source: str) -> str:
    name = PurePath(source).name.lower()
    for suffix in _SUFFIXES:
        name = name.removesuffix(suffix)
    return name
