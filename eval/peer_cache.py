"""The peers as systems for the harness. They are slow, so their summaries can be kept in a folder."""

import hashlib
import json
from pathlib import Path

from blogsum.evaluation.cases import Case
from blogsum.evaluation.harness import System
from eval import peers

COMPARED = ("sumbasic", "lexrank", "minilm-lexrank", "minilm-mmr")


def peer_system(name: str, cache: Path | None) -> System:
    def summarize(set_name: str, case: Case) -> list[str]:
        arguments = (name, [document.text for document in case.documents], case.question, case.max_words)
        if cache is None:
            return peers.summarize(*arguments)
        path = cache / name / f"{hashlib.sha256(json.dumps(arguments).encode()).hexdigest()}.json"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            # Written aside first: half a file would fail this case in every later run.
            unfinished = path.with_suffix(".part")
            unfinished.write_text(json.dumps(peers.summarize(*arguments)), encoding="utf-8")
            unfinished.replace(path)
        return list(json.loads(path.read_text(encoding="utf-8")))

    return System(name, summarize)
