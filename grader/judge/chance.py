"""Lets a random step be written as straight-line code, and still be enumerated exactly."""

import bisect
import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import numpy as np

T = TypeVar("T")

NEGLIGIBLE = 1e-20
"""What happens less often is not followed further. All of it together is far below any risk."""


class Chance:
    """Follows a script of choices, and queues every alternative that it meets beyond the script."""

    def __init__(self, script: list[int], queue: list[list[int]]) -> None:
        self.probability = 1.0
        self._script = script
        self._queue = queue
        self._made = 0

    def choose(self, weights: Sequence[float]) -> int:
        """An index, with a probability in proportion to its weight."""
        if self._made == len(self._script):
            first, *others = (index for index, weight in enumerate(weights) if weight > 0)
            others = others if self.probability > NEGLIGIBLE else []
            self._queue.extend([*self._script, other] for other in others)
            self._script.append(first)
        index = self._script[self._made]
        self._made += 1
        self.probability *= weights[index] / sum(weights)
        return index

    def flip(self, probability: float) -> bool:
        if probability in (0, 1):
            return probability == 1
        return self.choose((1 - probability, probability)) == 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.choose([1] * len(options))]

    def shuffled(self, options: Sequence[T]) -> tuple[T, ...]:
        return self.pick(list(itertools.permutations(options)))

    def subset(self, options: Sequence[T], size: int) -> tuple[T, ...]:
        return self.pick(list(itertools.combinations(options, size)))


class Dice(Chance):
    """Makes each choice at random, for one run on a case whose runs are too many to list."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng

    def choose(self, weights: Sequence[float]) -> int:
        sums = list(itertools.accumulate(weights))
        return bisect.bisect(sums, self._rng.random() * sums[-1])

    def shuffled(self, options: Sequence[T]) -> tuple[T, ...]:
        return tuple(options[n] for n in self._rng.permutation(len(options)))

    def subset(self, options: Sequence[T], size: int) -> tuple[T, ...]:
        return self.shuffled(options)[:size]


def branches(step: Callable[[Chance], T]) -> Iterator[tuple[T, float]]:
    """Every result that `step` can have, with its probability."""
    queue: list[list[int]] = [[]]
    while queue:
        chance = Chance(queue.pop(), queue)
        yield step(chance), chance.probability
