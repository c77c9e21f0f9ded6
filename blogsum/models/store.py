"""The folder of pretrained models, and their fetching on first use."""

import os
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from blogsum.errors import ModelError
from blogsum.progress import track

FOLDER_SETTING = "BLOGSUM_MODELS"
PARSER_PACKAGE, PARSER_VERSION = "en_core_web_sm", "3.8.0"
ENCODER_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
ENCODER_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
ENCODER_WEIGHTS, ENCODER_TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"


@dataclass(frozen=True)
class Model:
    name: str
    megabytes: int
    download: Callable[[Path], Path]
    """Fetches into a scratch folder, and returns the part of it to keep."""
    package: str | None = None
    """A Python package that holds the same model, in a folder of the same name."""

    def locate(self) -> Path:
        """The model's folder, fetched if this machine does not have it."""
        if self.package and (spec := find_spec(self.package)) and spec.origin:
            installed = Path(spec.origin).with_name(self.name)
            if installed.is_dir():
                return installed
        return self.fetch()

    def fetch(self) -> Path:
        """The model's place in the models folder, which appears whole or not at all."""
        home = models_folder() / self.name
        if home.is_dir():
            return home
        try:
            home.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=home.parent, prefix=".fetching-") as scratch:
                for step in track([self.download], f"Fetching {self.name} ({self.megabytes} MB, once)"):
                    step(Path(scratch)).rename(home)
        except Exception as error:  # The two download clients share no narrower base class.
            if home.is_dir():  # Another process fetched it meanwhile.
                return home
            cause = str(error).strip().partition("\n")[0]
            raise ModelError(
                f"The model {self.name} is not in {home.parent} and could not be fetched ({cause}). "
                f"Run `blogsum models` on a machine that is online, copy the folder that it shows to this "
                f"one, and set {FOLDER_SETTING} to the copy."
            ) from error
        return home


def models_folder() -> Path:
    return Path(os.environ.get(FOLDER_SETTING) or user_cache_path("blogsum")).expanduser()


def _download_parser(scratch: Path) -> Path:
    """spaCy's own build, from conda-forge, checked against the channel's checksum."""
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    async def download() -> None:
        spec = f"spacy-model-{PARSER_PACKAGE} =={PARSER_VERSION}"
        gateway = Gateway(cache_dir=scratch / "channel")
        found = await gateway.query(["conda-forge"], ["noarch"], [spec], recursive=False)
        record = next(record for records in found for record in records)
        await download_and_extract(Client.default_client(), record.url, scratch / "package", record.sha256)

    with ThreadPoolExecutor(1) as thread:  # Jupyter's thread already runs an event loop.
        thread.submit(asyncio.run, download()).result()
    return scratch / "package" / "site-packages" / PARSER_PACKAGE / PARSER.name


def _download_encoder(scratch: Path) -> Path:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url
    from huggingface_hub.utils.tqdm import disable_progress_bars

    folder = scratch / "model"
    # Offline, this fails at once. The download would retry for half a minute, and print each try.
    get_hf_file_metadata(hf_hub_url(ENCODER_REPOSITORY, ENCODER_TOKENIZER, revision=ENCODER_REVISION))
    with disable_progress_bars():
        for name in (ENCODER_WEIGHTS, ENCODER_TOKENIZER):
            hf_hub_download(ENCODER_REPOSITORY, name, revision=ENCODER_REVISION, local_dir=folder)
    shutil.rmtree(folder / ".cache", ignore_errors=True)
    return folder


PARSER = Model(f"{PARSER_PACKAGE}-{PARSER_VERSION}", 12, _download_parser, PARSER_PACKAGE)
ENCODER = Model("all-MiniLM-L6-v2", 24, _download_encoder)
