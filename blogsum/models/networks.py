"""Running the networks that are installed with blogsum."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

from numpy.typing import NDArray

from blogsum.models.loading import in_background, once
from blogsum.models.runtime import open_session
from blogsum.progress import track
from blogsum.text.resources import resource

T = TypeVar("T")
R = TypeVar("R")
THREADS = min(os.cpu_count() or 1, 8)


def run_network(file: str, *inputs: NDArray[Any]) -> list[NDArray[Any]]:
    """On one item alone, since what a quantized network gives for an item depends a little on its batch."""
    return [output[0] for output in run_batch(file, *(values[None] for values in inputs))]


def run_batch(file: str, *inputs: NDArray[Any]) -> list[NDArray[Any]]:
    session, names = _loader(file)()
    outputs: list[NDArray[Any]] = session.run(None, dict(zip(names, inputs, strict=True)))
    return outputs


def preload_networks(*files: str) -> None:
    """On a core that would be idle."""
    for file in files:
        in_background(_loader(file))


@cache
def _loader(file: str) -> Callable[[], tuple[Any, list[str]]]:
    @once
    def load() -> tuple[Any, list[str]]:
        session = open_session(resource("models", file))
        return session, [part.name for part in session.get_inputs()]

    return load


def on_threads(work: Callable[[T], R], items: Sequence[T], description: str) -> list[R]:
    """For work that is mostly onnxruntime's, which runs without the interpreter's lock."""
    threads = ThreadPoolExecutor(THREADS)
    try:
        return list(track(threads.map(work, items), description, len(items)))
    finally:
        threads.shutdown(cancel_futures=True)
