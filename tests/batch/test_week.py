"""Walks docs/tas.md, with its own files and commands, for a class of 50 on Canvas."""

import csv
import json
import re
import shlex
import zipfile
from pathlib import Path

GUIDE = (Path(__file__).parents[2] / "docs/tas.md").read_text(encoding="utf-8")
RIGHT = """
def pla_cyclic(X, y):
    w, updates, clean = 0 * X[0], 0, False
    while not clean:
        clean = True
        for x, label in zip(X, y):
            if label * (w @ x) <= 0:
                w, updates, clean = w + label * x, updates + 1, False
    return w, updates
"""
CRASHES, MISCOUNTS = RIGHT.replace("X[0]", "X[0][0][0]"), RIGHT.replace("0, False", "1, False")
ANSWERS = "task-lottery: {verdict: no, reason: no-pattern}\npla-one-update: b\nexplain-pocket: "
ESSAYS = "Pocket keeps the best w.", "The last w may be bad.", "It counts the mistakes."
NUMBERS = range(1, 51)
LATE, ABSENT = {13, 26}, 50


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)


def download(home, programs):
    with zipfile.ZipFile(home / "submissions.zip", "w") as archive:
        for n, program in programs.items():
            prefix = f"student{n:02}{'_LATE' * (n in LATE)}_{100 + n}_{9000 + n}_"
            archive.writestr(prefix + "solution.py", program)
            archive.writestr(prefix + "answers.yaml", ANSWERS + ESSAYS[n % 3])


def test_the_week(cli, tmp_path, write):
    release, grade, review, export = (shlex.split(block)[1:] for block in blocks("sh"))
    results = tmp_path / "grader-results"

    def run(*args, status=0, **options):
        done = cli(*args, **{"cwd": tmp_path} | options)
        assert done.returncode == status, done.stderr
        return done

    def uploaded():
        with (results / "export/upload.csv").open(encoding="utf-8") as lines:
            return {row["ID"]: row["Homework 1 (77)"] for row in csv.DictReader(lines) if row["ID"]}

    write(tmp_path / "homework.toml", *blocks("toml"))
    run(*release)
    starter = (tmp_path / "template/solution.py").read_text(encoding="utf-8")
    run("check", cwd=tmp_path / "template", status=1)

    programs = {n: RIGHT for n in NUMBERS if n != ABSENT}
    programs |= {7: CRASHES, 8: CRASHES, 9: starter, 10: MISCOUNTS, 11: MISCOUNTS}
    download(tmp_path, programs)
    rows = "".join(f"Student {n:02},{100 + n},A,\n" for n in NUMBERS)
    header = "Student,ID,Section,Homework 1 (77)\n    Points Possible,,,100.00\n"
    write(tmp_path / "gradebook.csv", header + rows)
    said = run(*grade).stdout
    assert "2 students  pla-cyclic: count-off-by-one" in said
    assert "Students with answers to mark: 49" in said

    run(*export)
    assert {id: mark for id, mark in uploaded().items() if mark} == {"150": "0"}

    assert "left to mark: 0" in run(*review, input="all\n\nsame\nsame\n").stdout
    with (results / "decisions.csv").open("a", encoding="utf-8") as decisions:
        decisions.write(blocks("csv")[0].partition("\n")[2])

    download(tmp_path, programs | {11: RIGHT})
    again = json.loads(run(*grade, "--json").stdout)
    assert (again["graded"], again["reused"], again["in_review"], again["flags"]) == (1, 49, 0, [])

    run(*export)
    marks = uploaded()
    assert 40 < float(marks.pop("110")) < 100
    others = {"107": "85", "108": "40", "109": "40", "113": "80", "150": "0"}
    assert marks == {str(100 + n): "100" for n in NUMBERS if n != 10} | others
    with zipfile.ZipFile(results / "export/reports.zip") as reports:
        assert len(reports.namelist()) == 49
        assert b"2 days late" in reports.read("student13_LATE_113_9013_solution.py")
