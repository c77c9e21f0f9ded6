"""Archives and compressed files, opened as streams under one limit on what they unpack to."""

import bz2
import gzip
import io
import lzma
import posixpath
import re
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import IO, Any

from blogsum.errors import BlogsumError
from blogsum.reading.failures import ExpansionError
from blogsum.reading.items import UNPUBLISHED, Skip
from blogsum.reading.kinds import HEAD
from blogsum.text.limits import FREE_EXPANSION, MAX_ARCHIVE_DEPTH, MAX_EXPANSION, MAX_WHOLE_FILE, read_whole

_DECOMPRESSORS: dict[str, Callable[[Any], Any]] = {"gzip": gzip.open, "bzip2": bz2.open, "xz": lzma.open}
_PACKED_SUFFIX = re.compile(r"\.(gz|gzip|bz2|xz)$", re.IGNORECASE)
_HIDDEN = re.compile(r"(^|/)(\.[^./]|__MACOSX/)")
_DRAFTS = re.compile(r"(^|/)_drafts/")
_BOMB = f"it unpacks to over {MAX_EXPANSION} times its size, the limit; unpack it yourself if you trust it"


@dataclass
class Budget:
    """The bytes read from a source, and those unpacked from it at every depth."""

    packed: int = 0
    unpacked: int = 0

    def add_packed(self, size: int) -> None:
        self.packed += size

    def add_unpacked(self, size: int) -> None:
        self.check(size)
        self.unpacked += size

    def check(self, size: int) -> None:
        """Raise if so many bytes more would be too many."""
        if self.unpacked + size > FREE_EXPANSION + MAX_EXPANSION * self.packed:
            raise ExpansionError(_BOMB)


class _Counted(io.RawIOBase):
    def __init__(self, stream: IO[bytes], count: Callable[[int], None]) -> None:
        self._stream = stream
        self._count = count

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(min(len(buffer), HEAD))  # Asking for megabytes is slow, even in vain.
        self._count(len(data))
        buffer[: len(data)] = data
        return len(data)


def counted(stream: IO[bytes], count: Callable[[int], None]) -> io.BufferedReader:
    """A stream whose `peek` gives a whole head, even from a pipe."""
    return io.BufferedReader(_Counted(stream, count), HEAD)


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
    neighbour: Callable[[str], bytes] | None = None
    """Reads a file by its path from this one's folder, where that can be done. A missing one is empty."""

    def inner(
        self, source: str, name: str, stream: IO[bytes], *, is_packed: bool = True, **known: Any
    ) -> "File":
        if self.depth >= MAX_ARCHIVE_DEPTH:
            raise BlogsumError(f"it is inside over {MAX_ARCHIVE_DEPTH} archives, which is the limit")
        unpacked = counted(stream, self.budget.add_unpacked if is_packed else lambda _: None)
        return replace(
            self, source=source, name=name, stream=unpacked, path=None, depth=self.depth + 1, **known
        )


def decompressed(file: File, kind: str) -> File:
    return file.inner(file.source, _PACKED_SUFFIX.sub("", file.name), _DECOMPRESSORS[kind](file.stream))


def zip_members(file: File) -> Iterator[File | Skip]:
    if file.path:
        file.budget.packed = Path(file.path).stat().st_size
    whole = file.path or io.BytesIO(read_whole(file.stream, MAX_WHOLE_FILE, "a zip in a stream"))
    with open_zip(whole) as archive:
        file.budget.check(sum(member.file_size for member in archive.infolist()))

        @lru_cache(maxsize=2)
        def neighbour(folder: str, path: str) -> bytes:
            if not (member := archive.NameToInfo.get(posixpath.normpath(posixpath.join(folder, path)))):
                return b""
            with open_member(archive, member) as stream:
                return read_whole(stream, MAX_WHOLE_FILE, member.filename)

        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            name, source = member.filename, f"{file.source}/{member.filename}"
            if name.endswith("/"):
                continue
            if reason := _unread(name):
                yield Skip(source, reason)
                continue
            try:
                stream = open_member(archive, member)
            except BlogsumError as error:
                yield Skip(source, str(error))
                continue
            with stream:
                yield file.inner(source, name, stream, neighbour=partial(neighbour, posixpath.dirname(name)))


def tar_members(file: File) -> Iterator[File | Skip]:
    with tarfile.open(fileobj=file.stream, mode="r|") as archive:
        while member := archive.next():
            archive.members.clear()  # type: ignore[attr-defined]  # tarfile would keep each one's header.
            source = f"{file.source}/{member.name.removeprefix('./')}"
            if member.isdir():
                continue
            if reason := _unread(member.name):
                yield Skip(source, reason)
            elif member.isfile() and (stream := archive.extractfile(member)):
                yield file.inner(source, member.name, stream, is_packed=member.issparse(), neighbour=None)
            else:
                yield Skip(source, "not a regular file")


def _unread(name: str) -> str | None:
    return UNPUBLISHED if _DRAFTS.search(name) else "hidden" if _HIDDEN.search(name) else None


def open_zip(file: str | IO[bytes]) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(file)
    except (NotImplementedError, ValueError) as error:
        raise zipfile.BadZipFile(error) from error


def open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    try:
        return archive.open(member)
    except (RuntimeError, ValueError, zipfile.BadZipFile) as error:
        raise BlogsumError(
            "locked with a password, damaged or packed in a rare way; unpack it first"
        ) from error
