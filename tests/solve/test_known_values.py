"""Values on the courses' own data, from outside this project. The random ones are one sample."""

import pytest


def holds(ends, known):
    return ends[0] <= known <= ends[1]


def assert_table(solution, known):
    """Each known value is an honest repeat of ours, and close to it."""
    rows = {row["id"]: row for row in solution["table"] if row["value"] is not None}
    assert rows.keys() == known.keys()
    for name, value in known.items():
        assert holds(rows[name]["range"], value), rows[name]
        assert rows[name]["value"] == pytest.approx(value, rel=0.07), rows[name]


def test_hw1_15_in_the_given_order(solve, course_data):
    cyclic = course_data / "hw1_15_train.dat", "--problem", "pla-cyclic"
    solution = solve(*cyclic)
    assert solution["updates"]["median"] == 45
    assert solution["w"] == pytest.approx([-3, 3.0841436, -1.583081, 2.391305, 4.5287635])
    data = solution["data"]
    assert (data["n"], data["d"], data["separable"]) == (400, 4, True)
    assert (data["R"] ** 2, data["rho"]) == pytest.approx((4.204673, 0.06645797))
    assert round(data["bound"], 1) == 952.0
    assert solve(*cyclic, "--set", "sign0=+1")["updates"]["median"] == 41


def test_hw1_15_in_a_random_cycle(solve, course_data):
    solution = solve(course_data / "hw1_15_train.dat", "--assignment", "ntu-coursera")
    assert solution["updates"]["sd"] == pytest.approx(11.7, rel=0.1)
    known = {"coursera-cyclic": 45, "coursera-shuffled": 39.9, "coursera-half-step": 39.9}
    assert_table(solution, known)


def test_hw1_18(solve, course_data):
    files = course_data / "hw1_18_train.dat", "--test", course_data / "hw1_18_test.dat"
    solution = solve(*files, "--assignment", "ntu-coursera")
    assert (solution["data"]["separable"], solution["setup"]["rule"]) == (False, "pocket")
    assert holds(solution["e_test"]["mean_range"], 0.133)
    assert holds(solution["without_pocket"]["e_test"]["mean_range"], 0.36)
    known = {"coursera-pocket-50": 0.133, "coursera-last-50": 0.36, "coursera-pocket-100": 0.116}
    assert_table(solution, known)


def test_fall_2020(solve, course_data):
    solution = solve(course_data / "hw1_train_2020fall.dat", "--assignment", "ntu-fall-2020")
    known = {"updates": 11, "w0": -7, "x0-ten": 15, "x0-zero": 17}
    assert_table(solution, {f"fall-2020-{name}": value for name, value in known.items()})


def test_fall_2024(solve, course_data):
    solution = solve(course_data / "rcv1_train_first200.binary", "--assignment", "ntu-fall-2024")
    known = {"updates": 102, "repeat": 102, "clean-share": 0.99}
    assert_table(solution, {f"fall-2024-{name}": value for name, value in known.items()})


def test_fall_2026(solve, course_data):
    solution = solve(course_data / "hw1_train_2026fall.dat", "--assignment", "ntu-fall-2026")
    data = solution["data"]
    assert (data["R"] ** 2, data["rho"]) == pytest.approx((13, 0.009541518))
    assert int(data["bound"]) == 142_793
    known = {"clean-share": 0, "updates": 1386, "norm": 75.3, "halved": 1386}
    known |= {"x0-half": 2194, "x0-zero": 12437}
    assert_table(solution, {f"fall-2026-{name}": value for name, value in known.items()})
    assert solution["table"][1]["value"] == solution["table"][3]["value"]
