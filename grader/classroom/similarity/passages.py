"""Cuts a submission's files into passages of code, of prose and of printed output."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from grader.intake.clutter import as_text, is_answers, is_code, is_data, is_handout
from grader.intake.notebook import is_notebook
from grader.intake.unread import is_unread_format, language_of
from grader.questions.notebook import cells_of

PROSE, PRINTED, PYTHON = "prose", "printed", "Python"
MOST_CHARACTERS = 200_000
_MOST_PRINTED = 2_000
_LINE_END = re.compile(r"\r\n?")


class Passage(NamedTuple):
    language: str
    """A programming language, PROSE or PRINTED. Empty for what is shown and not compared."""
    text: str
    line: int = 1


def passages_of(files: Mapping[str, bytes]) -> dict[str, list[Passage]]:
    """Each file's passages. Top files come first, so that a library cannot use up the limit."""
    found: dict[str, list[Passage]] = {}
    left = MOST_CHARACTERS
    for path in sorted(files, key=lambda path: (path.count("/"), len(files[path]), path)):
        line = 1
        for language, text, _ in _cut(path, files[path]) if left else ():
            text = _LINE_END.sub("\n", text[:left])
            found.setdefault(path, []).append(Passage(language, text, line))
            line, left = line + text.count("\n") + 1, left - len(text)
    return found


def texts_of(files: Mapping[str, bytes]) -> dict[str, str]:
    """By path, the text in which the passages' lines are counted."""
    return {path: "\n".join(p.text for p in each) for path, each in passages_of(files).items()}


def _cut(path: str, content: bytes) -> Iterator[Passage]:
    name = posixpath.basename(path).lower()
    if is_notebook(name):
        for cell in cells_of(content):
            yield Passage("", f"# Cell {cell.number}")
            yield Passage(PYTHON if cell.is_code else PROSE, cell.source)
            if cell.printed.strip():
                yield Passage(PRINTED, cell.printed[-_MOST_PRINTED:])
    elif is_code(name):
        yield Passage(PYTHON, as_text(content))
    elif is_data(name) or is_handout(path) or b"\0\0" in content[:1000]:
        return
    elif language := language_of(name):
        yield Passage(language, as_text(content))
    elif is_answers(name) or name.endswith((".yaml", ".yml", ".json")):
        yield Passage("", as_text(content))
    elif name.endswith((".md", ".txt", ".tex")) and (is_unread_format(name) or "readme" in name):
        yield Passage(PROSE, as_text(content))
