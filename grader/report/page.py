"""One student's report, as a page that needs no network and no JavaScript."""

from grader.report.html import render
from grader.report.outline import featured, first_finding
from grader.report.privacy import student_view
from grader.result import Result


def render_report(result: Result) -> str:
    """The report's HTML, with any keys that the result holds and no detail of hidden checks."""
    result = student_view(result, keys=True)
    return render(
        "report/student.html", result=result, first=first_finding(result), featured=featured(result)
    )


def render_embedded(result: Result) -> str:
    """The report for a host page such as a notebook, in a frame that keeps their styles apart."""
    return render("report/embedded.html", result=result, page=render_report(result))
