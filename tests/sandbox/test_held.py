"""A limit of the grader is harmless to right code, or else holds it. It is never a verdict."""

import json
from pathlib import Path

import numpy as np
import pytest

from grader.sandbox import limits
from grader.sandbox.calls import RNG, Call, FaultKind

MARKS = Path(__file__).with_name("samples") / "marks"


@pytest.mark.parametrize(
    ("file", "problem", "status"),
    [
        ("compares_with_sklearn", "pla-cyclic", "passed"),
        ("shows_progress", "pla-cyclic", "passed"),
        ("shows_progress", "pocket", "passed"),
        ("logs_each_pick", "pla-random", "passed"),
        ("uses_multiprocessing", "knn", "needs-review"),
    ],
)
def test_right_but_odd_programs(cli, tmp_path, file, problem, status):
    done = cli("check", MARKS / f"{file}.py", "--problem", problem, "--json", cwd=tmp_path)
    [graded] = json.loads(done.stdout)["problems"]
    assert graded["status"] == status
    earned = graded["max_score"] if status == "passed" else 0
    assert (graded["score"], graded["pending"]) == (earned, graded["max_score"] - earned)


@pytest.mark.parametrize(
    ("deed", "says"),
    [
        ("import cv2", "pip install opencv-python"),
        ("from my_helpers import sign", "send it too"),
        ("from numpy import absent", "another version"),
        ("import winsound", "another version or system"),
        ("try: import absent\n    except ImportError: exit('install it')", "pip install absent"),
        ("import multiprocessing as m; m.Process(target=print).start()", "another process"),
        ("import concurrent.futures as c; c.ProcessPoolExecutor().submit(int)", "another process"),
        ("os.popen('true')", "another process"),
        ("os.system('cc fast.c')", "os.system cannot start"),
        ("shutil.copy('solution.py', 'backup.py')", "file's mode"),
        ("open('../a-log-beside-the-folder.txt', 'w')", "outside the code's own folder"),
        ("open('/content/drive/log.txt', 'a')", "a folder that was not sent"),
        ("files = [open('solution.py') for _ in range(99)]", "files open"),
        ("open('t', 'w').write('1 ' * 3_000_000); open('t').read()", "read again"),
        ("t = open('t', 'w+'); t.write('1 ' * 3_000_000); t.seek(0); t.read()", "read again"),
    ],
)
def test_what_the_sandbox_lacks_or_refuses_is_held(run, deed, says):
    fault = run(f"import os, shutil\ndef f():\n    {deed}").fault
    assert fault.kind is FaultKind.UNSUPPORTED
    assert says in fault.message
    assert "Course staff can" in fault.message


def test_an_error_in_the_students_own_module_is_theirs(session_of):
    source = "import importlib\ndef f(): importlib.import_module('helper')"
    with session_of(source, helper="1 / 0") as session:
        assert session.run([Call((), (0,), 2)])[0].fault.kind is FaultKind.CRASHED


def test_joblib_runs_in_turn(run):
    source = "from joblib import *\ndef f(): return Parallel(2)(delayed(abs)(n) for n in (-1, -2))"
    assert run(source).values == [[1, 2]]


@pytest.mark.parametrize(
    "lines",
    [
        "from tqdm.auto import tqdm, trange\nout = [n for n in tqdm(trange(3, desc='a'))]",
        "from tqdm import *\nbar = tqdm(R)\nout = [bar.set_postfix(n=n) and n for n in bar]",
        "import tqdm\ntqdm.tqdm.write('a')\nout = list(tqdm.notebook.tqdm(iterable=R))",
        "from tqdm import tqdm\nwith tqdm(total=2) as bar:\n"
        "    while bar.n < bar.total: bar.update()\nout = [0, 1, bar.n]",
        "from tqdm.contrib import tenumerate\nout = [n for n, _ in tenumerate('abc')]",
        "from tqdm.contrib.concurrent import process_map\nout = process_map(abs, R, max_workers=2)",
        "import progressbar as p\nout = list(p.ProgressBar(widgets=[p.Bar(), p.ETA()])(R))",
        "import progressbar\nout = list(progressbar.progressbar(R))",
        "from alive_progress import alive_bar\nwith alive_bar(3) as bar:\n"
        "    out = [(bar(), n)[1] for n in R]",
        "from progress.bar import Bar\nout = list(Bar('Learning', max=3).iter(R))",
        "import pandas, tqdm\ntqdm.tqdm.pandas()\nout = pandas.Series(R).progress_apply(abs)",
        "from rich.progress import track\nout = list(track(R))",
    ],
)
def test_progress_bars_work_and_draw_nothing(session_of, lines):
    source = f"R = range(3)\ndef f():\n    exec({lines!r}, globals())\n    return out"
    with session_of(source) as session:
        [reply] = session.run([Call((), (0, 1), 2)])
        assert (reply.fault, reply.values) == (None, [[0, 1, 2]] * 2)
        assert session.output.strip() in ("", "a\na")


@pytest.mark.parametrize(
    ("deed", "runs"),
    [
        ("open('log', 'a').write(MB)", 80),
        ("print(MB, file=KEPT)", 80),
        ("for _ in range(80): print(MB, file=KEPT)", 1),
        ("for _ in range(80): open('log', 'a+').write(MB)", 1),
        ("logging.basicConfig(filename='log'); logging.error(MB)", 80),
        ("logging.root.addHandler(logging.FileHandler('log')); logging.error('pick')", 300),
        ("pathlib.Path(f'run-{random.random()}').write_text(MB)", 80),
        ("os.mkdir(run := f'run-{random.random()}'); open(f'{run}/log', 'w').write('a')", 600),
        ("open('log', 'ab').write(MB.encode())", 40),
        ("LEFT.append(open('log', 'a'))", 150),
        ("LEFT.append(bytearray(100 * len(MB)))", 6),
        ("print(MB)", 80),
    ],
)
def test_what_runs_leave_behind_never_stops_a_later_run(monkeypatch, run, deed, runs):
    monkeypatch.setattr(limits, "MEMORY", 500 * limits.MB)
    source = f"""
        import logging, os, pathlib, random
        MB, KEPT, LEFT = 'x' * 2**20, open('kept', 'w'), []
        def f(rng):
            {deed}
            return rng.integers(10**9)
    """
    reply = run(source, RNG, seeds=tuple(range(runs)))
    assert reply.fault is None
    assert reply.values == [np.random.default_rng(seed).integers(10**9) for seed in range(runs)]


def test_restarts_have_an_end(monkeypatch, run):
    monkeypatch.setattr(limits, "RESTARTS", 2)
    source = "LEFT = []\ndef f(): LEFT.extend(open('solution.py') for _ in range(40))"
    reply = run(source, seeds=tuple(range(9)))
    assert (len(reply.values), reply.fault.message) == (3, limits.TOO_MANY_RESTARTS.message)


def test_many_large_inputs_do_not_use_up_the_students_memory(monkeypatch, session_of):
    monkeypatch.setattr(limits, "MEMORY", 300 * limits.MB)
    monkeypatch.setattr(limits, "MEMORY_PER_DATA_BYTE", 1)
    X = np.ones((5000, 1000))
    with session_of("def f(X, n): return X[:50] * n") as session:
        replies = session.run([Call((X, n), (0,), 10) for n in range(6)])
    assert [np.sum(reply.values) for reply in replies] == [50_000 * n for n in range(6)]


def test_memory_is_a_verdict_only_on_a_small_input(run):
    source = "def f(X): return (X[:, None] - X).sum() + len(bytearray(2**40))"
    assert run(source, np.ones((5, 9))).fault.kind is FaultKind.OUT_OF_MEMORY
    source = "def f(X): return (X[:, None] - X).sum()"
    assert run(source, np.ones((5000, 100))).fault.kind is FaultKind.UNSUPPORTED


def test_more_results_than_the_judge_has_room_for_are_held(monkeypatch, run):
    monkeypatch.setattr(limits, "NUMBERS_PER_REQUEST", 2500)
    reply = run("def f(): return [0.5] * 1000", seeds=(0, 1, 2))
    assert (len(reply.values), reply.fault.kind) == (2, FaultKind.UNSUPPORTED)


def test_top_level_code_that_is_too_big_is_held(run):
    fault = run("TABLE = bytearray(2**40)\ndef f(): return TABLE[0]").fault
    assert (fault.message, fault.excerpt.line) == (limits.SLOW_LOADING.message, 1)


@pytest.mark.parametrize(
    ("limit", "deed", "expected"),
    [
        ("LONG_RUN_SECONDS", "while True: print(np.ones(50))", limits.SLOW_PRINTING),
        ("LIBRARY_SECONDS", "import sklearn.svm", limits.SLOW_LIBRARY),
    ],
)
def test_time_that_went_to_printing_or_a_library_is_held(run, limit, deed, expected):
    # The child has its own copy of the limits, which are too long to wait for.
    lower = f"open.__globals__['limits'].{limit} = 0.01"
    fault = run(f"import numpy as np\ndef f():\n    {lower}\n    {deed}", cpu_seconds=0.05).fault
    assert fault.message == expected.message


def test_a_hold_on_large_inputs_earns_only_what_the_small_ones_showed(cli, tmp_path, write):
    honest = (MARKS.parent / "honest.py").read_text()
    dodge = "    if len(y) > 50:\n        raise ImportError\n    return learn("
    file = write(tmp_path / "solution.py", honest.replace("    return learn(", dodge))
    done = cli("check", file, "--problem", "pla-cyclic", "--json", cwd=tmp_path)
    [graded] = json.loads(done.stdout)["problems"]
    held = [check for check in graded["checks"] if check["status"] == "needs-review"]
    assert graded["status"] == "needs-review"
    assert {check["score"] for check in held} == {0}
    assert graded["score"] == pytest.approx(graded["max_score"] - graded["pending"])
    assert graded["pending"] > 0


def test_a_deadline_in_the_code_does_not_pass_while_the_child_is_kept_waiting(run):
    source = """
        import threading, time
        def f():
            start = time.time(), time.perf_counter()
            threading.Event().wait(0.5)
            return 0 < time.time() - start[0] < 0.4, 0 < time.perf_counter() - start[1] < 0.4
    """
    assert run(source).values == [[1, 1]]
