"""What a student sees, in a real browser with JavaScript off."""

import os
import subprocess
import sys

import msgspec
import pytest

from grader.report.page import render_embedded, render_report
from grader.result import Excerpt, Feedback, Gauge


def test_it_opens_with_the_score_and_the_thing_to_fix(build, visit):
    page = visit(render_report(build.everything()), width=360)
    assert page.locator(".score").inner_text().split() == ["9", "/", "22", "6", "pending"]
    sentence = page.get_by_text("Your update leaves the bias")
    assert sentence.bounding_box()["y"] < 500


def test_the_first_mistake_is_taught_in_full(build, visit):
    first = visit(render_report(build.everything())).get_by_role("region", name="Fix this first")
    text = first.inner_text()
    for part in "one more weight", "Which entries", "w = (−1, −1, 3)", "print(pla_cyclic(X, y))":
        assert part in text
    assert first.locator("caption").all_inner_texts() == ["The data", "The correct steps"]
    assert first.locator("mark").inner_text().strip() == "w[1:] += x[1:]"
    assert first.get_by_role("img", name="3 points in the plane").is_visible()


def test_a_check_folds_under_its_cause_and_is_not_charged_again(build, visit):
    page = visit(render_report(build.everything()))
    root = page.locator(".check", has_text="Check update")
    folded = root.locator(".check").inner_text()
    kept = "Not passed because of the mistake above. You keep its points."
    assert " ".join(folded.split()) == f"Check e-in {kept} 2 / 2"
    assert "with the same cause: 2 / 2" in root.inner_text()
    assert "and 1 more cost nothing" in page.inner_text("body")


def test_each_check_says_why_it_has_the_points_that_it_has(build, visit, unfold):
    checks = (
        build.check("root", "failed"),
        build.check("kept", "skipped", 2, cause="root"),
        build.check("lost", "skipped", cause="root"),
        build.check("free", points=0),
        build.check("advice", "failed", points=0),
        build.check("unseen", "skipped", points=0),
    )
    page = unfold(visit(render_report(build.result(build.problem("p", *checks)))))
    assert [" ".join(row.split()) for row in page.locator(".check .row").all_inner_texts()] == [
        "Check root 0 / 2",
        "Check kept Could not be checked because of the mistake above. You keep its points. 2 / 2",
        "Check lost Earns nothing until the cause above is fixed. 0 / 2",
        "Check free no points",
        "Check advice For your information. It is worth no points. no points",
        "Check unseen Could not be checked. It is worth no points. no points",
    ]


@pytest.mark.parametrize("causes", [(None, "a", "b"), ("b", "c", "a"), ("gone", "a", "c")])
def test_every_check_appears_once_however_causes_are_linked(build, causes):
    checks = (build.check(id, "failed", cause=c) for id, c in zip("abc", causes, strict=True))
    html = render_report(build.result(build.problem("p", *checks)))
    assert [html.count(f'"name">Check {id}<') for id in "abc"] == [1, 1, 1]


def test_a_full_score_fits_one_screen_and_opens_on_request(build, visit):
    evidence = Feedback(expected="45 updates", got="45 updates")
    checks = [build.check(str(n), feedback=evidence) for n in range(8)]
    page = visit(render_report(build.result(*(build.problem(id, *checks) for id in "abcdef"))))
    assert "All 6 problems passed." in page.inner_text("main")
    assert "Fix this first" not in page.content()
    assert page.locator("footer").bounding_box()["y"] < 800
    page.get_by_role("heading", name="a", exact=True).click()
    page.get_by_text("Check 0").first.click()
    assert page.inner_text("main").count("45 updates") == 2


def test_a_grader_fault_is_no_zero(build, visit):
    result = build.result(build.problem("p", build.check("a", "grader-error")))
    page = visit(render_report(result))
    assert page.locator(".points").all_inner_texts() == ["– / 2", "– / 2"]
    assert page.inner_text(".score").split() == ["–", "/", "2", "2", "pending"]
    assert "2 points held up by a fault of the grader" in page.inner_text(".verdict")


def test_pending_points_are_told_apart_by_reason(build, visit):
    checks = (
        build.check("wrong", "failed"),
        build.check("not-reached", "skipped", cause="wrong"),
        build.check("unjudged", "skipped", points=1),
        build.check("essay", "needs-review", points=3),
    )
    page = visit(render_report(build.result(build.problem("p", *checks))))
    assert "3 points under review, 1 point not judged." in page.inner_text(".verdict")
    assert page.locator(".check .points").all_inner_texts() == ["0 / 2", "0 / 2", "– / 1", "– / 3"]


def test_an_error_in_a_notebook_names_its_cell(build, visit):
    feedback = Feedback("`w` is not defined.", excerpt=Excerpt("hw.ipynb", 2, 1, ("", "w"), cell=4))
    result = build.result(build.problem("p", build.check("a", "failed", feedback=feedback)))
    page = visit(render_report(result))
    assert page.inner_text("figcaption") == "hw.ipynb, cell 4, line 2"
    assert page.inner_text(".sentence code") == "w"


def test_the_statement_is_tucked_away_yet_prints(build, visit):
    page = visit(render_report(build.everything()), color_scheme="dark")
    statement = page.get_by_text("yourself")
    assert not statement.is_visible()
    page.emulate_media(media="print")
    assert "Write pocket yourself." in page.inner_text("main")
    assert page.evaluate("getComputedStyle(document.body).color") == "rgb(29, 33, 41)"


def test_a_statement_brings_no_html_and_no_image(build, visit, unfold):
    statement = "<button>b</button> ![picture](picture.png) [link](javascript:alert(1))"
    result = build.result(build.problem("p", build.check("a"), statement=statement))
    page = unfold(visit(render_report(result)))
    assert page.locator("button, img, a[href^=javascript]").count() == 0
    assert "<button>b</button>" in page.inner_text(".prose")


def test_embedded_styles_stay_in_their_frame(build, browser):
    host = "<!doctype html><meta charset=utf-8><style>h1 {color: red}</style><h1>Host</h1>"
    style = "h => [getComputedStyle(h).font, getComputedStyle(h).color]"
    page = browser.new_page()
    page.set_content(host)
    alone = page.locator("h1").evaluate(style)
    # This is how a notebook shows a cell's output.
    page.evaluate("html => document.body.innerHTML += html", render_embedded(build.everything()))
    assert page.locator("h1").evaluate(style) == alone
    frame = page.frame_locator("iframe")
    assert frame.locator("h1").inner_text() == "Sample student"
    assert frame.locator("h1").evaluate(style)[1] != alone[1]
    frame.get_by_role("heading", name="Pocket").click()
    page.wait_for_function("frames[0].innerHeight >= frames[0].document.body.offsetHeight")
    page.close()


def test_a_fresh_process_loads_only_what_it_needs_and_needs_no_cache(build, tmp_path):
    result = build.result(build.problem("p", build.check("a"), statement="Write *it*."))
    program = """if True:
        import sys, msgspec
        from grader.report.page import Result, render_report
        html = render_report(msgspec.json.decode(sys.stdin.read(), type=Result))
        assert "<em>it</em>" in html
        heavy = {"markdown_it", "mdit_py_plugins", "latex2mathml", "pygments", "numpy"}
        print(*sorted(heavy & set(sys.modules)))
    """

    def loaded(cache):
        return subprocess.check_output(
            [sys.executable, "-c", program],
            input=msgspec.json.encode(result),
            env=os.environ | {"GRADER_CACHE": str(cache)},
        ).split()

    assert loaded(tmp_path / "cache") == [b"markdown_it"]
    assert loaded(tmp_path / "cache") == []
    (tmp_path / "file").touch()
    assert loaded(tmp_path / "file" / "cache") == [b"markdown_it"]


def test_with_nothing_to_fix_the_charts_are_on_show(build, visit):
    charted = build.check("bound", feedback=Feedback(charts=(Gauge("Bound", (("data", 4, 9),)),)))
    problems = build.problem("plain", build.check("runs")), build.problem("charted", charted)
    assert visit(render_report(build.result(*problems))).locator(".gauge").is_visible()
