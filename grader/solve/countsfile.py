"""Reads the update counts that a learner's own program wrote, in whatever language."""

import itertools
import re
from pathlib import Path

from grader.errors import InputError

_LARGEST_FILE = 5_000_000
_FIX = "Write the counts alone: one whole number on each line, or all as one list."
_NUMBER = re.compile(r"\+?\d{1,15}(\.\d*)?(e\+?\d{1,2})?", re.IGNORECASE)
# What Python and numpy print round a list and its items.
_WRAPPING = re.compile(r"np\.\w+|array|dtype=\w+|[\[\](){}\"]")


def read_counts(path: Path) -> list[int]:
    text = _read(path)
    lines = [
        (number, words)
        for number, line in enumerate(text.splitlines(), 1)
        if (words := re.findall(r"[^\s,;]+", _WRAPPING.sub(" ", line.partition("#")[0])))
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
    return not any(re.match(r"(?i)[-+−.]?(\d|(nan|inf|none)$)", word) for word in words)


def _read(path: Path) -> str:
    with path.open("rb") as file:
        content = file.read(_LARGEST_FILE + 1)
    if len(content) > _LARGEST_FILE:
        cause = f"It is larger than {_LARGEST_FILE // 1_000_000} MB."
        raise InputError(cause, fix="Give one count for each run, and nothing else.", file=path)
    try:
        return content.decode("utf-8-sig")
    except UnicodeError:
        raise InputError("It is not UTF-8 text.", fix="Save it as UTF-8.", file=path) from None


def _count(word: str, path: Path, line: int) -> int:
    if not _NUMBER.fullmatch(word) or not float(word).is_integer() or float(word) >= 1e15:
        raise InputError(f"{word[:40]!r} is not a count.", fix=_FIX, file=path, line=line)
    return int(float(word))
