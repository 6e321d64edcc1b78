"""The Python in a Jupyter notebook."""

import ast
import re
import textwrap
from collections.abc import Iterator

from grader.intake.notebook import read_notebook

_FOREIGN_CELL = re.compile(r"\s*%%(?!time|capture|prun|(write)?file +(-a +)?\S+\.py\b)")
_WRITES = re.compile(r"\s*%%(?:write)?file +(-a +)?(?:\./)?(\S+)\.py\b")
_PYLAB = "import numpy, numpy as np; from numpy import *; from pylab import *"
_RUN = re.compile(r"%run +(?:-\w +)*(?:\./)?(\w+)\.(?:py|ipynb)\s*$")
_TIMED = re.compile(r"%time +(.*)")


def code_cells(text: str) -> Iterator[tuple[int, str]]:
    """Each cell of Python, with its place among all the cells. Raises ValueError or SyntaxError."""
    notebook = read_notebook(text)
    if notebook.language and "python" not in notebook.language.lower():
        raise SyntaxError(f"its language is {notebook.language[:40]}, not Python")
    for number, cell in enumerate(notebook.cells, 1):
        if cell.cell_type == "code" and not _FOREIGN_CELL.match(cell.text):
            yield number, textwrap.dedent(cell.text.replace("\r\n", "\n"))


def written_module(cell: str) -> tuple[str, bool] | None:
    """The module that a `%%writefile` cell makes, and whether the cell adds to its end."""
    found = _WRITES.match(cell)
    return (found[2], bool(found[1])) if found else None


def exported_magic(statement: ast.stmt) -> str | None:
    """The Python behind a magic, in a script that was exported from a notebook."""
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(ast.Call(ast.Name("get_ipython")), kind), given)):
            words = [str(each.value) for each in given if isinstance(each, ast.Constant)]
            if kind == "run_cell_magic" and words:
                return "" if _FOREIGN_CELL.match(f"%%{words[0]}") else textwrap.dedent(words[-1])
            return without_magic(f"%{' '.join(words)}") if kind.endswith("magic") else ""
    return None


def without_magic(line: str) -> str | None:
    """Python to stand in for a line of IPython's own syntax; None for any other line."""
    code = line.lstrip()
    indent = line.removesuffix(code)
    if script := _RUN.match(code):
        return f"{indent}from {script[1]} import *"
    if code.startswith("%pylab"):
        return indent + _PYLAB
    if timed := _TIMED.match(code):
        return indent + timed[1]
    if re.match(r"[%!?]|[\w.]+\?+\s*$|\w+ *= *[%!]", code):
        return f"{indent}pass"
    return None
