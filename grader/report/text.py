"""Keeps a student's text from steering the page or terminal that shows it."""

import re

# Control codes, overrides of the writing direction, and halves of a surrogate pair.
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# What a CI runner would obey, if a student's text brought it into the log.
_CI_COMMAND = re.compile(r"^[^\S\n]*:(?=:)|##(?=\w*\[)", re.MULTILINE)


def printable(text: str) -> str:
    """The text with each character that could steer a display replaced by U+FFFD."""
    return _UNSEEN.sub("\ufffd", text.replace("\r\n", "\n"))


def for_log(text: str) -> str:
    """Lines that no CI runner takes for a command."""
    return _CI_COMMAND.sub(r"\g<0> ", printable(text))
