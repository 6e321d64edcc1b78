"""The places through which code takes its inputs, and what each of them may be meant for."""

import ast
import re
from typing import Any, Literal, NamedTuple

import numpy as np

from grader.python.foreign import conventions
from grader.python.foreign.conventions import DATA, FILES, SIZES, Argument, Role
from grader.python.foreign.learners import Learner, words
from grader.python.foreign.queries import Goal

UNSET: Any = object()

_USUAL_BUDGETS = 50, 100
_USUAL_ROWS = 100, 200, 256
_MOST_ROWS, _LARGEST_RATE = 1000, 2
_IN_MEMORY = Argument.TABLE, Argument.X, Argument.Y, Argument.PAIRS
_OWN_STREAK = r"\b\d+ \* (len\(|\w+\.shape|(self\.)?([nNm]\b|n_|num))|(\b[nNm]|\)|\]) \* \d+\b"
_ASKED_NUMBER = r"(?:(\w+) = )?(?:int|float)\((?:(?:raw_)?input\(|(?:sys\.)?argv\[)"
_NUMERIC_OPTION = r"add_argument\(.*'-*([\w-]+)', type=(?:int|float)\b"
_FORMATS: dict[str, str] = {
    Argument.FILE: "$^",
    Argument.TAB_FILE: r"= ?'\\t'",
    Argument.COMMA_FILE: r"(split\(|=)','|read_csv\([^,]*\)",
    Argument.SPACE_FILE: r"(sep|delimiter)=' '",
    Argument.LIBSVM_FILE: r"split\(b?':'|svm",
}
"""What the code that reads each kind of file tends to hold."""
_WIDE = range(40_000, 50_000)
"""No other setting is likely to be near the number of words in the rcv1 data."""


class Slot(NamedTuple):
    """One place where the grader can put a value before a call."""

    kind: Literal["parameter", "global", "input", "number", "file", "shuffle"]
    name: str
    value: Any = UNSET
    """What it holds if it is given nothing."""
    step: int = 0
    """For a parameter, the place of its function among those that are called."""
    is_constant: bool = False
    """A constant is part of the algorithm, and is judged with it. A default is not."""

    @property
    def key(self) -> str:
        return f"{self.kind} {self.step} {self.name}"


class Meanings:
    """What the names and the text of one learner say of its slots."""

    def __init__(self, learner: Learner, goal: Goal, *, has_reader: bool) -> None:
        self._has_reader = has_reader
        self._learner, self._goal, self._text = learner, goal, learner.text

    def options(self, slot: Slot) -> list[str]:
        """Likeliest first. Each is an `Argument`, or the `repr` of a mode that the code knows."""
        if settled := self._settled(slot):
            return settled
        role = self._role(slot)
        arguments = [
            g for g in (role.arguments if role else conventions.GUESSES) if self._suits(g, slot)
        ]
        if slot.value is UNSET and slot.kind == "parameter":
            return [*arguments] or [Argument.NO_CAP]
        if slot.value is UNSET:
            return [*arguments, Argument.KEEP] if role else [Argument.KEEP, *arguments]
        if role is None:
            return [
                Argument.KEEP,
                *(argument for argument in arguments if argument in (*DATA, Argument.BUDGET)),
            ]
        return (
            [Argument.KEEP, *arguments]
            if self._prefers_own_value(slot, arguments)
            else [*arguments, Argument.KEEP]
        )

    def is_guess(self, slot: Slot, argument: str) -> bool:
        """Whether `argument` could be wrong without the probes showing it, and no name vouches."""
        is_probed = argument in (*DATA, Argument.KEEP, Argument.START, Argument.BUDGET)
        if slot.kind == "number":
            return argument == Argument.BUDGET and slot.value not in _USUAL_BUDGETS
        if settled := self._settled(slot):
            # A flag that is turned for no reason in its name may choose another algorithm.
            return slot.kind == "parameter" and settled[0] == Argument.KEEP != argument
        role = self._role(slot)
        is_default = (
            argument == Argument.KEEP and slot.kind == "parameter" and np.isscalar(slot.value)
        )
        if is_default and role in conventions.WINNOW_ROLES:
            # The default may be another course's factor or threshold.
            return self._goal.cues.multiplies
        return not (is_probed or role)

    @property
    def asks_for_a_setting(self) -> bool:
        """Whether it reads a number from a prompt or a command line, and so gets 1 or a default.

        That does no harm only as a perceptron's rate, a number of runs or a seed.
        """
        names = [*re.findall(_ASKED_NUMBER, self._text), *re.findall(_NUMERIC_OPTION, self._text)]
        roles = (self._role(Slot("global", name.replace("-", "_"))) for name in names)
        harmless = set() if self._goal.cues.multiplies else {Argument.ONE, Argument.SEED}
        return any(not role or harmless.isdisjoint(role.arguments) for role in roles)

    def _settled(self, slot: Slot) -> list[str]:
        """The options that the table has no say in."""
        is_counter = re.search(rf"\b{slot.name} (\+=|= {slot.name} \+) 1\b", self._text)
        match slot.kind:
            case "file":
                return sorted(FILES, key=lambda each: not re.search(_FORMATS[each], self._text))
            case "shuffle":
                return [Argument.ORDER]
            case "input":
                role = self._role(slot)
                named = [each for each in role.arguments if each in _IN_MEMORY] if role else []
                return [*named, Argument.KEEP] if named else [Argument.KEEP, *_IN_MEMORY]
            case "number":
                return self._for_number(slot)
            case "global" if slot.is_constant and self._is_a_size(slot):
                return self._for_number(slot)
            case "global" if is_counter:
                return [Argument.ZERO if slot.value is UNSET else Argument.KEEP]
            case _ if is_counter and slot.value is UNSET and not self._learner.entry.methods:
                return [Argument.ZERO]
        return self._for_mode(slot) or self._for_flag(slot)

    def _is_a_size(self, slot: Slot) -> bool:
        """Whether a constant's value says more of it than its name does."""
        is_rows = self._is_usual(slot.value) and not self._role(slot)
        return is_rows or (isinstance(slot.value, int) and slot.value in _WIDE)

    def _role(self, slot: Slot) -> Role | None:
        roles = (
            *[conventions.LEARNT_THRESHOLD] * self._goal.cues.learns_threshold,
            *conventions.WINNOW_ROLES * self._goal.cues.multiplies,
            *conventions.PATIENCE_ROLES * bool(self._goal.patience),
            *conventions.ROLES,
        )
        by_use = [r for r in roles if re.search(r.uses.replace("@", slot.name), self._text)]
        by_name = [r for r in roles if re.search(r.names, words(slot.name))]
        if re.search(rf"(?<![\w.]){slot.name}\[|len\({slot.name}\)", self._text):
            # What has items is no size or path, though it be called `rows` or `F`.
            by_name = [r for r in by_name if r.arguments[0] not in FILES]
            by_name = [r for r in by_name if not set(r.arguments) <= set(SIZES)]
        return next(iter(by_use + by_name), None)

    def _suits(self, argument: Argument, slot: Slot) -> bool:
        goal, value = self._goal, slot.value
        is_factor = re.search(rf"\b{slot.name} \*|\* (self\.)?{slot.name}\b", self._text)
        is_constant = slot.is_constant
        # Such a number is a rate or a step, whatever its name.
        is_small = isinstance(value, int | float) and 0 < value <= _LARGEST_RATE
        is_cap = not (goal.has_budget or is_constant)
        loop = self._learner.fixed_loops.get(slot.name)
        wraps_round = bool(loop and re.search(r"\[.*%|= .*% ", ast.unparse(loop)))
        applies = {
            Argument.BUDGET: goal.has_budget and not is_small,
            # A loop with no early exit would go round a million times, and be blamed for it.
            Argument.NO_CAP: is_cap and not loop,
            Argument.PASSES: is_cap and not wraps_round,
            Argument.VISITS: is_cap and wraps_round,
            Argument.LOADED: self._has_reader,
            Argument.SEED: not is_constant,
            Argument.PATIENCE: goal.patience and is_factor and not is_constant,
            Argument.STREAK: self._needs_streak and (not is_constant or self._is_streak(value)),
            Argument.ZERO: value is UNSET,
            Argument.START_APART: value is UNSET and not goal.cues.multiplies,
            Argument.START: value is UNSET or _is_all(value, int(goal.cues.multiplies)),
        }
        if not applies.get(argument, True):
            return False
        if value is UNSET or value is None:
            return True
        if isinstance(value, str) or argument in FILES:
            return isinstance(value, str) and argument in FILES
        if isinstance(value, float) and argument in SIZES:
            return goal.cues.multiplies
        is_array = argument in (*DATA, Argument.START, Argument.ORDER, Argument.EMPTY, Argument.RNG)
        return is_array != isinstance(value, int | float)

    @property
    def _needs_streak(self) -> bool:
        return bool(self._goal.patience) and not re.search(_OWN_STREAK, self._text)

    def _is_streak(self, number: object) -> bool:
        return isinstance(number, int) and self._is_usual(number / (self._goal.patience or 1))

    def _prefers_own_value(self, slot: Slot, arguments: list[Argument]) -> bool:
        if {Argument.RNG, Argument.SEED, Argument.ORDER} & set(arguments):
            return not self._goal.is_random or (
                Argument.ORDER in arguments and bool(self._goal.patience)
            )
        if slot.value is None:
            return "test" in slot.name.lower() or not {*DATA, Argument.BUDGET} & set(arguments)
        return isinstance(slot.value, int) and slot.value == 0

    def _is_asked_for(self, word: str) -> bool:
        is_random = self._goal.is_random and re.search("rand|shuffl", word)
        return bool(is_random or re.search(self._goal.cues.named, word))

    def _for_mode(self, slot: Slot) -> list[str]:
        """Such as `mode="naive"`."""
        modes = re.findall(rf"\b{slot.name} [!=]= ('\w+')", self._text)
        if not modes or slot.kind != "parameter":
            return []
        modes = list(dict.fromkeys([*modes, *[repr(slot.value)] * isinstance(slot.value, str)]))
        cues = self._goal.cues
        callers, default = self._learner.callers, repr(slot.value)
        modes.sort(
            key=lambda m: (bool(re.search(cues.unlike, m.lower())), m not in callers, m != default)
        )
        neutral = [m for m in modes if not re.search(f"{cues.unlike}|{cues.never}", m.lower())]
        return [m for m in modes if self._is_asked_for(m.lower())] or neutral or ["'other'"]

    def _for_flag(self, slot: Slot) -> list[str]:
        name = words(slot.name)
        tested = rf"\bif (not )?(self\.)?{slot.name}\b(:| ==| is True| and| else)"
        is_tested = re.search(tested, self._text) and not re.search("seed|state|gen", name)
        is_flag = isinstance(slot.value, bool)
        if (is_flag or is_tested) and re.search("rand|shuffl|naive|cycl|pocket|replace", name):
            return [Argument.TRUE if self._is_asked_for(name) else Argument.FALSE]
        return [Argument.KEEP, Argument.FALSE if slot.value else Argument.TRUE] if is_flag else []

    def _for_number(self, slot: Slot) -> list[str]:
        """A number in the code may stand for one of the homework's settings."""
        number = slot.value
        if number in _WIDE:
            return [Argument.WIDTH, Argument.FEATURES]
        if self._needs_streak and self._is_streak(number):
            return [Argument.STREAK, Argument.KEEP]
        rows = self._as_rows(slot.name, number)
        if self._is_usual(number) and re.search(
            rf"(:|\d \* ){slot.name}\b|{slot.name} \* \d", self._text
        ):
            # A slice or a streak that is too long for a probe would pass there unnoticed.
            return [Argument.ROWS, Argument.KEEP]
        offsets = {0: Argument.BUDGET, -1: Argument.BUDGET_BELOW, 1: Argument.BUDGET_ABOVE}
        usual = [offsets[number - n] for n in _USUAL_BUDGETS if number - n in offsets]
        options = [*usual, *rows] if usual else [*rows, Argument.BUDGET]
        return [Argument.KEEP, *(options if self._goal.has_budget else rows)]

    def _as_rows(self, name: str, number: int) -> list[Argument]:
        """How it may stand for N: as a round number, or one less, that does more than count."""
        uses = len(re.findall(rf"(?<![\w.]){name}\b", self._text))
        loops = re.findall(rf"for (\w+) in range\((?:\d, )?{name}\)", self._text)
        if uses == sum(not re.search(rf"\[{index}\b", self._text) for index in loops):
            return []
        sizes = (number, Argument.ROWS), (number + 1, Argument.LAST_ROW)
        return [each for n, each in sizes if self._is_usual(n) or (n % 10 == 0 and n <= _MOST_ROWS)]

    def _is_usual(self, rows: object) -> bool:
        usual = self._goal.shape[:1] if self._goal.shape else _USUAL_ROWS
        return isinstance(rows, int | float) and rows in usual


def _is_all(value: object, number: int) -> bool:
    """Other starting weights are the code's own doing, and are judged."""
    return isinstance(value, list | np.ndarray) and bool(np.all(np.equal(value, number)))
