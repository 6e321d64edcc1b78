"""What a function does not need is never run."""

import traceback

import pytest

# `trap()` stands for anything slow. A failure would be swallowed, so it leaves a mark instead.
HEAD = """
import numpy as np
def trap():
    print("RAN")
    return 1
ETA = 1
START = np.zeros(2)
rng = np.random.default_rng(0)
log = []
calls = 0
def pla(X, y):
    global calls, updates
    updates = 0
    calls += 1
    log.append(rng.random())
    w = START.copy()
    for i in range(len(X)):
        w += ETA * y[i] * np.array(X[i])
        updates += 1
    return w.tolist(), updates
"""

EXPERIMENTS = {
    "same names as its locals": "X = trap()\ny = trap()\nfor i in range(trap()): w = pla(X, y)",
    "hard-coded path": "X = np.loadtxt('C:/Users/me/hw1.dat')\nw, t = pla(X, X[:, -1])",
    "plot": "import absent.pyplot as plt\nplt.plot(START, trap())\nplt.show()",
    "input": "n = int(input(trap()))",
    "exit": "import sys\nsys.exit(trap())",
    "raise and assert": "assert not trap()\nraise SystemExit",
    "unused import": "import absent, os\nfrom absent import *",
    "unused import in a try": (
        "try:\n import absent\n ETA = 1\nexcept ImportError:\n ETA = 0\n raise SystemExit(trap())"
    ),
    "endless": "while trap():\n    rng = np.random.default_rng(1)\n    pla([], [])\n    break",
    "seeds": "np.random.seed(trap())\nfor s in range(trap()): np.random.seed(s)",
    "results kept and plotted": "runs = [pla([], [trap()]) for _ in range(2)]\nprint(runs)",
    "draws": "X = rng.normal(size=trap())\nrng.shuffle(X)",
    "main": "def main():\n    trap()\n    np.seterr(all='warn')\n    pla([], [])\nmain()",
    "handed to a runner": "def run(f, rng): return f([], [trap()])\nrun(pla, rng)",
    "result stored over a global": "START, ETA = pla([], [trap()])",
    "result stored over the function": "pla = pla([], [trap()])",
    "result stored in a global": "log.append(pla([], [trap()]))",
    "another learner with the same counter": (
        "def pocket():\n    global updates\n    updates = trap()\n    rng.random()\npocket()"
    ),
    "inside try and with": (
        "try:\n with open(__file__) as file:\n  ETA = 1\n  trap()\nexcept OSError: pass"
    ),
    "overwritten before use": "ETA = trap()\nETA = 1",
    "main guard": "if __name__ == '__main__':\n    ETA = trap()",
    "printed": "print(START, ETA, log, trap())\nnp.savetxt('out', START * trap())",
    "unused class": "class Plot:\n    size = trap()",
    "unused default": "def draw(size=trap()): pass",
}


@pytest.mark.parametrize("experiment", EXPERIMENTS.values(), ids=EXPERIMENTS)
def test_an_experiment_is_not_run(program, capsys, experiment):
    pla = program(HEAD + experiment).function("pla")
    assert pla([[1, 2]], [-1]) == ([-1, -2], 1)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("experiment", EXPERIMENTS.values(), ids=EXPERIMENTS)
@pytest.mark.parametrize(
    "line", ["from p.h import pla", "import p.h as h\ndef pla(*a): return h.pla(*a)"]
)
def test_nor_is_one_in_a_sibling(program, capsys, experiment, line):
    files = {"solution.py": line, "p/h.py": HEAD + experiment, "p/__init__.py": "print('RAN')"}
    assert program(files).function("pla", file="solution.py")([[1, 2]], [-1]) == ([-1, -2], 1)
    assert capsys.readouterr().out == ""


def test_a_missing_import_matters_only_when_it_is_used(program):
    f = program("import absent as plt\ndef f(plot):\n return plt.show() if plot else 1").function(
        "f"
    )
    assert f(False) == 1
    with pytest.raises(ModuleNotFoundError, match="absent"):
        f(True)


@pytest.mark.parametrize(
    ("top", "kind"),
    [
        ("data = open('/no/such/hw1.dat').read()\nN = len(data)", FileNotFoundError),
        ("N = 1 / 0", ZeroDivisionError),
        ("N = {}; N['x'] = 1 / 0", ZeroDivisionError),
        ("from absent import *", ModuleNotFoundError),
    ],
)
@pytest.mark.parametrize("file", ["solution.py", "h.py"])
def test_a_needed_line_that_fails_is_the_one_shown(program, top, kind, file):
    files = {"solution.py": "import h\ndef f(): return h.g()", "h.py": f"{top}\ndef g(): return N"}
    code = program(files if file == "h.py" else f"{top}\ndef f(): return N")
    with pytest.raises(kind) as raised:
        code.function("f")()
    frames = traceback.extract_tb(raised.tb)
    excerpt = [e for frame in frames if (e := code.excerpt(frame.filename, frame.lineno))][-1]
    assert (excerpt.file, excerpt.line) == (file, 1)


def test_the_error_says_why_that_line_ran(program):
    f = program("N = len(open('/no/such').read())\ndef f(): return N").function("f")
    with pytest.raises(FileNotFoundError) as raised:
        f()
    assert raised.value.__notes__ == ["f depends on N, from the top level (solution.py, line 1)."]


def test_a_set_up_call_counts_up_to_its_hard_coded_path(program):
    text = "def main():\n global K\n K = 2\n open('/no/such')\nmain()\ndef f(): return K"
    assert program(text).function("f")() == 2


@pytest.mark.parametrize("name", ["random", "numpy", "fractions"])
def test_a_file_named_like_a_library_shadows_nothing(program, name):
    files = {"a.py": f"import {name}\ndef f(): return {name}.__name__", f"{name}.py": "1 / 0"}
    assert program(files).function("f")() == name


def test_a_students_reference_is_their_own(program):
    files = {"a.py": "import reference as r\ndef f(): return r.K", "reference.py": "K = 1"}
    assert program(files).function("f")() == 1
