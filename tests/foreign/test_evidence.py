"""Code is blamed only where the record of its runs shows that it was called as it expects."""

import textwrap

import pytest

READS = """
import numpy as np
table = np.loadtxt("train.dat")
X, Y = np.c_[np.ones(len(table)), table[:, :-1]], table[:, -1]
"""
RUN = """
w, again = np.zeros(X.shape[1]), True
while again:
    again = False
    for n in ORDER:
        if Y[n] * (w @ X[n]) <= 0:
            w, again = w + Y[n] * X[n], True
"""
CYCLE = RUN.replace("ORDER", "range(len(Y))")
PICKS = """
import numpy as np

def pla(X, Y):
    w, streak = np.zeros(X.shape[1]), 0
    while streak < 500:
        n = np.random.randint(0, END)
        streak += 1
        if Y[n] * (w @ X[n]) <= 0:
            w, streak = w + Y[n] * X[n], 0
    return w
"""
NESTED = """
import numpy as np

class Line:
    def __init__(self, size):
        self.v = np.zeros(size)

class Pocket:
    def fit(self, X, y, updates):
        self.now, self.kept, least = Line(X.shape[1]), Line(X.shape[1]), len(y) + 1
        for _ in range(updates):
            wrong = np.flatnonzero(y * (X @ self.now.v) <= 0)
            if len(wrong) == 0:
                break
            n = np.random.choice(wrong)
            self.now.v = self.now.v + y[n] * X[n]
            if (errors := np.sum(y * (X @ self.now.v) <= 0)) < least:
                self.kept.v, least = self.now.v, errors
"""


def test_of_several_runs_the_one_that_shuffles_is_judged_and_may_fail(check):
    code = READS + CYCLE + RUN.replace("ORDER", "np.random.permutation(len(Y))")
    assert check(code, "pla-shuffled").mistakes == ("wrong-order",)


def test_a_script_whose_reader_has_another_x0_is_not_blamed(check):
    code = READS.replace("np.ones(len(table))", "np.full(len(table), 1.7)") + CYCLE
    assert check(code, "pla-cyclic").status == "needs-review"


def test_data_that_a_script_makes_is_found_by_its_use(check):
    made = "import numpy as np\nups = np.array([[1, 2, 1]])\nq = np.r_[ups, ups * [1, -1, -1]]"
    run = CYCLE.replace("X.shape[1]", "q.shape[1] - 1").replace("len(Y)", "len(q)")
    run = run.replace("Y[n]", "q[n, -1]").replace("X[n]", "q[n, :-1]")
    assert check(made + run, "pla-cyclic").status == "passed"


@pytest.mark.parametrize(("end", "mistakes"), [("100", ()), ("99", ("skips-examples",))])
def test_a_written_number_of_examples_hides_no_mistake(check, end, mistakes):
    result = check(PICKS.replace("END", end), "pla-random")
    assert (result.mistakes, result.score > 0) == (mistakes, True)


def test_a_pocket_inside_another_object(check):
    assert check(NESTED, "pocket").status == "passed"


def test_a_pocket_that_is_chosen_by_the_test_set_fails(check):
    code = NESTED.replace("y, updates", "y, X_test, y_test, updates")
    code = code.replace("np.sum(y * (X @", "np.sum(y_test * (X_test @")
    assert check(code, "pocket").status == "failed"


@pytest.mark.parametrize("head", ["pla(X, Y)", "pla_random(X, Y, rng)"])
def test_a_syntax_error_in_other_code_costs_as_little_as_under_the_stated_name(check, head):
    code = PICKS.replace("END", "len(Y)").replace("500", "5 * len(Y)").replace("pla(X, Y)", head)
    assert check(code + "\ndef main():\n    # to do\n", "pla-random").status == "passed"


def test_a_name_that_nothing_sets_is_a_crash_at_its_line(check):
    result = check(PICKS.replace("END", "len(X_test)"), "pla-random")
    assert (result.mistakes, result.checks[0].feedback.excerpt.line) == (("crashed",), 7)


@pytest.mark.parametrize("source", ["from helpers import *", "def load():\n    global X_test"])
def test_a_name_that_other_code_may_set_is_not_blamed(check, source):
    code = PICKS.replace("END", "X_test.rows") + source
    assert check(code, "pla-random").status == "needs-review"


def test_a_method_that_only_predicts_is_not_blamed_for_learning_nothing(check):
    code = """
    import numpy as np

    class Winnow:
        def __init__(self, X, y):
            self.X, self.y, self.w = X, y, np.ones(X.shape[1])

        def correct(self, n):
            if self.y[n] * (self.w @ self.X[n] - len(self.w)) <= 0:
                self.w = self.w * 2.0 ** (self.y[n] * self.X[n])

        def errors(self):
            total = 0
            for x, label in zip(self.X, self.y):
                if label * (self.w @ x - len(x)) <= 0:
                    total += abs(label)
            return total
    """
    assert check(code, "winnow").status == "needs-review"


def test_a_name_that_is_only_another_functions_variable_is_not_supplied(check):
    code = """
        import numpy as np
        def winnow(inputs, labels):
            w = np.ones(x.shape[1])
            for row, label in zip(inputs, labels):
                if (guess := int(w @ row >= len(w))) != label:
                    w *= 2.0 ** ((label - guess) * row)
            return w
        def load():
            x = np.loadtxt("train.dat")
            return x[:, :-1], x[:, -1]
    """
    assert check(code, "winnow").status != "passed"


def test_a_class_that_only_shares_the_stated_name_is_not_blamed_for_the_call(check):
    code = """
        class winnow:
            def __init__(self, examples, vocabulary):
                self.examples, self.weights = examples, {}
    """
    assert check(code, "winnow").status == "needs-review"


def test_a_size_that_becomes_the_threshold_is_the_number_of_features(check):
    code = """
        import numpy as np
        def winnow(y, X, n):
            w = np.ones(len(X[0]))
            theta = -n
            for x, t in zip(X, y):
                if t * (w @ x + theta) <= 0:
                    w *= 2.0 ** (t * x)
            return w
    """
    assert check(code, "winnow").status == "passed"


def test_a_hang_in_a_branch_that_the_graders_cap_chose_is_held(check):
    code = """
        import numpy as np
        def pla(X, y, max_updates):
            w, updates, n, streak = np.zeros(X.shape[1]), 0, 0, 0
            while streak < len(y) if max_updates < 0 else updates < max_updates:
                streak += 1
                if y[n] * (w @ X[n]) <= 0:
                    w, updates, streak = w + y[n] * X[n], updates + 1, 0
                n = (n + 1) % len(y)
            return w, updates
    """
    assert check(code, "pla-cyclic").status in ("passed", "needs-review")


def test_an_input_that_the_code_counts_up_from_starts_at_zero(check):
    loop = CYCLE + "            updates = updates + 1\n"
    code = "import numpy as np\ndef pla(X, Y, updates):" + loop.replace("\n", "\n    ")
    result = check(code + "return w, updates", "pla-cyclic")
    assert (result.status, result.pending) == ("passed", 0)


def test_a_helper_is_not_blamed_for_the_order_if_other_code_picks_at_random(check):
    code = "import numpy as np\ndef pla(X, Y):" + CYCLE.replace("\n", "\n    ") + "return w\n"
    assert check(code, "pla-random").status == "failed"
    assert check(code + "n = np.random.randint(100)", "pla-random").status == "needs-review"


def test_a_streak_that_another_question_may_ask_for_is_held(check):
    run = textwrap.dedent(PICKS.partition(":\n")[2]).replace("return w", "print(w)")
    run = run.replace("END", "len(Y)")
    short, stated = (run.replace("500", f"{n} * len(Y)") for n in (2, 5))
    assert check(READS + short, "pla-random").mistakes == ("wrong-patience",)
    assert check(READS + short + stated, "pla-random").status in ("passed", "needs-review")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"train.dat"', '"train.dat", skiprows=1'),
        ('np.loadtxt("train.dat")', 'pandas.read_csv("train.csv").values'),
        ("X, Y =", "cut = int(0.8 * len(table))\ntable, test = table[:cut], table[cut:]\nX, Y ="),
    ],
    ids=["header", "csv-header", "test-set"],
)
def test_a_script_that_sets_rows_aside_is_not_blamed_for_skipping_them(check, old, new):
    code = "import pandas" * ("pandas" in new) + READS.replace(old, new) + CYCLE
    assert check(code, "pla-cyclic").status == "needs-review"


OPTION = """
import argparse
parser = argparse.ArgumentParser()
parser.add_argument("-e", "--max-epochs", type=int, default=2)
epochs = parser.parse_args().max_epochs"""


@pytest.mark.parametrize(
    ("setting", "status"),
    [
        ("epochs = int(input())", "needs-review"),
        (OPTION, "needs-review"),
        ("eta = float(input())\nepochs = 1", "failed"),
    ],
    ids=["prompt", "option", "rate"],
)
def test_a_cap_that_the_user_would_give_is_a_guess_and_a_rate_is_not(check, setting, status):
    code = READS + setting + CYCLE.replace("while again", "for _ in range(epochs)")
    assert check(code, "pla-cyclic").status == status


def test_a_pocket_whose_first_score_equals_its_budget_is_not_blamed(check):
    code = """
        import numpy as np
        def pocket(X, y):
            w = best = np.zeros(X.shape[1])
            best_error = 100
            for _ in range(100):
                if len(wrong := np.flatnonzero(y * (X @ w) <= 0)) == 0:
                    break
                n = np.random.choice(wrong)
                w = w + y[n] * X[n]
                if (error := 100.0 * np.mean(y * (X @ w) <= 0)) < best_error:
                    best, best_error = w, error
            return best
    """
    assert check(code, "pocket").status in ("passed", "needs-review")


def test_weights_that_are_rounded_on_the_way_out_by_code_with_its_own_x0(check):
    body = "\nX = np.c_[np.ones(len(X)), X]" + CYCLE + "return np.round(w, 2)"
    code = "import numpy as np\ndef pla(X, Y):" + body.replace("\n", "\n    ")
    assert check(code, "pla-cyclic").status == "passed"


@pytest.mark.parametrize(
    "ending", ["import sys\nif not again: sys.exit()", "from tqdm import tqdm\ntqdm().update(1)"]
)
def test_a_script_may_exit_or_drive_a_progress_bar(check, ending):
    assert check(READS + CYCLE + textwrap.indent(ending, "    "), "pla-cyclic").status == "passed"


def test_a_scripts_wrong_sign_keeps_half_the_marks_unless_it_tests_nothing(check):
    wrong = READS + CYCLE.replace("w + Y[n]", "w - Y[n]")
    result = check(wrong, "pla-cyclic")
    assert result.mistakes == ("wrong-update-sign", "never-halts")
    assert 0.4 <= result.score / result.max_score <= 0.6
    assert check(wrong.replace("Y[n] * (w @ X[n]) <= 0", "len(Y)"), "pla-cyclic").score == 0


def test_weights_that_are_scaled_after_the_last_update_are_not_blamed(check):
    scaled = READS + CYCLE + "w = w / np.linalg.norm(w)\nprint(w)"
    assert check(scaled, "pla-cyclic").status in ("passed", "needs-review")
