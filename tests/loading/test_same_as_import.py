"""Where a plain import works, `f()` gives what it would give then."""

import random
import subprocess
import sys

import pytest

SCRIPTS = {
    "constant changed later": "K = 1\ndef f(): return K\nK = K + 1\nK *= 5",
    "item assigned": "C = {'x': 1}\ndef f(): return C\nC['x'] = 2\nC.update(y=3)\ndel C['x']",
    "changed through an alias": "C = {}\nc = C\nc['x'] = 1\ndef f(): return C",
    "part changed later": "B = []\nA = {'b': B}\nB.append(1)\ndef f(): return A",
    "rows changed in a loop": "T = [[], []]\nfor row in T: row.append(1)\ndef f(): return T",
    "default changed later": "L = []\ndef f(l=L): return l\nL += [1]",
    "default fixed earlier": "K = 1\ndef f(k=K): return k, K\nK = 2",
    "popped for its value": "L = [1, 2]\nlast = L.pop()\ndef f(): return L",
    "set by a set-up call": "K = 0\ndef f(): return K\ndef up():\n global K\n K = 3\nup()",
    "set two calls deep": (
        "def a(k):\n global K\n K = k\ndef b(): a(J)\nJ = 4\nb()\nJ = 5\ndef f(): return K"
    ),
    "set by a main that calls it": (
        "K = None\ndef f(): return K\ndef main():\n global K\n K = 2\n f()\nmain()"
    ),
    "imported by a set-up call": (
        "def up():\n global math\n import math\nup()\ndef f(): return math.pi"
    ),
    "argument changed": (
        "def put(d): d['x'] = 1\ndef up(n, d): put(d)\nC = {}\nup(0, d=C)\ndef f(): return C"
    ),
    "local alias changed": "C = {}\ndef up():\n c = C\n c['x'] = 1\nup()\ndef f(): return C",
    "method changes its object": (
        "class S:\n k = 0\n def tune(self, k): self._put(k)\n def _put(self, k): self.k = k\n"
        "s = S()\ns.tune(2)\ndef f(): return s.k"
    ),
    "class attribute": "K = 2\nclass S:\n K = K + 1\n J = K\nS.J += 1\ndef f(): return S.J, S.K",
    "setattr": "class S: pass\nsetattr(S, 'k', 1)\ndef f(): return S.k",
    "function attribute": "def f(): return f.k\nf.k = 7",
    "subclass registers itself": (
        "class B:\n kinds = []\n def __init_subclass__(cls): cls.kinds.append(cls.__name__)\n"
        "class A(B): pass\ndef f(): return B.kinds"
    ),
    "decorator": "K = 2\ndef twice(g): return lambda: K * g()\n@twice\ndef f(): return 3",
    "wrapped afterwards": "def twice(g): return lambda: 2 * g()\ndef f(): return 3\nf = twice(f)",
    "registry": (
        "R = {}\ndef add(g):\n R[g.__name__] = g\n return g\n"
        "@add\ndef g(): return K\nK = 9\ndef f(): return R['g']()"
    ),
    "single dispatch": (
        "import functools\n@functools.singledispatch\ndef g(x): return 0\n"
        "@g.register\ndef _(x: int): return 1\ndef f(): return g(1)"
    ),
    "made by a factory": "def make(k): return lambda: k + J\nf = make(1)\nf = make(2)\nJ = 1",
    "returned by a function": "def g(): return K\ndef pick(): return g\nf = pick()\nK = 1",
    "object made by a function": (
        "class S:\n def k(self): return K\ndef make(): return S()\ns = make()\nK = 1\n"
        "def f(): return s.k()"
    ),
    "another name": "def train(): return 4\nf = train",
    "optional import": (
        "try:\n import absent\n FAST = True\nexcept ImportError:\n FAST = False\n"
        "def f(): return FAST"
    ),
    "flag set before a try": (
        "FAST = False\ntry:\n import absent\n FAST = True\nexcept ImportError: pass\n"
        "def f(): return FAST"
    ),
    "stand-in decorator": (
        "try:\n from absent import jit\nexcept ImportError as e:\n def jit(g): return g\n"
        "@jit\ndef f(): return 1"
    ),
    "suppressed import": (
        "import contextlib\nK = 1\nwith contextlib.suppress(ImportError):\n import absent\n K = 2\n"
        "def f(): return K"
    ),
    "star import": "e = 1\nfrom math import *\ndef f(): return e, pow(2, 2), floor(pi)",
    "submodules": "import xml.dom\nimport xml.sax\ndef f(): return xml.dom.__name__",
    "future annotations": "from __future__ import annotations\ndef f() -> Later: return 1",
    "dataclass": (
        "from __future__ import annotations\nfrom dataclasses import dataclass\n"
        "@dataclass\nclass P:\n k: int = 3\ndef f(): return P().k"
    ),
    "branches": "import sys\nif sys.maxsize < 0: K = 1\nelse: K = 2\ndef f(): return K",
    "main guard": "K = 1\ndef f(): return K\nif __name__ == '__main__': K = 2\nelse: K += 5",
    "loop with a break": (
        "K = 0\nfor i in range(9):\n if i == 1: continue\n K += i\n if i > 3: break\n"
        "else: K = -1\ndef f(): return K"
    ),
    "loop that carries values": (
        "a, b, n = 0, 1, 0\nwhile n < 9:\n K = a\n a = b\n b = K + b\n n += 1\ndef f(): return K"
    ),
    "value kept by an early continue": (
        "t = 0\nL = []\nfor i in range(4):\n L.append(t)\n t = 5\n if i % 2: continue\n t = 7\n"
        "def f(): return L"
    ),
    "value kept by an exception": (
        "try:\n K = 1\n int('x')\n K = 2\nexcept ValueError: pass\ndef f(): return K"
    ),
    "left by a sweep": "def f(): return ETA\nfor ETA in (1, 2): print(end='' * f())",
    "match": "K = 0\nmatch [1, 2]:\n case [1, J]: K = J\ndef f(): return K",
    "walrus": "L = [K := n for n in range(3)]\ndef f(): return K",
    "comprehension": "n = [1, 2]\nJ = 2\nK = [n * J for n in n]\ndef f(): return K",
    "closure": "K = 1\ndef f():\n def g(): return K\n return g()\nK = 2",
    "name hidden in an inner function": "K = 1\ndef f():\n g = lambda K: K\n return g(2) + K",
    "key function": "J = -1\nK = sorted([1, 2], key=lambda n: n * J)\nJ = 1\ndef f(): return K",
    "property": "class S:\n @property\n def k(self): return J\nJ = 1\nK = S().k\ndef f(): return K",
    "seeded constant": (
        "import random\nrandom.seed(1)\nA = random.random()\nB = random.random()\ndef f(): return B"
    ),
    "own generator": (
        "from random import Random\nr = Random(1)\nA = r.random()\nB = r.choice(range(99))\n"
        "def f(): return B"
    ),
    "recursion limit": (
        "import sys\nsys.setrecursionlimit(4321)\ndef f(): return sys.getrecursionlimit()"
    ),
    "looked up by text": "def g(): return K\nK = 3\ndef f(): return globals()['g']()",
    "bound by text": "globals()['K'] = 1\nexec('J = 2')\ndef f(): return K, J",
    "percent at the start of a line": "K = (7\n% 4)\ndef f(): return K",
    "deleted": "len = 3\ndel len\ndef f(): return len([])",
}

PROJECTS = {
    "sibling": {"solution.py": "from h import g\ndef f(): return g()", "h.py": "def g(): return 1"},
    "sibling's constant replaced": {
        "solution.py": "import h\nh.K = 2\nh.C['x'] = 1\ndef f(): return h.g()",
        "h.py": "K = 1\nC = {}\ndef g(): return K, C",
    },
    "sibling set up": {
        "solution.py": "from h import C, g, up, put as p\nup()\np(C)\ndef f(): return g()",
        "h.py": "C = {}\ndef up():\n global K\n K = 1\ndef put(c): c[1] = 2\ndef g(): return K, C",
    },
    "sibling registers itself": {
        "solution.py": "import table, extra\ndef f(): return table.T",
        "table.py": "T = []",
        "extra.py": "import table\ntable.T.append(1)",
    },
    "star from a sibling": {
        "solution.py": "K = J = 1\nfrom h import *\ndef f(): return K, J, g()",
        "h.py": "__all__ = ['K', 'g', 'unused']\nK = J = unused = 2\ndef g(): return 3",
    },
    "star through a sibling": {
        "solution.py": "from h import *\ndef f(): return floor(2.5), os.sep",
        "h.py": "from math import *\nimport os",
    },
    "imported inside the function": {
        "solution.py": "def f():\n import h\n from h import K, J\n return h.g(), K",
        "h.py": "K = 1\nJ = 2\ndef g(): return 3",
    },
    "package": {
        "solution.py": "import p.a.b\nfrom p import c, g\ndef f(): return p.a.b.K, c.J, g()",
        "p/__init__.py": "from .g import g",
        "p/g.py": "def g(): return 3",
        "p/a/b.py": "from ..c import J\nK = J + 1",
        "p/c.py": "J = 1",
    },
    "circular": {
        "solution.py": "import h\nK = 1\ndef f(): return h.g()",
        "h.py": "import solution\ndef g(): return solution.K",
    },
    "module as a value": {
        "solution.py": "import h\nm = h\ndef f(): return getattr(m, 'g')()",
        "h.py": "K = 1\ndef g(): return K",
    },
    "folder added to the path": {
        "solution.py": "import sys\nsys.path.append('src')\nimport h\ndef f(): return h.K",
        "src/h.py": "K = 1",
    },
    "imported by text": {
        "solution.py": "import importlib\nh = importlib.import_module('h-1')\ndef f(): return h.K",
        "h-1.py": "K = 1",
    },
    "named like a library": {
        "solution.py": "from statistics import middle\ndef f(): return middle()",
        "statistics.py": "def middle(): return 1",
    },
    "file beside the code": {
        "solution.py": "with open('k.txt') as file: K = int(file.read())\ndef f(): return K",
        "k.txt": "5",
    },
}


@pytest.fixture(autouse=True)
def usual_recursion_limit():
    limit = sys.getrecursionlimit()
    yield
    sys.setrecursionlimit(limit)


@pytest.mark.parametrize("files", (SCRIPTS | PROJECTS).values(), ids=SCRIPTS | PROJECTS)
def test_gives_what_a_plain_import_gives(program, tmp_path, files):
    loaded = repr(program(files).function("f")())
    command = [sys.executable, "-S", "-B", "-c", "import solution; print(repr(solution.f()))"]
    assert loaded == subprocess.check_output(command, cwd=tmp_path, text=True).strip()


def random_block(draw, depth=0):
    for _ in range(draw.randint(1, 3) if depth else 12):
        a, b, c = draw.choices("abcd", k=3)
        x, y = draw.choices("xyz", k=2)
        simple = [
            f"{a} = ({b} + {c} + 1) % 7",
            f"{a} += {b}",
            f"{a}, {b} = {b}, {c}",
            f"{a} = len({x})",
            f"{x} = {y}",
            f"{x} = [{a}]",
            f"{x}.append({a})",
            f"{x}[0] = {a}",
            f"put({x}, {a})",
            f"{a} = get()",
            f"def get(): return {a} + {x}[0]",
            f"def set_up():\n global {a}\n {a} = {b} + get()",
            "set_up()",
        ]
        compound = [
            f"if {a} % 2:\nBLOCK\nelse:\nBLOCK",
            f"for {a} in range({b} % 3):\nBLOCK\n if {c} % 2: {draw.choice(['break', 'continue'])}"
            "\nBLOCK",
            f"try:\nBLOCK\n 1 / ({a} % 2)\nBLOCK\nexcept ZeroDivisionError:\nBLOCK",
        ]
        text = draw.choice(simple + compound if depth < 2 else simple)
        for line in text.split("\n"):
            yield from random_block(draw, depth + 1) if line == "BLOCK" else [" " * depth + line]


@pytest.mark.parametrize("seed", range(10))
def test_random_programs_give_what_running_them_whole_gives(program, seed):
    draw = random.Random(seed)
    start = (
        "a, b, c, d = 1, 2, 3, 4\nx = [1]\ny = [2]\nz = [3]\n"
        "def put(items, item): items.append(item)\ndef get(): return 0\ndef set_up(): pass\n"
    )
    for _ in range(15):
        text = start + "\n".join(random_block(draw)) + f"\ndef f(): return {draw.choice('abxy')}"
        whole = {}
        exec(text, whole)
        assert program(text).function("f")() == whole["f"](), text
