import msgspec

from grader.report.page import render_report
from grader.report.privacy import student_view
from grader.report.terminal import print_result
from grader.result import Answer, Feedback, Table


def as_json(result):
    return msgspec.json.encode(result).decode().lower()


def test_keys_and_hidden_checks_are_left_out_until_each_is_released(build):
    result = build.everything()
    for keys in False, True:
        for hidden in False, True:
            view = student_view(result, keys=keys, hidden=hidden)
            for text in as_json(view), render_report(view).lower():
                assert ("supervised, the key" in text) == ("names the margin" in text) == keys
                assert ("secret" in text) == hidden
            assert (view.score, view.pending) == (result.score, result.pending)


def test_a_hidden_check_shows_its_points_and_nothing_else(build, capsys):
    told = Feedback("Secret message")
    hidden = build.check(
        "secret", "failed", points=3, hidden=True, feedback=told, mistakes=("secret",)
    )
    result = build.result(build.problem("p", hidden, output="secret data"))
    print_result(result)
    html = render_report(result)
    assert "secret" not in (html + capsys.readouterr().out).lower()
    assert "Hidden check 1" in html
    assert "0 / 3" in html
    assert "Fix this first" not in html


def test_a_visible_failure_is_taught_even_if_a_hidden_one_came_first(build):
    hidden = build.check("secret", "failed", hidden=True)
    echo = build.check("echo", "failed", cause="secret", feedback=Feedback("E_in is 0.2."))
    blocked = build.check("blocked", "skipped", cause="secret")
    result = build.result(build.problem("p", hidden, echo, blocked))
    view = student_view(result)
    assert [check.cause for check in view.problems[0].checks] == [None, None, "hidden-1"]
    assert student_view(view) == view
    assert '"sentence">E_in is 0.2.' in render_report(result)


def test_a_rubric_does_not_leak_through_its_table(build):
    aid = Feedback(tables=(Table("Aid", ("Point",), (("Names the margin",),)),))
    answer = Answer("It halts.", rubric=(("Names the margin", 2),))
    essay = build.check("essay", "needs-review", answer=answer, feedback=aid)
    assert "margin" not in as_json(student_view(build.result(build.problem("p", essay))))


def test_a_marked_answer_shows_the_rubric_points_that_were_won_and_lost(build):
    ticks = Feedback(tables=(Table("Marked", ("Point", "Earned"), (("Names the margin", "0"),)),))
    answer = Answer("It halts.", key="The key", rubric=(("Names the margin", 2),))
    essay = build.check("essay", "failed", answer=answer, feedback=ticks)
    html = render_report(student_view(build.result(build.problem("p", essay))))
    assert ("Names the margin" in html, "The key" in html) == (True, False)
