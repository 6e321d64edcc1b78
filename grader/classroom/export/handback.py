"""Writes what a TA uploads: the marks, the filled gradebook and the zip of reports."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grader.classroom.batch.folder import REPORT, UPLOAD, ResultsFolder, Run
from grader.classroom.batch.publish import Publisher
from grader.classroom.export.feedback import reports_zip
from grader.classroom.export.filling import Filling
from grader.classroom.export.gradebook import Gradebook
from grader.classroom.export.marks import FinalMark, marks_csv
from grader.classroom.review.graded import DAYS_LATE, TOTAL
from grader.errors import InputError
from grader.files import write_atomically
from grader.words import counted

MARKS, REPORTS = "marks.csv", "reports.zip"


@dataclass
class Handback:
    """What an export did, for the terminal."""

    written: dict[Path, str] = field(default_factory=dict)
    """Each file, and what it holds."""
    warnings: list[str] = field(default_factory=list)
    held: int = 0


def clear_last_export(out: Path, gradebook: Path | None) -> None:
    """Deletes the last upload, which must not pass for that of an export that then fails."""
    if gradebook and gradebook.resolve() in ((out / name).resolve() for name in (MARKS, UPLOAD)):
        fix = "Give the sheet that you downloaded, under another name."
        raise InputError("The export would overwrite this file.", fix=fix, file=gradebook)
    if (out / MARKS).exists():
        (out / UPLOAD).unlink(missing_ok=True)


def hand_back(folder: ResultsFolder, run: Run, book: Gradebook | None, out: Path) -> Handback:
    """Publishes the class and writes the files to upload. The caller holds the folder's lock."""
    publisher = Publisher(folder, run)
    if strays := publisher.decisions.strays:
        # It was meant for someone, whose mark would be wrong without it.
        raise InputError(strays[0], fix="Then export again.")
    marks = [FinalMark.of(s, publisher.publish_student(folder.graded(s.id))) for s in run.students]
    publisher.finish()
    done = Handback(warnings=list(_untimed(run, marks)))
    _hold_doubtful_absences(run, marks)

    if book:
        filling = Filling(book, marks)
        if run.late:
            filling.hold_late_work()
        filled, notes = filling.fill()
        done.warnings += notes
        write_atomically(out / UPLOAD, book.csv())
        done.written[out / UPLOAD] = f'{counted(filled, "mark")} under "{book.heading}"'

    final = [mark for mark in marks if not mark.held]
    present = [mark for mark in final if not mark.student.absent]
    reports, by_hand = reports_zip(folder, [mark.student for mark in present])
    write_atomically(out / REPORTS, reports)
    write_atomically(out / MARKS, marks_csv(marks))
    done.written[out / REPORTS] = counted(len(present) - len(by_hand), "report")
    done.written[out / MARKS] = counted(len(final), "final mark")
    done.warnings += [
        f"{student.id} uploaded no file under whose name Canvas could show a report. "
        f"Attach {folder.pages(student.id) / REPORT} to a comment."
        for student in by_hand
    ]
    zeros = (mark.student.id for mark in final if mark.student.absent and not mark.final)
    done.warnings += [f"{student} sent nothing, and gets 0." for student in zeros]
    done.warnings += [f"{mark.student.id} is held back. {mark.held}" for mark in marks if mark.held]
    if not publisher.decisions.is_current():
        done.warnings.append("Marks were saved during this export. Export again to include them.")
    done.held = len(marks) - len(final)
    return done


def _untimed(run: Run, marks: Sequence[FinalMark]) -> Iterator[str]:
    untimed = sum(m.days_late is None and not (m.held or m.student.absent) for m in marks)
    # Canvas gives no times either, but it marks the work that is late.
    if run.late and untimed and not any(m.student.origin.platform == "canvas" for m in marks):
        yield (
            f"The download gives no time for {counted(untimed, 'submission')}, taken as on time. "
            f"For late work, add a `{DAYS_LATE}` row to decisions.csv."
        )


def _hold_doubtful_absences(run: Run, marks: Sequence[FinalMark]) -> None:
    origins = ((mark.student.id, mark.student.origin) for mark in marks)
    group = next((id for id, origin in origins if origin.group and not origin.members), None)
    if run.unplaced:
        doubt = "index.html lists work that could not be placed. Place it and grade again"
    elif group:
        # Canvas would give the zero to the whole group.
        doubt = (
            f"{group} is not named after its student, so it may be the work of their group. "
            "Grade again with Canvas's CSV of the group set as --roster"
        )
    else:
        return
    for mark in marks:
        if mark.student.absent and TOTAL not in mark.decided:
            mark.held = (
                f"They seem to have sent nothing, but {doubt}, "
                f"or add a `{TOTAL}` row to decisions.csv."
            )
