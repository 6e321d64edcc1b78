"""Collects one student's files from folders and archives, within the limits."""

import os
import posixpath
from collections.abc import Iterable

from grader.intake import limits
from grader.intake.archives import Packed, PackedFile, PackedFolder, open_archive
from grader.intake.clutter import (
    as_text,
    is_archive,
    is_code,
    is_document,
    is_work,
    without_compression,
)
from grader.intake.folders import DiskFile, DiskFolder, OnDisk, Skipped, Unreadable
from grader.intake.limits import Allowance, Refusal, megabytes
from grader.intake.names import folded, numbered, readable, safe_name
from grader.intake.suffixes import usual_name

Item = OnDisk | Packed
Folder = DiskFolder | PackedFolder
File = DiskFile | PackedFile

_MOST_SENTENCES = 50


def gather(parts: Iterable[tuple[str, Item]]) -> tuple[dict[str, bytes], list[str], dict[str, str]]:
    """Reads the parts of one submission, unpacking its archives. Raises Refusal.

    Gives the files, a report's sentences on the first few that were left out, and such a sentence
    for every one of them by path. Each part has the name to file it under. A folder named "" is
    the submission itself.
    """
    gathering = _Gathering()
    parts = list(parts)
    for name, item in parts:
        if isinstance(item, DiskFolder):
            real = os.path.realpath(item.path)
            item = DiskFolder(real, within=real)
        parent, _, name = name.rpartition("/") if isinstance(item, DiskFile) else ("", "", name)
        gathering.add(parent, name, item, nesting=0, alone=len(parts) == 1)
    lost = gathering.lost
    lost_work = [lost[path] for path in lost if is_work(path) or is_archive(path) or not path]
    if lost_work and not any(map(is_work, gathering.files)):
        raise Refusal(lost_work[0])
    sentences = list(lost.values())[:_MOST_SENTENCES]
    if more := len(lost) - len(sentences):
        sentences.append(f"{more:,} more files were left out.")
    return gathering.files, sentences, lost


class _Gathering:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.lost: dict[str, str] = {}
        self._taken: set[str] = set()
        self._kept_bytes = self._scan_bytes = self._unpacked_bytes = self._seen = 0
        self._allowance = Allowance(limits.ARCHIVE_ENTRIES, limits.UNPACKED_BYTES)

    def add(self, parent: str, name: str, item: Item, nesting: int, *, alone: bool = False) -> None:
        shown = posixpath.join(parent, readable(name))
        self._count(item)
        try:
            if isinstance(item, Skipped):
                raise Unreadable(item.because)
            if len(shown.encode()) > limits.PATH_LENGTH:
                raise Unreadable("its path is too long")
            if isinstance(item, DiskFolder | PackedFolder):
                self._add_folder(self._claim(parent, name) if name else parent, item, nesting)
            elif is_archive(name):
                inner = self._unpack(shown, item, nesting)
                is_all = alone and isinstance(inner, PackedFolder)
                self.add(parent, "" if is_all else without_compression(name), inner, nesting + 1)
            else:
                self._add_file(parent, name, item)
        except Unreadable as reason:
            self.lost[shown] = f"{shown or 'The folder'} was left out, because {reason}."

    def _count(self, item: Item) -> None:
        self._seen += 1
        if self._seen > limits.FILES:
            raise Refusal(f"The submission has more than {limits.FILES:,} files and folders.")
        if isinstance(item, PackedFile):
            self._unpacked_bytes += item.size
            if self._unpacked_bytes > limits.UNPACKED_BYTES:
                raise self._allowance.too_large()

    def _add_folder(self, path: str, folder: Folder, nesting: int) -> None:
        for name, item in folder.children().items():
            self.add(path, name, item, nesting)

    def _unpack(self, shown: str, file: File, nesting: int) -> PackedFolder | PackedFile:
        if nesting >= limits.NESTING:
            raise Refusal(
                f"{shown} makes more than {limits.NESTING} archives, one inside the other."
            )
        _require_at_most(limits.ARCHIVE_BYTES, file)
        return open_archive(file, self._allowance)

    def _add_file(self, parent: str, name: str, file: File) -> None:
        if is_document(name) and file.size > limits.OTHER_BYTES:
            if self._scan_bytes + file.size > limits.SCAN_BYTES:
                most = megabytes(limits.SCAN_BYTES)
                raise Unreadable(f"large pictures and PDFs may come to no more than {most}")
            self._scan_bytes += file.size
        else:
            _require_at_most(limits.CODE_BYTES if is_work(name) else limits.OTHER_BYTES, file)
        self._kept_bytes += file.size
        if self._kept_bytes > limits.KEPT_BYTES:
            raise Refusal(f"The files come to more than {megabytes(limits.KEPT_BYTES)}.")
        content = file.read()
        name = usual_name(name, content)
        # Notepad's "Unicode" is UTF-16, which nothing after this needs to know about.
        if is_code(name) and b"\0" in content:
            content = as_text(content).encode()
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


def _require_at_most(limit: int, file: File) -> None:
    if file.size > limit:
        raise Unreadable(f"it is larger than {megabytes(limit)}, the limit for such a file")
