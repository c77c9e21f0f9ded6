"""Models load once, and may do so while other work goes on."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from threading import Lock, Thread
from typing import TypeVar

T = TypeVar("T")
QUICK_SWITCH = 1e-4
_one_loader = Lock()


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
        # Importing holds the interpreter's lock, which the encoder's threads need after every sentence.
        with _one_loader, suppress(Exception):
            usual = sys.getswitchinterval()
            sys.setswitchinterval(QUICK_SWITCH)
            try:
                load()
            finally:
                sys.setswitchinterval(usual)

    Thread(target=run, name="blogsum-loader").start()
