"""Both pages, for every reader: on a phone, in the dark, and through a screen reader."""

from itertools import pairwise

import pytest

from grader.report.overview import Overview
from grader.report.page import render_report

# WCAG's contrast ratio, for every visible text against the nearest painted background.
FAINT_TEXT = """() => {
  const channels = colour => colour.match(/[\\d.]+/g).map(Number);
  const light = colour => {
    const [r, g, b] = channels(colour).map(c => c / 255)
      .map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = element => {
    const colour = getComputedStyle(element).backgroundColor;
    return channels(colour)[3] === 0 ? behind(element.parentElement) : colour;
  };
  return [...document.body.querySelectorAll(':not(script)')].filter(element => {
    if (![...element.childNodes].some(n => n.nodeType === 3 && n.data.trim())) return false;
    const style = getComputedStyle(element);
    const ink = element.ownerSVGElement ? style.fill : style.color;
    const ratio = light(ink) / light(behind(element));
    return Math.max(ratio, 1 / ratio) < 4.5;
  }).map(element => element.outerHTML);
}"""


def render_overview(result):
    overview = Overview(result.assignment)
    overview.add(result)
    return overview.html([result.name], [result.name])


pytestmark = pytest.mark.parametrize("render", [render_report, render_overview])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_has_enough_contrast(render, scheme, build, visit, unfold):
    page = unfold(visit(render(build.everything()), color_scheme=scheme, script=True))
    assert page.evaluate(FAINT_TEXT) == []
    paper = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    assert paper == {"light": "rgb(250, 249, 246)", "dark": "rgb(20, 22, 26)"}[scheme]


@pytest.mark.parametrize("tail", ["", "W" * 90], ids=["ordinary", "long-words"])
def test_a_phone_never_scrolls_sideways(render, tail, build, visit, unfold):
    page = unfold(visit(render(build.everything(lambda text: text + tail)), width=360))
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_headings_nest_and_everything_has_a_name(render, build, visit, unfold):
    page = unfold(visit(render(build.everything()), script=True))
    levels = page.locator("h1, h2, h3, h4, h5, h6").evaluate_all("hs => hs.map(h => +h.tagName[1])")
    assert levels[0] == 1 == levels.count(1)
    assert all(after <= before + 1 for before, after in pairwise(levels))
    assert page.locator("svg:not(svg svg, [aria-label], [aria-hidden])").count() == 0
    tree = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    roles = {"image", "link", "button", "searchbox", "heading", "DisclosureTriangle", "RootWebArea"}
    named = [node for node in tree if not node["ignored"] and node["role"]["value"] in roles]
    assert len(named) > 10
    assert all(node["name"]["value"] for node in named)


def test_a_students_text_stays_text(render, build, visit, unfold):
    markup = "\"'></title></pre></svg><script>console.log(1)</script><img src=x>{{ 7 * 7 }}"
    html = render(build.everything(lambda text: f"{text}{markup}\x1b\u202e\ud800"))
    page = unfold(visit(html, script=True))
    assert page.locator("img").count() == 0
    assert page.locator("script").count() == (render is render_overview)
    assert page.inner_text("h1").endswith(markup + "\ufffd" * 3)


def test_the_policy_would_stop_a_script_that_got_in(render, build, browser):
    html = render(build.everything()).replace("<main>", "<main><script>window.ran = 1</script>")
    with browser.new_page() as page:
        page.set_content(html)
        assert page.evaluate("window.ran") is None
