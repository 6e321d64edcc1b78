"""The places through which code takes its inputs, and what each of them may be meant for."""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np

from grader.foreign import conventions
from grader.foreign.conventions import DATA, FILES, LABELLED, SIZES, STYLES, Gift, Role
from grader.foreign.learners import words
from grader.foreign.orders import Calling, Goal

UNSET: Any = object()

_MOST_ASSIGNMENTS = 48
_USUAL_BUDGETS = 50, 100
_USUAL_RUNS = 1000, 2000
_USUAL_ROWS = 100, 200, 256
_WIDE = range(40_000, 50_000)
"""No other setting is likely to be near the number of words in the rcv1 data."""


class Slot(NamedTuple):
    kind: Literal["parameter", "global", "number", "file", "shuffle"]
    name: str
    value: Any = UNSET
    """What it holds if it is given nothing."""
    step: int = 0
    """For a parameter, the place of its function among those that are called."""

    @property
    def key(self) -> str:
        return f"{self.kind} {self.step} {self.name}"


def callings(slots: Sequence[Slot], goal: Goal, text: str) -> list[Calling]:
    """Every way to call the code that its names allow, likeliest first."""
    choices = [list(enumerate(options(slot, goal, text))) for slot in slots]
    reads_file = any(slot.kind == "file" for slot in slots)
    assignments = sorted(
        (sum(cost for cost, _ in picks), index, [gift for _, gift in picks])
        for index, picks in enumerate(itertools.islice(_cheapest_first(choices), 20_000))
        if _delivers_data({gift for _, gift in picks}, reads_file)
    )
    ranked = [
        (
            cost + place / 2 + zero_one * (not goal.cues.multiplies),
            Calling(pairs, style, adds_x0, zero_one),
        )
        for cost, _, gifts in assignments[:_MOST_ASSIGNMENTS]
        for pairs in [tuple((slot.key, str(g)) for slot, g in zip(slots, gifts, strict=True))]
        for place, style in enumerate(_styles(set(gifts), text))
        for zero_one in (False, True)
        # Code with a bias of its own would also learn with x0, so it must be tried without first.
        for adds_x0 in ((False,) if goal.cues.multiplies else (False, True))
    ]
    return [calling for _, calling in sorted(ranked, key=lambda pair: pair[0])]


def options(slot: Slot, goal: Goal, text: str) -> list[str]:
    """Each a `Gift`, or the `repr` of a mode that the code knows."""
    match slot:
        case Slot("file"):
            return list(FILES)
        case Slot("shuffle"):
            return [Gift.ORDER]
        case Slot("number"):
            return _for_number(slot.value, goal, text)
    if switch := _for_switch(slot, goal, text):
        return switch
    is_counter = re.search(rf"\b{slot.name} \+= 1\b", text) and "def __init__" not in text
    if is_counter and slot.value is UNSET:
        return [Gift.ZERO]
    role = _role(slot, goal, text)
    gifts = [
        g for g in (role.gifts if role else conventions.GUESSES) if _suits(g, slot, goal, text)
    ]
    if slot.value is UNSET and slot.kind == "parameter":
        return [*gifts] or [Gift.NO_CAP]
    if slot.value is UNSET:
        return [*gifts, Gift.KEEP] if role else [Gift.KEEP, *gifts]
    if role is None:
        return [Gift.KEEP, *(gift for gift in gifts if gift in (*DATA, Gift.BUDGET))]
    if _prefers_own_value(slot, gifts, goal):
        return [Gift.KEEP, *gifts]
    return [*gifts, Gift.KEEP]


def is_guess(slot: Slot, gift: str, goal: Goal, text: str) -> bool:
    """Whether `gift` could be wrong without the probes showing it, and no name vouches for it."""
    if slot.kind == "number":
        return gift == Gift.ONE
    harmless = gift in (*DATA, Gift.KEEP, Gift.START, Gift.BUDGET) or slot.kind == "shuffle"
    known = harmless or _role(slot, goal, text) or len(options(slot, goal, text)) == 1
    return not (known or _for_switch(slot, goal, text))


def _role(slot: Slot, goal: Goal, text: str) -> Role | None:
    roles = (*conventions.WINNOW_ROLES * goal.cues.multiplies, *conventions.ROLES)
    by_use = (role for role in roles if re.search(role.uses.replace("@", slot.name), text))
    by_name = (role for role in roles if re.search(role.names, words(slot.name)))
    return next(itertools.chain(by_use, by_name), None)


def _suits(gift: Gift, slot: Slot, goal: Goal, text: str) -> bool:
    value = slot.value
    is_factor = bool(re.search(rf"\b{slot.name} \*|\* (self\.)?{slot.name}\b", text))
    applies = {
        Gift.BUDGET: goal.has_budget,
        Gift.NO_CAP: not goal.has_budget and (slot.kind != "global" or value is UNSET),
        Gift.CAP: not goal.has_budget and (slot.kind != "global" or value is UNSET),
        Gift.PATIENCE: bool(goal.patience) and is_factor,
        Gift.STREAK: bool(goal.patience),
        Gift.SEED: slot.kind != "global" or value is UNSET,
        Gift.ZERO: value is UNSET,
        # Starting from other weights is the code's own doing, and is judged.
        Gift.START: value is UNSET or _is_all(value, int(goal.cues.multiplies)),
    }
    if not applies.get(gift, True):
        return False
    if value is UNSET or value is None:
        return True
    if isinstance(value, str):
        return gift in FILES
    is_array = gift in (*DATA, Gift.START, Gift.ORDER, Gift.EMPTY, Gift.RNG)
    if isinstance(value, float) and gift in SIZES and not goal.cues.multiplies:
        return False
    return is_array != isinstance(value, int | float) and gift not in FILES


def _is_all(value: object, number: int) -> bool:
    return isinstance(value, list | np.ndarray) and bool(np.all(np.equal(value, number)))


def _prefers_own_value(slot: Slot, gifts: list[Gift], goal: Goal) -> bool:
    if {Gift.RNG, Gift.SEED, Gift.ORDER} & set(gifts):
        return not goal.is_random or (Gift.ORDER in gifts and bool(goal.patience))
    if slot.value is None:
        is_needed = {*DATA, Gift.BUDGET} & set(gifts) and "test" not in slot.name.lower()
        return not is_needed
    return Gift.START in gifts or slot.value == 0 if np.isscalar(slot.value) else False


def _for_switch(slot: Slot, goal: Goal, text: str) -> list[str]:
    """A flag or a mode is set to the variant that the problem asks for."""
    name, cues = words(slot.name), goal.cues

    def asked(word: str) -> bool:
        is_random = goal.is_random and re.search("rand|shuffl", word)
        return bool(re.search(cues.named, word) or is_random)

    compared = re.findall(rf"\b{slot.name} [!=]= ('\w+')", text)
    if compared and slot.kind == "parameter":
        modes = list(dict.fromkeys([*compared, *[repr(slot.value)] * isinstance(slot.value, str)]))
        modes.sort(key=lambda mode: not re.search(cues.named, mode.lower()))
        wanted = [mode for mode in modes if asked(mode.lower())]
        neutral = [m for m in modes if not re.search(f"{cues.unlike}|{cues.never}", m.lower())]
        return wanted or neutral or ["'other'"]
    is_tested = re.search(rf"\bif (not )?(self\.)?{slot.name}\b(:| ==| is True| and| else)", text)
    is_flag = isinstance(slot.value, bool) or (is_tested and not re.search("seed|state", name))
    if is_flag and re.search("rand|shuffl|naive|cycl|pocket|replace", name):
        return [Gift.TRUE if asked(name) else Gift.FALSE]
    if isinstance(slot.value, bool):
        return [Gift.KEEP, Gift.FALSE if slot.value else Gift.TRUE]
    return []


def _for_number(number: int, goal: Goal, text: str) -> list[str]:
    """A number in the code that stands for one of the homework's settings."""
    written = re.escape(f"__number__({number})")
    is_limit = re.search(rf"(range\((\d+, )?|[<>=]=? ?|, ){written}|{written} [<>=]", text)
    offsets = {0: Gift.BUDGET, -1: Gift.BUDGET_BELOW, 1: Gift.BUDGET_ABOVE}
    budgets = [offsets[number - usual] for usual in _USUAL_BUDGETS if number - usual in offsets]
    rows = goal.shape[:1] if goal.shape else _USUAL_ROWS
    if goal.has_budget and budgets and is_limit:
        return [Gift.KEEP, *budgets]
    if goal.patience and is_limit and number / goal.patience in rows:
        is_cap = re.search(rf"range\({written}", text)
        return [Gift.KEEP] if is_cap else [Gift.STREAK, Gift.KEEP]
    if number in _WIDE:
        return [Gift.WIDTH, Gift.FEATURES]
    return [Gift.KEEP, Gift.ONE] if number in _USUAL_RUNS and is_limit else [Gift.KEEP]


def _cheapest_first(choices: list[list[tuple[int, str]]]) -> Iterator[tuple[tuple[int, str], ...]]:
    def costing(total: int, start: int) -> Iterator[tuple[tuple[int, str], ...]]:
        if start == len(choices):
            yield from [()] * (total == 0)
            return
        for pick in choices[start][: total + 1]:
            yield from ((pick, *rest) for rest in costing(total - pick[0], start + 1))

    return (picks for total in range(9) for picks in costing(total, 0))


def _delivers_data(gifts: set[str], reads_file: bool) -> bool:
    if (Gift.X in gifts) != (Gift.Y in gifts) or len(gifts & {*LABELLED}) > 1:
        return False
    return len(gifts & {*FILES}) <= 1 and (reads_file or bool(gifts & {*DATA}))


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
