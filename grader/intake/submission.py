"""One student's work, held in memory so that nothing can change the original."""

from datetime import datetime
from enum import StrEnum

from msgspec import Struct


class Member(Struct, frozen=True):
    """One of a group, as the roster knows them."""

    name: str
    id: str
    platform: str = ""
    """Whose id that is. Empty for a student number, a username or an address."""


class Origin(Struct, frozen=True):
    """Where in a download the work was found, so that marks and feedback can go back."""

    platform: str = ""
    """One of "canvas", "moodle", "blackboard", "brightspace" and "gradescope", or empty."""
    user_id: str = ""
    """Canvas's user id, Moodle's participant id, Blackboard's username or Gradescope's SID."""
    feedback_prefix: str = ""
    """With a file name added, the path under which Canvas or Moodle takes feedback in a zip."""
    feedback_name: str = ""
    """The student's own upload, whose name Canvas gives to the feedback. Empty elsewhere."""
    group: str = ""
    """The group's name, if this is or may be the work of one."""
    members: tuple[Member, ...] = ()
    """Of that group. Empty where they are not known."""


class Work(StrEnum):
    CODE = "code"
    ANSWERS = "answers"


class Unread(Struct, frozen=True):
    """A file that may hold work and cannot be read, such as a .rar, a .docx or a .cpp."""

    path: str
    sentence: str
    may_hold: tuple[Work, ...]


class Submission(Struct, frozen=True):
    student: str
    """Unique in its class, and safe as a file name on every system."""
    name: str
    files: dict[str, bytes]
    """By relative path, with forward slashes. None leads outside the submission."""
    submitted_at: datetime | None = None
    marked_late: bool = False
    left_out: tuple[str, ...] = ()
    """A sentence for each file that the student sent and that is not in `files`."""
    refusal: str | None = None
    """Why the submission could not be read at all."""
    unread: tuple[Unread, ...] = ()
    origin: Origin = Origin()
    absent: bool = False
    """On the roster, and sent nothing."""

    def unread_for(self, work: Work) -> tuple[str, ...]:
        """Why work of this kind that seems to be missing may have been sent after all."""
        sentences = [each.sentence for each in self.unread if work in each.may_hold]
        more = [f"{len(sentences) - 3:,} more files were not read."] if sentences[3:] else []
        return (*sentences[:3], *more)
