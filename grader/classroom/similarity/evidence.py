"""A listed pair: what the two share, in words and line by line."""

from collections.abc import Iterable

import numpy as np
from msgspec import Struct

from grader.classroom.similarity.prints import Kind, Prints, Rows
from grader.report.sheets import for_excel, spreadsheet_text
from grader.words import counted

_SHOWN_AS = {Kind.RESULT: "digits", Kind.NUMBER: "digits", Kind.WORD: "comments"}
_LINES = {
    Kind.CODE: "The same code, names and layout aside",
    Kind.COMMENTS: "The same comments or strings",
    Kind.TEXT: "The same text",
}
_QUOTED = {
    Kind.FILE: "An identical file",
    Kind.RESULT: "The same digits from a random experiment",
    Kind.WORD: "The same unusual spelling",
    Kind.NUMBER: "The same long number",
}


class Span(Struct, frozen=True):
    """A stretch of lines, counted from 1 and both included. They are 0 for a picture or a PDF."""

    file: str
    first: int
    last: int


class Match(Struct, frozen=True):
    kind: str
    """One of "code", "comments", "text", "digits" and "file"."""
    a: Span
    b: Span


class Pair(Struct, frozen=True):
    student_a: str
    student_b: str
    strength: float
    """The weight of the evidence, of which 1 is enough for the pair to be listed."""
    evidence: str
    matches: tuple[Match, ...]
    published: bool = False
    """`student_b` is no student, but the solutions that come with the grader."""


def describe(a: Prints, b: Prints, mine: Rows, theirs: Rows) -> tuple[str, tuple[Match, ...]]:
    """The evidence in sentences, and its places. `mine` and `theirs` are the shared rows."""
    sentences: list[str] = []
    matches: list[Match] = []
    for kind in [*_LINES, *_QUOTED]:
        chosen = mine["kind"] == kind
        if not chosen.any():
            continue
        shown = _SHOWN_AS.get(kind, kind.name.lower())
        found = [
            Match(shown, Span(a.files[one[0]], *one[1:]), Span(b.files[other[0]], *other[1:]))
            for one, other in _joined(mine[chosen], theirs[chosen])
        ]
        matches += found
        if kind in _LINES:
            lines = {(m.a.file, n) for m in found for n in range(m.a.first, m.a.last + 1)}
            count = counted(len(lines), "line")
            sentences.append(f"{_LINES[kind]}: {count} of {_some(m.a.file for m in found)}.")
        else:
            quoted = sorted(a.labels[hashed] for hashed in mine["hash"][chosen].tolist())
            sentences.append(f"{_QUOTED[kind]}: {_some(quoted)}.")
    return " ".join(sentences), tuple(matches)


def similar_csv(pairs: Iterable[Pair]) -> str:
    rows = ((p.student_a, p.student_b, f"{p.strength:.1f}", p.evidence) for p in pairs)
    header = "student_a", "student_b", "strength", "evidence"
    return for_excel([header, *([spreadsheet_text(cell) for cell in row] for row in rows)])


def _joined(mine: Rows, theirs: Rows) -> list[tuple[list[int], list[int]]]:
    """Each stretch that is unbroken on both sides, as a file's number and two lines for each."""
    order = np.lexsort((theirs["first"], mine["first"], mine["file"]))
    sides = (rows[["file", "first", "last"]][order].tolist() for rows in (mine, theirs))
    stretches: list[tuple[list[int], list[int]]] = []
    for one, other in dict.fromkeys(zip(*sides, strict=True)):
        for a, b in stretches[-3:]:
            if _touches(a, one) and _touches(b, other):
                a[2], b[1], b[2] = max(a[2], one[2]), min(b[1], other[1]), max(b[2], other[2])
                break
        else:
            stretches.append((list(one), list(other)))
    return stretches


def _touches(stretch: list[int], row: tuple[int, int, int]) -> bool:
    return stretch[0] == row[0] and row[1] <= stretch[2] + 1 and stretch[1] <= row[2] + 1


def _some(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    more = f" and {len(distinct) - 3} more" if distinct[3:] else ""
    return ", ".join(distinct[:3]) + more
