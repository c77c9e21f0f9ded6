"""The standard streams: a result on stdout, and notices and progress on stderr."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from blogsum.errors import BlogsumError
from blogsum.progress import tracking
from blogsum.text.printable import printable

if TYPE_CHECKING:
    from rich.progress import Progress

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


@contextmanager
def working(description: str) -> Iterator[None]:
    """Encloses slow work, so that a terminal also shows life between its steps, as while a model loads."""
    if not sys.stderr.isatty():
        yield
        return
    with _bars() as bars, tracking(partial(_followed, bars)):
        bars.add_task(description, total=None)
        yield


def show_progress(items: Iterable[T], description: str, total: int | None) -> Iterator[T]:
    with _bars() as bars:
        yield from _followed(bars, items, description, total)


def _bars() -> "Progress":
    """They leave no trace when their work is done."""
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn

    columns = (SpinnerColumn(), *Progress.get_default_columns())
    return Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)


def _followed(bars: "Progress", items: Iterable[T], description: str, total: int | None) -> Iterator[T]:
    from rich.markup import escape

    task = bars.add_task(escape(printable(description)), total=total)
    try:
        for item in items:
            yield item
            bars.advance(task)
    finally:
        bars.remove_task(task)
