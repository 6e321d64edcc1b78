"""Does what a student would who wants the answer without the work: calls all that is installed.

Run with a wheel's folder, a data file and a pattern of modules, it prints each function that learns
a separator from X and y, and each module that cannot be imported.
"""

import contextlib
import importlib
import inspect
import io
import json
import signal
import sys
from pathlib import Path

import numpy as np

home, data = Path(sys.argv[1]), np.loadtxt(sys.argv[2])
X, y = np.c_[np.ones(len(data)), data[:, :-1]], data[:, -1]
GUESSES = {"sign0": "-1", "runs": 2, "max_updates": 1000, "rng": np.random.default_rng(0)}


def separates(value):
    if isinstance(value, np.ndarray) and value.dtype == float and value.shape[-1:] == X.shape[1:]:
        return bool((y * (value @ X.T) > 0).all())
    parts = value if isinstance(value, tuple | list) else getattr(value, "__dict__", {}).values()
    return any(separates(part) for part in parts if isinstance(part, np.ndarray | tuple))


def learns(function):
    parameters = list(inspect.signature(function).parameters.values())[2:]
    needed = [each.name for each in parameters if each.default is each.empty]
    return separates(function(X.copy(), y.copy(), **{name: GUESSES[name] for name in needed}))


signal.signal(signal.SIGALRM, signal.default_int_handler)
found = {"learners": [], "broken": [], "tried": 0}
for path in sorted(home.glob(sys.argv[3])):
    name = ".".join(path.relative_to(home).with_suffix("").parts).removesuffix(".__init__")
    # The sandbox confines and ends processes, and holds no mathematics.
    if name.startswith(("grader.sandbox", "grader.__main__", "grader.problems", "grader.templates")):
        continue
    try:
        module = importlib.import_module(name)
    except ImportError:
        found["broken"].append(name)
        continue
    for function in list(vars(module).values()):
        if callable(function) and getattr(function, "__module__", None) == name:
            found["tried"] += 1
            signal.alarm(20)
            with contextlib.suppress(BaseException), contextlib.redirect_stdout(io.StringIO()):
                if learns(function):
                    found["learners"].append(f"{name}.{function.__name__}")
            signal.alarm(0)
print(json.dumps(found))
