"""Numbers as people type them, or paste them from Python, LaTeX or a paper."""

import json
import random
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from grader.questions.numerals import read_number
from grader.questions.question import Unreadable

SPELLINGS = {
    2500: [
        *(
            "2,500",
            "２，５００",
            "2 500",
            "2\u2009500",
            "2\u202f500",
            "2'500",
            r"2\,500",
            "2{,}500",
        ),
        *(
            "2.5 e3",
            "2.5E+03",
            "2.5e 3",
            "2.5×10^3",
            "2.5 x 10^3",
            "2.5 × 10³",
            "2.5*10**3",
            "2_500",
        ),
        *(r"$2.5 \times 10^{3}$", r"2.5\cdot10^3", "2.5·10^(3)", "≈ 2500", "~2500", "about 2,500"),
        *(r"\approx 2500", "T = 2500", "2500 updates", r"2500\text{ updates}", "np.int64(2500)"),
        *(
            "array([2500])",
            "array([2500.], dtype=float32)",
            "Out[3]: 2500",
            "(2500,)",
            "50²",
            "2500.",
        ),
    ],
    2.25: [
        *("np.float64(2.25)", "numpy.float32(2.25)", "array([[2.25]])", "np.array(2.25)", "9 / 4"),
        *(
            "tensor(2.2500)",
            "Fraction(9, 4)",
            "Decimal('2.25')",
            r"\frac{9}{4}",
            r"\tfrac94",
            "9⁄4",
        ),
        *(
            "9/4 = 2.25",
            "R²/ρ² = 9/4 ≈ 2.25",
            "(3/2)^2",
            "225%",
            r"225\%",
            r"\boxed{2.25}",
            "+2.25",
        ),
        *("[np.float64(2.25)]", "tensor(2.25, dtype=torch.float64)", "w_0 = 2.25", "225×10⁻²"),
    ],
    -7: ["–7", "− 7", "np.float64(-7.0)", "$-7$", "Fraction(-7, 1)"],
    3.741657386: ["3.741 657 386", "3.741\u2009657\u2009386"],
    1.386: ["1.386"],
    0.01: ["Fraction(1,100)", "10^-2", "1e−2"],
    0: ["0%"],
}


@pytest.mark.parametrize(
    ("typed", "value"), [(typed, value) for value in SPELLINGS for typed in SPELLINGS[value]]
)
def test_a_number_is_read_as_meant(typed, value):
    assert read_number(typed) == pytest.approx(value, rel=1e-12)


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "75,3",
            "0,133",
            "1,38",
            "40-50",
            "1 2",
            "2½",
            "2 1/4",
            r"2\frac14",
            "1/0",
            "1e999",
            "nan",
        ),
        *("1.4k", "2.5×103", "array([1, 2])", "array([100, 200])", "[100,200]", "array([100 200])"),
        *("1e", r"2.5\mathrm{e}{3}", "--5"),
        *("2 or 3", "2 = 3", "2.5 ± 0.1", "< 5", "T ≤ 5", "not 5", "1.234,5", "2.25 (9/4)", "e"),
    ],
)
def test_a_doubtful_number_is_not_guessed_at(typed):
    with pytest.raises(Unreadable):
        read_number(typed)


def test_whatever_python_prints_comes_back():
    rng = random.Random(0)
    for _ in range(200):
        value = rng.randint(-999, 999) * 2.0 ** rng.randint(-6, 16)
        forms = value, np.float64(value), Fraction(value), Decimal(value), [value]
        for text in *map(repr, forms), *map(str, forms), f"{value:,}", f"{value:.15e}":
            assert read_number(text) == pytest.approx(value), text


def test_a_sheet_of_typed_numbers_earns_every_point(cli, tmp_path):
    course = Path(__file__).parent / "samples" / "typed-numbers"
    done = cli("check", course / "sub", "--assignment", course / "hw.toml", "--json", cwd=tmp_path)
    assert [c["status"] for c in json.loads(done.stdout)["problems"][0]["checks"]] == [
        "passed"
    ] * 10
