"""What a student sees when their files are as people really have them."""

import json

PLA = """
import numpy as np

def pla_cyclic(X, y):
    w, updates = np.zeros(X.shape[1]), 0  # 權重從零開始
    while True:
        before = updates
        for x, label in zip(X, y):
            if label * (w @ x) <= 0:
                w, updates = w + label * x, updates + 1
        if updates == before:
            return w, updates
"""
EXPERIMENT = """
import absent.pyplot as plt
np.random.seed(0)
X = np.loadtxt("C:/Users/me/hw1_train.dat")
while True:
    w, updates = pla_cyclic(X[:, :-1], X[:, -1])
plt.show()
input()
"""


def check(cli, path):
    done = cli("check", path, "--problem", "pla-cyclic", "--json", cwd=path.parent)
    return json.loads(done.stdout)["problems"][0]


def test_a_script_with_an_experiment_and_a_broken_neighbour(cli, program, tmp_path):
    program({"hw/my pla.py": PLA + "def pocket(:\n" + EXPERIMENT, "hw/notes.py": "f("})
    assert check(cli, tmp_path / "hw")["status"] == "passed"


def test_a_notebook_from_colab(cli, program, tmp_path):
    colab = "from google.colab import drive\n!ls\n%matplotlib inline\ndrive.mount('/content')"
    program({"hw1 (1).ipynb": [colab, PLA, PLA, "broken(", EXPERIMENT]})
    assert check(cli, tmp_path / "hw1 (1).ipynb")["status"] == "passed"


def test_an_error_in_a_sibling_shows_the_students_line(cli, program, tmp_path):
    files = {
        "pla.py": "from helpers import start\ndef pla_cyclic(X, y):\n    return start(), 0",
        "helpers.py": "def start():\n    return {}['w']  # 權重",
    }
    program(files)
    problem = check(cli, tmp_path / "pla.py")
    feedback = next(c["feedback"] for c in problem["checks"] if "excerpt" in c["feedback"])
    assert problem["mistakes"] == ["crashed"]
    assert "KeyError" in feedback["message"]
    assert (feedback["excerpt"]["file"], feedback["excerpt"]["line"]) == ("helpers.py", 2)
    narrow = {"PYTHONIOENCODING": "cp1252", "PYTHONUTF8": "0"}
    done = cli("check", "pla.py", "--problem", "pla-cyclic", cwd=tmp_path, env=narrow)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "helpers.py" in done.stdout
