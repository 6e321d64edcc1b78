"""The three randomised rules.

Each takes `test`, an `X, y` on which to measure `e_test`. The two that need not halt take `limit`,
and raise `TooManyUpdates` when a run goes past that many updates.
"""

import math

import numpy as np
from numpy.random import Generator

from reference.batch.crowd import Crowd
from reference.batch.mistakes import Urns, cutoffs, find_wrong
from reference.batch.runs import Data, Runs, simulate
from reference.scoring import Floats


def simulate_shuffled(
    X: Floats,
    y: Floats,
    *,
    runs: int,
    sign0: str,
    rng: Generator,
    test: Data | None = None,
    limit: float = math.inf,
) -> Runs:
    """`pla_shuffled`: the next update is on the first mistake ahead in the run's own order."""
    cutoff = cutoffs(y, sign0)
    # Examples sit on the even numbers of a clock face, and the hand on the odd one after the last
    # update. Unsigned subtraction wraps round, so hand − seat is largest for the nearest ahead,
    # and never 0.
    face = np.arange(0, 2 * len(y), 2, dtype=np.min_scalar_type(2 * len(y)))

    def rule(crowd: Crowd) -> None:
        seats = rng.permuted(np.tile(face, (len(crowd.going), 1)), axis=1)
        hand = np.full(len(seats), face[-1] + 1, dtype=face.dtype)
        while True:
            nearness = hand[:, None] - seats
            nearness *= find_wrong(crowd.margins, cutoff, sign0, rng)
            rows, examples = np.arange(len(seats)), nearness.argmax(axis=1)
            hand, done = seats[rows, examples] + 1, nearness[rows, examples] == 0
            if done.any():
                crowd.stop(done)
                if done.all():
                    return
                seats, hand, examples = seats[~done], hand[~done], examples[~done]
            crowd.update(examples)

    return simulate(rule, X, y, runs=runs, sign0=sign0, test=test, limit=limit)


def simulate_random(
    X: Floats,
    y: Floats,
    *,
    runs: int,
    streak: int,
    sign0: str,
    rng: Generator,
    repeat: bool = False,
    test: Data | None = None,
    limit: float = math.inf,
) -> Runs:
    """`pla_random`, or with `repeat` `pla_repeat`, until `streak` picks in a row are correct.

    When a pick is wrong with chance p, the streak comes first with chance (1 − p)^streak.
    Otherwise the next update is on a uniformly random mistake.
    """
    cutoff = cutoffs(y, sign0)
    # A pick and a toss are one pick among 2N: each example once with heads, and once with tails.
    choices = 2 * len(y) if sign0 == "coin" else len(y)
    chance_to_stop = (1 - np.arange(choices + 1) / choices) ** streak

    def rule(crowd: Crowd) -> None:
        last = None
        while True:
            wrong = crowd.margins < cutoff
            urns = Urns(np.hstack([wrong, crowd.margins <= 0]) if sign0 == "coin" else wrong)
            examples = urns.draw(rng) % len(y)
            done = rng.random(len(examples)) < chance_to_stop.take(urns.sizes)
            if repeat and last is not None:
                margins = crowd.margins[np.arange(len(last)), last]
                again = find_wrong(margins, cutoff[last], sign0, rng)
                examples, done = np.where(again, last, examples), done & ~again
            if done.any():
                crowd.stop(done)
                if done.all():
                    return
                examples = examples[~done]
            crowd.update(last := examples)

    return simulate(rule, X, y, runs=runs, sign0=sign0, test=test, limit=limit)


def simulate_pocket(
    X: Floats,
    y: Floats,
    *,
    runs: int,
    max_updates: int,
    sign0: str,
    rng: Generator,
    return_last: bool = False,
    test: Data | None = None,
) -> Runs:
    """`pocket`. With `return_last`, the same walk measured where it ends, as if with no pocket."""
    cutoff = cutoffs(y, sign0)

    def rule(crowd: Crowd) -> None:
        best, fewest = crowd.weights.copy(), np.full(len(crowd.going), len(y) + 1)
        while True:
            urns = Urns(find_wrong(crowd.margins, cutoff, sign0, rng))
            better = urns.sizes < fewest[crowd.going]
            best[crowd.going[better]] = crowd.weights[better]
            fewest[crowd.going[better]] = urns.sizes[better]
            examples, done = urns.draw(rng), (urns.sizes == 0) | (crowd.step == max_updates)
            if done.any():
                crowd.stop(done)
                if done.all():
                    break
            crowd.update(examples[~done])
        if not return_last:
            crowd.final = best

    return simulate(rule, X, y, runs=runs, sign0=sign0, test=test, limit=max_updates)
