"""Models load once, and may do so while other work goes on."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from threading import Lock, Thread
from typing import TypeVar

T = TypeVar("T")


def once(load: Callable[[], T]) -> Callable[[], T]:
    """A second caller waits for the first one's result."""
    cached, lock = cache(load), Lock()

    @wraps(load)
    def locked() -> T:
        with lock:
            return cached()

    return locked


@cache
def in_background(load: Callable[[], object]) -> None:
    """Start a loader, unless it has been started. If it fails, it fails again for whoever needs the model."""

    def run() -> None:
        with suppress(Exception):
            load()

    Thread(target=run, name="blogsum-loader").start()
