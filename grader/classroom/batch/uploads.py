"""Who has sent work so far. A download adds to them, and replaces only its own students' work."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from grader.intake.entry import Entry
from grader.intake.names import folded
from grader.intake.sheet import squashed


class Upload(Entry, frozen=True):
    """An entry of some download, before any roster is applied. The results folder has its work."""

    parts: tuple[()] = ()
    work: str = ""
    """The name of its submission in the folder. Empty if an older grader kept none."""
    source: str = ""
    """The download that it came in."""

    @classmethod
    def of(cls, entry: Entry, *, work: str, source: str) -> "Upload":
        return cls(**asdict(replace(entry, parts=())), work=work, source=source)


class Uploads(Struct, frozen=True):
    entries: tuple[Upload, ...] = ()
    unplaced: dict[str, tuple[str, ...]] = msgspec.field(default_factory=dict)
    """By download, a sentence for each file in it that is nobody's."""

    def with_download(self, new: Sequence[Upload], unplaced: Sequence[str]) -> "Uploads":
        """`new` and `unplaced` are those of one download."""
        rest = {folded(upload.student): upload for upload in self.entries}
        earlier = [rest.pop(folded(upload.student), None) for upload in new]
        others = {key: id for id, upload in rest.items() for key in _identities(upload)}
        merged = []
        for upload, old in zip(new, earlier, strict=True):
            for key in *_identities(upload), ("name", squashed(upload.name)):
                old = old or rest.pop(others.get(key, ""), None)
            merged.append(_in_place_of(old, upload) if old else upload)
        entries = sorted([*merged, *rest.values()], key=lambda upload: folded(upload.student))
        # A download's stray files stop mattering once later ones have replaced all of its work.
        sources = {upload.source for upload in entries}
        strays = {source: files for source, files in self.unplaced.items() if source in sources}
        return Uploads(tuple(entries), strays | {new[0].source: tuple(unplaced)})


def _identities(upload: Upload) -> list[tuple[str, str]]:
    """What the same student is known by when their id differs, as after a change of name."""
    origin = upload.origin
    if origin.user_id:
        return [(origin.platform, origin.user_id)]
    return [("name", squashed(upload.name))] if upload.absent else []


def _in_place_of(old: Upload, new: Upload) -> Upload:
    """Under the old id, which decisions refer to."""
    if old.origin.platform and not new.origin.platform:
        new = replace(new, name=old.name, origin=old.origin)
    return replace(new, student=old.student)
