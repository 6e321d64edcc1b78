"""Finds the files, and the parts of notebooks, that answer the questions which a person marks."""

import functools
import hashlib
import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from grader.intake.clutter import is_data, is_document, is_handout, is_work
from grader.intake.notebook import is_notebook
from grader.intake.unread import is_unread_format, named_by_code
from grader.questions.figure import Figure
from grader.questions.notebook import MARKDOWN, Cell, cells_of
from grader.questions.question import Question
from grader.questions.words import fold
from grader.questions.written import Written, split_sentences
from grader.result import Attachment

PDF, UNKNOWN = "application/pdf", "application/octet-stream"
_SIGNATURES = {
    "image/png": rb"\x89PNG",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8",
    "image/webp": rb"RIFF....WEBP",
    PDF: rb".{0,1000}?%PDF-",
    "image/svg+xml": rb"(\xef\xbb\xbf)?\s*(<[?!][^<]*)*<svg",
}
_HEADING = re.compile(r"^ {0,3}(#+) *(.*)", re.MULTILINE)
_MOST_SHOWN = 40


class Exhibit(NamedTuple):
    """A file, or a part of a notebook, that a marker is shown."""

    attachment: Attachment
    content: bytes

    @property
    def name(self) -> str:
        path, cell = self.attachment.path, self.attachment.cell
        return f"{path}, cell {cell}" if cell else path

    @property
    def checksum(self) -> str:
        return hashlib.sha256(self.content).hexdigest()[:12]

    @property
    def label(self) -> str:
        """The name with a checksum, so that a mark is never carried over to another file."""
        return f"[{self.name}, checksum {self.checksum}]"


class Attached(NamedTuple):
    exhibits: list[Exhibit]
    is_guess: bool
    """Nothing ties these files to the question, but they may hold its answer."""


def attached(attachment: Attachment, files: Mapping[str, bytes]) -> bytes | None:
    """The attachment's content. None if the files do not have it."""
    content = files.get(attachment.path)
    if content is None or attachment.cell is None:
        return content
    exhibits = _in_cells(attachment.path, cells_of(content))
    return next((each.content for each in exhibits if each.attachment == attachment), None)


def find_attachments(
    questions: Mapping[str, Question], typed: Mapping[str, str], files: Mapping[str, bytes]
) -> dict[str, Attached]:
    """By id, what answers each question that has any. `typed` is each one's text, if it has one."""
    by_hand = {name: each for name, each in questions.items() if isinstance(each, Written)}
    if not by_hand:
        return {}
    search = _Search(questions, files)
    tied = {name: search.tied_to(name, typed.get(name, "")) for name in by_hand}
    # One PDF often holds the whole homework, unless its own name says otherwise.
    taken = {
        each.attachment
        for exhibits in tied.values()
        for each in exhibits
        if each.attachment.media_type != PDF or search.named_in(each.attachment.path)
    }
    found = {}
    for name, question in by_hand.items():
        is_figure = isinstance(question, Figure)
        if is_figure:
            is_answered = any(each.attachment.media_type != MARKDOWN for each in tied[name])
        else:
            is_answered = bool(tied[name]) or len(split_sentences(typed.get(name, ""))) > 1
        loose = () if is_answered else search.loose(plots=is_figure)
        guesses = [each for each in loose if each.attachment not in taken]
        if exhibits := list(dict.fromkeys([*tied[name], *guesses])):
            found[name] = Attached(exhibits[:_MOST_SHOWN], bool(guesses))
    return found


class _Search:
    def __init__(self, questions: Mapping[str, Question], files: Mapping[str, bytes]) -> None:
        self._files = files
        self._titles = {fold(question.title): name for name, question in questions.items()}
        # The longest id first, so that `proof` does not claim proof-2.pdf from `proof-2`.
        self._ids = sorted(questions, key=len, reverse=True)
        spellings = (f"({re.sub('[-_]', '[-_ ]?', fold(name))})" for name in self._ids)
        self._any_id = re.compile(f"(?<![a-z0-9])(?:{'|'.join(spellings)})(?![a-z0-9])")
        self._notebooks = {path: cells_of(files[path]) for path in files if is_notebook(path)}
        self._others = [p for p in files if not (is_work(p) or is_data(p) or is_handout(p))]

    def named_in(self, text: str) -> set[str]:
        """The ids that stand in the text."""
        return {self._ids[(each.lastindex or 1) - 1] for each in self._any_id.finditer(fold(text))}

    def tied_to(self, question: str, typed: str) -> list[Exhibit]:
        """What the student's text names, what is named after the question, and what is under it."""
        exhibits = []
        for path, cells in self._notebooks.items():
            section = self._section(question, cells)
            is_named = question in self.named_in(path) or bool(_mentioned([path], typed))
            shown = list(_in_cells(path, section or (cells if is_named else [])))
            if any(_has_body(each) for each in shown):
                exhibits += shown
            sources = "\n".join(cell.source for cell in section)
            exhibits += map(self._whole, filter(is_document, _mentioned(self._others, sources)))
        own = [path for path in self._others if question in self.named_in(path)]
        return [*map(self._whole, [*_mentioned(self._others, typed), *own]), *exhibits]

    def loose(self, *, plots: bool) -> Iterator[Exhibit]:
        """The PDFs and photos, and with `plots` every other picture too."""
        for path in filter(is_document, self._others):
            if plots or (is_unread_format(path) and posixpath.basename(path) not in self._made):
                yield self._whole(path)
        for path, cells in self._notebooks.items() if plots else ():
            yield from (e for e in _in_cells(path, cells) if e.attachment.media_type != MARKDOWN)

    @functools.cached_property
    def _made(self) -> set[str]:
        """The files that the student's code may have written. It is slow on large notebooks."""
        return named_by_code(self._files)

    def _section(self, question: str, cells: list[Cell]) -> list[Cell]:
        """From a heading or comment that names the question, to the next that is not under it."""
        section, depth = [], 0
        for cell in cells:
            headings = [(len(marks), text) for marks, text in _HEADING.findall(cell.source)]
            if not (cell.is_code or cell.source.lstrip().startswith("#")):
                headings.append((7, cell.source.strip().partition("\n")[0][:80]))
            named = {name: level for level, text in headings for name in self._heads(text)}
            if question in named:
                depth = 6 if cell.is_code else min(named[question], 6)
            elif named or (not cell.is_code and any(level <= depth for level, _ in headings)):
                depth = 0
            section += [cell] if depth else []
        return section

    def _heads(self, heading: str) -> set[str]:
        title = self._titles.get(fold(heading).strip(" *"))
        return {title} if title else self.named_in(heading)

    def _whole(self, path: str) -> Exhibit:
        content = self._files[path]
        return Exhibit(Attachment(path, _media_type(path, content)), content)


def _mentioned(paths: Iterable[str], text: str) -> list[str]:
    """Those that the text names: by their path if it gives one, and else by their name alone."""
    text = fold(text).replace("\\", "/").strip()
    called: dict[str, list[str]] = {}
    for path in paths:
        for name in {fold(path), posixpath.basename(fold(path))}:
            called.setdefault(name, []).append(path)
    found = [p for name in called if posixpath.splitext(name)[0] == text for p in called[name]]
    # The longest first, so that "q 10.png" is not also read as "10.png".
    for name in sorted((n for n in called if "." in n and n in text), key=len, reverse=True):
        text, count = re.subn(rf"(?<![a-z0-9_-]){re.escape(name)}", " ", text)
        found += called[name] if count else []
    return sorted(set(found))


def _in_cells(path: str, cells: Iterable[Cell]) -> Iterator[Exhibit]:
    for cell in cells:
        for n, part in enumerate(cell.parts):
            yield Exhibit(Attachment(path, part.media_type, cell.number, n), part.content())


def _has_body(exhibit: Exhibit) -> bool:
    is_text = exhibit.attachment.media_type == MARKDOWN
    return not is_text or bool(_HEADING.sub("", exhibit.content.decode()).strip())


def _media_type(path: str, content: bytes) -> str:
    if path.lower().endswith((".md", ".txt", ".tex")):
        return MARKDOWN
    start = content[:2000]
    known = (kind for kind, signature in _SIGNATURES.items() if re.match(signature, start, re.S))
    return next(known, UNKNOWN)
