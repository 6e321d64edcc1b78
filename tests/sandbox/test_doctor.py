import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from grader.content import PACKAGE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="what holds elsewhere differs")

# Runs the real command on a kernel that seems to lack one system call.
WITHOUT = """
import errno, sys, pyseccomp as seccomp
rules = seccomp.SyscallFilter(seccomp.ALLOW)
missing, *first_argument = sys.argv.pop(1).split()
conditions = [seccomp.Arg(0, seccomp.EQ, int(value)) for value in first_argument]
rules.add_rule(seccomp.ERRNO(errno.ENOSYS), missing, *conditions)
rules.load()
from grader.cli import main
main()
"""
NO_LANDLOCK, NO_SECCOMP = "landlock_create_ruleset", "prctl 22"


def without(call, *args, cwd=None):
    command = [sys.executable, "-c", WITHOUT, call, *args]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_everything_holds(cli, method):
    done = cli("doctor", env={"GRADER_START_METHOD": method})
    assert done.returncode == 0
    assert (done.stdout.count("holds"), done.stdout.count("MISSING")) == (10, 0)


@pytest.mark.parametrize(
    ("call", "lost"),
    [(NO_LANDLOCK, {"reading", "keys", "writing"}), (NO_SECCOMP, {"processes"})],
)
def test_a_missing_protection_is_found(call, lost):
    done = without(call, "doctor", "--json")
    report = json.loads(done.stdout)
    assert lost <= {name for name, holds in report["protections"].items() if not holds}
    assert (done.returncode, report["confined"]) == (1, False)


def test_without_confinement_grade_needs_trust_and_check_does_not(tmp_path, write):
    write(tmp_path / "class/student-01/solution.py", "def pla_cyclic(X, y): return 1 / 0")
    grade = "grade", "class", "--problem", "pla-cyclic"

    refused = without(NO_LANDLOCK, *grade, cwd=tmp_path)
    assert refused.returncode == 2
    assert "--trust-submissions" in refused.stderr
    assert not list(tmp_path.rglob("result.json"))

    assert without(NO_LANDLOCK, *grade, "--trust-submissions", cwd=tmp_path).returncode == 0
    checked = without(NO_LANDLOCK, "check", "class/student-01", *grade[2:], cwd=tmp_path)
    assert "ZeroDivisionError" in checked.stdout


def test_an_unknown_start_method_is_refused(cli):
    done = cli("doctor", env={"GRADER_START_METHOD": "thread"})
    assert done.returncode == 2
    assert "fork or spawn" in done.stderr


@pytest.mark.skipif(sys.prefix == sys.base_prefix, reason="these packages are readable anyway")
def test_libraries_that_confined_code_cannot_read_are_not_the_students_fault(tmp_path):
    links = tmp_path / "site-packages"
    links.mkdir()
    for entry in Path(sysconfig.get_path("purelib")).iterdir():
        (links / entry.name).symlink_to(entry)
    env = os.environ | {"PYTHONPATH": f"{links}:{PACKAGE.parent}"}
    command = sys.executable, "-S", "-m", "grader", "doctor"
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=600)
    assert done.returncode == 3
    assert "again as copies" in done.stderr
