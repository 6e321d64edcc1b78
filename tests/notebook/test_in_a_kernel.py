"""`grader.check` in a real Jupyter kernel."""

import ast
import subprocess
import sys
import textwrap

import pytest
from jupyter_client.manager import start_new_kernel

SETUP = """
%config InteractiveShell.colors = "nocolor"
import numpy as np
from dataclasses import dataclass
from numpy import dot
from grader import check
from helpers import sign

@dataclass
class Config:
    eta: float = 7

config, START = Config(), {"value": np.float32(0)}
config.eta = 1
X = "not the function's X"
"""

PLA = """
def step(w, x, label):
    return w + config.eta * label * x

def my_pla(X, y):
    w, updates = np.full(X.shape[1], START["value"], dtype=float), 0
    while any(sign(dot(w, x)) != label for x, label in zip(X, y)):
        for x, label in zip(X, y):
            if sign(dot(w, x)) != label:
                w, updates = step(w, x, label), updates + 1
    return w, updates
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Runs a cell, and gives what Jupyter would show for it."""
    folder = tmp_path_factory.mktemp("kernel")
    (folder / "helpers.py").write_text("def sign(score):\n    return 1 if score > 0 else -1\n")
    manager, client = start_new_kernel(cwd=folder, startup_timeout=300)

    def run(cell):
        shown = {}

        def keep(message):
            content = message["content"]
            shown.update(content.get("data", {}))
            if message["msg_type"] == "error":
                shown["error"] = f"{content['ename']}: {content['evalue']}"

        reply = client.execute_interactive(textwrap.dedent(cell), output_hook=keep, timeout=300)
        return shown | {"number": reply["content"]["execution_count"]}

    assert "error" not in run(SETUP) | run(PLA)
    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def value(run, expression):
    return ast.literal_eval(run(expression)["text/plain"])


def test_the_result_is_the_record_and_shows_as_the_report(run):
    shown = run("result = check(my_pla, problem='pla-cyclic'); result")
    assert shown["text/plain"] == "<pla-cyclic: passed, 20 of 20 points>"
    assert "PLA in the given order" in shown["text/html"]
    assert value(run, "import grader.result; isinstance(result, grader.result.Result)")
    assert value(run, "result.problems[0].notes") == ()


def test_constants_count_as_they_stand_now(run):
    shown = run("config.eta = 2; result = check(my_pla, 'pla-cyclic'); config.eta = 1; result")
    assert "failed scaled-update" in shown["text/plain"]


def test_a_hang_names_its_cell_and_line_and_spares_the_kernel(run):
    cell = run("%env UNUSED=1\n\ndef stuck(X, y):\n    while True:\n        pass")["number"]
    run("(problem,) = check(stuck, 'pla-cyclic').problems")
    assert "never-halts" in value(run, "problem.mistakes")
    where = value(run, "e = problem.checks[0].feedback.excerpt; (e.file, e.line)")
    assert where == (f"In[{cell}]", 4)


@pytest.mark.parametrize(
    "cell",
    [
        "check(lambda X, y: my_pla(X, y), 'pla-cyclic', sign0=-1)",
        """
        class Perceptron:
            def fit(self, data):
                self.w, self.count = my_pla(data[:, :-1], data[:, -1])
        check(Perceptron, 'pla-cyclic')
        """,
        """
        def make(learner):
            def made(y, X):
                w, updates = my_pla(X, y) if learner else None
                return updates, w
            return made
        check(make(True), 'pla-cyclic')
        """,
    ],
    ids=["lambda", "class", "closure"],
)
def test_other_forms_of_code(run, cell):
    assert "passed" in run(cell)["text/plain"]


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("check(my_pla, 'pla-cyclc')", "pla-cyclic"),
        ("check(np.zeros(3), 'pocket')", "not a ndarray"),
        ("check(my_pla, 'concepts')", "asks questions"),
        ("log = open('log', 'w')\ndef f(X, y): log.write('')\ncheck(f, 'pocket')", "uses `log`"),
        ("rows = np.array([{}])\ndef f(X, y): return rows\ncheck(f, 'pocket')", "uses `rows`"),
    ],
)
def test_what_cannot_be_checked_gets_a_message(run, cell, words):
    error = run(cell)["error"]
    assert error.startswith("InputError")
    assert words in error


def test_a_script_may_check_its_own_function(tmp_path, write):
    script = "import grader\n\ndef broken(X, y):\n    return {}['w']\n\n"
    script += "e = grader.check(broken, 'pla-cyclic').problems[0].checks[0].feedback.excerpt\n"
    path = write(tmp_path / "mine.py", script + "print(e.file, e.line)")
    assert subprocess.check_output([sys.executable, path], text=True).strip() == "mine.py 4"


def test_importing_the_package_loads_nothing_else():
    code = "import sys, grader; print(*(m for m in sys.modules if m.startswith(('grader', 'num'))))"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert sorted(loaded) == ["grader", "grader.version"]


SHADOWING = """
import grader, reference

def mine(X, y):
    w, updates = 0 * X[0], 0
    while any(label * (w @ x) <= 0 for x, label in zip(X, y)):
        for x, label in zip(X, y):
            if label * (w @ x) <= 0:
                w, updates = reference.step(w, x, label), updates + 1
    return w, updates

for _ in range(2):
    result = grader.check(mine, "pla-cyclic")
    print(result.problems[0].status, "PLA in the given order" in result._repr_html_())
import jinja2, reference as again
print(again is reference, jinja2.OWNER)
"""


def test_the_users_files_shadow_nothing_of_the_graders_and_stay_theirs(tmp_path, write):
    for name in "jinja2", "msgspec", "yaml", "click", "tomllib", "psutil", "socket":
        write(tmp_path / f"{name}.py", "OWNER = 'user'")
    write(tmp_path / "reference.py", "def step(w, x, label):\n    return w + label * x")
    script = write(tmp_path / "mine.py", SHADOWING)
    printed = subprocess.check_output([sys.executable, script], cwd=tmp_path, text=True)
    assert printed.splitlines() == ["passed True", "passed True", "True user"]

    write(tmp_path / "work/solution.py", "def pla_cyclic(X, y): return 1 / 0")
    command = sys.executable, "-m", "grader", "check", "work", "--problem", "pla-cyclic"
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "ZeroDivisionError" in done.stdout, done.stderr
