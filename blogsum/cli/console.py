"""Notices and progress, on stderr."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from blogsum.text.printable import printable

T = TypeVar("T")


def notice(message: str) -> None:
    """Tell the user something that is not part of the result."""
    print(printable(message), file=sys.stderr)


def show_progress(items: Iterable[T], description: str, total: int | None) -> Iterator[T]:
    """A bar that leaves no trace when its work is done."""
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(escape(printable(description)), total=total)
        for item in items:
            yield item
            bar.advance(task)
