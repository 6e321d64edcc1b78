"""The state of the marking in a results folder, and everything that a marker can do to it."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from grader.classroom.batch.folder import ResultsFolder, Run
from grader.classroom.marking.claims import Claims, Marker
from grader.classroom.marking.piles import Pile, PileKind, gathered, piles_of, reading_order
from grader.classroom.review.decision import Decision, basis
from grader.classroom.review.decisions import Decisions
from grader.classroom.review.graded import COMMENT, Graded, item_of
from grader.classroom.review.rubric_edits import Points
from grader.classroom.review.settle import Settled, objection_to
from grader.errors import InputError


class Overtaken(Exception):
    """What the marker saw has changed since, so nothing was saved. The message says how."""


class Standing(NamedTuple):
    """One student, as these decisions leave them."""

    decisions: list[Decision]
    settled: Settled
    piles: dict[str, Pile]


class Board:
    """Keeps the class in memory, and works out again only what a command or marker changed."""

    def __init__(self, folder: ResultsFolder) -> None:
        folder.require_results()
        self.folder = folder
        self.claims = Claims(folder.private / "claims.json", folder.marking_lock)
        self._order: dict[str, dict[str, int]] = defaultdict(dict)
        self._places: dict[str, int] = {}
        """By key, the place of every pile that has been listed, even if it is gone since."""
        # While `grade` runs, what it has graded so far can be marked.
        self._load(folder.last_run() or folder.finished_run())
        self.catch_up()

    def _load(self, run: Run) -> None:
        self.decisions = self.folder.open_decisions(run)
        self.run = run
        results = filter(None, (self.folder.graded_if_any(each.id) for each in run.students))
        self.graded: dict[str, Graded] = {graded.result.student: graded for graded in results}
        self.standings: dict[str, Standing] = {}
        self._version: object = None
        self._rubrics: object = None
        self._piles: dict[str, list[Pile]] = {}

    def catch_up(self) -> None:
        """Takes in whatever other markers and commands have saved."""
        if (version := self.folder.version()) != self._version:
            run = self.folder.last_run()
            if run and run.finished and (self._version or run != self.run):
                self._load(run)
            self._version = version
        with self.decisions.current():
            if self._rubrics != self.decisions.rubrics.latest:
                self._rubrics, self.standings = self.decisions.rubrics.latest, {}
                self._piles = {}
            for student, graded in self.graded.items():
                made, known = self.decisions.about(student), self.standings.get(student)
                if known is None or known.decisions != made:
                    settled = self.decisions.settle(graded, self.run.late)
                    piles = piles_of(self.decisions.rubrics.applied(graded), settled, made)
                    now = Standing(made, settled, {pile.item: pile for pile in piles})
                    self.standings[student] = now
                    for item in *now.piles, *(known.piles if known else ()):
                        self._piles.pop(item, None)

    def items(self) -> list[str]:
        """All that has piles: questions in their order, held problems, and unlabelled programs."""
        found = {item for standing in self.standings.values() for item in standing.piles}
        problems = next((graded.result.problems for graded in self.graded.values()), ())
        questions = (item_of(problem, check) for problem in problems for check in problem.checks)
        wholes = [prefix + item_of(problem) for prefix in ("", COMMENT) for problem in problems]
        ordered = dict.fromkeys([*questions, *wholes, *sorted(found)])
        return [item for item in ordered if item in found]

    def piles(self, item: str) -> list[Pile]:
        """An item's piles, marked or not, in the order in which to read them."""
        if item not in self._piles:
            piles = gathered(s.piles[item] for s in self.standings.values() if item in s.piles)
            if any(pile.alike not in self._order[item] for pile in piles):
                self._order[item] = {alike: n for n, alike in enumerate(reading_order(piles))}
            self._places.update((pile.key, self._order[item][pile.alike]) for pile in piles)
            self._piles[item] = sorted(piles, key=lambda pile: self._places[pile.key])
        return self._piles[item]

    def waiting(self, item: str) -> list[Pile]:
        return [pile for pile in self.piles(item) if not pile.decision]

    def find(self, item: str, key: str) -> Pile:
        for pile in self.piles(item):
            if pile.key == key:
                return pile
        raise Overtaken("That one has been marked or changed meanwhile, and stays as it is.")

    def left(self) -> int:
        """How many answers and held problems wait for a mark."""
        piles = (pile for standing in self.standings.values() for pile in standing.piles.values())
        return sum(not pile.decision and pile.kind is not PileKind.UNLABELLED for pile in piles)

    def hand_out(
        self, item: str, marker: Marker, after: str = "", passed: Container[str] = ()
    ) -> Pile | None:
        """Claims the next pile that waits and that nobody else has. `after` is a pile's key."""
        with self.folder.marking_lock:
            self.catch_up()
            holders = self.claims.holders()
            piles = [pile for pile in self.waiting(item) if pile.key not in passed]
            free = [pile for pile in piles if holders.get(pile.key, marker) == marker]
            if not free:
                self.claims.release(marker)
                return None
            if (place := self._places.get(after)) is not None:
                pile = next((pile for pile in free if self._places[pile.key] > place), free[0])
            else:
                # A newcomer starts well away from the others, who keep their runs of like answers.
                start = free[len(free) // 2 if len(free) < len(piles) else 0]
                pile = next((pile for pile in free if pile.key in holders), start)
            self.claims.take(pile.key, marker)
        return pile

    def mark(self, seen: Pile, mark: Decision, marker: Marker) -> None:
        """Saves the mark for everyone in the pile, unless that is no longer as it was seen."""
        with self.saving():
            pile = self.find(seen.item, seen.key)
            # A stamp's first word names the answer, whose spacing may differ within a pile.
            if pile.stamp.split()[1:] != seen.stamp.split()[1:]:
                raise Overtaken("The rubric has just been changed. Look at this one again.")
            if (holder := self.claims.take(pile.key, marker)) != marker:
                raise Overtaken(f"{holder.name} is marking that one now, so it was not saved.")
            self.decisions.record(pile.decide(mark, marker.name))

    def decide(self, student: str, item: str, value: float, comment: str, marker: Marker) -> None:
        """Saves an override, a bonus, an extension or the days late."""
        with self.saving():
            graded = self.graded[student]
            work = basis(graded, item) or ""
            decision = Decision(student, item, value, comment, work=work, marked_by=marker.name)
            if objection := objection_to(decision, graded):
                raise InputError(objection, fix="Nothing was saved.")
            self.decisions.record([decision])

    def weights(self, item: str) -> Points:
        """The question's rubric as it is edited. Its points are shared out by these weights."""
        return self.decisions.rubrics.weights(item, self._bank(item))

    def edit_rubric(self, item: str, rubric: Sequence[tuple[str, float]], marker: Marker) -> None:
        """Saves a rubric: what each point of `weights` becomes, followed by any new ones."""
        texts = [text for text, _ in rubric]
        if not all(texts) or len(set(texts)) < len(texts):
            fix = "To drop a point, give it the weight 0."
            raise InputError("Each point needs a wording of its own.", fix=fix)
        if not any(weight for _, weight in rubric):
            raise InputError("Every weight is 0.", fix="Give at least one point a weight.")
        with self.saving():
            # Ticks are certain to follow a rewording only if nothing is added in the same step.
            known = len(self.weights(item))
            for step in dict.fromkeys([tuple(rubric[:known]), tuple(rubric)]):
                self.decisions.update(self.graded.get)
                self.decisions.rubrics.save(item, self._bank(item), step, marker.name)
            self.decisions.update(self.graded.get)

    def _bank(self, item: str) -> Points:
        """The question's rubric as its bank has it."""
        answers = (graded.answer(item) for graded in self.graded.values())
        return next((answer.rubric for answer in answers if answer), ())

    @contextmanager
    def saving(self) -> Iterator[Decisions]:
        """Gives the decisions to change, with nobody else saving, and then takes the change in."""
        with self.folder.marking_lock:
            self.catch_up()
            yield self.decisions
            self.folder.drop_upload()
            self.catch_up()
