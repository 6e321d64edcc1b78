"""Files and folders in a zip. Its directory is read once, and each member remembers its place."""

import io
import re
import stat
import struct
import zipfile
import zlib
from pathlib import Path
from typing import Any, BinaryIO

from msgspec import Struct

from grader.intake import limits
from grader.intake.clutter import is_clutter
from grader.intake.folders import Skipped, Unreadable
from grader.intake.names import numbered

_ENCRYPTED, _NAME_IS_UTF8 = 0x1, 0x800
_LOCAL_HEADER = struct.Struct("<26xHH")
_DIRECTORY_BYTES_PER_ENTRY = 200
# In Big5, the second byte of a character may look like a backslash.
_SEPARATOR = re.compile("/|(?<![\udc80-\udcff])\\\\")


class ZippedFile(Struct, frozen=True):
    archive: str | bytes
    """A path, or the content of a zip that was inside another."""
    offset: int
    method: int
    packed_size: int
    size: int
    checksum: int

    def read(self) -> bytes:
        info = zipfile.ZipInfo()
        info.compress_type, info.compress_size = self.method, self.packed_size
        info.file_size, info.CRC = self.size, self.checksum
        try:
            with _open(self.archive) as file:
                file.seek(self.offset)
                file.seek(sum(_LOCAL_HEADER.unpack(file.read(_LOCAL_HEADER.size))), io.SEEK_CUR)
                # Asking for the declared size bounds the work even if the declaration lies.
                return zipfile.ZipExtFile(file, "r", info).read(self.size + 1)
        except (OSError, EOFError, ValueError, struct.error, zlib.error, zipfile.BadZipFile):
            raise Unreadable("it is damaged") from None


class ZippedFolder(Struct, frozen=True):
    members: dict[str, "Zipped"]

    def children(self) -> dict[str, "Zipped"]:
        names = (name for name in sorted(self.members) if not is_clutter(name, self.members))
        return {name: self.members[name] for name in names}


Zipped = ZippedFile | ZippedFolder | Skipped


def open_zip(archive: str | bytes, most_entries: int) -> tuple[ZippedFolder, int]:
    """The top folder, and the number of entries. Raises Refusal if there are too many."""
    too_many = limits.Refusal(f"The zip has more than {most_entries:,} entries.")
    try:
        with _open(archive) as file:
            guarded: Any = _ShortReads(file, most_entries * _DIRECTORY_BYTES_PER_ENTRY, too_many)
            entries = zipfile.ZipFile(guarded).infolist()
    except (OSError, ValueError, OverflowError, NotImplementedError, zipfile.BadZipFile):
        raise Unreadable("it is damaged, or is not a zip (no other archive is opened)") from None
    if len(entries) > most_entries:
        raise too_many
    top = ZippedFolder({})
    for info in entries:
        _place(top, archive, info)
    return top, len(entries)


class _ShortReads:
    """zipfile reads a directory in one piece, so a huge one can be refused before it is parsed."""

    def __init__(self, file: BinaryIO, longest: int, error: Exception) -> None:
        self.seek, self.tell = file.seek, file.tell
        self._file, self._longest, self._error = file, longest, error

    def read(self, size: int = -1) -> bytes:
        if size > self._longest:
            raise self._error
        return self._file.read(size)


def _open(archive: str | bytes) -> BinaryIO:
    return io.BytesIO(archive) if isinstance(archive, bytes) else Path(archive).open("rb")


def _place(folder: ZippedFolder, archive: str | bytes, info: zipfile.ZipInfo) -> None:
    stored = info.orig_filename.encode("utf-8" if info.flag_bits & _NAME_IS_UTF8 else "cp437")
    path = stored.decode(errors="surrogateescape")
    *parents, name = _SEPARATOR.split(path)
    member = _member(archive, info)
    if ".." in (*parents, name) or len(parents) > limits.FOLDER_DEPTH:
        parents, name = [], "/".join(filter(None, [*parents, name])).lstrip("./")[:100] or "_"
        member = Skipped("its path is too deep, or leads out of the zip")
    for parent in (each for each in parents if each not in ("", ".")):
        inner = folder.members.get(parent)
        if not isinstance(inner, ZippedFolder):
            if inner is not None:
                _add(folder, parent, inner)
            inner = folder.members[parent] = ZippedFolder({})
        folder = inner
    if name:
        _add(folder, name, member)


def _add(folder: ZippedFolder, name: str, member: Zipped) -> None:
    """A zip may hold one name twice."""
    while name in folder.members:
        name = numbered(name, len(folder.members) + 1)
    folder.members[name] = member


def _member(archive: str | bytes, info: zipfile.ZipInfo) -> Zipped:
    if stat.S_ISLNK(info.external_attr >> 16):
        return Skipped("it is a link")
    if info.flag_bits & _ENCRYPTED:
        return Skipped("it needs a password")
    # zipfile cannot bound what the other methods unpack to.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return Skipped("it is compressed by a method other than the usual Deflate")
    sizes = info.compress_size, info.file_size
    return ZippedFile(archive, info.header_offset, info.compress_type, *sizes, info.CRC)
