"""Matches a class's submissions to its roster, and finds those who sent nothing."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from grader.intake.entry import Entry
from grader.intake.roster import Person
from grader.intake.sheet import squashed

Key = tuple[str, str]
"""A kind of identifier, and its value."""

_SHORTEST_PART = 3


def match_roster(entries: list[Entry], people: list[Person]) -> tuple[list[Entry], list[str]]:
    """The entries and one more for each absent student, and a sentence for each doubt."""
    people = list({(p.name, p.ids, p.origin): p for p in people}.values())
    fits = candidates(entries, people)
    claims = Counter(number for numbers in fits if len(numbers) == 1 for number in numbers)
    placed, doubts = [], []
    for entry, numbers in zip(entries, fits, strict=True):
        if len(numbers) == 1 and claims[numbers[0]] == 1:
            placed.append(_as(entry, people[numbers[0]]))
        else:
            placed.append(entry)
            doubts.append(_doubt(entry, [people[number] for number in numbers]))
    present = {number for numbers in fits for number in numbers}
    absent = [_absent(person) for number, person in enumerate(people) if number not in present]
    return placed + absent, doubts


def candidates(entries: list[Entry], people: list[Person]) -> list[list[int]]:
    """For each entry, the positions of the people whose work it could be."""
    index: dict[Key, set[int]] = defaultdict(set)
    for number, person in enumerate(people):
        for key in _keys_of_person(person):
            index[key].add(number)
    return [_fits(entry, index, people) for entry in entries]


def _keys_of_person(person: Person) -> Iterator[Key]:
    if person.origin.platform:
        yield person.origin.platform, person.origin.user_id
    for each in person.ids:
        yield from (("id", _plain(each)), ("id", _plain(each.partition("@")[0])))
    # "Mei Lin" is "Lin, Mei" in a gradebook and "linmei" in a download.
    words = re.findall(r"[^\W_]+", person.name.casefold())
    yield from (("name", "".join(words[n:] + words[:n])) for n in range(len(words)))


def _fits(entry: Entry, index: dict[Key, set[int]], people: list[Person]) -> list[int]:
    """Those who fit the most telling identifier that fits anyone."""
    origin = entry.origin
    if origin.platform and origin.platform == people[0].origin.platform:
        return sorted(index.get((origin.platform, origin.user_id), ()))
    ids = [("id", _plain(each)) for each in (origin.user_id, entry.email, entry.student) if each]
    keys = [*ids, (people[0].origin.platform, entry.student), ("name", squashed(entry.name))]
    levels = [[key] for key in keys]
    # A repository or a zip is often named like "hw1-b11901001". Longer parts are tried first.
    words = re.findall(r"[^\W_]+", entry.name.casefold())
    for kind in "id", "name":
        for length in range(len(words), 0, -1):
            parts = ("".join(words[n : n + length]) for n in range(len(words) - length + 1))
            if kind == "id" or not origin.platform:
                levels.append([(kind, _plain(p)) for p in parts if len(p) >= _SHORTEST_PART])
    found = ({number for key in level for number in index.get(key, ())} for level in levels)
    return sorted(next(filter(None, found), ()))


def _plain(identifier: str) -> str:
    """A spreadsheet drops the zeros in front of a number."""
    return squashed(identifier).lstrip("0")


def _as(entry: Entry, person: Person) -> Entry:
    has_name = person.name not in person.ids
    origin = entry.origin if entry.origin.platform else person.origin
    return replace(entry, name=person.name if has_name else entry.name, origin=origin)


def _absent(person: Person) -> Entry:
    """Under the id that their work would have in a download, in case it comes later."""
    origin = person.origin
    name = re.sub(r"\W", "", person.name.lower()) if origin.platform == "canvas" else person.name
    student = f"{name}_{origin.user_id}" if origin.platform else next(iter(person.ids), name)
    return Entry(student, person.name, origin=origin, absent=True)


def _doubt(entry: Entry, people: list[Person]) -> str:
    who = f"{entry.name} ({entry.origin.user_id})" if entry.origin.user_id else entry.name
    if not people:
        return f"The work of {who} was graded, but fits nobody on the roster."
    lines = " and ".join(f"line {person.row.line}" for person in people)
    if len(people) == 1:
        return f"The work of {who} was graded, but other work fits {lines} of the roster too."
    return (
        f"The work of {who} was graded, but fits {lines} of the roster. One may have sent nothing."
    )
