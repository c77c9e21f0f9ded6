"""The user's own settings files: schemata, lexicons, cases."""

from pathlib import Path

from blogsum.errors import BlogsumError
from blogsum.text.decoding import decode


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise BlogsumError(f"Cannot read {path}: {error.strerror}.") from error
    except BlogsumError as error:
        raise BlogsumError(f"Cannot read {path}: {error}.") from error
