"""answers.yaml as people type and save it."""

import pytest
import yaml

from grader.intake.submission import Submission
from grader.questions import blank_answers, mark_answers
from grader.result import Status

CLEAN = "pla-one-update: b\ntask-lottery:\n  verdict: no\n  reason: no-pattern\nbound-x0: 10\n"


@pytest.fixture(scope="module")
def task(asking):
    return asking("pla-one-update", "task-lottery", "bound-x0")


def statuses(checks):
    return [check.status for check in checks]


SAVED = {
    "byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "tabs": CLEAN.replace("  ", "\t").replace(": ", ":\t"),
    "a tab among spaces": CLEAN.replace("  ", "\t", 1),
    "pasted with its fences": f"```yaml\n{CLEAN}```",
    "wide spaces": CLEAN.replace("  ", "\u3000").replace(": ", ":\u00a0"),
    "full-width colons": CLEAN.replace(": ", "：").replace(":", "："),
    "no space after the colon": CLEAN.replace(": ", ":"),
    "capitals": CLEAN.upper(),
    "underscores": CLEAN.replace("-", "_"),
    "spaces in ids": CLEAN.replace("-", " "),
    "document marks": f"---\n{CLEAN}---\n",
    "the same answer twice": CLEAN + "pla-one-update: b\n",
    "added below the blanks": "pla-one-update:\ntask-lottery:\n  verdict:\n" + CLEAN,
    "other questions too": CLEAN + "winnow-when: a\n",
    "an alias": "x: &same b\n" + CLEAN.replace(": b", ": *same"),
    "rewritten by a program": yaml.safe_dump(yaml.safe_load(CLEAN)),
}


@pytest.mark.parametrize("how", SAVED)
def test_the_way_it_is_saved_does_not_matter(task, mark_file, how):
    assert statuses(mark_file(task, SAVED[how].encode())) == [Status.PASSED] * 3


@pytest.mark.parametrize("name", ["answers.yml", "hw1/Answers.YAML", "answers.yaml.txt"])
def test_nor_does_its_name(task, mark_file, name):
    assert statuses(mark_file(task, CLEAN, name)) == [Status.PASSED] * 3


def test_the_file_nearest_the_top_counts_and_rivals_are_named(task):
    def mark(files):
        return mark_answers(task, Submission("student-01", "student-01", files))

    clean = {"answers.yaml": CLEAN.encode()}
    assert statuses(mark(clean | {"old/answers.yaml": b""})) == [Status.PASSED] * 3
    assert "answers.yaml, answers.yml" in mark(clean | {"answers.yml": b""})[0].feedback.message


def test_no_file_is_missing_once(task, mark_file):
    checks = mark_file(task, CLEAN, "notes.txt")
    assert statuses(checks) == [Status.MISSING] * 3
    assert [check.cause for check in checks] == [None, "pla-one-update", "pla-one-update"]


def test_an_untouched_file_is_missing(asking, bank, mark_file):
    task = asking(*bank)
    blank = blank_answers(task)
    for content in "", blank, yaml.safe_dump(yaml.safe_load(blank)):
        assert set(statuses(mark_file(task, content))) == {Status.MISSING}


def test_two_answers_to_one_question_cost_only_that_one(task, mark_file):
    checks = mark_file(task, CLEAN + "pla-one-update: a\n")
    assert statuses(checks) == [Status.FAILED, Status.PASSED, Status.PASSED]
    assert "line 1" in checks[0].feedback.message
    assert "Line 6" in checks[0].feedback.message


@pytest.mark.parametrize(
    ("slip", "says"),
    [(("lottery", "lotery"), "`task-lotery` on line 2"), (("  ", ""), "Indent `verdict`")],
)
def test_a_misplaced_answer_is_pointed_out(task, mark_file, slip, says):
    checks = mark_file(task, CLEAN.replace(*slip))
    assert statuses(checks) == [Status.PASSED, Status.MISSING, Status.PASSED]
    assert says in checks[1].feedback.message


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
MALFORMED = {
    "colon in a value": ("x: a\ny: note: b\n", "line 2: This is not valid YAML"),
    "unclosed quote": ('x: a\ny: "b\nz: c\n', "line 2: This is not valid YAML"),
    "no colon": ("x: a\ny b\nz: c\n", "line 2: This is not valid YAML"),
    "uneven indent": ("x: a\ny:\n    v: no\n  r: 1\n", "line 4: This is not valid YAML"),
    "unknown alias": ("x: a\ny: *b\n", "line 2: This is not valid YAML"),
    "prose": ("\nmy answers are b and no\n", "line 2: This is not laid out"),
    "holds itself": ("x: a\ny: &y [*y]\n", "line 2: This is not laid out"),
    "Big5": ("x: a\ny: 沒有規律\n".encode("big5"), "line 2: This is not UTF-8"),
    "UTF-16": (CLEAN.encode("utf-16"), "line 1: This is not UTF-8"),
    "control character": ("x: 是\ny: \x1b[2J\n", "line 2: There is a control character"),
    "too large": ("#" * 256_001, "limit of 256,000 bytes"),
    "too long": ("x: " + "a" * 20_001, "line 1: The file passes the limit of 20,000 characters"),
    "long by aliases": (f"x: &x {'a' * 999}\ny: [{'*x, ' * 21}]", "line 2: The file passes"),
    "too deep": ("x: " + "[" * 20 + "]" * 20, "line 1: The file passes the limit of 20 levels"),
    "far too deep": ("x: " + "[" * 200_000, "nesting"),
    "too many aliases": (BOMB, "line 27: The file passes the limit of 50 aliases"),
}


@pytest.mark.parametrize("how", MALFORMED)
def test_a_malformed_file_fails_once_with_its_place(task, mark_file, how):
    content, says = MALFORMED[how]
    first, *others = checks = mark_file(task, content)
    assert statuses(checks) == [Status.FAILED] * 3
    assert first.feedback.message.startswith("answers.yaml")
    assert says in first.feedback.message
    assert [check.cause for check in others] == [first.id] * 2
    assert sum(check.max_score for check in checks) == pytest.approx(task.points)


def test_that_message_is_not_put_under_a_hidden_question(asking, mark_file):
    task = asking("pla-one-update", "bound-x0", hidden=("pla-one-update",))
    assert [check.cause for check in mark_file(task, "[")] == ["bound-x0", None]
