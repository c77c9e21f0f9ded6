"""Fails if the command, the library or the viewer tries to connect, or to write outside blogsum's cache.

Each runs under strace, in a new home and with no network. Run this with the Python that has blogsum:

    python .ci/offline.py MODELS_FOLDER POSTS_FOLDER
"""

import csv
import itertools
import os
import pty
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

QUESTION = "Why do people dislike the Zorb?"
# onnxruntime's uploader waits about ten seconds before its first attempt.
LINGER = "import atexit, time; atexit.register(time.sleep, 15)\n"
COMMAND = "from blogsum.cli.app import main; main()"
LIBRARY = """
import sys, blogsum
corpus = blogsum.Corpus(blogsum.read(*sys.argv[2:]))
assert corpus.summarize(question=sys.argv[1]).quotes and corpus.aspects()
"""
CONNECTS = re.compile(r"connect\(|send\w*\(.*AF_INET")
WRITES = re.compile(r"open\w*\(.*O_(WRONLY|RDWR|CREAT)|(creat|mkdir|mknod|rename|link|symlink|truncate)\w*\(")
NOT_FILES = ("/dev/null", "/dev/tty", "/dev/pts/", "/dev/shm/sem.")  # The last are the workers' semaphores.
SECONDS = 300

Start = Callable[..., "subprocess.Popen[bytes]"]


def command(start: Start, sources: list[str]) -> bool:
    process = start(COMMAND, "summarize", "--question", QUESTION, *sources, stdout=subprocess.PIPE)
    return b"hinge" in process.communicate()[0] and process.returncode == 0


def library(start: Start, sources: list[str]) -> bool:
    return start(LIBRARY, QUESTION, *sources).wait() == 0


def viewer(start: Start, sources: list[str]) -> bool:
    keys, terminal = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    process = start(COMMAND, "view", "--question", QUESTION, *sources, **streams)
    os.close(terminal)
    steps, screen = [(b"how many of", b"3"), (b"praise and criticise", b"q")], b""
    try:
        while drawn := os.read(keys, 65536):
            screen += drawn
            if steps and steps[0][0] in screen:
                os.write(keys, steps.pop(0)[1])
                screen = b""
    except OSError:  # How a terminal ends.
        pass
    return process.wait() == 0 and not steps


def faults(
    use: Callable[[Start, list[str]], bool], scratch: Path, models: str, sources: list[str]
) -> list[str]:
    home, log = scratch / use.__name__, scratch / f"{use.__name__}.log"
    cache = home / ".cache" / "blogsum"
    shutil.copytree(models, cache)
    # Nothing else is inherited: where CI is set, onnxruntime keeps quiet by itself.
    settings = {"HOME": str(home), "TERM": "xterm", "PATH": os.environ["PATH"]}
    settings |= {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONPATH": os.environ.get("PYTHONPATH", "")}

    def start(program: str, *arguments: str, **streams: int) -> "subprocess.Popen[bytes]":
        offline = ["unshare", "--map-root-user", "--net", "timeout", str(SECONDS)]
        traced = ["strace", "-f", "--seccomp-bpf", "-e", "trace=%network,%file", "-o", str(log)]
        python = [sys.executable, "-c", LINGER + program, *arguments]
        return subprocess.Popen([*offline, *traced, *python], cwd=home, env=settings, **streams)

    found = [] if use(start, sources) else ["gave no answer"]
    for line in log.read_text().splitlines():
        call = line.split(maxsplit=1)[1]
        outside = [p for p in re.findall(r'"(.*?)"', call) if not p.startswith((f"{cache}/", *NOT_FILES))]
        if CONNECTS.match(call) or (WRITES.match(call) and outside):
            found.append(call)
    return [f"The {use.__name__}: {fault}" for fault in dict.fromkeys(found)]


def write_reviews(path: Path) -> None:
    """Enough of them to start worker processes."""
    parts, verdicts = ("hinge", "battery", "fan", "screen"), ("terrible", "awful", "great", "noisy")
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(
            [["text"]]
            + [
                [f"The Zorb {part} was {verdict} after {days} days."]
                for days, part, verdict in itertools.product(range(2, 200), parts, verdicts)
            ]
        )


def main() -> None:
    models, posts = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as threads:
        scratch = Path(folder)
        write_reviews(scratch / "reviews.csv")
        sources = [str(Path(posts).resolve()), str(scratch / "reviews.csv")]
        runs = [threads.submit(faults, use, scratch, models, sources) for use in (command, library, viewer)]
        sys.exit("\n".join(fault for run in runs for fault in run.result()) or None)


if __name__ == "__main__":
    main()
