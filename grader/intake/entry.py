"""One student's place in a class: known at once, and read only when it is graded."""

import re
from datetime import datetime

from msgspec import Struct

from grader.intake.clutter import is_code
from grader.intake.gathering import Item, gather
from grader.intake.limits import Refusal
from grader.intake.submission import Origin, Submission
from grader.intake.unread import find_unread

_RESUBMITTED = re.compile(r"([^/]+?)(?:-\d|-[0-9a-f]{8}-[0-9a-f-]{27}| ?\(\d+\))+(\.\w+)")


class Entry(Struct, frozen=True):
    """Where one student's files are. The fields that it shares with Submission mean the same."""

    student: str
    name: str
    parts: tuple[tuple[str, Item], ...] = ()
    origin: Origin = Origin()
    submitted_at: datetime | None = None
    marked_late: bool = False
    absent: bool = False
    left_out: tuple[str, ...] = ()
    email: str = ""
    roster_id: str = ""
    """The student number, username or address of the one on the roster whose work it is."""

    def read(self) -> Submission:
        refusal = None
        try:
            files, left_out, lost = gather(self.parts)
        except Refusal as reason:
            files, left_out, lost = {}, [], {}
            refusal = f"{reason} Send the code and answers alone, as plain files or in one zip."
        return Submission(
            student=self.student,
            name=self.name,
            files=_with_original_names(files) if self.origin.platform == "canvas" else files,
            submitted_at=self.submitted_at,
            marked_late=self.marked_late,
            left_out=(*self.left_out, *left_out),
            refusal=refusal,
            unread=tuple(find_unread(files, lost)),
            origin=self.origin,
            absent=self.absent,
        )


def _with_original_names(files: dict[str, bytes]) -> dict[str, bytes]:
    """Undoes Canvas's renaming of helpers.py to helpers-1.py, which `import helpers` misses."""
    code = b"\n".join(content for path, content in files.items() if is_code(path))
    renamed = dict(files)
    for path in files:
        if (found := _RESUBMITTED.fullmatch(path)) and path.encode() not in code:
            stem, original = found[1], found[1] + found[2]
            asked = rf"(import|from) .*\b{re.escape(stem)}\b|{re.escape(original)}".encode()
            is_free = not any(other.lower().split("/")[0] == original.lower() for other in renamed)
            if is_free and (stem.lower() == "answers" or re.search(asked, code)):
                renamed[original] = renamed.pop(path)
    return renamed
