"""How large a submission may be. docs/files.md states the same figures."""

MB = 1_000_000

CODE_BYTES = 50 * MB
"""One script, notebook or answers file."""
OTHER_BYTES = 5 * MB
"""Any other file. A larger one is only left out, since the code may well run without it."""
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
"""In the zip of a whole class."""


class Refusal(Exception):
    """A submission is past a limit. The message is a sentence for its student."""


def megabytes(size: int) -> str:
    return f"{size / MB:,.0f} MB"
