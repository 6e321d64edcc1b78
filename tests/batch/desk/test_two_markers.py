"""Two markers mark a class of 50 in Chromium, by the keyboard."""

import io
import re

from PIL import Image

BANK = """
[plot]
kind = "figure"
title = "Plot the updates"
text = "Draw a histogram of the number of updates."
key.rubric = {"The axes are labelled." = 1, "The shape is right." = 2}
"""
TOPICS = "noise", "the best weights", "counting mistakes", "the last update", "cycles"


def picture(kind, number):
    file = io.BytesIO()
    Image.new("RGB", (40 + number, 30), "teal").save(file, kind)
    return file.getvalue()


def submit_the_class(course, write):
    """Doubling is worth 6 points, the choice 3, the essay 6 and the plot 3.

    Students 0 to 5 send a plot, 6 has the essay in a PDF, and 7 wrote in C++. Those from 20 on
    give one of five essays, and those from 45 on square in place of doubling.
    """
    write(course.home / "banks/own.toml", BANK)
    course.edit("homework.toml", "points = 9", "points = 12")
    course.edit("homework.toml", '"explain-pocket"', '"explain-pocket", "plot"')
    for n in range(50):
        folder, kind = course.home / f"class/s{n:02}", n if n < 20 else 20 + n % 5
        essay = f"Essay {kind} is about {TOPICS[n % 5]}. Pocket keeps the best weights."
        code = course.RIGHT if n < 45 else course.SQUARES
        course.submit(f"{folder.name}/", code, essay="proof.pdf" if n == 6 else essay)
        if n < 6:
            (folder / "plot.png").write_bytes(picture("PNG", n))
    (course.home / "class/s06/proof.pdf").write_bytes(picture("PDF", 6))
    (course.home / "class/s07/solution.py").unlink()
    write(course.home / "class/s07/double.cpp", "int twice(int x) { return 2 * x; }\n")


class Marker:
    def __init__(self, browser, link):
        self.page, self.link, self.complaints = browser.new_context().new_page(), link, []
        self.page.on("pageerror", self.complaints.append)
        self.page.on("console", lambda message: self.complaints.append(message.text))

    def open(self, title):
        self.page.goto(self.link)
        self.page.get_by_role("link", name=title).click()
        self.page.wait_for_load_state()

    def press(self, *keys):
        """The last one leads to another page."""
        for key in keys[:-1]:
            self.page.keyboard.press(key)
        with self.page.expect_navigation():
            self.page.keyboard.press(keys[-1])

    @property
    def is_marking(self):
        return "/mark?" in self.page.url

    @property
    def essay(self):
        """Its number. Only number 6 is in a file."""
        found = re.search(r"Essay (\d+)", self.page.get_by_role("region").inner_text())
        return int(found[1]) if found else 6

    def mark_essay(self):
        """An even one earns the last two rubric points, and an odd one the first."""
        number = self.essay
        if number == 6:
            pdf = self.page.request.get(self.page.locator("iframe").evaluate("frame => frame.src"))
            assert (pdf.headers["content-type"], pdf.body()[:4]) == ("application/pdf", b"%PDF")
        self.press(*(["1"] if number % 2 else ["2", "3"]), "Enter")
        return number


def test_the_export_equals_the_marks_worked_out_by_hand(course, write, serve, browser):
    submit_the_class(course, write)
    course.grade()
    server, links = serve("ta-1", "ta-2")
    markers = one, two = [Marker(browser, link) for link in links]
    for marker in markers:
        marker.open("Why keep a pocket")
    marked = {one: [], two: []}

    def take_turns(rounds):
        for marker in markers * rounds:
            if one.is_marking and two.is_marking:
                assert one.essay != two.essay
            if marker.is_marking:
                marked[marker].append(marker.mark_essay())

    take_turns(3)
    slip = one.essay
    one.press("a", "Enter")
    one.press("u")
    assert one.essay == slip

    server.kill()
    server.wait()
    assert serve("ta-1", "ta-2")[1] == links
    take_turns(3)

    # The weights become 1, 2 and 3, while the other marker has the old rubric on the screen.
    two.press("e")
    two.press("1", "1", "Escape", "3", "3", "Enter")
    two.press("m")
    stale = one.essay
    one.press("0", "Enter")
    assert (one.essay, "rubric has just been changed" in one.page.content()) == (stale, True)
    assert course.marks()["s07"] == "held"
    course.rerun()
    take_turns(8)
    assert sorted(marked[one] + marked[two]) == list(range(25))

    two.open("Plot the updates")
    for _ in range(7):
        # The one PDF of a student may hold any of their answers.
        if two.page.locator("iframe").count():
            two.press("0", "Enter")
            continue
        width = two.page.locator("figure img").evaluate("image => image.naturalWidth")
        comment = (
            ["Shift+Digit1"] if two.page.locator(".reuse").count() else ["c", *"Bins?", "Escape"]
        )
        two.press("2" if width < 43 else "a", *comment, "Enter")

    one.page.goto(one.link)
    one.press("Enter")
    assert "double.cpp is written in C or C++" in one.page.inner_text(".hold")
    assert "int twice(int x)" in one.page.locator("details", has_text="double.cpp").inner_text()
    one.press("p", *"4.5", "Enter")
    assert one.page.inner_text("h1") == "Nothing is left to mark"

    # Doubling, the choice, the essay (2 + 3 if it is even, else 1) and the plot.
    by_hand = {n: 6 + 3 + (1 if (n if n < 20 else n % 5) % 2 else 5) for n in range(45)}
    by_hand |= {0: 16, 1: 12, 2: 16, 3: 13, 4: 17, 5: 13, 7: 4.5 + 3 + 1}
    by_hand |= {45: 2 + 3 + 5, 46: 2 + 3 + 1, 47: 10, 48: 6, 49: 10}
    assert course.marks() == {f"s{n:02}": str(mark) for n, mark in by_hand.items()}
    assert all("Bins?" in course.report(f"s0{n}") for n in range(6))
    rows = course.decisions.read_text(encoding="utf-8")
    for name, marker in ("ta-1", one), ("ta-2", two):
        assert all(re.search(f"s{n:02},concepts/explain.*,{name},", rows) for n in marked[marker])
        assert [said for said in marker.complaints if "422" not in str(said)] == []
