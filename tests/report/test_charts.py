"""Charts put their marks where the numbers say, whatever the numbers are."""

import math
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.report.axes import Axis
from grader.report.page import render_report
from grader.result import Boundary, Curves, Feedback, Gauge, Histogram

POINTS = (0, 0, 1), (2, 2, -1)


@pytest.fixture(scope="module")
def draw(build):
    def draw(*charts):
        check = build.check("a", "failed", feedback=Feedback("Wrong.", charts=charts))
        return render_report(build.result(build.problem("p", check)))

    return draw


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_histogram_compares_shares_and_says_where_the_medians_are(draw, visit):
    page = visit(draw(Histogram("Counts", "updates", (0, 10, 20, 30), (500, 500, 0), (0, 0, 4))))
    plot = page.get_by_role("img", name="Histogram of updates")
    correct, yours = (plot.locator(side).bounding_box() for side in (".reference", ".student"))
    assert yours["height"] == pytest.approx(2 * correct["height"], abs=1)
    assert yours["x"] > correct["x"] + correct["width"]
    assert "Yours: 4 runs, with the median between 20 and 30." in plot.get_attribute("aria-label")


def test_a_gauge_shows_tiny_and_huge_shares_of_the_bound(draw, visit):
    rows = ("tiny", 1, 1e12), ("half", 4, 8), ("exact", 8, 8), ("huge", 1e12, 1), ("none", 0, 0)
    page = visit(draw(Gauge("Bound", rows)))
    bars = page.locator(".gauge rect:not(.track)")
    tiny, half, exact, huge, none = bars.evaluate_all("bars => bars.map(b => b.getBBox().width)")
    assert none == 0 < tiny < half < exact < huge <= page.locator(".gauge").bounding_box()["width"]
    assert exact == pytest.approx(2 * half, abs=1)
    assert page.inner_text(".gauge").count("over the bound") == 1


def test_a_line_passes_between_the_points_and_its_arrow_faces_the_positive_one(draw, visit):
    plot = visit(draw(Boundary("Line", POINTS, (2, -1, -1)))).locator(".plot")
    positive, negative = centre(plot.locator(".positive")), centre(plot.locator(".negative"))
    assert positive[0] < negative[0]
    assert positive[1] > negative[1]
    midway = [(a + b) / 2 for a, b in zip(positive, negative, strict=True)]
    assert centre(plot.locator(".line")) == pytest.approx(midway, abs=1)
    arrow = centre(plot.locator(".arrow"))
    assert math.dist(arrow, positive) < math.dist(arrow, negative)


@pytest.mark.parametrize(
    ("w", "legend"),
    [
        ((0, 0, 0), "Your line: none, as w₁ = w₂ = 0"),
        ((1, 0, 0), "Your line: none, as w₁ = w₂ = 0"),
        ((1e9, 1, 0), "Your line: outside the picture"),
    ],
)
def test_a_line_that_cannot_be_drawn_is_explained(draw, w, legend):
    assert legend in draw(Boundary("Line", POINTS, w))


def test_labels_keep_their_size_and_place_on_a_phone(draw, visit):
    charts = (
        Histogram("Counts", "updates", (100000, 110000, 125000), (1, 1), (1, 0)),
        Histogram("Equal", "updates", (45, 45), (1000,), (3,)),
        Curves("Norms", "t", "‖w‖", (tuple(range(20000)),), ((3,),)),
        Boundary("One point", ((1, 1, 1), (1, 1, -1)), (0, 1, -1), (0, 1, -1)),
    )
    page = visit(draw(*charts), width=360)
    for plot in page.locator(".plot").all():
        boxes = plot.locator("text").evaluate_all(
            "labels => labels.map(label => label.getBoundingClientRect().toJSON())"
        )
        assert all(
            box["height"] >= 12 and box["left"] >= 0 and box["right"] <= 360 for box in boxes
        )
        for n, a in enumerate(boxes):
            for b in boxes[:n]:
                apart = a["left"] >= b["right"] or b["left"] >= a["right"]
                assert apart or a["top"] >= b["bottom"] or b["top"] >= a["bottom"]


def test_the_two_sides_differ_in_more_than_colour(build, visit, unfold):
    page = unfold(visit(render_report(build.everything())))
    dashes = "path => getComputedStyle(path).strokeDasharray"
    for kind in "line", "curve":
        sides = (page.locator(f".plot .{side}.{kind}") for side in ("student", "reference"))
        assert len({side.evaluate(dashes) for side in sides}) == 2


def test_the_correct_line_shows_on_top_of_a_line_that_coincides_with_it(draw, visit):
    page = visit(draw(Boundary("Lines", POINTS, student=(2, -1, -1), reference=(4, -2, -2))))
    drawn = page.locator(".plot .line").evaluate_all(
        "lines => lines.map(l => [l.classList[0], parseFloat(getComputedStyle(l).strokeWidth)])"
    )
    (below, wide), (above, thin) = drawn
    assert (below, above) == ("student", "reference")
    assert wide >= thin + 3


def test_big_data_makes_a_small_chart(draw):
    points = tuple((n % 97, n % 89, n % 2) for n in range(20000))
    curves = (tuple(range(5000)),) * 1000
    assert len(draw(Boundary("Many", points), Curves("Long", "t", "w", curves, curves))) < 200_000


def test_ticks_are_round_and_their_labels_differ():
    assert [label for _, label in Axis(-0.3, 1.1).ticks()] == ["0", "0.5", "1"]
    assert [label for _, label in Axis(0, 2, whole=True).ticks()] == ["0", "1", "2"]
    assert [label for _, label in Axis(1000, 1001).ticks()] == ["1,000", "1,000.5", "1,001"]


numbers = st.floats() | st.integers(-3, 3)
weights = st.none() | st.tuples(numbers, numbers, numbers)
runs = st.lists(st.lists(numbers, max_size=4), max_size=3)
counts = st.tuples(*[st.integers(0, 10**6)] * 3) | st.just(())
name = st.just("label")
charts = st.one_of(
    st.builds(Histogram, name, name, st.tuples(*[numbers] * 4).map(sorted), counts, counts),
    st.builds(Gauge, name, st.lists(st.tuples(name, numbers, numbers), max_size=3)),
    st.builds(Curves, name, name, name, runs, runs),
    st.builds(
        Boundary,
        name,
        st.lists(st.tuples(numbers, numbers, st.just(1)), max_size=3),
        weights,
        weights,
    ),
)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(chart=charts)
def test_any_numbers_give_finite_marks_inside_the_plot(draw, chart):
    figure = draw(chart).split("<figure")[1].split("</figure>")[0]
    geometry = " ".join(re.findall(r' (?:d|[xy][12]?|width|transform)="([^"]*)"', figure))
    assert not re.search("nan|inf", geometry)
    assert all(abs(float(n)) <= 101 for n in re.findall(r"-?[\d.]+(?:e-?\d+)?", geometry))
