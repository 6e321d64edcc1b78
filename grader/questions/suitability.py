"""Does this task suit machine learning? A verdict, and for "no" the condition that fails."""

from typing import ClassVar

from grader.course.assignment import Task
from grader.questions.choice import OptionKey
from grader.questions.question import Mark, Question, Typed, Unreadable, require
from grader.questions.words import NO, YES, Vocabulary

REASONS = {
    "no-pattern": "there is no underlying pattern to learn",
    "programmable": "the rule is easy to write down as a program",
    "no-data": "there is not enough data about the pattern",
}
_WORDS = Vocabulary(
    {
        "yes": (*YES, "suitable"),
        "no": (*NO, "unsuitable", "not suitable"),
        "no-pattern": (
            *("1", "pattern", "underlying pattern", "no underlying pattern"),
            *("規律", "沒有規律", "無規律", "模式", "沒有模式", "沒有潛在模式"),
        ),
        "programmable": (
            *("2", "definition", "easily programmable", "easy to program"),
            *("可程式化", "可寫成程式", "容易定義", "有明確定義", "有明確規則"),
        ),
        "no-data": (
            *("3", "data", "not enough data", "insufficient data", "lack of data"),
            *("資料", "沒有資料", "無資料", "資料不足", "缺乏資料", "沒有數據", "數據不足"),
        ),
    },
    fillers=(
        "there is",
        "it is",
        "condition",
        "fails",
        "none",
        "n/a",
        "因為",
        "條件",
        "無",
    ),
)
_VERDICT_SHARE = 0.5
_NO_REASON = f"A no needs its reason, as one of: {', '.join(REASONS)}."


class Suitability(Question, frozen=True):
    key: OptionKey | None = None

    parts: ClassVar[tuple[str, ...]] = ("verdict", "reason")

    def validate(self) -> None:
        if self.key:
            self.key.validate(["yes", *REASONS])
            require(
                "yes" not in self.key.right or len(self.key.right) == 1,
                "`key.right` cannot hold both yes and a reason for no",
            )

    def menu(self) -> list[str]:
        return [f"{reason}: {meaning}" for reason, meaning in REASONS.items()]

    def form(self) -> str:
        return (
            "Does it suit machine learning? Give the verdict, yes or no, and after a no the "
            "reason: no-pattern, programmable or no-data."
        )

    def mark(self, typed: Typed, task: Task) -> Mark:
        chosen = _read(typed)
        if len(chosen) == len(REASONS):
            return Mark(0, str(typed), ("Name the condition that fails, not all three.",))
        reading = "yes" if chosen == ["yes"] else ", ".join(["no", *chosen])
        if not self.key:
            if not chosen:
                raise Unreadable(_NO_REASON)
            return Mark(None, reading)
        wrong = tuple(option for option in chosen if option in self.key.why)
        if chosen and not wrong:
            return Mark(1, reading)
        reasons = tuple(f"Not “{option}”. {self.key.why[option]}" for option in wrong)
        same_verdict = ("yes" in chosen) == ("yes" in self.key.right)
        return Mark(
            _VERDICT_SHARE * same_verdict,
            reading,
            reasons or (_NO_REASON,),
            wrong,
        )

    def solution(self, task: Task) -> str:
        if not self.key:
            return ""
        return "yes" if "yes" in self.key.right else f"no, {self.key.right[0]}"

    def describe_key(self, task: Task) -> str:
        return " or ".join([self.solution(task), *self.key.right[1:]]) if self.key else ""


def _read(typed: Typed) -> list[str]:
    """Either ["yes"], or the reasons given for a no. A reason by itself says no."""
    terms, unread = _WORDS.glean("\n".join([typed.line, *typed.parts.values()]))
    words = set(terms)
    if not words:
        raise Unreadable
    if words == {"no"} and unread:
        raise Unreadable(f"“{unread[0]}” is none of the reasons. {_NO_REASON}")
    if "yes" in words and len(words) > 1:
        raise Unreadable("A yes says that all three conditions hold, so it takes no reason.")
    return [option for option in ("yes", *REASONS) if option in words]
