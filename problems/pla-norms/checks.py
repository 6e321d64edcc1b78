import math
from dataclasses import replace

import numpy as np
from msgspec import structs

from grader.authoring import Evidence, Feedback, Mistake, Task, Trial, check
from grader.linear import growth, signs, statistics
from grader.linear.exercise import LinearExercise
from grader.linear.learner import Size
from grader.linear.mistakes import ordering
from grader.linear.mistakes.updating import BIAS_NOT_UPDATED, IGNORES_DATA, PERCEPTRON_UPDATE
from grader.linear.norms import Norms, NormsSubject
from grader.linear.subjects import perceptron_subject
from reference.generators import separable

LENGTH = "The proof follows ‖w‖, the square root of the sum of all the squared weights."
ONE_EACH = "t counts updates, so the list has one length for each of them."

NOTING = (
    Mistake(
        "wrong-norm",
        "What you note is not the Euclidean length of the whole of w.",
        LENGTH,
        "For w = (1, 2, −2) it should be 3. Check the square root, and that w₀ is included.",
        aspect="length",
        variations=[{"power": 2}, {"norm": 1}, {"norm": math.inf}, {"first_weight": 1}],
    ),
    Mistake(
        "notes-before-update",
        "You note the length before each update, so the last w is missing from the list.",
        "wₜ is what update number t leaves.",
        "Which comes first in your loop, the update or the note?",
        aspect="length",
        variations=[{"noted_before": True}],
    ),
    Mistake(
        "count-off-by-one",
        "Your list has one length more or fewer than there were updates.",
        ONE_EACH,
        "It begins with the length after the first update, and not with ‖w₀‖ = 0.",
        aspect="count",
        counts=[
            lambda tally, count: count == tally.updates + 1,
            lambda tally, count: count == max(tally.updates - 1, 0),
        ],
    ),
    Mistake(
        "returns-last-weights",
        "You return the length of the last w alone.",
        ONE_EACH,
        "Is the line that notes a length inside the loop?",
        aspect="count",
        counts=[lambda tally, count: count in (1, min(tally.updates, 1))],
    ),
    Mistake(
        "counts-visits",
        "You note a length after every pick, and not only after an update.",
        ONE_EACH,
        "Check which block the line that notes a length belongs to.",
        aspect="count",
        counts=[lambda tally, count: count >= tally.streak],
    ),
)


def first_steps(evidence: Evidence):
    """The first two cases take at most one update, so a length there gives the step."""
    twins = ((case.X[0], a.values[0]) for case, a in evidence.answers() if len(case.y) == 2)
    steps = [length / np.linalg.norm(x) for x, length in twins if length > 0]
    return [{"rate": float(f"{step:.6g}")} for step in steps[:1]]


def scales_every_step(evidence: Evidence) -> bool:
    """With a step such as 0.1, rounding settles the ties, so no rule has the program's odds."""
    changes = [change for change in first_steps(evidence) if change["rate"] != 1]
    rules = (structs.replace(r, **change) for r in evidence.subject.readings for change in changes)
    return any(evidence.log_likelihood(rule) > -math.inf for rule in rules)


def fixes_seed(evidence: Evidence) -> bool:
    """The behaviour is the proof. The text only tells a seed from an order with no chance in it."""
    seeds = evidence.trial.mentions(r"(seed|default_rng|RandomState|Random)\(\s*[^\s)]")
    possible = max(map(evidence.log_likelihood, evidence.subject.readings)) > -math.inf
    return seeds and possible and signs.repeats_itself(evidence)


def from_lengths(mistake: Mistake) -> Mistake:
    """A mistake of PLA's, without the proofs that need the weights themselves."""
    return replace(
        mistake,
        sign={"fixed-seed": fixes_seed, "scaled-update": scales_every_step}.get(mistake.label),
        guesses={"scaled-update": first_steps}.get(mistake.label),
    )


def subject(task: Task) -> NormsSubject:
    patience = task.settings["patience"]
    of_pla = (
        *PERCEPTRON_UPDATE,
        BIAS_NOT_UPDATED,
        *ordering.NOT_RANDOM_PICKS,
        ordering.KEEPS_CORRECTING,
        *ordering.random_stops(patience),
    )
    mistakes = IGNORES_DATA, *NOTING, *map(from_lengths, of_pla)
    learner = Norms(order="picks", streak=Size(n=patience))
    choices = [{}, {"streak": Size(n=patience, plus=1)}]
    return NormsSubject.of(perceptron_subject(task, learner, mistakes, open_choices=choices))


PLA = LinearExercise(subject, data=separable, shape=(100, 10))


@check(0)
def runs(trial: Trial) -> None:
    """Runs, and returns a list of lengths."""
    PLA.require_running(trial)


@check(3)
def update(trial: Trial) -> None:
    """Starts from w = 0, and corrects a mistake by adding y·x."""
    PLA.require(trial, "update")


@check(3)
def order(trial: Trial) -> None:
    """Picks examples at random, with replacement."""
    PLA.require(trial, "order")


@check(2)
def stop(trial: Trial) -> None:
    """Stops after the stated streak of correct picks."""
    PLA.require(trial, "stop")


@check(1)
def tie(trial: Trial) -> None:
    """Treats a score of exactly 0 as the statement says."""
    PLA.require(trial, "tie")


@check(5)
def length(trial: Trial) -> None:
    """Notes the Euclidean length of w after each update."""
    PLA.require(trial, "length")
    growth.every_step(PLA, trial)


@check(3)
def count(trial: Trial) -> None:
    """Notes one length for each update."""
    PLA.require(trial, "count")


@check(1)
def slow_growth(trial: Trial) -> Feedback:
    """Each update adds at most R² to ‖w‖²."""
    return growth.grows_slowly(PLA, trial)


@check(1)
def steady_growth(trial: Trial) -> Feedback:
    """After t updates, ‖w‖ is at least t·ρ."""
    return growth.grows_steadily(PLA, trial)


@check(1)
def update_counts(trial: Trial) -> Feedback:
    """Needs as many updates as a correct program."""
    return statistics.typical_counts(PLA, trial)
