"""Tells code that is wrong from code that is written for another Python, or another encoding."""

import re
import sys

PYTHON_2 = "This is Python 2, and the grader runs Python 3."
PYTHON_2_NAMES = ("xrange", "raw_input", "basestring", "unichr")

_STRING_OR_COMMENT = re.compile(r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|#.*""")
_PYTHON_2 = re.compile(
    r"""(^|[:;])\s*(print|exec)( +[\w"'\[{]|["'])"""
    r"|\bexcept +([\w.]+|\(.*\)) *, *\w+ *:|\braise +\w+ *,|<>|`[^`]+`"
    r"|(?<![\w.])(?<![\d.][eE][-+])(\d+L|0\d+)\b"
    r"""|\bur["']|\blambda *\(\w+ *,|\bdef +\w+\((.*, *)?\(\w+ *,"""
)
_PYTHON_3_12 = re.compile(
    r"""^\s*(type +\w+ *=|(def|class) +\w+\[)|\bf(["'])(?:(?!\3).)*\{[^{}]*(\3|\\)[^{}]*\}"""
)


def other_dialect(line: str) -> str | None:
    """For a line with a syntax error: why it may be right all the same, if it may."""
    line = line[:1000]
    bare = _STRING_OR_COMMENT.sub(lambda found: '""' if found[1] else "", line)
    if "\ufffd" in bare:
        return "This line is not in UTF-8, and the file declares no other encoding."
    if _PYTHON_2.search(bare):
        return PYTHON_2
    if sys.version_info < (3, 12) and _PYTHON_3_12.search(line):
        return "This line needs Python 3.12, and the grader runs on 3.11."
    return None
