"""Grades mutants of correct programs, and accounts for each one that passes."""

import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.accuracy.programs import Program, assignment, on_all_cores, sandbox, verdict
from grader.authoring.validation import mutation
from grader.result import Status
from grader.sandbox.calls import RNG, Call
from reference.generators import disjunction, noisy, separable
from reference.scoring import with_x0

KILLED, SAME, EXPLAINED, UNEXPLAINED = (
    "fail",
    "pass, and return just what the original does",
    "pass, for a reason in survivors.toml",
    "pass, with no explanation",
)
_DATA_SETS = 40


def mutants(program: Program) -> Iterator[Program]:
    for change, source in mutation.mutants(program.source):
        yield Program(program.problem, f"{program.name}: {change}", source)


def report(originals: list[Program]) -> Iterator[str]:
    reasons = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    explained = {name for reason in reasons.values() for name in reason["mutants"]}
    pairs = [(original, mutant) for original in originals for mutant in mutants(original)]
    counts = Counter[str]()
    for (_, mutant), found in zip(pairs, on_all_cores(fate, pairs), strict=True):
        known = found == UNEXPLAINED and str(mutant) in explained
        counts[EXPLAINED if known else found] += 1
        if found == UNEXPLAINED and not known:
            yield f"  {mutant}"
    for kind in KILLED, SAME, EXPLAINED, UNEXPLAINED:
        yield f"mutants that {kind}: {counts[kind]} of {len(pairs)}"


def fate(pair: tuple[Program, Program]) -> str:
    original, mutant = pair
    if verdict(mutant).status is Status.FAILED:
        return KILLED
    return SAME if _returns(mutant) == _returns(original) else UNEXPLAINED


def _returns(program: Program) -> list[Any]:
    """On data sets of many sizes, none of which the grader uses, with the same random numbers."""
    (task,) = assignment(program.problem, 0).tasks
    rng = np.random.default_rng(1)
    calls = [Call(_arguments(program.problem, rng), (n,), 10) for n in range(_DATA_SETS)]
    with sandbox().session(program.files, str(task.problem.function)) as session:
        return [reply.values for reply in session.run(calls)]


def _arguments(problem: str, rng: np.random.Generator) -> tuple[Any, ...]:
    n, d = rng.integers(2, 60).item(), rng.integers(3, 12).item()
    if problem == "winnow":
        return disjunction(n, d, 2, rng)
    X, y = (noisy if problem == "pocket" else separable)(n, d, rng)
    budget = rng.integers(1, 40).item()
    return with_x0(X), y, *{"pla-cyclic": (), "pocket": (budget, RNG)}.get(problem, (RNG,))
