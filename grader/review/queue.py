"""The answers that wait for a person: question by question, similar ones together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from grader.result import CheckResult, Status
from grader.review.decisions import Decision, Decisions, basis
from grader.review.graded import TOTAL, Graded, item_of
from grader.review.settle import objection_to


@dataclass
class Pile:
    """One answer to one question, and everyone who gave it."""

    item: str
    check: CheckResult
    text: str
    works: dict[str, str] = field(default_factory=dict)
    """By student, the `work` that a decision about them needs."""
    outdated: dict[str, Decision] = field(default_factory=dict)


def waiting(results: Iterable[Graded], decisions: Decisions) -> list[list[Pile]]:
    """For each question, its piles in the order in which to read them."""
    questions: dict[str, dict[str, Pile]] = {}
    for graded in results:
        student = graded.result.student
        made = {decision.item: decision for decision in decisions.about(student)}
        valid = {item for item, decision in made.items() if not objection_to(decision, graded)}
        for problem in graded.result.problems:
            for check in problem.checks:
                item = item_of(problem, check)
                piles = questions.setdefault(item, {})
                decided = valid & {item, item_of(problem), TOTAL}
                if decided or check.status is not Status.NEEDS_REVIEW or check.answer is None:
                    continue
                text = check.answer.text
                pile = piles.setdefault(" ".join(text.split()), Pile(item, check, text))
                pile.works[student] = basis(graded, item) or ""
                if item in made:
                    pile.outdated[student] = made[item]
    return [_similar_together(list(piles.values())) for piles in questions.values() if piles]


def _similar_together(piles: Sequence[Pile]) -> list[Pile]:
    if len(piles) < 3:
        return list(piles)
    from scipy.cluster.hierarchy import leaves_list, linkage
    from scipy.spatial.distance import squareform
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.metrics.pairwise import cosine_distances

    # Runs of letters work for any language, with or without spaces, and forgive a typing slip.
    vectorizer = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), sublinear_tf=True)
    distances = cosine_distances(vectorizer.fit_transform(pile.text for pile in piles))
    return [piles[i] for i in leaves_list(linkage(squareform(distances, checks=False), "average"))]
