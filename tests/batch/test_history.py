"""No decision is lost to a stale copy of decisions.csv, or to an edit of the rubric."""

import json
import shutil

import pytest

ESSAY = "concepts/explain-pocket"


@pytest.fixture
def graded(course):
    course.submit("a/", essay=course.ESSAY)
    course.submit("b/")
    course.grade()
    return course


@pytest.mark.parametrize("command", [("export",), ("review",), ("grade", "--out")], ids=str)
def test_the_next_command_names_what_a_stale_copy_lost(graded, command):
    stale = graded.decisions.read_bytes()
    graded.run("review", "results", input="a b\nWell put\n")
    graded.decisions.write_bytes(stale + b"b,bonus,1\n")
    assert f"a, {ESSAY}: 4 (Well put)" in graded.run(*command, "results").stderr
    assert graded.marks() == {"a": "held", "b": "10"}
    assert "  a: 9 / 15 (6 pending) → 13 / 15" in graded.run("restore", "results").stdout
    assert graded.marks() == {"a": "13", "b": "10"}
    assert "restored: 0" in graded.run("restore", "results").stdout


def test_an_old_value_that_comes_back_holds_the_mark_until_staff_choose(graded):
    empty = graded.decisions.read_bytes()
    graded.decide("b,double,1")
    graded.marks()
    old = graded.decisions.read_bytes()
    graded.edit(graded.decisions, "double,1", "double,5")
    assert graded.marks()["b"] == "8"
    for stale in old, empty:
        graded.decisions.write_bytes(stale)
        assert graded.marks()["b"] == "held"
    graded.run("restore", "results")
    assert graded.marks()["b"] == "8"

    graded.decisions.write_bytes(old)
    graded.run("restore", "results", "--discard")
    assert graded.marks()["b"] == "4"
    lines = (graded.results / "decisions-history.jsonl").read_text().splitlines()
    typed = [e["decision"]["value"] for e in map(json.loads, lines) if e["action"] == "typed"]
    assert typed == [1, 5]


def test_a_spreadsheet_that_stays_open_can_be_saved_again_and_again(graded):
    sheet = graded.decisions.read_bytes()
    for rows, mark in (
        (b"b,double,1\n", "4"),
        (b"b,double,2\n", "5"),
        (b"b,double,2\nb,bonus,1\n", "6"),
    ):
        graded.decisions.write_bytes(sheet + rows)
        assert graded.marks()["b"] == mark
    # Its empty cell `work` does not carry the decision over to work that nobody has seen.
    graded.submit("b/", graded.SQUARES)
    graded.grade()
    graded.decisions.write_bytes(sheet + rows)
    assert graded.marks()["b"] == "held"


def test_a_row_that_is_deleted_on_purpose_is_named_once_and_can_come_back(graded):
    graded.decide("b,double,1")
    graded.marks()
    graded.decisions.write_bytes(graded.decisions.read_bytes().splitlines(keepends=True)[0])
    assert "gone from decisions.csv: b, double: 1" in graded.run("export", "results").stderr
    assert "gone" not in graded.run("export", "results").stderr
    assert graded.marks()["b"] == "9"
    graded.run("restore", "results")
    assert graded.marks()["b"] == "4"


@pytest.mark.parametrize("lose", [lambda f: f.unlink(), lambda f: f.write_bytes(b"")])
def test_a_lost_file_is_restored_from_a_history_with_a_torn_line(graded, lose):
    graded.decide("b,double,1")
    graded.marks()
    with (graded.results / "decisions-history.jsonl").open("ab") as history:
        history.write(b'{"revision":3,"ti')
    graded.decide("b,bonus,2")
    graded.marks()
    lose(graded.decisions)
    graded.run("restore", "results")
    assert graded.marks()["b"] == "6"


NOISE = 'key.rubric."Mentions noise in training data." = 1\n'
ERROR = 'key.rubric."Mentions error on new data." = 1\n'
THIRD = 'key.rubric."Suggests pruning." = 2\n'


@pytest.fixture
def ticked(course, samples):
    """The first of two equal points is ticked, in a question of 10."""
    shutil.copytree(samples / "rubric-change", course.home, dirs_exist_ok=True)
    course.edit("banks/b.toml", "= 4", "= 1")
    course.rerun("c", "--assignment", "a.toml")
    course.run("review", "results", input="a\n\n")
    assert course.marks() == {"s1": "5"}
    return course


@pytest.mark.parametrize(
    ("rubric", "mark"),
    [
        (NOISE.replace("1", "4") + ERROR, "8"),
        (ERROR + NOISE.replace("1", "3"), "7.5"),
        (THIRD + NOISE + ERROR, "2.5"),
        (NOISE.replace("Mentions", "Names").replace("1", "4") + ERROR, "8"),
        (NOISE, "10"),
        (ERROR, "0"),
        (ERROR + THIRD, "held"),
    ],
    ids=["weight", "order", "added", "reworded", "other removed", "removed", "replaced"],
)
def test_ticks_follow_the_rubric(ticked, rubric, mark):
    stale = ticked.decisions.read_bytes()
    ticked.edit("banks/b.toml", NOISE + ERROR, rubric)
    ticked.rerun("c")
    assert ticked.column("decisions.csv", "value") == {"s1": "5" if mark == "held" else mark}
    assert ticked.marks() == {"s1": mark}
    ticked.decisions.write_bytes(stale)
    assert ticked.marks() == {"s1": mark}


def test_the_student_sees_the_points_won_and_lost(ticked):
    ticked.edit("banks/b.toml", NOISE, NOISE.replace("1", "4"))
    ticked.edit("a.toml", "10", "20")
    assert "  s1: 5 / 10 → 16 / 20\n" in ticked.rerun().stdout
    (table,) = ticked.result("s1")["problems"][0]["checks"][0]["feedback"]["tables"]
    assert table["rows"] == [
        ["Mentions noise in training data.", "16", "16"],
        ["Mentions error on new data.", "0", "4"],
    ]
    assert "Mentions error on new data." in ticked.report("s1")


def test_a_value_typed_over_the_ticks_stays(ticked):
    ticked.edit(ticked.decisions, "concepts/e,5", "concepts/e,6")
    ticked.edit("banks/b.toml", NOISE, NOISE.replace("1", "4"))
    ticked.rerun()
    assert ticked.marks() == {"s1": "6"}
