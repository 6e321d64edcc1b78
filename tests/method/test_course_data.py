"""The courses' own files, through the real command."""

import json

import pytest

TEST = "y[n] * (w @ X[n]) > 0"
FALL_2026 = "5 * N", "2 * N", TEST, "(1 if w @ X[n] >= 0 else -1) == y[n]"


@pytest.fixture
def check(cli, course_data, model, tmp_path):
    def check(problem, edits, file, *options):
        (tmp_path / "solution.py").write_text(model(problem, *edits))
        words = "--problem", problem, "--data", course_data / file, *options, "--json"
        run = cli("check", *words, cwd=tmp_path)
        (result,) = json.loads(run.stdout)["problems"]
        assert run.returncode == (result["status"] != "passed")
        return result

    return check


def got(result, name):
    return next(check["feedback"]["got"] for check in result["checks"] if check["id"] == name)


def test_cyclic_pla_makes_45_updates_on_hw1_15(check):
    predicts_minus = "label * (w @ x) <= 0", "(1 if w @ x > 0 else -1) != label"
    result = check("pla-cyclic", predicts_minus, "hw1_15_train.dat")
    assert result["status"] == "passed"
    assert got(result, "result") == "w = (−3, 3.08414, −1.58308, 2.39131, 4.52876) after 45 updates"
    halved = check("pla-cyclic", ("label * x", "label * x / 2"), "hw1_15_train.dat")
    assert halved["mistakes"] == ["scaled-update"]


def test_fall_2026_passes_without_reaching_an_e_in_of_0(check):
    data = "hw1_train_2026fall.dat", "--set", "patience=2", "--set", "sign0=+1"
    result = check("pla-random", FALL_2026, *data)
    assert result["status"] == "passed"
    assert not got(result, "e-in").startswith("median 0 ")
    never_reset = check("pla-random", (*FALL_2026, "            streak = 0\n", ""), *data)
    assert never_reset["mistakes"] == ["streak-not-reset"]


def test_the_wide_rows_of_rcv1(check):
    data = "rcv1_train_first200.binary", "--set", "runs=4"
    assert check("pla-random", (), *data)["status"] == "passed"
    assert check("pla-random", ("5 * N", "N"), *data)["mistakes"] == ["wrong-patience"]


def test_pocket_on_hw1_18(check):
    assert check("pocket", (), "hw1_18_train.dat")["status"] == "passed"
    last = check("pocket", ("return best", "return w"), "hw1_18_train.dat")
    assert last["mistakes"] == ["returns-last-weights"]
