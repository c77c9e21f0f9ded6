"""The file that a result is written to: whole or not at all, and never over an input."""

import os
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path

from blogsum.errors import BlogsumError

STANDARD_INPUT = "-"


def check(path: Path, inputs: Iterable[str | Path | None]) -> None:
    """Refuse a path that cannot be written, or that is one of the inputs or a file in an input folder."""
    try:
        target = path.resolve()
        if target.is_dir():
            raise BlogsumError(f"Cannot write {path}: it is a folder. Name a file in it.")
        if not target.parent.is_dir():
            raise BlogsumError(f"Cannot write {path}: the folder {path.parent} does not exist.")
        if _is_stream(path):
            return
        if not os.access(target.parent, os.W_OK) or (target.exists() and not os.access(target, os.W_OK)):
            raise BlogsumError(f"Cannot write {path}: permission denied.")
        if target.exists() and any(_holds(str(source), path) for source in inputs if source):
            raise BlogsumError(f"Will not overwrite {path}: it is among the inputs. Choose another name.")
    except (OSError, RuntimeError, ValueError) as error:  # Too long a name, a loop of links, a NUL.
        raise BlogsumError(f"Cannot write {path}: {getattr(error, 'strerror', error)}.") from error


def write(path: Path, text: str) -> None:
    try:
        if _is_stream(path):
            path.write_bytes(text.encode())
        else:
            _replace(path.resolve(), text.encode())
    except BrokenPipeError:
        raise
    except OSError as error:
        raise BlogsumError(f"Cannot write {path}: {error.strerror}.") from error


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".blogsum-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _is_stream(path: Path) -> bool:
    """A device or a pipe, such as /dev/stdout, which must be written to and not replaced."""
    return path.exists() and not path.is_file()


def _holds(source: str, path: Path) -> bool:
    if source == STANDARD_INPUT:
        return os.path.samestat(os.fstat(0), path.stat())
    if os.path.isdir(source):  # noqa: PTH112 - unlike Path's, it bears a URL that is too long for a path
        files = (Path(folder, name) for folder, _, names in os.walk(source) for name in names)
        return any(file.exists() and file.samefile(path) for file in files)
    return os.path.exists(source) and path.samefile(source)  # noqa: PTH110 - likewise
