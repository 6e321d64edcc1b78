"""Classes of any size, made from the corpus of `pla_random` programs."""

import functools
import itertools
import resource
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.speed import peers

CORPUS = Path(__file__).parents[2] / "tests/corpus/pla-random"
RIGHT, WRONG = "right", "wrong"
_CPU_SECONDS = 3


def programs(kind: str) -> Iterator[str]:
    for file in sorted(CORPUS.glob("*.py")):
        source = file.read_text(encoding="utf-8")
        is_right = source.startswith("# expect: correct")
        if is_right == (kind == RIGHT) and (_imports if is_right else _halts)(source):
            yield source


def _imports(source: str) -> bool:
    """The peers run a whole file, so they fail one that ends by asking for input."""
    return _peers_marks(source, peers.TRIVIAL) == 1


def _halts(source: str) -> bool:
    """Most peers have no time limit, and would wait for ever."""
    return _peers_marks(source, peers.OUTCOMES) is not None


@functools.cache
def _peers_marks(source: str, tests: peers.Tests) -> float | None:
    """None if the tests take too long."""
    with tempfile.TemporaryDirectory() as folder:
        desk = Path(folder, "desk")
        command = peers.unittest_command(desk, tests)
        (desk / "solution.py").write_text(source, encoding="utf-8")
        ran = subprocess.run(
            command, cwd=desk, input=b"", capture_output=True, preexec_fn=_limit_cpu
        )
        return None if ran.returncode < 0 else peers.results(desk)["score"]


def _limit_cpu() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (_CPU_SECONDS, _CPU_SECONDS))


def write_class(folder: Path, size: int, kinds: tuple[str, ...] = (RIGHT, WRONG)) -> list[Path]:
    """Each student's folder is named for its kind, and no two files are the same."""
    supplies = {kind: itertools.cycle(programs(kind)) for kind in kinds}
    solutions = []
    for number, kind in zip(range(size), itertools.cycle(kinds)):
        solution = folder / f"{kind}-{number:05}" / "solution.py"
        solution.parent.mkdir(parents=True)
        solution.write_text(f"{next(supplies[kind])}\n# Student {number}\n", encoding="utf-8")
        solutions.append(solution)
    return solutions
