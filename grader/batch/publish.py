"""Makes the reports, the index and grades.csv from the records and the TA's decisions."""

from itertools import chain
from pathlib import Path

import msgspec
from msgspec.structs import replace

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
from grader.result import FORMAT, Result
from grader.review.decisions import Decisions
from grader.review.graded import Graded
from grader.review.settle import Settled, settle


class Publisher:
    """Rendering is most of the cost of a rerun, so a report that is up to date is left alone."""

    def __init__(self, folder: ResultsFolder, run: Run) -> None:
        self._folder, self._run = folder, run
        self._renderer = digest(code_fingerprint(), files_in(TEMPLATES / "report"))
        self._stamps: dict[str, str] = {}
        self._flags: dict[str, tuple[str, ...]] = {}
        self.overview = Overview(run.title)
        self.decisions = Decisions(folder.decisions, [student.id for student in run.students])
        # A row typed by hand is about the work that the TA saw, so this precedes any regrade.
        self.decisions.pin(folder.graded_if_any)

    @property
    def flags(self) -> list[str]:
        by_student = (self._flags[student.id] for student in self._run.students)
        return [*self.decisions.strays, *chain.from_iterable(by_student)]

    def publish_student(self, graded: Graded) -> Settled:
        """Once for each student, in any order, and then `finish`."""
        student = graded.result.student
        settled = settle(graded, self.decisions.about(student), self._run.late)
        self.overview.add(settled.result)
        self._flags[student] = settled.flags
        self._write_pages(settled.result)
        return settled

    def finish(self) -> None:
        write_atomically(self._folder.path / GRADES, self.overview.csv())
        index = self.overview.html(self._run.unplaced, self.flags)
        write_atomically(self._folder.path / INDEX, index)
        stamps = dict(sorted(self._stamps.items()))
        self._folder.save_run(replace(self._run, finished=True, stamps=stamps))

    def _write_pages(self, result: Result) -> None:
        release = self._run.release
        shown = student_view(result, keys=release.keys, hidden=release.hidden)
        encoded = msgspec.json.encode(shown) + b"\n"
        pages = self._folder.pages(result.student)
        if _content(pages / RESULT) != encoded:
            refuse_later_format(pages / RESULT, FORMAT)
            write_atomically(pages / RESULT, encoded)
        stamp = digest(self._renderer, encoded, _content(pages / REPORT))
        if stamp != self._run.stamps.get(result.student):
            report = render_report(shown).encode()
            write_atomically(pages / REPORT, report)
            stamp = digest(self._renderer, encoded, report)
        self._stamps[result.student] = stamp


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
