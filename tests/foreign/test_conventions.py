"""Each sample is right as it stands, and wrong after the one edit that its header gives.

# problem: the ids that it solves
# notes: those that it gets besides `called-as`
# wrong: label | text | what replaces its last occurrence
"""

import re
from pathlib import Path

import pytest

HEADER = re.compile(r"^# (problem|notes|wrong): (.*)\n", re.MULTILINE)


def samples():
    for file in sorted(Path(__file__).with_name("samples").glob("*.py")):
        text = file.read_text("utf-8")
        yield pytest.param(HEADER.sub("", text), dict(HEADER.findall(text)), id=file.stem)


@pytest.mark.parametrize(("code", "header"), list(samples()))
def test_the_right_form_passes(check, code, header):
    for problem in header["problem"].split():
        result = check(code, problem)
        assert (result.status, result.mistakes) == ("passed", ())
        assert {*result.notes} - {"slow"} == {"called-as", *header.get("notes", "").split()}


@pytest.mark.parametrize(("code", "header"), list(samples()))
def test_the_wrong_form_is_named(check, code, header):
    label, right, wrong = header["wrong"].split(" | ")
    result = check(wrong.join(code.rsplit(right, 1)), header["problem"].split()[0])
    assert result.status == "failed"
    assert label in result.mistakes
