"""What a child may read: Python and its libraries, without the grader."""

import sys
from pathlib import Path

from grader.content import PACKAGE, PROBLEMS, SAMPLE_CLASS, TEMPLATES

_SECRET = PACKAGE, PACKAGE.parent / "reference", PROBLEMS, SAMPLE_CLASS, TEMPLATES


def python_folders() -> list[Path]:
    # conda keeps the shared libraries of its packages in the last.
    folders = [*map(Path, sys.path), Path(sys.base_prefix) / "lib"]
    return [folder.resolve() for folder in folders if folder.exists()]


def readable(roots: list[Path]) -> list[Path]:
    """Access can only be granted, so a folder with a secret gives way to its other entries."""
    secret = {path.resolve() for path in _SECRET}
    above = {parent for path in secret for parent in path.parents}
    pending = list(dict.fromkeys(root.resolve() for root in roots if root.exists()))
    found = []
    for path in pending:
        if path in above:
            pending += [entry for entry in path.iterdir() if not entry.is_symlink()]
        elif path not in secret:
            found.append(path)
    return list(dict.fromkeys(found))
