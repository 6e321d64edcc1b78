import html
import re
import subprocess
import sys
from urllib.parse import urlencode

import pytest

from grader.classroom.batch.folder import ResultsFolder
from grader.classroom.desk.app import make_app
from grader.classroom.desk.links import Links
from grader.classroom.marking.board import Board

ESSAY = "concepts/explain-pocket"


class Seat:
    """One marker, who sends the forms that the desk's pages hold."""

    def __init__(self, app, token):
        self.client, self.home = app.test_client(), f"/{token}/"

    def get(self, address="", **query):
        return self.send("GET", self.home + address + f"?{urlencode(query)}" * bool(query))

    def post(self, address, **form):
        return self.send("POST", self.home + address, data=form)

    def send(self, method, address, **options):
        self.response = self.client.open(address, method=method, follow_redirects=True, **options)
        self.text = html.unescape(self.response.text)
        return self.text

    def find(self, pattern):
        return re.search(pattern, self.text, re.DOTALL)[1]

    def next(self, item=ESSAY):
        return self.get("next", item=item)

    @property
    def answer(self):
        return self.find('<blockquote class="answer">(.*?)<')

    def mark(self, ticks="", **form):
        form |= {"tick": ticks.split(), "stamp": self.find('name="stamp" value="(.*?)"')}
        return self.send("POST", self.find('id="mark".*?action="(.*?)"'), data=form)

    def edit_rubric(self, changes, item=ESSAY):
        """`changes` gives a text, a weight or both, by the number of the row."""
        self.get("rubric", item=item)
        texts, weights = (
            re.findall(f'name="was_{name}"(?: value="(.*?)")?', self.text)
            for name in ("text", "weight")
        )
        form = {"was_text": texts, "was_weight": weights, "text": texts[:], "weight": weights[:]}
        for row, fields in changes.items():
            for name, value in fields.items():
                form[name][row] = value
        return self.post(f"rubric?item={item}", **form)

    def student(self, id):
        """The address of their page, which is opened."""
        self.get("students", search=id)
        address = self.find(r'href="/[\w-]+/(students/\w+)"')
        self.get(address)
        return address


@pytest.fixture
def sit(course):
    """Each marker has a desk of their own, as if in another process."""

    def sit(name="ta-1"):
        folder = ResultsFolder(course.results)
        links = Links(folder)
        return Seat(make_app(Board(folder), links, {"localhost"}), links.token_of(name))

    return sit


@pytest.fixture
def serve(course):
    """Starts the real command, and gives its process and its markers' links."""

    def serve(*markers, options=()):
        command = [sys.executable, "-P", "-m", "grader", "review", "results", "--web", *options]
        command += ["--no-browser", *(f"--marker={marker}" for marker in markers)]
        process = subprocess.Popen(command, cwd=course.home, stdout=subprocess.PIPE, text=True)
        course.processes.append(process)
        return process, [process.stdout.readline().split()[0] for _ in markers or [None]]

    return serve
