import json
import shlex

from grader.grading.assignments import load_assignment


def test_init_writes_a_start_that_is_missing_and_not_wrong(cli, tmp_path):
    run = cli("init", "my work", cwd=tmp_path)
    ids = [task.problem.id for task in load_assignment().tasks]
    written = {p.relative_to(tmp_path / "my work").as_posix() for p in tmp_path.rglob("*.*")}
    assert written == {"solution.py", "answers.yaml", *(f"statements/{id}.md" for id in ids)}

    advised = shlex.split(run.stdout.partition("then run: grader ")[2])
    check = cli(*advised, "--json", cwd=tmp_path)
    assert check.returncode == 1
    assert {problem["status"] for problem in json.loads(check.stdout)["problems"]} == {"missing"}


def test_init_changes_no_file_and_points_out_a_stale_statement(cli, tmp_path):
    cli("init", tmp_path, "--problem", "pla-cyclic")
    (tmp_path / "solution.py").write_text("mine")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    options = "--problem", "pla-cyclic", "--problem", "concepts", "--set", "sign0=+1"
    run = cli("init", tmp_path, *options)
    assert {path: path.read_bytes() for path in before} == before
    assert f"kept   {tmp_path / 'solution.py'}\n" in run.stdout
    assert "pla-cyclic.md, which is not this assignment's" in run.stdout
    assert f"wrote  {tmp_path / 'answers.yaml'}" in run.stdout
    assert run.stdout.endswith(f"{' '.join(options)}\n")


def test_list_shows_the_same_names_to_people_and_to_programs(cli):
    listed, shown = json.loads(cli("list", "--json").stdout), cli("list").stdout
    problems = {problem["id"]: problem for problem in listed["problems"]}
    assert problems["pla-random"]["function"] == "pla_random"
    assert problems["pla-random"]["settings"]["patience"] == 5
    names = [*problems, *(each["name"] for each in listed["assignments"]), "patience", "sign0"]
    assert "foundations" in names
    assert all(f"\n  {name} " in shown for name in names)


def test_list_shows_the_checks_of_an_assignment(cli, tmp_path, write):
    file = write(tmp_path / "hw.toml", "[problems.pla-cyclic]\npoints = 4\nhidden = ['tie']")
    heading, *rows = cli("list", "--assignment", file).stdout.splitlines()
    assert heading == "pla-cyclic (4 points, sign0=any):"
    assert [row.split()[0] for row in rows if "(hidden)" in row] == ["tie"]


def test_help_loads_no_library_but_click(cli):
    run = cli("--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip().split(".")[0] for line in run.stderr.splitlines()}
    assert "click" in loaded
    assert not loaded & {"numpy", "msgspec", "jinja2", "rich", "yaml", "reference"}


def test_check_uses_the_options_of_init_but_opens_no_file_that_they_name(cli, tmp_path, write):
    def check(*words):
        run = cli("check", *words, "--json", cwd=tmp_path)
        result = json.loads(run.stdout)
        return result["assignment"], [problem["id"] for problem in result["problems"]], run.stderr

    cli("init", "hw", "--assignment", "ntu-fall-2020", "--problem", "pla-random", cwd=tmp_path)
    title, problems, said = check("hw")
    assert ("Fall 2020" in title, problems) == (True, ["pla-random"])
    assert said == ""
    assert check("hw/solution.py", "--problem", "pla-random")[0] == title

    write(tmp_path / "a.dat", "1 2 1\n-1 0.5 -1\n2 1 1\n")
    cli("init", "data", "--problem", "pla-cyclic", "--data", "a.dat", cwd=tmp_path)
    _, problems, said = check("data")
    assert (problems, "--data a.dat" in said) == (["pla-cyclic"], True)
    assert check("data", "--data", "a.dat")[1:] == (["pla-cyclic"], "")

    write(tmp_path / "own.toml", 'title = "Own"\n[problems.pla-cyclic]')
    cli("init", "own", "--assignment", "own.toml", cwd=tmp_path)
    title, _, said = check("own", "--problem", "pla-cyclic")
    assert (title != "Own", "options: --assignment own.toml" in said) == (True, True)
