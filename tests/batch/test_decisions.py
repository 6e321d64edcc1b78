import pytest

ESSAY = "concepts/explain-pocket"


@pytest.fixture
def course(course):
    course.submit("007/", course.SQUARES, essay=course.ESSAY)
    course.submit("Émile/", essay="Another answer.")
    course.grade()
    return course


def marks(course):
    done = course.run("export", "results")
    return list(course.column("export/marks.csv", "mark").values()), done.stderr


def test_overrides_of_a_check_a_problem_and_the_total(course):
    course.decide(f"007,{ESSAY},3,Half right", "007,double/large,1.5", "Émile,concepts,8,Agreed")
    assert marks(course) == (["9.5", "14"], "")
    assert "Marked by course staff. Half right" in course.report("007")
    course.decide("007,double,6", "Émile,total,2,Copied")
    assert marks(course) == (["12", "2"], "")
    assert course.column("grades.csv", "score") == {"007": "12", "Émile": "2"}
    assert "Course staff set the total score. Copied" in course.report("Émile")
    assert course.result("007")["problems"][0]["mistakes"] == []


def test_decisions_survive_regrades_and_are_flagged_when_the_work_changes(course):
    course.decide(f"007,{ESSAY},4", "007,double,3", f"Émile,{ESSAY},1")
    course.grade("--seed", 5)
    assert marks(course)[0] == ["10", "10"]

    course.submit("007/", course.RIGHT, essay=course.ESSAY)
    course.submit("Émile/", essay="A better answer.")
    flags = course.grade().stderr
    assert f"line 4 (Émile, {ESSAY}): The work, or what it is worth, has changed" in flags
    assert "line 3 (007, double)" in flags
    assert "line 2" not in flags
    assert "has changed since" in (course.results / "index.html").read_text(encoding="utf-8")
    assert marks(course)[0] == ["held", "held"]

    assert "no longer holds: 1 points" in course.run("review", "results", input="5\n\n").stdout
    row = next(line for line in course.decisions.read_text().splitlines() if "double" in line)
    course.edit(course.decisions, row, "007,double,3")
    assert marks(course) == (["10", "14"], "")


def test_a_row_typed_before_a_regrade_is_about_the_work_that_the_ta_saw(course):
    course.decide("007,double,3")
    course.submit("007/")
    assert "has changed since" in course.grade().stderr


def test_a_row_typed_before_the_work_came_is_about_the_first_to_come(course):
    course.decide("later,double,3")
    course.submit("later/")
    assert "Warning" not in course.grade().stderr
    course.submit("later/", course.SQUARES)
    assert "has changed since" in course.grade().stderr


@pytest.mark.parametrize(
    "saved",
    [
        'student,item,value,comment\n7,Double,2.50,"Fine, but"\n\n,,,\némile,total,1\n',
        '\ufeffsep=;\r\nStudent;Item;Value;Comment;Ticked;Work\r\n007;double;2,5;"Fine, but"\r\n'
        "Émile;total;1",
        "Homework 1\n\nTA\tvalue\titem\tstudent\tcomment\tticked\twork\n"
        "me\t2.5\tdouble \t 007\tFine, but\t\t\nme\t1\ttotal\tE\u0301mile\t\t\t\n",
    ],
    ids=["commas", "semicolons", "tabs"],
)
def test_the_file_as_spreadsheets_save_it(course, saved):
    course.decisions.write_bytes(saved.encode())
    for _ in "as typed", "as the grader saved it":
        assert "decisions.csv" not in course.grade().stderr
        assert course.column("grades.csv", "score") == {"007": "5.5", "Émile": "1"}
        assert "Fine, but" in course.report("007")
    assert ("me\t" in saved) == ("me\t" in course.decisions.read_text(encoding="utf-8"))


def test_rows_that_cannot_be_read_stop_the_command_and_change_nothing(course):
    header = course.decisions.read_bytes()
    for rows, complaint in [
        (["007,double,"], "line 2: There is no value"),
        (["007,double,-1"], "`-1` is not a number"),
        (["007,double,2,5"], "A comma seems to have split"),
        (["007,double,2,Fine, but slow"], "A comma seems to have split"),
        (["007,double,2", "7,DOUBLE,3"], "line 3: Line 2 also decides `double`"),
    ]:
        course.decisions.write_bytes(header)
        course.decide(*rows)
        before = course.files()
        assert complaint in course.grade(status=2).stderr
        assert course.files() == before


def test_rows_that_do_not_hold_are_flagged(course):
    course.decide("007,dubble,2", "Émile,total,16")
    held, warnings = marks(course)
    assert held == ["held", "held"]
    assert "Did you mean `double`?" in warnings
    assert "The most that it can earn is 15" in warnings

    course.decide("008,total,1")
    assert "line 4: `008` is not the id of one student" in course.grade().stderr
    assert "line 4: `008` is not the id" in course.run("export", "results", status=2).stderr


def assert_rows_add_up(result, mark):
    def total(rows, adjustments):
        return sum(row["score"] for row in rows) + sum(row["points"] for row in adjustments)

    for problem in result["problems"]:
        assert total(problem["checks"], problem["adjustments"]) == pytest.approx(problem["score"])
    rows = total(result["problems"], result["adjustments"]) - result["late_penalty"]
    assert rows == pytest.approx(float(mark))


def test_bonus_points_and_a_late_penalty_are_rows_that_add_up(course):
    course.set_deadline()
    course.grade()
    course.decide(f"007,{ESSAY},1.11", "007,double,3.5", "007,bonus,2,A proof", "007,days-late,1")
    course.decide("Émile,total,15", "Émile,bonus,1.5")
    assert marks(course)[0] == ["7.69", "16.5"]
    assert_rows_add_up(course.result("007"), "7.69")
    assert_rows_add_up(course.result("Émile"), "16.5")
    assert "Course staff gave bonus points. A proof" in course.report("007")

    course.edit(course.decisions, "bonus,1.5", "bonus,150")
    assert "The most that it can earn is 15" in marks(course)[1]


def test_a_bonus_problem_raises_the_score_and_not_the_maximum(course):
    course.edit("homework.toml", "points = 6", "points = 6\nbonus = true")
    course.set_deadline()
    course.submit("no-bonus/", "", essay=course.ESSAY)
    course.grade()
    course.decide("007,total,14", f"Émile,{ESSAY},6", "Émile,days-late,1", f"no-bonus,{ESSAY},6")
    course.run("export", "results")
    assert course.column("export/marks.csv", "mark") == {
        "007": "14",
        "Émile": "12",
        "no-bonus": "9",
    }
    assert set(course.column("export/marks.csv", "max_score").values()) == {"9"}
    assert course.column("grades.csv", "status")["no-bonus"] == "passed"
    assert "bonus of 6" in (course.results / "index.html").read_text(encoding="utf-8")
    assert_rows_add_up(course.result("Émile"), "12")


def test_grades_csv_shows_everyone_who_awaits_a_person(course):
    """One has a wrong answer beside the waiting one, and the other a decision that is flagged."""
    course.submit("007/", choice="a", essay=course.ESSAY)
    course.decide(f"Émile,{ESSAY},1", "Émile,dubble,1")
    course.grade()
    assert set(course.column("grades.csv", "status").values()) == {"needs-review"}
    assert course.column("grades.csv", "concepts")["007"] == "needs-review"
