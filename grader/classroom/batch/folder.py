"""The results folder: who may write to it, and what it remembers between runs.

index.html, *.csv, students/<id>/        made from the rest, and made again when it changes
decisions.csv, decisions-history.jsonl   the TA's own, and every change to it
rubrics.jsonl                            every change that markers made to a rubric
.grader/markers/, claims.json            the markers' links, and what each is looking at
.grader/run.json                         who is in the class, and how the folder is set up
.grader/inputs/                          copies of the assignment, its data and the roster
.grader/work/<digest>                    each submission, as it was last given
.grader/similar/                         the fingerprints of the work, and the similar pairs
.grader/records/<id>                     each automatic result, with keys and hidden checks
"""

import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout
from msgspec import Struct

from grader.cache import digest
from grader.classroom.batch.roll import Upload, Uploads
from grader.classroom.batch.setup import Inputs, Setup
from grader.classroom.review.decisions import Decisions, described
from grader.classroom.review.graded import Graded
from grader.classroom.similarity.comparison import Comparison
from grader.classroom.similarity.evidence import Pair
from grader.course.assignment import LatePolicy
from grader.errors import InputError, require_known_format
from grader.files import read_stored, write_atomically, write_if_changed
from grader.intake.submission import Origin, Submission

FORMAT = 1
REPORT, RESULT = "report.html", "result.json"
INDEX, GRADES, DECISIONS = "index.html", "grades.csv", "decisions.csv"
SIMILAR = "similar.csv"
EXPORT, UPLOAD = "export", "upload.csv"


class Student(Struct, frozen=True):
    id: str
    origin: Origin
    email: str
    absent: bool
    outdated: bool = False
    """Graded under an earlier form of the assignment, from work that is not in the folder."""
    work: str = ""
    """The name of their submission in the folder. Empty if it has none."""
    roster_id: str = ""

    @classmethod
    def of(cls, entry: Upload, outdated: bool) -> "Student":
        who = entry.student, entry.origin, entry.email, entry.absent
        return cls(*who, outdated, entry.work, entry.roster_id)


class Disclosure(Struct, frozen=True):
    """What the reports show beyond the default."""

    keys: bool = False
    hidden: bool = False


class Run(Struct, frozen=True, kw_only=True):
    """What the last `grade` leaves for the next command."""

    format: int = FORMAT
    finished: bool = False
    title: str
    late: LatePolicy | None
    release: Disclosure
    students: tuple[Student, ...]
    unplaced: tuple[str, ...]
    stamps: dict[str, str]
    """By student, a digest of the report and of what it was made from."""
    # The first version wrote none of what follows.
    setup: Setup | None = None
    contents: tuple[str, ...] = ()
    """The ids of the problems and questions, by which the assignment is known again."""
    rules: dict[str, str] = {}
    grader: str = ""
    """The fingerprint of the code that made the digests in `rules`."""
    uploads: Uploads | None = None
    removed: tuple[str, ...] = ()
    """Students whom staff took out, and whom the roster does not bring back."""
    marks: dict[str, str] = {}
    """By student, the mark as it was last announced."""


class StoredResult(Struct, frozen=True):
    keys: dict[str, str]
    """For each problem, a digest of everything that its result depends on."""
    graded: Graded


class _Versioned(Struct):
    format: int


def refuse_later_format(path: Path, known: int) -> None:
    if found := read_stored(path, _Versioned, msgspec.json.decode):
        require_known_format(path, found.format, known)


class ResultsFolder:
    def __init__(self, path: Path, tell: Callable[[str], object] = print) -> None:
        """`tell` is given each sentence about a wait, or about a decision that was deleted."""
        self.path, self._tell = path, tell
        self.private = path / ".grader"
        self.decisions = path / DECISIONS
        self._run = self.private / "run.json"
        self._records = self.private / "records"
        self._work = self.private / "work"
        self.comparison = Comparison(self.private / "similar")
        self.marking_lock = FileLock(self.private / "marking.lock")
        """Held for the moment that it takes to read or save decisions, or to hand out an answer."""

    def inputs(self) -> Inputs:
        return Inputs(self.path, self.private / "inputs")

    def open_decisions(self, run: Run, *, quietly: bool = False) -> Decisions:
        """Reads the decisions, and tells of the rows that were deleted since the last command."""
        students = dict.fromkeys(run.removed, "") | {s.id: s.roster_id for s in run.students}
        decisions = Decisions(self.decisions, self.marking_lock, students)
        if decisions.deleted and not quietly:
            for decision in decisions.deleted:
                self._tell(f"Warning: This row is gone from {DECISIONS}: {described(decision)}.")
            self._tell(f"If that was not meant, run: {self.command('restore')}")
        return decisions

    def command(self, name: str) -> str:
        """What to type to run a command on this folder."""
        return shlex.join(["grader", name, str(self.path)])

    def require_apart_from(self, submissions: Path) -> None:
        results, submissions = self.path.resolve(), submissions.resolve()
        if results.is_relative_to(submissions) or submissions.is_relative_to(results / "students"):
            cause = "The results would be written among the submissions, which are never changed."
            beside = shlex.quote(str(submissions.parent / "grader-results"))
            fix = f"Choose another folder, such as --out {beside}"
            raise InputError(cause, fix=fix, file=self.path)

    def claim(self) -> None:
        """Makes the folder ours, unless that would overwrite something of the user's."""
        if self.private.is_dir():
            return
        for name in INDEX, GRADES, SIMILAR, "students":
            if (self.path / name).exists():
                cause = f'This folder already has a "{name}" that the grader did not write.'
                raise InputError(cause, fix="Choose another folder with --out.", file=self.path)
        self.private.mkdir(parents=True, exist_ok=True)

    def require_results(self) -> None:
        if not self.private.is_dir():
            found = sorted(str(run.parents[1]) for run in Path().glob("*/.grader/run.json"))
            such_as = f", such as {' or '.join(found[:3])}" if found else ""
            fix = f"Name the folder that `grader grade` wrote{such_as}."
            raise InputError("There are no results here.", fix=fix, file=self.path)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Takes this command's turn to write results and pages. Marking goes on meanwhile."""
        self.require_results()
        lock = FileLock(self.private / "lock")
        try:
            held = lock.acquire(timeout=1)
        except Timeout:
            self._tell("Waiting for another grader command to finish with this folder.")
            held = lock.acquire()
        with held:
            yield

    @contextmanager
    def grading(self) -> Iterator[None]:
        """Turns a second `grade` away, since its plan would be stale once its turn came."""
        try:
            # The wait lets the workers of a run that was just killed let go.
            lock = FileLock(self.private / "grading.lock").acquire(timeout=2)
        except Timeout as error:
            cause, fix = "Another grader command is grading this folder.", "Let it finish first."
            raise InputError(cause, fix=fix, file=self.path) from error
        with lock:
            yield

    def last_run(self) -> Run | None:
        if not self._run.is_file():
            return None
        refuse_later_format(self._run, FORMAT)
        if run := read_stored(self._run, Run, msgspec.json.decode):
            return run
        fix = "Delete this file, and grade every download again. Your decisions are safe."
        raise InputError("This file is damaged.", fix=fix, file=self._run)

    def finished_run(self) -> Run:
        run = self.last_run()
        if run is None or not run.finished:
            raise self._unfinished()
        return run

    def version(self) -> object:
        """A value that changes whenever a command has graded or published."""
        status = self._run.stat()
        return status.st_mtime_ns, status.st_ino, status.st_size

    def save_run(self, run: Run) -> None:
        write_atomically(self._run, msgspec.json.encode(run))

    def record(self, student: str) -> StoredResult | None:
        return read_stored(self._records / student, StoredResult)

    def graded_if_any(self, student: str) -> Graded | None:
        record = self.record(student)
        return record.graded if record else None

    def graded(self, student: str) -> Graded:
        if graded := self.graded_if_any(student):
            return graded
        raise self._unfinished()

    def save_record(self, student: str, record: StoredResult) -> None:
        write_atomically(self._records / student, msgspec.msgpack.encode(record))

    def keep_work(self, submission: Submission) -> str:
        """Stores the submission, and gives the name under which `work` finds it."""
        name = digest(submission)
        write_if_changed(self._work / name, msgspec.msgpack.encode(submission))
        return name

    def work(self, name: str) -> Submission | None:
        return read_stored(self._work / name, Submission) if name else None

    def similar_pairs(self, run: Run) -> list[Pair]:
        """The pairs that `grade` last found, without anyone who has been removed since."""
        ids = {student.id for student in run.students}
        pairs = (pair for pair in self.comparison.pairs() if pair.student_a in ids)
        return [pair for pair in pairs if pair.published or pair.student_b in ids]

    def pages(self, student: str) -> Path:
        return self.path / "students" / student

    def drop_upload(self) -> None:
        """Deletes the filled gradebook, which a change of any mark makes stale."""
        (self.path / EXPORT / UPLOAD).unlink(missing_ok=True)

    def keep_only(self, run: Run) -> None:
        """Removes what the grader wrote for anyone who is not in the run, and nothing more."""
        students = {student.id for student in run.students}
        others = [record for record in self._records.glob("[!.]*") if record.name not in students]
        for record in others:
            pages = self.pages(record.name)
            for name in REPORT, RESULT:
                (pages / name).unlink(missing_ok=True)
            with suppress(OSError):
                pages.rmdir()
            record.unlink()
        wanted = {upload.work for upload in run.uploads.entries} if run.uploads else set()
        for work in [work for work in self._work.glob("*") if work.name not in wanted]:
            work.unlink()

    def uploads_of(self, run: Run) -> Uploads:
        """The run's uploads. The first version kept none, so each student stands for one."""
        if run.uploads:
            return run.uploads

        def upload(student: Student) -> Upload:
            graded = self.graded_if_any(student.id)
            name = graded.result.name if graded else student.id
            return Upload(
                student.id, name, origin=student.origin, email=student.email, absent=student.absent
            )

        return Uploads(tuple(map(upload, run.students)), {"": run.unplaced})

    def remove_drafts(self) -> None:
        """Clears what a killed run was in the middle of writing."""
        pages = (f"students/*/.{name}" for name in (REPORT, RESULT))
        sheets = INDEX, GRADES, SIMILAR, DECISIONS
        with self.marking_lock:
            for stem in *pages, *(f".{name}" for name in sheets), ".grader/**/":
                for draft in self.path.glob(f"{stem}.*.tmp"):
                    draft.unlink()

    def _unfinished(self) -> InputError:
        fix = "Run `grader grade` again; it carries on where it stopped."
        return InputError("These results are not complete.", fix=fix, file=self.path)
