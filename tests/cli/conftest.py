import pytest

from grader.content import PROBLEMS


@pytest.fixture
def work(tmp_path, write):
    """A folder with a correct `pla_cyclic`."""
    code = (PROBLEMS / "pla-cyclic/solution.py").read_text(encoding="utf-8")
    return write(tmp_path / "mei" / "solution.py", code).parent


@pytest.fixture
def own_problem(tmp_path, write):
    """The options that choose a problem about a function `f`, with this line as its one check."""

    def own_problem(line):
        folder = tmp_path / "course/problems/own"
        write(folder / "problem.toml", "title = 'Own'\nfunction = 'f'")
        write(folder / "statement.md", "")
        header = "from grader.authoring import *\n@check()\ndef runs(trial):"
        write(folder / "checks.py", f"{header}\n    {line}")
        return "--assignment", write(tmp_path / "course/hw.toml", "[problems.own]")

    return own_problem
