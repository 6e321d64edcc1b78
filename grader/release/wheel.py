"""Where a workflow or an autograder gets this grader. Never by name: that may be a stranger's."""

import base64
import hashlib
import importlib.metadata
import json
import re
from typing import NamedTuple

from grader import __version__
from grader.classroom.batch.fingerprint import files_in
from grader.content import PACKAGE, PROBLEMS, TEMPLATES
from grader.release.archive import Files, zipped

_NAME = "pla-grader"
_STEM = f"pla_grader-{__version__}"
_PLUGIN = "pytest_pla_grader.py"
_CONTENT = "problems/", "submissions/", "templates/"
# Another machine can fetch this, it holds no password, and no shell or workflow expands it.
_PUBLIC_URL = re.compile(r"https://[\w.-]+(:\d+)?/[\w./~%+-]+")


class Source(NamedTuple):
    requirement: str
    """For pip, in the folder that `files` are written to."""
    files: Files


def source(folder: str, *, with_wheel: bool) -> Source:
    """The URL that the grader was installed from if there is one, or else a wheel in `folder`."""
    record = importlib.metadata.distribution(_NAME).read_text("direct_url.json")
    if not with_wheel and (url := pinned_url(record)):
        return Source(f"{_NAME} @ {url}", {})
    path = f"{folder}/{_STEM}-py3-none-any.whl"
    return Source(f"./{path}", {path: _wheel()})


def pinned_url(record: str | None) -> str | None:
    """`record` is what the installer noted in `direct_url.json`."""
    origin = json.loads(record or "{}")
    if not _PUBLIC_URL.fullmatch(url := origin.get("url", "")) or "subdirectory" in origin:
        return None
    if repository := origin.get("vcs_info"):
        return f"{repository['vcs']}+{url}@{repository['commit_id']}"
    sha256 = origin.get("archive_info", {}).get("hashes", {}).get("sha256")
    return f"{url}#sha256={sha256}" if sha256 else url


def _wheel() -> bytes:
    """The installed engine. No problem, bank or sample goes in: they hold keys and solutions."""
    folders = {
        "grader": {n: text for n, text in files_in(PACKAGE).items() if not n.startswith(_CONTENT)},
        "grader/problems/fragments": files_in(PROBLEMS / "fragments"),
        "grader/templates": files_in(TEMPLATES),
        "reference": files_in(PACKAGE.parent / "reference"),
        f"{_STEM}.dist-info": _metadata(),
    }
    files = {f"{at}/{name}": text for at, held in folders.items() for name, text in held.items()}
    files[_PLUGIN] = (PACKAGE.parent / _PLUGIN).read_bytes()
    record = f"{_STEM}.dist-info/RECORD"
    rows = (f"{name},sha256={_hash(text)},{len(text)}\n" for name, text in sorted(files.items()))
    return zipped(files | {record: f"{''.join(rows)}{record},,\n".encode()})


def _metadata() -> Files:
    installed = importlib.metadata.distribution(_NAME)
    names = "METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE"
    return {name: text.encode() for name in names if (text := installed.read_text(name))}


def _hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
