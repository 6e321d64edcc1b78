"""Placing a scenario on the four axes, with credit for each axis."""

from typing import ClassVar

from msgspec import field

from grader.course.assignment import Task
from grader.questions.question import Key, Mark, Question, Typed, Unreadable, require
from grader.questions.taxonomy import AXES, AXIS_SPELLINGS, HYBRID
from grader.questions.words import Vocabulary, squash

_OPTIONS = {name: option for options in AXES.values() for name, option in options.items()}
_AXIS_NAMED = {squash(name): axis for axis in AXES for name in (axis, *AXIS_SPELLINGS[axis])}
_WORDS = Vocabulary(
    {name: option.spellings for name, option in _OPTIONS.items()},
    fillers=(*_AXIS_NAMED, "learning", "學習", "式"),
)


class AxesKey(Key, frozen=True):
    right: dict[str, tuple[str, ...]]
    """The options accepted on each axis."""
    why: dict[str, str] = field(default_factory=dict)
    """Why a tempting option is wrong for this scenario. The others get their definition."""


class Axes(Question, frozen=True):
    key: AxesKey | None = None

    parts: ClassVar[tuple[str, ...]] = tuple(AXES)

    def validate(self) -> None:
        if not self.key:
            return
        require(set(self.key.right) == set(AXES), f"`key.right` needs each of {', '.join(AXES)}")
        for axis, right in self.key.right.items():
            require(
                right and set(right) < set(AXES[axis]),
                f"`key.right.{axis}` must list some, and not all, of {', '.join(AXES[axis])}",
            )
        wrong = set(_OPTIONS).difference(*self.key.right.values())
        for option in self.key.why:
            require(option in wrong, f"`key.why` has {option!r}, which is not a wrong option")

    def menu(self) -> list[str]:
        return [f"{axis}: {', '.join(options)}" for axis, options in AXES.items()]

    def form(self) -> str:
        return "Name one option on each of the four axes: output, label, protocol and input."

    def mark(self, typed: Typed, task: Task) -> Mark:
        chosen, unread = _read(typed)
        gaps = [
            f"No option was recognised for {axis}. Write one of: {', '.join(options)}."
            for axis, options in AXES.items()
            if not chosen[axis]
        ]
        if gaps and (unread or not (self.key and any(chosen.values()))):
            raise Unreadable("\n".join(gaps))
        reading = _in_a_line(chosen, " and ")
        if not self.key:
            return Mark(None, reading)
        right = self.key.right
        if HYBRID in right["protocol"] and set(chosen["protocol"]) == {"batch", "online"}:
            chosen["protocol"] = [HYBRID]
        wrong = [(axis, name) for axis in AXES for name in chosen[axis] if name not in right[axis]]
        reasons = [
            f"The {axis} is not “{name}”. {self.key.why.get(name, _OPTIONS[name].needs)}"
            for axis, name in wrong
        ]
        # One wrong option spoils its axis, so that listing them all earns nothing.
        lost = len(gaps) + len({axis for axis, _ in wrong})
        labels = tuple(f"{axis}: {name}" for axis, name in wrong)
        return Mark(1 - lost / len(AXES), reading, (*reasons, *gaps), labels)

    def solution(self, task: Task) -> str:
        return ", ".join(self.key.right[axis][0] for axis in AXES) if self.key else ""

    def describe_key(self, task: Task) -> str:
        if not self.key:
            return ""
        return _in_a_line({axis: [*self.key.right[axis]] for axis in AXES}, " or ")


def _read(typed: Typed) -> tuple[dict[str, list[str]], list[str]]:
    """The options named on each axis, and the words that may be meant for an axis without one."""
    # No two axes share an option, so a plain list needs no names and no order.
    listed, unread = _WORDS.glean(typed.line)
    chosen = {axis: [name for name in listed if name in options] for axis, options in AXES.items()}
    for part, text in typed.parts.items():
        if axis := _AXIS_NAMED.get(squash(part)):
            names, remarks = _WORDS.glean(text)
            chosen[axis] += [name for name in names if name in AXES[axis]]
            unread += [] if chosen[axis] else remarks
        else:
            raise Unreadable(f"There is no axis called “{part}”.")
    return {axis: list(dict.fromkeys(names)) for axis, names in chosen.items()}, unread


def _in_a_line(options: dict[str, list[str]], conjunction: str) -> str:
    return "; ".join(
        f"{axis}: {conjunction.join(names)}" for axis, names in options.items() if names
    )
