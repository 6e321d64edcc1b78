"""Programs that are found by what they do: scripts, experiments, and learners of one example."""

import json
import re
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).with_name("samples") / "scripts"
WRONG = {
    "mislabel_aliased_pocket.py": "returns-last-weights",
    "mislabel_one_shuffled_pass.py": "stops-early",
    "mislabel_overshoot_as_hang.py": "budget-overshoot",
    "mislabel_overshoot_hides_no_pocket.py": "budget-overshoot",
    "mislabel_repeats_as_hang.py": "uncounted-update",
    "mislabel_threshold_just_below_d.py": "wrong-threshold",
}
"""With a label that each must get."""
NOTES = {
    "accused_hangs_only_without_mistakes.py": "unusual-input",
    "accused_shuffled_pocket_by_seed.py": "shuffled-scan",
    "mislabel_overshoot_as_hang.py": "needs-noisy-data",
}

READING = """
import numpy as np
rows = [[1, *map(float, line.split())] for line in open("/home/me/hw1")]
"""
LEARNING = """
a, k, again = np.zeros(len(rows[0]) - 1), 0, True
while again:
    again = False
    for *p, q in rows:
        if q * (a @ p) <= 0:
            a, k, again = a + q * np.array(p), k + 1, True
"""
EXPERIMENT = (
    f"{READING}left, seen = 2000, []\nwhile left:\n    left -= 1"
    + LEARNING.replace("\n", "\n    ")
    + "seen.append(k)\nprint(sorted(seen)[1000])"
)
ONLINE_WINNOW = """
import numpy as np

class Winnow:
    def __init__(self, dim):
        self.v = np.ones(dim)

    def learn(self, x, y):
        if (1 if self.v @ x >= len(x) else -1) != y:
            self.v = self.v * 2.0 ** (y * x)
"""


def pending(result):
    return {each.id for each in result.checks if each.status == "skipped" and each.max_score}


@pytest.mark.parametrize("name", sorted(path.name for path in SCRIPTS.glob("*.*")))
def test_the_shapes_of_real_programs(check, name):
    code = (SCRIPTS / name).read_text("utf-8")
    header = re.match(r"# ([\w-]+);", code)
    result = check(code, header[1] if header else "pla-cyclic", file=name.rpartition("_")[2])
    assert result.status == ("failed" if name in WRONG else "passed")
    assert result.mistakes == ((WRONG[name],) if name in WRONG else ())
    assert name not in NOTES or NOTES[name] in result.notes


@pytest.mark.parametrize(
    ("code", "mistakes"),
    [
        (f"{READING}{LEARNING}print(k)", ()),
        (f"{READING}{LEARNING}print(k + 1)", ("count-off-by-one",)),
        (EXPERIMENT, ()),
        (EXPERIMENT.replace("append(k)", "append(k + 1)"), ("count-off-by-one",)),
    ],
    ids=["flat", "flat-wrong", "experiment", "experiment-wrong"],
)
def test_names_play_no_part_in_finding_the_weights_and_the_count(check, code, mistakes):
    result = check(code, "pla-cyclic")
    assert (result.mistakes, result.pending) == (mistakes, 0)


def test_a_flat_notebook_with_a_run_for_each_question(check):
    shuffled = "np.random.shuffle(rows)" + LEARNING
    cells = [READING, LEARNING, "k", "plt.plot(a)", shuffled, "print(k)"]
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": each} for each in cells]})
    results = check(notebook, "pla-cyclic", "pla-shuffled", "pocket", file="hw1.ipynb")
    assert [each.status for each in results[:2]] == ["passed", "passed"]
    assert (results[0].pending, results[2].mistakes) == (0, ())


def test_a_script_that_forgets_x0_is_not_given_one(check):
    code = READING.replace("[1, *", "[*") + LEARNING + "print(k)"
    assert check(code, "pla-cyclic").status == "needs-review"


def test_a_script_with_its_data_written_in(check):
    data = "import numpy as np\nX = np.array([[1, 2], [1, -1]])\ny = np.array([1, -1])"
    code = LEARNING.replace("*p, q in rows", "p, q in zip(X, y)").replace("rows[0]) - 1", "X[0])")
    assert check(data + code, "pla-cyclic").status == "passed"
    assert check(data + code.replace("q * np", "q ** 2 * np"), "pla-cyclic").status == "failed"


def test_a_learner_of_one_example_gets_no_points_for_the_graders_loop(check):
    result = check(ONLINE_WINNOW, "winnow")
    assert result.status == "passed"
    assert pending(result) >= {"order", "stop"}
    assert check(ONLINE_WINNOW.replace("len(x)", "len(x) / 2"), "winnow").status == "failed"


@pytest.mark.parametrize(
    "path",
    [
        "input('Which file? ')",
        "sys.argv[1]",
        "parser.parse_args().data",
        "file='hw1.dat'",
    ],
)
def test_a_script_is_given_its_data_however_it_asks_for_the_path(check, path):
    asks = "import argparse, sys\nparser = argparse.ArgumentParser()\n"
    asks += "parser.add_argument('--data', required=True)"
    code = asks + READING.replace('"/home/me/hw1"', path) + LEARNING
    assert check(code + "print(k)", "pla-cyclic").status == "passed"
    assert check(code + "print(k + 1)", "pla-cyclic").mistakes == ("count-off-by-one",)


def test_a_python_2_script_that_divides(check):
    code = READING.replace("[1, *map(float, line.split())]", "[1] + map(float, line.split())")
    code += LEARNING.replace("*p, q in rows:", "i in xrange(2 * len(rows) / 2):")
    code = code.replace("        if q", "        p, q = rows[i][:-1], rows[i][-1]\n        if q")
    result = check(code.replace("a @ p", "a.dot(p)") + "print k", "pla-cyclic")
    assert (result.status, result.pending) == ("passed", 0)


def test_an_experiment_that_hands_each_run_its_start_ends_after_one(check):
    learning = LEARNING.replace("a, k, again = np.zeros(len(rows[0]) - 1),", "k, again =")
    code = READING + "def run(a):" + learning.replace("\n", "\n    ") + "print(k, a)\n"
    code += "for _ in range(2000):\n    run(np.zeros(len(rows[0]) - 1))"
    result = check(code, "pla-cyclic")
    assert (result.status, result.pending) == ("passed", 0)


def test_a_number_of_examples_that_is_written_in_a_constant(check):
    loop = LEARNING.replace("in rows", "in (rows[i] for i in range(SIZE))")
    code = "import numpy as np\nSIZE = 400\ndef pla(rows):" + loop.replace("\n", "\n    ")
    result = check(code + "return a, k", "pla-cyclic")
    assert result.status == "passed"
