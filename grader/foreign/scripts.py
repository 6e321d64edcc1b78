"""Lets old and chatty scripts run: numpy's removed names are put back, and plots do nothing."""

import sys
from collections.abc import Iterator
from typing import Any

import numpy as np

_REMOVED = {"mat": np.asmatrix, "float": float, "int": int, "Inf": np.inf, "row_stack": np.vstack}
_PLOTTING = (
    "matplotlib",
    "matplotlib.pyplot",
    "matplotlib.colors",
    "seaborn",
    "mpl_toolkits.mplot3d",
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


def accommodate() -> None:
    vars(np).update(_REMOVED, __all__=[*np.__all__, "mat"])
    modules: dict[str, Any] = sys.modules
    modules.update(dict.fromkeys(_PLOTTING, _Inert()))
