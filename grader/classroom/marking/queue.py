"""What a person marks: written answers, held work, and wrong programs that have no label."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from grader.cache import digest
from grader.classroom.review import rubric
from grader.classroom.review.decision import Decision, basis
from grader.classroom.review.graded import COMMENT, Graded, item_of
from grader.classroom.review.settle import Settled
from grader.result import CheckResult, ProblemResult, Status, held_because, is_pending


class Kind(StrEnum):
    ANSWER = "answer"
    HELD = "submission"
    UNLABELLED = "program"
    """It has its automatic mark, and may be given a comment."""


class Verdict(NamedTuple):
    value: float
    ticked: str
    comment: str


@dataclass
class Pile:
    """One thing to mark, with every student whom the same decision will reach."""

    kind: Kind
    item: str
    problem: ProblemResult
    part: CheckResult | ProblemResult
    alike: str
    """What its students have in common."""
    held_because: tuple[str, ...] = ()
    decision: Decision | None = None
    """The one that holds. Without one, the pile waits."""
    works: dict[str, str] = field(default_factory=dict)
    """By student, the `work` that a decision about them needs."""
    outdated: dict[str, Decision] = field(default_factory=dict)

    @cached_property
    def key(self) -> str:
        """Names it as it now stands, so that nobody marks over what they have not seen."""
        made = self.decision and (
            self.decision.ticked or self.decision.value,
            self.decision.comment,
        )
        return digest(self.item, self.alike, float(self.part.max_score), made)[:16]

    @property
    def text(self) -> str:
        """The answer, if there is one to read."""
        answer = self.part.answer if isinstance(self.part, CheckResult) else None
        return answer.text if answer else ""

    @property
    def rubric(self) -> dict[str, tuple[str, float]]:
        return rubric.lettered(self.part) if isinstance(self.part, CheckResult) else {}

    @property
    def stamp(self) -> str:
        return rubric.stamp(self.part) if isinstance(self.part, CheckResult) else ""

    def ticking(self, letters: Iterable[str]) -> tuple[float, str]:
        """The points that these rubric points earn, and their letters as a decision has them."""
        ticked = sorted(set(letters))
        return sum(self.rubric[letter][1] for letter in ticked), " ".join(ticked)

    def decide(self, verdict: Verdict, marker: str) -> list[Decision]:
        """The same decision about everyone in the pile."""
        value, ticked, comment = round(verdict.value, 2), verdict.ticked, verdict.comment
        return [
            Decision(student, self.item, value, comment, ticked, work, self.stamp, marker)
            for student, work in self.works.items()
        ]


def piles_of(graded: Graded, settled: Settled, decisions: Sequence[Decision]) -> Iterator[Pile]:
    """One student's piles, both those that wait and those that are marked."""
    student, made = graded.result.student, {decision.item: decision for decision in decisions}
    for automatic, problem in zip(graded.result.problems, settled.result.problems, strict=True):
        marked = (pile for pile in _markable(automatic) if pile.item in settled.decided)
        for pile in *_undecided(problem), *marked, *_unlabelled(automatic, problem):
            work = pile.works[student] = basis(graded, pile.item) or ""
            pile.alike = pile.alike or digest(student, work)
            if pile.item in settled.decided:
                pile.decision = rubric.followed(made[pile.item], graded)
            elif pile.item in made:
                pile.outdated[student] = made[pile.item]
            yield pile


def gathered(piles: Iterable[Pile]) -> list[Pile]:
    """Students' own piles, with the equal ones made one."""
    found: dict[str, Pile] = {}
    for pile in piles:
        if same := found.get(pile.key):
            works, outdated = same.works | pile.works, same.outdated | pile.outdated
            found[pile.key] = replace(same, works=works, outdated=outdated)
        else:
            found[pile.key] = pile
    return list(found.values())


def reading_order(piles: Sequence[Pile]) -> list[str]:
    """The `alike` of one item's piles: similar answers together, or else the largest first."""
    sizes = Counter(pile.alike for pile in piles for _ in pile.works)
    texts = list(dict.fromkeys(pile.alike for pile in piles if pile.text.strip()))
    largest_first = (alike for alike, _ in sizes.most_common())
    return list(dict.fromkeys([*_similar_together(texts), *largest_first]))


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
    yield from (pile for pile in _undecided(problem) if pile.kind is Kind.HELD)


def _answer(problem: ProblemResult, check: CheckResult) -> Pile:
    words = " ".join(check.answer.text.split()) if check.answer else ""
    reasons = (check.held_because,) if check.held_because else ()
    return Pile(Kind.ANSWER, item_of(problem, check), problem, check, words, reasons)


def _whole(problem: ProblemResult) -> Pile:
    unjudged = (c.feedback.message or c.title for c in problem.checks if is_pending(c))
    reasons = held_because(problem) or tuple(dict.fromkeys(unjudged))
    return Pile(Kind.HELD, item_of(problem), problem, problem, "", reasons)


def _unlabelled(automatic: ProblemResult, settled: ProblemResult) -> Iterator[Pile]:
    """Programs behave alike if they fail the same checks with the same wrong results."""
    is_code = not any(check.answer for check in automatic.checks)
    if is_code and automatic.status is settled.status is Status.FAILED and not automatic.mistakes:
        failures = [(c.id, c.feedback) for c in automatic.checks if c.status is Status.FAILED]
        behaviour = [
            (id, (f.example.data, f.example.got) if f.example else f.got or f.message)
            for id, f in failures
        ]
        item = COMMENT + item_of(automatic)
        yield Pile(Kind.UNLABELLED, item, automatic, automatic, digest(behaviour))


def _similar_together(texts: list[str]) -> list[str]:
    if len(texts) < 3:
        return texts
    from scipy.cluster.hierarchy import leaves_list, linkage
    from scipy.spatial.distance import squareform
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.metrics.pairwise import cosine_distances

    # Runs of letters work for any language, with or without spaces, and forgive a typing slip.
    vectorizer = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), sublinear_tf=True)
    distances = cosine_distances(vectorizer.fit_transform(texts))
    return [texts[i] for i in leaves_list(linkage(squareform(distances, checks=False), "average"))]
