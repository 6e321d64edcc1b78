import bz2
import gzip
import lzma
import subprocess
import sys

import numpy as np
import pytest

from grader.errors import InputError
from grader.intake.datafile import read_dataset

CLEAN = "0.5 -2 1\n1.25 3 -1\n-4 0.125 1\n"
CSV = CLEAN.replace(" ", ",")
SPARSE = "+1 1:0.5 2:-2\n-1 1:1.25 2:3\n1 1:-4 2:0.125"
X, Y = [[0.5, -2], [1.25, 3], [-4, 0.125]], [1, -1, 1]

SAME = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(" ", "\t"),
    "spaces, then a tab": " 0.5 -2\t1\n 1.25  3\t-1\n -4 1.25e-01\t1",
    "commas": CSV,
    "commas and spaces": CLEAN.replace(" ", ", "),
    "semicolons": CLEAN.replace(" ", ";"),
    "decimal commas": CLEAN.replace(" ", ";").replace(".", ","),
    "decimal commas and tabs": CLEAN.replace(" ", "\t").replace(".", ","),
    "quoted decimal commas": '"0,5",-2,1\n"1,25",3,-1\n-4,"0,125",1',
    "windows": "\ufeff" + CSV.replace("\n", "\r\n"),
    "empty rows and columns": ",,,\n,0.5,-2,1,\n\n,1.25,3,-1,\n,-4,0.125,1,\n,,,,\n",
    "header": "x1,x2,y\n" + CSV,
    "title and header": "Homework 1\nFall 2026; 3 rows\n\nx1 x2 label\n" + CLEAN,
    "header in Big5": "特徵一,特徵二,標籤\n".encode("cp950") + CSV.encode(),
    "underlined header": "x1 x2 y\n-- -- -\n" + CLEAN,
    "comments": "# x1 x2 y\n" + CLEAN.replace("-1\n", "-1  # hard\n"),
    "numbers for a header": "0,1,2\n" + CSV,
    "numbers and a word for a header": "0,1,label\n" + CSV,
    "x and y are coordinates": "x,y,class\n" + CSV,
    "label named first": "y,a,b\n1,0.5,-2\n-1,1.25,3\n1,-4,0.125",
    "index from pandas": ",0,1,2\n7,0.5,-2,1\n2,1.25,3,-1\n5,-4,0.125,1",
    "index from R": '"a" "b" "y"\n"1" 0.5 -2 1\n"2" 1.25 3 -1\n"3" -4 0.125 1',
    "index named": "id,a,b,y\n1,0.5,-2,1\n2,1.25,3,-1\n3,-4,0.125,1",
    "x0 named": "x0,x1,x2,y\n1,0.5,-2,1\n1,1.25,3,-1\n1,-4,0.125,1",
    "ids named, in the middle": "a,Student ID,b,y\n0.5,907,-2,1\n1.25,44,3,-1\n-4,310,0.125,1",
    "ids after the label": "a,b,y,sample_no\n0.5,-2,1,907\n1.25,3,-1,44\n-4,0.125,1,310",
    "x0 without a name": "1 0.5 -2 1\n1 1.25 3 -1\n1 -4 0.125 1",
    "x0 last": "0.5 -2 1 1\n1.25 3 1 -1\n-4 0.125 1 1",
    "labels spelled out": "0.5 -2 +1\n1.25 3 -1.000000\n-4 0.125 1.0e+00",
    "labels 0 and 1": CLEAN.replace("-1\n", "0\n"),
    "typeset": "0.5\u00a0−2 １\n1.25 3 −1\n−4 0.125 1",
    "libsvm": SPARSE,
    "libsvm from windows": "\ufeff# rows\r\n" + SPARSE.replace("\n", "\r\n\r\n"),
    "libsvm counted from 0": SPARSE.replace("1:", "0:").replace("2:", "1:"),
}

COUNTED = "".join(f"{n} 0.5 {(-1) ** n}\n" for n in range(10))
REFUSED = {
    "nan": (CLEAN + "nan 1 1", 4, "NaN"),
    "overflow": (CLEAN + "1e999 1 1", 4, "infinite"),
    "huge": (CLEAN + "-1e200 1 1", 4, "too extreme"),
    "tiny": ("0 0 1\n1e-200 0 -1", 2, "too extreme"),
    "nan label": (CLEAN + "1 1 nan", 4, "label is nan"),
    "empty cell": (CSV + "1,,1", 4, "missing"),
    "empty cell in the first row": ("1,,1\n" + CSV, 1, "missing"),
    "missing label in the first row": ("0,1,NA\n" + CSV, 1, '"NA"'),
    "slip in the first row": ("O.5 l 1\n" + CLEAN, 1, '"O.5"'),
    "word before the first row": ("about " + CLEAN, 1, "4 values"),
    "labels not filled in": ("x1,x2,y\n1,0,\n0,1,", 2, "one fewer"),
    "spreadsheet error": ("#N/A,2,1\n" + CSV, 1, '"#N/A"'),
    "short row": (CLEAN + "\n1 1", 5, "2 values, and most have 3"),
    "counts on the first line": ("3 2\n" + CLEAN, 1, "2 values"),
    "footer": (CSV + "total,1,1", 4, '"total"'),
    "thousands or decimals": ("1,250;2;1\n3;4;-1", 1, "decimals or thousands"),
    "both marks": ("0.5;2;1\n3,5;4;-1", 2, "3,5"),
    "decimal commas among commas": ("0,5,-2,1\n3,4,-1\n7,8,1", 1, "4 values"),
    "three classes": (CLEAN + "1 1 0", 4, "label is 0"),
    "labels 1 and 2": ("5 5 1\n6 7 2", 2, "label is 2"),
    "labels as words": ("a,b,y\n5,5,yes\n6,7,no", 2, '"yes"'),
    "label first": ("1 0.5 2\n-1 1.5 3\n1 2.5 4", 1, "come first"),
    "label before binary features": ("1 0 1\n-1 1 0", 1, "come first"),
    "index without a header": (COUNTED, 1, "number the rows"),
    "rising ids": (
        "".join(f"{1014 + 7 * n} {n % 3} {(-1) ** n}\n" for n in range(9)),
        1,
        "column 1",
    ),
    "shuffled ids": ("".join(f"{n * 7 % 11} 0.{n} {(-1) ** n}\n" for n in range(9)), 1, "column 1"),
    "two columns named as labels": ("a,label,target\n0.5,1,0\n2,0,1", 2, "column 2 (label) or in"),
    "one column": ("1\n-1", 1, "single value"),
    "nothing": ("\n\n", None, "no row"),
    "header alone": ("x1,x2,y", None, "no row"),
    "utf-16": (CLEAN.encode("utf-16"), 1, "UTF-8"),
    "libsvm out of order": (SPARSE + "\n1 2:1 1:1\n1 1:1", 4, "LIBSVM"),
    "libsvm nan": (SPARSE + "\n1 2:nan", 4, "NaN"),
    "libsvm too wide": ("1 2000000000:1", None, "limit"),
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_reads_like_a_clean_file(saved, content):
    data = read_dataset(saved(content, "train.dat"))
    assert (data.name, data.X.tolist(), data.y.tolist()) == ("train.dat", X, Y)


@pytest.mark.parametrize(("content", "line", "words"), REFUSED.values(), ids=REFUSED)
def test_names_the_line_and_the_cause(saved, content, line, words):
    with pytest.raises(InputError) as raised:
        read_dataset(saved(content, "train.dat"))
    assert words in raised.value.cause
    assert raised.value.line == line


def test_a_header_can_say_that_a_counting_column_is_a_feature(saved):
    assert read_dataset(saved("x1 x2 y\n" + COUNTED, "a.dat")).X.shape == (10, 2)


@pytest.mark.parametrize(("suffix", "library"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_compressed(saved, suffix, library):
    content = library.compress(SPARSE.encode())
    assert read_dataset(saved(content, f"a.{suffix}")).X.tolist() == X
    for damaged in content[:-12], SPARSE:
        with pytest.raises(InputError, match="cannot be read"):
            read_dataset(saved(damaged, f"a.{suffix}"))


@pytest.mark.parametrize("content", ["x1 x2 y\n" + CLEAN, SPARSE + " 9:1\n"])
def test_first_rows_only(saved, content):
    assert read_dataset(saved(content + "broken", "a.dat"), rows=2).X.tolist() == X[:2]


def test_a_test_set_gets_the_width_of_its_training_set(saved):
    assert read_dataset(saved(SPARSE, "a"), columns=3).X.tolist() == [[*x, 0] for x in X]
    assert read_dataset(saved(SPARSE, "a"), columns=1).X.tolist() == [x[:1] for x in X]
    with pytest.raises(InputError, match="2 features"):
        read_dataset(saved(CLEAN, "a"), columns=3)


@pytest.mark.parametrize("name", ["absent", "."])
def test_not_a_file(tmp_path, name):
    with pytest.raises(InputError, match="Check the path"):
        read_dataset(tmp_path / name)


def test_whatever_numpy_writes_comes_back(tmp_path):
    rng = np.random.default_rng(0)
    for _ in range(200):
        n, d = rng.integers(1, 9, size=2)
        X = rng.choice([rng.normal(size=(n, d)), rng.integers(-2, 3, size=(n, d))])
        y = rng.choice([-1, 1], size=n)
        delimiter = rng.choice([" ", "\t", ",", ";"])
        np.savetxt(tmp_path / "a", np.column_stack([X, y]), fmt="%.17g", delimiter=delimiter)
        data = read_dataset(tmp_path / "a")
        assert (data.X.tolist(), data.y.tolist()) == (X.tolist(), y.tolist())


def test_a_table_needs_no_heavy_library(saved):
    code = (
        "import sys, pathlib; from grader.intake.datafile import read_dataset;"
        "read_dataset(pathlib.Path(sys.argv[1]));"
        "sys.exit(bool({'sklearn', 'scipy', 'pandas'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", code, saved(CLEAN, "a.dat")], check=True)


@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("hw1_15_train.dat", (400, 4)),
        ("hw1_18_test.dat", (500, 4)),
        ("hw1_train_2020fall.dat", (100, 10)),
        ("hw1_train_2026fall.dat", (256, 12)),
        ("rcv1_train_first200.binary", (200, 47205)),
    ],
)
def test_course_files(course_data, name, shape):
    data = read_dataset(course_data / name)
    assert (data.X.shape, set(data.y)) == (shape, {-1, 1})


def test_the_reading_is_said(saved):
    data = read_dataset(saved("id,y,x0,a\n7,1,1,0.5\n9,-1,1,2", "a.csv"))
    assert data.reading == (
        "In a.csv, column 2 (y) of 4 was taken as the label. The ids in column 1 (id) were left "
        "out. The ones in column 3 (x0) were left out, since x₀ is added anyway."
    )


def test_a_header_can_say_that_a_column_of_ones_is_a_feature(saved):
    assert read_dataset(saved("x1 x2 y\n1 0.5 1\n1 2 -1", "a.dat")).X.shape == (2, 2)


def test_among_binary_columns_a_label_that_comes_first_is_never_taken_for_an_input(tmp_path):
    rng, read = np.random.default_rng(0), 0
    for _ in range(20):
        X = rng.integers(0, 2, size=(60, 6))
        y = X[:, 1] | X[:, 3]
        np.savetxt(tmp_path / "first", np.column_stack([y, X]))
        with pytest.raises(InputError, match="first column or in the last"):
            read_dataset(tmp_path / "first")
        np.savetxt(tmp_path / "last", np.column_stack([X, y]))
        read += read_dataset(tmp_path / "last").X.tolist() == X.tolist()
    assert read == 20
