"""Which code is meant for a problem. Names and text decide, so that results have no say."""

import ast
import re
from collections.abc import Iterator

from grader.python.foreign.learners import Catalogue, Learner, names_a_learner, words
from grader.python.foreign.queries import Cues, Search
from grader.python.foreign.syntax import is_update

_MOST_TRIED = 8


def likeliest(catalogue: Catalogue, search: Search) -> list[Learner]:
    cues = search.goal.cues
    every = [catalogue.learner(entry) for entry in catalogue.entries()]
    taken = {f for each in every if each.entry.name in search.taken for f in each.reach}
    found = [
        each
        for each in every
        if taken.isdisjoint(each.reach if each.section else [each.own])
        and (each.learns or _has_learning_loop(each) or each.mentions(r"\.fit\(|\bout="))
        and (not each.is_named(cues.never) or _is_for_both(each, cues))
        and (search.is_sole_problem or resembles(each, cues))
    ]
    if any(each.learns for each in found):
        found = [each for each in found if each.learns or each.says_it_learns]
    if search.only:
        found = [each for each in every if each.entry.name == search.only]
    elif named := [each for each in found if _naming(each, cues) > 0]:
        # If the learner of that name cannot be called, no other may be blamed in its place.
        sure = [each for each in named if names_a_learner(str(each.entry))]
        found = [
            each
            for each in found
            if any(each.own in n.reach or (each.section and each.calls(n)) for n in named)
            or not (sure or _naming(each, cues))
        ]

    def rank(learner: Learner) -> tuple[int, ...]:
        return (
            -_naming(learner, cues),
            learner.is_driver and any(learner.calls(f) and f.says_it_learns for f in every),
            -_suits(learner, cues),
            learner.is_driver,
            bool(learner.section),
            not learner.says_it_learns,
            not _has_learning_loop(learner),
            sum(map(learner.is_part_of, found)),
            len(learner.entry.methods),
        )

    found = sorted(found, key=rank)
    # A script shows how its functions are meant to be called, so they may not crowd it out.
    scripts = [each for each in found if each.section][:_MOST_TRIED]
    return [each for n, each in enumerate(found) if n < _MOST_TRIED or each in scripts]


def resembles(learner: Learner, cues: Cues) -> bool:
    if naming := _naming(learner, cues):
        return naming > 0 and (_suits(learner, cues) or not learner.is_named("rand"))
    return _suits(learner, cues) or bool(re.search(cues.named, words(learner.entry.file)))


def _naming(learner: Learner, cues: Cues) -> int:
    """Above 0 if its name is that of this problem, and below if it is that of another."""
    return 2 * learner.is_named(cues.named) - learner.is_named(cues.unlike)


def _suits(learner: Learner, cues: Cues) -> bool:
    has_switch = any(re.search("rand|shuffl|mode", a.arg.lower()) for a in _parameters(learner))
    return learner.mentions(cues.mentions) and (has_switch or not learner.mentions(cues.avoids))


def _is_for_both(learner: Learner, cues: Cues) -> bool:
    """Such as `winnow_perceptron`, or the method `naive` of a class `PocketAndPLA`."""
    in_class = bool(learner.entry.methods)
    name = words(learner.own.name if in_class else learner.entry.name)
    if cues.multiplies:
        return learner.is_named(cues.named)
    return in_class and bool(re.search(cues.named, name)) and not re.search(cues.never, name)


def _parameters(learner: Learner) -> Iterator[ast.arg]:
    return (arg for function in learner.reach for arg in function.args.args)


def _has_learning_loop(learner: Learner) -> bool:
    nodes = learner.nodes
    repeats = any(isinstance(node, ast.For | ast.While) for node in nodes)
    is_recursive = learner.text.count(f"{learner.own.name}(") > 1
    return (repeats or is_recursive) and any(map(is_update, nodes))
