"""A report shows the student's own run and the line that goes wrong, through the real command."""

import json
import re
from pathlib import Path

import msgspec
import pytest

from grader.content import PROBLEMS
from grader.report.page import render_report
from grader.result import Result

SAMPLES = Path(__file__).with_name("samples")
CYCLIC = (PROBLEMS / "pla-cyclic/solution.py").read_text("utf-8")
UPDATE = "w = w + label * x"
RESTARTS = CYCLIC.replace("    return", "                break\n    return")


@pytest.fixture
def checked(cli, tmp_path):
    def checked(source, problem="pla-cyclic", name="solution.py", env=None):
        (tmp_path / name).write_text(source, encoding="utf-8")
        debug = {"GRADER_DEBUG": "1"} | (env or {})
        run = cli("check", name, "--problem", problem, "--out", "out", cwd=tmp_path, env=debug)
        result = msgspec.json.decode((tmp_path / "out/result.json").read_bytes(), type=Result)
        first = next(c for c in result.problems[0].checks if c.status == "failed" and not c.cause)
        return run.stdout, result, first.feedback

    return checked


def line_of(feedback):
    excerpt = feedback.excerpt
    return excerpt and excerpt.lines[excerpt.line - excerpt.first_line].strip()


def test_the_page_the_terminal_and_the_annotation_show_the_same_step_and_line(
    checked, visit, tmp_path
):
    on_github = {"GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": str(tmp_path)}
    log, result, feedback = checked(RESTARTS, env=on_github)
    finding = "Update 3 is on example 2, but the next one that is due is on example 4."
    assert re.search(r"Where +solution.py, line 15\n +break\n", log)
    assert finding in " ".join(log.split())
    assert re.search(f"^::error file=solution.py,line=15,.*{finding}", log, re.MULTILINE)

    page = visit(render_report(result), width=375)
    assert page.inner_text(".first mark").strip() == "break"
    yours, correct = page.locator(".differs td").all()
    assert "w = (−1, 4, 0)" in yours.inner_text()
    assert "w = (1, 3, 0)" in correct.inner_text()
    assert yours.bounding_box()["y"] == correct.bounding_box()["y"]
    assert page.inner_text(".differs + .finding") == f"First difference {finding}"
    assert feedback.example.runs.note == "A score of exactly 0 counts as a mistake here."


@pytest.mark.parametrize(
    ("sample", "problem", "line", "finding"),
    [
        ("flat-script", "pla-cyclic", "break", "the next one that is due"),
        ("bias-apart", "pla-cyclic", None, "example 1 still needs one"),
        ("pocket-script", "pocket", "kept, fewest = w, len(errors(w, X, y))", "not those from"),
        ("winnow-lists", "winnow", "weights[i] *= 3 if label == 1 else 1 / 3", "w = (3, 3)"),
    ],
)
def test_adapted_code_is_followed_too(checked, sample, problem, line, finding):
    _, _, feedback = checked((SAMPLES / f"{sample}.py").read_text("utf-8"), problem, "hw1.py")
    assert line is None or line_of(feedback) == line
    assert finding in feedback.example.finding
    assert feedback.example.snippet == ""


@pytest.mark.parametrize(
    ("sample", "problem", "line"),
    [
        ("idle-threshold", "winnow-threshold", "theta = theta * 1.0 ** -label"),
        ("semicolons", "pla-cyclic", "w = np.zeros(X.shape[1]); n = 1"),
        ("counter-like-the-bias", "pla-cyclic", "w = w + label * x"),
    ],
)
def test_a_line_that_is_right_is_not_blamed_for_its_neighbour(checked, sample, problem, line):
    _, _, feedback = checked((SAMPLES / f"{sample}.py").read_text("utf-8"), problem, "hw1.py")
    assert line_of(feedback) == line


def test_a_line_of_a_notebook_is_given_by_its_cell(checked):
    imports, function = RESTARTS.split("\n\n\n")
    cells = [{"cell_type": "code", "source": code} for code in (imports, function)]
    _, _, feedback = checked(json.dumps({"cells": cells, "nbformat": 4}), name="hw.ipynb")
    assert (feedback.excerpt.cell, feedback.excerpt.line, line_of(feedback)) == (2, 12, "break")


def test_a_mistake_that_nobody_foresaw_gets_its_step_and_its_line(checked):
    odd = "w = w + label * x * np.arange(1, len(x) + 1)"
    _, result, feedback = checked(CYCLIC.replace(UPDATE, odd))
    assert "scaled-update" not in result.problems[0].mistakes
    assert re.match(r"Update 1 moves the weights by .* no example's", feedback.example.finding)
    assert line_of(feedback) == odd


def test_a_hang_shows_the_updates_that_repeat(checked):
    _, result, feedback = checked(CYCLIC.replace(UPDATE, "w = np.trunc(w + label * x)"))
    assert "never-halts" in result.problems[0].mistakes
    first, last = map(int, re.findall(r"\d+", feedback.example.got))
    assert feedback.example.got == f"no result: updates {first} to {last} repeat"
    weights = [row[1].split("\n")[-1] for row in feedback.example.runs.rows]
    assert weights[first - 1] == weights[last]


def test_a_record_with_a_gap_is_not_shown_and_changes_no_mark(checked):
    _, whole, _ = checked(RESTARTS)
    unseen = "[w := w + label * x for _ in range(1)] and sys.settrace(None)"
    _, result, feedback = checked("import sys\n" + RESTARTS.replace(UPDATE, unseen))
    assert (result.score, result.problems[0].mistakes) == (whole.score, ("restarts-scan",))
    assert (feedback.excerpt, feedback.example.runs) == (None, None)
    assert feedback.example.steps.rows


def test_in_any_problem_one_small_edit_gives_the_line_and_is_not_shown(checked):
    source = """import numpy as np

def knn(X, y, queries, k):
    labels = []
    for query in queries:
        distances = np.linalg.norm(X - query, axis=1)
        nearest = np.argsort(-distances)[:k]
        labels.append(1 if y[nearest].sum() > 0 else -1)
    return labels
"""
    log, result, feedback = checked(source, "knn")
    assert line_of(feedback) == "nearest = np.argsort(-distances)[:k]"
    assert "argsort(distances)" not in log + str(result)


def test_a_crash_has_a_hint_and_speaks_of_the_data_shown(checked):
    _, _, feedback = checked(CYCLIC.replace("np.zeros(X.shape[1])", "np.zeros(X.shape[1] + 1)"))
    width = len(feedback.example.data.header) - 2
    assert f"size {width} is different from {width + 1}" in feedback.message
    assert feedback.hint


def test_a_result_of_the_first_release_still_renders(visit):
    result = msgspec.json.decode((SAMPLES / "format-1.json").read_bytes(), type=Result)
    page = visit(render_report(result))
    assert page.locator(".first caption").all_inner_texts() == [
        "4 examples",
        "The updates of a correct run",
    ]
