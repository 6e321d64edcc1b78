import os
import random
import re
import zipfile
from datetime import UTC, datetime

import pytest

from grader.errors import InputError
from grader.intake.classes import read_download
from grader.intake.names import student_ids
from grader.intake.submission import Origin


def read(path, **options):
    """Each submission by id, and what could not be placed."""
    found = read_download(path, **options)
    return {e.student: e.read() for e in found.entries}, found.unplaced


def names(submissions):
    return {student: sorted(each.files) for student, each in submissions.items()}


@pytest.mark.parametrize("wrapper", ["", "hw1-submissions/", "a/b/"])
def test_one_entry_for_each_student(packed, zipped, wrapper):
    files = {
        "hw1-cloned/solution.py": "",
        "hw1-cloned/.git/HEAD": "",
        "zipped.zip": zipped({"hw/pla.py": ""}),
        "no-code/report.pdf": "",
        "broken.zip": "",
        "README.md": "",
        ".DS_Store": "",
    }
    submissions, unplaced = read(packed({wrapper + name: text for name, text in files.items()}))
    assert names(submissions) == {
        "broken": [],
        "hw1-cloned": ["solution.py"],
        "no-code": ["report.pdf"],
        "zipped": ["hw/pla.py"],
    }
    assert [student for student, each in submissions.items() if each.refusal] == ["broken"]
    assert unplaced == ("README.md was not graded, because it belongs to no student.",)


def test_one_file_for_each_student(packed):
    submissions, _ = read(packed({"one.py": "import two", "two.py": "", "three.ipynb": ""}))
    assert names(submissions) == {"one": ["one.py"], "three": ["three.ipynb"], "two": ["two.py"]}


def test_work_in_a_form_that_is_not_read_has_a_student_too(packed):
    files = dict.fromkeys(["one.py", "one.pdf", "two.cpp", "three.docx", "train.dat"], "text")
    submissions, unplaced = read(packed(files))
    assert names(submissions) == {
        "one": ["one.pdf", "one.py"],
        "two": ["two.cpp"],
        "three": ["three.docx"],
    }
    assert submissions["two"].unread
    assert [sentence.split()[0] for sentence in unplaced] == ["train.dat"]


@pytest.mark.parametrize("files", [["a.py", "b.py"], ["hw/a.py"], ["src/a.py", "data/train.dat"]])
def test_a_class_of_one_is_not_a_wrapper(packed, files):
    submissions, _ = read(packed({f"only/{name}": "" for name in files}))
    assert names(submissions) == {"only": sorted(files)}


@pytest.mark.parametrize(
    "files",
    [
        {"solution.py": ""},
        {"hw1.ipynb": "", "answers.yaml": "", "report.pdf": ""},
        {"solution.py": "import helpers\nfrom src import a", "helpers.py": "", "src/a.py": ""},
    ],
)
def test_one_students_work_given_as_the_class(packed, files):
    submissions, unplaced = read(packed(files))
    assert (names(submissions), unplaced) == ({"work": sorted(files)}, ())


def test_a_starter_among_other_programs_may_be_either(folder):
    root = folder(dict.fromkeys(["solution.py", "alice.py", "bob.py"], ""))
    with pytest.raises(InputError, match="one student's work or a class"):
        read_download(root)
    assert len(read_download(root, layout="plain").entries) == 3
    root = folder(dict.fromkeys(["answers.yaml", "alice/a.py", "bob/a.py"], ""), "class")
    assert list(read(root)[0]) == ["alice", "bob"]


def test_a_download_left_in_a_folder(folder, zipped):
    submissions, _ = read(folder({"submissions.zip": zipped({"one_1_20_a.py": ""})}))
    assert names(submissions) == {"one_1": ["a.py"]}


def test_canvas(packed, zipped):
    uuid = "0f8fad5b-d9cb-469f-a165-70867728950e"
    files = {
        "samename_11_901_pla-1.py": "import helpers",
        f"samename_11_902_helpers-{uuid}.py": "",
        "samename_11_903_answers-2.yaml": "",
        "samename_LATE_12_904_hw_1_2_final.zip": zipped({"pla.py": ""}),
        "學生甲_13_905_作業 1.ipynb": "",
        "under_score2_late_14_906_pla.py": "",
        "LATE_anon_x7Qp2_907_pla.py": "",
        "typed_15_text.html": "",
        "stray.py": "",
    }
    submissions, unplaced = read(packed(files))
    assert names(submissions) == {
        "samename_11": ["answers.yaml", "helpers.py", "pla-1.py"],
        "samename_12": ["pla.py"],
        "學生甲_13": ["作業 1.ipynb"],
        "under_score2_14": ["pla.py"],
        "anon_x7Qp2": ["pla.py"],
        "typed_15": ["text.html"],
    }
    late = {student for student, each in submissions.items() if each.marked_late}
    assert late == {"samename_12", "under_score2_14", "anon_x7Qp2"}
    origin = Origin("canvas", "12", "samename_LATE_12_904_", "hw_1_2_final.zip")
    assert submissions["samename_12"].origin == origin
    assert [sentence.split()[0] for sentence in unplaced] == ["stray.py"]


@pytest.mark.parametrize(
    "files",
    [
        "ML_2026_1101_alice.py ML_2026_1102_bob.py ML_2026_1103_carol.py",
        "HW_1_1101_solution.py HW_1_1102_solution.py",
        "alice_2026_10_05.py bob_2026_10_05.py",
        "hw1_2026_1101_alice.ipynb hw2_2026_1102_bob.ipynb",
    ],
)
def test_names_that_canvas_cannot_have_given_are_one_student_each(folder, saved, files):
    root = folder(dict.fromkeys(files.split(), ""))
    assert names(read(root)[0]) == {name.split(".")[0]: [name] for name in files.split()}
    roster = saved("Student,ID,Section,HW\nSome One,2026,,\nAn Other,1,,", "gradebook.csv")
    assert sum(not each.absent for each in read(root, roster=roster)[0].values()) == len(
        files.split()
    )


@pytest.mark.parametrize(
    ("files", "as_canvas"),
    [
        ("ml_2026_1101_alice.py ml_2026_1102_bob.py", 1),
        ("ml_2026_1101_solution.py ml_2026_1102_solution.py", 1),
        ("ml_2026_1101_alice.zip ml_2026_1102_bob.ipynb", 1),
        ("ml_2026_1101_alice.py ML_2025_1102_bob.py", 2),
        ("hw_1_2026_alice.py hw_2_2026_bob.py", 2),
        ("a_1_11_alice.py a_1_12_bob.py b_2_21_carol.py b_2_22_dan.py", 2),
        ("a_1_11_pla.py a_1_12_pla.py b_2_21_pla.py b_2_22_pla.py", 2),
    ],
)
def test_names_that_could_be_either_stop_until_the_layout_is_given(folder, files, as_canvas):
    root = folder(dict.fromkeys(files.split(), ""))
    with pytest.raises(InputError, match="--layout canvas, or --layout plain"):
        read_download(root)
    assert len(read_download(root, layout="canvas").entries) == as_canvas
    assert len(read_download(root, layout="plain").entries) == len(files.split())


@pytest.mark.parametrize(
    "files",
    [
        {"one_1_11_solution.py": "", "one_1_12_answers.yaml": ""},
        {"one_1_11_hw1.py": "from helpers import sign", "one_1_12_helpers-1.py": ""},
        {"one_1_11_hw1.py": "", "one_1_12_hw1.ipynb": ""},
        {"one_LATE_1_11_pla.py": "", "one_LATE_1_12_pocket.py": ""},
        {"one_1_11_pla.py": "", "one_1_12_pocket.py": "", "two_2_21_pla.py": ""},
        {"one_1_11_pla.py": "", "one_1_12_report.pdf": "", "HW_2026_10_notes.pdf": ""},
    ],
)
def test_a_small_canvas_download_needs_no_option(folder, files):
    assert len(read(folder(files))[0]["one_1"].files) == 2


def test_no_two_ordinary_files_are_ever_one_student(folder):
    draw = random.Random(0)
    for n in range(60):
        heads = draw.sample(["ml_2026", "ML_2026", "hw1_3", "cs_101", "a_b_7"], draw.randint(1, 3))
        people = draw.sample(["alice", "Bob", "c_d", "學生", "e-1"], draw.randint(2, 5))
        files = [f"{draw.choice(heads)}_{draw.randint(1, 3)}_{who}.py" for who in people]
        try:
            entries = read_download(folder(dict.fromkeys(files, ""), str(n))).entries
        except InputError:
            continue
        assert [len(entry.parts) for entry in entries] == [1] * len(files)


def test_brightspace(packed):
    one, two, three = "501-77 - Sent Twice - ", "502-77 - Hyphen - Name - ", "503-77 - In Parts - "
    files = {
        "index.html": "",
        f"{one}Oct 4, 2026 905 PM - solution.py": "old",
        f"{one}Oct 10, 2026 105 AM - solution.py": "new",
        f"{one}Oct 10, 2026 1205 AM - solution.py": "old",
        f"{two}5 October 2026 800 AM/pla - v1.py": "def pla(X): old",
        f"{two}5 October 2026 1300/pla - v2.py": "def pla(X): new",
        f"{three}Oct 5, 2026 800 AM - pla - final.py": "def pla(X): ...",
        f"{three}Oct 5, 2026 801 AM - helpers.py": "def sign(x): ...",
        f"{three}Oct 5, 2026 802 AM - answers.yaml": "",
        "504-77 - Other Language - 4 déc. 2026 0900 - pla.py": "",
        "504-77 - Other Language - 5 déc. 2026 0900 - pla.py": "",
    }
    submissions, unplaced = read(packed(files))
    assert names(submissions) == {
        "Sent Twice_501": ["solution.py"],
        "Hyphen - Name_502": ["pla - v2.py"],
        "In Parts_503": ["answers.yaml", "helpers.py", "pla - final.py"],
        "Other Language_504": ["4 déc. 2026 0900 - pla.py", "5 déc. 2026 0900 - pla.py"],
    }
    twice = submissions["Sent Twice_501"]
    assert (twice.files["solution.py"], twice.submitted_at) == (
        b"new",
        datetime(2026, 10, 10, 1, 5),
    )
    assert "belongs to an earlier attempt (Oct 4, 2026 905 PM)" in twice.left_out[1]
    assert (submissions["Other Language_504"].submitted_at, unplaced) == (None, ())


def test_moodle(packed):
    files = {
        "Same Name_51_assignsubmission_file/pla.py": "",
        "Same Name_51_assignsubmission_onlinetext/onlinetext.html": "",
        "Same Name_52_assignsubmission_file_/hw/pla.py": "",
        "學生甲_53_assignsubmission_file_my_1_2_pla.py": "",
        "Default team_assignsubmission_file/pla.py": "",
    }
    submissions, unplaced = read(packed(files))
    assert names(submissions) == {
        "Same Name_51": ["onlinetext.html", "pla.py"],
        "Same Name_52": ["hw/pla.py"],
        "學生甲_53": ["my_1_2_pla.py"],
        "Default team": ["pla.py"],
    }
    origin = Origin("moodle", "52", "Same Name_52_assignsubmission_file/")
    assert (submissions["Same Name_52"].origin, unplaced) == (origin, ())


def test_blackboard(packed):
    files = {
        "HW_1_twice_attempt_2026-10-01-09-00-00_old.py": "",
        "HW_1_twice_attempt_2026-10-05-08-30-00_pla.py": "",
        "HW_1_twice_attempt_2026-10-05-08-30-00.txt": "Name: Sent Twice (twice)\r\nAssignment: HW",
        "HW_1_under_score_attempt_2026-10-02-09-00-00_my_pla.py": "",
    }
    submissions, unplaced = read(packed(files))
    assert names(submissions) == {"twice": ["pla.py"], "under_score": ["my_pla.py"]}
    twice = submissions["twice"]
    assert (twice.name, twice.submitted_at) == ("Sent Twice", datetime(2026, 10, 5, 8, 30))
    assert "old.py was left out, because it belongs to an earlier attempt" in twice.left_out[0]
    assert unplaced == ()


GRADESCOPE = """\
---
submission_1:
  :submitters:
  - :name: Group One
    :sid: '007'
    :email: one@example.org
  - :name: !binary |-
      5a2455Sf55Sy
    :sid:
    :email: two@example.org
  :history:
  - :created_at: 2026-10-01 00:00:00.000000000 Z
    :submitters: [{":name": Earlier}]
  :created_at: &1 2026-10-05 08:30:00.000000000 -07:00
submission_2:
  :created_at: *1
  :submitters:
  - :name: Alone
    :sid: 12
"""


def test_gradescope(packed):
    files = {f"export/submission_{n}/pla.py": "" for n in (1, 2, 3)}
    submissions, unplaced = read(packed(files | {"export/submission_metadata.yml": GRADESCOPE}))
    assert {student: each.name for student, each in submissions.items()} == {
        "007": "Group One",
        "two@example.org": "學生甲",
        "12": "Alone",
    }
    times = {each.submitted_at for each in submissions.values()}
    assert times == {datetime(2026, 10, 5, 15, 30, tzinfo=UTC)}
    assert [sentence.split()[0] for sentence in unplaced] == ["submission_3"]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"README.md": ""}, "No submission"),
        ({"a/a.py": "", "submission_metadata.yml": "a: ["}, "who sent what"),
        ({"a/a.py": "", "submission_metadata.yml": "[" * 100_000}, "who sent what"),
    ],
)
def test_bad_input(packed, files, words):
    with pytest.raises(InputError, match=words):
        read_download(packed(files))


def test_a_file_that_is_no_class(saved):
    with pytest.raises(InputError, match="not a zip"):
        read_download(saved("", "solution.py"))


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_no_link_reaches_a_classmate(folder):
    root = folder({"author/a.py": "", "copier/b.py": ""})
    (root / "copier/a.py").symlink_to("../author/a.py")
    (root / "whole").symlink_to("author")
    submissions, unplaced = read(root)
    assert names(submissions) == {"author": ["a.py"], "copier": ["b.py"]}
    assert unplaced[0].startswith("whole was not graded, because it is a link")


def test_a_zips_directory_is_read_once(saved, zipped, monkeypatch):
    found = read_download(saved(zipped({"one/a.py": "1", "two/a.py": "2"}), "class.zip"))
    monkeypatch.delattr(zipfile, "ZipFile")
    assert [entry.read().files for entry in found.entries] == [{"a.py": b"1"}, {"a.py": b"2"}]


def test_a_file_that_vanishes_costs_only_its_student(folder):
    root = folder({"gone.py": "", "here.py": ""})
    entries = read_download(root).entries
    (root / "gone.py").unlink()
    assert [bool(entry.read().refusal) for entry in entries] == [True, False]


def test_ids_are_safe_and_distinct_everywhere():
    draw = random.Random(0)
    pieces = [*"aA./\\: \n\x1b\u202e\udcff", "é", "e\u0301", "CON", "nul", "長" * 50, ""]
    wishes = [("".join(draw.choices(pieces, k=draw.randint(0, 3))), "") for _ in range(500)]
    ids = student_ids(wishes)
    assert len({each.casefold() for each in ids}) == len(wishes)
    for each in ids:
        assert each.isprintable()
        assert 0 < len(each.encode()) < 200
        assert not re.search(r'[<>:"/\\|?*]|^\.|[. ]$|^(con|nul)(\.|$)', each, re.IGNORECASE)


def test_a_newcomer_never_takes_a_classmates_id():
    assert student_ids([("twin", "a")]) == ["twin"]
    assert "twin" not in [each.lower() for each in student_ids([("Twin", "b"), ("twin", "a")])]
