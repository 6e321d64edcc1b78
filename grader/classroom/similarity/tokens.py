"""Reduces source code to what renaming and reformatting leave alone, and sets its words aside.

One pattern serves every language. Students' code need not parse, and a full lexer such as
Pygments' takes several times as long as the whole comparison.
"""

import functools
import keyword
import re
from typing import NamedTuple

from grader.classroom.similarity.passages import PYTHON, Passage

_COMMENTS = {
    PYTHON: r'''\#.*|[rR]?"""[\s\S]*?(?:"""|\Z)|[rR]?\'\'\'[\s\S]*?(?:\'\'\'|\Z)''',
    "MATLAB or Octave": r"[%\#].*",
    "R": r"\#.*",
    "Julia": r"\#.*",
}
_C_COMMENTS = r"//.*|/\*[\s\S]*?(?:\*/|\Z)"
_OTHER_WORDS = (
    "range len print open float int zip enumerate "
    "do switch case end elseif function void double bool char const struct new"
)
_KEPT = frozenset([*keyword.kwlist, *_OTHER_WORDS.split()])
_OWN_ATTRIBUTE = re.compile(r"(?:\bself\.|\bdef +)(\w+)|\.(\w+) *=[^=]")


class Token(NamedTuple):
    text: str
    line: int
    is_name: bool = False
    """The author chose it, so only the pattern of its repeats is compared."""


@functools.cache
def _pattern(language: str) -> re.Pattern[str]:
    # Round brackets, braces, commas and the like match nothing, since formatters add and drop them.
    return re.compile(
        rf"""(?P<newline>\n)
        |(?P<skipped>^[ \t]*(?:import|from|\#include|using)\b.*)
        |(?P<comment>{_COMMENTS.get(language, _C_COMMENTS)})
        |(?P<string>[fFrRbBuU]{{0,2}}(?:"(?:\\.|[^"\\\n]){{0,500}}"
            |(?<![\])])'(?:\\.|[^'\\\n]){{0,500}}'))
        |(?P<number>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)
        |\.(?P<attribute>[^\W\d]\w*)
        |(?P<name>\w+)
        |(?P<sign>[-+*/<>=!%&|@^~]=?|\[)""",
        re.VERBOSE | re.MULTILINE,
    )


def read_code(passages: list[Passage]) -> tuple[list[Token], list[Passage]]:
    """The tokens of one file's code, and its comments, docstrings and strings."""
    own = {a or b for passage in passages for a, b in _OWN_ATTRIBUTE.findall(passage.text)}
    tokens, remarks = [], []
    for language, source, line in passages:
        for found in _pattern(language).finditer(source):
            kind = found.lastgroup or ""
            text = found[kind]
            if kind == "name":
                tokens.append(Token(text, line, text not in _KEPT))
            elif kind == "sign":
                tokens.append(Token(text, line))
            elif kind == "newline":
                line += 1
            elif kind == "attribute":
                tokens.append(Token(text, line, text in own))
            elif kind == "number":
                tokens.append(Token(repr(float(text)), line))
            elif kind != "skipped":
                remarks.append(Passage(language, text, line))
                tokens += [Token('"', line)] if kind == "string" else []
                line += text.count("\n")
    return tokens, remarks
