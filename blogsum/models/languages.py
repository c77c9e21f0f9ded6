"""py3langid's model. Its own loader unpacks 68 MB to a temporary file on every run; this does so once."""

import io
import lzma
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from py3langid import __version__
from py3langid.langid import MODEL_DIR, MODEL_FILE, LanguageIdentifier

from blogsum.models.store import models_folder

_ARRAYS = ("ptc", "pc", "classes", "nextmove", "out_feat", "nextmove_row")


def english_chance(text: str) -> float:
    return float(dict(_identifier(models_folder() / f"py3langid-{__version__}").rank(text))["en"])


@cache
def _identifier(folder: Path) -> Any:
    try:
        arrays = [np.load(folder / f"{name}.npy", mmap_mode="r") for name in _ARRAYS]
    except (OSError, ValueError, EOFError):
        arrays = _unpacked(folder)
    weights, priors, languages, moves, features, rows = map(np.asarray, arrays)
    return LanguageIdentifier(
        weights, priors, languages.tolist(), moves.data, features.data, norm_probs=True, tk_row=rows.data
    )


def _unpacked(folder: Path) -> list[Any]:
    with np.load(io.BytesIO(lzma.decompress((MODEL_DIR / MODEL_FILE).read_bytes()))) as model:
        arrays = [model[name] for name in _ARRAYS]
    # Where the folder is read-only or full, each run unpacks the model in memory.
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as scratch:
            for name, array in zip(_ARRAYS, arrays, strict=True):
                np.save(file := Path(scratch, f"{name}.npy"), array)
                file.replace(folder / file.name)
    return arrays
