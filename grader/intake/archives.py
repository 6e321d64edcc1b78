"""Opens zips, tars and compressed files as folders whose members are read on demand.

A format is known by its content, so an archive under the wrong suffix opens too.
"""

import bz2
import copy
import functools
import gzip
import io
import lzma
import re
import stat
import tarfile
import tempfile
import weakref
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

from msgspec import Struct

from grader.intake import limits
from grader.intake.clutter import is_clutter
from grader.intake.folders import DiskFile, Skipped, Unreadable
from grader.intake.names import numbered

_DECOMPRESSORS: dict[bytes, Callable[..., Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_ZIP_METHODS = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA
_ENCRYPTED, _NAME_IS_UTF8 = 0x1, 0x800
_DIRECTORY_BYTES_PER_ENTRY = 200
_PIECE = 4096
_DAMAGE = (
    *(OSError, EOFError, ValueError, OverflowError, MemoryError, RuntimeError),
    *(zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError),
)
# In Big5, the second byte of a character may look like a backslash.
_SEPARATOR = re.compile("/|(?<![\udc80-\udcff])\\\\")


class PackedFile(Struct, frozen=True):
    size: int
    unpack: Callable[[], bytes]

    def read(self) -> bytes:
        with _unreadable_if_damaged():
            return self.unpack()


class PackedFolder(Struct, frozen=True):
    members: dict[str, "Packed"]

    def children(self) -> dict[str, "Packed"]:
        names = (name for name in sorted(self.members) if not is_clutter(name, self.members))
        return {name: self.members[name] for name in names}


Packed = PackedFile | PackedFolder | Skipped
_Members = Iterator[tuple[str, Packed]]


def open_archive(
    file: DiskFile | PackedFile, allowance: limits.Allowance
) -> PackedFolder | PackedFile:
    """Opens an archive, and returns its top folder, or the one file that a .gz holds.

    Raises Unreadable, or Refusal past a limit. The archive stays open while a member is in use.
    """
    with _unreadable_if_damaged(), ExitStack() as opened:
        packed = opened.enter_context(_stream(file))
        stream = _decompressed(packed, allowance, opened)
        archive: tarfile.TarFile | zipfile.ZipFile
        if tarfile.is_tarfile(stream):
            archive = tarfile.TarFile(fileobj=stream, encoding="utf-8")
            members = _tar_members(archive, stream)
        elif zipfile.is_zipfile(stream):
            guarded: Any = _ShortReads(stream, allowance)
            archive = zipfile.ZipFile(guarded)
            guarded.read = stream.read
            members = _zip_members(archive)
        elif stream is not packed:
            stream.seek(0)
            content = stream.read(limits.CODE_BYTES + 1)
            return PackedFile(len(content), lambda: content)
        else:
            raise Unreadable("it is damaged, or is not a zip or a tar (no other archive is opened)")
        top = PackedFolder({})
        for path, member in members:
            allowance.spend(entries=1)
            _place(top, path, member)
        weakref.finalize(archive, opened.pop_all().close)
    return top


def open_download(file: DiskFile) -> PackedFolder | PackedFile:
    """Opens the archive of a whole class, which has wider limits than a student's."""
    return open_archive(file, limits.Allowance(limits.DOWNLOAD_ENTRIES, limits.DOWNLOAD_BYTES))


@contextmanager
def _unreadable_if_damaged() -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise Unreadable("it is damaged") from None


def _stream(file: DiskFile | PackedFile) -> IO[bytes]:
    return Path(file.path).open("rb") if isinstance(file, DiskFile) else io.BytesIO(file.read())


def _decompressed(stream: IO[bytes], allowance: limits.Allowance, opened: ExitStack) -> IO[bytes]:
    """Unpacks gzip, bzip2 or xz in one pass, because seeking in them starts again from the top."""
    start = stream.read(8)
    stream.seek(0)
    opener = next((each for magic, each in _DECOMPRESSORS.items() if start.startswith(magic)), None)
    if opener is None:
        return stream
    plain = opened.enter_context(tempfile.SpooledTemporaryFile(20 * limits.MB))  # noqa: SIM115
    with opener(stream) as source:
        while piece := source.read(limits.MB):
            allowance.spend(size=len(piece))
            plain.write(piece)
    plain.seek(0)
    return plain


class _ShortReads:
    """Wraps a file to refuse a huge read, which is how zipfile would load a huge directory."""

    def __init__(self, file: IO[bytes], allowance: limits.Allowance) -> None:
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable
        self._file, self._allowance = file, allowance

    def read(self, size: int = -1) -> bytes:
        if size > self._allowance.entries * _DIRECTORY_BYTES_PER_ENTRY:
            raise self._allowance.too_many()
        return self._file.read(size)


def _tar_members(archive: tarfile.TarFile, stream: IO[bytes]) -> _Members:
    for info in archive:
        if info.isfile():
            yield info.name, PackedFile(info.size, functools.partial(_read_tar, archive, info))
        elif info.isdir():
            yield f"{info.name}/", PackedFolder({})
        else:
            is_link = info.issym() or info.islnk()
            yield info.name, Skipped("it is a link" if is_link else "it is not an ordinary file")
    # tarfile takes a broken header, or the lack of one, for the end of the archive.
    stream.seek(archive.offset)
    if stream.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
        raise tarfile.ReadError


def _read_tar(archive: tarfile.TarFile, info: tarfile.TarInfo) -> bytes:
    member = archive.extractfile(info)
    assert member
    return member.read()


def _zip_members(archive: zipfile.ZipFile) -> _Members:
    for info in archive.infolist():
        stored = info.orig_filename.encode("utf-8" if info.flag_bits & _NAME_IS_UTF8 else "cp437")
        path = stored.decode(errors="surrogateescape")
        if stat.S_ISLNK(info.external_attr >> 16):
            yield path, Skipped("it is a link")
        elif info.flag_bits & _ENCRYPTED:
            yield path, Skipped("it needs a password")
        elif info.compress_type not in _ZIP_METHODS:
            yield path, Skipped("it is compressed by a method other than Deflate, bzip2 or LZMA")
        else:
            yield path, PackedFile(info.file_size, functools.partial(_read_zip, archive, info))


def _read_zip(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    """Reads in small pieces, which bounds the work even if the declared size is a lie."""
    if info.compress_type != zipfile.ZIP_BZIP2:
        with archive.open(info) as member:
            return b"".join(iter(lambda: member.read(_PIECE), b""))
    # One piece of bzip2 can stand for gigabytes, and only the bz2 module can stop part way.
    raw: Any = copy.copy(info)
    raw.compress_type, raw.file_size, raw.CRC = zipfile.ZIP_STORED, info.compress_size, None
    with archive.open(raw) as member, bz2.open(member) as source:
        content = source.read(info.file_size + 1)
    if zlib.crc32(content) != info.CRC:
        raise zipfile.BadZipFile
    return content


def _place(folder: PackedFolder, path: str, member: Packed) -> None:
    *parents, name = _SEPARATOR.split(path)
    if ".." in (*parents, name) or len(parents) > limits.FOLDER_DEPTH:
        parents, name = [], "/".join(filter(None, [*parents, name])).lstrip("./")[-100:] or "_"
        member = Skipped("its path is too deep, or leads out of the archive")
    for parent in (each for each in parents if each not in ("", ".")):
        inner = folder.members.get(parent)
        if not isinstance(inner, PackedFolder):
            if inner is not None:
                _add(folder, parent, inner)
            inner = folder.members[parent] = PackedFolder({})
        folder = inner
    if name:
        _add(folder, name, member)


def _add(folder: PackedFolder, name: str, member: Packed) -> None:
    """Adds a member, with a number if its name is taken: an archive may hold one name twice."""
    while name in folder.members:
        name = numbered(name, len(folder.members) + 1)
    folder.members[name] = member
