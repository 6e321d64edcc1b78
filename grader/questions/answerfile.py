"""Reads answers.yaml. Every value stays text, so `no`, `010` and `1,386` arrive as typed."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import PurePosixPath

import yaml

from grader.errors import InputError
from grader.questions.question import Entry, Typed
from grader.questions.words import squash

MAX_BYTES = 256_000
MAX_ANSWER_LENGTH = 20_000
MAX_DEPTH = 20
MAX_ALIASES = 50

_FILE_NAME = re.compile(r"answers.*\.ya?ml(\.txt)?", re.IGNORECASE)
_NAME_AND_COLON = re.compile(r"^( *)(\w[^:：#\n]{0,80})[:：] *(?:[-?]+ *$)?", re.MULTILINE)
_UNUSED_PARTS = re.compile(r"^(\w[^:\n]*: [^\s#|>].*\n)((?: +\w+: \n)+)", re.MULTILINE)
_BLANKS = re.compile("[\u00a0\u3000]")
_LAYOUT = (
    "Start each answer on a new line, as `question-id: answer`, and indent whatever belongs to it. "
    "Put text that holds a colon or starts with a sign in quotes, or on indented lines after a |."
)
# The C parser is ten times faster, and is absent only where PyYAML was built without it.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def find_answer_file(files: Mapping[str, bytes]) -> str | None:
    """The answer file nearest to the top of the submission."""
    depths = {
        path: path.count("/") for path in files if _FILE_NAME.fullmatch(PurePosixPath(path).name)
    }
    rivals = sorted(path for path, depth in depths.items() if depth == min(depths.values()))
    if len({files[path] for path in rivals}) > 1:
        raise InputError(
            f"There is more than one answer file: {', '.join(rivals)}.",
            fix="Keep the one that you mean, as answers.yaml.",
        )
    return rivals[0] if rivals else None


def read_entries(file: str, content: bytes, parts: Collection[str]) -> list[Entry]:
    """The answers that are not blank. `parts` are the names that may stand under an id."""
    if len(content) > MAX_BYTES:
        raise InputError(
            f"The file is larger than the limit of {MAX_BYTES:,} bytes.",
            fix="Keep nothing in it but your answers.",
            file=file,
        )
    try:
        text = _mend(content.decode("utf-8-sig"), parts)
        _enforce_limits(text, file)
        documents = list(yaml.compose_all(text, _LOADER))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(
            "This is not UTF-8 text.", fix="Save the file again as UTF-8.", file=file, line=line
        ) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        raise InputError(
            "There is a control character here.",
            fix="Remove it, and save the file as plain UTF-8 text.",
            file=file,
            line=line,
        ) from None
    except yaml.MarkedYAMLError as error:
        # An unclosed quote or a missing colon is noticed late: the context says where it began.
        begun_earlier = error.context and "block" not in error.context
        mark = error.context_mark if begun_earlier else error.problem_mark
        raise InputError(
            f"This is not valid YAML ({error.problem}).",
            fix=_LAYOUT,
            file=file,
            line=mark.line + 1 if mark else None,
        ) from None
    entries = (entry for document in documents for entry in _entries(document, file))
    return [entry for entry in entries if str(entry.typed)]


def _mend(text: str, parts: Collection[str]) -> str:
    """Makes YAML of what is clear to a person, and keeps every line where it was.

    That is tabs and wide spaces, Markdown's fences, a colon that is full-width or has no space
    after it, a dash for "nothing", and an answer on the id's line with blank parts left below it.
    """

    def tidy(found: re.Match[str]) -> str:
        indent, name = found.groups()
        return f"{indent}{name}: " if not indent or squash(name) in parts else found[0]

    # A tab is as wide as the blank file's indent, so that the two can be mixed.
    lines = _BLANKS.sub(" ", text).expandtabs(2).splitlines()
    unfenced = "".join("\n" if line.startswith("```") else f"{line}\n" for line in lines)
    tidied = _NAME_AND_COLON.sub(tidy, unfenced)
    return _UNUSED_PARTS.sub(lambda found: found[1] + "\n" * found[2].count("\n"), tidied)


def _enforce_limits(text: str, file: str) -> None:
    """Works on the parser's events, so that nothing past a limit is ever built."""
    depth = aliases = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        aliases += isinstance(event, yaml.AliasEvent)
        if depth > MAX_DEPTH:
            raise _past_limit(f"{MAX_DEPTH} levels of nesting", event, file)
        if aliases > MAX_ALIASES:
            raise _past_limit(f"{MAX_ALIASES} aliases", event, file)


def _entries(document: yaml.Node, file: str) -> Iterator[Entry]:
    if not isinstance(document, yaml.MappingNode):
        if _text(document, file):
            raise _misplaced(document, file)
        return
    for name, answer in document.value:
        named = answer.value if isinstance(answer, yaml.MappingNode) else []
        # Measured with its aliases filled in, since a few of them can stand for a great deal.
        nodes = [node for pair in named for node in pair] if named else [answer]
        if sum(len(item.value) for node in nodes for item in _items(node)) > MAX_ANSWER_LENGTH:
            raise _past_limit(f"{MAX_ANSWER_LENGTH:,} characters in an answer", name, file)
        typed = _parts(answer, file) if named else Typed(_text(answer, file))
        yield Entry(_text(name, file), name.start_mark.line + 1, typed)


def _parts(answer: yaml.Node, file: str) -> Typed:
    parts: dict[str, str] = {}
    for part, value in answer.value:
        # A part that is given twice keeps both values, as if they had been listed.
        label = _text(part, file)
        parts[label] = f"{parts.get(label, '')}\n{_text(value, file)}".strip()
    return Typed(parts={label: text for label, text in parts.items() if text})


def _items(node: yaml.Node) -> list[yaml.Node]:
    if not node.value:
        return []
    return node.value if isinstance(node, yaml.SequenceNode) else [node]


def _text(node: yaml.Node, file: str) -> str:
    """A value, or the items of a list on a line each."""
    for item in _items(node):
        if not isinstance(item, yaml.ScalarNode):
            raise _misplaced(item, file)
    texts = (item.value.strip() for item in _items(node))
    return "\n".join(text for text in texts if squash(text) not in ("", "null"))


def _past_limit(limit: str, place: yaml.Event | yaml.Node, file: str) -> InputError:
    return InputError(
        f"The file passes the limit of {limit}.",
        fix="Write each answer plainly, at the length that its question asks for.",
        file=file,
        line=place.start_mark.line + 1 if place.start_mark else None,
    )


def _misplaced(node: yaml.Node, file: str) -> InputError:
    return InputError(
        "This is not laid out as an answer.", fix=_LAYOUT, file=file, line=node.start_mark.line + 1
    )
