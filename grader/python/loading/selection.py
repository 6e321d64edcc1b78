"""Cuts a program down to the statements that one function needs."""

import ast
import copy
from dataclasses import dataclass
from typing import TypeVar

from grader.python.loading.flow import Flow, is_divisible
from grader.python.loading.source import Page
from grader.python.loading.steps import Module

Node = TypeVar("Node", bound=ast.AST)
Writes = set[tuple[Module, str]]


@dataclass(frozen=True)
class Statement:
    """A top-level statement to run, without the parts that the function does not need."""

    module: Module
    page: Page
    node: ast.stmt
    writes: Writes
    """The names that are in doubt if it fails."""


def select(flow: Flow) -> list[Statement]:
    kept: dict[ast.AST, Writes] = {}
    for step in flow.needed():
        if step.node:
            kept.setdefault(step.node, set()).update(step.writes)
    selected = []
    for module, page, node in flow.order:
        if node in kept:
            writes: Writes = set()
            selected.append(Statement(module, page, _cut(node, kept, writes), writes))
    return selected


def _cut(node: Node, kept: dict[ast.AST, Writes], writes: Writes) -> Node:
    writes |= kept[node]
    if not is_divisible(node):
        return node
    shorter = copy.copy(node)
    for part in "body", "handlers", "orelse", "finalbody":
        if block := getattr(node, part, None):
            rest = [_cut(inner, kept, writes) for inner in block if inner in kept]
            setattr(shorter, part, rest or [ast.copy_location(ast.Pass(), block[0])])
    return shorter
