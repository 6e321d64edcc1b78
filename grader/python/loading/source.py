"""One file of a student's code: a script or a notebook."""

import ast
import codecs
import copy
import io
import tokenize
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from grader.intake.notebook import is_notebook
from grader.python.loading import python2
from grader.python.loading.notebook import code_cells, written_module
from grader.python.loading.parsing import parse
from grader.result import Excerpt

SUFFIXES = (".py.txt", ".ipynb", ".py")
"""In the order in which they give way, when two files differ in nothing else."""

_CONTEXT_LINES = 2
_LONGEST_LINE = 200


@dataclass(frozen=True, eq=False)
class Page:
    """A whole script, or one cell."""

    file: str
    cell: int | None
    text: str
    filename: str
    """As it appears in tracebacks."""

    def parse(self) -> list[ast.stmt]:
        if (modern := python2.translated(self.text)) is None:
            return parse(self.text)
        statements = parse(modern)
        python2.keep_old_division(statements, self.text)
        return statements

    def excerpt(self, line: int) -> Excerpt:
        lines = self.text.rstrip().split("\n")
        line = min(max(line, 1), len(lines))
        first = max(1, line - _CONTEXT_LINES)
        shown = (text[:_LONGEST_LINE] for text in lines[first - 1 : line + _CONTEXT_LINES])
        return Excerpt(self.file, line, first, tuple(shown), self.cell)

    def place(self, line: int) -> str:
        return f"{self.file}, cell {self.cell}" if self.cell else f"{self.file}, line {line}"


class Source:
    def __init__(self, folder: Path, file: str) -> None:
        self.file = file
        self.path = folder / file
        self.is_notebook = is_notebook(file)
        self.unreadable: str | None = None
        """Why there are no `pages`. Set when they are first asked for."""

    @cached_property
    def pages(self) -> list[Page]:
        try:
            text = _decode(self.path.read_bytes())
            if not self.is_notebook or not text.strip():
                return [Page(self.file, None, text, str(self.path))]
            cells = code_cells(text)
            return [Page(self.file, n, code, f"{self.path}, cell {n}") for n, code in cells]
        except SyntaxError as error:
            self.unreadable = f"{self.file} could not be read: {error.msg}."
        except (UnicodeError, LookupError):
            self.unreadable = f"{self.file} is not in the encoding that it declares."
        except (ValueError, RecursionError):
            self.unreadable = f"{self.file} is not a valid notebook; save it again from Jupyter."
        return []

    @cached_property
    def statements(self) -> list[tuple[Page, ast.stmt]]:
        return [(page, statement) for page in self.pages for statement in page.parse()]

    def split_off_modules(self) -> dict[str, "Source"]:
        """Takes out the cells that `%%writefile` saves, and gives the modules that they make."""
        modules: dict[str, Source] = {}
        for page in list(self.pages) if self.is_notebook else ():
            if written := written_module(page.text):
                name, appends = written
                earlier = modules[name].pages if appends and name in modules else []
                modules[name] = copy.copy(self)
                modules[name].pages = [*earlier, page]
                self.pages.remove(page)
        return modules

    @cached_property
    def postpones_annotations(self) -> bool:
        imports = (node for _, node in self.statements if isinstance(node, ast.ImportFrom))
        return any((n.module, n.names[0].name) == ("__future__", "annotations") for n in imports)

    def mentions(self, word: str) -> bool:
        return any(word in page.text for page in self.pages)


def _decode(content: bytes) -> str:
    """By Python's own rule: UTF-8 unless the file declares otherwise, and any bytes in comments."""
    if b"\0" in content or content.startswith(b"{\\rtf"):
        raise SyntaxError("it is not plain text in UTF-8")
    content = content.removeprefix(codecs.BOM_UTF8)
    head = content[:500].translate(None, bytes(range(128, 256)))
    declared, _ = tokenize.detect_encoding(io.BytesIO(head).readline)
    return io.TextIOWrapper(io.BytesIO(content), declared, "replace").read()
