"""The folder of pretrained models: each is checked before use, and fetched if it is missing or damaged."""

import os
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from blogsum.errors import ModelError
from blogsum.progress import track

FOLDER_SETTING = "BLOGSUM_MODELS"
DOWNLOADER = Path(__file__).with_name("download.py")
PARSER_PACKAGE, PARSER_VERSION = "en_core_web_sm", "3.8.0"
PARSER_NAME = f"{PARSER_PACKAGE}-{PARSER_VERSION}"
ENCODER_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
ENCODER_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
ENCODER_WEIGHTS = "onnx/model_quantized.onnx"


@dataclass(frozen=True)
class Model:
    name: str
    megabytes: int
    origin: tuple[str, ...]
    """The downloader's arguments."""
    checksums: Mapping[str, int]
    """The CRC-32 of each file that is loaded. It finds damage, at half a millisecond a megabyte."""
    package: str | None = None
    """A Python package that holds the same model, in a folder of the same name."""

    def locate(self) -> Path:
        """The model's folder, fetched if this machine has no sound copy."""
        if self.package and (spec := find_spec(self.package)) and spec.origin:
            installed = Path(spec.origin).with_name(self.name)
            if installed.is_dir():
                return installed
        return self.fetch()

    def fetch(self) -> Path:
        """The model's place in the models folder. A damaged copy stays until there is a sound one."""
        home = models_folder() / self.name
        if (damaged := self.damaged_file(home)) is None:
            return home
        if os.path.lexists(home):
            state, step = f"in {home.parent} has a missing or damaged file, {damaged},", "again"
        else:
            state, step = f"is not in {home.parent}", "once"
        try:
            home.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=home.parent, prefix=".fetching-") as scratch:
                for folder in track([Path(scratch)], f"Fetching {self.name} ({self.megabytes} MB, {step})"):
                    _move_files(self._download(folder), home)
        except OSError as error:
            if self.damaged_file(home) is None:  # Another process fetched it meanwhile.
                return home
            raise ModelError(
                f"The model {self.name} {state} and could not be fetched ({error}). "
                f"Run `blogsum models` on a machine that is online, copy the folder that it shows to this "
                f"one, and set {FOLDER_SETTING} to the copy."
            ) from error
        return home

    def damaged_file(self, folder: Path) -> str | None:
        """The first of the model's files that is not in the folder as it was published."""
        return next((name for name, crc in self.checksums.items() if _checksum(folder / name) != crc), None)

    def _download(self, scratch: Path) -> Path:
        # -P keeps this package's modules from shadowing those that the clients import.
        command = [sys.executable, "-P", str(DOWNLOADER), str(scratch), *self.origin]
        ended = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
        )
        if ended.returncode:
            raise OSError(ended.stderr.strip().rpartition("\n")[2] or "the download was stopped")
        fetched = scratch / ended.stdout.strip().rpartition("\n")[2]
        if damaged := self.damaged_file(fetched):
            raise OSError(f"{damaged} arrived damaged")
        return fetched


def models_folder() -> Path:
    return Path(os.environ.get(FOLDER_SETTING) or user_cache_path("blogsum")).expanduser()


def _checksum(file: Path) -> int | None:
    try:
        return zlib.crc32(file.read_bytes())
    except OSError:
        return None


def _move_files(fetched: Path, home: Path) -> None:
    """One by one, so that a process which is loading the model never finds it gone."""
    for file in [path for path in fetched.rglob("*") if path.is_file()]:
        place = home / file.relative_to(fetched)
        place.parent.mkdir(parents=True, exist_ok=True)
        file.replace(place)


PARSER = Model(
    PARSER_NAME,
    12,
    (
        "conda-forge",
        f"spacy-model-{PARSER_PACKAGE} =={PARSER_VERSION}",
        f"site-packages/{PARSER_PACKAGE}/{PARSER_NAME}",
    ),
    {
        "attribute_ruler/patterns": 0xC520667D,
        "config.cfg": 0x142C6A0F,
        "lemmatizer/lookups/lookups.bin": 0x6A2AFB52,
        "meta.json": 0xCA894FD4,
        "parser/cfg": 0xFBF75DD3,
        "parser/model": 0x3246EFD8,
        "parser/moves": 0x61992F23,
        "tagger/cfg": 0x0B035306,
        "tagger/model": 0x18F87D21,
        "tok2vec/cfg": 0x44B6985C,
        "tok2vec/model": 0x000B8B99,
        "tokenizer": 0x06303710,
        "vocab/key2row": 0x3FBA6CAD,
        "vocab/lookups.bin": 0xB40BED56,
        "vocab/strings.json": 0x9F7DD34F,
        "vocab/vectors": 0x3D7C185D,
        "vocab/vectors.cfg": 0x7AB73D16,
    },
    PARSER_PACKAGE,
)
ENCODER = Model(
    "all-MiniLM-L6-v2",
    24,
    ("hub", ENCODER_REPOSITORY, ENCODER_REVISION, ENCODER_WEIGHTS),
    {ENCODER_WEIGHTS: 0xDF4D1C08},
)
