import json
import subprocess
import sys

import pytest

from blogsum.evaluation.cases import load_cases
from eval import peers
from eval.peer_cache import peer_system

CENTRAL = "The battery lasts and the light glows."
TEXTS = [
    "The parcel came on Monday. My old battery lasts a whole week.",
    f"A soft light glows over my desk. {CENTRAL}",
    "My cat sleeps under the shade.",
]


@pytest.mark.parametrize("name", peers.PEERS)
def test_each_peer_gives_its_sentences_in_rank_order_within_the_limit(name):
    quotes = peers.summarize(name, TEXTS, "How are the battery and the light?", 15)
    assert quotes[0] == CENTRAL
    assert 12 <= len(" ".join(quotes).split()) <= 15


def test_a_peer_alone_imports_nothing_of_blogsum(examples, tmp_path):
    path = tmp_path / "texts.jsonl"
    path.write_text("".join(json.dumps({"text": text}) + "\n" for text in TEXTS))
    command = [sys.executable, "-X", "importtime", "-m", "eval.peers", "luhn", "--question", "Why?", path]
    process = subprocess.run(command, cwd=examples.parent, capture_output=True, text=True, check=True)
    assert "battery" in process.stdout
    assert "sumy" in process.stderr
    assert " blogsum." not in process.stderr


def test_the_cache_answers_only_the_case_that_it_has_seen(examples, tmp_path, monkeypatch):
    first, second = load_cases(examples / "cases.jsonl")
    system = peer_system("sumbasic", tmp_path)
    quotes = system.summarize("set", first)
    monkeypatch.setattr(peers, "summarize", lambda *arguments: ["Fresh."])
    assert system.summarize("set", first) == quotes != ["Fresh."]
    assert system.summarize("set", second) == ["Fresh."]
