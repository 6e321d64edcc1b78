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


def test_decisions_do_not_pass_to_another_assignment(course):
    course.decide("007,extension,2")
    course.edit("homework.toml", "Homework 1", "Homework 2")
    assert 'were made for "Homework 1"' in course.grade(status=2).stderr
