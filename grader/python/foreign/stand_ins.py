"""Lets old and chatty scripts run: numpy's old names return, and plots and prompts do nothing."""

import argparse
import builtins
import io
import itertools
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from grader.python.foreign.recorder import DATA_FILE

_REMOVED = {"mat": np.asmatrix, "float": float, "int": int, "Inf": np.inf, "row_stack": np.vstack}
_NOT_NEEDED = (
    "matplotlib matplotlib.pyplot matplotlib.colors matplotlib.ticker mpl_toolkits.mplot3d "
    "seaborn plotly plotly.express plotly.graph_objs plotly.graph_objects requests urllib2"
)


class _Inert:
    __all__: tuple[str, ...] = ()
    __path__: tuple[str, ...] = ()

    def __getattr__(self, name: str) -> "_Inert":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: Any, **__: Any) -> "_Inert":
        return self

    __getitem__ = __setitem__ = __call__

    def __iter__(self) -> Iterator["_Inert"]:
        """For `figure, axes = plt.subplots()`."""
        return iter([self, self])


class _Download(io.BytesIO):
    """The data file, as `urlopen` or `requests.get` would give it."""

    status_code, ok = 200, True

    def __init__(self) -> None:
        self.content = Path(DATA_FILE).read_bytes()
        self.text = self.content.decode()
        super().__init__(self.content)

    def raise_for_status(self) -> None:
        pass


def _unchanged(thing: Any = None, *_: Any, **__: Any) -> Any:
    """In place of a decorator that compiles, with or without options."""
    return _unchanged if thing is None or isinstance(thing, str) else thing


def _as_before(convert: Callable[..., Any], value: Any) -> Any:
    """Older numpy made a number of any array of one item, and an array of ragged lists."""
    try:
        return convert(value)
    except (TypeError, ValueError):
        if convert is np.array:
            return np.array(value, dtype=object)
        if isinstance(value, np.ndarray):
            return convert(value.item())
        raise


def _output(place: Any) -> Any:
    """A command line may name the file for the results too, which must not replace the data."""
    return "output" if place is None or Path(str(place)).name == DATA_FILE else place


def accommodate() -> None:
    vars(np).update(_REMOVED, __all__=[*np.__all__, "mat"])
    vars(builtins).update(input=lambda *_: DATA_FILE, __output__=_output)
    vars(builtins).update(__as_before__=_as_before, __download__=_Download)
    vars(time).update(clock=time.process_time)
    vars(itertools).update(imap=map, izip=zip, ifilter=filter)
    # An option that is missing is then None, which opens the data like any other path.
    setattr(argparse.ArgumentParser, "error", _unchanged)  # noqa: B010
    modules: dict[str, Any] = sys.modules
    modules.update(dict.fromkeys(_NOT_NEEDED.split(), _Inert()))
    modules["numba"] = SimpleNamespace(jit=_unchanged, njit=_unchanged, prange=range)
