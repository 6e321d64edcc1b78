"""A data file gives the clean file's result or a message, and never another result in silence."""

import json
from pathlib import Path

import numpy as np
import pytest

SAMPLES = Path(__file__).parent / "samples"


def solved(cli, path):
    return json.loads(cli("solve", path, "--problem", "pla-cyclic", "--json").stdout)


@pytest.mark.parametrize(
    ("name", "layout", "says"),
    [
        ("idcol.csv", {"delimiter": ",", "skiprows": 1}, "ids in column 1 (student_no)"),
        ("x0.dat", {}, "ones in column 1"),
    ],
)
def test_an_extra_column_is_left_out_and_named(cli, tmp_path, name, layout, says):
    np.savetxt(tmp_path / "clean.dat", np.loadtxt(SAMPLES / name, **layout)[:, 1:])
    clean, found = solved(cli, tmp_path / "clean.dat"), solved(cli, SAMPLES / name)
    assert (found["w"], found["data"]["d"]) == (clean["w"], 4)
    assert says in found["data"]["reading"]


def test_the_label_column_is_said_in_the_terminal_and_on_the_page(cli, tmp_path):
    done = cli("solve", SAMPLES / "x0.dat", "--problem", "pla-cyclic", "--out", tmp_path)
    for text in done.stdout, (tmp_path / "solve.html").read_text("utf-8"):
        assert "column 6 of 6 was taken as the label" in " ".join(text.split())


def test_a_label_that_may_come_first_gets_a_message(cli):
    done = cli("solve", SAMPLES / "label_first.train", "--json")
    assert (done.returncode, "first column or in the last" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("command", "option"),
    [*((name, "--data") for name in ["check", "grade", "init", "release"]), ("solve", "--test")],
)
def test_a_second_file_is_refused(cli, tmp_path, command, option):
    done = cli(command, "work", option, "a.dat", option, "b.dat", cwd=tmp_path)
    assert (done.returncode, "was given a.dat and b.dat" in done.stderr) == (2, True)
