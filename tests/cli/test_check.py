import pytest

CYCLIC = "--problem", "pla-cyclic"


@pytest.mark.parametrize("name", ["report.html", "result.json", "junit.xml"])
def test_a_students_own_file_is_never_replaced(cli, work, name):
    (work / name).write_text("my own work")
    run = cli("check", *CYCLIC, "--out", ".", cwd=work)
    assert run.returncode == 2
    assert f"{name}: The grader did not write this file" in run.stderr
    assert (work / name).read_text() == "my own work"


def test_an_earlier_report_is_replaced_and_is_no_part_of_the_submission(cli, work):
    code = (work / "solution.py").read_text()
    looks = "    import glob; print(sorted(glob.glob('**/*.*', recursive=True)))\n    w, updates, c"
    (work / "solution.py").write_text(code.replace("    w, updates, c", looks, 1))
    first, second = (cli("check", *CYCLIC, "--out", "marks", "--json", cwd=work) for _ in "12")
    assert (first.returncode, second.returncode) == (0, 0)
    assert "['solution.py']" in first.stdout
    assert second.stdout == first.stdout
