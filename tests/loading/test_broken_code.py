"""A syntax error costs only what depends on it."""

import pytest

from grader.python.loading import LoadError

BEFORE = '''\
import functools
TABLE = [
1, 2,
]
@functools.cache
def before():
    """Text at the
left margin.
def after(): no
"""
    return sum(TABLE)
'''
AFTER = '''\
try:
    K = 4
except NameError:
    K = 0
def after():
    """Four."""
    return K
def caller():
    return broken()
'''
# Each with the line of its error.
BROKEN = {
    "no colon": ("def broken()\n    return 1\n", 1),
    "open bracket": ("def broken():\n    w = max(1,\n    return w\n", 2),
    "open string": ('def broken():\n    w = "one\n    return w\n', 2),
    "open docstring": ('def broken():\n    """One.\n    return 1\n', 2),
    "indentation": ("def broken():\n    w = 1\n      return w\n", 3),
    "no body": ("def broken():\n", 1),
    "tabs": ("def broken():\n        w = 1\n\treturn w\n", 3),
    "full-width bracket": ("def broken():\n    return max（1, 2）\n", 2),
    "stray word": ("def broken():\n    show 'w'\n", 2),
    "break outside a loop": ("def broken():\n    break\n", 2),
    "return at the margin": ("def broken():\n    w = 1\nreturn w\n", 3),
    "line at the margin": ("def broken():\n    w = 1\nt = 0\n    return w\n", 4),
    "loop at the margin": ("def broken():\n    w = 1\nwhile w:\n    return w\n", 4),
    "decorated": ("@functools.cache\ndef broken(:\n    return 1\n", 2),
    "constant": ("broken = (lambda: 1))\n", 1),
}


@pytest.mark.parametrize(("text", "line"), BROKEN.values(), ids=BROKEN)
def test_in_another_function_of_the_same_file(program, text, line):
    code = program(BEFORE + text + AFTER)
    assert (code.function("before")(), code.function("after")()) == (3, 4)
    for name in "broken", "caller":
        with pytest.raises(LoadError) as raised:
            code.function(name)
        fault = raised.value.fault
        assert (fault.kind, fault.excerpt.line) == ("syntax-error", BEFORE.count("\n") + line)


@pytest.mark.parametrize("text", ["print 'w'", "!pip install numpy", "```", "Question 2: why?"])
def test_in_a_stray_line(program, text):
    assert program(f"{text}\ndef f():\n    return 1\n{text}\n").function("f")() == 1


def test_in_another_file(program):
    files = {"a.py": "from b import g\ndef f(): return g()", "b.py": "def g(): return 1\ndef h(:"}
    assert program(files | {"c.py": "f("}).function("f")() == 1


def test_in_a_sibling_that_is_needed(program):
    with pytest.raises(LoadError) as raised:
        program({"a.py": "import b\ndef f(): return b.g()", "b.py": "\ndef g(:"}).function("f")
    assert (raised.value.fault.excerpt.file, raised.value.fault.excerpt.line) == ("b.py", 2)


def test_a_notebook_as_it_comes_from_colab(program, capsys):
    cells = [
        "from google.colab import drive\ndrive.mount('/content/drive')",
        "!pip install numpy\n%matplotlib inline\nimport numpy as np\nfiles = !ls\nnp.sum?",
        "%%bash\nK=0\nls",
        "def f(): return 'first draft'",
        "%%time\nK = 2\nif K:\n    !echo hello\n    %time J = 3\n%run helpers.py",
        "def f():\n    return np.sum([K, J, L]) % 100",
        "def f():\n    return np.sum([K, J, L]) % 100",
        "def f(:",
        "this is not Python",
        "print(f())",
    ]
    assert program({"hw1 (1).ipynb": cells, "helpers.py": "L = 4"}).function("f")() == 9
    assert capsys.readouterr().out == ""


def test_a_notebook_is_the_main_program(program):
    cells = ["if __name__ == '__main__':\n    K = 1\n    input()", "def f(): return K"]
    assert program({"a.ipynb": cells}).function("f")() == 1


def test_errors_in_a_notebook_name_the_cell(program):
    code = program({"a.ipynb": ["1", "%time 1\ndef f():\n    return {}[0]", "\ndef g(:"]})
    excerpt = code.excerpt(code.function("f").__code__.co_filename, 3)
    assert (excerpt.file, excerpt.cell, excerpt.lines[-1]) == ("a.ipynb", 2, "    return {}[0]")
    with pytest.raises(LoadError) as raised:
        code.function("g")
    assert (raised.value.fault.excerpt.cell, raised.value.fault.excerpt.line) == (3, 1)
