import os
import subprocess
import sys

import pytest

from blogsum.errors import ModelError
from blogsum.models.runtime import open_session
from blogsum.taste.network import CELL_FILE
from blogsum.text.resources import resource


@pytest.mark.parametrize("callers", [None, "0"])
def test_a_session_leaves_no_device_id_and_no_setting(tmp_path, callers):
    program = f"""
import os
from blogsum.taste.network import load_network
load_network()
assert os.environ.get("ORT_DISABLE_TELEMETRY") == {callers!r}
"""
    # A bare environment, since onnxruntime keeps quiet by itself where CI is set.
    settings = {"HOME": str(tmp_path), "PYTHONPATH": os.pathsep.join(sys.path)}
    if callers:
        settings["ORT_DISABLE_TELEMETRY"] = callers
    subprocess.run([sys.executable, "-c", program], env=settings, check=True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("kept", [None, 0, 1000])
def test_an_unreadable_model_is_a_short_error(tmp_path, capfd, kept):
    path = tmp_path / "cut.onnx"
    if kept is not None:
        path.write_bytes(resource("models", CELL_FILE).read_bytes()[:kept])
    with pytest.raises(ModelError, match=r"cut\.onnx is missing or damaged"):
        open_session(path)
    assert capfd.readouterr() == ("", "")
