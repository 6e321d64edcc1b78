"""Which file's definition of a function is the student's answer."""

import ast
from enum import IntEnum
from functools import cached_property

from grader.intake.clutter import outranks
from grader.python.loading.errors import LoadError
from grader.python.loading.flow import Flow
from grader.python.loading.layout import Layout
from grader.python.loading.parsing import Broken
from grader.python.loading.selection import Statement, select
from grader.python.loading.source import Page, Source
from grader.python.loading.steps import Step
from grader.sandbox.calls import FaultKind


class Claim(IntEnum):
    """How a file binds the name. Only the strongest claims are rivals."""

    NONE = 0
    STARTER = 1
    IMPORTED = 2
    COMPUTED = 3
    BROKEN = 4
    WRITTEN = 5


class Candidate:
    """One file that may define the graded function, and how strong its claim is."""

    def __init__(self, layout: Layout, source: Source, name: str) -> None:
        self.source = source
        self.flow = Flow(layout, source, name)
        claims = [(_claim(step, name), step.node) for step in self.flow.binders if step.node]
        self.claim = max((claim for claim, _ in claims), default=Claim.NONE)
        self._nodes = {node for _, node in claims}

    @cached_property
    def statements(self) -> list[Statement]:
        return select(self.flow)

    @cached_property
    def place(self) -> tuple[Page, int]:
        return next(
            (page, getattr(node, "lineno", 1))
            for page, statement in self.source.statements
            for node in ast.walk(statement)
            if node in self._nodes
        )

    def builds_on(self, other: "Candidate") -> bool:
        return any(each.node in other._nodes for each in self.statements)

    def code(self) -> frozenset[str]:
        """Equal for copies, whatever their comments, their layout and the experiments in them."""
        return frozenset(ast.dump(each.node) for each in self.statements)


def choose(candidates: list[Candidate], name: str) -> Candidate:
    strongest = max(each.claim for each in candidates)
    rivals = [each for each in candidates if each.claim is strongest]
    if strongest is Claim.WRITTEN and len(rivals) > 1:
        outer = [b for b in rivals if not any(a is not b and a.builds_on(b) for a in rivals)]
        rivals = outer or rivals
        rivals = [
            b for b in rivals if not any(outranks(a.source.file, b.source.file) for a in rivals)
        ]
        rivals = list({each.code(): each for each in reversed(rivals)}.values())[::-1]
        if len(rivals) > 1:
            places = " and in ".join(page.place(line) for page, line in (r.place for r in rivals))
            message = (
                f"{name} is defined differently in {places}. "
                "Keep the one to be graded, and rename or remove the rest."
            )
            raise _error(FaultKind.AMBIGUOUS, message, rivals[0])
    if strongest is Claim.STARTER:
        message = f"{name} in {rivals[0].source.file} is not written yet."
        raise _error(FaultKind.MISSING, message, rivals[0])
    return rivals[0]


def _error(kind: FaultKind, message: str, candidate: Candidate) -> LoadError:
    page, line = candidate.place
    return LoadError(kind, message, page.excerpt(line))


def _claim(step: Step, name: str) -> Claim:
    match step.node:
        case Broken():
            return Claim.BROKEN
        case ast.FunctionDef() as function if is_unwritten(function):
            return Claim.STARTER
        case ast.ImportFrom(names=aliases) if all(each.asname != name for each in aliases):
            claims = (_claim(shared, name) for shared in step.shares)
            return min(max(claims, default=Claim.IMPORTED), Claim.IMPORTED)
        case ast.Import():
            return Claim.NONE
        case ast.Assign(value=ast.Call()):
            return Claim.COMPUTED
        case ast.ClassDef():
            return Claim.WRITTEN
    return Claim.WRITTEN if step.holds else Claim.COMPUTED if step.shares else Claim.NONE


def is_unwritten(function: ast.FunctionDef | ast.ClassDef) -> bool:
    return all(map(_is_placeholder, function.body))


def _is_placeholder(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
        case ast.Raise(ast.Name(error) | ast.Call(ast.Name(error))):
            return error == "NotImplementedError"
    return False
