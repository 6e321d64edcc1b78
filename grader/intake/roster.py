"""Who is in the class, from a plain list, a CSV file, a Canvas gradebook or a Moodle worksheet."""

import re
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InputError
from grader.intake.names import readable
from grader.intake.sheet import Row, Sheet, read_sheet, squashed
from grader.intake.submission import Origin

_NAME = ("full name", "name", "student name", "student", "姓名")
_FIRST_NAME = ("first name", "given name")
_LAST_NAME = ("last name", "surname", "family name")
_IDS = (
    *("student id", "student number", "student no", "sid", "sis user id", "id number", "學號"),
    *("id", "username", "user", "login", "sis login id", "github", "github username"),
    *("identifier", "email", "email address"),
)
TITLES = (*_NAME, *_FIRST_NAME, *_LAST_NAME, *_IDS)
_NOT_A_STUDENT = re.compile(r".*Points Possible.*|(Muted|Manual Posting)?|Student, Test")
_PARTICIPANT = re.compile(r"(?:[^\W\d]{2,}[^\d]* |[^\x00-\x7f]+|Participant)(\d+)")
_NARROWEST_WORKSHEET = 6


@dataclass(frozen=True)
class Person:
    row: Row
    name: str
    ids: tuple[str, ...]
    """Student numbers, usernames and addresses, the most telling first."""
    origin: Origin


def read_roster(path: Path) -> list[Person]:
    found = people(read_sheet(path, TITLES))
    if not found:
        raise InputError(
            "This roster lists nobody.", fix="Put one student on each line.", file=path
        )
    return found


def people(sheet: Sheet) -> list[Person]:
    titles = [squashed(title) for title in sheet.header]
    if "id" in titles[1:3] and "section" in titles and titles[0] in ("student", "lastname"):
        return _from_canvas(sheet, titles.index("id"))
    if _is_worksheet(sheet):
        return _from_moodle(sheet)
    if sheet.column(*TITLES) is not None:
        return [_person(sheet, row, Origin()) for row in sheet.rows if _lists_someone(sheet, row)]
    return _from_list(sheet)


def _from_canvas(sheet: Sheet, id_column: int) -> list[Person]:
    rows = (row for row in sheet.rows if not _NOT_A_STUDENT.fullmatch(row.cells[0].strip()))
    return [_person(sheet, r, Origin("canvas", r.cells[id_column].strip())) for r in rows]


def _is_worksheet(sheet: Sheet) -> bool:
    """Its titles are in the teacher's language, so it is known by its first column."""
    wide = len(sheet.header) >= _NARROWEST_WORKSHEET or sheet.column("identifier") == 0
    return wide and all(_PARTICIPANT.fullmatch(row.cells[0].strip()) for row in sheet.rows)


def _from_moodle(sheet: Sheet) -> list[Person]:
    found = []
    for row in sheet.rows:
        identifier, name, *rest = (readable(cell.strip()) for cell in (*row.cells, ""))
        ids = _cells(sheet, row, [title for title in _IDS if title != "identifier"])
        addresses = [cell for cell in rest[:3] if "@" in cell and cell not in ids]
        origin = Origin("moodle", re.findall(r"\d+", identifier)[-1])
        # Under blind marking there is no name, and the second column is something else.
        is_named = sheet.column("status") != 1
        found.append(Person(row, name if is_named else identifier, (*ids, *addresses), origin))
    return found


def _lists_someone(sheet: Sheet, row: Row) -> bool:
    if any(cell.strip() for cell in row.cells[len(sheet.header) :]) and len(sheet.header) > 1:
        cause = f"This row has {len(row.cells)} cells, and the header has {len(sheet.header)}."
        fix = f'Put quotation marks round a name with "{sheet.delimiter}" in it.'
        raise InputError(cause, fix=fix, file=sheet.path, line=row.line)
    return row.cells != sheet.header and bool(_cells(sheet, row, list(TITLES)))


def _person(sheet: Sheet, row: Row, origin: Origin) -> Person:
    ids = _cells(sheet, row, [title for title in _IDS if not (origin.platform and title == "id")])
    for each in ids:
        if re.fullmatch(r"\d(\.\d+)?E\+\d+", each):
            cause = f"A spreadsheet has rounded an id to {each}."
            fix = "Use the list as it was downloaded, or format that column as text."
            raise InputError(cause, fix=fix, file=sheet.path, line=row.line)
    halves = _cells(sheet, row, [*_FIRST_NAME, *_LAST_NAME])
    names = [" ".join(halves)] if halves else _cells(sheet, row, list(_NAME))
    # Some lists keep the student's number under "student", beside "name".
    ids = [*names[1:], *ids]
    return Person(row, next(iter([*names, *ids]), origin.user_id), tuple(ids), origin)


def _cells(sheet: Sheet, row: Row, titles: list[str]) -> list[str]:
    columns = (sheet.column(title) for title in titles)
    cells = (row.cells[column].strip() for column in columns if column is not None)
    return [readable(cell) for cell in cells if cell]


def _from_list(sheet: Sheet) -> list[Person]:
    """Without known titles, a cell with a digit or an @ is an id, and the others make the name."""
    found = []
    for row in Row(sheet.header_line, sheet.header), *sheet.rows:
        cells = [readable(cell.strip()) for cell in row.cells if cell.strip()]
        if len(cells) == 1 and re.search(r"\d{4}", cells[0]):
            cells = cells[0].split()
        ids = tuple(cell for cell in cells if re.search(r"[\d@]", cell))
        words = [cell for cell in cells if cell not in ids]
        if not cells[0].startswith("#"):
            found.append(Person(row, " ".join(words) or ids[0], ids, Origin()))
    has_header = len(sheet.header) > 1 and [bool(p.ids) for p in found[:3]] == [False, True, True]
    return found[1:] if has_header else found
