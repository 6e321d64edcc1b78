"""What a person marks: written answers, held work, and wrong programs that have no label."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from msgspec.structs import replace

from grader.cache import digest
from grader.classroom.marking.ordering import similar_together
from grader.classroom.review.cells import read_number
from grader.classroom.review.decision import ROUNDING, Decision, basis
from grader.classroom.review.graded import COMMENT, Graded, is_unlabelled, item_of
from grader.classroom.review.rubric import Rubric, followed, lettered, stamp, worth_of
from grader.classroom.review.settle import Settled
from grader.errors import InputError
from grader.report.wording import points
from grader.result import Answer, CheckResult, ProblemResult, Status, held_because, is_pending


class PileKind(StrEnum):
    ANSWER = "answer"
    HELD = "submission"
    UNLABELLED = "program"
    """It has its automatic mark, and may be given a comment."""


@dataclass
class Pile:
    """One thing to mark, with every student whom the same decision will reach."""

    kind: PileKind
    item: str
    problem: ProblemResult
    part: CheckResult | ProblemResult
    alike: str
    """What its students have in common."""
    held_because: tuple[str, ...] = ()
    decision: Decision | None = None
    """The decision that counts for it. Without one, the pile waits."""
    works: dict[str, str] = field(default_factory=dict)
    """By student, the `work` that a decision about them needs."""
    outdated: dict[str, Decision] = field(default_factory=dict)
    """By student, an earlier decision that no longer counts."""

    @cached_property
    def key(self) -> str:
        """Names it as it now stands, so that nobody marks over what they have not seen."""
        made = self.decision
        mark = made and (made.ticked or made.value, made.comment)
        return digest(self.item, self.alike, float(self.part.max_score), mark)[:16]

    @property
    def answer(self) -> Answer | None:
        return self.part.answer if isinstance(self.part, CheckResult) else None

    @property
    def text(self) -> str:
        return self.answer.text if self.answer else ""

    @property
    def rubric(self) -> Rubric:
        return lettered(self.answer)

    @property
    def stamp(self) -> str:
        return stamp(self.answer)

    def read_mark(self, ticked: Collection[str], typed: str, comment: str = "") -> Decision:
        """The decision, about nobody yet, that a marker's ticks or typed points amount to."""
        mark, most = Decision("", self.item, 0, comment.strip()), self.part.max_score
        if self.kind is PileKind.UNLABELLED:
            if not mark.comment:
                raise InputError("There is no comment.", fix="Write one, or skip.")
            return mark
        if typed.strip():
            if (value := read_number(typed)) is None or value > most + ROUNDING:
                raise InputError("Those points cannot be given.", fix=f"Give 0 to {points(most)}.")
            return replace(mark, value=round(value, 2))
        # A key pressed twice must not give the next student a zero.
        if not (ticked and self.rubric.keys() >= set(ticked)):
            fix = "Tick a point or type one, or press 0 for none."
            raise InputError("No mark was given.", fix=fix)
        letters = sorted(set(ticked))
        return replace(mark, value=worth_of(self.rubric, letters), ticked=" ".join(letters))

    def decide(self, mark: Decision, marker: str) -> list[Decision]:
        """The same decision about everyone in the pile."""
        mark = replace(mark, rubric_stamp=self.stamp, marked_by=marker)
        return [replace(mark, student=student, work=work) for student, work in self.works.items()]


def piles_of(graded: Graded, settled: Settled, decisions: Sequence[Decision]) -> Iterator[Pile]:
    """One student's piles, both those that wait and those that are marked."""
    student, made = graded.result.student, {decision.item: decision for decision in decisions}
    for automatic, problem in zip(graded.result.problems, settled.result.problems, strict=True):
        marked = (pile for pile in _markable(automatic) if pile.item in settled.decided)
        for pile in *_undecided(problem), *marked, *_unlabelled(automatic, problem):
            work = pile.works[student] = basis(graded, pile.item) or ""
            pile.alike = pile.alike or digest(student, work)
            if pile.item in settled.decided:
                pile.decision = followed(made[pile.item], graded)
            elif pile.item in made:
                pile.outdated[student] = made[pile.item]
            yield pile


def gathered(piles: Iterable[Pile]) -> list[Pile]:
    """Joins students' own piles where they are equal."""
    equal = defaultdict(list)
    for pile in piles:
        equal[pile.key].append(pile)
    return [_joined(same) if same[1:] else same[0] for same in equal.values()]


def _joined(piles: list[Pile]) -> Pile:
    works = {student: work for pile in piles for student, work in pile.works.items()}
    outdated = {student: made for pile in piles for student, made in pile.outdated.items()}
    return dataclasses.replace(piles[0], works=works, outdated=outdated)


def reading_order(piles: Sequence[Pile]) -> list[str]:
    """The `alike` of one item's piles: similar answers together, or else the largest first."""
    sizes = Counter(pile.alike for pile in piles for _ in pile.works)
    texts = list(dict.fromkeys(pile.alike for pile in piles if pile.text.strip()))
    largest_first = (alike for alike, _ in sizes.most_common())
    return list(dict.fromkeys([*similar_together(texts), *largest_first]))


def _undecided(problem: ProblemResult) -> list[Pile]:
    """Each answer that waits by itself, or else the problem as a whole."""
    # A fault of the grader is cured by grading again.
    if not problem.pending or problem.status is Status.GRADER_ERROR:
        return []
    pending = list(filter(is_pending, problem.checks))
    if all(check.answer and check.cause is None for check in pending):
        return [_answer(problem, check) for check in pending]
    return [_whole(problem)]


def _markable(problem: ProblemResult) -> Iterator[Pile]:
    yield from (_answer(problem, c) for c in problem.checks if c.answer and is_pending(c))
    yield from (pile for pile in _undecided(problem) if pile.kind is PileKind.HELD)


def _answer(problem: ProblemResult, check: CheckResult) -> Pile:
    words = " ".join(check.answer.text.split()) if check.answer else ""
    reasons = (check.held_because,) if check.held_because else ()
    return Pile(PileKind.ANSWER, item_of(problem, check), problem, check, words, reasons)


def _whole(problem: ProblemResult) -> Pile:
    unjudged = (c.feedback.message or c.title for c in problem.checks if is_pending(c))
    reasons = held_because(problem) or tuple(dict.fromkeys(unjudged))
    return Pile(PileKind.HELD, item_of(problem), problem, problem, "", reasons)


def _unlabelled(automatic: ProblemResult, settled: ProblemResult) -> Iterator[Pile]:
    """The pile of a wrong program with no label, shared by all that fail in the same way."""
    if is_unlabelled(automatic) and settled.status is Status.FAILED:
        failures = [(c.id, c.feedback) for c in automatic.checks if c.status is Status.FAILED]
        behaviour = [
            (id, (f.example.data, f.example.got) if f.example else f.got or f.message)
            for id, f in failures
        ]
        item = COMMENT + item_of(automatic)
        yield Pile(PileKind.UNLABELLED, item, automatic, automatic, digest(behaviour))
