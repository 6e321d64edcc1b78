"""Reads one submission: a folder, a script, a notebook, an answers file or an archive."""

import os
import re
from pathlib import Path

from grader.errors import InputError
from grader.intake import limits
from grader.intake.clutter import is_archive, is_code, without_suffix
from grader.intake.entry import Entry
from grader.intake.folders import DiskFile, DiskFolder, Skipped, Unreadable, on_disk
from grader.intake.gathering import Item
from grader.intake.names import readable, safe_name
from grader.intake.submission import Submission

_IMPORTED = re.compile(r"(?:\bfrom|\bimport|%run) +([\w., ]+)")
_QUOTED_FILE = re.compile(r"""['"](?:\./)?((?:[\w -]{1,100}/){0,3}[\w -]{1,100}\.\w{1,8})\\?['"]""")


def read_submission(path: Path) -> Submission:
    item = existing(path)
    parts: dict[str, Item]
    if isinstance(item, DiskFolder):
        name, parts = Path(item.path).name, {"": item}
    else:
        name = without_suffix(path.name)
        parts = _with_companions(path.name if path.suffix else f"{name}.py", item)
    return Entry(safe_name(name), readable(name), tuple(parts.items())).read()


def existing(path: Path) -> DiskFile | DiskFolder:
    """The file or folder that the user named. Their own link to it is followed."""
    item = on_disk(os.path.realpath(path), None)
    if isinstance(item, Skipped):
        cause = f"This cannot be used: {item.because}."
        cause = cause if os.path.lexists(path) else "There is no such file or folder."
        raise InputError(cause, fix="Check the path.", file=path)
    return item


def _with_companions(name: str, file: DiskFile) -> dict[str, Item]:
    """A script, together with the modules and data files beside it that it names."""
    folder = Path(file.path).parent
    parts: dict[str, Item] = {name: file}
    pending = [(name, file)]
    while pending:
        for wanted in sorted(_named_by(*pending.pop()) - parts.keys()):
            item = on_disk(str(folder / wanted), str(folder))
            if isinstance(item, DiskFile):
                parts[wanted] = item
                pending.append((wanted, item))
            elif isinstance(item, DiskFolder) and any(Path(item.path).glob("*.py")):
                parts[wanted] = item
    return parts


def _named_by(name: str, file: DiskFile) -> set[str]:
    if not is_code(name) or file.size > limits.CODE_BYTES:
        return set()
    try:
        text = file.read().decode(errors="replace")
    except Unreadable:
        return set()
    modules = re.findall(r"\w+", " ".join(_IMPORTED.findall(text)))
    data = (each for each in _QUOTED_FILE.findall(text) if not (is_code(each) or is_archive(each)))
    return {*modules, *(f"{module}.py" for module in modules), *data}
