"""Which of a submission's files an import means."""

import importlib.machinery
import posixpath
import re
import sys
from pathlib import Path

from grader.python.loading.source import SUFFIXES, Source

_LIBRARIES = sys.stdlib_module_names | {"numpy", "scipy", "sklearn", "pandas", "matplotlib"}


class Layout:
    """A submission's modules, each named by its path without the suffix, such as "hw1/helpers"."""

    def __init__(self, folder: Path) -> None:
        files = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.*"))
        self.sources: list[Source] = []
        self._modules: dict[str, Source | None] = {}
        for suffix in SUFFIXES:
            for file in files:
                if file.lower().endswith(suffix) and (folder / file).is_file():
                    self._add(Source(folder, file), file[: -len(suffix)])
        for notebook in list(self.sources):
            for name, source in notebook.split_off_modules().items():
                self._add(source, posixpath.join(posixpath.dirname(notebook.file), name))
        self.sources.sort(key=lambda source: (source.file.count("/"), source.file))

    def _add(self, source: Source, module: str) -> None:
        self.sources.append(source)
        self._modules[module.removesuffix("/__init__")] = source
        while module := posixpath.dirname(module):
            self._modules.setdefault(module, None)

    def module_of(self, source: Source) -> str:
        """A file that gave way to another, and so cannot be imported, keeps its suffix."""
        return next((name for name, s in self._modules.items() if s is source), source.file)

    def source_of(self, module: str) -> Source | None:
        """None for a folder without `__init__.py`."""
        return self._modules.get(module)

    def child(self, package: str, name: str) -> str | None:
        module = posixpath.join(package, name)
        return module if module in self._modules else None

    def resolve(self, importer: Source, name: str, level: int) -> list[str]:
        """The modules along a dotted name, outermost first. Empty if it is not the student's."""
        parts = name.split(".") if name else []
        if level:
            package = importer.file
            for _ in range(level):
                package = posixpath.dirname(package)
            chain = [package]
        elif first := self._find(importer, parts[0]):
            chain, parts = [first], parts[1:]
        else:
            return []
        for part in parts:
            if not (child := self.child(chain[-1], part)):
                return []
            chain.append(child)
        return chain

    def _find(self, importer: Source, name: str) -> str | None:
        """Beside the importer or above it; then anywhere, as after `sys.path.append`."""
        folders = [parent.as_posix() for parent in Path(importer.file).parents]
        near = [posixpath.normpath(f"{folder}/{name}") for folder in folders]
        far = [module for module in self._modules if module.endswith(f"/{name}")]
        for module in near + far:
            if module not in self._modules or self._modules[module] is importer:
                continue
            source = self._modules[module]
            if name in _LIBRARIES:
                if source and _is_meant(source, importer, name):
                    return module
            elif (source and module in near) or not _is_installed(name):
                return module
        return None


def _is_installed(name: str) -> bool:
    folders = [folder for folder in sys.path if folder.endswith("-packages")]
    return importlib.machinery.PathFinder.find_spec(name, folders) is not None


def _is_meant(source: Source, importer: Source, name: str) -> bool:
    """A student's `random.py` stands in for the library only if it has what is asked of it."""
    text = "\n".join(page.text for page in importer.pages)
    asked = re.findall(rf"(?<![\w.]){name}(?:\.| +import[ (\n]+)(\w+)", text)
    defined = rf"^(?:def |class )?(?:{'|'.join(asked)})\b *[(:=]"
    return bool(asked) and any(re.search(defined, p.text, re.MULTILINE) for p in source.pages)
