import json

import pytest

CYCLIC = "--problem", "pla-cyclic"


@pytest.mark.parametrize("name", ["report.html", "result.json", "junit.xml"])
def test_a_students_own_file_is_never_replaced(cli, work, name):
    (work / name).write_text("my own work")
    run = cli("check", *CYCLIC, "--out", ".", cwd=work)
    assert run.returncode == 2
    assert f"{name}: The grader did not write this file" in run.stderr
    assert (work / name).read_text() == "my own work"


def test_an_earlier_report_is_replaced_and_is_not_graded(cli, tmp_path, write, own_problem):
    code = "import glob\ndef f(): print(glob.glob('**/*.*', recursive=True))"
    work, options = write(tmp_path / "mei/f.py", code).parent, own_problem("trial.call()")
    first, second = (cli("check", *options, "--out", "marks", "--json", cwd=work) for _ in "12")
    assert (first.returncode, second.returncode) == (0, 0)
    assert "['f.py']" in first.stdout
    assert second.stdout == first.stdout


def test_a_pass_gives_status_0_and_the_same_json_on_the_screen_and_on_disk(cli, work):
    run = cli("check", "solution.py", *CYCLIC, "--json", cwd=work)
    result = json.loads(run.stdout)
    assert (run.returncode, run.stderr) == (0, "")
    assert (result["format"], result["score"], result["max_score"]) == (1, 20, 20)
    assert (work / "grader-report/result.json").read_text(encoding="utf-8") == run.stdout


def test_one_missing_problem_gives_status_1(cli, work):
    run = cli("check", *CYCLIC, "--problem", "concepts", "--json", cwd=work)
    statuses = [problem["status"] for problem in json.loads(run.stdout)["problems"]]
    assert (run.returncode, statuses) == (1, ["passed", "missing"])


def test_a_missing_path_gives_status_2_and_writes_nothing(cli, tmp_path):
    run = cli("check", "absent.py", *CYCLIC, "--json", cwd=tmp_path)
    assert (run.returncode, run.stdout, [*tmp_path.iterdir()]) == (2, "", [])
    assert run.stderr == "Error: absent.py: There is no such file or folder. Check the path.\n"


def test_a_fault_of_the_grader_gives_status_3_and_no_zero(cli, tmp_path, write, own_problem):
    write(tmp_path / "mei/solution.py", "def f(): return 1")
    run = cli("check", "mei", *own_problem("1 / 0"), "--json", cwd=tmp_path)
    (problem,) = json.loads(run.stdout)["problems"]
    assert (run.returncode, problem["status"], problem["pending"]) == (3, "grader-error", 10)
    assert "<error " in (tmp_path / "grader-report/junit.xml").read_text(encoding="utf-8")


def test_the_seed_alone_decides_the_random_numbers(cli, tmp_path, write, own_problem):
    code = """\
        import random, numpy as np
        def f(rng):
            return [rng.random(), random.random(), np.random.rand()]
        """
    write(tmp_path / "mei/solution.py", code)
    options = own_problem("return Feedback(got=str(trial.call(RNG)))")
    first, again, other = (
        cli("check", "mei", *options, "--seed", seed, "--json", cwd=tmp_path).stdout
        for seed in (1, 1, 2)
    )
    assert first == again

    def drawn(output):
        return set(json.loads(json.loads(output)["problems"][0]["checks"][0]["feedback"]["got"]))

    assert len(drawn(first) | drawn(other)) == 6


def test_another_signature_is_checked_and_told_if_grading_will_refuse_it(cli, work, write):
    script = work / "solution.py"
    script.write_text(script.read_text().replace("def pla_cyclic", "def train_perceptron"))

    def remarks(*options):
        run = cli("check", *CYCLIC, *options, "--json", cwd=work)
        assert run.returncode == 0
        return [note["label"] for note in json.loads(run.stdout)["remarks"]]

    lenient = write(work.parent / "hw.toml", "any_interface = true\n[problems.pla-cyclic]")
    assert remarks("--assignment", "foundations") == ["signature-needed"]
    assert remarks("--assignment", lenient) == remarks() == []
