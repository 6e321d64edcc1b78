"""What a copier does to a Python program. They work on the text, so Python 2 is no obstacle."""

import itertools
import re
from collections.abc import Callable
from random import Random

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Name, Operator, Punctuation, String, is_token_subtype

_BOUND = re.compile(
    r"\b(?:def|class) +(\w+)(?:\(([^)]*)\))?|\bfor +([\w, ()]+?) +in\b|^[ \t]*([\w, .]+?) *=[^=]",
    re.MULTILINE,
)
_ASSIGNMENT = re.compile(r"([ \t]*)([\w.]+) *[-+]?= *[^=].*[^\\,]")
_REMARKS = "go through the data", "update here", "my helper", "check this", "the main part"


def renamed(source: str, rng: Random) -> str:
    """Every variable, parameter, function, class and attribute of its own gets a new name."""
    bound = set(re.findall(r"[^\W\d]\w*", " ".join(map(" ".join, _BOUND.findall(source)))))
    new = {name: f"name_{rng.randrange(10**6)}" for name in sorted(bound - {"self", "__init__"})}
    tokens = PythonLexer().get_tokens(source)
    return "".join(
        new.get(text, text) if is_token_subtype(kind, Name) else text for kind, text in tokens
    )


def reformatted(source: str, rng: Random) -> str:
    """Other indents, spaces, quotes and line breaks, and brackets around conditions."""
    source = re.sub(r"(?m)^(\s*(?:if|elif|while)) +([^#\n]+):$", r"\1 (\2):", source)
    pieces, depth = [], 0
    for kind, text in PythonLexer().get_tokens(source.expandtabs(4)):
        if is_token_subtype(kind, Punctuation):
            depth += (text in "([{") - (text in ")]}")
            text += "\n        " if text == "," and depth > 0 and rng.random() < 0.3 else ""
        elif is_token_subtype(kind, Operator) and text in ("+", "=="):
            text = f" {text}"
        elif is_token_subtype(kind, String) and text == "'":
            text = '"'
        pieces.append(text)
    lines = (re.sub(r"^ +", r"\g<0>\g<0>", line) for line in "".join(pieces).split("\n"))
    return "\n".join(line + "\n" * (rng.random() < 0.2) for line in lines if line.strip())


def reordered(source: str, rng: Random) -> str:
    """Functions are shuffled, and neighbouring assignments that are independent are swapped."""
    lines = source.split("\n")
    n = 0
    while n < len(lines) - 1:
        if _can_swap(lines[n], lines[n + 1]):
            lines[n : n + 2] = lines[n + 1], lines[n]
            n += 1
        n += 1
    blocks = re.split(r"(?m)^(?=[^\s#)\]}])", "\n".join(lines) + "\n")
    functions = [block for block in blocks if block.startswith(("def ", "class "))]
    shuffled = iter(rng.sample(functions, len(functions)))
    return "".join(next(shuffled) if block in functions else block for block in blocks)


def recommented(source: str, rng: Random) -> str:
    """All comments and docstrings go, and others come."""
    tokens = PythonLexer().get_tokens(source)
    bare = "".join(
        text
        for kind, text in tokens
        if not is_token_subtype(kind, Comment) and not is_token_subtype(kind, String.Doc)
    )
    lines = bare.split("\n")
    return "\n".join(line + f"  # {rng.choice(_REMARKS)}" * (rng.random() < 0.2) for line in lines)


def all_four(source: str, rng: Random) -> str:
    for disguise in reordered, renamed, reformatted, recommented:
        source = disguise(source, rng)
    return source


def _can_swap(first: str, second: str) -> bool:
    a, b = _ASSIGNMENT.fullmatch(first), _ASSIGNMENT.fullmatch(second)
    if not (a and b and a[1] == b[1]):
        return False
    return not any(
        re.search(rf"\b{re.escape(one[2])}\b", other[0]) or one[0].count("(") != one[0].count(")")
        for one, other in itertools.permutations([a, b])
    )


DISGUISES: dict[str, Callable[[str, Random], str]] = {
    "Renamed": renamed,
    "Reformatted": reformatted,
    "Reordered": reordered,
    "Comments changed": recommented,
    "All four": all_four,
}
