import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRADER_CACHE", str(tmp_path_factory.mktemp("cache")))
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
    from grader.sandbox import Sandbox

    with Sandbox() as sandbox:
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
