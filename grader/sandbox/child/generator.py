"""Makes numpy quicker at drawing one index, which can be most of a learner's time."""

from typing import Any

import numpy as np

_MOST = 8192
_INDICES = list(np.arange(_MOST))
"""Made once, since making a numpy integer takes as long as drawing one."""


class Generator(np.random.Generator):
    """The `rng` that a student's function is given.

    The remainder of 64 random bits favours no index by more than one part in 10¹⁵.
    """

    def __init__(self, bits: np.random.BitGenerator) -> None:
        super().__init__(bits)
        self._draw = bits.random_raw

    def integers(self, low: Any, high: Any = None, *args: Any, **options: Any) -> Any:
        if args or options or not (size := _size_of_range(low, high)):
            return super().integers(low, high, *args, **options)
        return _INDICES[self._draw() % size]

    def choice(self, a: Any, *args: Any, **options: Any) -> Any:
        if args or options or not (size := _size_of_options(a)):
            return super().choice(a, *args, **options)
        return _option(a, self._draw() % size)


def speed_up_global_draws() -> None:
    """Replaces `np.random.randint` and `np.random.choice` with ones that draw the same, sooner."""
    randint, choice = np.random.randint, np.random.choice
    draw = np.random.mtrand.get_bit_generator().random_raw

    def below(size: int) -> int:
        mask = (1 << (size - 1).bit_length()) - 1
        while (index := mask and draw() & mask) >= size:
            pass
        return index

    def quick_randint(low: Any, high: Any = None, *args: Any, **options: Any) -> Any:
        size = 0 if args or options else _size_of_range(low, high)
        return below(size) if size else randint(low, high, *args, **options)

    def quick_choice(a: Any, *args: Any, **options: Any) -> Any:
        # Unlike a generator's `choice`, this one must refuse a list of rows.
        a = np.asarray(a) if type(a) is list else a
        size = 0 if args or options else _size_of_options(a)
        return _option(a, below(size)) if size else choice(a, *args, **options)

    vars(np.random).update(randint=quick_randint, choice=quick_choice)


def _size_of_range(low: Any, high: Any) -> int:
    """How many numbers the range holds, if it is a short one that starts at 0. Otherwise 0."""
    size = low if high is None else high if type(low) is int and low == 0 else None
    return size if type(size) is int and 0 < size <= _MOST else 0


def _size_of_options(a: Any) -> int:
    is_row = type(a) is list or (type(a) is np.ndarray and a.ndim == 1)
    return _size_of_range(len(a) if is_row else a, None)


def _option(a: Any, index: int) -> Any:
    return index if type(a) is int else np.asarray(a)[index]
