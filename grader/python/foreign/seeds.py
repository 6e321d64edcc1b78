"""Finds the seeds that would make the grader's runs all alike, though the script's own are not."""

import ast
import re
from collections.abc import Iterable, Iterator

from grader.python.foreign.learners import names_a_learner
from grader.python.foreign.syntax import is_experiment

_SEEDS = r"(seed|default_rng|RandomState|Random)$"
_LOOPS = ast.For | ast.While | ast.ListComp | ast.GeneratorExp


def repeated_names(nodes: Iterable[ast.AST]) -> set[str]:
    """The functions and methods that some loop calls."""
    return {ast.unparse(call.func).rpartition(".")[2] for call in _calls_in_loops(nodes)}


def stale_seeds(function: ast.FunctionDef, *, is_repeated: bool) -> Iterator[ast.AST]:
    """A seed that is set once only makes a script reproducible. Set for each run, it is a bug."""
    yield from _run_numbers(function)
    if is_repeated:
        return
    in_loops = _calls_in_loops(ast.walk(function))
    for call in _calls(function):
        if re.search(_SEEDS, ast.unparse(call.func)) and call not in in_loops:
            given = [*call.args, *(keyword.value for keyword in call.keywords)]
            yield from (seed for seed in given if re.fullmatch(r"[\dA-Z_]+", ast.unparse(seed)))


def _run_numbers(function: ast.FunctionDef) -> Iterator[ast.AST]:
    """An experiment is cut to one run, and `seed(run)` would then be the same every time."""
    for loop in (node for node in ast.walk(function) if isinstance(node, ast.For)):
        calls = _calls(loop)
        learns = [call for call in calls if names_a_learner(ast.unparse(call.func))]
        seeding = [call for call in calls if re.search(_SEEDS, ast.unparse(call.func))]
        if ast.unparse(loop.iter).startswith("range(") and (learns or is_experiment(loop)):
            uses = [node for call in seeding for node in ast.walk(call)]
            uses += [
                each.value for call in learns for each in call.keywords if "seed" in str(each.arg)
            ]
            if re.search("seed|run|exp|trial", ast.unparse(loop.target) + ast.unparse(loop.iter)):
                uses += [arg for call in learns for arg in call.args]
            yield from (node for node in uses if ast.unparse(node) == ast.unparse(loop.target))


def _calls(tree: ast.AST) -> list[ast.Call]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call)]


def _calls_in_loops(nodes: Iterable[ast.AST]) -> set[ast.Call]:
    return {call for node in nodes if isinstance(node, _LOOPS) for call in _calls(node)}
