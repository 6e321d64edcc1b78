"""Finds the line that makes a mistake, by the part that each statement played in a traced run.

The judge has said what is wrong. Where that part has one statement, the mistake is made there.
Where it has several and the run does not tell them apart, no line is given.
"""

from collections.abc import Callable, Iterable

import numpy as np

from grader.judge.explaining.run import name_of
from grader.linear.runs.following import Difference
from grader.linear.runs.roles import Roles
from grader.result import Excerpt

Steps = Iterable[int]
"""A line is sure if they are all at one place."""

_DRAWS = {"choice", "choices", "integers", "randint", "randrange", "sample", "permutation"}
_AMONG_MISTAKES = "last-mistake", "worst-mistake"


class Lines(Roles):
    """Each finder gives the steps that make one kind of mistake, or none if it cannot tell."""

    def of(self, label: str | None, aspect: str | None) -> Excerpt | None:
        find, _ = _known(label, aspect)
        return self.run.line(find(self))

    def first_difference(self) -> Steps:
        """For a mistake with no name: the statement of the step that broke a rule."""
        if self.difference is Difference.NEEDLESS:
            # A test from before the last update may have been right then.
            since = max([self.history.start, *self.history.updates][self.found.agreed].steps)
            return [n for n in self.test() if n > since]
        if self.difference is Difference.START:
            return self.start()
        return self.update() if self.difference is Difference.STEP else ()

    def start(self) -> Steps:
        """Where the weights that start wrong were set."""
        right = np.frombuffer(self.found.walk.dynamics.start())
        steps = self.moving(self.history.start, right)
        return [self.origin(max(steps))] if steps else ()

    def update(self) -> Steps:
        """The statement that moved a weight wrongly, or the only one that moves any."""
        if self.difference is not Difference.STEP:
            return self.lost() or map(self.origin, self.updating)
        update, state = self.history.updates[self.found.agreed], self.found.paths[0][-1]
        if (pick := self.found.picks[self.found.agreed]) is None:
            return map(self.origin, update.steps)
        right = np.frombuffer(
            self.found.walk.dynamics.corrected(state.weights, pick, state.updates)
        )
        if steps := self.moving(update, right):
            # Each weight is moved once, so every one of these steps is wrong by itself.
            return [self.origin(steps[0])]
        if idle := self.idle_in(update):
            return idle
        # Some weights were left as they were. If a threshold alone moved, it was not the cause.
        values = (value for n in update.steps for value in self.run.steps[n].values.values())
        return self.lost() or (self.updating if any(map(np.ndim, values)) else ())

    def demotion(self) -> Steps:
        """The update that lowers nothing, or the test that never lets one happen."""
        if self.difference is Difference.STEP:
            return self.update()
        tests = self.passed_over()
        is_idle = not any(step.guard in tests and step.values for step in self.run.steps)
        return self.lost() or (tests if is_idle else ())

    def test(self) -> Steps:
        """The comparison that tells a mistake, unless it takes a second one to finish that."""
        if self.difference is Difference.NEEDLESS:
            tests = self.test_of(self.history.updates[self.found.agreed])
            if any(map(self.lists_the_mistakes, tests)):
                return self.draw()
        elif self.difference in (Difference.STOPS, Difference.ORDER):
            tests = self.passed_over()
        else:
            tests = [] if self.difference is Difference.STEP else self.history.tests
        read = [each for n in tests for each in self.run.steps[n].sources.items()]
        if not {n for _, n in read}.isdisjoint(self.run.calling(["max", "argmax"])):
            # A tie between classes is settled where the highest score is chosen.
            return ()
        moving = (n for v, n in read if v not in self.history.holders and n in self.beside)
        return tests if self.direct_tests.issuperset(tests) and not any(moving) else ()

    def threshold(self) -> Steps:
        """The test, or the line that sets a threshold which only tests read."""
        own, case = self.own, self.found.sighting.case
        if own and own.last_input != self.right.last_input:
            return self.returning
        if self.difference in (Difference.START, Difference.STEP):
            return self.first_difference()
        if own is None:
            return ()
        steps, tests = self.run.steps, {*self.history.tests}
        settings = [
            n
            for n in self.run.behind(tests, self.history.holders, guards=False)
            if [*steps[n].values.values()] == [own.threshold.of(case)] and n not in self.run.in_loop
            if all(m in tests for m, step in enumerate(steps) if n in step.sources.values())
        ]
        return settings or self.test()

    def result(self) -> Steps:
        """Where the last part of the result was worked out."""
        run = self.run
        return [run.origin(n, *run.parts(n)[-1:]) for n in self.returning]

    def scaling(self) -> Steps:
        """Where the weights were scaled: in each update, or for the result."""
        if self.difference is not Difference.RESULT:
            return self.update()
        return [self.run.origin(n, *self.run.parts(n)[:1]) for n in self.returning]

    def count(self) -> Steps:
        """What is returned as the count, unless that is a counter."""
        run, answer = self.run, self.found.sighting.answer
        if self.difference is Difference.START and self.starts_with_an_update():
            return self.start()
        if not (answer and answer.updates is not None):
            return ()
        counters = [
            v for v in run.tracks if self.run.last(v) == answer.updates and ":return" not in v
        ]
        if any(answer.updates in (part, np.size(part)) for part in run.parts(run.result)[-1:]):
            passed_on = run.places[run.result].passes_on
            read = run.steps[run.result].sources
            if not (counters := [v for v in counters if v in read and name_of(v) in passed_on]):
                return self._listed() or self.result()
        return self._counter(*counters) if len(counters) == 1 else ()

    def _counter(self, variable: str) -> Steps:
        """Its reset, its start, an update that it misses, or its rise."""
        run = self.run
        first, *rises = track = run.tracks[variable]
        resets = [n for n in track if n in run.in_loop and not run.counts_up(n, variable)]
        if resets:
            return resets if {*rises} - {*resets} else self.returning
        if any(self.adds_another_count(n) for n in rises):
            return ()
        if run.is_loop(first):
            return track
        if len(rises) == len(self.history.updates) and track[first] != 0:
            return [first]
        counted = set(map(self.decided_by, rises))
        uncounted = [n for n in self.updating if self.decided_by(n) not in counted]
        is_a_branch = not rises or len(uncounted) < len(self.updating)
        return uncounted if uncounted and is_a_branch else rises

    def _listed(self) -> list[int]:
        """Where a list that is returned, and whose length is the count, starts with an item."""
        firsts = (min(self.run.tracks[variable].items()) for variable in self.kept())
        return [n for n, value in firsts if isinstance(value, tuple) and value]

    def order(self) -> Steps:
        """The test that stays on an example or leaves it, or what chooses the next."""
        own, right = self.own, self.right
        if own and {own.resume, right.resume} == {"same", "next"}:
            # A test that leaves a loop shares the job with that loop.
            return () if any(self.run.places[n].leaves for n in self.deciding) else self.deciding
        if own and own.order in _AMONG_MISTAKES:
            return self.pick()
        is_drawn = right.order != "given" and (not own or own.resume == right.resume)
        return (is_drawn and [*self.draw(), *self.run.calling(["shuffle"])]) or self.cursor()

    def draw(self) -> Steps:
        """The calls that pick at random."""
        return [n for n in self.run.calling(_DRAWS) if not self.run.places[n].is_lost]

    def skipping(self) -> Steps:
        """What chooses the next example, unless it is seen to come to all of them."""
        if self.right.order == "given":
            cursor = self.cursor()
            loops = [m for n in cursor[:1] if self.run.is_loop(n) for m in self.run.alike(n)]
            first_pass = [
                n for n in loops if self.run.steps[n].guard == self.run.steps[min(loops)].guard
            ]
            # A `for` makes one step more than it has items.
            return () if len(first_pass) > self.found.walk.case.size else cursor
        return () if self.right.order == "random-mistake" else self.draw()

    def restart(self) -> Steps:
        """A `break` or a reset of the index after an update, or else the choice of a mistake."""
        run = self.run
        if not self.updating or self.right.order == "random-mistake":
            return self.pick()
        beside = self.beside
        feeding = {*run.behind(self.history.tests, self.history.holders, guards=False)}
        resets = [n for n in beside if n in feeding and 0 in run.steps[n].values.values()]
        resets = [n for n in resets if not run.steps[n].sources]
        if jumps := [n for n in beside if run.places[n].kind == "break"] or resets:
            return jumps
        if run.places[self.updating[0]].kind == "return":
            return self.updating
        return (n for n in self.pick() if not run.is_loop(n))

    def pick(self) -> Steps:
        """The statement that takes one example out of the mistakes."""
        run = self.run
        for update in self.updating[:1]:
            sources = run.steps[update].sources.items()
            if given := [(n, v) for v, n in sources if v not in self.history.holders]:
                n, variable = max(given)
                value = run.steps[n].values.get(variable)
                n = n if value is None else run.origin(n, value)
                if run.steps[n].sources or run.is_loop(n):
                    is_a_list = run.places[n].compares and not isinstance(value, float)
                    yield update if is_a_list else n

    def stop(self) -> Steps:
        """The test that ended the run or, if this run is right, the only other one that can."""
        if not self.main_loop:
            return ()
        run, main, taken = self.run, self.main_loop[0], self.exit
        if self.difference not in (*_STOPPING, Difference.RESULT) or taken is None:
            updates = {run.steps[n].place for n in self.deciding}
            exits = [n for n in self.inside if run.places[n].leaves]
            exits = [n for n in exits if run.steps[n].place not in updates]
            exits += [main] * (run.places[main].kind != "forever")
            if taken is None or not run.line(exits):
                untaken = [n for n in exits if taken and run.places[n] is not run.places[taken]]
                return untaken if untaken and not self.right.cap else exits
        if used_up := self.used_up_loop():
            return used_up
        place, sources = run.places[taken], [*run.steps[taken].sources.values()]
        if place.kind != "for" and not (place.compares or place.calls) and len(sources) == 1:
            # It only reads a flag.
            return sources if run.places[sources[0]].compares else ()
        return [taken]

    def budget(self) -> Steps:
        """The count that the budget is held against, if it is not one of updates."""
        run = self.run
        for main in self.main_loop[-1:]:
            for variable in run.steps[main].sources:
                rises = [n for n in run.tracks.get(variable, ()) if n in self.inside]
                is_counter = all(run.counts_up(n, variable) for n in rises)
                is_off = rises and abs(len(rises) - len(self.history.updates)) > (not run.ended)
                if is_counter and is_off and isinstance(self.run.last(variable), float):
                    return rises
        return self.stop()

    def patience(self) -> Steps:
        """The test that ended the run, unless it only hands on a helper's finding."""
        taken = self.exit
        is_own = taken and not any(v.endswith(":return") for v in self.read_for(taken))
        return [taken] if taken and is_own else ()

    def streak(self) -> Steps:
        """A reset that goes to another name, or else the one statement that counts."""
        exits = self.run.alike(self.exit) if self.exit else ()
        read = (n for each in exits for n in self.run.steps[each].sources.values())
        resets = [n for n in self.unread() if 0 in self.run.steps[n].values.values()]
        return resets or (n for n in read if n in self.inside)

    def aliasing(self) -> Steps:
        """Where the returned variable was last set, or the `return` if that was by an update."""
        run = self.run
        for variable in self.kept():
            sets = [n for n in run.tracks[variable] if name_of(variable) in run.places[n].assigns]
            is_working = variable in self.history.variables
            yield from [run.result] if is_working else self.inside.intersection(sets[-1:])

    def keeping(self) -> Steps:
        """The comparison that decides what goes in the pocket."""
        run = self.run
        for n in (n for v in self.kept() for n in run.tracks[v] if n in self.inside):
            guard = run.steps[n].guard
            if n not in self.updating and guard is not None:
                is_decided = run.places[guard].compares and not run.places[guard].leaves
                is_decided = is_decided and guard not in self.deciding
                yield guard if is_decided else n


_STOPPING = Difference.STOPS, Difference.GOES_ON, Difference.PATIENCE
_TESTING = Difference.NEEDLESS, Difference.ORDER, Difference.STOPS
_ANY = tuple(Difference)

Known = tuple[Callable[[Lines], Steps], tuple[Difference, ...]]
_UNKNOWN: Known = Lines.first_difference, _ANY
_KNOWN: dict[str | None, Known] = {
    "update": (Lines.update, (Difference.STEP,)),
    "order": (Lines.order, (Difference.ORDER, Difference.STOPS)),
    "stop": (Lines.stop, (*_STOPPING, Difference.RESULT)),
    "count": (Lines.count, (Difference.COUNT, Difference.START)),
    "pocket": (Lines.keeping, (Difference.RESULT,)),
    "threshold": (Lines.update, (Difference.STEP,)),
    "length": (Lines.result, (Difference.RESULT,)),
    "predictions": (Lines.result, (Difference.RESULT,)),
    "not-this-algorithm": _UNKNOWN,
    "wrong-start": (Lines.start, (Difference.START,)),
    "never-starts": (Lines.test, (Difference.STOPS,)),
    "updates-when-correct": (Lines.test, (Difference.NEEDLESS,)),
    "wrong-sign0": (Lines.test, (*_TESTING, Difference.STEP)),
    "wrong-threshold": (Lines.threshold, (*_TESTING, Difference.START, Difference.STEP)),
    "no-demotion": (Lines.demotion, (Difference.STEP, Difference.ORDER, Difference.STOPS)),
    "normalised-weights": (Lines.scaling, (Difference.RESULT, Difference.STEP)),
    "restarts-scan": (Lines.restart, (Difference.ORDER,)),
    "picks-last-mistake": (Lines.pick, (Difference.ORDER,)),
    "skips-examples": (Lines.skipping, (Difference.ORDER, Difference.STOPS)),
    "fixed-seed": (lambda _: (), ()),
    "streak-not-reset": (Lines.streak, _STOPPING),
    "wrong-patience": (Lines.patience, _STOPPING),
    "budget-overshoot": (Lines.budget, _STOPPING),
    "returns-last-weights": (Lines.aliasing, (Difference.RESULT, Difference.COUNT)),
    "updates-from-pocket": (Lines.first_difference, (Difference.STEP, Difference.NEEDLESS)),
}
"""By label, or else by aspect: where a mistake is made, and how it can first show in a run."""


def differences_of(label: str | None, aspect: str | None) -> tuple[Difference, ...]:
    return _known(label, aspect)[1]


def _known(label: str | None, aspect: str | None) -> Known:
    return _KNOWN.get(label) or _KNOWN.get(aspect) or _UNKNOWN
