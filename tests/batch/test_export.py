import ast
import io
import json
import tarfile
import zipfile

import pytest

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Homework 0 (7730),Homework 1 (7731),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,10.00,15.00,(read only)
"One, Student",101,0001,s1,A,9.50,,95.00
林二,102,0002,s2,A,EX,,
"Three, Student",103,0003,s3,A,7.00,4.00,70.00
"Four, Student",104,0004,s4,B,,,
"Student, Test",999,,abc,A,,,
"""
MOODLE = """\
\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed",\
"Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 51","Student One",s1@example.edu,"Submitted for grading",,100.00,Yes,"Monday",-,
"Participant 52","Student Two",s2@example.edu,"Submitted - 1 day late",,100.00,Yes,"Tuesday",-,"a
b"
"Participant 53","Student Three",s3@example.edu,"Submitted for grading",50.00,100.00,No,-,-,
"""
COLUMN = "Homework 1 (7731)"


def export(course, sheet, *args, **options):
    (course.home / "sheet.csv").write_text(sheet, encoding="utf-8")
    return course.run("export", "results", "--gradebook", "sheet.csv", *args, **options)


def uploaded(course):
    column = course.column("export/upload.csv", COLUMN, key="ID")
    return [column[id] for id in ("101", "102", "103", "104")]


def zipped(course):
    with zipfile.ZipFile(course.results / "export/reports.zip") as archive:
        return {
            name: archive.read(name).decode(errors="surrogateescape") for name in archive.namelist()
        }


@pytest.fixture
def canvas(course):
    course.submit("onestudent_101_9001_")
    course.submit("林二_LATE_102_9002_", course.SQUARES)
    course.submit("threestudent_103_9003_", essay=course.ESSAY)
    return course


@pytest.fixture
def moodle(course):
    for name in "Student One_51", "Student Two_52", "Student Three_53":
        course.submit(f"{name}_assignsubmission_file/")
    return course


def test_canvas_gets_its_own_file_back_with_one_column_filled(canvas):
    canvas.grade()
    done = export(canvas, CANVAS)
    expected = CANVAS.replace("9.50,,", "9.50,9,").replace("EX,,", "EX,5,").replace("\n", "\r\n")
    assert (canvas.results / "export/upload.csv").read_bytes() == expected.encode()
    assert "No work was graded for Four, Student." in done.stderr
    reports = zipped(canvas)
    assert list(reports) == ["onestudent_101_9001_solution.py", "林二_LATE_102_9002_solution.py"]
    assert "# Score: 9 / 15." in reports["onestudent_101_9001_solution.py"]


def test_an_unmarked_answer_is_held_back_until_it_is_marked(canvas):
    canvas.grade()
    done = export(canvas, CANVAS)
    assert "threestudent_103 is held back. Neither won nor lost: 6 points under" in done.stderr
    assert canvas.column("export/marks.csv", "mark")["threestudent_103"] == "held"

    canvas.decide("threestudent_103,concepts/explain-pocket,4.5")
    done = export(canvas, CANVAS)
    assert uploaded(canvas) == ["9", "5", "13.5", ""]
    assert f'1 mark already in "{COLUMN}" will change' in done.stderr
    assert "13.5" in zipped(canvas)["threestudent_103_9003_solution.py"]


def test_a_grader_fault_is_held_back(canvas):
    canvas.submit("onestudent_101_9001_", canvas.RIGHT + "# breaks")
    canvas.grade(env={"DOUBLE_BREAKS": "1"}, status=3)
    assert "fault of the grader" in export(canvas, CANVAS).stderr
    assert uploaded(canvas)[0] == ""
    assert list(zipped(canvas)) == ["林二_LATE_102_9002_solution.py"]


def test_late_work_waits_for_its_days_and_then_pays(canvas):
    canvas.set_deadline()
    canvas.grade()
    assert "Add a `days-late` row" in export(canvas, CANVAS).stderr
    assert uploaded(canvas)[:2] == ["9", ""]
    canvas.decide("林二_102,days-late,1.5")
    export(canvas, CANVAS)
    assert uploaded(canvas)[:2] == ["9", "3"]


def test_those_on_the_roster_who_sent_nothing_get_a_zero_that_is_announced(canvas):
    (canvas.home / "sheet.csv").write_text(CANVAS, encoding="utf-8")
    canvas.grade("--roster", "sheet.csv")
    assert "fourstudent_104 sent nothing, and gets 0" in export(canvas, CANVAS).stderr
    assert uploaded(canvas)[3] == "0"
    assert len(zipped(canvas)) == 2

    # This may be their work.
    canvas.submit("by-mail/")
    canvas.grade("--roster", "sheet.csv")
    assert "fourstudent_104 is held back" in export(canvas, CANVAS).stderr
    assert uploaded(canvas)[3] == ""
    canvas.decide("fourstudent_104,total,0")
    export(canvas, CANVAS)
    assert uploaded(canvas)[3] == "0"


def test_canvas_columns_scales_and_excuses(canvas):
    canvas.grade()
    for name in "homework 0", "7730", "Homework 0 (7730)":
        done = export(canvas, CANVAS, "--column", name)
        column = canvas.column("export/upload.csv", "Homework 0 (7730)", key="ID")
        assert (column["101"], column["102"]) == ("6", "EX")
        assert "scaled from 15 to the sheet's 10 points" in done.stderr

    export(canvas, "Student;ID;Section;HW\nPunkte;;;1.500,00\nA;101;;\n")
    assert (canvas.results / "export/upload.csv").read_text().endswith("\nA;101;;900\n")

    for sheet, args, complaint in [
        (CANVAS.replace("work 1", "work 2"), [], '--column with one of "Homework 0 (7730)", "H'),
        (CANVAS, ["--column", "Current Score"], "No one assignment is called `Current Score`"),
        ("Student,ID,Section,Last week\nA,101,,3\n", [], "No one assignment is called"),
        ("Student,ID,Section,Final Score\nA,101,,3\n", [], "has no assignment"),
        (CANVAS.replace("SIS Login ID", "Login"), [], "Canvas would refuse this file"),
        (CANVAS.replace("15.00", "many"), [], "line 3: `many` is not a number"),
        (CANVAS.replace(",10", ",20"), [], "None of the graded students"),
        ("name,mark\nA,\n", [], "neither a Canvas gradebook nor a Moodle worksheet"),
        (CANVAS, ["--gradebook", "results/export/upload.csv", "--column", "HW"], "would overwrite"),
    ]:
        assert complaint in export(canvas, sheet, *args, status=2).stderr


def test_a_plain_folder_is_matched_by_student_number_and_never_by_a_guess(course):
    for folder in "0001/", "hw1-0002/", "0002-again/", "unknown/":
        course.submit(folder)
    course.grade()
    done = export(course, CANVAS.replace(",000", ",b000").replace("b0001", "1"))
    assert uploaded(course) == ["9", "", "4.00", ""]
    assert "unknown has no row of their own" in done.stderr


def test_a_rosters_ids_serve_in_decisions_and_go_into_the_marks(course, write):
    write(course.home / "roster.csv", "Name,Student ID\nMei Lin,101\nBo Chen,102\nAn Wu,103\n")
    for folder in "Mei Lin HW1 final (2)/", "bo_chen/":
        course.submit(folder)
    course.grade("--roster", "roster.csv")
    course.decide("12,total,4,")
    assert "not the id of one student" in course.run("export", "results", status=2).stderr
    course.edit("results/decisions.csv", "12,total", "102,total")
    assert "is gone" not in course.run("export", "results").stderr
    marks = course.column("export/marks.csv", "mark", key="roster_id")
    assert marks == {"101": "9", "102": "4", "103": "0"}


def test_moodle(moodle):
    moodle.grade()
    done = export(moodle, MOODLE)
    before, after = (moodle.table(f, "Identifier") for f in ("../sheet.csv", "export/upload.csv"))
    before["Participant 51"]["Grade"] = before["Participant 52"]["Grade"] = "60"
    assert after == before
    assert "Moodle has their grade locked" in done.stderr
    assert "Student One_51_assignsubmission_file/feedback.html" in zipped(moodle)

    german = MOODLE.replace(',Grade,"Maximum grade"', ",Bewertung,Bestwertung")
    german = german.replace("100.00", '"30,00"').replace("Participant ", "Teilnehmer/in")
    assert "Give --column" in export(moodle, german, "--column", "Note", status=2).stderr
    export(moodle, german)
    assert moodle.column("export/upload.csv", "Bewertung", "Full name")["Student One"] == "18"

    by_scale = MOODLE.replace("100.00", "Pass or fail")
    assert "grade type to Point" in export(moodle, by_scale, status=2).stderr


@pytest.mark.parametrize(
    ("status", "mark"),
    [
        ("Zur Bewertung abgegeben - 1 Tag 2 Stunden zu spät - Bewertet", ""),
        ("已繳交 - 遲交 3小時", ""),
        ("Submitted - 5 mins late - Extension granted until: Monday, 5 October 2026, 9 AM", ""),
        ("Submitted - Extension granted until: Monday, 5 October 2026, 9:00 AM", "60"),
        ("Zur Bewertung abgegeben - Bewertet", "60"),
    ],
)
def test_lateness_is_seen_in_any_language(moodle, status, mark):
    moodle.set_deadline()
    moodle.grade()
    export(moodle, MOODLE.replace("Submitted - 1 day late", status))
    assert moodle.column("export/upload.csv", "Grade", "Full name")["Student Two"] == mark


@pytest.mark.parametrize(
    ("heading", "department"),
    [("Status", "CS - 2 years"), ("Statut", "CS - 2nd"), ("Statut", "Info - 2ème année")],
)
def test_only_the_status_can_call_work_late(moodle, heading, department):
    moodle.set_deadline()
    moodle.grade()
    sheet = MOODLE.replace('"Email address"', "Department").replace("s1@example.edu", department)
    export(moodle, sheet.replace(",Status,", f",{heading},"))
    assert moodle.column("export/upload.csv", "Grade", "Full name")["Student One"] == "60"


def test_lateness_is_found_under_a_translated_heading(moodle):
    moodle.set_deadline()
    moodle.grade()
    assert "The sheet says" in export(moodle, MOODLE.replace(",Status,", ",Statut,")).stderr


def test_work_that_only_the_worksheet_calls_late_is_held_back(moodle):
    moodle.set_deadline()
    moodle.grade()
    assert 'The sheet says "Submitted - 1 day late"' in export(moodle, MOODLE).stderr
    assert list(moodle.column("export/upload.csv", "Grade", "Full name").values())[:2] == ["60", ""]
    moodle.decide("Student Two_52,days-late,1")
    export(moodle, MOODLE)
    assert moodle.column("export/upload.csv", "Grade", "Full name")["Student Two"] == "48"


def test_without_a_gradebook(course):
    course.submit("=1+1/")
    course.set_deadline()
    course.grade()
    assert "gives no time for 1 submission" in course.run("export", "results").stderr
    assert course.column("export/marks.csv", "mark") == {"'=1+1": "9"}
    assert list(zipped(course)) == ["=1+1/feedback.html"]
    assert "There are no results here" in course.run("export", "class", status=2).stderr
    assert "wrote, such as results." in course.run("export", status=2).stderr


def test_canvas_feedback_opens_under_the_name_of_the_students_upload(course):
    folder, code = course.home / "class", course.SQUARES + "# \x0c\u2028 raise SystemExit\n"
    folder.mkdir()
    cell = {"cell_type": "code", "source": code, "metadata": {}, "outputs": []}
    (folder / "a_1_11_hw.py").write_text(code, encoding="utf-8")
    (folder / "a_1_12_a long report.pdf").write_text("%PDF")
    (folder / "b_LATE_2_21_hw.ipynb").write_text(json.dumps({"cells": [cell], "nbformat": 4}))
    with zipfile.ZipFile(folder / "c_3_31_hw.zip", "w") as archive:
        archive.writestr("hw.py", code)
    with tarfile.open(folder / "d_4_41_hw.tar.gz", "w:gz") as archive:
        archive.add(folder / "a_1_11_hw.py", "hw.py")
    (folder / "e_5_51_hw.pdf").write_text("%PDF")
    (folder / "f_6_text.html").write_text("<p>")
    course.grade()
    course.decide(*(f"{id},total,1,Seen" for id in ("a_1", "d_4", "e_5", "f_6")))
    done = course.run("export", "results")

    files = {name: text.encode(errors="surrogateescape") for name, text in zipped(course).items()}
    script, notebook, packed, tarred = files.values()
    assert list(files) == [
        "a_1_11_hw.py",
        "b_LATE_2_21_hw.ipynb",
        "c_3_31_hw.zip",
        "d_4_41_hw.tar.gz",
    ]
    assert ast.parse(script).body == []
    assert b"# Score: 1 / 15." in script
    assert "[Failed]" in "".join(json.loads(notebook)["cells"][0]["source"])
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        assert archive.read("feedback.html").decode() == course.report("c_3")
    with tarfile.open(fileobj=io.BytesIO(tarred)) as archive:
        assert archive.extractfile("feedback.html").read().decode() == course.report("d_4")
    assert done.stderr.count("uploaded no file under whose name Canvas could show") == 2


def worksheet(header, *rows):
    """Each row is a name, the cells from the status to the maximum, and the lock."""
    lines = (f"Teilnehmer/in{n},{row},-,-," for n, row in enumerate(rows, start=1))
    return "\n".join([f"{header},Geändert,Bewertet,Kommentar", *lines])


@pytest.mark.parametrize(
    ("yes", "no"),
    [("Ja", "Nein"), ("是", "否"), ("Ναι", "Όχι"), ("Frei,Oui", "Frei,Non"), ("Ewe", "Hayi")],
)
def test_a_locked_cell_is_left_alone_in_any_language(course, yes, no):
    course.submit("A One_1_assignsubmission_file/")
    course.submit("B Two_2_assignsubmission_file/")
    course.grade()
    header = "ID,Name,Nummer,Stand,Note,Bestwertung" + ",Ablauf" * yes.count(",") + ",Offen"
    rows = f'A One,7,Da,,"12,50",{yes}', f'B Two,7,Da,"3,00","12,50",{no}'
    assert "The cell of B Two was left" in export(course, worksheet(header, *rows)).stderr
    assert course.column("export/upload.csv", "Note", "Name") == {"A One": "7.5", "B Two": "3,00"}


@pytest.mark.parametrize("roster", [[], ["--roster", "sheet.csv"]])
@pytest.mark.parametrize("columns", ["Group,Grade,Maximum grade", "Gruppe,Grade,Bestwertung"])
def test_each_member_of_a_moodle_group_gets_its_mark(course, roster, columns):
    course.submit("Team Red_3_assignsubmission_file/")
    course.submit("Team Blue_1_assignsubmission_file/", course.SQUARES)
    course.submit("Renamed_5_assignsubmission_file/")
    teams = zip(
        "ABCDE", ["Team Red", "Team Red", "Team Blue", "Team Blue", "Team_Green"], strict=True
    )
    rows = (f"{name} Student,Da,{team},,15.00,Yes" for name, team in teams)
    sheet = worksheet(f"Identifier,Full name,Stand,{columns},Offen", *rows)
    (course.home / "sheet.csv").write_text(sheet, encoding="utf-8")
    course.grade(*roster)
    assert "Renamed_5 has no row" in export(course, sheet).stderr
    grades = course.column("export/upload.csv", "Grade", "Full name")
    assert list(grades.values()) == ["9", "9", "5", "5", ""]
    assert "Team Red_3_assignsubmission_file/feedback.html" in zipped(course)


def test_a_canvas_group_gets_no_zero_and_its_mark_once_the_members_are_known(course):
    course.submit("teamred_101_9001_")
    course.submit("threestudent_103_9003_", course.SQUARES)
    (course.home / "sheet.csv").write_text(CANVAS, encoding="utf-8")
    course.grade("--roster", "sheet.csv")
    assert "teamred_101 is not named after its student" in export(course, CANVAS).stderr
    assert uploaded(course) == ["9", "", "5", ""]

    (course.home / "groups.csv").write_text(
        "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id\n"
        '"One, Student",101,0001,s1,A,Team Red,7,\n林二,102,0002,s2,A,Team Red,7,\n'
        '"Three, Student",103,0003,s3,A,,,\n"Four, Student",104,0004,s4,B,,,\n',
        encoding="utf-8",
    )
    course.grade("--roster", "groups.csv")
    export(course, CANVAS)
    assert uploaded(course) == ["9", "9", "5", "0"]
    assert list(course.table("export/marks.csv")) == [
        "fourstudent_104",
        "teamred_101",
        "threestudent_103",
    ]


def test_part_of_a_name_puts_no_mark_in_anyones_row(course):
    course.submit("Student One Smith/")
    course.submit("Student Three/")
    course.grade()
    assert "Is it by One, Student (line 4)?" in export(course, CANVAS).stderr
    assert uploaded(course) == ["", "", "9", ""]


def test_a_bonus_above_the_maximum_is_capped_for_moodle_alone(course):
    course.edit("homework.toml", "points = 9", "points = 9\nbonus = true")
    course.submit("Student One_51_assignsubmission_file/")
    course.grade()
    assert "Student One has 150 with the bonus" in export(course, MOODLE).stderr
    assert course.column("export/upload.csv", "Grade", "Full name")["Student One"] == "100"
    export(course, CANVAS)
    assert uploaded(course)[0] == "22.5"
