"""Whose work each name in a download from Moodle or Blackboard is."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime

from grader.intake.clutter import as_text
from grader.intake.entry import Entry
from grader.intake.folders import Unreadable
from grader.intake.gathering import File, Folder, Item
from grader.intake.names import readable
from grader.intake.submission import Origin

Items = dict[str, Item]
FoundEntries = Iterator[tuple[Entry, list[str]]]
"""Each entry, with the names in the download that it accounts for."""
_Match = re.Match[str]

_MOODLE = re.compile(
    r"(?P<person>(?P<name>.+?)(?:_(?P<id>\d*))?)_assignsubmission_[a-z]+(?:_(?P<file>.*))?"
)
_BLACKBOARD = re.compile(
    r"(?P<who>.+_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))"
)
_RECEIPT = re.compile(r"Name: *(.+) \((\S+)\)")
_LONGEST_TEXT = 5_000_000


def moodle(items: Items) -> FoundEntries:
    students: dict[str, list[_Match]] = defaultdict(list)
    for found in filter(None, map(_MOODLE.fullmatch, items)):
        if found["file"] or isinstance(items[found.string], Folder):
            students[found["person"]].append(found)
    for person, files in students.items():
        prefix = readable(f"{person}_assignsubmission_file/")
        entry = Entry(
            student=person,
            name=readable(files[0]["name"]),
            parts=tuple((each["file"] or "", items[each.string]) for each in files),
            origin=Origin("moodle", files[0]["id"] or "", prefix),
        )
        yield entry, [each.string for each in files]


def blackboard(items: Items) -> FoundEntries:
    students: dict[str, list[_Match]] = defaultdict(list)
    for found in filter(None, map(_BLACKBOARD.fullmatch, items)):
        if _time(found["time"]):
            students[found["who"]].append(found)
    # A title and a username may both hold underscores. The title is the part that all share.
    title = "".join(os.path.commonprefix(list(students)).rpartition("_")[:2])  # noqa: RUF071
    for who, files in students.items():
        last = max(each["time"] for each in files)
        sent = [each for each in files if each["file"]]
        receipts = [items[each.string] for each in files if not each["file"]]
        name, username = _from_receipt(receipts) or (who.removeprefix(title),) * 2
        entry = Entry(
            student=username,
            name=readable(name),
            parts=tuple(
                (each["file"], items[each.string]) for each in sent if each["time"] == last
            ),
            origin=Origin("blackboard", readable(username)),
            submitted_at=_time(last),
            left_out=tuple(
                earlier_attempt(each["file"], _time(each["time"]))
                for each in sent
                if each["time"] != last
            ),
        )
        yield entry, [each.string for each in files]


def _time(text: str) -> datetime | None:
    try:
        return datetime.fromisoformat(f"{text[:10]}T{text[11:].replace('-', ':')}")
    except ValueError:
        return None


def _from_receipt(receipts: list[Item]) -> tuple[str, str] | None:
    found = _RECEIPT.match(text_of(receipts[-1])) if receipts else None
    return (found[1], found[2]) if found else None


def earlier_attempt(file: str, when: object) -> str:
    return readable(f"{file} was left out, because it belongs to an earlier attempt ({when}).")


def text_of(item: Item) -> str:
    """What a file says, as a clue to whose it is. Empty if it is large or cannot be read."""
    if not isinstance(item, File) or item.size > _LONGEST_TEXT:
        return ""
    try:
        return as_text(item.read())
    except Unreadable:
        return ""


def imported_by(files: Iterable[Item]) -> set[str]:
    """The names of the modules that these files import."""
    code = "\n".join(map(text_of, files))
    return set(re.findall(r"\b(?:import|from) +(\w+)", code))
