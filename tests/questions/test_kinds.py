"""Each kind of answer: what is understood, what it earns, and what the student is told."""

import random

import numpy as np
import pytest

from grader.questions.arithmetic import evaluate
from grader.questions.written import split_sentences
from grader.result import Status

RIGHT = {
    "pla-one-update": [
        *("b", "B", "(b)", "b)", "B.", "（Ｂ）", "[b]", "'b'", "option b", "選項 B", "\n  - b"),
        *("y·wᵀx is larger than it was", "(b) Y·wᵀx is larger than it was."),
    ],
    "pocket-facts": [
        "b, d, e",
        "[e, d, b]",
        "BDE",
        "b d and e",
        "(b)(d)(e)",
        "b、d、e",
        "{b, d, e}",
        "b，d，e",
    ],
    "task-late-parcels": [
        *("yes", "Yes.", "TRUE", "y", "適合", "yes, all three conditions hold"),
        *("\n  verdict: yes\n  reason:", "\n  verdict: yes\n  reason: -"),
        *("\n  verdict: yes\n  reason: n/a", "{verdict: yes, reason: none}"),
    ],
    "task-lottery": [
        *("no, no-pattern", "No (no pattern)", "[no, NO_PATTERN]", "no pattern", "no, 1"),
        *("no because there is no pattern", "否，沒有規律", "\n  verdict: no\n  reason: pattern"),
        "no, no-pattern\n  verdict:\n  reason:",
    ],
    "axes-bird-song": [
        "multiclass, semi-supervised, batch, raw",
        "Raw features / Batch learning / Semi supervised learning / Multi-class classification",
        "multiclass semisupervised batch raw",
        "多類別分類、半監督式學習、批次學習、原始特徵",
        "\n  output: multiclass\n  label: semi\n  protocol: batch\n  input: raw (sound samples)",
        "\n  輸出：多類別\n  標籤：半監督\n  協定：批次\n  輸入：原始",
    ],
    "axes-banner": [
        "multiclass, reinforcement, online, abstract",
        "multiclass, RL, online, concrete",
        "\n  output: multiclass\n  label: 強化\n  protocol: online\n  input: [abstract, 具體]",
    ],
    "axes-film-ratings": [
        "regression, supervised, online with batch retraining, abstract",
        "regression, supervised, online + batch, abstract",
    ],
    "pla-threshold": ["-7", "−7", "－７", "-7.0", "-07", "-14/2", "-700%"],
    "bound-x0": ["10", "010", "1e1", "10 updates", "10."],
    "tree-gini": ["0.375", ".375", "3/8", "37.5%", "37.5 ％", "⅜"],
    "bound-formula": [
        *("R^2/rho^2", "R²/ρ²", "(r / RHO)**2", "R*R/(rho*rho)", "R^2 rho^-2", "T <= R^2/rho^2"),
        *(r"$\frac{R^{2}}{\rho^2}$", "Ｒ＾２／ρ＾２", "exp(2 ln(R/rho))"),
        *(r"\left(\dfrac{R}{\varrho}\right)^{2}", r"\(T \le R^2\,/\,\rho^2\)", "`R**2 / rho**2`"),
        *(
            "np.power(R / rho, 2)",
            r"\boxed{\frac{R^2}{\rho^2}}",
            "𝑅²∕𝜌²",
            "{R^2}/{rho^2}",
            "R^2/rho^2.",
        ),
    ],
    "bound-length": [
        "sqrt(T)*R",
        "R√T",
        "sqrt(T R^2)",
        "T^(1/2) R",
        "T^0.5·R",
        "np.sqrt(T) * R",
        r"R\sqrt{T}",
        r"T^{\frac12}R",
    ],
    "bound-keywords": ["(4k+1)(m+1)", "4km + 4k + m + 1", "(m+1)(k + 1/4)/0.25"],
}


@pytest.mark.parametrize("name", RIGHT)
def test_typing_does_not_matter(mark, name):
    assert [typed for typed in RIGHT[name] if mark(name, typed).status != Status.PASSED] == []


@pytest.mark.parametrize(
    ("name", "typed", "score", "says"),
    [
        ("pla-one-update", "a", 0, "Try w = (−5, 0)"),
        ("pocket-facts", "b, d", 2 / 3, "not all"),
        ("pocket-facts", "a, b, d, e", 1 / 2, "only a record"),
        ("pocket-facts", "a, b", 0, "only a record"),
        ("task-lottery", "no", 0.5, "no-pattern, programmable, no-data"),
        ("pla-one-update", "b or c", 0, "single option"),
        ("task-lottery", "no, 1, 2, 3", 0, "not all three"),
        ("task-lottery", "no, no data", 0.5, "a million more"),
        ("task-lottery", "no, no pattern, no data", 0.5, "a million more"),
        ("task-lottery", "yes", 0, "better than a guess"),
        ("task-late-parcels", "no", 0, "needs its reason"),
        ("task-late-parcels", "no, no-data", 0, "Four million"),
        ("axes-flat-rent", "regression, unsupervised, batch, concrete", 0.75, "Each lease"),
        ("axes-flat-rent", "regression, supervised, active, abstract", 0.5, "learner to choose"),
        ("axes-flat-rent", "regression, batch", 0.5, "recognised for label"),
        ("axes-flat-rent", "regression, supervised, batch, raw or concrete", 0.75, "not “raw”"),
        ("axes-flat-rent", "{output: regression, label: batch}", 0.25, "recognised for label"),
        ("bound-by-hand", "9/100", 0, "length of w_f"),
        ("bound-by-hand", "2.26", 0, "not the value"),
        ("bound-formula", "sqrt(R^2)/rho", 0, "first bounds"),
        ("bound-formula", "R^2/rho^2 + 0.000001", 0, "other values"),
        ("bound-formula", "0/0", 0, "other values"),
        ("bound-formula", "9^9^9^9", 0, "other values"),
    ],
)
def test_a_wrong_answer_earns_its_share_and_a_reason(mark, name, typed, score, says):
    check = mark(name, typed)
    assert (check.status, check.score) == (Status.FAILED, round(score, 2))
    assert says in check.feedback.message


@pytest.mark.parametrize(
    ("name", "typed", "says"),
    [
        ("pla-one-update", "f", "one letter, from a to d"),
        ("pla-one-update", "not b", "one letter, from a to d"),
        ("task-lottery", "no, it is luck", "“it is luck” is none of the reasons"),
        ("axes-flat-rent", "regression, supervized, batch, concrete", "recognised for label"),
        ("task-lottery", "maybe", "yes or no"),
        ("task-lottery", "yes, no-data", "takes no reason"),
        ("axes-flat-rent", "deep learning", "output: binary classification, multiclass"),
        ("axes-flat-rent", "{outptu: regression}", "no axis called “outptu”"),
        ("bound-by-hand", "2,25", "Write one number"),
        ("bound-formula", "R^2/p^2", "“p” is out of place"),
        ("bound-formula", "(R/rho", "ends too soon"),
        ("bound-formula", "R/rho R/rho", "Use brackets"),
        ("bound-formula", "R2/rho2", "Put * or ^"),
        ("bound-formula", "__import__('os').getpid()", "formula in R, rho"),
        ("bound-formula", "(" * 149 + "R", "ends too soon"),
        ("bound-formula", "(" * 5000 + "R", "at most 150"),
    ],
    ids=lambda value: value[:30],
)
def test_an_answer_that_is_not_understood_is_held_and_gets_the_accepted_forms(
    mark, name, typed, says
):
    check = mark(name, typed)
    assert (check.status, check.score) == (Status.NEEDS_REVIEW, 0)
    assert check.held_because.startswith(f"answers.yaml, line 1: the answer to `{name}` cannot be")
    assert check.answer.text
    assert says in check.feedback.message


def test_formulas_have_the_precedence_of_python():
    rng = random.Random(0)
    for _ in range(300):
        operators = rng.choices(["+", "-", "*", "/", "**", "*-", "**-"], k=3)
        a, b, c, d = rng.choices(["x", "1.5", "(x+1)", "(3-x/2)"], k=4)
        text = "{}{}{}{}{}{}{}{}".format(
            rng.choice(["", "-"]), a, operators[0], b, operators[1], c, operators[2], d
        )
        assert evaluate(text, {"x": np.array([1.25])}) == pytest.approx(eval(text, {"x": 1.25}))


def test_no_text_crashes_any_kind(mark, bank):
    rng = random.Random(0)
    pieces = [*"ab1.,:-/^()[]{}|&*#%'\"\n\t ：²√\\", "no", "raw", "rho", "sqrt", "\n  output: "]
    for name in {type(question): name for name, question in bank.items()}.values():
        for _ in range(300):
            assert 0 <= mark(name, "".join(rng.choices(pieces, k=rng.randint(1, 6)))).score <= 1


def test_written_text_waits_for_review_beside_its_rubric(mark):
    sentences = [
        "It costs a count of all mistakes after each update.",
        "The last weights can be bad, e.g. when an update on noise raises E_in.",
        "So the pocket keeps the best weights so far, with the fewest mistakes.",
    ]
    check = mark("explain-pocket", "|\n  " + "\n  ".join(sentences))
    assert (check.status, check.score) == (Status.NEEDS_REVIEW, 0)
    (table,) = check.feedback.tables
    points, worths = zip(*check.answer.rubric, strict=True)
    assert table.rows == tuple(zip(points, [sentences[n] for n in (1, 2, 0)], strict=True))
    assert sum(worths) == pytest.approx(check.max_score)
    assert "should have" not in check.feedback.message


def test_length_and_keywords_decide_nothing(mark):
    check = mark("essay-own-task", "pattern data input output verdict")
    assert (check.status, check.score) == (Status.NEEDS_REVIEW, 0)
    assert "10 to 20 sentences, and has 1." in check.feedback.message


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("E_in is 0.25, i.e. too high. Why? It is\nnoisy!", 3),
        ("1. Expand it.\n2. Bound it.", 2),
        ("- one point\n- another", 2),
        ("資料有雜訊。所以不會停！", 2),
    ],
)
def test_sentences_are_counted(text, count):
    assert len(split_sentences(text)) == count
