import ast
import json
import re
import sys

import pytest

from grader.content import PACKAGE, PROBLEMS
from grader.course.problem import problem_folders, read_problem
from grader.grading.assignments import built_in_assignments, load_assignment

CODE = {name: p for name, f in problem_folders().items() if (p := read_problem(f)).function}
EXAMPLES = PROBLEMS.parent / "examples"
API = (PROBLEMS.parent / "docs" / "api.md").read_text("utf-8")
PAGE = (PROBLEMS.parent / "docs" / "problems.md").read_text("utf-8")


def test_all_of_it_is_valid(cli, tmp_path):
    done = cli("validate", "--json", cwd=tmp_path)
    findings = json.loads(done.stdout)["findings"]
    assert [finding for finding in findings if finding["flaw"]] == []
    files = {
        path.name for kind in ("assignments", "banks") for path in (PROBLEMS / kind).glob("*.toml")
    }
    assert {finding["subject"] for finding in findings} == {*CODE, *files}
    assert done.returncode == 0


def test_the_demos_assignment_is_valid(cli):
    done = cli("validate", "--json", cwd=PROBLEMS / "demo")
    assert "assignment.toml" in {each["subject"] for each in json.loads(done.stdout)["findings"]}
    assert done.returncode == 0


def imports(path):
    """Each name that the file takes from another module, as a dotted path."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    "path",
    [*sorted(PROBLEMS.glob("*/*.py")), *sorted(EXAMPLES.glob("problems/*/checks.py"))],
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_a_problem_uses_only_documented_names(path):
    for name in imports(path):
        if name.startswith("grader"):
            assert name.startswith(("grader.authoring.", "grader.linear.")), name
            assert re.search(rf"`(\w+\.)?{name.rpartition('.')[2]}[`.(]", API), name
        else:
            assert name.partition(".")[0] in {
                "reference",
                "numpy",
                "msgspec",
                *sys.stdlib_module_names,
            }


def test_the_engine_imports_no_problem():
    engine = [*(PACKAGE / "judge").rglob("*.py"), *(PACKAGE / "linear").rglob("*.py")]
    assert [name for path in engine for name in imports(path) if "problems" in name] == []
    classes = re.compile(r"\b(Pocket|Norms|Multiclass|Winnow\w+|Neighbours|Tree)\b\(")
    assert [path.name for path in engine if classes.search(path.read_text("utf-8"))] == []


def test_the_examples_are_short_and_valid(cli):
    for folder in EXAMPLES.glob("problems/*"):
        code = (folder / "checks.py").read_text("utf-8")
        assert len(code.splitlines()) <= 50
        assert code.count("Mistake.of(") >= 4
    done = cli("validate", EXAMPLES)
    assert done.returncode == 0, done.stdout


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
