"""Turns statements, mathematics and code into HTML. Each library loads only when it is needed."""

import functools
import html
import re
from collections.abc import Mapping
from itertools import groupby
from typing import TYPE_CHECKING

from markupsafe import Markup

from grader.cache import cached

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# A statement sits under the third level of headings.
_HEADING_LEVEL = 4
_LONGEST_COLOURED_LINE = 300


@functools.lru_cache(maxsize=128)
def markdown(source: str) -> Markup:
    """Markdown by course staff as HTML, with the LaTeX between dollar signs typeset."""
    return Markup(cached(("markdown", source), lambda: _convert(source), str))


@functools.lru_cache(maxsize=512)
def with_maths(text: str) -> Markup:
    """Plain text by course staff as HTML, with only its `code` and its $LaTeX$ set apart."""
    if "$" not in text:
        return with_code(text)

    def convert() -> str:
        return str(_parser("zero", text).enable(["backticks", "escape"]).renderInline(text))

    return Markup(cached(("maths", text), convert, str))


def with_code(text: str) -> Markup:
    """Plain text as HTML, with `code` set apart. Nothing else is read: it may quote a student."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", html.escape(text)))


def _convert(source: str) -> str:
    # An image would need the network.
    parser = _parser("commonmark", source).enable("table").disable("image")
    tokens = parser.parse(source)
    headings = [token for token in tokens if token.type.startswith("heading_")]
    top = min((int(heading.tag[1]) for heading in headings), default=1)
    for heading in headings:
        heading.tag = f"h{min(6, int(heading.tag[1]) - top + _HEADING_LEVEL)}"
    return str(parser.renderer.render(tokens, parser.options, {}))


def _parser(preset: str, source: str) -> "MarkdownIt":
    """A parser that leaves raw HTML as text, and reads mathematics if `source` may have any."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt(preset, {"html": False})
    if "$" in source:
        from mdit_py_plugins.dollarmath import dollarmath_plugin

        # These are Pandoc's rules, under which "$5 or $10" is text.
        rules = dict.fromkeys(("allow_space", "allow_digits", "allow_labels"), False)
        parser.use(dollarmath_plugin, renderer=_mathml, double_inline=True, **rules)
    return parser


def _mathml(latex: str, options: Mapping[str, bool]) -> str:
    """One formula as MathML, or as it was typed if it cannot be read."""
    from xml.etree.ElementTree import tostring

    from latex2mathml.converter import convert_to_element

    try:
        math = convert_to_element(latex, display="block" if options["display_mode"] else "inline")
    except Exception:  # The library's errors have no common base.
        return Markup("<code>{}</code>").format(latex)
    # The library's own string form leaves the < of \text{a<b} unescaped, and keeps \href.
    for element in math.iter():
        element.text = element.text and html.unescape(element.text)
        element.attrib.pop("href", None)
    return tostring(math, encoding="unicode")


@functools.lru_cache(maxsize=4096)
def highlight(line: str) -> tuple[tuple[str, str], ...]:
    """A line of Python as runs of text, each with its CSS class or an empty one.

    Lines are read one by one because an excerpt may begin anywhere, even inside a string.
    """
    from pygments.lexers.python import PythonLexer
    from pygments.token import Comment, Keyword, Literal, Operator

    if len(line) > _LONGEST_COLOURED_LINE:
        return (("", line),)
    styles = {Comment: "comment", Keyword: "keyword", Operator.Word: "keyword", Literal: "literal"}
    tokens = [
        (next((styles[family] for family in kind.split() if family in styles), ""), text)
        for _, kind, text in PythonLexer().get_tokens_unprocessed(line)
    ]
    runs = groupby(tokens, key=lambda token: token[0])
    return tuple((style, "".join(text for _, text in run)) for style, run in runs)
