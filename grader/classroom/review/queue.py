"""What waits for a person: written answers, similar ones together, and then held work."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from grader.classroom.review import rubric
from grader.classroom.review.decision import Decision, basis
from grader.classroom.review.decisions import Decisions
from grader.classroom.review.graded import Graded, item_of
from grader.classroom.review.settle import settle
from grader.result import CheckResult, ProblemResult, Status, held_because, is_pending


@dataclass
class Pile:
    """One thing to mark: an answer with everyone who gave it, or one student's held problem."""

    item: str
    part: CheckResult | ProblemResult
    text: str
    """The answer, if there is one to read."""
    held_because: tuple[str, ...]
    works: dict[str, str] = field(default_factory=dict)
    """By student, the `work` that a decision about them needs."""
    outdated: dict[str, Decision] = field(default_factory=dict)

    @property
    def rubric(self) -> dict[str, tuple[str, float]]:
        return rubric.lettered(self.part) if isinstance(self.part, CheckResult) else {}

    def decide(self, value: float, ticked: str, comment: str) -> list[Decision]:
        """The same decision about everyone in the pile."""
        stamp = rubric.stamp(self.part) if isinstance(self.part, CheckResult) else ""
        return [
            Decision(student, self.item, round(value, 2), comment, ticked, work, stamp)
            for student, work in self.works.items()
        ]


def waiting(results: Iterable[Graded], decisions: Decisions) -> list[list[Pile]]:
    """For each question or problem, its piles in the order in which to read them."""
    answers: dict[str, dict[str, Pile]] = {}
    problems: dict[str, list[Pile]] = {}
    for graded in results:
        student = graded.result.student
        made = {decision.item: decision for decision in decisions.about(student)}
        for problem in settle(graded, list(made.values()), None).result.problems:
            for check in problem.checks:
                answers.setdefault(item_of(problem, check), {})
            for pile in _undecided(problem):
                if isinstance(pile.part, CheckResult):
                    alike = " ".join(pile.text.split()) or f"\n{student}"
                    pile = answers[pile.item].setdefault(alike, pile)
                else:
                    problems.setdefault(pile.item, []).append(pile)
                pile.works[student] = basis(graded, pile.item) or ""
                if pile.item in made:
                    pile.outdated[student] = made[pile.item]
    ordered = (_similar_together(list(piles.values())) for piles in answers.values() if piles)
    return [*ordered, *problems.values()]


def _undecided(problem: ProblemResult) -> Iterator[Pile]:
    """Each answer that waits by itself, or else the problem as a whole."""
    # A fault of the grader is cured by grading again.
    if not problem.pending or problem.status is Status.GRADER_ERROR:
        return
    pending = list(filter(is_pending, problem.checks))
    if all(check.answer and check.cause is None for check in pending):
        for check in pending:
            text = check.answer.text if check.answer else ""
            reasons = (check.held_because,) if check.held_because else ()
            yield Pile(item_of(problem, check), check, text, reasons)
    else:
        unjudged = dict.fromkeys(check.feedback.message or check.title for check in pending)
        yield Pile(item_of(problem), problem, "", held_because(problem) or tuple(unjudged))


def _similar_together(piles: Sequence[Pile]) -> list[Pile]:
    if len(piles) < 3 or not any(pile.text.strip() for pile in piles):
        return list(piles)
    from scipy.cluster.hierarchy import leaves_list, linkage
    from scipy.spatial.distance import squareform
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.metrics.pairwise import cosine_distances

    # Runs of letters work for any language, with or without spaces, and forgive a typing slip.
    vectorizer = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), sublinear_tf=True)
    distances = cosine_distances(vectorizer.fit_transform(pile.text for pile in piles))
    return [piles[i] for i in leaves_list(linkage(squareform(distances, checks=False), "average"))]
