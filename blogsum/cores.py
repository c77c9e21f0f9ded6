"""Work spread over the machine's cores."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, redirect_stderr
from threading import Thread
from typing import TYPE_CHECKING, ParamSpec, TypeVar

from blogsum.errors import BlogsumError

if TYPE_CHECKING:
    from loky import ProcessPoolExecutor

P = ParamSpec("P")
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
    pool = _Pool(size)
    try:
        yield pool
    except BrokenExecutor as error:
        raise BlogsumError("A worker process died, most likely for lack of memory.") from error
    finally:
        pool.kill()


def map_on_cores(work: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
    if (size := min(usable_cores(), MAX_WORKERS_WITH_MODELS)) == 1:
        yield from map(work, items)
        return
    with worker_pool(size) as pool:
        # Not `pool.map`, which cancels its jobs when interrupted: loky's shutdown fails on a cancelled job.
        for job in [pool.submit(work, item) for item in items]:
            yield job.result()


class _Pool(Executor):
    """loky's pool, driven from a thread that Ctrl-C does not reach, so no worker is left half started."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._driver = ThreadPoolExecutor(1)
        self._processes: ProcessPoolExecutor | None = None

    def submit(self, work: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> Future[R]:
        def send() -> Future[R]:
            self._processes = self._processes or _start(self._size)
            job: Future[R] = self._processes.submit(work, *args, **kwargs)
            return job

        return self._driver.submit(send).result()

    def kill(self) -> None:
        self._driver.shutdown()
        if self._processes:
            self._processes.shutdown(kill_workers=True)


def _start(size: int) -> "ProcessPoolExecutor":
    # loky's workers neither fork, which is unsafe beside threads, nor import the caller's script again.
    from multiprocessing import resource_tracker

    from loky import ProcessPoolExecutor

    # Both resource trackers are handed stderr's descriptor, and Textual's stand-in for it has none.
    with redirect_stderr(sys.__stderr__):
        pool = ProcessPoolExecutor(
            size, initializer=_serve, initargs=(os.getpid(),), env={"OPENBLAS_NUM_THREADS": "1"}
        )
        if os.name == "posix":
            resource_tracker.ensure_running()
            # Workers inherit this thread's mask, which shields their imports. A tracker's start lifts it.
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    return pool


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
