"""The files that a result is written to: whole or not at all, and never over an input."""

import os
import secrets
import shutil
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from blogsum.errors import BlogsumError
from blogsum.reading import list_units
from blogsum.render.lines import Page
from blogsum.render.spreadsheets import Tables, as_csv

Result: TypeAlias = Page | str | bytes | Tables
"""Tables are written as CSV: the first, and in a file beside it the second."""


def as_bytes(result: Result) -> bytes:
    if isinstance(result, Tables):
        result = as_csv(result.sheets[0])
    elif isinstance(result, Page):
        result = result.plain
    return result.encode() if isinstance(result, str) else result


def check(path: Path, inputs: Sequence[str | Path | None], with_people: bool = False) -> list[Path]:
    """List the files to be written, once each is known to be good. `with_people` is for CSV of two tables."""
    _check(path, inputs)
    files = _csv_files(path) if with_people else [path]
    for other in files[1:]:
        _check(other, inputs)
    return files


def _check(path: Path, inputs: Sequence[str | Path | None]) -> None:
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


def save(result: Result, path: Path, inputs: Iterable[str | Path | None]) -> str:
    """Write the result, and give what to tell the user."""
    contents = {path: result}
    if isinstance(result, Tables):  # Without the mark, Excel does not read a file as UTF-8.
        tables = (f"\ufeff{as_csv(sheet)}" for sheet in result.sheets)
        contents = dict(zip(_csv_files(path), tables, strict=False))
    for own, content in contents.items():
        _write(own, as_bytes(content))
    wrote, folders = f"Wrote {' and '.join(map(str, contents))}.", path.resolve().parents
    for source in filter(None, inputs):
        if Path(os.path.realpath(source)) in folders:
            it = "it" if len(contents) == 1 else "each"
            return f"{wrote} Move {it} out of {source}, or it will be read as a post next time."
    return wrote


def _csv_files(path: Path) -> list[Path]:
    return [path] if _is_stream(path) else [path, path.with_stem(f"{path.stem}-people")]


def _write(path: Path, data: bytes) -> None:
    try:
        if _is_stream(path):
            with path.open("ab") as stream:
                stream.write(data)
        else:
            _replace(path.resolve(), data)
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
