"""Each in a new process, since the first pool starts helpers that last as long as the process."""

import os
import signal
import subprocess
import sys

import pytest

START = "from blogsum import cores\ncores.usable_cores = lambda: 2\n"
WAIT = "import os, signal; os.write(1, b'!'); signal.sigtimedwait([], 2)"


@pytest.mark.parametrize("moment", ["starting", "working"])
def test_ctrl_c_ends_workers_quietly(tmp_path, moment):
    if moment == "starting":
        (tmp_path / "sitecustomize.py").write_text(f"import sys\nif '--pipe' in sys.orig_argv: {WAIT}")
    program = f"""{START}
try:
    list(cores.map_on_cores(exec, [{WAIT!r}] * 50))
except KeyboardInterrupt:
    raise SystemExit(130)
"""
    process = subprocess.Popen(
        [sys.executable, "-c", program],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert process.stdout.read(1) == b"!"
    os.killpg(process.pid, signal.SIGINT)  # As a terminal does.
    out, errors = process.communicate(timeout=60)  # The pipes end only when every worker has.
    assert (process.returncode, out.strip(b"!"), errors) == (130, b"", b"")


def test_workers_start_under_textual():
    program = f"""{START}
from textual.app import App

class Busy(App):
    def on_mount(self):
        self.exit(list(cores.map_on_cores(abs, [-1, -2])))

print(Busy().run(headless=True))
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("[1, 2]\n", "")
