"""One marker at the desk: what every page needs to know about them."""

import re
from dataclasses import dataclass, field
from typing import cast

from flask import abort, g, redirect, url_for
from werkzeug import Response
from werkzeug.local import LocalProxy

from grader.cache import digest
from grader.classroom.desk.links import Links
from grader.classroom.marking.board import Board
from grader.classroom.marking.claims import Marker
from grader.classroom.review.decision import Decision
from grader.intake.submission import Submission
from grader.report.html import render


@dataclass
class Visit:
    board: Board
    links: Links
    marker: Marker
    salt: str
    shows_names: bool = False
    message: str = ""
    """For the top of their next page."""
    last: dict[str, Decision] = field(default_factory=dict)
    """By item, the mark that they last gave."""

    def alias(self, student: str) -> str:
        """What stands for the student in addresses."""
        return digest(self.salt, student)[:16]

    def student(self, alias: str) -> str:
        return next((id for id in self.board.graded if self.alias(id) == alias), "") or abort(404)

    def name(self, student: str) -> str:
        if not self.shows_names:
            return f"Student {self.alias(student)[:5].upper()}"
        name = self.board.graded[student].result.name
        return student if name in ("", student) else f"{name} ({student})"

    def masked(self, text: str, *students: str) -> str:
        """A sentence or a file's name, without these students' names while those are hidden."""
        for student in () if self.shows_names else students:
            name = self.board.graded[student].result.name
            # A part of a name may be a common word, so it goes only from the names of files.
            parts = re.findall(r"[^\s,]{2,}", name)
            words = re.split(r"(\s)", _without([student, name], text))
            text = "".join(_without(parts, w) if re.search(r"[./]\w", w) else w for w in words)
        return text

    def work(self, student: str) -> Submission | None:
        name = next((each.work for each in self.board.run.students if each.id == student), "")
        return self.board.folder.work(name)

    def page(self, template: str, /, **values: object) -> str:
        message, self.message = self.message, ""
        shared = {"visit": self, "title": self.board.run.title, "message": message, "url": url_for}
        return render(f"desk/{template}.html", **shared, **values)

    def go(self, endpoint: str, message: str = "", /, **values: str) -> Response:
        self.message = f"{self.message} {message}".strip()
        return redirect(url_for(endpoint, **values), 303)  # type: ignore[arg-type]


def _without(names: list[str], text: str) -> str:
    for name in filter(None, names):
        text = re.sub(rf"(?i)(?<![^\W_]){re.escape(name)}(?![^\W_])", "…", text)
    return text


visit = cast(Visit, LocalProxy(lambda: g.visit))
"""The visit of the marker whose request is being answered."""
