"""The weblog and review sentences of the English Web Treebank."""

import re

from eval.data import DATA

_SENTENCE = re.compile(r"^# sent_id = (.+)\n(?:#.*\n)*?# text = (.+)", re.MULTILINE)


def sentences(split: str = "*") -> dict[str, str]:
    """The text of each sentence, by its id."""
    paths = sorted((DATA / "training/ewt").glob(f"*-{split}.conllu"))
    return dict(pair for path in paths for pair in _SENTENCE.findall(path.read_text(encoding="utf-8")))
