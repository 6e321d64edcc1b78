"""Python 2 computes what it did then, and a notebook what it does under Run All."""

import pytest


@pytest.mark.parametrize(
    ("body", "value"),
    [
        ("print 'w', 1,\n    return 7 / 2, 7 / 2.0", (3, 3.5)),
        ("w = [1, 1.0]\n    for n in xrange(2): w[n] /= 2\n    return w", [0, 0.5]),
        (
            "print 1\n    n, x = 7, 7.0\n    n /= 2; x /= 2\n    return range(n), x",
            ([0, 1, 2], 3.5),
        ),
        ("print 1\n    r = range(2)\n    r.reverse()\n    return r + map(int, '2')", [1, 0, 2]),
        ("try: raise ValueError, 'w'\n    except ValueError, e: return `10L`, 1 <> 2", ("10", 1)),
        ("if 1:\n\tprint 1\n        return (lambda (a, b): b)((1, 2))", 2),
        ("print 'a slip in Python 3'\n    return f'{1 / 2}'", "0.5"),
    ],
)
def test_python_2(program, body, value):
    assert program(f"def f():\n    {body}\n").function("f")() == value


@pytest.mark.parametrize(("number", "half"), [("7", 3), ("7.0", 3.5)])
def test_python_2_divides_an_array_in_place(program, number, half):
    code = f"from numpy import array\nw = array([{number}])\nv = w\nv /= 2\nprint v\n"
    assert program(f"{code}def f(): return w.tolist()\n").function("f")() == [half]


def test_python_2_that_asks_for_true_division(program):
    code = "from __future__ import division\ndef f():\n    print 1\n    return 1 / 2\n"
    assert program(code).function("f")() == 0.5


def test_python_3_that_defines_an_old_name(program):
    code = "xrange = range\ndef f():\n    return len(xrange(1)) / 2\n"
    assert program(code).function("f")() == 0.5


def test_written_files_are_modules_of_their_own(program):
    cells = [
        "%%writefile tools.py\nk = 0",
        "%%writefile tools.py\nk = 1",
        "%%writefile -a tools.py\ndef g(): return k",
        "k = 2\nimport tools\ndef f(): return tools.g(), k",
    ]
    assert program({"a.ipynb": cells}).function("f")() == (1, 2)


def test_a_function_in_a_written_file(program):
    assert program({"a.ipynb": ["%%writefile b.py\ndef f(): return 1"]}).function("f")() == 1


def test_a_notebook_of_format_3(program):
    cells = '[{"cell_type": "code", "input": ["def f():\\n", "    return 3"]}]'
    notebook = f'{{"nbformat": 3, "worksheets": [{{"cells": {cells}}}]}}'
    assert program({"a.ipynb": notebook}).function("f")() == 3


def test_pylab_and_display(program):
    cells = ["%pylab inline", "def f():\n    display(1)\n    return np.sum(ones(2))"]
    assert program({"a.ipynb": cells}).function("f")() == 2


def test_an_exported_notebook(program):
    code = """
get_ipython().system('ls')
get_ipython().run_line_magic('time', 'k = 3')
get_ipython().run_cell_magic('bash', '', 'k=4')
get_ipython().run_cell_magic('time', '', 'def f():\\n    return k\\n')
"""
    assert program(code).function("f")() == 3
