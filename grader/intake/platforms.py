"""Whose work each name in a download from Canvas, Moodle or Blackboard is."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

from grader.intake.entry import Entry
from grader.intake.folders import Unreadable
from grader.intake.gathering import File, Folder, Item
from grader.intake.names import readable
from grader.intake.submission import Origin

Items = dict[str, Item]
Found = Iterator[tuple[Entry, list[str]]]
"""Each entry, with the names in the download that it accounts for."""
_Match = re.Match[str]

_CANVAS_FILE = r"(?:\d+_|(?=(?:text|link)\.html$))(?P<file>.+)"
_CANVAS = (
    re.compile(rf"(?P<late>(?i:late)_)?(?P<name>anon)_(?P<id>[A-Za-z0-9]{{5}})_{_CANVAS_FILE}"),
    re.compile(rf"(?P<name>[^\s.-]*?)(?P<late>_(?i:late))?_(?P<id>\d+)_{_CANVAS_FILE}"),
)
_MOODLE = re.compile(
    r"(?P<person>(?P<name>.+?)(?:_(?P<id>\d*))?)_assignsubmission_[a-z]+(?:_(?P<file>.*))?"
)
_BLACKBOARD = re.compile(
    r"(?P<who>.+_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))"
)
_RECEIPT = re.compile(r"Name: *(.+) \((\S+)\)")
_LONGEST_RECEIPT = 100_000


def canvas(items: Items) -> Found:
    students: dict[tuple[str, str], list[_Match]] = defaultdict(list)
    for name, item in items.items():
        found = _CANVAS[0].fullmatch(name) or _CANVAS[1].fullmatch(name)
        if found and isinstance(item, File):
            students[found["name"], found["id"]].append(found)
    for (name, user_id), files in students.items():
        # A text or link entry has no attachment id, and Canvas takes no feedback without one.
        prefixes = (each.string.removesuffix(each["file"]) for each in files)
        entry = Entry(
            student=f"{name}_{user_id}",
            name=readable(name),
            parts=tuple((each["file"], items[each.string]) for each in files),
            origin=Origin("canvas", user_id, readable(max(prefixes, key=len))),
            marked_late=any(each["late"] for each in files),
        )
        yield entry, [each.string for each in files]


def moodle(items: Items) -> Found:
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


def blackboard(items: Items) -> Found:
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
                f"{readable(each['file'])} was left out, because it belongs to an earlier attempt "
                f"({_time(each['time'])})."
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
    receipt = receipts[-1] if receipts else None
    if not isinstance(receipt, File) or receipt.size > _LONGEST_RECEIPT:
        return None
    try:
        found = _RECEIPT.match(receipt.read().decode("utf-8-sig", "replace"))
    except Unreadable:
        return None
    return (found[1], found[2]) if found else None
