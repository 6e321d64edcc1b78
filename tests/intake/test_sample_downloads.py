"""Downloads in which marks once went to the wrong student, from grading to the upload."""

import csv
from pathlib import Path

import pytest
from click.testing import CliRunner

from grader.cli import main

SAMPLES = Path(__file__).with_name("samples") / "classes"


@pytest.fixture
def exported(tmp_path, monkeypatch):
    """Grades and exports. Gives what was printed, and the rows of the file to upload."""
    monkeypatch.chdir(tmp_path)
    Path("hw.toml").write_text('title = "Homework 1"\nseed = 77\n[problems.pla-cyclic]')

    def run(*args):
        done = CliRunner().invoke(main, list(map(str, args)))
        assert done.exit_code == 0, done.output
        return done.output

    def exported(download, sheet=None):
        roster = ["--roster", SAMPLES / sheet] if sheet else []
        said = run("grade", SAMPLES / download, "--assignment", "hw.toml", "--jobs", 1, *roster)
        said += run(
            "export", "grader-results", *(["--gradebook", SAMPLES / sheet] if sheet else [])
        )
        file = Path("grader-results/export", "upload.csv" if sheet else "marks.csv")
        return said, list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))

    return exported


def test_ordinary_names_are_three_students(exported):
    _, rows = exported("plain-names")
    assert [row["student"].split("_")[-1] for row in rows] == ["alice", "bob", "carol"]


def test_a_longer_name_is_not_credited(exported):
    said, rows = exported("name-match", "gradebook.csv")
    assert "Mei Lin Wang was graded, but fits nobody on the roster. Is it by Lin, Mei" in said
    assert [row["Homework 1 (501)"] for row in rows[1:]] == ["", "100", "", ""]


def test_each_member_gets_their_own_groups_mark(exported):
    _, rows = exported("moodle-group/dl", "moodle-group/worksheet.csv")
    red, also_red, blue, also_blue = (float(row["Grade"]) for row in rows)
    assert red == also_red == 100 > blue == also_blue


def test_a_locked_german_cell_is_left_alone(exported):
    _, rows = exported("moodle-german/abgaben.zip", "moodle-german/sheet.csv")
    assert [row["Bewertung"] for row in rows] == ["12.5", "3,00"]


def test_brightspace_gives_two_students_with_their_last_files(exported):
    _, rows = exported("brightspace-download/download.zip")
    assert {row["name"]: row["mark"] for row in rows} == {"Ana Reyes": "10", "Ben Okoro": "10"}
