"""Students' files, laid out for a page or sent to the browser as they are."""

import posixpath
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import NamedTuple

from flask import Response, send_file

from grader.classroom.desk.guard import FILE_POLICY
from grader.classroom.similarity.passages import texts_of
from grader.intake.clutter import as_text, is_answers, is_code, is_data
from grader.intake.notebook import is_notebook

PDF, TEXT, OTHER = "application/pdf", "text/plain", "application/octet-stream"
# All that a browser is told it may display. A student's HTML or script is only ever text.
_SHOWN = {
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".pdf": PDF,
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}
_MOST_CHARACTERS, _MOST_OF_DATA = 100_000, 1000


class ShownFile(NamedTuple):
    number: int
    """Its place in the submission. Addresses hold this, and never a path."""
    path: str
    media_type: str
    text: str
    is_cut: bool


def listed(files: Mapping[str, bytes], causes: Sequence[str] = ()) -> list[ShownFile]:
    """Lists files for a page: those that a hold's `causes` name, code, and then the rest."""
    found = []
    for number, (path, content) in enumerate(files.items()):
        kind = media_type(path, content)
        text = _text(path, content) if kind == TEXT else ""
        most = _MOST_OF_DATA if is_data(path) else _MOST_CHARACTERS
        found.append(ShownFile(number, path, kind, text[:most].rstrip(), len(text) > most))

    def place(file: ShownFile) -> tuple[bool, ...]:
        is_named = any(file.path in cause for cause in causes)
        return not is_named, not is_code(file.path), is_data(file.path), is_answers(file.path)

    return sorted(found, key=place)


def media_type(path: str, content: bytes) -> str:
    otherwise = OTHER if "\0" in as_text(content[:4096]) else TEXT
    return _SHOWN.get(posixpath.splitext(path)[1].lower(), otherwise)


def inert(content: bytes, kind: str, name: str) -> Response:
    """Sends a student's file in such a way that nothing in it can run."""
    is_shown = kind == TEXT or kind in _SHOWN.values()
    response = send_file(
        BytesIO(content),
        kind if is_shown else OTHER,
        as_attachment=not is_shown,
        download_name=posixpath.basename(name),
    )
    response.headers["Content-Security-Policy"] = FILE_POLICY
    return response


def _text(path: str, content: bytes) -> str:
    """A file's text. That of a notebook is its cells and what they printed."""
    cells = texts_of({path: content}).get(path) if is_notebook(path) else None
    return cells or as_text(content)
