import ast
import json
import re
import sys

import pytest

from grader.content import PACKAGE, PROBLEMS
from grader.course.problem import problem_folders, read_problem
from grader.grading.assignments import built_in_assignments, load_assignment

CODE = {name: p for name, f in problem_folders().items() if (p := read_problem(f)).function}
PAGE = (PROBLEMS.parent / "docs" / "problems.md").read_text("utf-8")


def test_all_of_it_is_valid(cli, tmp_path):
    done = cli("validate", "--json", cwd=tmp_path)
    findings = json.loads(done.stdout)["findings"]
    assert [finding for finding in findings if finding["flaw"]] == []
    files = {
        path.name for path in PROBLEMS.glob("*/*.toml") if path.parent.name not in problem_folders()
    }
    assert {finding["subject"] for finding in findings} == {*CODE, *files}
    assert done.returncode == 0


@pytest.mark.parametrize(
    "path",
    [*sorted(PROBLEMS.glob("*/checks.py")), *sorted((PACKAGE / "functions").rglob("*.py"))],
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_a_problem_uses_only_what_a_ta_can(path):
    allowed = {
        "grader.authoring",
        "grader.functions",
        "grader.linear",
        "reference",
        "numpy",
        "msgspec",
        *sys.stdlib_module_names,
    }
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                parts = [*getattr(node, "module", "").split("."), *alias.name.split(".")]
                parts = list(filter(None, parts))
                assert {parts[0], ".".join(parts[:2])} & allowed, ast.unparse(node)


def listed(name, column):
    (row,) = (line for line in PAGE.splitlines() if line.startswith(f"| `{name}`"))
    return row.split("|")[column]


def test_the_page_lists_every_problem_and_preset_as_it_is():
    for name, problem in CODE.items():
        assert f"`{problem.function}(" in listed(name, 2)
        assert set(re.findall("`(.+?)`", listed(name, 5))) == set(problem.settings), name
        assert listed(name, 6).strip() == (problem.data or ""), name
    for name in built_in_assignments():
        ids = [task.problem.id for task in load_assignment(name).tasks if task.problem.function]
        assert re.findall("`(.+?)`", listed(name, 2)) == ids
