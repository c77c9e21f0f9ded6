"""What one run did to an index."""

from dataclasses import dataclass, field

from blogsum.reading import Report
from blogsum.text.printable import counted


@dataclass(slots=True)
class Changes:
    files_read: int = 0
    files_unchanged: int = 0
    files_kept: int = 0
    """These could not be read whole, so the index keeps what it had of them."""
    files_removed: int = 0
    added: int = 0
    removed: int = 0
    documents: int = 0
    """How many the index now holds."""
    report: Report = field(default_factory=Report)
    """What this run skipped, and why."""

    @property
    def description(self) -> str:
        """Such as "Read 2 files (7 unchanged). Added 40 documents and removed 3. The index holds 512."."""
        others = {
            "unchanged": self.files_unchanged,
            "unreadable": self.files_kept,
            "gone": self.files_removed,
        }
        aside = ", ".join(f"{count:,} {state}" for state, count in others.items() if count)
        return (
            f"Read {counted(self.files_read, 'file')}{aside and f' ({aside})'}. "
            f"Added {counted(self.added, 'document')} and removed {self.removed:,}. "
            f"The index holds {self.documents:,}."
        )
