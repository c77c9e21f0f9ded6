"""Text as the word pieces that a model reads."""

from collections.abc import Sequence
from pathlib import Path

from tokenizers import Tokenizer

from blogsum.text.words import plain


class Pieces:
    def __init__(self, file: Path) -> None:
        tokenizer = Tokenizer.from_file(str(file))
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()

    def __call__(self, texts: Sequence[str], most: int) -> list[list[int]]:
        """The first pieces of each text, with no mark of its start or end."""
        found = (self._tokenizer.encode(plain(text), add_special_tokens=False) for text in texts)
        return [encoding.ids[:most] for encoding in found]
