"""Figures and proofs that are answered with a file, or in a notebook."""

import base64
import json
import random

import pytest

from grader.grading.assignments import check_points, load_assignment
from grader.intake import limits
from grader.intake.submission import Submission
from grader.intake.unread import find_unread
from grader.questions.attachments import attached
from grader.questions.computed import handouts
from grader.questions.marking import mark_answers
from grader.result import Status

PNG, PDF = b"\x89PNG\r\n\x1a\n one", b"%PDF-1.4 proofs"
BANK = """
[plot]
kind = "figure"
title = "A plot"
text = "Plot it."
key.experiment = { rule = "shuffled", runs = 100, rows = 20, columns = 2 }
key.rubric."The axes are labelled." = 1

[plot-2]
kind = "figure"
title = "Lengths"
text = "Plot them."
key.experiment = { rule = "shuffled", runs = 100, rows = 20, columns = 2 }
key.chart = "norms"
key.rubric."The curves rise." = 1
"""
ASKED = "plot", "plot-2", "prove-length", "pla-one-update"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    home = tmp_path_factory.mktemp("course")
    (home / "banks").mkdir()
    (home / "banks" / "own.toml").write_text(BANK)
    (home / "hw.toml").write_text(f"[problems.concepts]\nquestions = {json.dumps(ASKED)}\n")
    return home / "hw.toml"


@pytest.fixture(scope="module")
def marked(course):
    (task,) = load_assignment(course).tasks

    def marked(files, typed=""):
        files = files | ({"answers.yaml": typed.encode()} if typed else {})
        submission = Submission("s", "s", files, unread=tuple(find_unread(files, {})))
        return {check.id: check for check in mark_answers(task, submission)}

    return marked


def places(check):
    return [each.cell or each.path for each in check.answer.files]


def notebook(*cells):
    def cell(source):
        if not source.startswith("code:"):
            return {"cell_type": "markdown", "source": source}
        picture = base64.b64encode(PNG + source.encode()).decode()
        drawn = [{"data": {"image/png": picture, "text/plain": ["<Figure>"]}}]
        return {"cell_type": "code", "source": [source[5:]], "outputs": drawn}

    return json.dumps({"cells": list(map(cell, cells))}).encode()


@pytest.mark.parametrize(
    "typed",
    [
        "out/Q 10.png",
        "q 10.PNG",
        "Q 10",
        r"C:\hw\out\Q 10.png",
        "![](out/Q 10.png)",
        '"Q 10.png"',
        "見Q 10.png。",
        "|\r\n  See Q 10.png. It has one peak.",
    ],
)
def test_a_named_file_is_found_however_it_is_typed(marked, typed):
    checks = marked({"out/Q 10.png": PNG, "10.png": b""}, f"plot: {typed}\nplot-2: 10.png\n")
    check = checks["plot"]
    assert (check.status, check.held_because) == (Status.NEEDS_REVIEW, "")
    assert (check.answer.files[0].path, check.answer.files[0].media_type) == (
        "out/Q 10.png",
        "image/png",
    )
    assert places(check) == ["out/Q 10.png"]
    assert check.feedback.message.startswith("Found out/Q 10.png")
    assert checks["prove-length"].status is checks["pla-one-update"].status is Status.MISSING


def test_a_path_chooses_between_files_of_one_name(marked):
    check = marked({"a/p.png": PNG, "b/p.png": PNG}, "plot: b/p.png")["plot"]
    assert places(check) == ["b/p.png"]


def test_a_file_named_after_a_question_answers_only_that_one(marked):
    checks = marked(
        {"hw_Plot 2.png": PNG, "prove_length/1.jpg": b"\xff\xd8\xff", "plot-25.txt": b""}
    )
    assert places(checks["plot-2"]) == ["hw_Plot 2.png"]
    assert places(checks["prove-length"]) == ["prove_length/1.jpg"]
    assert marked({"prove-length.pdf": PDF})["plot"].answer.files == ()


def test_one_report_may_answer_everything_that_is_not_typed(marked):
    checks = marked({"report.pdf": PDF}, "plot: report.pdf, page 1\nprove-length: See my report.")
    assert [places(checks[name]) for name in ASKED[:3]] == [["report.pdf"]] * 3
    assert "Staff will look in report.pdf" in checks["plot-2"].feedback.message
    assert "report.pdf" in checks["pla-one-update"].held_because
    typed = marked({"report.pdf": PDF}, "prove-length: Expand it. Drop the cross term.")
    assert typed["prove-length"].answer.files == ()


@pytest.mark.parametrize("name", ["plot", "prove-length"])
def test_a_file_that_was_not_sent_is_held_and_said_to_be_absent(marked, name):
    check = marked({}, f"{name}: mine.pdf")[name]
    assert check.status is Status.NEEDS_REVIEW
    assert "It names" in check.held_because


def test_no_work_is_missing_and_an_empty_heading_is_no_work(marked):
    checks = marked({"hw.ipynb": notebook("## plot", "## prove-length"), "bad.ipynb": b"{"})
    assert {check.status for check in checks.values()} == {Status.MISSING}


def test_a_notebook_is_cut_at_its_headings(marked):
    content = notebook(
        "# Homework",
        "code:draw_data()",
        "## A plot",
        "code:# a comment\nhist(); savefig('h.png')",
        "### Remarks\nOne peak.",
        "code:# plot-2\nlengths()",
        "## Q3 (`prove-length`)\nA mistake means the cross term is not positive.",
        "## Thanks\nTo nobody.",
    )
    files = {"hw.ipynb": content, "h.png": PNG}
    checks = marked(files)
    assert [places(checks[name]) for name in ASKED[:3]] == [[3, 4, 5, "h.png"], [6], [7]]
    assert attached(checks["plot-2"].answer.files[0], files) == PNG + b"code:# plot-2\nlengths()"
    assert attached(checks["plot"].answer.files[2], files) == b"### Remarks\nOne peak."
    assert attached(checks["plot"].answer.files[2], {}) is None
    assert "cross term" in checks["prove-length"].feedback.tables[0].rows[1][1]


def test_a_notebook_of_format_3_is_read_too(marked):
    plot = {"output_type": "display_data", "png": base64.b64encode(PNG).decode()}
    cells = [
        {"cell_type": "code", "input": ["# plot\n", "hist()"], "outputs": [plot]},
        {"cell_type": "markdown", "source": ["## prove-length\n", "The cross term is negative."]},
    ]
    files = {"hw.ipynb": json.dumps({"nbformat": 3, "worksheets": [{"cells": cells}]}).encode()}
    checks = marked(files)
    assert attached(checks["plot"].answer.files[0], files) == PNG
    assert places(checks["prove-length"]) == [2]


def test_plots_under_no_heading_are_shown_for_a_figure_only(marked):
    checks = marked({"hw.ipynb": notebook("Some words.", "code:hist()")})
    assert places(checks["plot"]) == places(checks["plot-2"]) == [2]
    assert checks["prove-length"].status is Status.MISSING


def test_another_picture_of_the_same_name_is_another_answer(marked):
    first, second = (marked({"plot.png": PNG + end})["plot"].answer.text for end in (b"1", b"2"))
    assert first != second


def test_a_file_is_known_by_its_content(marked):
    svg = b'<?xml version="1.0"?>\n<!DOCTYPE svg>\n<!-- made -->\n<svg/>'
    assert marked({"plot.png": svg})["plot"].answer.files[0].media_type == "image/svg+xml"
    check = marked({"plot.png": b"<html><script>"})["plot"]
    assert check.answer.files[0].media_type == "application/octet-stream"
    assert "cannot be shown" in check.feedback.message


def test_a_damaged_notebook_never_raises(marked):
    rng, whole = random.Random(0), notebook("## plot", "code:hist()", "Words.")
    for _ in range(200):
        at = rng.randrange(len(whole))
        content = whole[:at] + rng.choice([b"", b"[", b"7", b'"', b"\\ud800"]) + whole[at + 1 :]
        files = {"hw.ipynb": content}
        assert all(attached(a, files) is not None for a in marked(files)["plot"].answer.files)


def test_the_reference_draws_the_experiment_on_the_data_handed_out(marked, course):
    checks = marked({"plot.png": PNG, "plot-2.png": PNG})
    histogram, curves = checks["plot"].answer.chart, checks["plot-2"].answer.chart
    assert sum(histogram.reference) == 100
    (steps,) = {len(curve) for curve in curves.reference}
    assert histogram.edges[1] < steps < histogram.edges[2]
    assert list(handouts(load_assignment(course).tasks[0])) == ["separable-20x2.dat"]


def test_check_finds_a_large_scan_and_keeps_the_chart_secret(cli, course, tmp_path):
    (tmp_path / "plot.pdf").write_bytes(PDF.ljust(limits.OTHER_BYTES + 1))
    with (tmp_path / "prove-length.pdf").open("wb") as file:
        file.truncate(limits.SCAN_BYTES)
    assert "Found plot.pdf" in cli("check", "--assignment", course, cwd=tmp_path).stdout
    result = json.loads(
        cli("check", tmp_path, "--assignment", course, "--json", cwd=tmp_path).stdout
    )
    plot, _, proof, _ = result["problems"][0]["checks"]
    assert plot["feedback"]["message"].startswith("Found plot.pdf")
    assert plot["answer"].get("chart") is None
    assert proof["status"] == "needs-review"
    assert "no more than 40 MB" in str(result["remarks"])
    assert "plot.pdf" not in str(result["remarks"])


def test_the_figures_of_fall_2024_leave_its_essays_their_points():
    points = check_points(load_assignment("ntu-fall-2024").tasks[-1])
    assert (points["essay-earthquakes"], points["prove-scaled-step"]) == (12, 6)
    assert points["fall-2024-histogram"] == points["fall-2024-norms"] == 5
