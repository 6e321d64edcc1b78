"""Statements and code, made ready for a page. Each library loads only when there is work for it."""

import functools
import re
from itertools import groupby

from markupsafe import Markup

from grader.cache import cached

# A statement sits under the third level of headings.
_HEADING_LEVEL = 4
_LONGEST_COLOURED_LINE = 300


@functools.lru_cache(maxsize=128)
def markdown(source: str) -> Markup:
    return Markup(cached(("markdown", source), lambda: _convert(source), str))


def _convert(source: str) -> str:
    from markdown_it import MarkdownIt

    # Raw HTML stays text, and an image would need the network.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    tokens = parser.parse(source)
    headings = [token for token in tokens if token.type.startswith("heading_")]
    top = min((int(heading.tag[1]) for heading in headings), default=1)
    for heading in headings:
        heading.tag = f"h{min(6, int(heading.tag[1]) - top + _HEADING_LEVEL)}"
    return str(parser.renderer.render(tokens, parser.options, {}))


def code_spans(text: str) -> list[str]:
    """Words and code in turn. No other markup is read, because the text may quote a student."""
    return re.split(r"`([^`\n]+)`", text)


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
