"""What was read, and what was skipped and why."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from blogsum.errors import BlogsumError
from blogsum.reading.items import UNPUBLISHED, Note, Skip, is_comment
from blogsum.text.addresses import without_secrets
from blogsum.text.document import Document
from blogsum.text.printable import counted

EXAMPLES = 3
"""A line of the report names so many places, and counts the rest."""


@dataclass(slots=True)
class Skipped:
    """All that was left out for one reason."""

    reason: str
    count: int = 0
    examples: list[Skip] = field(default_factory=list)

    def __str__(self) -> str:
        if self.reason.startswith(UNPUBLISHED):
            # The name of a draft's file tells what it is about, and these lines go into reports.
            return f"{counted(self.count, 'record' if self.examples[0].location else 'file')}: {self.reason}"
        places, previous = [], None
        for skip in self.examples:
            file = "" if skip.source == previous and skip.location else skip.source
            places.append(f"{file} {skip.location or ''}".strip())
            previous = skip.source
        more = f" and {self.count - len(places):,} more" if self.count > len(places) else ""
        return f"{', '.join(map(without_secrets, places))}{more}: {self.reason}"


class Report:
    """Skips, grouped by reason so that a million of them take no room, and notes."""

    def __init__(self) -> None:
        self._groups: dict[tuple[str, bool], Skipped] = {}
        self._fields: dict[tuple[str, bool], Skipped] = {}
        self.notes: list[Note] = []

    def add(self, item: Skip | Note) -> None:
        groups = self._groups
        if isinstance(item, Note):
            if not item.tells_fields:
                self.notes.append(item)
                return
            groups, item = self._fields, Skip(item.source, item.message)
        # Whole files are grouped apart from rows, so that one is never lost among thousands of the other.
        key = (item.reason, item.location is None)
        if (group := groups.get(key)) is None:
            group = groups[key] = Skipped(item.reason)
        group.count += 1
        if len(group.examples) < EXAMPLES:
            group.examples.append(item)

    @property
    def skipped(self) -> list[Skipped]:
        return list(self._groups.values())

    def lines(self) -> list[str]:
        skips = [f"Skipped {group}" for group in self.skipped]
        return [*skips, *self._note_lines(), *map(str, self._fields.values())]

    def nothing_read(self) -> BlogsumError:
        """The error for a reading that gave no document."""
        causes = [*map(str, self.skipped), *self._note_lines()]
        return BlogsumError("Nothing to read." + (" " if len(causes) == 1 else "\n  ").join(["", *causes]))

    def _note_lines(self) -> list[str]:
        return [f"{without_secrets(note.source)}: {note.message}" for note in self.notes]


class Reading(list[Document]):
    """The documents that were read, with an account of what was not."""

    is_sample = False
    """Whether an index had more on the topic than there was room for."""
    population: int | None = None
    """How many people their authors were drawn from by chance. A sample without one gives minimums."""

    def __init__(
        self,
        documents: Iterable[Document] = (),
        report: Report | None = None,
        copies: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(documents)
        self.report = report or Report()
        self.copies = dict(copies or {})
        """The id of each near-copy that was merged, and the id of the document that stands for it."""

    @property
    def skipped(self) -> list[Skipped]:
        return self.report.skipped

    @property
    def description(self) -> str:
        """One line, such as "Read 12 documents (9 comments) by 8 named authors from 3 sources."."""
        comments = sum(map(is_comment, self))
        authors = len({document.author for document in self} - {None})
        among = f" ({counted(comments, 'comment')})" if comments else ""
        by = f" by {counted(authors, 'named author')}" if authors else ""
        sources = counted(len({document.source for document in self}), "source")
        return f"Read {counted(len(self), 'document')}{among}{by} from {sources}."

    @property
    def notices(self) -> list[str]:
        """The description, a line for each reason to skip, the notes, and the fields that were taken."""
        return [self.description, *self.report.lines()]
