import os
import subprocess
import sys
from pathlib import Path

import pytest

READ = ["read", "post.txt"]


@pytest.fixture
def fails(tmp_path):
    """The last thing that the command says."""
    (tmp_path / "post.txt").write_text("The Zorb hinge is terrible.")

    def fails(arguments, **options):
        command = [sys.executable, "-m", "blogsum", *arguments]
        result = subprocess.run(command, stderr=subprocess.PIPE, text=True, cwd=tmp_path, **options)
        assert result.returncode == 2
        assert "Traceback" not in result.stderr
        return result.stderr.splitlines()[-1]

    return fails


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    "arguments",
    [READ, ["index", "a.db", "post.txt"], ["tag", "It broke."], ["models"], ["--version"], ["--help"]],
    ids=lambda arguments: arguments[0],
)
def test_a_full_disk_is_one_line(fails, arguments):
    with Path("/dev/full").open("w") as full:
        assert "No space left on device" in fails(arguments, stdout=full)


def test_a_closed_stdout_is_one_line(fails):
    assert "stdout is closed" in fails(READ, preexec_fn=lambda: os.close(1))
