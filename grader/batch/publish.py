"""Makes the reports, the index and grades.csv from the records and the TA's decisions."""

from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from grader import result as record_format
from grader.batch.fingerprint import files_in
from grader.batch.folder import (
    GRADES,
    INDEX,
    REPORT,
    RESULT,
    ResultsFolder,
    Run,
    refuse_later_format,
)
from grader.cache import code_fingerprint, digest
from grader.content import TEMPLATES
from grader.files import write_atomically
from grader.report.overview import Overview
from grader.report.page import render_report
from grader.report.privacy import student_view
from grader.review.decisions import Decisions
from grader.review.graded import Graded
from grader.review.settle import Settled, settle


class Publisher:
    """Rendering is most of the cost of a rerun, so a report that is up to date is left alone."""

    def __init__(self, folder: ResultsFolder, run: Run) -> None:
        self._folder, self._run = folder, run
        self._renderer = digest(code_fingerprint(), files_in(TEMPLATES / "report"))
        self._stamps = dict(run.stamps)
        self.overview = Overview(run.title)
        self.decisions = Decisions(folder.decisions, [student.id for student in run.students])
        # A row typed by hand is about the work that the TA saw, so this precedes any regrade.
        self.decisions.pin(folder.graded_if_any)

    def publish_student(self, graded: Graded) -> Settled:
        student = graded.result.student
        settled = settle(graded, self.decisions.about(student), self._run.late)
        release = self._run.release
        shown = student_view(settled.result, keys=release.keys, hidden=release.hidden)
        encoded = msgspec.json.encode(shown) + b"\n"
        pages = self._folder.pages(student)

        if _content(pages / RESULT) != encoded:
            refuse_later_format(pages / RESULT, record_format.FORMAT)
            write_atomically(pages / RESULT, encoded)
        if self._stamps.get(student) != digest(self._renderer, encoded, _content(pages / REPORT)):
            report = render_report(shown).encode()
            write_atomically(pages / REPORT, report)
            self._stamps[student] = digest(self._renderer, encoded, report)
        return settled

    def publish_class(self) -> Iterator[Settled]:
        """Each student in turn. The class's own pages are written after the last."""
        self.decisions.pin(self._folder.graded_if_any)
        overview = self.overview
        flags = list(self.decisions.strays)
        for student in self._run.students:
            settled = self.publish_student(self._folder.graded(student.id))
            overview.add(settled.result)
            flags += settled.flags
            yield settled
        write_atomically(self._folder.path / GRADES, overview.csv())
        write_atomically(self._folder.path / INDEX, overview.html(self._run.unplaced, flags))
        stamps = {student.id: self._stamps[student.id] for student in self._run.students}
        self._folder.save_run(replace(self._run, finished=True, stamps=stamps))


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
