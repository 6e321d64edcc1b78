"""Adds the example, the student's own run and the line to what a failure has to say."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from grader.judge.checks.outcome import Failure
from grader.judge.checks.trial import Trial
from grader.judge.explaining.examples import Comparison, compared
from grader.judge.explaining.repair import repairable_lines, repaired_line
from grader.judge.explaining.run import Run
from grader.judge.explaining.sightings import Sighting, any_run
from grader.judge.subject import Subject
from grader.judge.verdict import Verdict
from grader.result import Example, Excerpt, Feedback

_HAVE_A_LINE = "crashed", "syntax-error", "out-of-memory", "hard-coded-shape"
"""Faults that come with the line on which they happen."""
_SEEDING = "seed", "default_rng", "RandomState", "Random", "PCG64", "MT19937"


class Study(Protocol):
    """What an algorithm makes of a traced run. A label of None is a mistake with no name."""

    @property
    def comparison(self) -> Comparison | None:
        """None if the run is one that a correct program can make."""

    def shows(self, label: str | None) -> bool:
        """Whether the first difference is one that this mistake makes."""

    def line(self, label: str | None) -> Excerpt | None:
        """The line that makes the mistake, if the run leaves no doubt."""


@dataclass(frozen=True, eq=False)
class Explainer:
    trial: Trial
    subject: Subject
    verdict: Verdict

    def __call__(self, failure: Failure) -> Feedback:
        feedback, label = failure.feedback, next(iter(failure.mistakes), None)
        sighting = failure.show() if failure.show else None
        if sighting and isinstance(sighting.outcome, Failure):
            # The sentence must be about the data that is shown.
            feedback = replace(feedback, message=sighting.outcome.feedback.message)
        if label in _HAVE_A_LINE:
            shown = sighting.example if sighting else feedback.example
            return replace(feedback, example=self._usable(shown))
        if not (sighting := sighting or (self._any_run if label else None)):
            return feedback
        run = sighting.run
        study = sighting.rules[0].moves_like().study(sighting, self.verdict.rules)
        shown = feedback.example or _example(sighting, study, label, self._has_other_flaws(failure))
        feedback = replace(feedback, example=self._usable(shown))
        if feedback.excerpt or not run:
            return feedback
        line = _LINES[label](sighting, run) if label in _LINES else None
        line = line or (study and study.line(label)) or repaired_line(sighting)
        if line and not label and line not in (repairable_lines(sighting) or [line]):
            # A right update looks wrong on data that another line has spoilt.
            return feedback
        return replace(feedback, excerpt=line)

    @functools.cached_property
    def _any_run(self) -> Sighting | None:
        return None if self.verdict.broken else any_run(self.trial, self.subject)

    def _has_other_flaws(self, failure: Failure) -> bool:
        """Whether the sighting was found for several named mistakes at once."""
        others = (each for each in self.verdict.failures.values() if each is not failure)
        return any(each.mistakes and each.show is failure.show for each in others)

    def _usable(self, example: Example | None) -> Example | None:
        """A snippet calls the stated function, which adapted code does not have."""
        return replace(example, snippet="") if example and self.trial.adapted else example


def _example(
    sighting: Sighting, study: Study | None, label: str | None, has_other_flaws: bool
) -> Example | None:
    if study and study.comparison:
        if study.shows(label):
            return compared(
                sighting.subject,
                sighting.case,
                sighting.seed or 0,
                sighting.answer,
                study.comparison,
            )
        if has_other_flaws:
            return None
    return sighting.example


def _malformed_result(sighting: Sighting, run: Run) -> Excerpt | None:
    """The `return`, if it has too few parts, too many, or a number in the place of a vector."""
    parts, wanted = run.parts(run.result), sighting.subject.returns
    is_misshapen = len(parts) != len(wanted) or isinstance(parts[0], float)
    is_last = run.places[run.result].kind in ("return", "plain")
    return run.line([run.result]) if is_misshapen and is_last else None


def _other_method(_: Sighting, run: Run) -> Excerpt | None:
    """The library's fit, or the formula of a function that has no loop."""
    if fits := run.calling(["fit"]):
        return run.line(fits)
    origin = run.origin(run.result, *run.parts(run.result)[:1])
    is_formula = origin != run.result or not run.steps[origin].sources
    return run.line([origin]) if is_formula and not run.in_loop else None


_LINES: dict[str | None, Callable[[Sighting, Run], Excerpt | None]] = {
    "bad-return": _malformed_result,
    "fixed-seed": lambda _, run: run.line(run.calling(_SEEDING)),
    "not-this-algorithm": _other_method,
}
"""For the mistakes that any problem can have."""
