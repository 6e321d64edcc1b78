"""The zip of reports, with each under the name by which its platform finds the student.

Canvas gives a returned file the name of the student's own upload, whatever it holds. So there a
report takes the form that this name promises.
"""

import io
import json
import re
import tarfile
import zipfile
from collections.abc import Iterator, Sequence

import msgspec

from grader.classroom.batch.folder import REPORT, RESULT, ResultsFolder, Student
from grader.classroom.export.text import report_text
from grader.intake.clutter import is_code
from grader.result import Result

_PAGE = "feedback.html"
_TEXT = ".yaml", ".yml", ".txt", ".md", ".csv", ".dat", ".r", ".m", ".c", ".cpp", ".java", ".jl"
_TARS = {".tar": "", ".tar.gz": "gz", ".tgz": "gz", ".tar.bz2": "bz2", ".tar.xz": "xz"}


def reports_zip(folder: ResultsFolder, students: Sequence[Student]) -> tuple[bytes, list[Student]]:
    """The zip, and the students whose report cannot be returned in it."""
    files, left_out = {}, []
    for student in students:
        origin, pages = student.origin, folder.pages(student.id)
        name, content = _PAGE, (pages / REPORT).read_bytes()
        if origin.platform == "canvas" and origin.feedback_prefix:
            # Results of earlier versions do not have the upload's name. Text suits most.
            name = origin.feedback_name or "feedback.txt"
            result = msgspec.json.decode((pages / RESULT).read_bytes(), type=Result)
            # Canvas takes no feedback without an attachment id, which a text or link entry lacks.
            is_upload = re.search(rf"_{re.escape(origin.user_id)}_\d+_$", origin.feedback_prefix)
            content = _in_form_of(name.lower(), content, report_text(result)) if is_upload else b""
        if content:
            files[(origin.feedback_prefix or f"{student.id}/") + name] = content
        else:
            left_out.append(student)
    return _zipped(files), left_out


def _in_form_of(name: str, page: bytes, text: str) -> bytes:
    """The report as a file that opens under `name`. Empty for a form that is not written."""
    if name.endswith((".html", ".htm")):
        return page
    if name.endswith(".zip"):
        return _zipped({_PAGE: page})
    if name.endswith(".ipynb"):
        return _notebook(text)
    if is_code(name) or name.endswith(_TEXT):
        return "".join(_comments(text)).encode()
    suffix = next((suffix for suffix in _TARS if name.endswith(suffix)), None)
    return _tarred(page, _TARS[suffix]) if suffix else b""


def _comments(text: str) -> Iterator[str]:
    """Lines that do nothing if the file is run."""
    return (f"# {line}".rstrip() + "\n" for line in text.splitlines())


def _notebook(text: str) -> bytes:
    # Indented, it is a block of plain text, whatever marks the student's own words hold.
    source = [f"    {line}\n" for line in text.splitlines()]
    cell = {"cell_type": "markdown", "metadata": {}, "source": source}
    notebook = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()


def _zipped(files: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, file in files.items():
            archive.writestr(name, file)
    return content.getvalue()


def _tarred(page: bytes, compression: str) -> bytes:
    content, member = io.BytesIO(), tarfile.TarInfo(_PAGE)
    member.size = len(page)
    with tarfile.open(fileobj=content, mode=f"w:{compression}") as archive:  # type: ignore[call-overload]
        archive.addfile(member, io.BytesIO(page))
    return content.getvalue()
