"""The standard streams: a result on stdout, and notices and progress on stderr."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from blogsum.errors import BlogsumError
from blogsum.text.printable import printable

T = TypeVar("T")


@contextmanager
def to_stdout() -> Iterator[None]:
    """Encloses the writing of a result, which may meet a full disk."""
    if sys.stdout is None:
        raise BlogsumError("Cannot write the result: stdout is closed.")
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        raise  # typer ends quietly on this.
    except OSError as error:
        raise BlogsumError(f"Cannot write the result: {error.strerror}.") from error


def close_failed_stdout() -> None:
    """Or Python would try again at exit to write what is left, and print a traceback."""
    try:
        print(end="", flush=True)
    except OSError:
        with suppress(OSError):
            sys.stdout.close()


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
