"""The Python in a Jupyter notebook."""

import json
import re
import textwrap
from collections.abc import Iterator

import msgspec

_FOREIGN_CELL = re.compile(r"\s*%%(?!time|capture|prun|writefile +\S+\.py\b)")
_RUN = re.compile(r"%run +(?:-\w +)*(?:\./)?(\w+)\.(?:py|ipynb)\s*$")
_TIMED = re.compile(r"%time +(.*)")


class _Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""


class _Kernel(msgspec.Struct):
    language: str = ""


class _Metadata(msgspec.Struct):
    kernelspec: _Kernel | None = None


class _Notebook(msgspec.Struct):
    cells: list[_Cell]
    metadata: _Metadata | None = None


def code_cells(text: str) -> Iterator[tuple[int, str]]:
    """Each cell of Python, with its place among all the cells. Raises ValueError or SyntaxError."""
    # Jupyter lets NaN into a cell's output, and json takes it.
    notebook = msgspec.convert(json.loads(text), _Notebook)
    kernel = notebook.metadata and notebook.metadata.kernelspec
    if kernel and kernel.language and "python" not in kernel.language.lower():
        raise SyntaxError(f"its language is {kernel.language[:40]}, not Python")
    for number, cell in enumerate(notebook.cells, 1):
        code = "".join(cell.source)
        if cell.cell_type == "code" and not _FOREIGN_CELL.match(code):
            yield number, textwrap.dedent(code.replace("\r\n", "\n"))


def without_magic(line: str) -> str | None:
    """Python to stand in for a line of IPython's own syntax; None for any other line."""
    code = line.lstrip()
    indent = line.removesuffix(code)
    if script := _RUN.match(code):
        return f"{indent}from {script[1]} import *"
    if timed := _TIMED.match(code):
        return indent + timed[1]
    if re.match(r"[%!?]|[\w.]+\?+\s*$|\w+ *= *[%!]", code):
        return f"{indent}pass"
    return None
