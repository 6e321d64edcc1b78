"""Keeps a student's text from steering the page or terminal that shows it."""

import re

# Control codes, overrides of the writing direction, and halves of a surrogate pair.
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNSEEN.sub("\ufffd", text.replace("\r\n", "\n"))
