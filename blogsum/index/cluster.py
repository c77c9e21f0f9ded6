"""Workers on a Dask cluster. They are sent the pages' bytes, so they need blogsum but not the files."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any
from uuid import uuid4

from blogsum.errors import BlogsumError
from blogsum.index.jobs import Job, Result, Workers
from blogsum.index.parts import Part, read_parts
from blogsum.index_file import RESUMES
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
    with client:
        cluster = _Cluster(client, address)
        yield Workers(cluster.start, lambda: max(cluster.threads, 1), are_local=False)


class _Cluster:
    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address
        self.threads = 0
        with self._explained():
            self._count_threads()

    def start(self, job: Job, options: Options) -> Result:
        with self._explained():
            # Bound in a partial, the job is opaque to Dask, which would otherwise search it for futures.
            future = self._client.submit(partial(read_parts, job, options), key=f"blogsum-{uuid4()}")
        return partial(self._wait, future)

    def _wait(self, future: Any) -> list[Part]:
        """The scheduler gives the job of a worker that died to another."""
        idle = 0
        with self._explained():
            while idle < NO_WORKER_SECONDS:
                self._count_threads()
                with suppress(TimeoutError):
                    return list(future.result(_POLL_SECONDS))
                idle = 0 if self.threads else idle + _POLL_SECONDS
        raise BlogsumError(
            f"The cluster at {self._address} has no workers. Start some with: dask worker {self._address}"
        )

    def _count_threads(self) -> None:
        self.threads = sum(self._client.nthreads().values())

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Dask passes on whatever a worker or the scheduler met.
            raise BlogsumError(
                f"The cluster at {self._address} failed ({type(error).__name__}: {error}). Check that it "
                f"runs, and that its scheduler and workers have this version of blogsum. {RESUMES}"
            ) from error
