"""The first files of a TA's own problem or question bank. Each is a small one that works."""

import keyword
import re

from grader.content import TEMPLATES
from grader.errors import InputError

_FOLDER = TEMPLATES / "new"
_RESERVED = "banks", "assignments", "fragments", "concepts"


def scaffold(kind: str, name: str) -> tuple[dict[str, str], str]:
    """The files by their path in the course, and the lines that put them in an assignment."""
    if not re.fullmatch(r"[a-z][a-z0-9]*([-_][a-z0-9]+)*", name):
        fix = "Use small letters, digits and hyphens, as in `mean-error`, and begin with a letter."
        raise InputError(f"`{name}` cannot be an id.", fix=fix)
    function = name.replace("-", "_")

    def filled(template: str) -> str:
        return re.sub("my-id|my_function", lambda m: name if "-" in m[0] else function, template)

    if kind == "bank":
        bank = filled((_FOLDER / "bank.toml").read_text(encoding="utf-8"))
        ids = ", ".join(f'"{question}"' for question in re.findall(r"^\[(.*)\]", bank, re.M))
        return {f"banks/{name}.toml": bank}, f"[problems.concepts]\nquestions = [{ids}]\n"
    if name in _RESERVED or keyword.iskeyword(function):
        raise InputError(f"The name `{name}` is taken.", fix="Choose another id.")
    root = _FOLDER / "problem"
    files = {
        f"problems/{name}/{path.relative_to(root).as_posix()}": filled(path.read_text("utf-8"))
        for path in sorted(root.rglob("*.*"))
        if path.suffix in (".py", ".md", ".toml")
    }
    return files, f"[problems.{name}]\npoints = 10\n"
