"""Archives and compressed files, opened as streams under one limit on what they unpack to."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import IO, Any

from blogsum.errors import BlogsumError
from blogsum.reading.failures import ExpansionError
from blogsum.reading.items import Skip
from blogsum.reading.kinds import HEAD, suffix_of
from blogsum.reading.limits import (
    FREE_EXPANSION,
    MAX_ARCHIVE_DEPTH,
    MAX_EXPANSION,
    MAX_SHEETS_UNPACKED,
    MAX_WHOLE_FILE,
    read_whole,
    too_large,
)

_DECOMPRESSORS: dict[str, Callable[[Any], Any]] = {"gzip": gzip.open, "bzip2": bz2.open, "xz": lzma.open}
_PACKED_SUFFIX = re.compile(r"\.(gz|gzip|bz2|xz)$", re.IGNORECASE)
_WORKBOOK_SUFFIXES = ("xlsx", "xlsm", "xlsb", "ods")
_HIDDEN = re.compile(r"(^|/)(\.[^./]|__MACOSX/|_drafts/)")
_BOMB = f"it unpacks to over {MAX_EXPANSION} times its size, which is the limit; unpack it yourself if you trust it"


class Budget:
    """The bytes read from a source, and those unpacked from it at every depth."""

    def __init__(self) -> None:
        self.packed = 0
        self.unpacked = 0

    def add_packed(self, size: int) -> None:
        self.packed += size

    def add_unpacked(self, size: int) -> None:
        self.unpacked += size
        if self.unpacked > FREE_EXPANSION + MAX_EXPANSION * self.packed:
            raise ExpansionError(_BOMB)


class _Counted(io.RawIOBase):
    def __init__(self, stream: IO[bytes], count: Callable[[int], None]) -> None:
        self._stream = stream
        self._count = count

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(len(buffer))
        self._count(len(data))
        buffer[: len(data)] = data
        return len(data)


def counted(stream: IO[bytes], count: Callable[[int], None]) -> io.BufferedReader:
    """A stream whose `peek` gives a whole head, even from a pipe."""
    return io.BufferedReader(_Counted(stream, count), HEAD)


def _no_neighbour(path: str) -> bytes | None:
    return None


@dataclass(frozen=True, slots=True)
class File:
    source: str
    name: str
    """The name that tells its kind: "a.csv" where the source is "a.csv.gz"."""
    stream: io.BufferedReader
    budget: Budget
    path: str | None = None
    """Where it lies on disk, if it does."""
    url: str | None = None
    depth: int = 0
    neighbour: Callable[[str], bytes | None] = _no_neighbour
    """The content of another file, by its path from this one's folder."""

    def inner(self, source: str, name: str, stream: IO[bytes], **known: Any) -> "File":
        if self.depth >= MAX_ARCHIVE_DEPTH:
            raise BlogsumError(f"it is inside over {MAX_ARCHIVE_DEPTH} archives, which is the limit")
        unpacked = counted(stream, self.budget.add_unpacked)
        return replace(
            self, source=source, name=name, stream=unpacked, path=None, depth=self.depth + 1, **known
        )


def decompressed(file: File, kind: str) -> File:
    return file.inner(file.source, _PACKED_SUFFIX.sub("", file.name), _DECOMPRESSORS[kind](file.stream))


def is_workbook(file: File) -> bool:
    head = file.stream.peek(HEAD)
    return suffix_of(file.name) in _WORKBOOK_SUFFIXES or (
        suffix_of(file.name) != "zip" and (b"xl/" in head or b"opendocument.spreadsheet" in head)
    )


def checked_workbook(file: File) -> bytes:
    """The bytes of a zipped workbook, unless they would unpack to too much."""
    data = read_whole(file.stream, MAX_WHOLE_FILE, "a workbook")
    size = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
    if size > MAX_SHEETS_UNPACKED:
        raise too_large("an unpacked workbook", MAX_SHEETS_UNPACKED)
    file.budget.add_unpacked(size)
    return data


def members(file: File, kind: str) -> Iterator[File | Skip]:
    return _zip_members(file) if kind == "zip" else _tar_members(file)


def _zip_members(file: File) -> Iterator[File | Skip]:
    with zipfile.ZipFile(
        file.path or io.BytesIO(read_whole(file.stream, MAX_WHOLE_FILE, "a zip"))
    ) as archive:
        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            if not member.is_dir():
                with archive.open(member) as stream:
                    yield file.inner(f"{file.source}/{member.filename}", member.filename, stream)


def _tar_members(file: File) -> Iterator[File | Skip]:
    with tarfile.open(fileobj=file.stream, mode="r|") as archive:
        for member in archive:
            if member.isfile() and (stream := archive.extractfile(member)):
                yield file.inner(f"{file.source}/{member.name}", member.name, stream)
