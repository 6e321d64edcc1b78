"""The assignment, roster, data and options of a results folder, which later runs need not give."""

import dataclasses
import os
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader.classroom.batch.fingerprint import own_content
from grader.content import PROBLEMS
from grader.course.assignment import Assignment, Task
from grader.files import write_if_changed
from grader.grading.assignments import DEFAULT, load_assignment


class Options(Struct, frozen=True):
    """What --set, --data and --rows gave."""

    settings: tuple[str, ...] = ()
    data: str | None = None
    rows: int | None = None

    def then(self, later: "Options") -> "Options":
        """Both sets of options together. Where they clash, `later` wins."""
        rest = self.without(later)
        settings = (*rest.settings, *later.settings)
        return Options(settings, later.data or rest.data, later.rows or rest.rows)

    def without(self, later: "Options") -> "Options":
        """Leaves out whatever `later` gives anew."""
        keys = set(map(_key, later.settings))
        settings = tuple(setting for setting in self.settings if _key(setting) not in keys)
        return Options(
            settings, None if later.data else self.data, None if later.rows else self.rows
        )


class Setup(Struct, frozen=True):
    """How a results folder is graded. Files are named by their absolute paths."""

    assignment: str = DEFAULT
    """The name of a built-in one, or a file."""
    problems: tuple[str, ...] = ()
    """Empty for the whole assignment."""
    options: Options = Options()
    own_options: dict[str, Options] = {}
    """By problem, those that were given with --problem in a later run."""
    roster: str | None = None
    layouts: dict[str, str] = {}
    """By download, what --layout gave. Another download may well have another."""
    seed: int | None = None
    """What --seed gave."""
    secret_seed: int | None = None
    """For an assignment that has none."""
    home: str = ""
    """The folder that held the results folder."""

    def with_options(self, given: Options, problems: Sequence[str]) -> "Setup":
        """Adds options for those problems alone or, if there are none, for all."""
        if not problems:
            own = {id: options.without(given) for id, options in self.own_options.items()}
            return replace(self, options=self.options.then(given), own_options=own)
        own = {id: self.own_options.get(id, Options()).then(given) for id in problems}
        return replace(self, own_options=self.own_options | own)

    def forgetting(self, names: Collection[str]) -> "Setup":
        """Drops the options that are named: roster, data, set or seed."""

        def rest(options: Options) -> Options:
            options = replace(options, settings=()) if "set" in names else options
            return replace(options, data=None, rows=None) if "data" in names else options

        own = {id: rest(options) for id, options in self.own_options.items()}
        cleared = dict.fromkeys({"roster", "seed"}.intersection(names))
        return replace(self, options=rest(self.options), own_options=own, **cleared)


class Inputs:
    """Finds the files that a setup names, and keeps a copy of each for the day that it is gone."""

    def __init__(self, results: Path, copies: Path) -> None:
        self._home, self._copies = Path(absolute(results)).parent, Path(absolute(copies))
        self._copied: dict[str, Path] = {}

    @property
    def notes(self) -> list[str]:
        return [f"{path} is gone, so its copy was used: {to}" for path, to in self._copied.items()]

    def relocated(self, setup: Setup) -> Setup:
        """The setup with its files' present paths, if they moved along with the results."""

        def moved(path: str | None) -> str | None:
            if path and setup.home and Path(path).is_absolute():
                with suppress(ValueError):  # On Windows, between drives.
                    there = absolute(self._home / os.path.relpath(path, setup.home))
                    return there if Path(there).is_file() else path
            return path

        own = {id: replace(each, data=moved(each.data)) for id, each in setup.own_options.items()}
        return replace(
            setup,
            assignment=moved(setup.assignment) or DEFAULT,
            options=replace(setup.options, data=moved(setup.options.data)),
            own_options=own,
            roster=moved(setup.roster),
            home=str(self._home),
        )

    def find(self, path: str | None) -> Path | None:
        """The file at `path` or, if that is gone, its copy."""
        if path is None:
            return None
        file = Path(path)
        if file.is_absolute() and not file.exists() and self._copy_of(file).is_file():
            file = self._copied[path] = self._copy_of(file)
        return file

    def load(self, setup: Setup) -> Assignment:
        seed = setup.seed
        assignment = self._load(setup, setup.problems, setup.options, seed)
        if not assignment.has_seed and setup.secret_seed is not None:
            seed = setup.secret_seed
            assignment = self._load(setup, setup.problems, setup.options, seed)

        def with_own_options(task: Task) -> Task:
            own = setup.own_options.get(task.problem.id, Options())
            if own == Options():
                return task
            shared = setup.options
            settings = tuple(each for each in shared.settings if _key(each) in task.settings)
            is_used = task.data_file == self.find(shared.data)
            rows = shared.rows if task.data else None
            shared = Options(settings, shared.data if is_used else None, rows)
            return self._load(setup, [task.problem.id], shared.then(own), seed).tasks[0]

        return dataclasses.replace(assignment, tasks=tuple(map(with_own_options, assignment.tasks)))

    def _load(
        self, setup: Setup, problems: Sequence[str], options: Options, seed: int | None
    ) -> Assignment:
        source = self.find(setup.assignment) if is_own(setup.assignment) else None
        return load_assignment(
            source or setup.assignment,
            problems=problems,
            settings=options.settings,
            data=self.find(options.data),
            rows=options.rows,
            seed=seed,
        )

    def keep(self, setup: Setup, assignment: Assignment) -> None:
        """Copies the files that are in use, and deletes the copies of any others."""
        own = (assignment.file.parent / name for name in own_content(assignment))
        files = filter(None, [*assignment.files, *own, self.find(setup.roster)])
        copies = {self._copy_of(file): file for file in files if not file.is_relative_to(PROBLEMS)}
        for copy, file in copies.items():
            write_if_changed(copy, file.read_bytes())
        for copy in list(self._copies.rglob("*")):
            if copy.is_file() and copy not in copies:
                copy.unlink()

    def _copy_of(self, file: Path) -> Path:
        """Where a file's copy goes. Copies mirror the disk, so an assignment finds its data."""
        file = Path(absolute(file))
        if file.is_relative_to(self._copies):
            return file
        return self._copies.joinpath(file.drive.strip("\\:"), *file.parts[1:])


def absolute(path: str | Path) -> str:
    """The absolute path with its links kept, since an assignment's problems lie beside its link."""
    return os.path.abspath(path)  # noqa: PTH100


def is_own(assignment: str) -> bool:
    """Whether a setup's assignment is a file of the course, and not a built-in name."""
    return Path(assignment).is_absolute()


def _key(setting: str) -> str:
    return setting.partition("=")[0].strip()
