"""Which definition is graded, and what the student is told when there is none."""

import pytest

from grader.python.loading import LoadError

GOOD = "def f():\n    return 1\n"
STARTER = 'def f():\n    """Return w."""\n    raise NotImplementedError("write me")\n'


def fault(code, name="f"):
    with pytest.raises(LoadError) as raised:
        code.function(name)
    return raised.value.fault


@pytest.mark.parametrize(
    "name",
    ["PLA.PY", "pla (1).py", "pla.py.txt", "作業 1/hw-1.v2.py", "random.py", "a/__init__.py"],
)
def test_any_file_name(program, name):
    assert program({name: GOOD}).function("f")() == 1


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbfdef f():\r\n    return 1\r\n",
        b"def f():\r    return 1\r",
        "def f():\n    return 1  # 感知器\n".encode(),
        "def f():\n    return 1  # 成功\n".encode("cp950"),
        "# coding: cp950\ndef f():\n    return len('功')\n".encode("cp950"),
    ],
)
def test_source_is_decoded_as_python_does(program, tmp_path, content):
    (tmp_path / "a.py").write_bytes(content)
    assert program({}).function("f")() == 1


@pytest.mark.parametrize(
    "other",
    [
        STARTER,
        GOOD,
        "# A copy.\ndef f():\n\n  return 1\nprint(f())",
        "from b import f",
        "from absent import f",
        "import b\nf = b.f",
        "f = open('data')",
        "f = 3",
        "def f(:\n    return 2",
        "class A:\n    def f(self): return 2",
    ],
)
@pytest.mark.parametrize("file", ["a.py", "c.py"])
def test_not_a_rival(program, other, file):
    assert program({file: other, "b.py": GOOD}).function("f")() == 1


def test_a_wrapper_is_graded_and_not_what_it_wraps(program):
    files = {"a.py": "def f(): return 0", "b.py": "import a\ndef f(): return a.f() + 1"}
    assert program(files).function("f")() == 1


@pytest.mark.parametrize("texts", [(GOOD, "def f(): return 2"), ("K = 1", "K = 2")])
def test_rivals_are_both_named(program, texts):
    a, b = (text if "def" in text else f"def f(): return K\n{text}" for text in texts)
    found = fault(program({"a.py": a, "hw/b.ipynb": ["1", b]}))
    assert found.kind == "ambiguous"
    assert "a.py, line 1 and in hw/b.ipynb, cell 2" in found.message


@pytest.mark.parametrize("files", [STARTER, {"a.py": "from b import f", "b.py": STARTER}])
def test_an_untouched_starter_is_missing(program, files):
    found = fault(program(files))
    assert found.kind == "missing"
    assert "not written yet" in found.message


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ("def PLA_Cyclic(): return 1", "If you meant PLA_Cyclic in solution.py, rename it"),
        ("def pla_cylic(): return 1", "pla_cylic in solution.py"),
        ("def pla(): return 1", "pla in solution.py"),
        ("class A:\n    def pla_cyclic(self): return 1", "Move it to the top level"),
        ("if __name__ == '__main__':\n    def pla_cyclic(): return 1", "Move it to the top level"),
        ("pla_cyclic = int('3')", "is not a function"),
        ({"report.txt": "def pla_cyclic(): return 1"}, "no Python file or notebook"),
    ],
)
def test_a_missing_function_says_what_to_do(program, files, words):
    found = fault(program(files), "pla_cyclic")
    assert found.kind == "missing"
    assert words in found.message


def test_an_unwritten_starter_is_not_suggested(program):
    found = fault(program("def pla_repeat(): raise NotImplementedError"), "pla_rep")
    assert "meant" not in found.message


def test_lists_definitions_and_loads_any_of_them(program):
    code = program({"a.py": GOOD + "class P:\n    k = f()", "b.py": "def f(x, y): return 2\n1 / 0"})
    assert [(d.file, d.name) for d in code.definitions()] == [
        ("a.py", "f"),
        ("a.py", "P"),
        ("b.py", "f"),
    ]
    assert code.function("P", file="a.py").k == 1
    assert code.function("f", file="b.py")(0, 0) == 2


def test_only_the_students_frames_have_an_excerpt(program):
    code = program({"hw/a.py": "\n" * 4 + GOOD})
    excerpt = code.excerpt(code.function("f").__code__.co_filename, 6)
    assert (excerpt.file, excerpt.lines[excerpt.line - excerpt.first_line]) == (
        "hw/a.py",
        "    return 1",
    )
    assert code.excerpt(__file__, 1) is None
