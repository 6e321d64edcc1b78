import json
import os
import subprocess
import sys

import pytest

from grader.sandbox.selftest import Protection

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses process groups")


@pytest.fixture
def cluster(tmp_path, gate, eventually):
    """A scheduler and two workers, all on the loopback interface. Gives its address."""
    file, processes = tmp_path / "scheduler.json", []

    def start(*args):
        command = [sys.executable, "-m", "dask", *map(str, args), "--host", "127.0.0.1"]
        command += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        env = os.environ | gate.env | {"TMPDIR": str(tmp_path)}
        processes.append(subprocess.Popen(command, cwd=tmp_path, env=env))

    try:
        start("scheduler", "--port", 0, "--scheduler-file", file)
        eventually(lambda: file.exists() and file.read_text().endswith("}"))
        address = json.loads(file.read_text())["address"]
        for _ in range(2):
            start("worker", address, "--no-nanny", "--nthreads", 1)
        yield address
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_that_loses_a_worker_gives_the_local_results(course, cluster, gate):
    for n in range(12):
        code = course.SQUARES if n % 2 else course.RIGHT
        course.submit(f"s{n:02}/", code + "# waits" * (n == 5), essay=course.ESSAY)
    batch = course.start("--scheduler", cluster)
    worker = gate.held()
    # From here on, whoever grades has only what came over the wire.
    (course.home / "problems").rename(course.home / "away")
    worker.kill()
    gate.open()
    _, err = batch.communicate()
    assert batch.returncode == 0, err
    (course.home / "away").rename(course.home / "problems")
    course.grade(out="local")
    # The comparison of the work runs last, and noted that the starter was away.
    for folder in "results", "local":
        (course.home / folder / ".grader/similar/pairs").unlink()
    assert course.files() == course.files("local")


def test_a_worker_that_fails_the_self_test_grades_nothing(course, monkeypatch, tmp_path):
    from distributed import LocalCluster

    leaky = [Protection("network", "cannot use the network", holds=False, required=True)]
    monkeypatch.setattr("grader.sandbox.selftest._confinement", lambda sandbox: leaky)
    course.submit("s/")
    local = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, processes=False, local_directory=tmp_path, **local) as cluster:
        grade = "grade", "class", "--assignment", "homework.toml", "--out", "results"
        grade += "--scheduler", cluster.scheduler_address
        assert "not protected: network" in course.run(*grade, status=2).stderr
        assert not (course.results / "students").exists()
        course.run(*grade, "--trust-submissions")
    assert course.column("grades.csv", "score") == {"s": "9"}


def test_a_bad_address_gets_one_message(course):
    course.submit("s/")
    done = course.run("grade", "class", "--scheduler", "nonsense://127.0.0.1", status=2)
    assert "No Dask scheduler answers" in done.stderr
