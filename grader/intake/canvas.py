"""Whose work each name in a download from Canvas is, and whether it is such a download at all.

An ordinary name such as ml_2026_1101_alice.py has the same shape as one that Canvas gives.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from grader.errors import InputError
from grader.intake.clutter import is_archive, is_code, is_work, without_suffix
from grader.intake.entry import Entry
from grader.intake.gathering import File
from grader.intake.names import readable
from grader.intake.platforms import FoundEntries, Items, imported_by
from grader.intake.roster import Person
from grader.intake.submission import Origin

_Uploads = list[re.Match[str]]
_Students = dict[tuple[str, str], _Uploads]
"""By name and user id."""

_FILE = r"(?:(?P<attachment>\d+)_|(?=(?:text|link)\.html$))(?P<file>.+)"
_ANONYMOUS = re.compile(rf"(?P<late>(?i:late)_)?(?P<name>anon)_(?P<id>[A-Za-z0-9]{{5}})_{_FILE}")
_NAMED = re.compile(rf"(?P<name>[^\s.-]*?)(?P<late>_(?i:late))?_(?P<id>\d+)_{_FILE}")
# Feedback takes the name of one upload. The earlier a suffix is here, the better it can show it.
_CARRIERS = ".html", ".zip", ".py", ".ipynb", ".txt", ".md", ".yaml", ".yml"


def canvas(items: Items, *, for_certain: bool, people: Sequence[Person]) -> FoundEntries:
    """Finds each student's work. Unless `for_certain`, it first checks that Canvas named it."""
    students: _Students = defaultdict(list)
    for name, item in items.items():
        found = _ANONYMOUS.fullmatch(name) or _NAMED.fullmatch(name)
        if found and isinstance(item, File):
            students[found["name"], found["id"]].append(found)
    if not for_certain:
        students = _from_canvas(students, items, people)
    for (name, user_id), files in students.items():
        entry = Entry(
            student=f"{name}_{user_id}",
            name=readable(name),
            parts=tuple((each["file"], items[each.string]) for each in files),
            origin=_origin(user_id, files),
            marked_late=any(each["late"] for each in files),
        )
        yield entry, [each.string for each in files]


def _origin(user_id: str, files: _Uploads) -> Origin:
    def rank(upload: re.Match[str]) -> tuple[bool, int, str]:
        fits = (n for n, suffix in enumerate(_CARRIERS) if upload["file"].lower().endswith(suffix))
        return not upload["attachment"], next(fits, len(_CARRIERS)), upload["file"]

    best = min(files, key=rank)
    prefix = readable(best.string.removesuffix(best["file"]))
    return Origin("canvas", user_id, prefix, feedback_name=readable(best["file"]))


def _from_canvas(students: _Students, items: Items, people: Sequence[Person]) -> _Students:
    """Keeps the students whose files Canvas named. Raises InputError if that is in doubt."""
    by_id = {p.origin.user_id: p for p in people if p.origin.platform == "canvas"}
    known = {(name, id) for name, id in students if id in by_id and by_id[id].is_called(name)}
    names_of = Counter(id for _, id in students)
    # Canvas writes a name in lower case, and gives each user id one name.
    likely = {
        (name, id): files
        for (name, id), files in students.items()
        if (name, id) in known or (name == name.lower() and names_of[id] == 1)
    }
    if known or _shows_canvas(likely):
        return likely
    for each in (each for who in students if who not in likely for each in students[who]):
        is_program = _is_program(each["file"])
        if (likely and is_program) or (is_work(each["file"]) and not is_program):
            raise _ambiguous(f"{each.string} is named almost as Canvas names a file.")
    if len(likely) > 1 and len({name for name, _ in likely}) == 1:
        name, _ = next(iter(likely))
        raise _ambiguous(f"The files are named as by Canvas, for students all called `{name}`.")
    for files in likely.values():
        if len(programs := _separate_programs(files, items)) > 1:
            both = " and ".join(programs[:2])
            raise _ambiguous(f"{both} may be one student's files from Canvas, or two students'.")
    return likely


def _shows_canvas(students: _Students) -> bool:
    """Whether there are Canvas's markers, or several students use one name for their own file."""
    uploads = [each for files in students.values() for each in files]
    if any(each.re is _ANONYMOUS or each["late"] == "_LATE" for each in uploads):
        return True
    sent = Counter((each["file"], each["name"], each["id"]) for each in uploads)
    senders = Counter(file for file, _ in {(file, name) for file, name, _ in sent})
    return max(sent.values(), default=0) == 1 and max(senders.values()) > 1


def _is_program(name: str) -> bool:
    return is_code(name) or is_archive(name)


def _separate_programs(files: _Uploads, items: Items) -> list[str]:
    """The names of those files that could each be a student's whole work."""
    programs = [each for each in files if _is_program(each["file"])]
    names = [each.string for each in programs]
    stems = [re.sub(r"-[0-9a-f-]+$", "", without_suffix(each["file"])) for each in programs]
    if len(programs) < 2 or len({each["file"] for each in programs}) < len(programs):
        return names
    imported = imported_by(items[name] for name in names)
    # A notebook and the script that was exported from it are one program.
    by_stem = {
        without_suffix(each["file"]): each.string
        for each, stem in zip(programs, stems, strict=True)
        if stem not in imported
    }
    return list(by_stem.values())


def _ambiguous(cause: str) -> InputError:
    fix = "Say which it is: --layout canvas, or --layout plain if each file is one student's work."
    return InputError(readable(cause), fix=fix)
