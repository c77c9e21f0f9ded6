"""A program that downloads one model into a scratch folder, and prints where in it the model is.

It is a process of its own so that Ctrl-C ends it wherever it waits, and so that its clients' settings are not
the caller's. It imports nothing of blogsum, which may not be on a new process's path.
"""

import asyncio
import os
import shutil
import sys
from pathlib import Path

LOOKUP_SECONDS = 30
PACKAGE_SECONDS = 300
"""rattler limits a whole request, not a silence, so this must do for a slow line."""


def from_conda_forge(scratch: Path, spec: str, folder: str) -> Path:
    """A folder in a package, which is checked against the channel's checksum."""
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    async def download() -> None:
        gateway = Gateway(cache_dir=scratch / "channel", client=Client(timeout=LOOKUP_SECONDS))
        found = await gateway.query(["conda-forge"], ["noarch"], [spec], recursive=False)
        record = next(record for records in found for record in records)
        client = Client.default_client(max_retries=1, timeout=PACKAGE_SECONDS)
        await download_and_extract(client, record.url, scratch / "package", record.sha256)

    asyncio.run(download())
    return scratch / "package" / folder


def from_hub(scratch: Path, repository: str, revision: str, *files: str) -> Path:
    # The client would report the user's tools, and both it and Xet would keep files in the user's home.
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_XET="1")
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    # Offline, this fails at once. The download would retry for half a minute.
    get_hf_file_metadata(hf_hub_url(repository, files[0], revision=revision), timeout=LOOKUP_SECONDS)
    for name in files:
        hf_hub_download(repository, name, revision=revision, local_dir=scratch)
    shutil.rmtree(scratch / ".cache", ignore_errors=True)
    return scratch


if __name__ == "__main__":
    folder, origin, *details = sys.argv[1:]
    try:
        fetched = (from_hub if origin == "hub" else from_conda_forge)(Path(folder), *details)
    except Exception as error:  # The two clients share no narrower base class.
        sys.exit(str(error).strip().partition("\n")[0] or type(error).__name__)
    print(fetched.relative_to(folder), flush=True)
    os._exit(0)  # The clients' native threads may still run, and must not fail a finished download.
