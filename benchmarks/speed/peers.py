"""Each peer, set up as its manual says and with its default settings."""

import csv
import functools
import json
import shutil
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from benchmarks.speed import baseline
from benchmarks.speed.timing import Cost, run
from reference.batch import simulate_random
from reference.generators import separable
from reference.margin import max_margin
from reference.scoring import with_x0

TRIVIAL = ("loads",)
OUTCOMES = "separates", "keeps_the_bound", "matches_the_median"
Tests = tuple[str, ...]


class Marks(NamedTuple):
    cpu: float
    passed: set[str]
    """The students who got full marks."""


def gradescope_utils(desk: Path, tests: Tests, solutions: list[Path]) -> Marks:
    command = unittest_command(desk, tests)
    return _one_by_one(
        desk,
        solutions,
        lambda: run(*command, cwd=desk),
        lambda: results(desk)["score"] == len(tests),
    )


def unittest_command(desk: Path, tests: Tests) -> list[str]:
    method = "    @weight(1)\n    def test_{0}(self): baseline.{0}(load())\n"
    _prepare(desk)
    (desk / "run_tests.py").write_text(
        "import unittest, baseline\n"
        "from gradescope_utils.autograder_utils.decorators import weight\n"
        "from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner\n"
        "def load(): return __import__('solution').pla_random\n"
        f"class Tests(unittest.TestCase):\n{_each(method, tests)}"
        "suite = unittest.defaultTestLoader.loadTestsFromTestCase(Tests)\n"
        "with open('results.json', 'w') as file: JSONTestRunner(stream=file).run(suite)\n"
    )
    return [sys.executable, "run_tests.py"]


def pytest(desk: Path, tests: Tests, solutions: list[Path]) -> Marks:
    printed, summary = desk / "printed.txt", f"= {len(tests)} passed"
    command = pytest_command(desk, tests)
    return _one_by_one(desk, solutions, command, lambda: summary in printed.read_text())


def pytest_command(desk: Path, tests: Tests) -> Callable[[], Cost]:
    _prepare(desk)
    test = "def test_{0}(): baseline.{0}(solution.pla_random)\n"
    (desk / "test_pla.py").write_text(f"import baseline, solution\n{_each(test, tests)}")
    # It should not pay for the plugins that came with the other tools.
    return lambda: run("pytest", cwd=desk, may_fail=True, PYTEST_DISABLE_PLUGIN_AUTOLOAD=1)


def check50(desk: Path, tests: Tests, solutions: list[Path]) -> Marks:
    checks, student = desk / "checks", desk / "student"
    _prepare(checks)
    student.mkdir()
    check = "@check50.check()\ndef {0}(): baseline.{0}(import_('solution.py').pla_random)\n"
    (checks / ".cs50.yml").write_text("check50: true\n")
    imports = "import baseline, check50\nfrom check50.py import import_\n"
    (checks / "__init__.py").write_text(imports + _each(check, tests))
    command = "check50", "--dev", checks, "-o", "json", "--output-file", "results.json"
    return _one_by_one(
        student,
        solutions,
        lambda: run(*command, cwd=student, may_fail=True, PYTHONPATH=checks),
        lambda: all(result["passed"] for result in results(student)["results"]),
    )


def otter(desk: Path, tests: Tests, solutions: list[Path]) -> Marks:
    # It would take a script among its own support files for a second submission.
    _prepare(support := desk / "support")
    (desk / "tests").mkdir()
    case = "@test_case()\ndef test_{0}(pla_random): __import__('baseline').{0}(pla_random)\n"
    (desk / "tests/pla.py").write_text(
        f"from otter.test_files import test_case\nOK_FORMAT = False\nname = 'pla'\n"
        f"{_each(case, tests)}"
    )
    run("otter", "generate", cwd=desk)

    def passed() -> bool:
        scored = [test for test in results(desk)["tests"] if "score" in test]
        return bool(scored) and all(test["score"] == test["max_score"] for test in scored)

    command = "otter", "run", "solution.py"
    return _one_by_one(desk, solutions, lambda: run(*command, cwd=desk, PYTHONPATH=support), passed)


def nbgrader(desk: Path, tests: Tests, solutions: list[Path]) -> Marks:
    """One `autograde` for the whole class. Its feedback pages are a further step, not timed."""

    def write_notebook(folder: Path, answer: str) -> None:
        cells = [_cell("answer", answer, grade=False)]
        cells += [_cell(t, f"import baseline\nbaseline.{t}(pla_random)", grade=True) for t in tests]
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        version = {"nbformat": 4, "nbformat_minor": 4}
        notebook = {"cells": cells, "metadata": {"kernelspec": kernel}, **version}
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "pla.ipynb").write_text(json.dumps(notebook))

    _prepare(desk / "source/hw")
    write_notebook(desk / "source/hw", "")
    run("nbgrader", "generate_assignment", "hw", cwd=desk)
    for solution in solutions:
        write_notebook(
            desk / "submitted" / solution.parent.name / "hw", solution.read_text("utf-8")
        )
    cost = run("nbgrader", "autograde", "hw", cwd=desk)
    run("nbgrader", "export", cwd=desk)
    with (desk / "grades.csv").open() as sheet:
        rows = list(csv.DictReader(sheet))
    return Marks(cost.cpu, {row["student_id"] for row in rows if row["score"] == row["max_score"]})


PEERS = {
    "gradescope-utils": gradescope_utils,
    "pytest": pytest,
    "check50": check50,
    "nbgrader": nbgrader,
    "Otter": otter,
}


def _cell(name: str, source: str, *, grade: bool) -> dict[str, object]:
    kind = {"grade": grade, "solution": not grade, "locked": grade, "task": False}
    tags = {"grade_id": name, "schema_version": 3, **kind, **({"points": 1} if grade else {})}
    empty: dict[str, object] = {"execution_count": None, "outputs": []}
    return {"cell_type": "code", "source": source, "metadata": {"nbgrader": tags}, **empty}


def _prepare(folder: Path) -> None:
    folder.mkdir(parents=True)
    shutil.copy(baseline.__file__, folder)
    (folder / baseline.KEY).write_text(_key())


@functools.cache
def _key() -> str:
    """The data and the expected values, which no peer is timed on computing."""
    rng, keys = np.random.default_rng(0), []
    for _ in range(5):
        inputs, y = separable(100, 4, rng, margin=0.02)
        X = with_x0(inputs)
        runs = simulate_random(X, y, runs=2000, streak=5 * len(X), sign0="-1", rng=rng)
        bound, median = max_margin(X, y), np.median(runs.updates)
        assert bound
        keys.append({"X": X.tolist(), "y": y.tolist(), "bound": bound.bound, "median": median})
    return json.dumps(keys)


def _each(template: str, tests: Iterable[str]) -> str:
    return "".join(map(template.format, tests))


def results(folder: Path) -> Any:
    return json.loads((folder / "results.json").read_bytes())


def _one_by_one(
    desk: Path, solutions: list[Path], grade: Callable[[], Cost], passed: Callable[[], bool]
) -> Marks:
    cpu, full_marks = 0.0, set()
    for solution in solutions:
        (desk / "results.json").unlink(missing_ok=True)
        # Python would take it for that of a file with the same size, written in the same second.
        for stale in desk.glob("__pycache__/solution.*"):
            stale.unlink()
        shutil.copy(solution, desk)
        cpu += grade().cpu
        if passed():
            full_marks.add(solution.parent.name)
    return Marks(cpu, full_marks)
