"""Finds each question's answer among all of a submission's files."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from grader.course.assignment import Task
from grader.intake.clutter import is_answers, is_backup, is_code, is_handout
from grader.questions.attachments import Attached, find_attachments
from grader.questions.bank import known_questions, questions_of
from grader.questions.question import MAX_ANSWER_LENGTH, Entry, Typed, Unreadable
from grader.questions.words import squash
from grader.questions.written import Written

_TEXT = (".yaml", ".yml", ".txt", ".md", ".json")
_MOST_FILES = 50
_IDENTITY = re.compile("(student)?(name|id|no|number)|student|author|email|date|title|姓名|學號")


class Found(NamedTuple):
    """All that a submission's files hold by way of answers."""

    answers: dict[str, list[Entry]]
    """By question id, what counts as its answer. Several entries are rivals unless they agree."""
    slots: set[str]
    """The ids that stand somewhere with nothing after them."""
    strays: list[Entry]
    """Text in an answers file that is under the id of no question in any bank."""
    files: list[str]
    """The answers files, and any other text with an answer under a question's id."""
    unreadable: list[str]
    """A sentence for each answers file that cannot be read."""
    attached: dict[str, Attached]
    """By id, the files of each question that is answered with any."""


def find_answers(task: Task, files: Mapping[str, bytes]) -> Found:
    """Takes each answer from the foremost file that has one, so a blank copy does no harm."""
    # Imported here to keep YAML off the path of an assignment that is only being loaded.
    from grader.questions.answerfile import read_entries

    questions = questions_of(task)
    ids = {squash(name): name for name in questions}
    parts = {part for question in questions.values() for part in question.parts}
    essays = {squash(name) for name, each in questions.items() if isinstance(each, Written)}
    found = Found({name: [] for name in questions}, set(), [], [], [], {})
    paths = sorted((p for p in files if _may_hold_answers(p, files[p], ids)), key=_rank)
    if paths[_MOST_FILES:]:
        found.unreadable.append(f"There are more than {_MOST_FILES} answers files.")
    for path in paths[:_MOST_FILES]:
        try:
            entries = read_entries(path, files[path], ids, parts)
        except Unreadable as reason:
            found.unreadable.extend([str(reason)] if is_answers(path) else [])
            continue
        if is_answers(path) or any(squash(entry.name) in ids for entry in entries):
            found.files.append(path)
            for entry in _with_whole_essays(entries, essays, ids):
                _add_entry(entry, ids.get(squash(entry.name)), found)
    if found.strays:
        known = set(map(squash, known_questions(task)))
        found.strays[:] = [each for each in found.strays if squash(each.name) not in known]
    typed = {name: "\n".join(str(e.typed) for e in each) for name, each in found.answers.items()}
    others = {path: content for path, content in files.items() if path not in found.files}
    found.attached.update(find_attachments(questions, typed, others))
    return found


def answer_files_used(task: Task, files: Mapping[str, bytes]) -> set[str]:
    """The files that an answer was taken from."""
    found = find_answers(task, files)
    typed_in = {entry.file for entries in found.answers.values() for entry in entries}
    return typed_in | {e.attachment.path for each in found.attached.values() for e in each.exhibits}


def mentioned_in(question: str, files: Mapping[str, bytes]) -> str | None:
    """A file with what looks like an answer where none is read: in code, or in a comment."""
    name = re.escape(question).encode()
    in_code = re.compile(name + rb"""[\\"'*`]*: *[\\"'(\[]*\w""")
    in_comment = re.compile(rb"^(# *%b: *|%b: *# *)\w" % (name, name), re.MULTILINE)
    for path, content in files.items():
        if (is_code(path) and in_code.search(content)) or (
            is_answers(path) and in_comment.search(content)
        ):
            return path
    return None


def _with_whole_essays(
    entries: list[Entry], essays: set[str], ids: Mapping[str, str]
) -> list[Entry]:
    """Joins to an essay its lines such as "Note: …", which YAML takes for new answers."""
    joined: list[Entry] = []
    for entry in entries:
        follows_essay = joined and squash(joined[-1].name) in essays
        if (
            follows_essay
            and entry.name.replace(" ", "").isalpha()
            and squash(entry.name) not in ids
        ):
            text = f"{joined[-1].typed}\n{entry.name}: {entry.typed}".strip()
            joined[-1] = replace(joined[-1], typed=Typed(text[:MAX_ANSWER_LENGTH]))
        else:
            joined.append(entry)
    return joined


def _add_entry(entry: Entry, question: str | None, found: Found) -> None:
    """Adds it to `found` as a stray, a blank or an answer, unless a better file has an answer."""
    if question is None:
        is_answer = str(entry.typed) and not _IDENTITY.fullmatch(squash(entry.name))
        found.strays.extend([entry] if is_answer else [])
    elif not str(entry.typed):
        found.slots.add(question)
    elif all(_rank(other.file) == _rank(entry.file) for other in found.answers[question][:1]):
        found.answers[question].append(entry)


def _may_hold_answers(path: str, content: bytes, ids: Mapping[str, str]) -> bool:
    if is_answers(path):
        return True
    is_text = path.lower().endswith(_TEXT) and not is_code(path) and not is_handout(path)
    letters = content.lower().translate(None, b"\0-_ ") if is_text else b""
    return any(name.encode() in letters for name in ids)


def _rank(path: str) -> tuple[bool, bool, int]:
    """Orders the answers files.

    Backups come last, files under another name before them, and the nearest to the top first.
    """
    return is_backup(path), not is_answers(path), path.count("/")
