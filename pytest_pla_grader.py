"""In a repository from `grader release`, shows each check as a pytest test.

pytest loads this in every project, so it imports nothing of the grader: a project may have a
`grader` or a `reference` of its own. It runs the command, and its verdicts are the command's.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytest


def pytest_configure(config: pytest.Config) -> None:
    if (config.rootpath / ".grader" / "assignment.toml").is_file():
        config.pluginmanager.register(Repository(config.rootpath), "pla-grader-repository")


class Repository:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._cases: list[ElementTree.Element] | None = None

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> "Statement | None":
        """A problem's tests are found under its statement, so that a path selects them."""
        is_statement = file_path.parent == self._root / "statements" and file_path.suffix == ".md"
        if is_statement and file_path.stem in self.checks:
            return Statement.from_parent(parent, path=file_path, repository=self)
        return None

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        """A problem whose statement has been deleted must not pass by having no tests."""
        for problem in self.checks:
            if not (self._root / "statements" / f"{problem}.md").is_file():
                raise pytest.UsageError(f"statements/{problem}.md is missing. Restore it.")

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        """Work that could not be judged is not green, even if only skipped checks were selected."""
        if session.exitstatus == pytest.ExitCode.OK and self._errors:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    @property
    def _errors(self) -> list[str]:
        return [e.attrib["message"] for case in self._cases or () for e in case.iter("error")]

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        for message in dict.fromkeys(self._errors):
            terminalreporter.line(f"Not judged: {message}", red=True)
        if self._cases:
            terminalreporter.line(f"Full report: {self._root / 'grader-report' / 'report.html'}")

    @cached_property
    def checks(self) -> dict[str, list[dict[str, Any]]]:
        return {problem["id"]: problem["checks"] for problem in self._run("list")["problems"]}

    def case(self, test: "Check") -> ElementTree.Element:
        """The first test to ask grades every problem that has a test selected."""
        if self._cases is None:
            chosen = (item.path.stem for item in test.session.items if isinstance(item, Check))
            self._run("check", *(f"--problem={problem}" for problem in dict.fromkeys(chosen)))
            report = ElementTree.parse(self._root / "grader-report" / "junit.xml")
            self._cases = list(report.iter("testcase"))
        cases = [case for case in self._cases if case.get("classname") == test.path.stem]
        name = f"{test.path.stem}/{test.name}: "
        # Work that cannot be graded at all has one case, which stands for every check.
        return next((case for case in cases if case.attrib["name"].startswith(name)), cases[0])

    def _run(self, *arguments: str) -> Any:
        command = [sys.executable, "-P", "-X", "utf8", "-m", "grader", *arguments, "--json"]
        run = subprocess.run(command, cwd=self._root, capture_output=True, encoding="utf-8")
        if not run.stdout:
            pytest.exit(run.stderr.strip(), returncode=pytest.ExitCode.USAGE_ERROR)
        return json.loads(run.stdout)


class Statement(pytest.File):
    def __init__(self, *, repository: Repository, **node: Any) -> None:
        super().__init__(**node)
        self._repository = repository

    def collect(self) -> Iterator["Check"]:
        for check in self._repository.checks[self.path.stem]:
            yield Check.from_parent(
                self, name=check["id"], title=check["title"], repository=self._repository
            )


class Check(pytest.Item):
    def __init__(self, *, title: str, repository: Repository, **node: Any) -> None:
        super().__init__(**node)
        self._title, self._repository = title, repository

    def runtest(self) -> None:
        for outcome in self._repository.case(self):
            if outcome.tag == "skipped":
                pytest.skip(outcome.attrib["message"])
            pytest.fail(outcome.text or "", pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.stem}: {self._title}"
