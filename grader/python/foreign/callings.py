"""Every way to call a learner that its names allow, likeliest first."""

import itertools
import re
from collections.abc import Iterator, Sequence

from grader.python.foreign.callee import Callee
from grader.python.foreign.conventions import BUDGETS, DATA, FILES, LABELLED, STYLES, Gift
from grader.python.foreign.orders import Calling
from grader.python.foreign.slots import Slot

_TEST_SET = r"test|val|out|dev|_te?$|^te?_|[xy]te?$|2$"
_MOST_LOOKED_AT = 20_000
_MOST_ASSIGNMENTS = 48
_FARTHEST = 12
"""The sum of the places that an assignment's gifts have among their slots' options."""


def callings(callee: Callee) -> list[Calling]:
    multiplies = callee.goal.cues.multiplies
    keys = [slot.key for slot in callee.slots]
    ranked = [
        (
            cost + place / 2 + (zero_one and not multiplies),
            Calling(tuple(zip(keys, map(str, gifts), strict=True)), style, adds_x0, zero_one),
        )
        for cost, gifts in itertools.islice(_assignments(callee), _MOST_ASSIGNMENTS)
        for place, style in enumerate(_styles(set(gifts), callee.learner.text))
        for zero_one in (False, True)
        # Code with a bias of its own would also learn with x0, so it must be tried without first.
        for adds_x0 in ((False,) if multiplies else (False, True))
    ]
    return [calling for _, calling in sorted(ranked, key=lambda pair: pair[0])]


def _assignments(callee: Callee) -> Iterator[tuple[int, tuple[str, ...]]]:
    options = [callee.meanings.options(slot) for slot in callee.slots]

    def costing(total: int, start: int) -> Iterator[tuple[str, ...]]:
        if start == len(options):
            yield from [()] * (total == 0)
            return
        for cost, gift in enumerate(options[start][: total + 1]):
            yield from ((gift, *rest) for rest in costing(total - cost, start + 1))

    every = ((total, gifts) for total in range(_FARTHEST + 1) for gifts in costing(total, 0))
    for total, gifts in itertools.islice(every, _MOST_LOOKED_AT):
        has_budget = any(gift in BUDGETS for gift in gifts)
        if _delivers_data(callee.slots, gifts) and has_budget == callee.goal.has_budget:
            yield total, gifts


def _delivers_data(slots: Sequence[Slot], gifts: Sequence[str]) -> bool:
    """In one form, and once to the parameters of each call, except for a test set."""
    data = [(slot, gift) for slot, gift in zip(slots, gifts, strict=True) if gift in DATA]
    forms = {gift for _, gift in data}
    training = [
        (slot.step, gift)
        for slot, gift in data
        if slot.kind == "parameter" and not re.search(_TEST_SET, slot.name.lower())
    ]
    return (
        bool(forms)
        and (Gift.X in forms) == (Gift.Y in forms)
        and len(forms & {*LABELLED}) <= 1
        and len(forms & {*FILES}) <= 1
        and len(set(training)) == len(training)
    )


def _styles(gifts: set[str], text: str) -> Iterator[str]:
    """Those that differ in what these gifts make use of."""
    has_examples = bool(gifts & {Gift.X, *LABELLED})
    styles: dict[tuple[object, ...], str] = {}
    for name, style in STYLES.items():
        used = (
            has_examples and style.X,
            Gift.Y in gifts and style.y,
            Gift.START in gifts and style.w,
        )
        if re.search(style.needs, text):
            styles.setdefault(used, name)
    return iter(styles.values())
