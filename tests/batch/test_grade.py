import csv
import json

import pytest


def test_a_class_is_graded_alike_on_one_core_and_on_two(course):
    for n in range(6):
        course.submit(f"s{n}/", course.SQUARES if n % 2 else course.RIGHT)
    sent = course.files("class")
    process = course.start("--jobs", 2, "--json")
    out, err = process.communicate()
    assert process.returncode == 0
    assert err.split()[-1] == "6/6"
    printed = json.loads(out)
    assert (printed["format"], printed["graded"], printed["reused"]) == (1, 6, 0)
    assert printed["students"] == [course.result(f"s{n}") for n in range(6)]
    assert list(course.column("grades.csv", "score").values()) == ["9", "5"] * 3

    table = course.grade(out="alone").stdout.splitlines()
    assert " ".join(table[2].split()) == "s1 5 / 15 double: not-doubled; concepts: partly right"
    assert course.files("alone") == course.files()
    assert course.files("class") == sent


def test_a_fault_of_the_grader_is_no_zero_and_is_tried_again(course):
    course.submit("hit/", course.RIGHT + "# breaks")
    course.submit("spared/")
    done = course.grade(env={"DOUBLE_BREAKS": "1"}, status=3)
    assert "hit" in done.stderr
    assert course.column("grades.csv", "score") == {"hit": "grader-error", "spared": "9"}
    assert json.loads(course.grade("--json").stdout)["graded"] == 1
    assert course.column("grades.csv", "score") == {"hit": "9", "spared": "9"}


@pytest.mark.parametrize(
    ("args", "complaint"),
    [
        (["--out", "class/results"], "among the submissions"),
        (["--out", "homework.toml"], "is a file"),
        (["--out", "homework.toml/results"], "Not a directory"),
        (["--roster", "nobody.csv"], "no such file"),
        (["--scheduler", "tcp://127.0.0.1:1"], "a cluster has its own"),
    ],
)
def test_bad_usage(course, args, complaint):
    course.submit("s/")
    before = course.files(".")
    assert complaint in course.grade(*args, status=2).stderr
    assert course.files(".") == before


def test_the_users_files_in_the_folder_are_never_touched(course, write):
    course.submit("stays/")
    course.submit("leaves/")
    own = write(course.results / "grades.csv", "my own marks")
    assert 'already has a "grades.csv"' in course.grade(status=2).stderr
    own = own.rename(course.results / "notes.csv")
    course.grade()
    note = write(course.results / "students/leaves/note.txt", "asked for more time")
    (course.home / "class/leaves").rename(course.home / "left")
    assert "run: grader remove leaves --from results" in course.grade().stdout
    assert list(course.table("grades.csv")) == ["leaves", "stays"]
    course.run("remove", "leaves", "--from", "results")
    assert (own.read_text(), list(note.parent.iterdir())) == ("my own marks", [note])
    assert list(course.table("grades.csv")) == ["stays"]


def test_a_report_holds_no_classmate_and_no_secret_until_it_is_released(course):
    course.submit("first-student/", course.SQUARES, choice="a", essay=course.ESSAY)
    course.submit("second-student/", essay="Words of the second.")

    def leaks():
        text = course.report("first-student") + json.dumps(course.result("first-student"))
        secrets = {
            "classmate": ["second-student", "Words of the second", "private remark"],
            "hidden": ["twice 1000", "large number", "1000000"],
            "keys": ["grows by exactly"],
            "rubric": ["An update serves one example"],
        }
        return {kind for kind, words in secrets.items() if any(word in text for word in words)}

    course.grade()
    assert leaks() == set()
    course.decide("second-student,double,1,private remark")
    course.run("review", "results", input="a\n\na\n\n")
    assert leaks() == {"rubric"}
    course.grade("--release-hidden")
    course.grade()
    assert leaks() == {"rubric", "hidden"}
    course.grade("--release-keys", "--no-release-hidden")
    assert leaks() == {"rubric", "keys"}
    course.grade("--no-release-keys")
    assert leaks() == {"rubric"}


def test_students_text_stays_text(course):
    nasty = "\x1b[2J<img src=x>"
    course.submit(f"=HYPERLINK(1){nasty}/", f"print({nasty!r})", essay=f"{nasty}\n::error::x")
    course.submit("../class/@SUM(1)/")
    (course.home / f"class/{nasty}.txt").touch()
    said = course.grade().output + course.run("review", "results", input="1\n=2+2\n").output
    said += course.run("export", "results").output
    assert "\x1b" not in said
    assert not any(line.lstrip().startswith("::") for line in said.splitlines())
    for name, content in course.files().items():
        assert name.isprintable()
        if name.endswith(".html"):
            assert b"<img" not in content
        if name.endswith(".csv"):
            cells = [cell for row in csv.reader(content.decode().splitlines()) for cell in row]
            assert cells[8:] or name == "similar.csv"
            assert not any(cell.startswith(("=", "@")) for cell in cells)
    assert "Marked by course staff. =2+2" in course.report("=HYPERLINK(1)_[2J_img src=x_")
