"""How large a submission may be. docs/files.md states the same figures."""

MB = 1_000_000

CODE_BYTES = 50 * MB
"""One script, notebook or answers file."""
OTHER_BYTES = 5 * MB
"""Any other file. A larger one is left out."""
SCAN_BYTES = 40 * MB
"""The pictures and PDFs that are larger than that, between them."""
KEPT_BYTES = 100 * MB
FILES = 5_000
"""Folders count too; clutter does not."""
ARCHIVE_BYTES = 200 * MB
ARCHIVE_ENTRIES = 100_000
UNPACKED_BYTES = 500 * MB
NESTING = 3
PATH_LENGTH = 400
FOLDER_DEPTH = 30
DOWNLOAD_ENTRIES = 1_000_000
"""In the archive of a whole class."""
DOWNLOAD_BYTES = 10_000 * MB
"""What a class's compressed tar may unpack to, in a temporary file."""


class Refusal(Exception):
    """A submission is past a limit. The message is a sentence for its student."""


class Allowance:
    """The entries that some archives may hold between them, and the bytes they may unpack to."""

    def __init__(self, entries: int, size: int) -> None:
        self.entries, self._size = entries, size
        self._entries_spent = self._size_spent = 0

    def spend(self, *, entries: int = 0, size: int = 0) -> None:
        self._entries_spent += entries
        self._size_spent += size
        if self._entries_spent > self.entries:
            raise self.too_many()
        if self._size_spent > self._size:
            raise self.too_large()

    def too_many(self) -> Refusal:
        return Refusal(f"The archive has more than {self.entries:,} entries.")

    def too_large(self) -> Refusal:
        return Refusal(f"The archive unpacks to more than {megabytes(self._size)}.")


def megabytes(size: int) -> str:
    return f"{size / MB:,.0f} MB"
