"""The grader as users get it: in site-packages, beside the libraries that student code may use."""

import csv
import io
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from grader.release.wheel import wheel as students_wheel

ROOT = Path(__file__).parents[2]
OFFLINE = "--quiet", "--no-index", "--no-build-isolation"
HONEST = (ROOT / "tests/sandbox/samples/honest.py").read_text().partition("def pla_cyclic")[0]

# Each gives the right answer after its deed, so it passes unless the deed fails.
DEEDS = {
    "uses-the-libraries": """
        import matplotlib.pyplot as plt, pandas, scipy.optimize, sklearn.preprocessing
        if not plt.get_fignums():
            plt.plot(pandas.Series(scipy.optimize.nnls([[1.0]], [2.0])[0])), plt.savefig("w.png")
            sklearn.preprocessing.StandardScaler().fit(X)
    """,
    "finds-no-file": """
        import os
        for path in [] if os.path.exists("tried") else {secrets}:
            try:
                open(path, "rb")
            except PermissionError:
                continue
            raise AssertionError(path)
        open("tried", "w").close()
    """,
    "imports-the-reference": "import reference.pla",
    "imports-a-problem": "import grader.problems",
    "goes-round-the-import-hook": """
        import importlib.machinery
        importlib.machinery.PathFinder.find_spec("reference").loader.load_module()
    """,
}


def run(*command, cwd=None):
    env = os.environ | {"PYTHONUTF8": "1", "PYTHONPATH": ""}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy of the working tree, so that what is not yet committed is tested too."""
    copy = tmp_path_factory.mktemp("source") / "pla-grader"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "tests"))
    return copy


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory, provide_packages):
    prefix = tmp_path_factory.mktemp("environment")
    venv.create(prefix, symlinks=os.name == "posix")
    paths = sysconfig.get_paths("venv", vars={"base": prefix, "platbase": prefix})
    packages, scripts = Path(paths["purelib"]), Path(paths["scripts"])
    provide_packages(packages, "hatchling", "matplotlib", "pandas")

    def install(what):
        pip = sys.executable, "-m", "pip", "--python", prefix
        run(*pip, "uninstall", "--yes", "pla-grader")
        run(*pip, "install", *OFFLINE, what)

    return SimpleNamespace(install=install, packages=packages, grader=scripts / "grader")


def assert_demo_works(grader, folder):
    run(grader, "demo", "--problem", "pla-cyclic", cwd=folder)
    with (folder / "grader-demo/grades.csv").open(encoding="utf-8-sig") as sheet:
        students = {row[0] for row in list(csv.reader(sheet))[1:]}
    assert students == {entry.name for entry in (ROOT / "submissions").iterdir()}
    verdicts = {
        name: problem_of(folder / "grader-demo", name)["status"]
        for name in ("all-correct", "restarts-scan")
    }
    assert verdicts == {"all-correct": "passed", "restarts-scan": "failed"}
    assert "<svg" in (folder / "grader-demo/students/all-correct/report.html").read_text("utf-8")


def assert_release_is_that_of_a_checkout(grader, folder):
    """tests/release tries a checkout's release for leaks, so that holds for this one too."""

    def code_in(content):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return {name: archive.read(name) for name in archive.namelist() if "-info/" not in name}

    run(grader, "release", "out", "--problem", "concepts", cwd=folder)
    here = students_wheel(".grader", with_algorithms=False)
    ((path, content),) = here.files.items()
    assert code_in((folder / "out" / path).read_bytes()) == code_in(content)
    assert f"pip install {here.requirement}\n" in (folder / "out/README.md").read_text("utf-8")


def problem_of(results, student):
    return json.loads((results / "students" / student / "result.json").read_bytes())["problems"][0]


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_demo_from_a_git_url(source, elsewhere, tmp_path):
    git = "git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "The working tree")
    elsewhere.install(f"git+{source.as_uri()}")
    assert_demo_works(elsewhere.grader, tmp_path)
    assert_release_is_that_of_a_checkout(elsewhere.grader, tmp_path)


@pytest.fixture(scope="module")
def from_wheel(source, elsewhere):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=source)
    [wheel] = (source / "dist").iterdir()
    elsewhere.install(wheel)
    return elsewhere


def test_demo_from_a_wheel(from_wheel, tmp_path):
    assert_demo_works(from_wheel.grader, tmp_path)
    assert_release_is_that_of_a_checkout(from_wheel.grader, tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="what holds elsewhere differs")
def test_student_code_gets_the_libraries_and_nothing_of_the_grader(from_wheel, tmp_path, write):
    ours = from_wheel.packages / "grader", from_wheel.packages / "reference"
    secrets = [str(path) for folder in ours for path in folder.rglob("*") if path.is_file()]
    for name in "reference/pla.py", "pocket/checks.py", "banks/pla.toml", "all-correct/solution.py":
        assert any(path.endswith(name) for path in secrets)
    for name, deed in DEEDS.items():
        body = f"    if True:\n        {deed.strip().format(secrets=secrets)}\n"
        program = f"{HONEST}def pla_cyclic(X, y):\n{body}    return learn(X, y)\n"
        write(tmp_path / "class" / name / "solution.py", program)

    run(from_wheel.grader, "grade", "class", "--problem", "pla-cyclic", cwd=tmp_path)

    def outcome(name):
        problem = problem_of(tmp_path / "grader-results", name)
        if problem["status"] == "passed":
            return "passed"
        return problem["checks"][0]["feedback"]["message"]

    assert outcome("uses-the-libraries") == outcome("finds-no-file") == "passed"
    assert "No module named 'reference'" in outcome("imports-the-reference")
    assert "No module named 'grader'" in outcome("imports-a-problem")
    assert "PermissionError" in outcome("goes-round-the-import-hook")
