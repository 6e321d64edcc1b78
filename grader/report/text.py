"""Keeps a student's text from steering the page, terminal or spreadsheet that shows it."""

import re

# Control codes, overrides of the writing direction, and halves of a surrogate pair.
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Where the list separator is a semicolon, a spreadsheet starts a new cell after each one.
_FORMULA = re.compile(r"(^|;)(?=[ \"]*[=+\-@＝＋－＠])")


def printable(text: str) -> str:
    return _UNSEEN.sub("\ufffd", text.replace("\r\n", "\n"))


def spreadsheet_text(text: str) -> str:
    """One line that no spreadsheet takes for a formula."""
    return _FORMULA.sub(r"\1'", printable(" ".join(text.split())))
