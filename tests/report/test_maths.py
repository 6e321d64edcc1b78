"""Mathematics by course staff is typeset. Prices and students' text are not."""

import pytest

from grader.report.markup import markdown, with_maths
from grader.report.page import render_report
from grader.result import Answer, Feedback

BANK = r"""
[step]
kind = "choice"
title = 'The step $\eta$'
text = '''
Data costs $5 a row, or $10 with labels. What is $\nabla E$ for

$$E(w) = \frac{1}{N} \sum_{n=1}^N \ln(1 + e^{-y_n w^T x_n})$$
'''
options.a = '$\frac{1}{2}$'
options.b = '$\sqrt{N}$'
key.right = ["b"]
key.why.a = 'It grows with $N^2$.'

[other]
kind = "choice"
title = "Another"
text = "An unrelated question."
options = { a = "Yes", b = "No" }
key = { right = ["a"], why.b = "It is so." }
"""


def test_a_verdict_on_top_comes_with_its_typeset_question(cli, tmp_path, visit):
    files = {
        "banks/week.toml": BANK,
        "hw.toml": '[problems.concepts]\nquestions = ["step", "other"]',
        "mei/answers.yaml": "step: a\nother: a",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    cli("check", "mei", "--assignment", "hw.toml", "--out", "out", cwd=tmp_path)
    page = visit((tmp_path / "out" / "report.html").read_text(encoding="utf-8"), width=375)
    first = page.get_by_role("region", name="Fix this first")
    text = first.inner_text()
    assert text.index("Data costs $5 a row, or $10 with labels.") < text.index("It grows with")
    assert ("\\" in text, "unrelated" in text) == (False, False)
    assert first.locator(".sentence msup").count() == 1
    over, under = (part.bounding_box() for part in first.locator("div.math mfrac > *").all())
    assert over["y"] + over["height"] <= under["y"]


@pytest.mark.parametrize("render", [markdown, with_maths])
@pytest.mark.parametrize(
    "text", ["$5", "$5 or $10", "from $5-$10", "5$ and 10$", "`$x$`", r"\$x\$", "$ 5 and $ 6"]
)
def test_prices_and_code_stay_text(render, text):
    assert "<math" not in render(text)
    assert render(text).count("$") == text.count("$")


def test_a_formula_brings_no_markup_and_a_broken_one_is_shown_as_typed(build, visit, unfold):
    statement = r"$a<b$ $\text{<button>b</button>}$ $\href{javascript:alert(1)}{x}$ $x^1^2<b>$"
    result = build.result(build.problem("p", build.check("a"), statement=statement))
    prose = unfold(visit(render_report(result))).locator(".prose")
    assert prose.locator("button, b, [href]").count() == 0
    assert prose.locator("math").first.text_content() == "a<b"
    assert prose.locator("code").inner_text() == "x^1^2<b>"


def test_what_may_quote_a_student_is_never_typeset(build):
    quoted = "$x^2$"
    answer = Answer(quoted)
    checks = (
        build.check("code", "failed", feedback=Feedback(quoted, got=quoted, hint=quoted)),
        build.check("held", "needs-review", answer=answer, held_because=quoted),
        build.check("marked", "failed", answer=answer, feedback=Feedback(got=f"read {quoted}")),
    )
    html = render_report(build.result(build.problem("p", *checks, output=quoted), name=quoted))
    assert "<math" not in html
