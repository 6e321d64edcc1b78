"""Whose work each folder in a Gradescope export is."""

import base64
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

from grader.errors import InputError
from grader.intake import limits
from grader.intake.entry import Entry
from grader.intake.folders import Unreadable
from grader.intake.gathering import File, Folder
from grader.intake.names import readable
from grader.intake.platforms import FoundEntries, Items
from grader.intake.submission import Origin

METADATA = "submission_metadata.yml"
_DEEPEST = 100


def gradescope(items: Items) -> FoundEntries:
    """Finds each student's work. Each member of a group gets an entry of their own."""
    metadata = items.get(METADATA)
    if not isinstance(metadata, File):
        return
    times: dict[str, datetime] = {}
    people: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    try:
        if metadata.size > limits.UNPACKED_BYTES:
            raise Unreadable(f"it is larger than {limits.megabytes(limits.UNPACKED_BYTES)}")
        for path, value in _scalars(metadata.read()):
            match path:
                case [key, ":created_at"] if value:
                    times[key] = datetime.fromisoformat(re.sub(r" (?=Z|[+-])", "", value))
                case [key, ":submitters", index, field]:
                    people[key, index][field] = readable(value)
    except (Unreadable, ValueError) as error:
        cause = f"This list of who sent what cannot be read: {error}."
        raise InputError(cause, fix="Export the submissions again.", file=METADATA) from None
    for (key, _), person in people.items():
        if key in items:
            name, sid, email = (person.get(field, "") for field in (":name", ":sid", ":email"))
            entry = Entry(
                student=sid or email or name or key,
                name=name or key,
                parts=(("" if isinstance(items[key], Folder) else key, items[key]),),
                origin=Origin("gradescope", sid),
                submitted_at=times.get(key),
                email=email,
            )
            yield entry, [key, METADATA]


def _scalars(document: bytes) -> Iterator[tuple[list[str], str]]:
    """Each value as text, with the keys and indices that lead to it.

    The file holds every earlier result too, so it is streamed and never built in memory.
    """
    import yaml

    path: list[str] = []
    # For each open collection: whether it is a mapping, and how many nodes it has had.
    open_nodes: list[tuple[bool, int]] = []
    anchors: dict[str | None, str] = {}
    try:
        for event in yaml.parse(document, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            if isinstance(event, yaml.CollectionEndEvent):
                open_nodes.pop()
                path.pop()
            if not isinstance(event, yaml.NodeEvent):
                continue
            value = anchors.get(event.anchor, "") if isinstance(event, yaml.AliasEvent) else ""
            if isinstance(event, yaml.ScalarEvent):
                value = anchors[event.anchor] = _text(event.value, event.tag)
            if open_nodes:
                is_mapping, count = open_nodes[-1]
                open_nodes[-1] = is_mapping, count + 1
                if not is_mapping:
                    path[-1] = str(count)
                elif count % 2:
                    yield path, value
                else:
                    path[-1] = value
            if isinstance(event, yaml.CollectionStartEvent):
                open_nodes.append((isinstance(event, yaml.MappingStartEvent), 0))
                path.append("")
                _require_shallow(path)
    except yaml.YAMLError as error:
        raise ValueError(" ".join(str(error).split())) from None


def _require_shallow(path: list[str]) -> None:
    if len(path) > _DEEPEST:
        raise ValueError(f"it is nested more than {_DEEPEST} deep")


def _text(value: str, tag: str | None) -> str:
    """A YAML value as text, decoded from the base64 that Ruby uses for some non-ASCII text."""
    if tag and tag.endswith("binary"):
        return base64.b64decode(value).decode(errors="replace")
    return "" if value in ("~", "null") else value
