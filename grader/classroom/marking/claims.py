"""Who is looking at which pile, so that no two markers are handed the same one."""

import time
from pathlib import Path

import msgspec
import psutil
from filelock import BaseFileLock
from msgspec import Struct

from grader.files import read_stored, write_atomically

# An open page renews its claim every half minute, or every minute if it is in the background.
_SECONDS = 300


class Marker(Struct, frozen=True):
    name: str
    process: int | None = None
    """The process id of a review in the terminal, whose claim lasts for as long as it runs."""


class _Claim(Struct, frozen=True):
    marker: Marker
    pile: str
    until: float

    def holds(self) -> bool:
        process = self.marker.process
        return psutil.pid_exists(process) if process else time.time() < self.until


class Claims:
    """The one pile that each marker has. It is in a file, for other commands and a restart."""

    def __init__(self, path: Path, lock: BaseFileLock) -> None:
        self._path, self._lock = path, lock

    def holders(self) -> dict[str, Marker]:
        """Who has each pile that is claimed, by its key."""
        return {claim.pile: claim.marker for claim in self._read()}

    def take(self, pile: str, marker: Marker) -> Marker:
        """Claims the pile if nobody else has it, and gives whoever has it now."""
        with self._lock:
            holder = self.holders().get(pile, marker)
            if holder == marker:
                self._write(marker, _Claim(marker, pile, time.time() + _SECONDS))
        return holder

    def release(self, marker: Marker) -> None:
        with self._lock:
            self._write(marker)

    def _read(self) -> list[_Claim]:
        claims = read_stored(self._path, list[_Claim], msgspec.json.decode) or []
        return [claim for claim in claims if claim.holds()]

    def _write(self, marker: Marker, *own: _Claim) -> None:
        claims = [*(claim for claim in self._read() if claim.marker != marker), *own]
        if claims:
            write_atomically(self._path, msgspec.json.encode(claims))
        else:
            self._path.unlink(missing_ok=True)
