import json
import re
import shutil
import tomllib
import zipfile

import pytest

from grader.grading.assignments import load_assignment
from grader.grading.submission import tasks_for
from grader.questions.computed import handouts

SMALL = "--problem", "concepts"


def contents(folder):
    """Every file, and every file in the wheel."""
    files = {p.relative_to(folder).as_posix(): p for p in folder.rglob("*") if p.is_file()}
    found = {name: path.read_bytes() for name, path in files.items() if path.suffix != ".whl"}
    for path in folder.rglob("*.whl"):
        with zipfile.ZipFile(path) as wheel:
            found |= {f"wheel/{name}": wheel.read(name) for name in wheel.namelist()}
    return found


def test_no_secret_is_in_any_file_or_file_name(course, repository):
    seed = str(tomllib.loads((course / "hw.toml").read_text())["seed"]).encode()
    for name, content in contents(repository).items():
        assert seed not in content, name
        assert b"86421" not in content, name
        # The sandbox has canaries of its own.
        assert name.startswith("wheel/") or b"canary" not in name.encode() + content.lower(), name


def test_the_wheel_has_no_bank_solution_or_sample(repository):
    names = [name for name in contents(repository) if name.startswith("wheel/grader/")]
    assert "wheel/grader/grading/submission.py" in names
    content = [name for name in names if re.search("grader/(problems|submissions)/", name)]
    assert all("/problems/fragments/" in name for name in content)


def test_checks_that_would_give_the_solution_away_are_not_run_and_named(released):
    assert "positives: 2 of 5 checks public" in released.stdout
    assert "`agrees` is not run, because it needs `canary_count`, which solves" in released.stdout
    assert "`as-the-model` is not run, because it needs solution.py" in released.stdout


def test_check_needs_no_options_and_judges_answers_by_form_only(cli, repository, solve):
    assert cli("check", cwd=repository).returncode == 1

    solve(repository, answers="colour: a\nmass: 3\n")
    run = cli("check", "--json", cwd=repository)
    code, concepts = json.loads(run.stdout)["problems"]
    assert run.returncode == 0
    assert (code["status"], code["score"], code["max_score"]) == ("passed", 4, 8)
    assert [check["status"] for check in code["checks"]] == ["passed"] * 2 + ["skipped"] * 2
    assert "not run here" in code["checks"][2]["feedback"]["message"]
    assert [check["status"] for check in concepts["checks"]] == ["needs-review"] * 2

    solve(repository, answers="colour: z\nmass: 3\n")
    assert cli("check", cwd=repository).returncode == 1


def test_a_submissions_own_checks_are_not_run_from_outside(cli, repository):
    (repository / ".grader/problems/positives/checks.py").write_text("open('ran', 'w')")
    run = cli("check", repository, *SMALL, cwd=repository.parent)
    assert run.returncode == 1
    assert "run `grader check` inside it" in run.stderr
    assert not (repository.parent / "ran").exists()


def test_fitting_the_public_cases_earns_nothing_on_graded_data(cli, course, repository, solve):
    solve(repository, code="def positives(X, w):\n    print(X.tolist())\n    return 1\n")
    public = json.loads(cli("check", "--json", cwd=repository).stdout)["problems"][0]
    seen = public["output"].splitlines()[-1]
    fitted = f"def positives(X, w):\n    return 5 * int(w[0] > 0) if X.tolist() == {seen} else 1\n"
    solve(repository, code=fitted)
    assert cli("check", cwd=repository).returncode == 0

    run = cli("check", "--assignment", course / "hw.toml", "--json", cwd=repository)
    statuses = {c["id"]: c["status"] for c in json.loads(run.stdout)["problems"][0]["checks"]}
    assert statuses["halves"] == "failed"


def test_the_built_in_questions_can_be_released(cli, tmp_path):
    run = cli("release", "all", *SMALL, cwd=tmp_path)
    assert run.returncode == 0, run.stderr
    assert load_assignment(tmp_path / "all/.grader/assignment.toml").tasks


def test_an_assignment_without_a_seed_gets_a_secret_one_once(cli, tmp_path):
    original = b"# Ours\r\n[problems.concepts]\r\n"
    (tmp_path / "hw.toml").write_bytes(original)
    (tmp_path / "hw.toml").chmod(0o600)
    mode = (tmp_path / "hw.toml").stat().st_mode
    run = cli("release", "first", "--assignment", "hw.toml", cwd=tmp_path)
    seeded = (tmp_path / "hw.toml").read_bytes()
    assert "The secret seed is in hw.toml" in run.stdout
    assert seeded.endswith(original)
    assert (tmp_path / "hw.toml").stat().st_mode == mode
    assert load_assignment(tmp_path / "hw.toml").seed > 2**32

    cli("release", "second", "--assignment", "hw.toml", cwd=tmp_path)
    assert (tmp_path / "hw.toml").read_bytes() == seeded
    assert contents(tmp_path / "first") == contents(tmp_path / "second")


def test_a_built_in_assignment_gets_a_staff_copy_beside_the_repository(cli, tmp_path):
    run = cli("release", "hw1", *SMALL, cwd=tmp_path)
    staff = tmp_path / "hw1-staff.toml"
    assert f"grader grade CLASS --assignment {staff} --problem concepts" in run.stdout
    seed = load_assignment(staff, problems=["concepts"]).seed
    assert load_assignment(tmp_path / "hw1/.grader/assignment.toml").seed not in (0, seed)

    shutil.rmtree(tmp_path / "hw1")
    assert cli("release", "hw1", *SMALL, cwd=tmp_path).returncode == 0
    assert load_assignment(staff, problems=["concepts"]).seed == seed

    shutil.rmtree(tmp_path / "hw1")
    staff.write_text("seed = 5\n[problems.pocket]\n")
    assert "this file is another" in cli("release", "hw1", *SMALL, cwd=tmp_path).stderr
    assert not (tmp_path / "hw1").exists()


def test_answers_are_marked_on_the_data_that_was_handed_out(cli, tmp_path, write):
    text = """\
        data_per_student = true
        [problems.pla-cyclic]
        [problems.concepts]
        questions = ["fall-2026-updates"]
        """
    file = write(tmp_path / "hw.toml", text)
    _, handed_out = load_assignment(file).tasks
    mei, raj = (tasks_for(load_assignment(file, seed=99), name) for name in ("mei", "raj"))
    assert len({99, mei[0].seed, raj[0].seed}) == 3
    assert handouts(mei[1]) == handouts(raj[1]) == handouts(handed_out) != {}


def test_nothing_is_written_over(cli, repository):
    before = contents(repository)
    run = cli("release", repository, *SMALL)
    assert (run.returncode, contents(repository)) == (2, before)
    assert "Name a new place, or empty this one." in run.stderr


CHECKS = "problems/positives/checks.py"


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("hw.toml", "seed = ", "seed = 0 # ", "hw.toml, line 3: 0 is everyone's default seed"),
        ("hw.toml", '["zero-', '["worked", "halves", "zero-', "would have nothing to run"),
        (CHECKS, '"worked.json"', '("worked" + ".json")', "solution.py no longer passes `worked`"),
    ],
)
def test_what_cannot_be_released_is_refused(cli, course, tmp_path, file, old, new, said):
    copy = shutil.copytree(course, tmp_path / "copy", ignore=shutil.ignore_patterns("template"))
    (copy / file).write_text((copy / file).read_text().replace(old, new))
    run = cli("release", "out", "--assignment", "hw.toml", "--problem", "positives", cwd=copy)
    assert (run.returncode, (copy / "out").exists()) == (2, False)
    assert said in run.stderr
