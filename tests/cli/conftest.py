import io
import sys
from types import SimpleNamespace

import pytest

from blogsum.cli.app import main


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run the command in this process, so that the models load once for all tests."""

    def cli(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["blogsum", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as ending:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(code=ending.value.code, out=out, err=err)

    return cli
