"""How a run that gives no value is reported. `samples` has the faults that need no closer look."""

import random
import sys

import msgspec
import numpy as np
import pytest

from grader.sandbox import limits
from grader.sandbox.calls import Call, FaultKind

both_ways = pytest.mark.parametrize("sandbox", ["default", "spawn"], indirect=True)

CYCLING = """
    import numpy as np

    def is_wrong(w, x, label):
        return label * (w.T @ x) <= 0

    class Learner:
        def train(self, X, y):
            self.w, history = np.zeros((2, 1)), []
            while True:
                for x, label in zip(X, y):
                    try:
                        if is_wrong(self.w, x, label):
                            self.w = self.w + label * x[:, None]
                            history.append(self.w)
                    except:
                        pass

    def f(X, y):
        start = [0, 0.5]
        return Learner().train(X, y)
"""


@both_ways
def test_a_hang_names_its_loop_and_its_vectors(session_of):
    call = Call((np.ones((2, 2)), np.array([1.0, -1.0])), (0,), 0.02)
    with session_of(CYCLING) as session:
        faults = [session.run([call])[0].fault for _ in range(4)]
    for fault in faults:
        assert (fault.kind, fault.excerpt.line) == (FaultKind.NEVER_HALTS, 9)
        assert fault.vectors["self.w"] in ([0, 0], [1, 1])
        assert fault.vectors["start"] == [0, 0.5]
        assert fault.vectors["X"] == [1, 1, 1, 1]


@pytest.mark.parametrize("growth", ["kept.append(0)", "kept += [0] * 10**6", "SEEN[len(SEEN)] = 0"])
def test_endless_growth_is_out_of_memory_even_on_a_short_limit(run, growth):
    source = f"SEEN = {{}}\ndef f():\n    kept = []\n    while True:\n        {growth}"
    assert run(source, cpu_seconds=0.02).fault.kind is FaultKind.OUT_OF_MEMORY


def test_running_out_of_memory_in_small_steps_is_explained(monkeypatch, run):
    monkeypatch.setattr(limits, "MEMORY", 200 * limits.MB)
    source = (
        "KEPT = None\ndef f():\n    global KEPT\n    while True: KEPT = KEPT, str(id(KEPT)) * 9"
    )
    assert run(source, cpu_seconds=60).fault.kind is FaultKind.OUT_OF_MEMORY


def test_a_short_loop_whose_lists_come_and_go_is_a_hang(session_of):
    source = """
        def f():
            n = 0
            while True:
                n += 7
                mistakes = [0] * (n % 5000)
    """
    with session_of(source) as session:
        kinds = {session.run([Call((), (0,), 0.01)])[0].fault.kind for _ in range(5)}
    assert kinds == {FaultKind.NEVER_HALTS}


@pytest.mark.parametrize(
    "fault", ["1 / 0", "os._exit(0)", "bytearray(2**40)", "sum(1 for _ in iter(int, 1))"]
)
@both_ways
def test_a_fault_ends_the_request_but_not_the_session(session_of, fault):
    source = f"import os\ndef f(n):\n    print(n)\n    return {fault} if n == 2 else n"
    calls = [Call((n,), (0, 1), 0.05) for n in range(4)]
    with session_of(source) as session:
        replies = session.run(calls)
        assert [reply.values for reply in replies] == [[0, 0], [1, 1], []]
        assert [bool(reply.fault) for reply in replies] == [False, False, True]
        assert session.run(calls[3:])[0].values == [3, 3]
        assert session.output.startswith("0\n0\n1\n1\n")


@both_ways
def test_values_before_a_sudden_death_are_kept(run):
    source = "import os\nLEFT = [1, 2]\ndef f(): return LEFT.pop() if LEFT else os._exit(3)"
    reply = run(source, seeds=(0, 1, 2, 3))
    assert reply.values == [2, 1]
    assert "os._exit(3)" in reply.fault.message


def test_a_fault_at_load_is_the_first_reply_every_time(session_of):
    with session_of("def f(:\n    pass") as session:
        for _ in range(2):
            [reply] = session.run([Call((), (0,), 1.0)] * 2)
            assert (reply.values, reply.fault.kind) == ([], FaultKind.SYNTAX_ERROR)


def test_loading_has_a_limit_of_its_own(run):
    source = """
        import time
        def table():
            while time.process_time() < START + 0.2:
                pass
            return 7
        START = time.process_time()
        TABLE = table()
        def f(): return TABLE
    """
    assert run(source, cpu_seconds=0.05).values == [7]


def test_only_the_students_own_not_implemented_is_missing(run):
    own = "def f():\n    w = 0\n    raise NotImplementedError"
    of_a_library = "import numbers\ndef f(): return numbers.Real.__float__(1)"
    assert run(own).fault.kind is FaultKind.MISSING
    assert run(of_a_library).fault.kind is FaultKind.CRASHED


@both_ways
def test_messages_and_output_are_the_same_from_run_to_run(session_of):
    source = """
        import warnings
        def f():
            warnings.warn("careful")
            raise ValueError(__file__, object(), "\\ud800", list({"a", "b", "c", "d"}))
    """
    seen = set()
    for _ in range(2):
        with session_of(source) as session:
            seen.add((session.run([Call((), (0,), 1.0)])[0].fault.message, session.output))
    [(message, output)] = seen
    assert message.startswith("ValueError: ('solution.py', <object object>")
    assert output.startswith("solution.py:3: UserWarning: careful")


def test_output_is_cut(session_of):
    with session_of("def f():\n    for _ in range(200): print('感' * 10**5)") as session:
        assert session.run([Call((), (0,), 2.0)])[0].fault is None
        assert session.output == "感" * 4000 + "\n[the rest is cut]"


FORGER = """
    import os, stat
    def f(frame):
        for descriptor in range(3, 64):
            try:
                if stat.S_ISSOCK(os.fstat(descriptor).st_mode):
                    os.write(descriptor, len(frame).to_bytes(4) + frame)
            except OSError:
                pass
        os._exit(0)
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="a socket is no descriptor there")


def forged_fault(**excerpt):
    place = {"file": "f" * 999, "line": 1, "first_line": 1, "lines": ["x" * 999] * 99} | excerpt
    vectors = {"long": [0.0] * (limits.VECTOR_LENGTH + 1), "nan": [float("nan")], "w": [1.0]}
    fault = {"kind": "crashed", "message": "m" * 9999, "excerpt": place, "vectors": vectors}
    return msgspec.msgpack.encode(["Failed", fault, 0.0, None])


@posix_only
@both_ways
def test_a_forged_fault_is_cut_to_size(run):
    fault = run(FORGER, forged_fault()).fault
    assert len(msgspec.json.encode(fault)) < 6000
    assert fault.vectors == {"w": [1.0]}
    assert run(FORGER, forged_fault(line=-5)).fault.excerpt is None
    assert run(FORGER, forged_fault(cell=2**64 - 1)).fault.excerpt is None


@posix_only
@pytest.mark.parametrize(
    "value",
    [
        b"\xdd\xff\xff\xff\xff",
        b"\x81\x90\x00",
        b"\xa1\xff",
        b"\xc7\x0c\xff" + b"\x7f" * 12,
        b"\xd4\x01\x00",
    ],
    ids=["endless-list", "list-as-key", "bad-text", "bad-date", "extension"],
)
def test_a_forged_value_is_a_bad_return(run, value):
    reply = run(FORGER, b"\x94\xa8Returned" + value + b"\x00\xc0")
    assert (reply.values, reply.fault.kind) == ([], FaultKind.BAD_RETURN)


@posix_only
def test_damaged_replies_never_crash_the_judge(session_of):
    chance = random.Random(0)
    honest = msgspec.msgpack.encode(["Returned", [[1.5, None], 3], 0.0, "Perceptron.fit"])
    with session_of(FORGER) as session:
        for _ in range(25):
            frame = bytearray(honest[: chance.randint(20, 60)])
            frame[chance.randrange(len(frame))] = chance.randrange(256)
            [reply] = session.run([Call((bytes(frame),), (0, 1), 1.0)])
            assert reply.fault.kind in (FaultKind.BAD_RETURN, FaultKind.CRASHED)


@both_ways
def test_a_stall_is_waited_for_only_once(monkeypatch, session_of):
    monkeypatch.setattr(limits, "BLOCKED_SECONDS", 0.1)
    with session_of("import threading\ndef f(seconds): threading.Event().wait(seconds)") as session:
        faults = [session.run([Call((seconds,), (0,), 1.0)])[0].fault for seconds in (60, 0)]
    assert [fault.message for fault in faults] == [limits.BLOCKED.message] * 2
