import json
import socket
import sys
from pathlib import Path

import pytest

from blogsum import BlogsumError, read
from blogsum.index import build

PAGES = 1000


@pytest.fixture
def scheduler(start, wait_for, tmp_path):
    """The address of a real scheduler on loopback."""
    pytest.importorskip("distributed")
    start(
        *("-m", "distributed.cli.dask_scheduler", "--host", "127.0.0.1", "--port", 0, "--no-dashboard"),
        *("--dashboard-address", "127.0.0.1:0", "--scheduler-file", tmp_path / "scheduler.json"),
    )
    file = tmp_path / "scheduler.json"
    wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
    return json.loads(file.read_text())["address"]


def test_a_worker_is_killed_midway_and_the_other_finishes(
    scheduler, start, wait_for, write_crawl, tmp_path, assert_sound
):
    from distributed import Client

    (elsewhere := tmp_path / "elsewhere").mkdir()
    workers = {
        name: start(
            *("-m", "distributed.cli.dask_worker", scheduler, "--host", "127.0.0.1", "--name", name),
            *("--nthreads", 1, "--no-nanny", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"),
            cwd=elsewhere,
        )
        for name in ("doomed", "spared")
    }
    with Client(scheduler) as client:
        client.wait_for_workers(2, timeout=120)
        addresses = {about["name"]: at for at, about in client.scheduler_info()["workers"].items()}
        write_crawl("crawl", PAGES)
        indexing = start("-m", "blogsum", "index", "a.db", "crawl", "--cluster", scheduler)
        wait_for(lambda: Path("a.db").exists() and client.processing()[addresses["doomed"]])
        workers["doomed"].kill()
        assert indexing.poll() is None
        assert indexing.wait(300) == 0
        assert list(client.nthreads()) == [addresses["spared"]]
    assert read("a.db") == read("crawl")
    assert len(read("a.db")) == PAGES
    assert_sound("a.db")


def test_a_cluster_with_no_workers_is_given_up(scheduler, write_crawl, monkeypatch):
    monkeypatch.setattr("blogsum.index.cluster.NO_WORKER_SECONDS", 1)
    with pytest.raises(BlogsumError, match="has no workers"):
        build("a.db", write_crawl("crawl", 2), cluster=scheduler)


def test_a_scheduler_that_goes_away_is_explained(scheduler, write_crawl, monkeypatch):
    from distributed import Client

    submit = Client.submit

    def submit_and_end_the_scheduler(client, *job, **options):
        future = submit(client, *job, **options)
        with Client(scheduler) as other:
            other.shutdown()
        return future

    monkeypatch.setattr(Client, "submit", submit_and_end_the_scheduler)
    with pytest.raises(BlogsumError, match=r"failed .* What was stored is kept"):
        build("a.db", write_crawl("crawl", 2), cluster=scheduler)


def test_an_address_with_no_scheduler(write, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("blogsum.index.cluster.CONNECT_SECONDS", 1)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(BlogsumError, match="No Dask scheduler answers"):
            build("a.db", write("a.txt", "It is bright."), cluster=f"127.0.0.1:{ours.getsockname()[1]}")
    assert not Path("a.db").exists()


def test_without_dask_the_message_names_the_extra(write, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(BlogsumError, match=r"blogsum\[dask\]"):
        build("a.db", write("a.txt", "It is bright."), cluster="unused")
