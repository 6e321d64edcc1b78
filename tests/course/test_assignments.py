from datetime import datetime

import pytest

from grader.course.presets import built_in_assignments
from grader.grading.assignments import load_assignment

TEXT = """\
title = "作業一"
seed = 7

[settings]
sign0 = "+1"
patience = 3

[problems.pla-cyclic]
points = 2.5
sign0 = "mistake"
hidden = ["tie"]

[problems.pla-random]
"""


def settled(assignment):
    tasks = {t.problem.id: (t.points, t.settings, t.seed, t.hidden) for t in assignment.tasks}
    return assignment.title, tasks


@pytest.fixture
def file(tmp_path, write):
    return write(tmp_path / "hw.toml", TEXT)


def test_the_command_line_beats_a_problems_table_which_beats_the_shared_settings(file):
    cyclic, random = load_assignment(file).tasks
    assert (cyclic.points, cyclic.settings["sign0"], cyclic.seed) == (2.5, "mistake", 7)
    assert (random.points, random.settings["sign0"], random.settings["patience"]) == (10, "+1", 3)

    tasks = load_assignment(file, settings=["sign0 = −1"], seed=8).tasks
    assert {(task.settings["sign0"], task.seed) for task in tasks} == {("-1", 8)}


def test_choosing_a_problem_changes_nothing_about_it(file):
    (alone,) = load_assignment(file, problems=["pla-random", "pla-random"]).tasks
    together = load_assignment(file).tasks[1]
    assert (alone.settings, alone.risk, alone.seed) == (together.settings, 5e-7, together.seed)


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n"),
        TEXT.replace('"+1"', "+1"),
        TEXT.replace('"mistake"', "' Mistake '"),
        TEXT.replace("patience = 3", 'patience = "3"'),
        TEXT.replace("patience = 3", "\tpatience = 3.0  # N = 256"),
    ],
)
def test_a_file_as_people_save_it_means_the_same(file, saved):
    clean = settled(load_assignment(file))
    file.write_bytes(saved.encode())
    assert settled(load_assignment(file)) == clean


def test_data_is_found_from_the_files_folder_and_cut_to_its_rows(tmp_path, write):
    write(tmp_path / "course/data/a.dat", "1 2 1\n-3 -4 -1\n1 2 -1\n")
    text = "[problems.pla-cyclic]\ndata = 'data/a.dat'\nrows = 2"
    (task,) = load_assignment(write(tmp_path / "course/hw.toml", text)).tasks
    assert task.data.X.tolist() == [[1, 2], [-3, -4]]


def test_data_goes_to_the_problems_that_can_use_it(tmp_path, write):
    data = write(tmp_path / "a.dat", "1 2 1\n1 2 -1\n")
    cyclic, pocket = load_assignment(problems=["pla-cyclic", "pocket"], data=data).tasks
    assert (cyclic.data, pocket.data.name) == (None, "a.dat")
    assert cyclic.unused_data.startswith("a.dat is not linearly separable")


@pytest.mark.parametrize("name", built_in_assignments())
def test_a_built_in_assignment_loads_and_has_no_seed_to_pass_for_a_secret(name):
    assignment = load_assignment(name)
    assert assignment.description
    assert assignment.seed == 0


def test_an_assignment_knows_whether_it_was_given_a_seed_and_what_it_was_read_from(file, write):
    data = write(file.with_name("a.dat"), "1 2 1\n-3 -4 -1\n")
    assert load_assignment(file, data=data).files == (file, data)
    assert load_assignment(file).has_seed
    assert load_assignment(seed=0).has_seed
    assert not load_assignment().has_seed


@pytest.mark.parametrize(
    ("deadline", "zone", "days", "due"),
    [
        ("2026-10-30T23:59:00", "America/New_York", 0, "2026-10-30T23:59-04:00"),
        ("2026-10-30T23:59:00", "America/New_York", 3, "2026-11-02T23:59-05:00"),
        ("2026-10-30T23:59:00-04:00", "America/New_York", 3, "2026-11-02T23:59-05:00"),
        ("2026-10-30T23:59:00-04:00", "", 3, "2026-11-02T23:59-04:00"),
        ("2026-10-30T23:59:00", "America/New_York", 0.5, "2026-10-31T11:59-04:00"),
        ("2026-10-31T01:30:00", "America/New_York", 1, "2026-11-01T01:30-05:00"),
        ("2026-11-01T01:30:00-04:00", "America/New_York", 0, "2026-11-01T01:30-04:00"),
        ("2027-03-27T23:59:00", "Europe/Berlin", 1, "2027-03-28T23:59+02:00"),
        ("2027-03-27T02:30:00", "Europe/Berlin", 1, "2027-03-28T03:30+02:00"),
    ],
)
def test_an_extension_ends_at_the_same_time_on_the_local_clock(file, deadline, zone, days, due):
    late = f"[late]\ndeadline = {deadline}\npenalty_per_day = 0.1\ntime_zone = '{zone}'"
    file.write_text(TEXT + late, encoding="utf-8")
    assert load_assignment(file).late.deadline_after(days) == datetime.fromisoformat(due)
