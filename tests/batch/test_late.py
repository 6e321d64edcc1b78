"""The deadline is 23:59 at UTC+8, with 30 minutes' grace. Each begun day costs a fifth of 9."""

import json
import shutil

CASES = {
    "early": ("2026-10-01T10:00:00+08:00", None, "9"),
    "end-of-grace": ("2026-10-06T00:29:00+08:00", None, "9"),
    "just-after": ("2026-10-06T00:29:01+08:00", None, "7.2"),
    "in-time-in-the-west": ("2026-10-05T09:00:00-07:00", None, "9"),
    "late-in-the-west": ("2026-10-05T10:00:00-07:00", None, "7.2"),
    "one-whole-day": ("2026-10-07T00:29:00+08:00", None, "7.2"),
    "three-days": ("2026-10-08T12:00:00+08:00", None, "3.6"),
    "a-month": ("2026-11-05T12:00:00+08:00", None, "0"),
    "extended": ("2026-10-08T12:00:00+08:00", "extension,3", "9"),
    "not-extended-enough": ("2026-10-08T12:00:00+08:00", "extension,1.5", "7.2"),
    "forgiven": ("2026-10-08T12:00:00+08:00", "days-late,0", "9"),
}


def test_the_late_policy(course, write):
    metadata = {}
    for n, (student, (time, _, _)) in enumerate(CASES.items()):
        course.submit(f"submission_{n}/")
        metadata[f"submission_{n}"] = {":submitters": [{":sid": student}], ":created_at": time}
    write(course.home / "class/submission_metadata.yml", json.dumps(metadata))
    course.set_deadline()
    course.grade()
    course.decide(*(f"{student},{row}" for student, (_, row, _) in CASES.items() if row))
    assert course.run("export", "results").stderr == ""
    assert course.column("export/marks.csv", "mark") == {s: case[2] for s, case in CASES.items()}
    assert set(course.column("grades.csv", "score").values()) == {"9"}
    assert "3 days late, which costs 60% of the score" in course.report("three-days")
    assert "Your mark is 3.6 of 15" in course.report("three-days")
    assert "late" not in json.dumps(course.result("extended")["remarks"])


def test_a_time_without_a_zone_is_in_the_deadlines(course):
    course.submit("HW_early_attempt_2026-10-06-00-20-00_")
    course.submit("HW_late_attempt_2026-10-06-00-40-00_")
    course.set_deadline()
    course.grade()
    course.run("export", "results")
    assert course.column("export/marks.csv", "mark") == {"early": "9", "late": "7.2"}


def test_an_extension_over_a_clock_change_ends_on_the_local_clock(course, samples):
    shutil.copytree(samples / "extension-over-clock-change", course.home, dirs_exist_ok=True)
    course.rerun("export.zip", "--assignment", "hw.toml")
    course.decide("101,extension,3")
    course.marks()
    assert course.column("export/marks.csv", "days_late")["101"] == "1"
    course.edit("hw.toml", "[late]", '[late]\ntime_zone = "America/New_York"')
    course.rerun()
    assert course.marks()["101"] == "10"
