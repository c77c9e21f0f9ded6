"""Workers on a Dask cluster. They are sent the pages' bytes, so they need blogsum but not the files."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any
from uuid import uuid4

from blogsum.errors import BlogsumError
from blogsum.index.jobs import Job, Result, Workers
from blogsum.index.parts import Part, read_parts
from blogsum.reading import Options

CONNECT_SECONDS = 15
NO_WORKER_SECONDS = 120
"""A cluster may take this long to start a worker, or to replace its last one."""
_POLL_SECONDS = 2


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError as error:
        raise BlogsumError("--cluster needs Dask. Install it with: pip install 'blogsum[dask]'") from error
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise BlogsumError(
            f"No Dask scheduler answers at {address!r}. Give the address that `dask scheduler` prints, "
            "such as tcp://HOST:8786."
        ) from error
    threads = sum(client.nthreads().values())

    def start(job: Job, options: Options) -> Result:
        # Bound in a partial, the job is opaque to Dask, which would otherwise search it for futures.
        return partial(wait, client.submit(partial(read_parts, job, options), key=f"blogsum-{uuid4()}"))

    def wait(future: Any) -> list[Part]:
        nonlocal threads
        idle = 0
        while idle < NO_WORKER_SECONDS:
            try:
                parts: list[Part] = future.result(_POLL_SECONDS)
            except TimeoutError:
                threads = sum(client.nthreads().values())
                idle = 0 if threads else idle + _POLL_SECONDS
            else:
                return parts
        raise BlogsumError(f"The cluster at {address} has no workers. Start some with: dask worker {address}")

    with client:
        try:
            yield Workers(start, lambda: max(threads, 1), are_local=False)
        except (dask.KilledWorker, CancelledError, OSError, ImportError) as error:
            raise BlogsumError(
                f"The cluster at {address} failed ({error}). Check that it runs, and that its workers have "
                "blogsum. What was stored is kept, and the same command goes on from there."
            ) from error
