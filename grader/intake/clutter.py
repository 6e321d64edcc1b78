"""Tells a student's work from what their tools leave beside it."""

import re
from collections.abc import Collection

_CLUTTER = re.compile(
    r"\..*|~\$.*|__macosx|__pycache__|thumbs\.db|desktop\.ini|site-packages|node_modules"
    r"|grader-(report|results|demo)",
    re.IGNORECASE | re.DOTALL,
)
# Only these parts go, because some students keep their code in the environment's own folder.
_VIRTUAL_ENVIRONMENT = {"bin", "etc", "include", "lib", "lib64", "scripts", "share", "pyvenv.cfg"}
_CODE = (".py", ".py.txt", ".ipynb")
_ANSWERS = re.compile(r"(^|/)answers[^/]*\.ya?ml(\.txt)?$", re.IGNORECASE)
_ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz")


def is_clutter(name: str, beside: Collection[str]) -> bool:
    """`beside` holds all the names in the same folder."""
    if "conda-meta" in beside or _CLUTTER.fullmatch(name):
        return True
    return "pyvenv.cfg" in beside and name.lower() in _VIRTUAL_ENVIRONMENT


def is_code(path: str) -> bool:
    return path.lower().endswith(_CODE)


def is_work(path: str) -> bool:
    return is_code(path) or bool(_ANSWERS.search(path))


def is_archive(path: str) -> bool:
    return path.lower().endswith(_ARCHIVES)


def without_suffix(name: str) -> str:
    suffix = next((each for each in _CODE + _ARCHIVES if name.lower().endswith(each)), "")
    return name[: len(name) - len(suffix)]
