"""The columns of a Moodle grading worksheet. Its words are translated, but their order is not:

identifier, name, identity fields, status, [group], [marker], grade, maximum, [workflow state],
whether the grade can be changed, and then times and comments.
"""

import re

from grader.intake.sheet import Row, Sheet

_NUMBER = re.compile(r"\d[\d.,\s]*")
_LENGTH_OF_TIME = re.compile(r"\d(\s[^\W\d]|[^\W\d_a-zA-ZÀ-ÿ])")
"""A number and a unit. In Latin letters a space comes between, unlike in a class such as "2nd"."""
_YES = re.compile(
    "yes|ja|oui|s[iíì]|sim|tak|ano|áno|igen|da|kyllä|jah|jā|taip|evet|bai|ya|có|oo|ναι|да|так"
    "|是|是的|はい|예|네|نعم|כן|بله|ใช่|हाँ|हां"
)
_NO = re.compile(
    "no|non|nein|nee|nej|nei|não|nie|ne|nem|nu|ei|nē|hayır|ez|tidak|không|hindi|όχι|нет|не|ні"
    "|否|不是|いいえ|아니오|아니요|لا|לא|خیر|نه|ไม่|ไม่ใช่|नहीं"
)


def maximum_column(sheet: Sheet) -> int | None:
    """Where the maximum grade is: one number in all rows. The grades are to its left."""
    if (named := sheet.column("maximum grade")) is not None:
        return named
    for column in reversed(range(3, len(sheet.header) - 1)):
        maxima, grades = _values(sheet, column), _values(sheet, column - 1) - {""}
        numbers = all(map(_NUMBER.fullmatch, maxima | grades))
        if len(maxima) == 1 and numbers and _holds_words(sheet, column + 1):
            return column
    return None


def lock_column(sheet: Sheet) -> int | None:
    """Where the sheet says whether a grade can be changed."""
    if (named := sheet.column("grade can be changed")) is not None:
        return named
    maximum = maximum_column(sheet)
    if maximum is None or not _holds_words(sheet, maximum + 1):
        return None
    return maximum + 2 if _holds_words(sheet, maximum + 2) else maximum + 1


def can_be_changed(word: str) -> bool | None:
    """What a cell of the lock column says. None in a language that is not known."""
    plain = word.strip().lower()
    return True if _YES.fullmatch(plain) else False if _NO.fullmatch(plain) else None


def late_status(sheet: Sheet, row: Row, grade: int) -> str:
    """The status, if its second part gives a length of time. An extension gives a date there."""
    named = sheet.column("status")
    for cell in row.cells[2:grade] if named is None else [row.cells[named]]:
        second = "".join(cell.split(" - ")[1:2])
        if _LENGTH_OF_TIME.search(second) and not re.search(r"\d{4}", second):
            return cell.strip()
    return ""


def group_cells(row: Row, maximum: int | None) -> list[str]:
    """The two cells before the grade. If the work is done in groups, one names the group."""
    return row.cells[max(maximum - 3, 2) : maximum - 1] if maximum else []


def _values(sheet: Sheet, column: int) -> set[str]:
    return {"".join(row.cells[column : column + 1]).strip() for row in sheet.rows}


def _holds_words(sheet: Sheet, column: int) -> bool:
    """Whether each cell of a column is words, and not a time, a number, a dash or empty."""
    return all(re.fullmatch(r"\D*[^\W\d]\D*", value) for value in _values(sheet, column))
