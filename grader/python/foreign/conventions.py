"""The table of conventions: what real code calls its inputs, and the forms that it wants."""

from enum import StrEnum
from typing import NamedTuple


class Argument(StrEnum):
    """What goes into a slot, in the words of the report."""

    KEEP = "its own value"
    X = "X"
    Y = "y"
    TABLE = "the examples, each with its label last"
    LABEL_FIRST = "the examples, each with its label first"
    PAIRS = "a list of (x, y) pairs"
    SWAPPED_PAIRS = "a list of (y, x) pairs"
    BOTH = "the pair (X, y)"
    FILE = "a data file"
    TAB_FILE = "a data file with tabs"
    COMMA_FILE = "a data file with commas"
    SPACE_FILE = "a data file with spaces"
    LIBSVM_FILE = "a LIBSVM file"
    LOADED = "what your own reader makes of a data file"
    START = "the starting weights"
    START_APART = "the starting weights without a bias"
    ROWS = "the number of examples"
    LAST_ROW = "the number of examples less 1"
    FEATURES = "the number of features"
    WIDTH = "the number of features plus 1"
    BUDGET = "the budget of updates"
    BUDGET_BELOW = "the budget less 1"
    BUDGET_ABOVE = "the budget plus 1"
    STREAK = "the length of the final streak"
    PATIENCE = "the patience"
    RNG = "a random generator"
    SEED = "a new seed for each run"
    ORDER = "the order of the examples"
    EMPTY = "an empty list"
    NO_CAP = "1000000"
    PASSES = "enough passes"
    VISITS = "enough visits to examples"
    ZERO = "0"
    HALF = "0.5"
    ONE = "1"
    TWO = "2"
    TRUE = "True"
    FALSE = "False"


A = Argument
FILES = A.FILE, A.TAB_FILE, A.COMMA_FILE, A.LIBSVM_FILE, A.SPACE_FILE
LABELLED = A.TABLE, A.PAIRS, A.BOTH, A.LABEL_FIRST, A.SWAPPED_PAIRS
DATA = A.X, A.Y, *LABELLED, *FILES, A.LOADED
BUDGETS = A.BUDGET, A.BUDGET_BELOW, A.BUDGET_ABOVE
SIZES = A.ROWS, A.WIDTH, A.FEATURES
LIMITS = A.BUDGET, A.NO_CAP, A.STREAK, A.PASSES, A.VISITS
"""A problem with a budget takes the first, and any other the rest."""
GUESSES = *DATA[:4], A.FILE, A.START, A.BUDGET, A.ONE, A.NO_CAP, *SIZES, A.SEED, A.ORDER, A.FALSE


class Role(NamedTuple):
    """A kind of input: how to recognise its slot, and what may go in."""

    names: str
    """A regular expression, to search for in the slot's name in `snake_case`."""
    arguments: tuple[Argument, ...]
    """Likeliest first."""
    uses: str = "$^"
    """Or one to search for in the code, with the name in place of `@`."""


_DIMENSION = (
    r"dim|^(n|num|number)_?(of_)?(feat|attr|col|input|var)|^feat.*_(n|size|len|c)|^cols?(_|$)"
)
_SIZE_OF_W = (
    r"\b(w|weights?|theta)(, [\w.]+)* = \(?((\w+\.)?(zeros|ones)\(|\[[01](\.0)?\] \* )\(?@[ ,)\n]"
)

THRESHOLD = Role(r"thres|theta|^th$", (A.FEATURES,), r"\b(theta|thres\w*) = -?@\n")
LEARNT_THRESHOLD = THRESHOLD._replace(arguments=(A.ONE,))

WINNOW_ROLES = (
    THRESHOLD,
    Role(r"beta|demot", (A.HALF, A.TWO)),
    Role(r"alpha|promot|factor|eta$|rate|^lr$|mult", (A.TWO, A.ONE)),
    Role(_DIMENSION, (A.FEATURES, A.WIDTH), _SIZE_OF_W),
)

PATIENCE_ROLES = (Role("$^", LIMITS, r"\w (<|>=?|[!=]=) (self\.)?(?![yY]|label)@(:| and| or)"),)

ROLES = (
    Role(r"path|file|fname|url|^f$|^fn$", (*FILES, A.TABLE), r"(open|loadtxt|read_csv)\(@\b"),
    Role(r"verbose|plot|show|debug|print|draw|display|^log|^vis(ual|$)|^save", (A.FALSE,)),
    Role(r"rng|generator|^rs$|^gen$", (A.RNG,), r"\b@\.(permutation|integers|choice)\("),
    Role(r"seed|random_state", (A.SEED,), r"\b(seed|default_rng|RandomState|Random)\(@\b"),
    Role(
        r"^(w|ws|wt|w_?0|w_t|theta\d?|coef)$|^w_|_w$|weight|_theta|theta_",
        (A.START, A.START_APART, A.ZERO),
    ),
    Role(r"^b$|intercept", (A.ZERO, A.Y)),
    Role(
        r"patience|streak|consec|in_a_row|stop|check|thres|correct", (A.PATIENCE, *LIMITS, A.ROWS)
    ),
    Role(r"runs?$|repeat|trial|exp|simul", (A.TWO, A.ONE)),
    Role(r"eta$|^eta|^lr$|rate|alpha|step_?size|speed|scal|^x_?0|bias", (A.ONE,)),
    Role(_DIMENSION, SIZES[1:], _SIZE_OF_W),
    Role(
        r"^(n|num|number)_?(of_)?(sam|exam|data|row|point|train|test)|size|len|^rows?(_|$)|_rows",
        SIZES,
    ),
    Role(r"(data|train|test|sample)_?(n$|num|count|cnt)", SIZES),
    Role(r"updat|iter|max|epoch|step|limit|times|round|budget|pass|loop", LIMITS),
    Role(r"^(n|m|num|count|cnt|total)$", (A.ROWS, *LIMITS, *SIZES[1:])),
    Role(
        r"order|idx|index|indices|seq|perm|visit|cycle",
        (A.ORDER, A.SEED, A.ZERO),
        r"\[@\[\w+\]\]\[",
    ),
    Role(r"hist|record|trace|norms|results", (A.EMPTY,)),
    Role(
        r"(^|_)y(s|n|\d|_|$)|^yt|label|target|output|^ans|class",
        (A.Y,),
        r"\) [!=]= (self\.)?@\[[\w\[\]]+\]:",
    ),
    Role(r"(^|_)x(s|n|\d|_|$)|^xt|feat|input|vectors", (A.X, *LABELLED[:2])),
    Role(r"^d$", (*SIZES[1:], *LABELLED[:2], A.Y)),
    Role(r"^t$", (*LIMITS, A.Y)),
    Role(
        r"data|^dat|train|test|^val|sampl|exampl|point|set$|^df$|arr|mat|instance|pairs|list",
        (A.TABLE, A.X, A.PAIRS, A.FILE, A.LOADED, *LABELLED[2:], *FILES[1:]),
    ),
)


class Style(NamedTuple):
    """The layouts in which X, y and the starting weights are handed over."""

    X: str
    y: str = "flat"
    w: str = "flat"
    needs: str = ""
    """A regular expression for what only code that wants this style has in it."""


_PANDAS = r"\.(iloc|loc|values|iterrows|to_numpy)\b"
_DICTIONARIES = r"\.(items|keys|get)\("
STYLES = {
    "arrays": Style("array"),
    "lists": Style("list", "list", "list"),
    "arrays, with y and w as columns": Style("array", "column", "column"),
    "arrays, with y as a column": Style("array", "column"),
    "arrays, with w as a column": Style("array", w="column"),
    "arrays, with w as a row": Style("array", w="row"),
    "arrays, with y as a column and w as a row": Style("array", "column", "row"),
    "arrays, with one example in each column": Style("transposed"),
    "arrays, with one example in each column and w as a column": Style("transposed", w="column"),
    "arrays, with one example in each column and y as a row": Style("transposed", "row", "column"),
    "a list of columns": Style("columns", w="column", needs=r"\.T\b|transpose"),
    "lists of (index, value) pairs": Style("pairs", "list", needs=r"for \(?\w+, \w+\)? in \w+:"),
    "numpy matrices": Style("matrix", "column", "column"),
    "numpy matrices, with w as a row": Style("matrix", "column", "row"),
    "numpy matrices, with one example in each column": Style("transposed matrix", "column", "row"),
    "arrays of −1 and +1": Style("signs", needs=r"\+ 1\) / 2"),
    "pandas tables": Style("frame", "series", needs=_PANDAS),
    "pandas tables, with y as one too": Style("frame", "frame", needs=_PANDAS),
    "an array of tuples": Style("tuples", needs=r"\(1(\.0)?,\) \+|len\(\w+\[0, 0\]\)"),
    "sparse matrices": Style("sparse", needs=r"toarray|todense|getrow|\.indices|sparse"),
    "dictionaries from index to value": Style("dict", "list", needs=_DICTIONARIES),
    "dictionaries from each index to its value": Style("full dict", "list", needs=_DICTIONARIES),
}
