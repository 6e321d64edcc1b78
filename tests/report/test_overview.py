"""What a TA sees of the class, in the page and in the sheet."""

import csv
import io

import pytest

from grader.report.overview import Overview
from grader.result import Answer, Feedback


@pytest.fixture(scope="module")
def results(build):
    def student(id, code, concept, mistakes=(), wrong=()):
        rule = build.check("rule", code, points=8, mistakes=mistakes)
        question = build.check("axes", concept, answer=Answer("a", wrong))
        problems = build.problem("pla", rule), build.problem("concepts", question)
        return build.result(*problems, student=id, name=id.title())

    return [
        student("absent", "missing", "missing"),
        student("correct", "passed", "passed"),
        student("essay", "passed", "needs-review"),
        student("fault", "grader-error", "passed"),
        student(
            "late #2", "failed", "failed", ("stops-early", "wrong-start"), ("online", "active")
        ),
        student("slip", "failed", "failed", ("wrong-start",), ("online",)),
    ]


def overview_of(results):
    overview = Overview("Foundations")
    for result in results:
        overview.add(result)
    return overview


def rows_of(overview):
    return list(csv.reader(io.StringIO(overview.csv())))


def lines_in(page, section):
    rows = page.get_by_role("region", name=section).locator(".row").all_inner_texts()
    return [" ".join(row.split()) for row in rows]


def test_the_sheet_never_shows_a_fault_or_an_unread_answer_as_zero(results):
    assert [",".join(row) for row in rows_of(overview_of(results))[:5]] == [
        "student,name,score,max_score,pending,status,pla,concepts",
        "absent,Absent,0,10,0,missing,0,0",
        "correct,Correct,10,10,0,passed,8,2",
        "essay,Essay,8,10,2,needs-review,8,needs-review",
        "fault,Fault,grader-error,10,8,grader-error,grader-error,2",
    ]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((f"{sign}1+1", f"'{sign}1+1") for sign in "=+-@＝"),
        ("\t\r\n =1", "'=1"),
        ("a;=1", "a;'=1"),
        ('Two-part, "name"', 'Two-part, "name"'),
    ],
)
def test_the_sheet_holds_no_formula(build, name, cell):
    assert rows_of(overview_of([build.result(student=name)]))[1][:2] == [cell, cell]


def test_the_sheet_tells_excel_when_it_is_not_ascii(build):
    assert overview_of([build.result(name="學生")]).csv().startswith("\ufeffstudent,")


def test_the_order_of_grading_changes_nothing(results):
    forwards, backwards = overview_of(results), overview_of(reversed(results))
    assert (forwards.html(), forwards.csv()) == (backwards.html(), backwards.csv())


def test_the_page_sums_up_the_class_without_javascript(results, visit, unfold):
    page = unfold(
        visit(overview_of(results).html(["notes.txt is nobody's."], ["A mark is stale."]))
    )
    assert page.get_by_role("img", name="by score. 0 to 1: 3. 8 to 9: 1. 9 to 10: 1.").is_visible()
    assert "Check rule pla/rule 2 of 5" in lines_in(page, "Pass rates")
    assert lines_in(page, "Commonest mistakes") == [
        "wrong-start pla 2 students",
        "stops-early pla 1 student",
    ]
    who = page.locator("details", has_text="wrong-start").get_by_role("link")
    assert who.all_inner_texts() == ["Late #2", "Slip"]
    assert who.first.get_attribute("href") == "students/late%20%232/report.html#problem-pla"
    assert lines_in(page, "Wrong options")[0] == "online Check axes 2 students"
    stale, fault, essay = lines_in(page, "Needs review")
    assert (stale, essay) == ("A mark is stale.", "Check axes concepts 1 answer")
    assert fault.startswith("Grader fault pla")
    assert lines_in(page, "could not be placed") == ["notes.txt is nobody's."]
    assert page.locator("tbody tr").count() == 6
    assert not page.locator("input").is_visible()


def test_an_empty_class_still_has_a_page(visit):
    assert visit(Overview("Foundations").html(), script=True).inner_text("output") == "0 of 0 shown"


def test_the_table_sorts_and_searches(results, visit):
    page = visit(overview_of(results).html(), script=True)
    names = page.locator("tbody th a")
    page.get_by_role("button", name="Score").click()
    assert names.all_inner_texts() == ["fault", "absent", "late #2", "slip", "essay", "correct"]
    page.get_by_role("button", name="Score").press("Enter")
    assert names.first.inner_text() == "correct"
    assert page.inner_text("[aria-sort=descending]") == "Score"
    page.get_by_role("searchbox").fill("WRONG-start sl")
    assert names.all_inner_texts() == ["slip"]


def test_five_thousand_students_are_all_there_but_not_all_laid_out(build, visit):
    problem = build.problem("pla", build.check("rule"))
    html = overview_of(build.result(problem, student=f"s{n:04}") for n in range(5000)).html()
    assert html.count('<th scope="row">') == 5000
    page = visit(html, script=True)
    assert page.locator("tbody tr").count() == 200
    page.fill("input", "s4999")
    assert page.locator("tbody th a").all_inner_texts() == ["s4999"]
    page.fill("input", "s49")
    assert page.inner_text("output") == "100 of 100 found"
    page.fill("input", "s4")
    page.click("#tools button")
    assert page.locator("tbody tr").count() == 1000


def test_back_returns_to_the_same_search_and_sort(results, visit, tmp_path):
    page = visit(overview_of(results).html(), script=True)
    page.get_by_role("button", name="Student").click()
    page.get_by_role("searchbox").fill("wrong-start")
    (tmp_path / "report.html").write_text("A report")
    page.goto((tmp_path / "report.html").as_uri())
    page.go_back()
    assert page.get_by_role("searchbox").input_value() == "wrong-start"
    assert page.locator("tbody th a").all_inner_texts() == ["slip", "late #2"]
    assert page.inner_text("[aria-sort=descending]") == "Student"


def test_a_label_is_explained_and_leads_to_its_problem(build, visit):
    said = Feedback("The weights do not start at zero.")
    check = build.check("rule", "failed", mistakes=("wrong-start",), feedback=said)
    page = visit(overview_of([build.result(build.problem("pla", check), student="a")]).html())
    assert lines_in(page, "Commonest mistakes") == [f"wrong-start pla: {said.message} 1 student"]
    label = page.locator("#roster").get_by_role("link", name="wrong-start")
    assert label.get_attribute("href") == "students/a/report.html#problem-pla"
    assert label.get_attribute("title") == said.message


def test_the_page_says_who_is_in_the_mean(results):
    said = "count a 0 for 1 student who sent nothing to grade. Without them the mean is 4.5."
    assert said in overview_of(results).html()
    assert "count nobody who sent nothing" in overview_of(results[1:]).html()


def test_every_printed_page_has_the_column_headings(build, visit):
    problem = build.problem("pla", build.check("rule"))
    html = overview_of(build.result(problem, student=f"s{n:04}") for n in range(210)).html()
    printed = visit(html, script=True).pdf()
    pages = pytest.importorskip("pypdf").PdfReader(io.BytesIO(printed)).pages
    sheets = [text for page in pages if "s0" in (text := page.extract_text())]
    assert "s0209" in sheets[-1]
    assert all("Mistakes" in sheet for sheet in sheets)
