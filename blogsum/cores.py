"""Work spread over the machine's cores."""

import os
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager
from threading import Thread
from typing import TypeVar

from blogsum.errors import BlogsumError

T = TypeVar("T")
R = TypeVar("R")
MAX_WORKERS_WITH_MODELS = 8
"""Each worker of `map_on_cores` may load the parser, which takes memory."""
_WATCH_SECONDS = 1


def usable_cores() -> int:
    """How many processes can work at once. A daemon, such as another pool's worker, may start none."""
    from multiprocessing import current_process

    from loky import cpu_count

    return 1 if current_process().daemon else int(cpu_count())


@contextmanager
def worker_pool(size: int) -> Iterator[Executor]:
    """Processes that start with the first job, and end with the block or with this process."""
    # loky's workers neither fork, which is unsafe beside threads, nor import the caller's script again.
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(
        size, initializer=_serve, initargs=(os.getpid(),), env={"OPENBLAS_NUM_THREADS": "1"}
    )
    try:
        yield pool
    except BrokenExecutor as error:
        raise BlogsumError("A worker process died, most likely for lack of memory.") from error
    finally:
        pool.shutdown(kill_workers=True)


def map_on_cores(work: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
    if (size := min(usable_cores(), MAX_WORKERS_WITH_MODELS)) == 1:
        yield from map(work, items)
        return
    with worker_pool(size) as pool:
        yield from pool.map(work, items)


def _serve(parent: int) -> None:
    """Leave Ctrl-C to the parent, and do not outlive one that is killed."""

    def watch() -> None:
        while os.getppid() == first:
            time.sleep(_WATCH_SECONDS)
        os._exit(1)

    # On Windows a launcher may stand between the two processes.
    first = parent if os.name == "posix" else os.getppid()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
