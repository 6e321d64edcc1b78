import json

import pytest

from grader.errors import InputError
from grader.intake.classes import Class, read_download, with_roster
from grader.intake.submission import Origin

CSV = "Name,Student ID\nSent Work,b101\nSent Nothing,b102\nAlso Sent,b103\n"
ROSTERS = {
    "list": "b101\nb102\n\nB103\n",
    "list with a header": "student_id\nb101\nb102\nb103",
    "addresses": "b101@example.org\nb102\nb103@example.org",
    "csv": CSV,
    "from a spreadsheet": "\ufeffsep=;\r\n"
    + CSV.replace(",", ";").replace("\n", ";\r\n")
    + ";;\r\n",
    "tabs": CSV.replace(",", "\t"),
    "title": "Class list, Fall 2026\n\n" + CSV,
    "no header": CSV.split("\n", 1)[1],
    "unknown header": CSV.replace("Name,Student ID", "Nom,Matricule"),
    "chinese header": CSV.replace("Name,Student ID", "姓名,學號"),
    "not a gradebook": "Student,ID,Section\nA,b101,1\nB,b102,1\nC,b103,2",
    "listed twice": CSV + "Sent Nothing,b102\n",
}

GRADEBOOK = """\
Student,ID,SIS User ID,SIS Login ID,Section,Homework 1 (7731)
,,,,,Manual Posting
    Points Possible,,,,,10
"Name, Same",11,b101,b101@example.org,A,
"Name, Same",12,b102,b102@example.org,A,
"""


def read_class(path, roster):
    download = read_download(path, roster=roster)
    everyone = with_roster(download.entries, roster)
    return Class(everyone.entries, (*download.unplaced, *everyone.unplaced))


def roll(found):
    return {entry.student: entry.read().absent for entry in found.entries}


@pytest.mark.parametrize("roster", ROSTERS.values(), ids=ROSTERS)
def test_those_who_sent_nothing_appear(folder, saved, roster):
    root = folder({"b101/a.py": "", "hw1-b103/a.py": ""})
    found = read_class(root, roster=saved(roster, "roster.csv"))
    assert (roll(found), found.unplaced) == ({"b101": False, "b102": True, "hw1-b103": False}, ())


@pytest.mark.parametrize("text", [GRADEBOOK, GRADEBOOK.replace(",12,", ",12.0,") + "Total,,,,,0"])
def test_a_canvas_gradebook(folder, saved, text):
    found = read_class(folder({"namesame_12_901_a.py": ""}), roster=saved(text, "a.csv"))
    assert roll(found) == {"namesame_11": True, "namesame_12": False}
    assert [(e.name, e.origin.user_id) for e in found.entries] == [
        ("Name, Same", "11"),
        ("Name, Same", "12"),
    ]


@pytest.mark.parametrize("name", ["b102", "12"])
def test_a_gradebook_links_plain_folders_to_canvas(folder, saved, name):
    found = read_class(folder({f"{name}/a.py": ""}), roster=saved(GRADEBOOK.lower(), "a.csv"))
    assert found.entries[0].origin == Origin("canvas", "12")


@pytest.mark.parametrize(
    ("header", "prefix"),
    [
        ("Identifier,Full name,Email address,Status,Grade,Maximum grade", "Participant "),
        ("識別碼,全名,電子郵件,狀態,成績,最高成績", "參與者"),
    ],
)
def test_a_moodle_worksheet(folder, saved, header, prefix):
    rows = "".join(f"\n{prefix}{n},Same Name,{n}@example.org,,,10" for n in (51, 52))
    root = folder({"Same Name_52_assignsubmission_file/a.py": ""})
    found = read_class(root, roster=saved(header + rows, "a.csv"))
    assert roll(found) == {"Same Name_51": True, "Same Name_52": False}


def test_a_name_is_matched_in_either_order(folder, saved):
    root = folder({"worksent_1_901_a.py": "", "alsosent_2_902_a.py": ""})
    found = read_class(root, roster=saved(CSV, "a.csv"))
    assert roll(found) == {"alsosent_2": False, "b102": True, "worksent_1": False}


@pytest.mark.parametrize("name", ["Mei Lin Wang", "Mei", "wang-mei-lin", "Wang Mlin"])
def test_part_of_a_name_is_a_suggestion_and_no_credit(folder, saved, name):
    roster = saved('name,email\n"Lin, Mei",mlin@example.org\nBo Chen,bo@example.org', "a.csv")
    found = read_class(folder({f"{name}/a.py": "", "Chen Bo/a.py": ""}), roster=roster)
    assert roll(found) == {name: False, "Chen Bo": False, "mlin@example.org": True}
    (doubt,) = found.unplaced
    assert "fits nobody on the roster. Is it by Lin, Mei (line 2)?" in doubt
    assert f"drop `{name}` with `grader remove`" in doubt


@pytest.mark.parametrize(
    "folders", [["hw1-mei-lin", "bo-hw1"], ["Mei Lin hw1", "bo"], ["pla-mlin", "pla-bo-chen"]]
)
def test_a_whole_name_or_username_counts_beside_the_homeworks_name(folder, saved, folders):
    roster = saved("name,github\nMei Lin,mlin\nBo Chen,bo", "a.csv")
    found = read_class(folder({f"{name}/a.py": "" for name in folders}), roster=roster)
    assert (sorted(e.name for e in found.entries), found.unplaced) == (["Bo Chen", "Mei Lin"], ())


def test_a_participant_number_is_not_a_student_number(folder, saved):
    root = folder({"Sent Work_2_assignsubmission_file/a.py": ""})
    found = read_class(root, roster=saved("name,id\nSent Work,1\nSent Nothing,2", "a.csv"))
    assert roll(found) == {"Sent Work_2": False, "2": True}


def test_a_username_in_a_translated_worksheet_is_not_taken_for_a_group(folder, saved):
    rows = "".join(
        f"\nTeilnehmer/in{n},Mei Lin,{user},Da,,10,Ja,-" for n, user in enumerate(["meilin", "ml2"])
    )
    roster = saved("ID,Name,Konto,Stand,Note,Bestwertung,Offen,Zeit" + rows, "a.csv")
    found = read_class(folder({"Mei Lin_1_assignsubmission_file/a.py": ""}), roster=roster)
    assert roll(found) == {"Mei Lin_0": True, "Mei Lin_1": False}


def test_a_brightspace_class_list(folder, saved):
    root = folder({"1-7 - Sent Work - Oct 5, 2026 800 AM - a.py": "", "index.html": ""})
    rows = "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#2,Work,Sent,#\n#1,No,One,#"
    found = read_class(root, roster=saved(rows, "a.csv"))
    assert (roll(found), found.unplaced) == ({"Sent Work_1": False, "#1": True}, ())


def test_groups_with_like_names_stay_apart(folder, saved):
    roster = saved("name,team\nA One,Team 1.1\nB Two,Team 1.1\nC Three,Team 11", "a.csv")
    found = read_class(folder({"Team 1.1/a.py": ""}), roster=roster)
    assert roll(found) == {"Team 1.1": False, "C Three": True}
    found = read_class(folder({"team11/a.py": ""}, "other"), roster=roster)
    assert "fits line 2 and line 3 and line 4" in found.unplaced[0]


def test_doubts_are_listed_and_nobody_is_guessed(folder, saved):
    root = folder({"samename_1_901_a.py": "", "visitor_2_902_a.py": ""})
    found = read_class(root, roster=saved("name,id\nSame Name,b101\nSame Name,b102", "a.csv"))
    assert roll(found) == {"samename_1": False, "visitor_2": False}
    assert "fits line 2 and line 3 of the roster" in found.unplaced[0]
    assert "visitor (2) was graded, but fits nobody" in found.unplaced[1]


@pytest.mark.parametrize(
    ("roster", "words"),
    [
        ("", "empty"),
        ("name,id\n", "lists nobody"),
        ("name,id\n學生甲,b101".encode("cp950"), "line 2: This is not text in UTF-8"),
        ('name,id\n"Open Quote,b101\nNext,b102', "line 2: This is not CSV"),
        ("name,id\nA,b100\nComma, Unquoted,b101", "line 3: This row has 3 cells"),
        ("name,id\nRounded,1.23457E+11", "line 2: A spreadsheet has rounded"),
    ],
)
def test_a_bad_roster(folder, saved, roster, words):
    with pytest.raises(InputError, match=words):
        read_class(folder({"b101/a.py": ""}), roster=saved(roster, "a.csv"))


def test_grading_a_download_with_its_gradebook(cli, saved, zipped, tmp_path):
    files = {
        "namesame_12_901_pla-1.py": "def pla_cyclic(X, y): return 1 / 0",
        "學生甲_LATE_13_902_hw.zip": "Rar!",
        "notes.txt": "",
    }
    download, roster = saved(zipped(files), "submissions.zip"), saved(GRADEBOOK, "gradebook.csv")
    done = cli("grade", download, "--roster", roster, "--problem", "pla-cyclic", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    out = tmp_path / "grader-results"
    results = {path.parent.name: path.read_text("utf-8") for path in out.glob("*/*/result.json")}
    statuses = {who: json.loads(text)["problems"][0]["status"] for who, text in results.items()}
    assert statuses.keys() == {"namesame_11", "namesame_12", "學生甲_13"}
    assert (statuses["namesame_11"], statuses["namesame_12"]) == ("missing", "failed")
    assert "not a zip" in results["學生甲_13"]
    assert "notes.txt was not graded" in (out / "index.html").read_text("utf-8")
