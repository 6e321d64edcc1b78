"""The results folder remembers how it was made, and no run takes a mark away unasked."""

import json
import shutil

import pytest

ROSTER = "name,id\nAnn Lee,b001\nBo Chen,b002\nKen Wu,b003\n"


def remembered(course, folder="results"):
    return json.loads((course.home / folder / ".grader/run.json").read_bytes())["setup"]


def test_a_week_on_canvas(course, samples):
    shutil.copytree(samples, course.home, dirs_exist_ok=True)

    def uploaded():
        course.run("export", "results", "--gradebook", "gradebook.csv")
        return list(course.column("export/upload.csv", "Homework 1 (501)", "ID").values())[1:]

    course.rerun("class", "--assignment", "hw.toml", "--roster", "gradebook.csv")
    assert uploaded() == ["100", "100", "100", "0"]
    said = course.rerun("late").stdout
    assert said.endswith("Marks changed: 1.\n  wuken_104: 0 / 100 → 100 / 100\n")
    assert not (course.results / "export/upload.csv").exists()
    assert uploaded() == ["100"] * 4

    course.rerun("class-one-weak")
    assert uploaded() == ["30", "100", "100", "100"]
    said = course.rerun("class-one-weak", "--assignment", "hw.toml", "--problem", "pocket").stdout
    assert "Students graded: 3. Unchanged: 1." in said
    assert uploaded() == ["30", "100", "100", "100"]


@pytest.fixture
def graded(course, write):
    course.submit("Ann Lee/")
    course.submit("Bo Chen/", course.SQUARES)
    course.grade("--roster", write(course.home / "roster.csv", ROSTER))
    return course


def test_a_late_upload_takes_the_place_of_an_absence_and_runs_nobody_else(graded, write):
    assert graded.marks() == {"Ann Lee": "9", "Bo Chen": "5", "b003": "0"}
    graded.submit("Ken Wu/", to="late")
    log = write(graded.home / "log", "")
    printed = json.loads(graded.rerun("late", "--json", env={"DOUBLE_LOG": str(log)}).stdout)
    assert {"student": "Ken Wu", "from": None, "to": "9 / 15"} in printed["changed"]
    assert log.read_text() == "graded\n"
    assert graded.marks() == {"Ann Lee": "9", "Bo Chen": "5", "Ken Wu": "9"}
    graded.rerun("class")
    assert graded.marks() == {"Ann Lee": "9", "Bo Chen": "5", "Ken Wu": "9"}


def test_a_student_whose_name_has_changed_keeps_their_id_and_decisions(course):
    course.submit("lee_101_9001_", course.SQUARES)
    course.grade()
    course.decide("lee_101,bonus,1")
    course.submit("leekim_101_9002_", to="late")
    course.rerun("late")
    assert course.marks() == {"lee_101": "10"}


def test_a_late_upload_does_not_hide_the_stray_file_that_holds_an_absence(graded, write):
    write(graded.home / "class/README.md", "")
    graded.grade()
    graded.submit("Ann Lee/", to="late")
    assert "README.md" in graded.rerun("late").stderr
    assert graded.marks()["b003"] == "held"
    (graded.home / "class/README.md").unlink()
    graded.grade()
    assert graded.marks()["b003"] == "0"


def test_an_edit_reaches_those_who_are_not_in_the_upload(graded):
    graded.edit("homework.toml", "points = 6", "points = 12")
    assert (
        "First run: grader grade --out results" in graded.run("export", "results", status=2).stderr
    )
    shutil.rmtree(graded.home / "class")
    graded.submit("Ken Wu/", to="late")
    assert "  Bo Chen: 5 / 15 → 7 / 21\n" in graded.rerun("late", "--problem", "concepts").stdout
    assert graded.marks() == {"Ann Lee": "15", "Bo Chen": "7", "Ken Wu": "15"}


def test_the_advice_to_grade_again_quotes_a_folder_with_a_space(graded):
    graded.results.rename(graded.home / "week 1")
    graded.edit("homework.toml", "points = 6", "points = 12")
    assert "grader grade --out 'week 1'" in graded.run("export", "week 1", status=2).stderr


def test_options_are_remembered_each_for_its_own_problems(graded, write):
    data = write(graded.home / "train.dat", "1.5 2 1\n-1.5 3 -1\n")
    graded.rerun("--problem", "double", "--set", "large=2")
    graded.rerun("--data", data)
    assert "Students graded: 0." in graded.rerun("class").stdout
    assert graded.marks()["Bo Chen"] == "9"
    graded.rerun("--set", "large=3")
    assert graded.marks()["Bo Chen"] == "5"
    graded.rerun("--forget", "set", "--forget", "data", "--forget", "roster")
    graded.grade(out="fresh")
    assert graded.marks() == graded.marks("fresh")
    assert remembered(graded)["options"] == remembered(graded, "fresh")["options"]
    assert "not a problem of Homework 1" in graded.rerun("--problem", "knn", status=2).stderr


def test_a_folder_that_began_with_one_problem(course, write):
    course.submit("one_101_9001_")
    course.grade("--problem", "double")
    course.rerun("class")
    assert course.column("grades.csv", "max_score") == {"one_101": "6"}
    sheet = write(course.home / "sheet.csv", "Student,ID,Section,Homework 1\nOne,101,,\n")
    export = "export", "results", "--gradebook", sheet
    assert "Only double of this assignment" in course.run(*export, status=2).stderr
    course.rerun("--problem", "concepts")
    assert "1 mark" in course.run(*export).stdout


def test_the_folder_outlives_a_move_and_the_loss_of_its_inputs(graded, write):
    graded.rerun("--data", write(graded.home / "train.dat", "1.5 2 1\n-1.5 3 -1\n"))
    graded.home = shutil.copytree(graded.home, graded.home.with_name("copy"))
    graded.results = graded.home / "results"
    graded.edit("homework.toml", "points = 6", "points = 12")
    graded.rerun()
    for name in "homework.toml", "roster.csv", "train.dat":
        (graded.home / name).unlink()
    shutil.rmtree(graded.home / "problems")
    graded.submit("Ken Wu/", to="late")
    for _ in range(2):
        assert graded.rerun("late").stderr.count("is gone, so its copy was used") == 3
    assert graded.marks() == {"Ann Lee": "15", "Bo Chen": "7", "Ken Wu": "15"}


OTHER_PROBLEMS = 'title = "Homework 1"\n[problems.concepts]\nquestions = ["task-lottery"]'


@pytest.mark.parametrize(
    ("file", "edit", "status"),
    [
        ("homework.toml", lambda text: text.replace("Homework 1", "HW 1: doubling"), 0),
        ("homework.toml", lambda text: text.replace("pla-one-update", "task-lottery"), 0),
        ("fixed.toml", lambda text: text.replace("points = 9", "points = 12"), 0),
        ("homework.toml", lambda text: text.replace("Homework 1", "Homework 2"), 2),
        ("quiz.toml", lambda text: text.replace("Homework 1", "Quiz 1"), 2),
        ("other.toml", lambda text: OTHER_PROBLEMS, 2),
    ],
)
def test_an_edited_assignment_is_taken_and_another_refused(graded, write, file, edit, status):
    write(graded.home / file, edit(graded.assignment.read_text()))
    before = graded.files()
    done = graded.rerun("class", "--assignment", file, status=status)
    if status:
        assert 'were made for "Homework 1"' in done.stderr
        assert graded.files() == before
        assert graded.marks()["Ann Lee"] == "9"
        graded.rerun("--assignment", file, "--same-assignment")


def test_removing_a_student(graded):
    graded.decide("Bo Chen,bonus,1")
    assert "Did you mean" in graded.run("remove", "Bo Chan", "--from", "results", status=2).stderr
    said = graded.run("remove", "bo chen", "b003", "--from", "results").stdout
    assert "  Bo Chen: 5 / 15 → removed\n" in said
    assert not (graded.results / "students/Bo Chen").exists()
    graded.rerun()
    assert graded.marks() == {"Ann Lee": "9"}
    graded.rerun("class")
    assert graded.marks() == {"Ann Lee": "9", "Bo Chen": "6"}


def test_an_assignment_without_a_seed_gets_a_secret_one_that_stays(course):
    course.edit("homework.toml", "seed = 1\n", "")
    course.edit("problems/double/checks.py", 'trial.task.settings["large"]', "trial.task.seed")
    course.submit("s/", "def double(x):\n    return 2 * x * (x < 10)\n")
    course.grade()
    course.grade(out="other")
    seed = remembered(course)["secret_seed"]
    assert seed != remembered(course, "other")["secret_seed"]
    assert course.marks() == {"s": "5"}
    assert "Students graded: 0." in course.grade().stdout
    assert [name for name, text in course.files().items() if str(seed) in str(text)] == [
        ".grader/run.json"
    ]
    course.grade("--seed", 0)
    assert course.marks() == {"s": "9"}


def test_the_demo_keeps_the_public_seed_and_spares_a_real_class(graded):
    demo = "demo", "--assignment", "homework.toml", "--problem", "concepts", "--jobs", 1
    graded.edit("homework.toml", "seed = 1\n", "")
    graded.run(*demo)
    assert remembered(graded, "grader-demo")["secret_seed"] == 0
    assert "a real class" in graded.run(*demo, "--out", "results", status=2).stderr


def test_no_stale_upload_outlives_an_export(course, write):
    course.submit("one_101_9001_")
    course.grade()
    sheet = write(course.home / "sheet.csv", "Student,ID,Section,Homework 1\nOne,101,,\n")
    for later, status in ([], 0), (["--gradebook", "missing.csv"], 2):
        course.run("export", "results", "--out", "out", "--gradebook", sheet)
        assert (course.home / "out/upload.csv").exists()
        course.run("export", "results", "--out", "out", *later, status=status)
        assert not (course.home / "out/upload.csv").exists()


def test_a_downloads_layout_is_remembered(course, write):
    for name in "ml_2026_1101_alice.py", "ml_2026_1102_bob.py":
        write(course.home / "class" / name, course.RIGHT)
    assert "--layout" in course.grade(status=2).stderr
    course.grade("--layout", "plain")
    course.rerun("class")
    assert course.marks() == {"ml_2026_1101_alice": "6", "ml_2026_1102_bob": "6"}
