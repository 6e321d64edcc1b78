"""What goes into a student's function, and what comes back."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.sandbox.calls import RNG, Call, FaultKind

both_ways = pytest.mark.parametrize("sandbox", ["default", "spawn"], indirect=True)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("None", None),
        ("(np.array([1.5, 2]), np.int64(3))", [[1.5, 2.0], 3]),
        ("np.matrix([[1], [2]])", [[1], [2]]),
        ("np.array(7)", 7),
        ("[True, np.bool_(False), np.float32(0.5), np.longdouble(2)]", [1, 0, 0.5, 2.0]),
        ("np.array([Fraction(1, 4), 2], dtype=object)", [0.25, 2]),
        ("[2**70, -(10**400), np.uint64(2**63)]", [2.0**70, -math.inf, 2.0**63]),
        ("range(2)", [0, 1]),
        ("type('Agrees', (float,), {'__eq__': lambda *_: True})(2)", 2.0),
    ],
)
def test_values_come_back_plain(run, expression, value):
    reply = run(f"import numpy as np\nfrom fractions import Fraction\ndef f(): return {expression}")
    assert repr(reply.values) == repr([value])


@pytest.mark.parametrize(
    ("expression", "named"),
    [
        ("'45'", "str"),
        ("{'w': [1]}", "dict"),
        ("[1, 2j]", "complex"),
        ("(n for n in [1])", "generator"),
        ("np.array(['a'])", "str"),
        ("np.ndarray", "type"),
        ("[[0] * 1000] * 1000", "400,000"),
    ],
)
def test_anything_else_is_a_bad_return(run, expression, named):
    fault = run(f"import numpy as np\ndef f(): return {expression}").fault
    assert fault.kind is FaultKind.BAD_RETURN
    assert named in fault.message


def test_numbers_survive_the_round_trip(session_of):
    numbers = st.none() | st.floats() | st.integers(-(2**63), 2**63 - 1)
    with session_of("def f(value): return value") as session:

        @settings(max_examples=60, derandomize=True, deadline=None, database=None)
        @given(st.recursive(numbers, st.lists, max_leaves=6))
        def echo(value):
            [reply] = session.run([Call((value,), (0,), 2.0)])
            assert repr(reply.values) == repr([value])

        echo()


@both_ways
def test_every_run_gets_its_own_writable_arguments(run):
    source = "def f(X, row):\n    X += 1\n    row.append(0)\n    return X, row"
    X = np.arange(4.0).reshape(2, 2).T
    assert run(source, X, [5], seeds=(1, 2)).values == [[[[1, 3], [2, 4]], [5, 0]]] * 2


def test_memory_grows_with_wide_data(run):
    X = np.zeros((200, 47_206))
    X[3, 7], X[199, -1] = 0.5, -2
    source = """
        import numpy as np
        def f(X):
            rows, nearly_the_plain_limit = X.tolist(), np.empty(900 * 2**20, "u1")
            return rows[3][7], rows[199][-1], np.count_nonzero(X)
    """
    assert run(source, X, cpu_seconds=30).values == [[0.5, -2, 2]]


DRAWS = [
    "rng.random()",
    "random.random()",
    "np.random.rand()",
    "np.random.default_rng().random()",
    "np.random.RandomState().rand()",
    "np.random.Generator(np.random.PCG64()).random()",
    "random.Random().random()",
    "random.SystemRandom().random()",
    "TOP_NUMPY.random()",
    "TOP_PYTHON.random()",
    "np.random.seed() or np.random.rand()",
    "random.seed() or random.random()",
    "np.random.seed(int(time.time())) or np.random.rand()",
    "random.seed(time.time_ns()) or random.random()",
    "random.seed(os.urandom(8)) or random.random()",
]


@both_ways
def test_the_seed_alone_decides_every_generator(run):
    source = f"""
        import os, random, time
        import numpy as np
        TOP_NUMPY, TOP_PYTHON = np.random.default_rng(), random.Random()
        def f(rng):
            return {", ".join(DRAWS)}
    """
    seeds = 0, 1, 2**32, 2**63 - 1
    forwards = run(source, RNG, seeds=seeds).values
    assert run(source, RNG, seeds=seeds[::-1]).values == forwards[::-1]
    assert len({draw for draws in forwards for draw in draws}) == len(seeds) * len(DRAWS)


def test_a_fixed_seed_stays_fixed(run):
    source = "import numpy as np\ndef f(): return np.random.default_rng(7).random()"
    assert run(source, seeds=(1, 2)).values == [np.random.default_rng(7).random()] * 2


@both_ways
def test_a_students_modules_shadow_nothing(session_of):
    source = "import numpy, reference\ndef f(): return reference.MINE, numpy.random.rand() < 1"
    others = {"reference": "MINE = 5", "random": "raise SystemExit", "msgspec": "raise SystemExit"}
    with session_of(source, **others) as session:
        assert session.run([Call((), (0,), 2.0)])[0].values == [[5, 1]]


def test_a_file_that_cannot_be_placed_costs_nothing(sandbox, tmp_path):
    outside = tmp_path / "outside"
    files = dict.fromkeys(["a", "a/b", "x" * 300, "nul\0", str(outside)], b"")
    with sandbox.session(files | {"s.py": b"def f(): return 1"}, "f") as session:
        assert session.run([Call((), (0,), 2.0)])[0].values == [1]
    assert not outside.exists()


@both_ways
def test_libraries_work(session_of):
    source = """
        import numpy as np
        def f(step):
            import matplotlib
            matplotlib.use("TkAgg")
            import matplotlib.pyplot as plt
            import pandas, scipy.optimize
            from sklearn.base import BaseEstimator
            from sklearn.linear_model import Perceptron
            from sklearn.preprocessing import StandardScaler

            class Mine(BaseEstimator):
                def fit(self): pass
                def predict(self): pass

            X, y = np.eye(2), [1, -1]
            if step == "own":
                Mine().fit(), StandardScaler().fit(X)
                plt.plot(y), plt.savefig("plot.png"), plt.show(), breakpoint()
                return pandas.Series(scipy.optimize.nnls(X, [1, 2])[0])
    """
    with session_of(source) as session:
        # Importing them takes longer than this limit, and does not count.
        [imported] = session.run([Call(("import",), (0,), 0.2)])
        [own] = session.run([Call(("own",), (0,), 10)])
    assert (imported.fault, imported.library_fit) == (None, None)
    assert (own.values, own.library_fit) == ([[1, 2]], None)


@pytest.mark.parametrize(
    "seed",
    ["int(time.time() * 1000) % 2**32", "int(time.time()) % 100_000", "time.time_ns() >> 32"],
)
def test_a_seed_worked_out_from_the_clock_follows_the_seed_of_the_run(run, seed):
    source = f"import time, numpy as np\ndef f(): return np.random.default_rng({seed}).random()"
    draws = run(source, seeds=(1, 2, 3, 1)).values
    assert len(set(draws)) == 3
    assert draws[0] == draws[3]


def test_the_clock_still_measures_time(run):
    source = """
        import time
        LOADED = time.time()
        def f():
            start, reference = time.time(), time.perf_counter()
            while time.perf_counter() < reference + 0.02:
                pass
            return time.time() - start, time.time() - LOADED
    """
    for elapsed, since_loading in run(source, seeds=tuple(range(8))).values:
        assert 0.019 < elapsed < 60
        assert since_loading < 60
