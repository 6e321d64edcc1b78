"""What a reader sees in a notebook: each cell's source, its printed text and its pictures."""

import base64
from typing import Any, NamedTuple

import msgspec

from grader.intake.clutter import as_text
from grader.intake.notebook import Lines, StoredCell, read_notebook

MARKDOWN = "text/markdown"
_PICTURES = "image/png", "image/jpeg", "image/gif", "image/svg+xml"


class _Output(msgspec.Struct):
    text: Lines = ""
    data: dict[str, Any] = {}
    png: Lines = ""
    """Where format 3 keeps a plot."""

    @property
    def forms(self) -> dict[str, Any]:
        return {"image/png": self.png} if self.png else self.data


class Part(NamedTuple):
    media_type: str
    stored: str

    def content(self) -> bytes:
        """The part's bytes. They are empty for a picture that is damaged."""
        if self.media_type in (MARKDOWN, "image/svg+xml"):
            return self.stored.encode()
        try:
            return base64.b64decode(self.stored)
        except ValueError:
            return b""


class Cell(NamedTuple):
    number: int
    is_code: bool
    source: str
    printed: str
    parts: tuple[Part, ...]
    """Its Markdown, if it is a text cell, and then its pictures."""


def cells_of(content: bytes) -> list[Cell]:
    """The notebook's cells, or none if it is damaged."""
    try:
        notebook = read_notebook(as_text(content))
        return [_read(number, cell) for number, cell in enumerate(notebook.cells, 1)]
    except (ValueError, TypeError, RecursionError):
        return []


def _joined(lines: Lines) -> str:
    """The lines as one text, without half surrogate pairs, which JSON can hold and no page can."""
    return "".join(lines).encode(errors="replace").decode()


def _read(number: int, cell: StoredCell) -> Cell:
    outputs = msgspec.convert(cell.outputs, list[_Output])
    attachments = msgspec.convert(cell.attachments or {}, dict[str, dict[str, Any]])
    source, is_code = _joined(cell.text), cell.cell_type == "code"
    parts = [] if is_code or not source.strip() else [Part(MARKDOWN, source)]
    for forms in [*attachments.values(), *(output.forms for output in outputs)]:
        parts += [Part(kind, _joined(forms[kind])) for kind in _PICTURES if kind in forms][:1]
    printed = (_joined(output.text or output.data.get("text/plain", "")) for output in outputs)
    return Cell(number, is_code, source, "\n".join(printed), tuple(parts))
