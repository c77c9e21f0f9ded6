"""Progress of long work. The library reports it; only an interface shows it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol, TypeVar

T = TypeVar("T")


class Tracker(Protocol):
    def __call__(self, items: Iterable[T], description: str, total: int | None) -> Iterable[T]: ...


_tracker: ContextVar[Tracker | None] = ContextVar("tracker", default=None)


def track(items: Iterable[T], description: str, total: int | None = None) -> Iterable[T]:
    """Pass the items through, telling whoever listens how many have gone by."""
    tracker = _tracker.get()
    return tracker(items, description, total) if tracker else items


@contextmanager
def tracking(tracker: Tracker | None) -> Iterator[None]:
    """Send the progress of the enclosed work to the tracker; None silences it."""
    token = _tracker.set(tracker)
    try:
        yield
    finally:
        _tracker.reset(token)
