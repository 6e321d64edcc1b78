"""Reads one answers file. Every value stays text, so `no`, `010` and `1,386` arrive as typed.

A file that is not valid as a whole is cut at each question's id, so a slip spoils one answer.
"""

import re
import textwrap
from collections.abc import Collection, Iterator
from itertools import pairwise

import yaml

from grader.intake.clutter import as_text
from grader.questions.question import MAX_ANSWER_LENGTH, Entry, Typed, Unreadable
from grader.questions.words import squash

MAX_BYTES = 256_000
MAX_DEPTH = 20
MAX_ALIASES = 50

_NAME_AND_COLON = re.compile(r"^( *)(\w[^:：#\n]{0,80})[:：] *(?:[-?]+ *$)?", re.MULTILINE)
_UNUSED_PARTS = re.compile(r"^(\w[^:\n]*: [^\s#|>].*\n)((?: +\w+: \n)+)", re.MULTILINE)
_LEADS = (
    re.compile(r"""[ *`"'-]*(\w[^:：#\n]{0,80})[:：]"""),
    re.compile(r"[ *`-]*(\w[\w-]{0,80})[ *`]*[=;]?"),
)
_BLANKS = re.compile("[\u00a0\u3000]")
_NOTHING = re.compile(r"[-–—?_.…~/\s]*|null|todo|tbd", re.IGNORECASE)
_LAYOUT = (
    "Start each answer on a new line, as `question-id: answer`, and indent whatever belongs to it. "
    "Put text that holds a colon or starts with a sign in quotes, or on indented lines after a |."
)
# The C parser is ten times faster, and is absent only where PyYAML was built without it.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_entries(
    file: str, content: bytes, ids: Collection[str], parts: Collection[str]
) -> list[Entry]:
    """Every answer, blank or not. Raises Unreadable if the file is too large, or is not text.

    `ids` are those of the questions and `parts` the names that may stand under one, both squashed.
    """
    if len(content) > MAX_BYTES:
        raise Unreadable(f"{file} is larger than the limit of {MAX_BYTES:,} bytes.")
    text = as_text(content)
    if "\0" in text or text.startswith("{\\rtf"):
        raise Unreadable(f"{file} is not plain text. Save it again as plain text in UTF-8.")
    lines = _mend(text, set(parts) - set(ids)).split("\n")
    starts = {n: found for n, line in enumerate(lines) if (found := _id_in(line, ids))}
    try:
        entries = _parse(file, "\n".join(lines), 0)
        # An open quote or a stray indent can swallow the next answer, and still be valid YAML.
        if {squash(found[1]) for found in starts.values()} <= {squash(e.name) for e in entries}:
            return entries
    except Unreadable:
        pass
    others = (n for n, line in enumerate(lines) if re.match(r"\w[\w-]+: ", line))
    cuts = sorted({0, *starts, *others, len(lines)})
    return [
        entry
        for start, end in pairwise(cuts)
        for entry in _read_piece(file, lines[start:end], start, starts.get(start))
    ]


def _id_in(line: str, ids: Collection[str]) -> re.Match[str] | None:
    """The id that a line starts with. Without a colon it counts only at the left margin."""
    leads = (lead.match(line) for lead in (_LEADS[:1] if line[:1] == " " else _LEADS))
    return next((found for found in leads if found and squash(found[1]) in ids), None)


def _read_piece(file: str, lines: list[str], start: int, lead: re.Match[str] | None) -> list[Entry]:
    """The lines from one id up to the next. If they are not YAML, the answer is their raw text."""
    if lead:
        margin = " " * (len(lines[0]) - len(lines[0].lstrip()))
        lines = [f"{margin}{squash(lead[1])}: {lines[0][lead.end() :]}", *lines[1:]]
    text = textwrap.dedent("\n".join(line if line[:1] != "#" else "" for line in lines))
    try:
        return _parse(file, text, start)
    except Unreadable as flaw:
        name, _, answer = text.strip().partition(":")
        answer = re.sub(r"^ *[|>]-? *$| #.*", "", answer, flags=re.MULTILINE).strip()
        typed = Typed((answer or name)[:MAX_ANSWER_LENGTH])
        return [Entry(file, name[:80], start + 1, typed, str(flaw))]


def _mend(text: str, parts: Collection[str]) -> str:
    """Makes YAML of what is clear to a person, and keeps every line where it was.

    That is tabs and wide spaces, Markdown's fences, a colon that is full-width or has no space
    after it, a dash for "nothing", a part that is not indented, and an answer on the id's line
    with blank parts left below it.
    """

    def tidy(found: re.Match[str]) -> str:
        indent, name = found.groups()
        if squash(name) in parts:
            return f"{indent or '  '}{name}: "
        return found[0] if indent else f"{name}: "

    # A tab is as wide as the blank file's indent, so that the two can be mixed.
    lines = _BLANKS.sub(" ", text).expandtabs(2).splitlines()
    unfenced = "".join("\n" if line.startswith("```") else f"{line}\n" for line in lines)
    tidied = _NAME_AND_COLON.sub(tidy, unfenced)
    return _UNUSED_PARTS.sub(lambda found: found[1] + "\n" * found[2].count("\n"), tidied)


def _parse(file: str, text: str, start: int) -> list[Entry]:
    try:
        _enforce_limits(text)
        documents = list(yaml.compose_all(text, _LOADER))
    except yaml.reader.ReaderError:
        raise Unreadable("It holds a control character. Remove that.") from None
    except yaml.MarkedYAMLError as error:
        raise Unreadable(f"It is not valid YAML ({error.problem}). {_LAYOUT}") from None
    return [entry for document in documents for entry in _entries(document, file, start)]


def _enforce_limits(text: str) -> None:
    """Works on the parser's events, so that nothing past a limit is ever built."""
    depth = aliases = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        aliases += isinstance(event, yaml.AliasEvent)
        if depth > MAX_DEPTH:
            raise _past_limit(f"{MAX_DEPTH} levels of nesting")
        if aliases > MAX_ALIASES:
            raise _past_limit(f"{MAX_ALIASES} aliases")


def _entries(document: yaml.Node, file: str, start: int) -> Iterator[Entry]:
    if not isinstance(document, yaml.MappingNode):
        if _text(document):
            raise _misplaced()
        return
    for name, answer in document.value:
        named = answer.value if isinstance(answer, yaml.MappingNode) else []
        # Measured with its aliases filled in, since a few of them can stand for a great deal.
        nodes = [node for pair in named for node in pair] if named else [answer]
        if sum(len(item.value) for node in nodes for item in _items(node)) > MAX_ANSWER_LENGTH:
            raise _past_limit(f"{MAX_ANSWER_LENGTH:,} characters in an answer")
        typed = _parts(answer) if named else Typed(_text(answer))
        flaw = "It is not in UTF-8. Save the file again as UTF-8." if "\ufffd" in str(typed) else ""
        yield Entry(file, _text(name), start + name.start_mark.line + 1, typed, flaw)


def _parts(answer: yaml.MappingNode) -> Typed:
    # YAML takes the set {a, c} for two names without values.
    if answer.flow_style and all(
        name.end_mark.index == value.start_mark.index for name, value in answer.value
    ):
        return Typed("\n".join(_text(name) for name, _ in answer.value))
    parts: dict[str, str] = {}
    for part, value in answer.value:
        # A part that is given twice keeps both values, as if they had been listed.
        label = _text(part)
        parts[label] = f"{parts.get(label, '')}\n{_text(value)}".strip()
    return Typed(parts={label: text for label, text in parts.items() if text})


def _items(node: yaml.Node) -> list[yaml.Node]:
    if not node.value:
        return []
    return node.value if isinstance(node, yaml.SequenceNode) else [node]


def _text(node: yaml.Node) -> str:
    """A value, or the items of a list on a line each."""
    if not all(isinstance(item, yaml.ScalarNode) for item in _items(node)):
        raise _misplaced()
    texts = (item.value.strip() for item in _items(node))
    return "\n".join(text for text in texts if not _NOTHING.fullmatch(text))


def _past_limit(limit: str) -> Unreadable:
    return Unreadable(
        f"It passes the limit of {limit}. Write it plainly, and no longer than asked."
    )


def _misplaced() -> Unreadable:
    return Unreadable(f"It is not laid out as an answer. {_LAYOUT}")
