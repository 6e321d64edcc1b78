"""Makes a wheel of this grader, for a workflow or an autograder to install."""

import base64
import hashlib
import importlib.metadata
from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import NamedTuple

from grader.content import PACKAGE, PROBLEMS, TEMPLATES
from grader.course.problem import problem_folders
from grader.files import files_in
from grader.release.archive import Files, zipped
from grader.version import __version__

_STEM = f"pla_grader-{__version__}"
_PLUGIN = "pytest_pla_grader.py"
_CONTENT = "problems/", "submissions/", "templates/"

# A list of what goes in, so that a new package stays out until someone has thought about it.
_FOR_STUDENTS = (
    *(f"grader/{name}/*" for name in ("course", "grading", "intake", "judge", "python")),
    *(f"grader/{name}/*" for name in ("questions", "report", "sandbox")),
    *(f"grader/cli/{name}.py" for name in ("__init__", "options", "started")),
    *(f"grader/cli/commands/{name}.py" for name in ("__init__", "check", "doctor", "init", "list")),
    *(f"reference/{name}.py" for name in ("__init__", "generators", "scoring")),
    *(f"grader/release/{name}.py" for name in ("__init__", "classroom50")),
    "grader/authoring/__init__.py",
    "grader/problems/fragments/*",
    "grader/templates/report/*",
)
_NOT_FOR_STUDENTS = [f"grader/questions/experiments/{name}.py" for name in ("charts", "running")]


class Wheel(NamedTuple):
    requirement: str
    """For pip, in the folder that `files` are written to."""
    files: Files


def wheel(folder: str, *, with_algorithms: bool) -> Wheel:
    """The installed engine, as a wheel in `folder`. No bank, solution.py or sample goes in.

    A URL would install the keys too, and a name could fetch a stranger's package.
    """
    files = {n: text for n, text in _installed().items() if with_algorithms or _is_for_students(n)}
    files |= {f"{_STEM}.dist-info/{name}": text for name, text in _metadata().items()}
    record = f"{_STEM}.dist-info/RECORD"
    rows = (f"{name},sha256={_hash(text)},{len(text)}\n" for name, text in sorted(files.items()))
    content = zipped(files | {record: f"{''.join(rows)}{record},,\n".encode()})
    path = f"{folder}/{_STEM}-py3-none-any.whl"
    return Wheel(f"./{path}", {path: content})


def is_for_staff(imported: str) -> bool:
    """Whether a dotted name leads into a module of the grader that students' wheel lacks."""
    if imported.endswith(".tightest_bound"):
        return True  # It imports `reference.margin` only when it is called.
    parts = imported.split(".")
    stems = ("/".join(parts[:n]) for n in range(1, len(parts) + 1))
    paths = (path for stem in stems for path in (f"{stem}.py", f"{stem}/__init__.py"))
    return any((PACKAGE.parent / path).is_file() and not _is_for_students(path) for path in paths)


def _is_for_students(path: str) -> bool:
    def fits(patterns: Iterable[str]) -> bool:
        return any(fnmatchcase(path, pattern) for pattern in patterns)

    is_at_top = "/" not in path.removeprefix("grader/")
    return is_at_top or (fits(_FOR_STUDENTS) and not fits(_NOT_FOR_STUDENTS))


def _installed() -> Files:
    folders = {
        "grader": {n: text for n, text in files_in(PACKAGE).items() if not n.startswith(_CONTENT)},
        "grader/problems/fragments": files_in(PROBLEMS / "fragments"),
        "grader/templates": files_in(TEMPLATES),
        "reference": files_in(PACKAGE.parent / "reference"),
    }
    for name, folder in problem_folders().items():
        own = files_in(folder).items()
        code = {n: text for n, text in own if not n.startswith(("solution.py", "samples/"))}
        folders[f"grader/problems/{name}"] = code
    files = {f"{at}/{name}": text for at, held in folders.items() for name, text in held.items()}
    return files | {_PLUGIN: (PACKAGE.parent / _PLUGIN).read_bytes()}


def _metadata() -> Files:
    """The installed metadata, without the README that follows METADATA's first blank line."""
    installed = importlib.metadata.distribution("pla-grader")
    names = "METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE"
    texts = {name: text for name in names if (text := installed.read_text(name))}
    texts["METADATA"] = texts["METADATA"].partition("\n\n")[0] + "\n"
    return {name: text.encode() for name, text in texts.items()}


def _hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
