import numpy as np
import pytest

from reference.pla import pla_cyclic
from reference.scoring import with_x0

XOR = [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, -1]


def test_scale_takes_x0_with_it_and_a_test_set_is_measured(solve, save, plane, tmp_path):
    X, y = plane
    w, updates = pla_cyclic(0.5 * with_x0(X, 3), y)
    settings = "--set", "x0=3", "--set", "scale = 0.5", "--problem", "pla-cyclic"
    solution = solve(save(X, y), "--test", save(X, -y, "flipped.dat"), *settings)
    assert (solution["updates"]["mean"], solution["w"]) == (updates, pytest.approx(w))
    assert (solution["e_in_zero_share"], solution["e_test"]["median"]) == (1, 1)
    assert solution["data"]["R"] == pytest.approx(0.5 * np.hypot(3, np.hypot(*X.T).max()))
    assert not (tmp_path / "grader-report").exists()


def test_data_that_is_not_separable_gets_pocket(solve, save):
    solution = solve(save(*XOR), "--runs", 20)
    assert solution["data"] | {"separable": False, "rho": None, "bound": None} == solution["data"]
    assert (solution["setup"]["rule"], solution["runs"]) == ("pocket", 20)
    assert (solution["e_in"]["median"], solution["e_in"]["median_range"]) == (0.25, None)


def test_pla_on_such_data_ends_with_the_reason(cli, save, tmp_path):
    done = cli("solve", save(*XOR), "--problem", "pla-shuffled", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert "not linearly separable, so PLA goes on" in done.stdout
    assert "--problem pocket" in (tmp_path / "grader-report" / "solve.html").read_text("utf-8")


def test_an_absurd_number_of_updates_is_not_waited_for(solve, save):
    solution = solve(save([[1000], [1000.001]], [-1, 1]), "--problem", "pla-cyclic")
    assert (solution["data"]["separable"], solution["updates"]) == (True, None)
    assert "so thin a margin" in solution["unsolved"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--set", "scale=0"], "`scale` cannot be '0'. Give a positive number"),
        (["--set", "x0=nan"], "`x0` cannot be 'nan'"),
        (["--set", "runs=5"], "Write --runs N"),
        (["--problem", "winnow"], "`solve` runs PLA and pocket"),
        (["--counts", "absent.txt"], "absent.txt"),
        (["--test", "narrow.dat"], "narrow.dat"),
    ],
)
def test_bad_input_gets_one_message(cli, save, plane, tmp_path, options, message):
    save(plane[0][:, 0], plane[1], "narrow.dat")
    done = cli("solve", save(*plane), *options, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_the_page_on_a_phone(cli, save, plane, tmp_path, write, browser):
    _, updates = pla_cyclic(with_x0(plane[0]), plane[1])
    counts = "--counts", write(tmp_path / "counts.txt", f"{updates}\n")
    data = save(*plane, "a&amp;b.dat")
    done = cli("solve", data, "--problem", "pla-cyclic", *counts, "--out", tmp_path / "out")
    assert done.returncode == 0, done.stderr

    page = browser.new_page(viewport={"width": 360, "height": 700})
    page.goto((tmp_path / "out" / "solve.html").as_uri())
    assert page.inner_text("h1") == "a&amp;b.dat"
    assert "The data is linearly separable" in page.inner_text("#data")
    assert "Yours, 1 run" in page.inner_text("#runs .histogram")
    assert page.locator("#runs .curves .plot .curve").count() == 1
    assert page.locator("#frames figure").count() == updates
    assert "They agree" in page.inner_text("#counts")
    assert "the same weights" in page.inner_text("#cross-check")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_students_repository_sets_the_rule(solve, save, plane, tmp_path, write):
    write(tmp_path / ".grader" / "assignment.toml", '[problems.pla-cyclic]\nsign0 = "+1"\n')
    setup = solve(save(*plane))["setup"]
    assert (setup["rule"], setup["sign0"]) == ("cyclic", "+1")


def test_an_assignment_with_no_pla_gets_the_default_rule(solve, save, plane):
    solution = solve(save(*plane), "--assignment", "large-scale", "--runs", 10)
    assert solution["setup"]["rule"] == "random"
