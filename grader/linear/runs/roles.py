"""Which steps of a traced run played each part of the algorithm: test, update, loop and exit."""

import functools
import itertools
from collections.abc import Collection

import numpy as np

from grader.judge.distribution import close
from grader.judge.explaining.run import Run, holder_of
from grader.linear.runs.following import Followed
from grader.linear.runs.history import Change


class Roles:
    """Steps are given by their positions in the run."""

    def __init__(self, run: Run, found: Followed) -> None:
        self.run, self.found, self.history = run, found, found.history
        self.difference, self.own, self.right = found.difference, found.own, found.walk.rule
        self.updating = [n for update in found.history.updates for n in update.steps]

    def decided_by(self, n: int) -> int | None:
        """The nearest test of the weights that let a step run."""
        return next((guard for guard in self.run.guards(n) if guard in self.history.tests), None)

    @functools.cached_property
    def deciding(self) -> set[int]:
        """The tests that let the updates happen."""
        return {test for n in self.updating if (test := self.decided_by(n)) is not None}

    @functools.cached_property
    def beside(self) -> set[int]:
        """The steps in the same branch as an update, where there is such a branch."""
        branches = {n for n in self.deciding if self.run.places[n].kind == "if"}
        return {n for n, step in enumerate(self.run.steps) if step.guard in branches}

    def starts_with_an_update(self) -> bool:
        """Whether the first weights are those after one correct update."""
        dynamics, rows = self.found.walk.dynamics, range(len(self.found.walk.case.y))
        firsts = (np.frombuffer(dynamics.corrected(dynamics.start(), n, 0)) for n in rows)
        return any(close(tuple(w), self.history.start.w) for w in firsts)

    def kept(self) -> list[str]:
        """The variable that is returned as the weights."""
        run = self.run
        sources = run.steps[run.result].sources if run.ended else ()
        held = (v for v in run.tracks if v in sources or holder_of(v) in sources)
        return [v for v in held if [self.run.last(v)] == run.parts(run.result)]

    def origin(self, n: int) -> int:
        """The step that worked out the weights which step `n` stores."""
        values = self.run.steps[n].values
        origin = self.run.origin(n, *(values[v] for v in self.history.variables if v in values))
        # Going back to earlier weights is a step of its own.
        return n if origin in self.updating else origin

    def moving(self, change: Change, right: Collection[float]) -> list[int]:
        """The steps of a change that moved a weight which ends up wrong."""
        pairs = enumerate(zip(change.w, right, strict=True))
        wrong = {i for i, (got, due) in pairs if not close((got,), (due,))}
        return [n for n, moved in change.steps.items() if moved & wrong]

    def idle_in(self, update: Change) -> list[int]:
        """The steps of an update that set the bias or the weights to what they were already."""
        steps, test = self.run.steps, self.decided_by(min(update.steps))
        still = {*self.history.variables}.difference(*(steps[n].values for n in update.steps))
        setting = (n for v in still for n in self.run.tracks[v])
        return [n for n in setting if test is not None and self.decided_by(n) == test]

    @functools.cached_property
    def returning(self) -> list[int]:
        """The `return` of the result, if there is one. Adapted code may only leave or print it."""
        return [self.run.result] if self.run.ended and self.run.parts(self.run.result) else []

    def lost(self) -> list[int]:
        """Changes that follow from a test, and that go to a copy."""
        steps = self.run.steps
        return [n for n in self.unread() if steps[n].values.keys() & steps[n].sources.keys()]

    def unread(self) -> list[int]:
        """Assignments that follow from a test, and that nothing reads."""
        lost = (n for n, place in enumerate(self.run.places) if place.is_lost)
        updates = {self.run.steps[n].place for n in self.updating}
        lost = (n for n in lost if self.run.steps[n].place not in updates)
        return [n for n in lost if not {*self.history.tests}.isdisjoint(self.run.guards(n))]

    def test_of(self, update: Change) -> list[int]:
        """The nearest test that an update depends on, if any."""
        behind = self.run.behind(update.steps, self.history.holders, guards=True)
        return list(itertools.islice((n for n in behind if n in self.history.tests), 1))

    def passed_over(self) -> list[int]:
        """The tests that let the mistake pass on which the next update was due."""
        run, t = self.run, self.found.agreed
        changes = self.history.start, *self.history.updates
        since = max(changes[t].steps)
        until = min(changes[t + 1].steps) if t + 1 < len(changes) else len(run.steps)
        tests = [n for n in self.history.tests if since < n < until]
        if run.line(tests):
            return tests
        firing = {run.steps[n].place for n in self.deciding}
        idle = [n for n in tests if run.places[n].kind == "if" and run.steps[n].place not in firing]
        return idle or [n for n in tests[-1:] if n == self.exit]

    @functools.cached_property
    def direct_tests(self) -> set[int]:
        """The steps that the weights reach without passing a comparison."""
        return self.run.reached_by(self.history.holders, past_comparisons=False)

    def lists_the_mistakes(self, test: int) -> bool:
        """Whether a test of all the examples at once found just those that need an update."""
        odds = self.found.walk.dynamics.judge(self.found.paths[0][-1].weights).odds
        mask = tuple(float(each > 0) for each in odds)
        rows = tuple(float(n) for n, each in enumerate(odds) if each)
        return not {mask, rows}.isdisjoint(self.run.steps[test].values.values())

    def adds_another_count(self, n: int) -> bool:
        """As in `total += errors`, where either count may be the wrong one."""
        run, step = self.run, self.run.steps[n]
        others = [v for v in step.sources if v not in step.values and v in run.tracks]
        return any(
            isinstance(value, float) and v in run.steps[m].sources
            for v in others
            for m, value in run.tracks[v].items()
        )

    def cursor(self) -> list[int]:
        """What moves on from one example to the next: a `for`, a step, or a wrap-around."""
        run = self.run
        tests = [
            n for test in sorted(self.deciding or self.history.tests)[:1] for n in run.alike(test)
        ]
        feeding = [*run.behind(tests, self.history.holders, guards=False)]
        moves = [n for n in feeding if n in self.inside and n not in self.updating]
        if loops := [n for n in moves if run.is_loop(n)]:
            is_direct = not any(run.steps[n].values.keys() & self.sequences(loops) for n in feeding)
            is_alone = self.deciding <= {*tests}
            return loops if is_direct and is_alone else []
        tracks = ((v, run.tracks[v]) for n in moves for v in run.steps[n].values)
        indices = {
            v for v, track in dict(tracks).items() if any(run.counts_up(n, v) for n in track)
        }
        moves = [n for n in self.inside if indices & run.steps[n].values.keys()]
        wraps = [g for n in moves if not run.steps[n].sources and (g := run.steps[n].guard)]
        return [n for n in wraps if run.places[n].kind == "if"] or moves

    def sequences(self, loops: list[int]) -> set[str]:
        """The variables of the student's own making that these loops go through."""
        read = {v for n in loops for v in self.run.steps[n].sources}
        return {v for v in read if not isinstance(self.run.last(v), float)}

    def read_for(self, n: int) -> set[str]:
        """The variables behind those that a step reads."""
        steps = self.run.steps
        return {v for source in steps[n].sources.values() for v in steps[source].sources}

    @functools.cached_property
    def main_loop(self) -> list[int]:
        """The first lines of the outermost loop that tests and updates, but does not start anew."""
        run = self.run
        around = {run.steps[n].place for n in run.guards(min(self.history.start.steps))}
        for inner in (self.updating or self.history.tests)[:1]:
            loops = [n for n in (inner, *run.guards(inner)) if run.is_loop(n)]
            return next((run.alike(n) for n in loops[::-1] if run.steps[n].place not in around), [])
        return []

    @functools.cached_property
    def inside(self) -> set[int]:
        """The steps of the main loop."""
        found = {*self.main_loop}
        for n, step in enumerate(self.run.steps):
            if step.guard in found:
                found.add(n)
        return found

    @functools.cached_property
    def exit(self) -> int | None:
        """The test by which the run left the main loop."""
        run = self.run
        tests = (n for n in self.inside if run.is_loop(n) or run.places[n].leaves)
        return max(tests, default=None) if run.ended else None

    def used_up_loop(self) -> list[int]:
        """An inner `for` that had nothing left to go through in the last pass."""
        run = self.run
        last_pass = [n for n in self.inside if n > self.main_loop[-1]]
        loops = [n for n in last_pass if run.places[n].kind == "for"]
        return loops if len(loops) == 1 else []
