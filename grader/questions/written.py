"""Written text. A person marks it; the grader only lays it out beside the rubric."""

import math
import re
from collections import Counter
from typing import Annotated

from msgspec import Meta

from grader.course.assignment import Task
from grader.course.points import split_points
from grader.questions.question import Key, Mark, Question, Typed, Unreadable, require
from grader.questions.words import fold
from grader.result import Chart, Table
from grader.words import counted

# A full stop ends a sentence unless it is in a number, a list's "1." or a common abbreviation.
_SENTENCE_END = re.compile(
    r"(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<!\bcf\.)(?<!^\d\.)(?<=[.!?])\s+"
    r"|(?<=[.!?][\"”)])\s+|(?<=[。！？])|\n\s*\n|\n(?=[-*•] )",
    re.MULTILINE,
)
_FILE_NAME = re.compile(r"(\S+ ){0,3}\S+\.(pdf|png|jpe?g|heic|docx?|ipynb)", re.IGNORECASE)
_STOP_WORDS = frozenset(
    re.findall(
        r"\w+", "a an and are as at be by for in is it its of on or so that the this to with"
    )
)


class WrittenKey(Key, frozen=True):
    rubric: Annotated[dict[str, Annotated[float, Meta(gt=0, le=1000)]], Meta(min_length=1)]
    """Each point that a good answer makes, and its weight."""


class Written(Question, frozen=True, kw_only=True):
    sentences: tuple[int, int] | None = None
    key: WrittenKey | None = None

    def validate(self) -> None:
        fewest, most = self.sentences or (1, 1)
        require(0 < fewest <= most, "`sentences` must be the fewest and the most, such as [3, 6]")

    def form(self) -> str:
        length = "{} to {} sentences".format(*self.sentences) if self.sentences else "your answer"
        return (
            f"Write {length}, indented under the line that ends with |. "
            "Or give the name of a PDF or a photo that you send."
        )

    def mark(self, typed: Typed, task: Task) -> Mark:
        if _FILE_NAME.fullmatch(str(typed)):
            raise Unreadable("It names a file that is not among those that were read.")
        sentences = split_sentences(str(typed))
        fewest, most = self.sentences or (0, math.inf)
        reasons = ["Course staff will read and mark this answer."]
        if not fewest <= len(sentences) <= most:
            reasons.append(
                f"It should have {fewest} to {most} sentences, and has {len(sentences)}."
            )
        length = counted(len(sentences), "sentence")
        return Mark(None, length, tuple(reasons), tables=self.reading_aid(str(typed)))

    def reading_aid(self, text: str) -> tuple[Table, ...]:
        sentences = split_sentences(text)
        return (beside(list(self.key.rubric), sentences),) if self.key and sentences else ()

    def chart(self, task: Task) -> Chart | None:
        """What the reference draws, for the marker to compare with."""
        return None

    def solution(self, task: Task) -> str:
        return " ".join(self.key.rubric) if self.key else ""

    def describe_key(self, task: Task) -> str:
        return ""

    def rubric(self, points: float) -> tuple[tuple[str, float], ...]:
        """Each point of the rubric with its share of `points`."""
        return tuple(split_points(points, self.key.rubric if self.key else {}).items())


def split_sentences(text: str) -> list[str]:
    pieces = (" ".join(piece.split()) for piece in _SENTENCE_END.split(text))
    return [piece for piece in pieces if re.search(r"\w", piece)]


def beside(rubric: list[str], sentences: list[str]) -> Table:
    """Each point beside the sentence that shares most words with it, rare words counting more."""
    stems = [_stems(sentence) for sentence in sentences]
    uses = Counter(stem for sentence in stems for stem in sentence)

    def closest(point: str) -> str:
        wanted = _stems(point)
        scores = [math.fsum(1 / uses[stem] for stem in wanted & sentence) for sentence in stems]
        return sentences[scores.index(max(scores))] if any(scores) else "(no words in common)"

    return Table(
        "A reading aid: shared words earn and lose nothing",
        ("Rubric point", "Closest sentence"),
        tuple((point, closest(point)) for point in rubric),
    )


def _stems(text: str) -> set[str]:
    """The first letters of each word, so that "labels" meets "labelled"; in Chinese, characters."""
    words = re.findall(r"[a-z0-9]+|\w", fold(text))
    return {word[:5] for word in words if word not in _STOP_WORDS}
