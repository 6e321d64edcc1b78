"""The benchmark runs. Its figures are not judged here."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it counts CPU time as Linux does")


def python(*words):
    done = subprocess.run([sys.executable, *words], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_quick_trial_prints_a_table():
    measures = "overhead", "help", "scale", "reference"
    _, _, *lines = python("-m", "benchmarks.speed", "--share", "0.001", *measures).splitlines()
    rows = [line.strip("| ").split(" | ") for line in lines]
    assert len(rows) == 8
    for _, *figures in rows:
        ours, theirs, ratio = (
            float(re.match(r"[\d.,e-]+", cell)[0].replace(",", "")) for cell in figures[:3]
        )
        expected = theirs / ours if "as fast" in figures[2] else ours / theirs
        assert ratio == pytest.approx(expected, rel=0.02)


def test_a_process_that_outlives_the_command_is_counted(tmp_path):
    orphan = "import os, time\nif os.fork() == 0:\n while time.process_time() < 0.3: pass"
    program = (
        "import pathlib, sys; from benchmarks.speed.timing import run; "
        "print(run(sys.executable, '-c', sys.argv[1], cwd=pathlib.Path(sys.argv[2])).cpu)"
    )
    assert float(python("-c", program, orphan, tmp_path)) >= 0.3
