"""Collects one student's files from folders and zips, within the limits."""

import os
import posixpath
from collections.abc import Iterable

from grader.intake import limits
from grader.intake.archives import Zipped, ZippedFile, ZippedFolder, open_zip
from grader.intake.clutter import is_archive, is_work, without_suffix
from grader.intake.folders import DiskFile, DiskFolder, OnDisk, Skipped, Unreadable
from grader.intake.limits import Refusal, megabytes
from grader.intake.names import folded, numbered, readable, safe_name

Item = OnDisk | Zipped
Folder = DiskFolder | ZippedFolder
File = DiskFile | ZippedFile

_MOST_SENTENCES = 50


def gather(parts: Iterable[tuple[str, Item]]) -> tuple[dict[str, bytes], list[str]]:
    """The files, and a sentence for each that is left out. Raises Refusal.

    Each part has the name to file it under. A folder named "" is the submission itself.
    """
    gathering = _Gathering()
    parts = list(parts)
    for name, item in parts:
        if isinstance(item, DiskFolder):
            real = os.path.realpath(item.path)
            item = DiskFolder(real, within=real)
        parent, _, name = name.rpartition("/") if isinstance(item, DiskFile) else ("", "", name)
        gathering.add(parent, name, item, nesting=0, alone=len(parts) == 1)
    if gathering.lost_work and not any(map(is_work, gathering.files)):
        raise Refusal(gathering.lost_work)
    sentences = gathering.left_out[:_MOST_SENTENCES]
    if more := len(gathering.left_out) - len(sentences):
        sentences.append(f"{more:,} more files were left out.")
    return gathering.files, sentences


class _Gathering:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.left_out: list[str] = []
        self.lost_work: str | None = None
        self._taken: set[str] = set()
        self._kept_bytes = self._unpacked_bytes = self._entries = self._seen = 0

    def add(self, parent: str, name: str, item: Item, nesting: int, *, alone: bool = False) -> None:
        shown = posixpath.join(parent, readable(name))
        self._count(item)
        try:
            if isinstance(item, Skipped):
                raise Unreadable(item.because)
            if len(shown.encode()) > limits.PATH_LENGTH:
                raise Unreadable("its path is too long")
            if isinstance(item, DiskFolder | ZippedFolder):
                self._add_folder(self._claim(parent, name) if name else parent, item, nesting)
            elif is_archive(name):
                folder = self._unpack(shown, item, nesting)
                self.add(parent, "" if alone else without_suffix(name), folder, nesting + 1)
            else:
                self._add_file(parent, name, item)
        except Unreadable as reason:
            self.left_out.append(f"{shown or 'The folder'} was left out, because {reason}.")
            if is_work(name) or is_archive(name) or not name:
                self.lost_work = self.lost_work or self.left_out[-1]

    def _count(self, item: Item) -> None:
        self._seen += 1
        if self._seen > limits.FILES:
            raise Refusal(f"The submission has more than {limits.FILES:,} files and folders.")
        if isinstance(item, ZippedFile):
            self._unpacked_bytes += item.size
            if self._unpacked_bytes > limits.UNPACKED_BYTES:
                raise Refusal(f"The zip unpacks to more than {megabytes(limits.UNPACKED_BYTES)}.")

    def _add_folder(self, path: str, folder: Folder, nesting: int) -> None:
        for name, item in folder.children().items():
            self.add(path, name, item, nesting)

    def _unpack(self, shown: str, file: File, nesting: int) -> ZippedFolder:
        if nesting >= limits.NESTING:
            raise Refusal(f"{shown} makes more than {limits.NESTING} zips, one inside the other.")
        _require_at_most(limits.ARCHIVE_BYTES, shown, file)
        archive = file.path if isinstance(file, DiskFile) else file.read()
        folder, entries = open_zip(archive, limits.ARCHIVE_ENTRIES)
        self._entries += entries
        if self._entries > limits.ARCHIVE_ENTRIES:
            raise Refusal(f"The zips have more than {limits.ARCHIVE_ENTRIES:,} entries in all.")
        return folder

    def _add_file(self, parent: str, name: str, file: File) -> None:
        if is_work(name):
            _require_at_most(limits.CODE_BYTES, posixpath.join(parent, readable(name)), file)
        elif file.size > limits.OTHER_BYTES:
            raise Unreadable(f"it is not code, and is larger than {megabytes(limits.OTHER_BYTES)}")
        self._kept_bytes += file.size
        if self._kept_bytes > limits.KEPT_BYTES:
            raise Refusal(f"The files come to more than {megabytes(limits.KEPT_BYTES)}.")
        content = file.read()
        self.files[self._claim(parent, name)] = content

    def _claim(self, parent: str, name: str) -> str:
        """A path that no other file or folder has, on any system."""
        path = posixpath.join(parent, safe_name(name))
        copy = 1
        while folded(path) in self._taken:
            copy += 1
            path = posixpath.join(parent, numbered(safe_name(name), copy))
        self._taken.add(folded(path))
        return path


def _require_at_most(limit: int, shown: str, file: File) -> None:
    if file.size > limit:
        raise Refusal(f"{shown} is larger than {megabytes(limit)}, the limit for such a file.")
