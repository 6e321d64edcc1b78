"""All that staff have decided: decisions.csv as it is now, checked against its history."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import BaseFileLock
from msgspec.structs import replace

from grader.classroom.review import rubric
from grader.classroom.review.cells import loose_id
from grader.classroom.review.decision import Decision, basis
from grader.classroom.review.graded import Graded
from grader.classroom.review.history import Action, Change, History, Key
from grader.classroom.review.rubric_edits import RubricEdits
from grader.classroom.review.settle import Settled, settle
from grader.classroom.review.sheet import DecisionSheet
from grader.course.assignment import LatePolicy
from grader.errors import InputError
from grader.report.wording import points

HISTORY, RUBRICS = "decisions-history.jsonl", "rubrics.jsonl"


class Decisions:
    """The decisions and rubric edits of a folder, which several commands may have open at once.

    Reading them logs whatever was typed into the file, or lost from it, since the last time.
    """

    def __init__(self, path: Path, lock: BaseFileLock, students: Mapping[str, str]) -> None:
        """`students` gives each id the student's id on the roster, which a row may use as well."""
        self._path, self._lock = path, lock
        self._state: object = None
        self._ids: dict[str, set[str]] = defaultdict(set)
        for student in students:
            self._ids[loose_id(student)].add(student)
        own = set(self._ids)
        for student, roster_id in students.items():
            if roster_id and loose_id(roster_id) not in own:
                self._ids[loose_id(roster_id)].add(student)
        self.deleted: list[Decision] = []
        """The rows that were deleted on purpose since the last command."""
        with lock:
            self._read()

    @contextmanager
    def current(self) -> Iterator[None]:
        """Catches up with what others have saved, and keeps them from saving meanwhile."""
        with self._lock:
            if not self.is_current():
                self._read()
            yield

    def is_current(self) -> bool:
        return self._state == self._on_disk()

    def _on_disk(self) -> object:
        journals = (self._path.with_name(name) for name in (HISTORY, RUBRICS))
        sizes = [path.exists() and path.stat().st_size for path in journals]
        return self._path.exists() and self._path.read_bytes(), sizes

    def _read(self) -> None:
        path, self._state = self._path, None
        self._sheet = DecisionSheet(path)
        self.rubrics = RubricEdits(path.with_name(RUBRICS))
        self._rows: dict[str, dict[str, Decision]] = defaultdict(dict)
        self.strays: list[str] = []
        """A sentence for each row that is about nobody in the class."""
        for decision in self._sheet.decisions():
            student, item = self._key(decision)
            if (earlier := self._rows[student].setdefault(item, decision)) is not decision:
                cause = f"Line {earlier.line} also decides `{item}` for `{student}`."
                raise InputError(cause, fix="Keep one of them.", file=path, line=decision.line)
            if student not in self._ids[loose_id(student)]:
                cause = f"`{student}` is not the id of one student in this class."
                place = f"{path.name}, line {decision.line}"
                fix = "Take the id from grades.csv, or delete the row."
                self.strays.append(f"{place}: {cause} {fix}")

        self._history = History(path.with_name(HISTORY), self._key)
        rows = {(s, item): row for s, items in self._rows.items() for item, row in items.items()}
        changes = list(self._history.changes_in(rows, self._sheet.revision))
        self._commit(changes)
        gone = (decision for action, decision in changes if action is Action.DELETED)
        # A row about nobody has only been corrected, as the warning about it asked.
        self.deleted += [decision for decision in gone if self._ids[loose_id(decision.student)]]

    @property
    def vanished(self) -> dict[Key, Decision]:
        """What a stale copy of the file lost, until it is restored, discarded or decided again."""
        return self._history.vanished

    def about(self, student: str) -> list[Decision]:
        return list(self._rows.get(student, {}).values())

    def settle(self, graded: Graded, policy: LatePolicy | None) -> Settled:
        """The automatic result, with today's rubrics and the decisions about its student."""
        return settle(self.rubrics.applied(graded), self.about(graded.result.student), policy)

    def record(self, decisions: Iterable[Decision]) -> None:
        """Saves each, in place of any earlier one about the same student and item."""
        with self.current():
            self._commit([(Action.DECIDED, decision) for decision in decisions])

    def withdraw(self, student: str, item: str) -> None:
        """Deletes a row, as a person might."""
        with self.current():
            self._shorten([(Action.DELETED, d) for d in self.about(student) if d.item == item])

    def undo(self, marker: str) -> list[Decision]:
        """Takes back what the marker last saved, and brings back whatever that replaced."""
        with self.current():
            step = self._history.last_step(marker).values()
            changes = [(Action.UNDONE, made) for made, _ in step]
            self._shorten([*changes, *((Action.RESTORED, old) for _, old in step if old)])
        return [made for made, _ in step]

    def restore(self) -> list[Decision]:
        """Brings back what vanished or, if nothing did, what was last deleted."""
        with self.current():
            lost = list((self.vanished or self._history.just_deleted).values())
            self._commit([(Action.RESTORED, decision) for decision in lost])
        return lost

    def discard(self) -> list[Decision]:
        """Accepts the file as it is, without what vanished."""
        with self.current():
            lost = list(self.vanished.values())
            self._commit([(Action.DISCARDED, decision) for decision in lost])
        return lost

    def update(self, graded_of: Callable[[str], Graded | None]) -> None:
        """Ties typed rows to the work that they judge, and lets ticked ones follow the rubric."""
        changes: list[Change] = []
        with self.current():
            for student, rows in self._rows.items():
                if student in self._ids[loose_id(student)] and (graded := graded_of(student)):
                    graded = self.rubrics.applied(graded)
                    pairs = ((row, _updated(row, graded)) for row in rows.values())
                    changes += [(Action.UPDATED, new) for row, new in pairs if new != row]
            self._commit(changes)

    def _shorten(self, changes: Sequence[Change]) -> None:
        """Commits changes that take rows out, after which the others have new line numbers."""
        self._commit(changes)
        self._read()

    def _key(self, decision: Decision) -> Key:
        alike = self._ids[loose_id(decision.student)]
        return next(iter(alike)) if len(alike) == 1 else decision.student, decision.item

    def _commit(self, changes: Sequence[Change]) -> None:
        """Saves the changes, to the history first so that a crash in between loses nothing."""
        self._state = None
        revision = max(self._history.revision, self._sheet.revision) + bool(changes)
        if changes:
            self._history.add([self._put(*change) for change in changes], revision)
        if revision != self._sheet.revision:
            self._sheet.save(revision)
        self._state = self._on_disk()

    def _put(self, action: Action, decision: Decision) -> Change:
        student, item = self._key(decision)
        if action in (Action.DECIDED, Action.RESTORED, Action.UPDATED):
            earlier = self._rows[student].get(item)
            decision = self._sheet.put(decision, earlier.line if earlier else None)
            self._rows[student][item] = decision
        elif action in (Action.UNDONE, Action.DELETED) and item in self._rows[student]:
            self._sheet.remove(self._rows[student].pop(item).line)
        return action, decision


def described(decision: Decision) -> str:
    comment = f" ({decision.comment})" if decision.comment else ""
    return f"{decision.student}, {decision.item}: {points(decision.value)}{comment}"


def vanished_sentence(decision: Decision) -> str:
    return (
        "A decision has vanished from decisions.csv, as when an old copy is saved over it: "
        f"{described(decision)}. `grader restore` brings it back, or with --discard lets it go."
    )


def _updated(decision: Decision, graded: Graded) -> Decision:
    if (followed := rubric.followed(decision, graded)) is None:
        return decision
    work, answer = basis(graded, decision.item), graded.answer(decision.item)
    if not work or followed.work not in ("", work):
        return followed
    if rubric.is_sum_of_ticks(followed, rubric.lettered(answer)):
        return replace(followed, work=work, rubric_stamp=rubric.stamp(answer))
    return replace(followed, work=work)
