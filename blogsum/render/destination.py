"""The file that a result is written to: whole or not at all, and never over an input."""

import os
import secrets
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from blogsum.errors import BlogsumError
from blogsum.reading import list_units


def check(path: Path, inputs: Iterable[str | Path | None]) -> None:
    """Refuse a path that cannot be written, or that is one of the inputs or a file in an input folder."""
    try:
        target = path.resolve()
        if target.is_dir():
            raise BlogsumError(f"Cannot write {path}: it is a folder. Name a file in it.")
        if not target.parent.is_dir():
            raise BlogsumError(f"Cannot write {path}: the folder {path.parent} does not exist.")
        if path.is_file() and _is_input(path, filter(None, inputs)):
            raise BlogsumError(f"Will not overwrite {path}: it is among the inputs. Choose another name.")
        if _is_stream(path):
            return
        if not os.access(target.parent, os.W_OK) or (target.exists() and not os.access(target, os.W_OK)):
            raise BlogsumError(f"Cannot write {path}: permission denied.")
    except (OSError, RuntimeError, ValueError) as error:  # Too long a name, a loop of links, a NUL.
        raise BlogsumError(f"Cannot write {path}: {getattr(error, 'strerror', error)}.") from error


def receipt(path: Path, inputs: Iterable[str | Path | None]) -> str:
    """What to tell the user once the file is written."""
    folders = path.resolve().parents
    for source in filter(None, inputs):
        if Path(os.path.realpath(source)) in folders:
            return f"Wrote {path}. Move it out of {source}, or it will be read as a post next time."
    return f"Wrote {path}."


def write(path: Path, text: str) -> None:
    try:
        if _is_stream(path):
            with path.open("ab") as stream:
                stream.write(text.encode())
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
    """A device, a pipe, or /dev/stdout even where that leads to a file: written to, and never replaced."""
    return path.exists() and (not path.is_file() or os.path.samestat(path.stat(), os.fstat(1)))


def _is_input(path: Path, sources: Iterable[str | Path]) -> bool:
    """By the file itself, so that a link to it, or another spelling of its name, counts too."""
    target = path.stat()
    for unit in list_units(sources):
        with suppress(OSError):  # Reading will report a source that is missing.
            if unit.kind == "stdin" and os.path.samestat(target, os.fstat(0)):
                return True
            if unit.path and os.path.samestat(target, Path(unit.path).stat()):
                return True
    return False
