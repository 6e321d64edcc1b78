"""Matches a class's submissions to its roster, and finds those who sent nothing."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from grader.intake.entry import Entry
from grader.intake.names import squashed
from grader.intake.roster import Person
from grader.intake.submission import Member, Origin

Key = tuple[str, str]
"""A kind of identifier, and its value."""

_SHORTEST_ID = 3
_MOST_SUGGESTIONS = 3
_LABELS = {"assignment", "copy", "final", "homework", "hw", "late", "submission"}


class Authors(Struct, frozen=True):
    """Whose work an entry is. People are given by their positions in the roster."""

    people: Sequence[int] = ()
    """The members of `group`. Without one, all whose work it could be."""
    group: str = ""
    is_settled: bool = False
    """Whether it is theirs beyond doubt, and no other work is."""


def match_roster(entries: list[Entry], people: list[Person]) -> tuple[list[Entry], list[str]]:
    """Names the entries, adds one for each absent student, and lists the doubtful matches."""
    people = list({(p.name, p.ids, p.origin, p.groups): p for p in people}.values())
    fits = fit_entries(entries, people)
    present = {number for fit in fits for number in fit.people}
    absent = [person for number, person in enumerate(people) if number not in present]
    placed, doubts = [], []
    for entry, fit in zip(entries, fits, strict=True):
        authors = [people[number] for number in fit.people]
        if not fit.is_settled:
            placed.append(entry)
            doubts.append(_doubt(entry, authors, absent))
        else:
            placed.append(
                _as_group(entry, fit.group, authors) if fit.group else _as(entry, *authors)
            )
    return placed + [_absent(person) for person in absent], doubts


def fit_entries(entries: Sequence[Entry], people: Sequence[Person]) -> list[Authors]:
    """Finds the authors of each entry among `people`."""
    directory = _Directory(people, entries)
    fits = [directory.fit(entry) for entry in entries]
    claims = Counter(number for fit in fits for number in fit.people)
    return [
        replace(fit, is_settled=all(claims[number] == 1 for number in fit.people))
        if fit.group or len(fit.people) == 1
        else fit
        for fit in fits
    ]


class _Directory:
    """The roster, by every identifier that it has."""

    def __init__(self, people: Sequence[Person], entries: Sequence[Entry]) -> None:
        self._people, self._platform = people, people[0].origin.platform
        self._index: dict[Key, set[int]] = defaultdict(set)
        self._groups: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for number, person in enumerate(people):
            for key in _keys_of(person):
                self._index[key].add(number)
            for group in person.groups:
                self._groups[squashed(group)][group].append(number)
        # Moodle numbers groups and participants apart, so one number may mean either.
        self._in_moodle_groups = self._platform == "moodle" and (
            people[0].works_in_group or any(squashed(e.name) in self._groups for e in entries)
        )
        self._labels = _labels(entries, people)

    def fit(self, entry: Entry) -> Authors:
        origin = entry.origin
        if origin.members:
            members = [self._find(_entry_of(member)) for member in origin.members]
            return Authors([found[0] for found in members if len(found) == 1], origin.group)
        found = self._find(entry)
        groups = self._groups.get(squashed(entry.name), {})
        if origin.platform == self._platform == "canvas":
            # Canvas files a group's work under the group's name and one member's id.
            groups = {name: group for name, group in groups.items() if set(found) & set(group)}
        elif origin.platform == "moodle" and self._in_moodle_groups:
            found = [n for n in found if squashed(self._people[n].name) in squashed(entry.name)]
        is_own = any(self._people[n].is_called(entry.name) for n in found)
        if groups and not is_own and (origin.platform or not found):
            exact = [name for name in groups if name.replace("_", " ") == entry.name]
            name, *rivals = exact or groups
            everyone = sorted(number for group in groups.values() for number in group)
            return Authors(everyone) if rivals else Authors(groups[name], name)
        return Authors(found)

    def _find(self, entry: Entry) -> list[int]:
        """Those who fit the most telling identifier that fits anyone."""
        levels = (
            {number for key in keys for number in self._index.get(key, ())}
            for keys in self._keys(entry)
        )
        return sorted(next(filter(None, levels), ()))

    def _keys(self, entry: Entry) -> Iterator[list[Key]]:
        platform, user_id = entry.origin.platform, entry.origin.user_id
        if platform and platform == self._platform:
            yield [(platform, user_id)]
            return
        # These two number people in ways that no other list has.
        user_id = "" if platform in ("moodle", "brightspace") else user_id
        yield from (
            [("id", _plain(each))] for each in (user_id, entry.email, entry.student) if each
        )
        yield [(self._platform, entry.student)]
        yield [("name", squashed(entry.name))]
        # A repository or a zip is often named like "hw1-b11901001". Longer parts are tried first.
        words = _words(entry.name)
        for length in range(len(words), 0, -1):
            parts = ("".join(words[n : n + length]) for n in range(len(words) - length + 1))
            yield [("id", _plain(p)) for p in parts if len(p) >= _SHORTEST_ID and _has_digit(p)]
        # Any other word may be part of a name, so all of them have to fit.
        words = [word for word in words if word not in self._labels]
        for kept in words, [word for word in words if not _has_digit(word)]:
            if whole := "".join(kept):
                yield from ([("id", _plain(whole))], [("name", whole)])


def _labels(entries: Sequence[Entry], people: Sequence[Person]) -> set[str]:
    """Words that nobody is called: those such as "final", and any that most entries have."""
    uses = Counter(word for entry in entries for word in set(_words(entry.name)))
    usual = {word for word, count in uses.items() if count > max(1, len(entries) / 2)}
    return (usual | _LABELS).difference(*(_words(person.name) for person in people))


def _keys_of(person: Person) -> Iterator[Key]:
    if person.origin.platform:
        yield person.origin.platform, person.origin.user_id
    for each in person.ids:
        yield from (("id", _plain(each)), ("id", _plain(each.partition("@")[0])))
    # "Mei Lin" is "Lin, Mei" in a gradebook and "linmei" in a download.
    words = _words(person.name)
    yield from (("name", "".join(words[n:] + words[:n])) for n in range(len(words)))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _plain(identifier: str) -> str:
    """An id without punctuation, case, or the leading zeros that a spreadsheet drops."""
    return squashed(identifier).lstrip("0")


def _as(entry: Entry, person: Person) -> Entry:
    has_name = person.name not in person.ids
    origin = entry.origin if entry.origin.platform else person.origin
    if entry.origin.platform == "canvas" and has_name and not person.is_called(entry.name):
        origin = replace(origin, group=entry.name)
    name = person.name if has_name else entry.name
    return replace(entry, name=name, origin=origin, roster_id=person.id)


def _as_group(entry: Entry, group: str, people: Iterable[Person]) -> Entry:
    members = (Member(p.name, p.origin.user_id or p.id, p.origin.platform) for p in people)
    origin = replace(entry.origin, group=group, members=tuple(members))
    return replace(entry, name=group, origin=origin)


def _entry_of(member: Member) -> Entry:
    if member.platform:
        return Entry("", member.name, origin=Origin(member.platform, member.id))
    return Entry(member.id, member.name)


def _absent(person: Person) -> Entry:
    """An empty entry for an absent student, with the id that their late work would have."""
    origin = person.origin
    name = re.sub(r"\W", "", person.name.lower()) if origin.platform == "canvas" else person.name
    student = f"{name}_{origin.user_id}" if origin.platform else person.id or name
    return Entry(student, person.name, origin=origin, absent=True, roster_id=person.id)


def _doubt(entry: Entry, people: list[Person], absent: list[Person]) -> str:
    who = f"{entry.name} ({entry.origin.user_id})" if entry.origin.user_id else entry.name
    start = f"The work of {who} was graded, but"
    if not people:
        return f"{start} fits nobody on the roster. {advice(entry, absent)}"
    lines = " and ".join(f"line {person.row.line}" for person in people)
    if len(people) == 1:
        return f"{start} other work fits {lines} of the roster too."
    return f"{start} fits {lines} of the roster. One may have sent nothing."


def advice(entry: Entry, people: Iterable[Person]) -> str:
    """How to place the work, after a question that names any people whose names are near."""
    name = entry.name

    def is_within(part: str, whole: str) -> bool:
        words = [word for word in _words(part) if not _has_digit(word)]
        return bool(words) and all(word in squashed(whole) for word in words)

    near = [
        f"{person.name} (line {person.row.line})"
        for person in people
        if is_within(person.name, name)
        or is_within(name, person.name)
        or set(_words(name)) & {_plain(each.partition("@")[0]) for each in person.ids}
    ]
    question = f"Is it by {' or '.join(near[:_MOST_SUGGESTIONS])}? " if near else ""
    if entry.origin.platform:
        return f"{question}Check that the list of students is this class's, and up to date."
    return (
        f"{question}Rename the work with its author's id or full name, give it to `grader grade`, "
        f"and drop `{entry.student}` with `grader remove`."
    )
