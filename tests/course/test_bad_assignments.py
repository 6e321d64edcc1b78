"""Each slip gets one message, with its file, its line and the fix."""

import pytest
from click.testing import CliRunner

from grader.cli import main

CYCLIC = "[problems.pla-cyclic]\n"
LATE = f"{CYCLIC}[late]\n"
DEADLINE = "deadline = 2026-10-05T23:59:00+08:00\n"
EXTENDS = "extends = 'foundations'\n"
CONCEPTS = "[problems.concepts]\n"
LOTTERY = f"{CONCEPTS}questions = ['task-lottery']\n"
PENALTY = "\npenalty_per_day = 0.1"
HEADINGS = "a heading of its own, such as [problems.pocket]."


@pytest.fixture
def message(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def message(*options):
        run = CliRunner().invoke(main, ["init", "out", *options])
        assert (run.exit_code, run.stdout, (tmp_path / "out").exists()) == (2, "", False)
        assert run.stderr.count("\n") == 1
        return run.stderr.removeprefix("Error: ").strip()

    return message


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("", None, f"`problems` is missing. Give each problem {HEADINGS}"),
        ("problems = ['pocket']", 1, f"expected a table, got a list. Give each problem {HEADINGS}"),
        ("[[problems]]\nid = 'pocket'", 1, HEADINGS),
        ("[problem.pocket]", 1, "`problem` is not known here. Did you mean `problems`?"),
        ("[problems.perceptron]", 1, "Choose from: perceptron-margin, perceptron-multiclass,"),
        ("\n[problems.pla_cyclic]", 2, "no problem `pla_cyclic`. Did you mean `pla-cyclic`?"),
        (f"title = “HW”\n{CYCLIC}", 1, "column 9 has a left double quotation mark."),
        (f"{CYCLIC}points =\xa05", 2, "column 9 has a no-break space."),
        (f"{CYCLIC}hidden = ['tie',", 2, "This is not valid TOML"),
        (CYCLIC * 2, 2, "Write each name once"),
        (f"data = 'a.dat'\n{CYCLIC}", 1, "`data` belongs to one problem."),
        (f"{CYCLIC}seed = 4", 2, "move it above the first [heading]."),
        (f"seed = -1\n{CYCLIC}", 1, "`seed` is wrong: expected a whole number >= 0."),
        (f"{CYCLIC}points = '10'", 2, "expected a number, got text in quotes."),
        (f"{CYCLIC}points = nan", 2, "expected a number > 0"),
        (f"{CYCLIC}pionts = 3", 2, "no setting `pionts`. Did you mean `points`?"),
        (f"{CYCLIC}sign0 = 0", 2, "`sign0` cannot be 0. Give one of any, -1, +1, mistake."),
        (f"[settings]\nsign0 = 0\n{CYCLIC}", 2, "`sign0` cannot be 0."),
        (f"[settings]\npatience = 2\n{CYCLIC}", 2, "None of the problems has a setting"),
        ("[problems.pla-random]\npatience = true", 2, "Give a whole number from 1"),
        (f"{CYCLIC}hidden = 'tie'", 2, 'Write it as ["tie"].'),
        (f"{CYCLIC}hidden = ['e_in']", 2, "no check `e_in`. Did you mean `e-in`?"),
        (f"{CYCLIC}data = 'a.dat'", 2, "There is no file a.dat."),
        (f"{CYCLIC}rows = 4", 2, "`rows` cuts a data file, and none is given."),
        ("[problems.concepts]\nquestions = ['zzz']", 2, "No bank has a question `zzz`. The near"),
        ("[problems.concepts]\n[settings]\nquestions = ['zzz']", 3, "No bank has a question"),
        ("[problems.concepts]\nquestions = []", 2, "no questions to ask"),
        ("extends = 'foundation'", 1, "Did you mean `foundations`?"),
        ("extends = ['foundations']", 1, 'Write it as "foundations".'),
        (f"drop_problems = ['winnow']\n{CYCLIC}", 1, 'Add extends = "NAME".'),
        (f"{EXTENDS}drop_problems = ['winow']", 2, "to drop. Did you mean `winnow`?"),
        (f"{EXTENDS}settings = 3", 2, "expected a table"),
        (f"{EXTENDS}problems = 3", 2, HEADINGS),
        (f"{EXTENDS}{CYCLIC}drop_problems = ['winnow']", 3, "move it above the first [heading]."),
        (f"{EXTENDS}{CONCEPTS}drop_questions = ['task-lotery']", 3, "mean `task-lottery`?"),
        (f"{EXTENDS}{CONCEPTS}add_questions = ['zzz']", 3, "No bank has a question `zzz`."),
        (f"{EXTENDS}{CONCEPTS}add_questions = ['task-lottery']", 3, "is asked twice."),
        (f"{CYCLIC}add_questions = ['task-lottery']", 2, "`pla-cyclic` asks no questions."),
        (f"{CYCLIC}bonus = true", 2, "Every problem is a bonus"),
        (f"{CYCLIC}bonus = 5", 2, "expected true or false"),
        (f"{CYCLIC}points_for = {{ ties = 2 }}", 2, "no check `ties`. Did you mean `tie`?"),
        (f"{CYCLIC}points_for = {{ tie = -1 }}", 2, "Write it as { tie = 2, count = 0.5 }."),
        (f"{CYCLIC}points_for = {{ tie = 10 }}", 2, "is worth 10, which leaves nothing for"),
        (f"{LOTTERY}points = 5\npoints_for.task-lottery = 4", 4, "comes to 4, and `concepts` is"),
        (f"{LOTTERY}points_for.task-lottery = 0", 3, "gives `concepts` no points."),
        (f"{LATE}deadline = 2026-10-05", 3, "Write it as 2026-10-05T23:59:00."),
        (f"{LATE}deadline = 2026-10-05T23:59:00{PENALTY}", 3, "`deadline` has no time zone."),
        (f"{LATE}{DEADLINE}time_zone = 'Asia/Taipe'{PENALTY}", 4, "mean `Asia/Taipei`?"),
        (f"{LATE}{DEADLINE}time_zone = 'Asia'{PENALTY}", 4, "no time zone `Asia`."),
        (f"{LATE}{DEADLINE}time_zone = '../x'{PENALTY}", 4, "no time zone `../x`."),
        (f"{LATE}{DEADLINE}time_zone = 'Asia/Tokyo'{PENALTY}", 3, "not that of Asia/Tokyo"),
        (f"{LATE}{DEADLINE}", 2, "`penalty_per_day` is missing. Write 0.1 for 10%."),
        (f"{LATE}{DEADLINE}penalty_per_day = 10", 4, "Write 0.1 for 10%."),
        (f"{LATE}{DEADLINE}grace_minute = 10", 4, "Did you mean `grace_minutes`?"),
    ],
)
def test_a_slip_in_the_file(message, tmp_path, text, line, said):
    (tmp_path / "hw.toml").write_text(text, encoding="utf-8")
    shown = message("--assignment", "hw.toml")
    assert shown.startswith(f"hw.toml, line {line}: " if line else "hw.toml: ")
    assert said in shown


def test_a_file_that_is_not_utf_8(message, tmp_path):
    (tmp_path / "hw.toml").write_text(CYCLIC, encoding="utf-16")
    assert message("--assignment", "hw.toml") == "hw.toml: This is not UTF-8. Save it as UTF-8."


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--assignment foundation", "nor a file. Did you mean `foundations`?"),
        ("--problem poket", "There is no problem `poket`. Did you mean `pocket`?"),
        ("--set patience", "`--set patience` gives no value. Write --set KEY=VALUE."),
        ("--set patiense=2", "Did you mean `patience`?"),
        ("--problem pla-cyclic --set patience=2", "has a setting `patience`. Choose from: sign0."),
        ("--set patience=0", "`patience` cannot be '0'. Give a whole number from 1"),
        ("--rows 3", "--rows cuts a data file, and none is given. Add --data FILE."),
        ("--data absent.dat", "absent.dat: There is no such file."),
        ("--data ragged.dat", "ragged.dat, line 3: "),
        ("--data xor.dat --problem pla-cyclic", "xor.dat: It is not linearly separable, so `pla-"),
        ("--data xor.dat --problem winnow", "xor.dat: It has labels that no OR of its inputs"),
    ],
)
def test_a_slip_in_an_option(message, tmp_path, options, said):
    (tmp_path / "ragged.dat").write_text("1 2 1\n3 4 -1\n5 1\n6 7 1\n")
    (tmp_path / "xor.dat").write_text("0 0 -1\n0 1 1\n1 0 1\n1 1 -1\n")
    assert said in message(*options.split())


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        ("problem.toml", "title = 'Own'\nfuntion = 'f'", "line 2: `funtion` is not known here."),
        ("checks.py", "\nimport absent_module", "checks.py, line 2: It cannot be loaded"),
        ("checks.py", "", "checks.py: It has no check with points."),
        ("statement.md", "{{ nothing }}", "name one of the problem's settings."),
    ],
)
def test_a_slip_in_a_problem_of_the_course(message, tmp_path, write, file, text, said):
    files = {
        "problem.toml": "title = 'Own'\nfunction = 'f'",
        "checks.py": "from grader.authoring import check\n@check()\ndef runs(trial): pass",
        "statement.md": "",
        "starter.py": "",
    }
    for name, content in (files | {file: text}).items():
        write(tmp_path / "problems/own" / name, content)
    assert said in message("--assignment", str(write(tmp_path / "hw.toml", "[problems.own]")))
