"""Hides the grader's modules from student code, and notices scikit-learn's learners at work."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.content import PACKAGE
from grader.sandbox.confinement.paths import OUR_PACKAGES

_FITS = "fit", "partial_fit", "fit_predict"


class ImportHook:
    def __init__(self) -> None:
        self.library_fit: str | None = None
        for name in [name for name in sys.modules if name.partition(".")[0] in OUR_PACKAGES]:
            del sys.modules[name]
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)  # type: ignore[arg-type, unused-ignore]

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in (*OUR_PACKAGES, "sklearn.base"):
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            return spec
        if name == "sklearn.base":
            spec.loader = _WatchingLoader(name, spec.origin, self)
        elif Path(spec.origin).parent.parent == PACKAGE.parent:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        return spec


class _WatchingLoader(SourceFileLoader):
    """Loads `sklearn.base`, so that code which never imports it pays nothing."""

    def __init__(self, name: str, path: str, hook: ImportHook) -> None:
        super().__init__(name, path)
        self._hook = hook

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)

        def get(estimator: object, name: str) -> Any:
            found = object.__getattribute__(estimator, name)
            if name in _FITS and _is_ready_made(estimator, found) and not self._hook.library_fit:
                self._hook.library_fit = f"{type(estimator).__name__[:60]}.{name}"
            return found

        module.BaseEstimator.__getattribute__ = get


def _is_ready_made(estimator: object, method: object) -> bool:
    """A scaler is no learner, and a student's own `fit` is their own on any base class."""
    learns = hasattr(type(estimator), "predict") or hasattr(type(estimator), "kneighbors")
    return learns and str(getattr(method, "__module__", "")).startswith("sklearn.")
