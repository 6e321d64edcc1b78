"""The measures that time the `grader` command. Each has an empty folder to work in."""

import json
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.speed import peers
from benchmarks.speed.classes import CORPUS, RIGHT, WRONG, write_class
from benchmarks.speed.peers import OUTCOMES, PEERS, TRIVIAL, Marks
from benchmarks.speed.table import Line, Target
from benchmarks.speed.timing import Cost, in_turns, run

_PLA_RANDOM = "--problem", "pla-random"
_TRIVIAL_CHECK = "--assignment", Path(__file__).with_name("trivial") / "assignment.toml"


class Bench(NamedTuple):
    folder: Path
    share: float
    """Of the full number of submissions, runs or repetitions."""
    data: Path | None

    def size(self, full: int) -> int:
        return max(2, round(full * self.share))

    def part(self, name: str) -> "Bench":
        return self._replace(folder=self.folder / name)

    def grader(self, *words: object) -> Cost:
        return run("grader", *words, cwd=self.folder, GRADER_CACHE=self.folder / "cache")

    def grade(self, *options: object, out: str = "out") -> Cost:
        return self.grader("grade", "class", "--out", out, "--seed", 0, *options)

    def marks(self, *options: object) -> Marks:
        cost = self.grade(*options)
        results = [json.loads(f.read_bytes()) for f in self.folder.glob("out/*/*/result.json")]
        return Marks(cost.cpu, {r["student"] for r in results if r["score"] == r["max_score"]})


def overhead(bench: Bench) -> Iterator[Line]:
    return _trivial_check(bench, 200, {"gradescope-utils": Target(0.25)})


def whole_class(bench: Bench) -> Iterator[Line]:
    return _real_checks(bench, 200, {"gradescope-utils": Target(0.5)})


def all_peers(bench: Bench) -> Iterator[Line]:
    """A small class, since some of them take seconds for each submission."""
    for compare in _trivial_check, _real_checks:
        yield from compare(bench.part(compare.__name__), 12, dict.fromkeys(PEERS, Target()))


def _trivial_check(bench: Bench, size: int, targets: dict[str, Target]) -> Iterator[Line]:
    solutions = write_class(bench.folder / "class", size := bench.size(size), (RIGHT,))
    ours = bench.marks(*_TRIVIAL_CHECK)
    for name, target in targets.items():
        theirs = PEERS[name](bench.folder / name, TRIVIAL, solutions)
        if not len(ours.passed) == len(theirs.passed) == size:
            raise RuntimeError(f"A correct program failed the trivial test, here or in {name}.")
        measure = f"CPU for each of {size:,} submissions, trivial check"
        yield Line(measure, ours.cpu / size, theirs.cpu / size, name, target)


def _real_checks(bench: Bench, size: int, targets: dict[str, Target]) -> Iterator[Line]:
    solutions = write_class(bench.folder / "class", bench.size(size))
    ours = bench.marks(*_PLA_RANDOM)
    measure = f"CPU for {len(solutions):,} on `pla-random` ({_accuracy(ours, solutions)})"
    sound = ours.passed == _students(solutions, RIGHT)
    for name, target in targets.items():
        theirs = PEERS[name](bench.folder / name, OUTCOMES, solutions)
        other = f"{name} ({_accuracy(theirs, solutions)})"
        yield Line(measure, ours.cpu, theirs.cpu, other, target, sound=sound)


def _students(solutions: list[Path], kind: str) -> set[str]:
    return {name for file in solutions if (name := file.parent.name).startswith(kind)}


def _accuracy(marks: Marks, solutions: list[Path]) -> str:
    def passed(kind: str) -> str:
        names = _students(solutions, kind)
        return f"{len(names & marks.passed)} of {len(names)} {kind}"

    return f"passes {passed(RIGHT)}, {passed(WRONG)}"


def check(bench: Bench) -> Iterator[Line]:
    desk = bench.folder / "pytest"
    pytest = peers.pytest_command(desk, OUTCOMES)
    for folder in bench.folder, desk:
        shutil.copy(CORPUS / "integers-streak.py", folder / "solution.py")

    def warm() -> Cost:
        return bench.grader("check", "solution.py", *_PLA_RANDOM)

    def first() -> Cost:
        shutil.rmtree(bench.folder / "cache", ignore_errors=True)
        return warm()

    cold, ours, theirs = in_turns([first, warm, pytest], bench.size(7))
    measure = "`grader check` of `pla-random`"
    yield Line(f"{measure}, warm", ours.elapsed, theirs.elapsed, "pytest", Target(1))
    yield Line(f"{measure}, warm, CPU", ours.cpu, theirs.cpu, "pytest", Target())
    yield Line(f"{measure}, the first time", cold.elapsed, theirs.elapsed, "pytest", Target(4))


def help_text(bench: Bench) -> Iterator[Line]:
    def click() -> Cost:
        return run(sys.executable, "-c", "import click", cwd=bench.folder)

    ours, theirs = in_turns([lambda: bench.grader("--help"), click], bench.size(31))
    other = '`python -c "import click"`'
    yield Line("`grader --help`", ours.elapsed, theirs.elapsed, other, Target(2))


def regrade(bench: Bench) -> Iterator[Line]:
    solutions = write_class(bench.folder / "class", bench.size(500))
    first = bench.grade(*_PLA_RANDOM)
    solutions[0].write_bytes(solutions[1].read_bytes() + b"# Sent again\n")
    again = bench.grade(*_PLA_RANDOM)
    measure = f"A regrade with one change among {len(solutions):,}"
    yield Line(measure, again.elapsed, first.elapsed, "the first run", Target(20, speed_up=True))
    yield _memory("the first", first.megabytes)


def cores(bench: Bench) -> Iterator[Line]:
    solutions = write_class(bench.folder / "class", bench.size(200))
    bench.grader("check", solutions[0], *_PLA_RANDOM)
    usable, elapsed = sorted(os.sched_getaffinity(0)), {}
    for count in 1, 2:
        # With `--jobs 1` alone, the judge and its child could still use a core each.
        os.sched_setaffinity(0, usable[:count])
        elapsed[count] = bench.grade(*_PLA_RANDOM, out=f"on-{count}").elapsed
    os.sched_setaffinity(0, usable)
    measure = f"{len(solutions):,} submissions on two cores"
    yield Line(measure, elapsed[2], elapsed[1], "one core", Target(1.8, speed_up=True))


def scale(bench: Bench) -> Iterator[Line]:
    def each_of(size: int) -> tuple[float, float]:
        part = bench.part(str(size))
        write_class(part.folder / "class", size, (RIGHT,))
        cost = part.grade(*_TRIVIAL_CHECK)
        return cost.elapsed / size, cost.megabytes

    size = bench.size(1000)
    (few, _), (many, megabytes) = each_of(size), each_of(10 * size)
    measure = f"Time for each of {10 * size:,} submissions, trivial check"
    yield Line(measure, many, few, f"each of {size:,}", Target(1.1))
    yield _memory("that run", megabytes)


def _memory(which: str, megabytes: float) -> Line:
    return Line(f"The largest process in {which}", megabytes, 300, "the limit", Target(1), "MB")
