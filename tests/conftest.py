import compileall
import gc
import importlib.metadata
import os
import shutil
import subprocess
import sys
import textwrap
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent


def pytest_configure():
    # Where Python writes no bytecode, each command would compile the grader anew.
    for package in "grader", "reference":
        compileall.compile_dir(ROOT / package, quiet=1)
    # Tests that grade in this process collect garbage as seldom as the command does.
    gc.set_threshold(100_000)


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Empty at the start of each test run, and shared by its workers."""
    base = tmp_path_factory.getbasetemp()
    root = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRADER_CACHE", str(root / "cache"))
        yield


@pytest.fixture(scope="session")
def cli():
    """Runs the real command."""

    def run(*args, cwd=None, env=None, input=None):
        return subprocess.run(
            [sys.executable, "-P", "-m", "grader", *map(str, args)],
            cwd=cwd,
            env=os.environ | {"PYTHONUTF8": "1"} | (env or {}),
            input=input,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=600,
        )

    return run


@pytest.fixture(scope="session")
def sandbox():
    from grader.python import LOADER
    from grader.sandbox import Sandbox

    with Sandbox(LOADER) as sandbox:
        yield sandbox


@pytest.fixture(scope="session")
def course_data():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the course's data files have no licence, so they are not in this repository")
    return folder


@pytest.fixture(scope="session")
def write():
    def write(path, text):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text), encoding="utf-8")
        return path

    return write


@pytest.fixture(scope="session")
def provide_packages():
    """Puts the project's dependencies, and any others named, in a new site-packages folder.

    They are linked from this environment, which is much quicker than installing them again.
    """
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

    def provide(folder, *others):
        wanted, seen = [*project["dependencies"], *others], set()
        for requirement in map(Requirement, wanted):
            applies = not requirement.marker or requirement.marker.evaluate({"extra": ""})
            if applies and requirement.name not in seen:
                seen.add(requirement.name)
                distribution = importlib.metadata.distribution(requirement.name)
                wanted += distribution.requires or []
                _link_files(distribution, folder)

    return provide


def _link_files(distribution, folder):
    for file in distribution.files:
        source, target = file.locate(), folder / file
        if not {"..", "tests"} & set(file.parts) and source.exists() and not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                os.link(source, target)
            except OSError:
                shutil.copy2(source, target)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        pytest.skip("Chromium is not installed")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)
