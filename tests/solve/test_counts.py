import numpy as np
import pytest

from grader.errors import InputError
from grader.solve.countsfile import read_counts
from grader.solve.request import read_request
from grader.solve.solution import solve
from grader.solve.wording import sections
from reference.pla import pla_cyclic, pla_random, pla_repeat, pla_shuffled
from reference.scoring import with_x0


@pytest.mark.parametrize(
    "text",
    [
        "12\n1386\n7\n",
        "\ufeffupdates\r\n12\r\n\r\n1386\r\n7",
        '"updates",\n"12",\n"1386",\n"7",\n',
        "12 1386\t7 # seed 5",
        "12,1386,7,",
        "１２\n1386\xa0\n7\x1a",
        "My results\n\nupdates\n12\n1386\n7",
        "[12, 1386,\n 7]",
        "[np.int64(12), np.int64(1386), np.int64(7)]",
        "array([  12, 1386,    7], dtype=int32)",
        "1.200000000000000000e+01\n1.386000000000000000e+03\n7.0\n",
    ],
)
def test_counts_as_programs_print_them(tmp_path, text):
    (tmp_path / "counts").write_bytes(text.encode())
    assert read_counts(tmp_path / "counts") == [12, 1386, 7]


@pytest.mark.parametrize(
    ("content", "cause", "line"),
    [
        (b"", "no update counts", None),
        (b"run,updates\n1,12\n2,7\n", "several values", 2),
        (b"12\n1,386\n", "a comma", 2),
        (b"1,386\n", "a comma", 1),
        (b"12\n7.5\n", "'7.5' is not a count", 2),
        (b"-3\n", "'-3' is not a count", 1),
        (b"nan\n12\n", "'nan' is not a count", 1),
        (b"updates\n#N/A\n12\n", "'#N/A' is not a count", 2),
        (b"[12 13 ... 7]", "'...' is not a count", 1),
        ("12\n".encode("utf-16"), "not text in UTF-8", 1),
        pytest.param(b"1\n" * 3_000_000, "larger than 5 MB", None, id="huge"),
    ],
)
def test_counts_that_could_be_misread_are_refused(tmp_path, content, cause, line):
    (tmp_path / "counts").write_bytes(content)
    with pytest.raises(InputError, match=cause) as refusal:
        read_counts(tmp_path / "counts")
    assert refusal.value.line == line


@pytest.fixture
def verdict(save, plane):
    """What `solve` says about the counts of a program, which gets X, y and a generator."""

    def judge(program, problem="pla-random", runs=400):
        X, y, rng = with_x0(plane[0]), plane[1], np.random.default_rng(5)
        choices = {"test": None, "rows": None, "assignment": None, "settings": [], "seed": 0}
        request = read_request(save(*plane), problem=problem, runs=1000, **choices)
        solution, _ = solve(request, [program(X, y, rng) for _ in range(runs)])
        said = " ".join(sections(solution)[-1].sentences)
        return said, [f"{each.label} {each.change}" for each in solution.counts.explanations]

    return judge


@pytest.mark.parametrize("runs", [1, 400])
def test_a_correct_program_agrees(verdict, runs):
    said, _ = verdict(lambda *given: pla_random(*given)[1], runs=runs)
    assert "They agree" in said


@pytest.mark.parametrize(
    ("problem", "program", "change"),
    [
        ("pla-random", lambda *given: pla_random(*given, patience=1)[1], "until 1N picks"),
        ("pla-random", lambda X, y, _: pla_cyclic(X, y)[1], "in turn"),
        (
            "pla-shuffled",
            lambda X, y, _: pla_shuffled(X, y, np.random.default_rng(1))[1],
            "fixed-seed",
        ),
        ("pla-cyclic", lambda X, y, _: pla_cyclic(X, y)[1] + 1, "one too high"),
        ("pla-cyclic", lambda *given: pla_repeat(*given)[1], "until that is right"),
    ],
)
def test_a_mismatch_is_explained_by_the_rule_behind_it(verdict, problem, program, change):
    said, changes = verdict(program, problem)
    assert "do not agree" in said
    assert any(change in offered for offered in changes), changes


def test_counts_round_the_right_median_with_too_little_spread_disagree(verdict):
    said, _ = verdict(lambda *given: int(np.median([pla_random(*given)[1] for _ in range(5)])))
    assert "do not agree" in said


def test_one_count_over_the_bound_is_enough(verdict):
    said, changes = verdict(lambda *_: 10**6, runs=1)
    assert ("do not agree" in said, "exceed R²/ρ²" in said, changes) == (True, True, [])
