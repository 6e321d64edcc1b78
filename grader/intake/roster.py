"""Who is in the class, from a plain list, a CSV file, a Canvas gradebook or a Moodle worksheet."""

import re
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from grader.errors import InputError
from grader.intake.names import readable, squashed
from grader.intake.sheet import Row, Sheet, read_sheet
from grader.intake.submission import Origin
from grader.intake.worksheet import group_cells, maximum_column

_NAME = ("full name", "name", "student name", "student", "姓名")
_FIRST_NAME = ("first name", "given name")
_LAST_NAME = ("last name", "surname", "family name")
_IDS = (
    *("student id", "student number", "student no", "sid", "sis user id", "id number", "學號"),
    "org defined id",
    *("id", "username", "user", "login", "login id", "sis login id", "github", "github username"),
    *("identifier", "email", "email address"),
)
_GROUP = ("group", "group name", "team", "team name", "組別")
TITLES = (*_NAME, *_FIRST_NAME, *_LAST_NAME, *_IDS)
_PARTICIPANT = re.compile(r"(?:[^\W\d]{2,}[^\d]* |[^\x00-\x7f]+|Participant|Teilnehmer/in)(\d+)")
_NARROWEST_WORKSHEET = 6


class Person(Struct, frozen=True):
    row: Row
    name: str
    ids: tuple[str, ...]
    """Student numbers, usernames and addresses, the most telling first."""
    origin: Origin
    groups: tuple[str, ...] = ()
    """The name of their group. In a translated worksheet, each cell that could be it."""
    works_in_group: bool = False
    """Whether a worksheet says so by the title of a column."""

    @property
    def id(self) -> str:
        return next(iter(self.ids), "")

    def is_called(self, name: str) -> bool:
        """Whether `name` is theirs in any order, as "linmei" is Mei Lin's in a download."""
        return sorted(squashed(name)) == sorted(squashed(self.name))


def read_roster(path: Path) -> list[Person]:
    found = people(read_sheet(path, TITLES))
    if not found:
        raise InputError(
            "This roster lists nobody.", fix="Put one student on each line.", file=path
        )
    return found


def people(sheet: Sheet) -> list[Person]:
    """The people in a sheet, whichever kind of roster it is."""
    titles = set(map(squashed, sheet.header))
    # A gradebook has at least one column of marks besides.
    if {"id", "section"} <= titles and titles & {"student", "lastname"} and len(titles) > 3:
        return _from_canvas(sheet, "id")
    if sheet.column("canvas user id") is not None:
        return _from_canvas(sheet, "canvas user id")
    if _is_worksheet(sheet):
        return _from_moodle(sheet)
    if sheet.column(*TITLES) is not None:
        return [_person(sheet, row, Origin()) for row in sheet.rows if _lists_someone(sheet, row)]
    return _from_list(sheet)


def _from_canvas(sheet: Sheet, id_title: str) -> list[Person]:
    """Reads a gradebook or a group set, leaving out rows with no id, as "Points Possible"."""
    ids = ((row, "".join(_cells(sheet, row, [id_title]))) for row in sheet.rows)
    found = (_person(sheet, row, Origin("canvas", each)) for row, each in ids if each)
    return [person for person in found if person.name != "Student, Test"]


def _is_worksheet(sheet: Sheet) -> bool:
    """Whether a sheet is Moodle's, by its first column, since its titles may be translated."""
    wide = len(sheet.header) >= _NARROWEST_WORKSHEET or sheet.column("identifier") == 0
    return wide and all(_PARTICIPANT.fullmatch(row.cells[0].strip()) for row in sheet.rows)


def _from_moodle(sheet: Sheet) -> list[Person]:
    found, maximum = [], maximum_column(sheet)
    for row in sheet.rows:
        identifier, name, *rest = (readable(cell.strip()) for cell in (*row.cells, ""))
        ids = _cells(sheet, row, [title for title in _IDS if title != "identifier"])
        addresses = [cell for cell in rest[:3] if "@" in cell and cell not in ids]
        origin = Origin("moodle", re.findall(r"\d+", identifier)[-1])
        groups = _cells(sheet, row, _GROUP) or _tidied(group_cells(row, maximum))
        # Under blind marking there is no name, and the second column is something else.
        is_named = sheet.column("status") != 1
        name = name if is_named else identifier
        in_group = sheet.column(*_GROUP) is not None
        found.append(Person(row, name, (*ids, *addresses), origin, tuple(groups), in_group))
    return found


def _lists_someone(sheet: Sheet, row: Row) -> bool:
    if any(cell.strip() for cell in row.cells[len(sheet.header) :]) and len(sheet.header) > 1:
        cause = f"This row has {len(row.cells)} cells, and the header has {len(sheet.header)}."
        fix = f'Put quotation marks round a name with "{sheet.delimiter}" in it.'
        raise InputError(cause, fix=fix, file=sheet.path, line=row.line)
    return row.cells != sheet.header and bool(_cells(sheet, row, TITLES))


def _person(sheet: Sheet, row: Row, origin: Origin) -> Person:
    ids = _cells(sheet, row, [title for title in _IDS if not (origin.platform and title == "id")])
    for each in origin.user_id, *ids:
        if re.fullmatch(r"\d(\.\d+)?E\+\d+", each):
            cause = f"A spreadsheet has rounded an id to {each}."
            fix = "Use the list as it was downloaded, or format that column as text."
            raise InputError(cause, fix=fix, file=sheet.path, line=row.line)
    halves = _cells(sheet, row, [*_FIRST_NAME, *_LAST_NAME])
    names = [" ".join(halves)] if halves else _cells(sheet, row, _NAME)
    # Some lists keep the student's number under "student", beside "name".
    ids = [*names[1:], *ids]
    name = next(iter([*names, *ids]), origin.user_id)
    return Person(row, name, tuple(ids), origin, tuple(_cells(sheet, row, _GROUP)))


def _cells(sheet: Sheet, row: Row, titles: Iterable[str]) -> list[str]:
    return _tidied(row.cells[column] for column in sheet.columns(tuple(titles)))


def _tidied(cells: Iterable[str]) -> list[str]:
    """The cells that are not empty, without the ".0" that a spreadsheet may add to a number."""
    tidy = (readable(" ".join(cell.split())) for cell in cells if re.search(r"\w", cell))
    return [re.sub(r"^(\d+)\.0+$", r"\1", cell) for cell in tidy]


def _from_list(sheet: Sheet) -> list[Person]:
    """Reads a list with no known titles: a cell with a digit or an @ is an id, others a name."""
    found = []
    for row in Row(sheet.header_line, sheet.header), *sheet.rows:
        cells = _tidied(row.cells)
        if len(cells) == 1 and re.search(r"\d{4}", cells[0]):
            cells = cells[0].split()
        ids = tuple(cell for cell in cells if re.search(r"[\d@]", cell))
        words = [cell for cell in cells if cell not in ids]
        if cells and not cells[0].startswith("#"):
            found.append(Person(row, " ".join(words) or ids[0], ids, Origin()))
    has_header = len(sheet.header) > 1 and [bool(p.ids) for p in found[:3]] == [False, True, True]
    return found[1:] if has_header else found
