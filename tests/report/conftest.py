"""Results built by hand, and a real browser to look at them in."""

import pytest

from grader.result import (
    Answer,
    Boundary,
    CheckResult,
    Curves,
    Example,
    Excerpt,
    Feedback,
    Gauge,
    Histogram,
    Note,
    ProblemResult,
    Result,
    Status,
    Table,
)
from grader.tally import tally_problem, tally_result


class Build:
    """Short ways to write records whose totals add up."""

    @staticmethod
    def check(id, status="passed", score=None, *, points=2, feedback=None, title=None, **fields):
        score = (points if status == "passed" else 0) if score is None else score
        title = title or f"Check {id}"
        return CheckResult(
            id, title, Status(status), score, points, feedback or Feedback(), **fields
        )

    @staticmethod
    def problem(id, *checks, title=None, **fields):
        points = sum(check.max_score for check in checks)
        blank = ProblemResult(id, title or id, Status.SKIPPED, 0, points, 0, (), (), (), **fields)
        return tally_problem(blank, checks)

    @staticmethod
    def result(*problems, student="student-01", name=None, assignment="Foundations", remarks=()):
        blank = Result(1, student, name or student, assignment, 0, 0, 0, (), "0.1.0", remarks)
        return tally_result(blank, problems)

    @classmethod
    def everything(cls, say=lambda text: text):
        """A result with every kind of part. `say` rewrites each of its strings."""

        def table(caption, *lines):
            header, *rows = (tuple(map(say, line.split("|"))) for line in lines)
            return Table(say(caption), header, tuple(rows))

        points = (1, 2, 1), (2, -1, -1), (-1, 1, 1)
        code = (
            "for x, label in zip(X, y):",
            "    if label * (w @ x) <= 0:",
            "        w[1:] += x[1:]",
        )
        lesson = Feedback(
            message=say("Your update leaves the bias w₀ where it was."),
            idea=say("The threshold is one more weight, on the constant input x₀ = 1."),
            hint=say("Which entries of w does your update touch?"),
            excerpt=Excerpt(say("solution.py"), 9, 7, tuple(map(say, code))),
            example=Example(
                data=table("The data", "n|x|y", "1|(1, 2)|+1", "2|(2, −1)|−1", "3|(−1, 1)|+1"),
                expected=say("w = (−1, −1, 3)"),
                got=say("w = (0, −1, 3)"),
                snippet=say("X = np.array([[1, 1, 2]])  # with x0\nprint(pla_cyclic(X, y))"),
                steps=table("The correct steps", "t|n|w after", "1|1|(1, 1, 2)", "2|2|(0, −1, 3)"),
                picture=Boundary(say("Both lines"), points, (0, -1, 3), (-1, -2, 3)),
            ),
        )
        charts = (
            Histogram(
                say("Counts"),
                say("updates"),
                (20, 30, 40, 50, 60),
                (90, 500, 380, 30),
                (0, 4, 9, 7),
            ),
            Gauge(say("The bound"), ((say("random data"), 45, 870), (say("orthonormal"), 9, 8))),
            Curves(say("Growth"), say("t"), say("‖w‖"), ((1, 1.4, 1.9, 2),), ((1, 2, 2.5),)),
        )
        compared = Feedback(expected=say("E_in = 0"), got=say("E_in = 0.25"), charts=charts)
        wrong = Answer(say("b"), (say("reinforcement"),), key=say("supervised, the key"))
        essay = Answer(say("It halts."), rubric=((say("Names the margin"), 2),))
        check, problem = cls.check, cls.problem
        return cls.result(
            problem("passing", check("a", feedback=Feedback(say("All is well."))), check("b"),
                    title=say("Pocket"), statement="# Task\n\nWrite `pocket` **yourself**."),
            problem(
                "cyclic",
                check("runs", title=say("Runs and returns")),
                check("update", "failed", feedback=lesson, mistakes=(say("bias-not-updated"),)),
                check("e-in", "failed", 2, cause="update", feedback=compared),
                check("secret", "failed", hidden=True, title="Secret title",
                      mistakes=("secret-slip",),
                      feedback=Feedback("Secret message")),
                remarks=(Note("prints", say("Your function prints.")),),
            ),
            problem(
                "concepts",
                check("axes", "failed", 1, answer=wrong, title=say("Which kind of learning?")),
                check("essay", "needs-review", points=4, answer=essay),
            ),
            problem("winnow", check("runs", "missing"), output=say("printed text")),
            problem("broken", check("runs", "grader-error", feedback=Feedback(say("It broke.")))),
            name=say("Sample student"),
            assignment=say("Foundations"),
            remarks=(Note("late", say("One day late.")),),
        )  # fmt: skip


@pytest.fixture(scope="session")
def build():
    return Build


@pytest.fixture
def visit(browser, tmp_path):
    """Opens HTML as a file. The test fails if the page asks the network or breaks its policy."""
    contexts, complaints = [], []

    def refuse(route):
        complaints.append(route.request.url)
        route.abort()

    def visit(html, *, width=1000, script=False, **options):
        file = tmp_path / f"page-{len(contexts)}.html"
        file.write_text(html, encoding="utf-8")
        size = {"width": width, "height": 800}
        contexts.append(browser.new_context(viewport=size, java_script_enabled=script, **options))
        page = contexts[-1].new_page()
        page.route(lambda url: not url.startswith("file:"), refuse)
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(error))
        page.goto(file.as_uri())
        return page

    yield visit
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture(scope="session")
def unfold():
    def unfold(page):
        page.evaluate("document.querySelectorAll('details').forEach(part => part.open = true)")
        return page

    return unfold
