"""The desk shows and changes nothing without a link, and students' files do nothing."""

import json
import re
from urllib.parse import urlsplit
from urllib.request import urlopen

import psutil
import pytest

SCRIPT = "<script>document.title = 'ran'</script>"


@pytest.fixture
def course(course, write):
    course.submit("ann/", essay=f"{SCRIPT} An answer.")
    write(course.home / "class/ann/page.html", SCRIPT)
    write(
        course.home / "class/ann/plot.svg",
        f'<svg xmlns="http://www.w3.org/2000/svg">{SCRIPT}</svg>',
    )
    course.grade()
    return course


def test_no_address_answers_without_a_link(course, sit):
    seat = sit()
    page = seat.student("ann")
    rules = list(seat.client.application.url_map.iter_rules())
    assert len(rules) > 15
    for rule in rules:
        address = re.sub(r"<int:\w+>", "0", rule.rule).replace("students/<alias>", page)
        for wrong in seat.home[1:-2], "é":
            for method in rule.methods:
                seat.send(method, address.replace("<token>", wrong))
                assert seat.response.status_code == 403
                assert "Homework" not in seat.text
    assert "Open the link" in seat.send("GET", "/")
    assert "left to mark" in seat.send("GET", seat.home[:-1])


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.example"}, 400),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_another_site_changes_nothing(course, sit, headers, status):
    seat = sit()
    address = seat.home + seat.student("ann")
    seat.send("POST", address, headers=headers, data={"item": "bonus", "value": "1"})
    assert (seat.response.status_code, course.table("decisions.csv")) == (status, {})


def test_a_notebooks_markdown_and_mathematics_stay_text(course, sit, write):
    tag = '<a data-key="Enter" href="//other.example">x</a>'
    source = (
        f"# explain-pocket\nSee {tag} and $\\text{{{tag}}}$ and $\\href{{//other.example}}{{y}}$."
    )
    cells = [{"cell_type": "markdown", "source": source}]
    course.submit("ann/")
    write(course.home / "class/ann/work.ipynb", json.dumps({"cells": cells, "nbformat": 4}))
    course.grade()
    (seat := sit()).next()
    assert "See &lt;a" in seat.response.text
    assert not re.search("<[^>]*other.example", seat.response.text)


def test_a_link_can_be_followed_from_a_message(sit):
    seat, headers = sit(), {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert "left to mark" in seat.send("GET", seat.home, headers=headers)


def test_the_server_is_on_loopback_and_students_files_are_inert(course, serve, browser):
    process, (link,) = serve()
    sockets = psutil.Process(process.pid).net_connections()
    assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["127.0.0.1"]
    page = browser.new_page()
    page.goto(f"{link}next?item=concepts/explain-pocket")
    assert page.inner_text("blockquote").startswith(SCRIPT)
    page.locator(".from a").click()
    student = page.url
    kinds = set()
    for number in range(4):
        kinds.add(page.goto(f"{student}/files/{number}").headers["content-type"].split(";")[0])
        assert (page.title(), page.evaluate("origin")) == ("", "null")
    assert kinds == {"text/plain", "image/svg+xml"}
    assert page.goto(f"{student}/files/4").status == 404
    assert page.goto(f"{student}/files/..%2F..%2Fdecisions.csv").status == 403

    process.terminate()
    assert "Answers left to mark: 1" in process.stdout.read()
    _, (new,) = serve(options=["--new-links"])
    assert urlsplit(new).port == urlsplit(link).port
    assert (urlopen(new).status, page.goto(link).status) == (200, 403)
