"""The files of a student's repository, and of a bundle for each autograder."""

import shlex
from dataclasses import replace

import jinja2

from grader.content import RELEASED_ASSIGNMENT, TEMPLATES
from grader.course.assignment import Assignment
from grader.errors import InputError
from grader.grading.handout import SOLUTION, handout
from grader.release.archive import Files
from grader.release.copies import PublicCopy, public_copy, staff_copy
from grader.release.wheel import wheel
from grader.sandbox import Sandbox

_HOME = RELEASED_ASSIGNMENT.parent.name


def repository(assignment: Assignment, public: PublicCopy, *, gitlab: bool) -> Files:
    installer = wheel(_HOME, with_algorithms=assignment.solve)
    templates = {
        "README.md": "README.md",
        "pytest.ini": "pytest.ini",
        ".gitignore": "gitignore",
        ".github/workflows/check.yml": "github.yml",
    } | ({".gitlab-ci.yml": "gitlab.yml"} if gitlab else {})
    values = {"assignment": assignment, "public": public, "requirement": installer.requirement}
    return (
        {name: text.encode() for name, text in handout(assignment).items()}
        | {name: _render(f"repository/{file}", **values) for name, file in templates.items()}
        | _placed(public, _HOME)
        | installer.files
    )


def gradescope(assignment: Assignment, sandbox: Sandbox) -> Files:
    """The bundle for staff. The questions are there twice, the second time without their keys."""
    if all(task.bonus for task in assignment.tasks):
        cause = "Every chosen problem is a bonus, so the bundle would be worth nothing."
        raise InputError(cause, fix="Add a problem that counts.")
    installer = wheel("wheel", with_algorithms=True)
    files = {f"staff/{name}": content for name, content in staff_copy(assignment).items()}
    # The second copy earns no points, and an assignment of bonuses alone would be refused.
    questions = tuple(replace(t, bonus=False) for t in assignment.tasks if not t.problem.function)
    if questions:
        files |= _placed(public_copy(replace(assignment, tasks=questions), sandbox), "form")
    solved = [t.problem.id for t in assignment.tasks if (t.problem.folder / SOLUTION).is_file()]
    for name in "setup.sh", "run_autograder":
        files[name] = _render(
            f"gradescope/{name}", requirement=installer.requirement, solved=solved
        )
    return files | installer.files


def classroom50(public: PublicCopy) -> Files:
    """The bundle of public checks, since students can read what that service grades with."""
    installer = wheel("wheel", with_algorithms=False)
    script = _render("classroom50/autograder.py.jinja", requirement=installer.requirement)
    return {"autograder.py": script} | _placed(public, "public") | installer.files


def _placed(public: PublicCopy, home: str) -> Files:
    return {f"{home}/{name}": content for name, content in public.files.items()} | public.data


def _render(template: str, **values: object) -> bytes:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
        trim_blocks=True,
    )
    environment.filters["quoted"] = shlex.quote
    return environment.get_template(template).render(values).encode()
