"""Code that the loader cannot read is held, and a backup is no rival."""

import json
import sys

import pytest

from grader.python.loading import LoadError

GOOD, OTHER = "def f():\n    return 1\n", "def f():\n    return 2\n"
STARTER = "def f():\n    raise NotImplementedError\n"
IN_R = json.dumps({"cells": [], "metadata": {"kernelspec": {"language": "R"}}})


def fault(code):
    with pytest.raises(LoadError) as raised:
        code.function("f")()
    return raised.value.fault


def test_python_2_that_cannot_be_translated(program):
    found = fault(program("def f():\n    print 'w'\ndef g(:\n"))
    assert (found.kind, "Python 2" in found.message) == ("unsupported", True)


@pytest.mark.parametrize(
    "line", ["print('a' 1)", "x = (1  # print w", "x = 'print w <> 1' 2", "for n in range(3)"]
)
def test_an_ordinary_syntax_error_still_fails(program, line):
    assert fault(program(f"def f():\n    {line}\n")).kind == "syntax-error"


def test_an_exponent_is_no_octal_number_of_python_2(program):
    assert fault(program("def f(w):\n    while w > 1e-05\n        pass\n")).kind == "syntax-error"


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="this Python runs it")
def test_a_later_python(program):
    assert fault(program('def f():\n    return f"{d["w"]}"\n')).kind == "unsupported"


@pytest.mark.parametrize("line", ["權重 = 1", "print('成功')"])
def test_big5_outside_a_comment(program, tmp_path, line):
    (tmp_path / "a.py").write_bytes(f"def f():\n    {line}\n".encode("cp950"))
    assert fault(program({})).kind == "unsupported"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.ipynb", '{"cells": [{"source": "def f'),
        ("a.ipynb", IN_R),
        ("a.py", "d\0e\0f\0"),
        ("a.py", "{\\rtf1 def f():}"),
        ("a.py", f"# coding: rot13\n{GOOD}"),
    ],
)
def test_an_unreadable_file_holds_only_what_is_otherwise_missing(program, name, text):
    for others in {}, {"solution.py": STARTER}:
        found = fault(program({name: text} | others))
        assert (found.kind, name in found.message) == ("unsupported", True)
    assert program({"solution.py": GOOD}).function("f")() == 1


def test_an_unreadable_helper(program):
    files = {"a.py": "import b\ndef f(): return b.g()", "b.py": "d\0e\0f\0"}
    assert fault(program(files)).kind == "unsupported"


def test_an_empty_notebook_is_no_work(program):
    assert fault(program({"a.ipynb": "", "solution.py": STARTER})).kind == "missing"


@pytest.mark.parametrize(
    ("graded", "other"),
    [
        *(("solution.py", name) for name in ["solution_old.py", "a.py", "solution (1).py"]),
        *(("hw/solution.py", name) for name in ["old/solution.py", "solution copy.py"]),
        ("pla.py", "backup/solution.py"),
    ],
)
def test_a_backup_gives_way(program, graded, other):
    assert program({graded: GOOD, other: OTHER}).function("f")() == 1


@pytest.mark.parametrize(
    "names", [("solution.py", "solution_final.py"), ("a/solution.py", "b/solution.py")]
)
def test_true_rivals(program, names):
    assert fault(program(dict(zip(names, (GOOD, OTHER), strict=True)))).kind == "ambiguous"
