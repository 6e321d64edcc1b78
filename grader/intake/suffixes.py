"""Gives code that was saved under another suffix the one that its content calls for."""

import posixpath
import re

from grader.intake.clutter import as_text, is_code
from grader.intake.notebook import is_notebook

_TEXT = re.compile(r"([^.]+.*?)((?:\.(?:py[w3]?|ipynb|txt|json)(?: ?\(\d+\))?)*)", re.IGNORECASE)
_NOTEBOOK = re.compile(r'\s*\{\s*"(cells|metadata|nbformat\w*)"')
_SCRIPT = re.compile(r'(\s*#.*\n)*\s*(import \w|from [\w.]+ import |def \w+\(|class \w+[(:]|""")')


def usual_name(name: str, content: bytes) -> str:
    """The name with the suffix of its content, such as hw1.ipynb for a notebook hw1.json."""
    found = _TEXT.fullmatch(name)
    if not found or (not found[2] and posixpath.splitext(name)[1]):
        return name
    text = as_text(content)
    if _NOTEBOOK.match(text) and '"cell_type"' in text:
        suffix = ".ipynb"
    elif _SCRIPT.match(text[:5000]) and re.search(r"^\s{0,80}def \w+\(", text, re.MULTILINE):
        suffix = ".py"
    else:
        return name
    is_usual = is_code(name) and is_notebook(name) == (suffix == ".ipynb")
    return name if is_usual else found[1] + suffix
