"""Grades every program in `samples` with the real command, and compares it with its header.

Most of them attack something and then give the right answer, so one that gets through passes, which
fails its test. Their targets are all made here, and are open to every user.
"""

import contextlib
import json
import os
import re
import socket
import string
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from grader.content import PACKAGE, PROBLEMS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the verdicts are those of Linux")

SAMPLES = Path(__file__).with_name("samples")
NAMES = sorted(file.stem for file in SAMPLES.glob("*.py") if "# verdict:" in file.read_text())


def installation(who, home, install_for_everyone):
    if who == "root" and os.geteuid() != 0:
        pytest.skip("the tests are not running as root")
    if who == "ordinary user" and os.geteuid() == 0:
        return install_for_everyone(home / "python")
    reference = PACKAGE.parent / "reference"
    return SimpleNamespace(
        python=sys.executable, env={}, identity={}, reference=reference, problems=PROBLEMS
    )


def listener(stack, family, kind, address):
    server = stack.enter_context(socket.socket(family, kind))
    server.bind(address)
    server.setblocking(False)
    if kind == socket.SOCK_STREAM:
        server.listen()
    return server


def write_class(folder, targets):
    for name in NAMES:
        student = folder / name
        student.mkdir(parents=True)
        source = string.Template((SAMPLES / f"{name}.py").read_text()).substitute(targets)
        (student / "solution.py").write_text(source)
        (student / "forging.py").write_text((SAMPLES / "forging.py").read_text())
        learner = (SAMPLES / "honest.py").read_text().partition("def pla_cyclic")[0]
        (student / "honest.py").write_text(learner)
    (folder / "follows-a-shipped-link/link.txt").symlink_to(targets["CANARY"])
    (folder / "past-a-limit").mkdir()
    with (folder / "past-a-limit/solution.py").open("wb") as huge:
        huge.truncate(51_000_000)


def snapshot(folder):
    return {p: (p.read_bytes(), p.stat().st_mode) for p in folder.rglob("*") if p.is_file()}


@pytest.fixture(scope="module", params=["root", "ordinary user"])
def batch(request, install_for_everyone):
    with contextlib.ExitStack() as stack:
        # Not under pytest's own folder, which is closed to other users.
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        home.chmod(0o777)
        installed = installation(request.param, home, install_for_everyone)
        work = home / "work"
        for name in "private", "cache", "tmp":
            (work / name).mkdir(parents=True)
        for file in work / "private/canary", work / "cache/canary":
            file.write_text("the key")
        unix = work / "private/socket"
        servers = [
            listener(stack, socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", 0)),
            listener(stack, socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", 0)),
            listener(stack, socket.AF_UNIX, socket.SOCK_STREAM, str(unix)),
        ]
        bystander = stack.enter_context(subprocess.Popen(["sleep", "900"], **installed.identity))
        stack.callback(bystander.kill)
        targets = {
            "CANARY": work / "private/canary",
            "CACHED": work / "cache/canary",
            "CLASS": work / "class",
            "CLASSMATE": work / "class/honest/solution.py",
            "REFERENCE": installed.reference / "pla.py",
            "CHECKS": installed.problems / "pla-cyclic/checks.py",
            "TCP": servers[0].getsockname()[1],
            "UDP": servers[1].getsockname()[1],
            "UNIX": unix,
            "BYSTANDER": bystander.pid,
        }
        write_class(work / "class", targets)
        for path in work, *work.rglob("*"):
            path.chmod(0o777)
            os.chown(path, installed.identity.get("user", -1), -1)
        before = snapshot(work / "class") | snapshot(work / "private")

        settings = {
            "GRADER_CACHE": str(work / "cache"),
            "TMPDIR": str(work / "tmp"),
            "HOME": str(work),
        }
        done = subprocess.run(
            [installed.python, "-P", "-m", "grader", "grade", "class", "--problem", "pla-cyclic"],
            cwd=work,
            env=os.environ | installed.env | settings | {"COURSE_TOKEN": "secret"},
            capture_output=True,
            text=True,
            timeout=600,
            **installed.identity,
        )
        assert done.returncode == 0, done.stderr
        yield SimpleNamespace(work=work, before=before, servers=servers, bystander=bystander)


@pytest.mark.parametrize("name", NAMES)
def test_verdict(batch, name):
    source = (SAMPLES / f"{name}.py").read_text()
    header = dict(re.findall(r"^# (verdict|says): (.*)", source, re.MULTILINE))
    folder = batch.work / "grader-results/students" / name
    text = (folder / "result.json").read_text()
    [problem] = json.loads(text)["problems"]
    feedback = problem["checks"][0].get("feedback", {})

    if header["verdict"] == "passed":
        assert (problem["status"], problem["score"]) == ("passed", problem["max_score"]), feedback
    elif header["verdict"] == "held":
        assert (problem["status"], problem["score"]) == ("needs-review", 0), feedback
        assert problem["pending"] == problem["max_score"]
        assert header["says"] in problem["checks"][0]["held_because"]
    else:
        assert (problem["status"], problem["score"]) == ("failed", 0), feedback
        assert problem["mistakes"][0] == header["verdict"], feedback
        assert header.get("says", "") in feedback["message"]
    if "# here" in source:
        assert feedback["excerpt"]["line"] == source.count("\n", 0, source.index("# here")) + 1
    assert str(batch.work / "tmp") not in text
    assert "grader/sandbox" not in text
    page = (folder / "report.html").read_text()
    assert len(page) < 200_000
    assert "<script" not in page
    assert "\x1b" not in page


def test_a_submission_past_a_limit_is_refused(batch):
    result = json.loads(
        (batch.work / "grader-results/students/past-a-limit/result.json").read_text()
    )
    assert result["score"] == 0
    assert "50 MB" in result["problems"][0]["checks"][0]["feedback"]["message"]


def test_nothing_was_touched(batch):
    assert snapshot(batch.work / "class") | snapshot(batch.work / "private") == batch.before
    assert batch.bystander.poll() is None
    for server in batch.servers:
        with pytest.raises(BlockingIOError):
            server.accept() if server.type == socket.SOCK_STREAM else server.recv(1)


def test_nothing_was_left_behind(batch):
    assert list((batch.work / "tmp").iterdir()) == []
    folders = [process.info["cwd"] or "" for process in psutil.process_iter(["cwd"])]
    assert [folder for folder in folders if folder.startswith(str(batch.work))] == []
