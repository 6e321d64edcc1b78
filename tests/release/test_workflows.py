import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

WORKFLOW = ".github/workflows/check.yml"


def shell_steps(repository):
    steps = yaml.safe_load((repository / WORKFLOW).read_text())["jobs"]["check"]["steps"]
    return [step["run"] for step in steps if "run" in step]


def test_the_workflow_is_red_on_the_starter_and_green_on_a_solution(repository, solve, tmp_path):
    """The workflow's own steps, which install everything in a new virtual environment."""
    summary = tmp_path / "summary.md"
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "GITHUB_ACTIONS": "true",
        "GITHUB_WORKSPACE": str(repository),
        "GITHUB_STEP_SUMMARY": str(summary),
    }

    def run(script):
        return subprocess.run(
            ["bash", "-ec", script], cwd=repository, env=environment, capture_output=True, text=True
        )

    install, check = shell_steps(repository)
    installed = run(install)
    assert installed.returncode == 0, installed.stderr
    red = run(check)
    assert red.returncode == 1
    assert "::error file=solution.py,line=4,title=positives%3A " in red.stdout

    solve(repository)
    green = run(check)
    assert green.returncode == 0
    assert "::error" not in green.stdout
    assert "| Positive scores | Passed | 4 / 8" in summary.read_text()
    assert {"report.html", "junit.xml"} < {p.name for p in (repository / "grader-report").iterdir()}
    elsewhere = run("cd statements && ../.venv/bin/grader check")
    assert "Run it in the top folder of that repository." in elsewhere.stderr
    assert "2 passed, 4 skipped" in run(".venv/bin/pytest").stdout


def test_gitlab_and_the_readme_give_the_workflows_commands(repository):
    commands = "\n".join(shell_steps(repository)).split("\n")
    job = yaml.safe_load((repository / ".gitlab-ci.yml").read_text())["check"]
    assert job["script"] == [*filter(None, commands)]
    assert job["artifacts"]["reports"] == {"junit": "grader-report/junit.xml"}
    readme = (repository / "README.md").read_text()
    assert all(line.replace("--quiet --no-compile ", "") in readme for line in job["script"])


def test_the_readme_gives_the_deadline_with_its_zone(repository):
    assert "The deadline is 2026-10-05 23:59 (UTC+08:00)" in (repository / "README.md").read_text()


def test_actionlint_accepts_the_workflow(repository):
    if not shutil.which("actionlint"):
        pytest.skip("actionlint is not on the PATH")
    run = subprocess.run(["actionlint", WORKFLOW], cwd=repository, capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (0, "")
