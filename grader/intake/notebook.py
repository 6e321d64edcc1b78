"""A Jupyter notebook as it is stored, in format 3 or 4."""

import json
from typing import Any

import msgspec

Lines = str | list[str]


class StoredCell(msgspec.Struct):
    cell_type: str
    source: Lines = ""
    input: Lines = ""
    """Where format 3 keeps a cell's code."""
    # Left unchecked, so that a damaged output costs nobody their code.
    outputs: Any = ()
    attachments: Any = None

    @property
    def text(self) -> str:
        return "".join(self.source or self.input)


class _Kernel(msgspec.Struct):
    language: str = ""


class _Metadata(msgspec.Struct):
    kernelspec: _Kernel | None = None


class Notebook(msgspec.Struct):
    cells: list[StoredCell]
    metadata: _Metadata | None = None

    @property
    def language(self) -> str:
        """Empty if it does not say."""
        kernel = self.metadata and self.metadata.kernelspec
        return kernel.language if kernel else ""


def is_notebook(path: str) -> bool:
    return path.lower().endswith(".ipynb")


def read_notebook(text: str) -> Notebook:
    """Raises ValueError if it is not one."""
    # Jupyter lets NaN into a cell's output, and json takes it.
    match stored := json.loads(text):
        case {"nbformat": 3, "worksheets": [worksheet]}:
            stored = worksheet
    return msgspec.convert(stored, Notebook)
