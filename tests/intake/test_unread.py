"""Work in an unusual form is read or held, and no work is still a final 0."""

import json
import os
from pathlib import Path

import pytest

from grader.grading.assignments import load_assignment
from grader.grading.handout import handout
from grader.grading.unused import unused_files
from grader.intake import limits
from grader.intake.single import read_submission
from grader.intake.submission import Work

SAMPLES = Path(__file__).parent / "samples"
CODE = "def pla_cyclic(X, y):\n    return 1\n"
NOTEBOOK = json.dumps({"cells": [{"cell_type": "code", "source": CODE}]})
BOTH = set(Work)


@pytest.fixture(scope="module")
def assignment():
    return load_assignment(str(SAMPLES / "hw.toml"))


def held(path):
    submission = read_submission(path)
    return {work for work in Work if submission.unread_for(work)}


@pytest.mark.parametrize(
    ("name", "content", "usual"),
    [
        *((f"a.{end}", NOTEBOOK, "a.ipynb") for end in ["ipynb.txt", "ipynb.json", "json", "py"]),
        *((name, CODE, "a.py") for name in ["a", "a.txt", "a.py3", "a.ipynb", "a.py (1)"]),
        ("a.txt", f"Here is my code:\n{CODE}", "a.txt"),
    ],
    ids=lambda value: value[:14],
)
def test_code_under_another_suffix(folder, name, content, usual):
    assert read_submission(folder({name: content.encode("utf-8")})).files.keys() == {usual}


@pytest.mark.parametrize(
    ("name", "beside_starter", "beside_code"),
    [
        *((name, BOTH, BOTH) for name in ["a.rar", "a.7z", "a.zip", "a.tar.gz"]),
        *((f"a.{end}", {Work.CODE}, {Work.CODE}) for end in ["cpp", "m", "R", "java", "pyc"]),
        *((f"a.{end}", BOTH, {Work.ANSWERS}) for end in ["docx", "pdf", "HEIC", "txt", "pages"]),
        *((name, BOTH, {Work.ANSWERS}) for name in ["answers.csv", "photograph.jpg", "latest.txt"]),
        *((name, set(), set()) for name in ["README.md", "LICENSE", "hw1_train.dat", "hist.png"]),
    ],
)
def test_what_a_file_may_hold(folder, assignment, name, beside_starter, beside_code):
    assert held(folder(handout(assignment) | {name: "unknown"}, "starter")) == beside_starter
    work = folder({"solution.py": CODE, name: "unknown"})
    assert held(work) == beside_code
    assert name in " ".join(unused_files(assignment, read_submission(work)))


def test_a_file_that_the_code_opens_is_not_work_but_one_that_it_mentions_may_be(folder):
    code = f"{CODE}savefig('out/q3.png')  # see report.pdf"
    unread = read_submission(folder({"a.py": code, "q3.png": "x", "report.pdf": "x"})).unread
    assert [each.path for each in unread] == ["report.pdf"]


def test_code_pasted_into_notes_is_held(folder):
    assert held(folder({"a.py": CODE, "notes.md": f"My pocket:\n{CODE}"})) == BOTH


@pytest.mark.parametrize(
    ("name", "holds"), [("a.ipynb", {Work.CODE}), ("a.pdf", {Work.ANSWERS}), ("a.dat", set())]
)
def test_a_file_over_its_limit(folder, name, holds):
    work = folder({"solution.py": CODE, name: ""})
    os.truncate(work / name, limits.CODE_BYTES + 1)
    assert held(work) == holds


def test_the_handout_is_neither_work_nor_worth_a_remark(folder):
    assignment = load_assignment("ntu-fall-2026")
    work = folder(handout(assignment))
    assert (held(work), unused_files(assignment, read_submission(work))) == (set(), ())


def test_only_files_that_played_no_part_are_named(folder, assignment):
    used = {
        "solution.py": f"import helpers\nopen('w.txt')\n{CODE}",
        "helpers.py": "",
        "w.txt": "start",
        "my_answers.txt": "pla-one-update: b",
    }
    unused = {"plots.py": "", "old/answers.yaml": "pla-one-update: a", "pla.py": CODE}
    text = " ".join(unused_files(assignment, read_submission(folder(used | unused))))
    assert [name for name in used | unused if name in text] == ["solution.py", *unused]


@pytest.fixture(scope="module")
def results(cli, tmp_path_factory):
    out = tmp_path_factory.mktemp("unread") / "results"
    cli("grade", SAMPLES / "unread", "--assignment", SAMPLES / "hw.toml", "--out", out)
    found = (json.loads(file.read_bytes()) for file in out.rglob("result.json"))
    return {result["student"]: result for result in found}


def causes(result):
    return " ".join(c["held_because"] for problem in result["problems"] for c in problem["checks"])


@pytest.mark.parametrize(
    "student",
    ["anstxt", "backup", "big5ans", "nested", "oneslip", "targz", "tqdm", "utf16ans", "utf16py"],
)
def test_right_work_in_an_ordinary_form_earns_full_marks(results, student):
    assert (results[student]["score"], results[student]["pending"]) == (100, 0)


@pytest.mark.parametrize(
    ("student", "file", "score"), [("rar", "rar.rar", 0), ("docx", "answers.docx", 70)]
)
def test_work_that_cannot_be_read_is_held(results, student, file, score):
    result = results[student]
    assert (result["score"], result["pending"]) == (score, 100 - score)
    assert file in causes(result)


@pytest.mark.parametrize(
    ("student", "file"), [("backup", "solution_old.py"), ("docx", "answers.docx")]
)
def test_the_report_names_what_was_not_used(results, student, file):
    assert any(file in remark["message"] for remark in results[student]["remarks"])
