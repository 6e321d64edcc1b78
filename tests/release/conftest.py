"""A course with a problem and questions of its own. Each of its secrets holds the word CANARY."""

import shutil

import pytest

SEED = 734_001_982_345
SOLUTION = """\
def positives(X, w):
    return sum(sum(a * b for a, b in zip(x, w)) > 0 for x in X)
"""
COURSE = {
    "hw.toml": f"""\
        # CANARY: a remark between staff
        title = "Homework 1"
        seed = {SEED}

        [late]
        deadline = 2026-10-05T23:59:00+08:00
        penalty_per_day = 0.1

        [problems.positives]
        points = 12
        hidden = ["zero-canary"]

        [problems.concepts]
        points = 4
        questions = ["colour", "mass"]
        hidden = ["mass"]
        """,
    "banks/own.toml": """\
        [colour]
        kind = "choice"
        title = "Colour"
        text = "Which?"
        options.a = "Red"
        options.b = "Blue"
        key.right = ["b"]
        key.why.a = "CANARY, not red."

        [mass]
        kind = "number"
        title = "Mass"
        text = "How much?"
        key.value = 86421.5
        key.explanation = "CANARY"

        [next-week]
        kind = "number"
        title = "CANARY"
        text = "A question that is not asked yet."
        key.value = 1
        """,
    "problems/positives/problem.toml": """\
        title = "Positive scores"  # CANARY
        function = "positives"
        """,
    "problems/positives/statement.md": "{# CANARY #}Count the rows with wᵀx > 0.\n",
    "problems/positives/starter.py": "def positives(X, w):\n    raise NotImplementedError\n",
    "problems/positives/solution.py": f"# CANARY\n{SOLUTION}",
    "problems/positives/samples/one.py": "# expect: CANARY\n",
    "problems/positives/notes.txt": "CANARY",
    "problems/positives/cases/worked.json": "[[[1, 2], [-3, 1]], [1, 1], 1]",
    "problems/positives/cases/zero.json": '"CANARY"',
    "problems/positives/checks.py": '''\
        """CANARY"""
        import json
        import runpy
        from pathlib import Path

        import numpy as np

        from grader.authoring import Failure, Trial, check, generator
        from reference.scoring import Floats

        HERE = Path(__file__).parent
        ROWS = []
        ROWS.append(5)
        traps = {}  # CANARY
        traps["CANARY"] = HERE / "cases" / "zero.json"


        def canary_count(X: Floats, w: Floats):
            return int((X @ w > 0).sum())


        def ask(trial, X, w):
            return trial.call(np.array(X, float), np.array(w, float))


        @check()
        def worked(trial: Trial):
            """Gets the worked example."""
            X, w, count = json.loads((HERE / "cases" / "worked.json").read_text())
            if (got := ask(trial, X, w)) != count:
                raise Failure(f"It gave {got}.")


        @check()
        def halves(trial):
            """Counts each row under w or under -w."""
            traps = generator(trial.task, "halves").normal(size=(ROWS[0], 2))
            if ask(trial, traps, [1, 2]) + ask(trial, traps, [-1, -2]) != len(traps):
                raise Failure(f"Not on {traps[0]}.")


        @check()
        def agrees(trial):
            X, w = np.eye(3), np.array([1.0, -1, 2])
            if ask(trial, X, w) != canary_count(X, w):
                raise Failure("CANARY")


        @check()
        def as_the_model(trial):
            model = runpy.run_path(str(HERE / "solution.py"))["positives"]
            if ask(trial, [[2]], [1]) != model([[2]], [1]):
                raise Failure("CANARY")


        @check(2)
        def zero_canary(trial):
            """CANARY: a score of 0 is not positive."""
            if traps and ask(trial, [[0]], [1]):
                raise Failure("CANARY")
        ''',
}


@pytest.fixture(scope="session")
def course(tmp_path_factory, write):
    folder = tmp_path_factory.mktemp("course")
    for name, text in COURSE.items():
        write(folder / name, text)
    return folder


@pytest.fixture(scope="session")
def released(cli, course):
    run = cli("release", "template", "--assignment", "hw.toml", "--gitlab", cwd=course)
    assert run.returncode == 0, run.stderr
    return run


@pytest.fixture
def repository(course, released, tmp_path):
    """A student's own copy."""
    return shutil.copytree(course / "template", tmp_path / "hw1-mei")


@pytest.fixture(scope="session")
def solve():
    def solve(folder, *, code=SOLUTION, answers="colour: b\nmass: 86421.5\n"):
        folder.mkdir(exist_ok=True)
        (folder / "solution.py").write_text(code, encoding="utf-8")
        (folder / "answers.yaml").write_text(answers, encoding="utf-8")

    solve.code = SOLUTION
    return solve
