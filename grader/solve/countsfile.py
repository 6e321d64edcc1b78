"""Reads the update counts that a learner's own program wrote, in whatever language."""

import itertools
import re
from pathlib import Path

from grader.errors import InputError
from grader.intake.table import MISSING, read_filled_lines

_LARGEST_FILE = 5_000_000
_FIX = "Write the counts alone: one whole number on each line, or all as one list."
_NUMBER = re.compile(r"\+?\d{1,15}(\.\d*)?(e\+?\d{1,2})?", re.IGNORECASE)
# What Python and numpy print round a list and its items.
_WRAPPING = re.compile(r"np\.\w+|array|dtype=\w+|[\[\](){}\"]")


def read_counts(path: Path) -> list[int]:
    if path.is_file() and path.stat().st_size > _LARGEST_FILE:
        cause = f"It is larger than {_LARGEST_FILE // 1_000_000} MB."
        raise InputError(cause, fix="Give one count for each run, and nothing else.", file=path)
    filled = list(read_filled_lines(path))
    text = "\n".join(line.text for line in filled)
    lines = [
        (line.number, words)
        for line in filled
        if (words := re.findall(r"[^\s,;]+", _WRAPPING.sub(" ", line.text)))
    ]
    lines = list(itertools.dropwhile(lambda line: _is_heading(line[1]), lines))
    if not lines:
        raise InputError("It holds no update counts.", fix=_FIX, file=path)

    # "1,386" may be one count or two, and of several columns any may hold the counts.
    is_list = text.count("[") == 1 or (
        len(lines) == 1 and not re.search(r"^\s*\d+,\d{3}\s*$", text, re.MULTILINE)
    )
    for number, words in lines:
        if len(words) > 1 and not is_list:
            cause = "This line holds several values, or a number with a comma in it."
            raise InputError(cause, fix=_FIX, file=path, line=number)
    return [_count(word, path, number) for number, words in lines for word in words]


def _is_heading(words: list[str]) -> bool:
    return not any(re.match(r"[-+.]?\d", word) or MISSING.fullmatch(word) for word in words)


def _count(word: str, path: Path, line: int) -> int:
    if not _NUMBER.fullmatch(word) or not float(word).is_integer() or float(word) >= 1e15:
        raise InputError(f"{word[:40]!r} is not a count.", fix=_FIX, file=path, line=line)
    return int(float(word))
