import re
import shlex
from pathlib import Path

GUIDE = (Path(__file__).parents[2] / "docs" / "students.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)


def test_the_commands_of_the_students_guide(cli, tmp_path, write):
    write(tmp_path / "my_pla.py", blocks("python")[0])
    commands = [shlex.split(line)[1:] for line in "".join(blocks("sh")).splitlines()]
    init, empty, script = (cli(*words, cwd=tmp_path) for words in commands)
    assert (init.returncode, empty.returncode, script.returncode) == (0, 1, 0)
    assert "Failed" not in empty.stdout
    assert "the variable w," in " ".join(script.stdout.replace("`", "").split())


def test_the_notebook_of_the_students_guide(tmp_path, write):
    script, cell = blocks("python")
    path = write(tmp_path / "cells.py", script.rpartition("print(")[0] + cell)
    namespace = {}
    exec(compile(path.read_text("utf-8"), path, "exec"), namespace)
    assert namespace["result"].problems[0].status == "passed"


def test_the_wrapper_is_shown_as_three_lines(cli, tmp_path, write):
    script = write(tmp_path / "flat.py", "w = [0, 0]")
    lines = cli("check", script, "--problem", "pla-cyclic", cwd=tmp_path).stdout.splitlines()
    start = lines.index(" " * 12 + "def pla_cyclic(X, y):")
    assert lines[start + 2] == " " * 16 + "return w, updates"
    assert "call your own code" in (tmp_path / "grader-report" / "report.html").read_text("utf-8")


def test_a_script_that_holds_several_problems_is_told_so_once(cli, tmp_path, write):
    script = """\
        import numpy as np
        data = np.loadtxt("train.dat")
        for row in data:
            print(row.sum())
        """
    write(tmp_path / "hw1.py", script)
    run = cli("check", "hw1.py", cwd=tmp_path)
    assert "5 are held" in run.stdout
    assert run.stdout.count("`--problem`") == 1
