import re
import subprocess
import sys

HELD = "def positives(X, w):\n    return np.count(X, w)\n"


def pytest_in(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-v", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def outcomes(run):
    return dict(re.findall(r"^statements/(\S+) ([A-Z]+)", run.stdout, re.MULTILINE))


def test_each_check_is_a_test(repository, solve):
    crashing = "def positives(X, w):\n    return X[9]\n"
    solve(repository, code=crashing, answers="colour: a\n")
    (repository / "reference.py").write_text("raise SystemExit")
    run = pytest_in(repository)
    assert run.returncode == 1
    assert outcomes(run) == {
        "positives.md::worked": "FAILED",
        "positives.md::halves": "SKIPPED",
        "positives.md::agrees": "SKIPPED",
        "positives.md::as-the-model": "SKIPPED",
        "concepts.md::colour": "SKIPPED",
        "concepts.md::mass": "FAILED",
    }
    assert "Where: solution.py, line 2\n    return X[9]" in run.stdout
    assert "_ positives: Gets the worked example _" in run.stdout


def test_a_path_selects_one_problem(repository, solve):
    solve(repository, answers="")
    run = pytest_in(repository, "statements/positives.md")
    assert (run.returncode, [*outcomes(run).values()]) == (0, ["PASSED"] * 2 + ["SKIPPED"] * 2)


def test_held_work_is_never_green(repository, solve):
    solve(repository, code=f"import a_library_that_is_not_installed as np\n{HELD}")
    for selected, outcome in ("worked", "FAILED"), ("halves", "SKIPPED"):
        run = pytest_in(repository, f"statements/positives.md::{selected}")
        assert (run.returncode, [*outcomes(run).values()]) == (1, [outcome])
        assert "Not judged: " in run.stdout
    assert 'errors="1"' in (repository / "grader-report/junit.xml").read_text(encoding="utf-8")


def test_a_damaged_repository_does_not_pass(repository):
    (repository / "statements/positives.md").unlink()
    run = pytest_in(repository)
    assert run.returncode == 4
    assert "statements/positives.md is missing" in run.stderr

    (repository / ".grader/assignment.toml").write_text("<<<<<<< HEAD")
    run = pytest_in(repository)
    assert run.returncode == 4
    assert "assignment.toml, line 1: This is not valid TOML" in run.stdout + run.stderr


def test_another_project_is_left_alone(tmp_path, write):
    write(tmp_path / "grader.py", "OURS = False")
    write(tmp_path / "statements/pocket.md", "")
    test = """\
        import sys, grader
        def test_it():
            assert "pytest_pla_grader" in sys.modules
            assert not grader.OURS and not {"numpy", "reference", "click"} & sys.modules.keys()
        """
    write(tmp_path / "test_it.py", test)
    assert "= 1 passed in" in pytest_in(tmp_path).stdout
