"""One function of one submission, run in as many children as its faults make necessary."""

import contextlib
import math
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, Self

from msgspec.structs import replace

from grader.foreign.orders import Order
from grader.result import Excerpt
from grader.sandbox import limits, wire
from grader.sandbox.calls import Call, Fault, FaultKind, Reply, Session
from grader.sandbox.connection import GARBLED, Connection, Stopped
from grader.sandbox.launch import ForkServer, Spawner, launcher
from grader.sandbox.values import BadValue, plain

_FATAL = FaultKind.NEVER_HALTS, FaultKind.OUT_OF_MEMORY
_ADDRESS = re.compile(r" at 0x[0-9A-Fa-f]+")
_EXCERPT_LINES = 15
_TOO_MUCH = Fault(FaultKind.BAD_RETURN, "Your function returned far more numbers than it should.")


class Sandbox:
    """Entering it starts the fork server, which warms up while the judge does other work."""

    def __enter__(self) -> Self:
        self._launcher = launcher()
        return self

    def __exit__(self, *_: object) -> None:
        self._launcher.close()

    @contextlib.contextmanager
    def session(self, files: dict[str, bytes], function: str | Order) -> Iterator[Session]:
        with contextlib.closing(_Session(self._launcher, wire.Load(files, function))) as session:
            yield session


class _Session:
    def __init__(self, launcher: ForkServer | Spawner, load: wire.Load) -> None:
        self._launcher, self._load = launcher, load
        self._child: Connection | None = None
        self._lasting: Fault | None = None
        """A fault that another child would only repeat, so that it answers all later calls."""
        self._folders: list[Path] = []
        self._printed = ""

    @property
    def output(self) -> str:
        text = self._scrub(self._printed)
        cut = len(self._printed) > limits.OUTPUT
        return f"{text[: limits.OUTPUT]}\n[the rest is cut]" if cut else text

    def run(self, calls: Sequence[Call]) -> list[Reply]:
        if not calls:
            return []
        try:
            child = self._child or self._start()
            return self._run(child, list(calls)) if child else [Reply([], 0.0, self._lasting)]
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.close()

    def _start(self) -> Connection | None:
        if self._lasting:
            return None
        self._child = Connection(self._launcher, self._load, self._on_print)
        self._folders.append(self._child.folder)
        try:
            outcome = self._child.outcome(limits.LOAD_SECONDS)
            if isinstance(outcome, wire.Failed):
                raise Stopped(outcome.fault)
        except Stopped as stop:
            self._lasting = self._tidy(stop.fault)
            self.close()
        return self._child

    def _run(self, child: Connection, calls: list[Call]) -> list[Reply]:
        replies: list[Reply] = []
        room = limits.NUMBERS_PER_REQUEST
        for call in calls:
            values: list[Any] = []
            seconds, fault, fit = 0.0, None, None
            try:
                if not replies:
                    child.send(wire.request(calls))
                for _ in call.seeds:
                    outcome = child.outcome(call.cpu_seconds)
                    seconds, fit = seconds + outcome.cpu_seconds, fit or outcome.library_fit
                    if isinstance(outcome, wire.Failed):
                        fault = outcome.fault
                        break
                    value, size = plain(outcome.value)
                    if (room := room - size) < 0:
                        raise Stopped(_TOO_MUCH)
                    values.append(value)
                if fault or len(replies) + 1 == len(calls):
                    child.check_scratch()
                if fault and fault.kind in _FATAL:
                    self.close()
            except (Stopped, BadValue) as stop:
                fault = stop.fault if isinstance(stop, Stopped) else GARBLED
                self._abandon(fault)
                # A fault stands in place of a value, even if it came to light after the last run.
                del values[len(call.seeds) - 1 :]
            replies.append(Reply(values, seconds, fault and self._tidy(fault), fit))
            if fault:
                break
        return replies

    def _abandon(self, fault: Fault) -> None:
        self.close()
        if fault.kind is FaultKind.NEVER_HALTS:
            # Sleep and stuck native code take seconds to tell, however short the limit.
            self._lasting = self._tidy(fault)

    def _on_print(self, text: str) -> None:
        self._printed = (self._printed + text)[: limits.OUTPUT + 1]

    def _tidy(self, fault: Fault) -> Fault:
        """Cut to size, and the same from run to run."""
        vectors = {
            name[:100]: vector
            for name, vector in islice(fault.vectors.items(), limits.VECTORS)
            if len(vector) <= limits.VECTOR_LENGTH and all(map(math.isfinite, vector))
        }
        message = _shorten(self._scrub(fault.message), limits.MESSAGE)
        return Fault(fault.kind, message, fault.excerpt and _tidy_excerpt(fault.excerpt), vectors)

    def _scrub(self, text: str) -> str:
        for folder in (str(folder) for folder in self._folders if folder.name in text):
            # The second spelling is how `repr` shows a Windows path.
            for spelling in folder, folder.replace("\\", "\\\\"):
                text = re.sub(
                    re.escape(spelling) + r"([/\\]+)?", lambda m: "" if m[1] else ".", text
                )
        return _ADDRESS.sub("", text)


def _tidy_excerpt(excerpt: Excerpt) -> Excerpt | None:
    lines = tuple(_shorten(line, 300) for line in excerpt.lines[:_EXCERPT_LINES])
    in_view = 1 <= excerpt.first_line <= excerpt.line < excerpt.first_line + len(lines) < 10**9
    if not (in_view and 0 <= (excerpt.cell or 0) < 10**9):
        return None
    return replace(excerpt, file=_shorten(excerpt.file, 300), lines=lines)


def _shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
