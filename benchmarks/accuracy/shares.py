"""Scores on the corpus, against the share of a problem that each kind of work should earn."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from benchmarks.accuracy.programs import Program
from grader.result import ProblemResult

SHARES = {
    "right": (1.0, 1.0),
    "other-interface": (0.9, 0.9),
    "slip": (0.8, 0.95),
    "one-mistake": (0.5, 0.8),
    "rare-fault": (0.5, 0.95),
    "no-learning": (0.0, 0.1),
}
_BY_LABEL = {
    "right": {"correct"},
    "slip": {"count-off-by-one", "counts-passes", "uncounted-update", "wrong-sign0"},
    "no-learning": {"not-this-algorithm"},
}
_TELLS_NO_KIND = {
    "bad-return",
    "crashed",
    "never-halts",
    "out-of-memory",
    "syntax-error",
    "unnamed",
}


def kind_of(program: Program) -> str | None:
    """What its `# share:` line says, or else what follows from a single label."""
    if stated := re.search(r"^# share: (\S+)", program.source, re.MULTILINE):
        return stated[1] if stated[1] in SHARES else None
    label, *more = program.labels
    if more or label in _TELLS_NO_KIND:
        return None
    # Only a pocket's count is part of its algorithm.
    if label == "counts-visits" and program.problem != "pocket":
        return "slip"
    return next((kind for kind, labels in _BY_LABEL.items() if label in labels), "one-mistake")


def is_in_band(program: Program, result: ProblemResult) -> bool:
    low, high = SHARES.get(kind_of(program) or "", (0, 1))
    return low <= round(result.score / result.max_score, 6) <= high


def report(graded: Iterable[tuple[Program, ProblemResult]]) -> Iterator[str]:
    by_kind = defaultdict(list)
    for program, result in graded:
        by_kind[kind_of(program)].append((result.score / result.max_score, program, result))
    for kind, (low, high) in SHARES.items():
        if found := by_kind[kind]:
            astray = [(share, p) for share, p, result in found if not is_in_band(p, result)]
            yield from (f"  {program} ({kind}): {share:.0%}" for share, program in astray)
            shares = [share for share, *_ in found]
            yield (
                f"{kind}, due {low:.0%} to {high:.0%}: {len(found) - len(astray)} of {len(found)} "
                f"in that band; they earn {min(shares):.0%} to {max(shares):.0%}"
            )
