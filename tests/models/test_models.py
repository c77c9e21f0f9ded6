import os
import shutil
import signal
import socket
import subprocess
import sys
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

import numpy as np
import pytest

from blogsum.errors import ModelError
from blogsum.models.encoder import encode
from blogsum.models.parser import load_parser, parse
from blogsum.models.point_encoder import encode_points
from blogsum.models.store import ENCODER, FOLDER_SETTING, PARSER, Model, models_folder

REVISION, WEIGHTS = "a" * 40, b"1 2 3"
TINY = Model("tiny", 1, ("hub", "made/up", REVISION, "part/weights"), {"part/weights": zlib.crc32(WEIGHTS)})
DAMAGE = {
    "missing": lambda file: file.unlink(),
    "cut": lambda file: file.write_bytes(file.read_bytes()[:-1]),
    "zeroed": lambda file: file.write_bytes(bytes(file.stat().st_size)),
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.upper().startswith(("HF_", "XDG_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv(FOLDER_SETTING, str(tmp_path / "models"))
    return tmp_path / "models"


@pytest.fixture
def hub(folder, monkeypatch):
    """Serves its `content` as any file, or refuses while that is None."""
    hub = SimpleNamespace(content=WEIGHTS, requests=[])

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            hub.requests.append(self)
            self.send_response(200 if hub.content else 403)
            self.send_header("X-Repo-Commit", REVISION)
            self.send_header("ETag", "b" * 40)
            self.send_header("Content-Length", str(len(hub.content or b"")))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(hub.content or b"")

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        yield hub
        server.shutdown()


@pytest.fixture
def silent_proxy(folder, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        proxy.settimeout(60)
        monkeypatch.setenv("HTTPS_PROXY", f"http://127.0.0.1:{proxy.getsockname()[1]}")
        yield proxy


@pytest.fixture(scope="session")
def sound():
    """The real models, wherever they were before a test moved the folder."""
    return {model.name: model.fetch() for model in (PARSER, ENCODER)}


def files(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_model_is_fetched_once_and_nothing_else_is_sent_or_kept(hub, folder):
    assert TINY.locate() == folder / "tiny"
    assert files(folder.parent) == {"models/tiny/part/weights": WEIGHTS}
    assert {request.path for request in hub.requests} == {f"/made/up/resolve/{REVISION}/part/weights"}
    hub.requests.clear()
    assert (TINY.locate(), hub.requests) == (folder / "tiny", [])


@pytest.mark.parametrize(("content", "cause"), [(None, "403"), (b"<html>Sign in", "arrived damaged")])
def test_a_failed_fetch_leaves_nothing(hub, folder, content, cause):
    hub.content = content
    with pytest.raises(ModelError, match=f"{cause}.*{FOLDER_SETTING}"):
        TINY.locate()
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_model_is_fetched_again(hub, folder, damage):
    (folder / "tiny" / "part").mkdir(parents=True)
    (folder / "tiny" / "part" / "weights").write_bytes(WEIGHTS)
    DAMAGE[damage](folder / "tiny" / "part" / "weights")
    assert files(TINY.locate()) == {"part/weights": WEIGHTS}


@pytest.mark.parametrize("command", [["models"], ["summarize", "-q", "Why do people dislike the Zorb?", "-"]])
def test_damage_that_cannot_be_mended_is_named_and_left(sound, hub, folder, run, command):
    for name, home in sound.items():
        shutil.copytree(home, folder / name)
    DAMAGE["cut"](folder / ENCODER.name / "onnx/model_quantized.onnx")
    before, hub.content = files(folder), None
    result = run(*command, input="The Zorb hinge is terrible.")
    assert (result.returncode, result.stdout) == (2, "")
    assert "damaged file, onnx/model_quantized.onnx" in result.stderr.splitlines()[-1]
    assert files(folder) == before


def test_the_parser_loads_from_the_files_that_are_checked_or_says_why_not(sound, tmp_path, monkeypatch):
    for name in PARSER.checksums:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(sound[PARSER.name] / name, tmp_path / name)
    monkeypatch.setattr(Model, "locate", lambda _: tmp_path)
    assert load_parser.__wrapped__()("The hinges broke.")[2].lemma_ == "break"
    DAMAGE["cut"](tmp_path / "tagger" / "model")
    with pytest.raises(ModelError, match="does not load"):
        load_parser.__wrapped__()


@pytest.mark.parametrize("model", [PARSER, ENCODER], ids=["parser", "encoder"])
def test_a_silent_proxy_is_given_up_on(silent_proxy, tmp_path, model):
    origin, *details = model.origin
    program = f"""
from pathlib import Path
from blogsum.models import download
download.LOOKUP_SECONDS = 1
download.from_{origin.replace("-", "_")}(Path({str(tmp_path)!r}), *{details!r})
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=120)
    assert "timed out" in result.stderr


def test_ctrl_c_ends_a_fetch_behind_a_silent_proxy(silent_proxy, folder):
    process = subprocess.Popen(
        [sys.executable, "-m", "blogsum", "models"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with silent_proxy.accept()[0]:
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=20)[1], process.returncode) == (b"", 130)
    assert list(folder.iterdir()) == []


def test_the_models_command_shows_the_folder(run):
    assert str(models_folder()) in run("models").stdout


@pytest.mark.parametrize("encoder", [encode, encode_points])
def test_a_vector_does_not_depend_on_its_batch(encoder):
    texts = ["A far longer sentence. " * 9, "The hinge broke.", "Wow! Great!", "It is loud."]
    assert np.array_equal([encoder([text])[0] for text in texts], encoder(texts))


def test_a_sentence_is_one_tree_with_its_own_offsets():
    text = "It’s\nbright. Very bright"
    (tree,) = parse([text])
    assert sum(token.head == token for token in tree) == 1
    assert text[tree[-1].idx :] == "bright"
