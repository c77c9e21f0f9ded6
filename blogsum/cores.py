"""Work spread over the machine's cores."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")
MAX_WORKERS = 8


def map_on_cores(work: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
    # loky's workers neither fork, which is unsafe beside threads, nor import the caller's script again.
    from loky import ProcessPoolExecutor, cpu_count

    pool = ProcessPoolExecutor(min(cpu_count(), MAX_WORKERS), env={"OPENBLAS_NUM_THREADS": "1"})
    try:
        yield from pool.map(work, items)
    finally:
        pool.shutdown(kill_workers=True)
