"""Runs student code, and tells the judge how each run ended."""

import contextlib
import os
import socket
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from grader.foreign.child import prepare
from grader.foreign.orders import Order
from grader.loading import Program
from grader.sandbox import limits, wire
from grader.sandbox.calls import Fault
from grader.sandbox.child.faults import explain
from grader.sandbox.child.frames import StudentCode
from grader.sandbox.child.imports import ImportHook
from grader.sandbox.child.output import Output
from grader.sandbox.child.watchdog import Watchdog
from grader.sandbox.values import plain


class Runner:
    def __init__(self, channel: socket.socket, imports: ImportHook) -> None:
        self._channel, self._imports = channel, imports
        self._sending = threading.RLock()
        # Given back when memory runs out, because explaining that takes memory too.
        self._reserve = bytes(32 * limits.MB)
        self._code = StudentCode()
        self._output = Output(lambda text: self._send(wire.Printed(text)))
        self._watchdog = Watchdog(self._code, self._output, self._send, self._give_up)

    def load(self, folder: Path, name: str | Order) -> Callable[..., Any] | None:
        found = []

        def find() -> None:
            program = self._code.program = Program(folder)
            found.append(
                program.function(name) if isinstance(name, str) else prepare(program, name)
            )

        return found[0] if self.run(find, [], limits.LOAD_SECONDS) else None

    def run(self, function: Callable[..., Any], args: list[object], cpu_seconds: float) -> bool:
        self._imports.library_fit = fault = None
        self._watchdog.start(cpu_seconds)
        try:
            value, _ = plain(function(*args))
        except MemoryError as error:
            self._reserve = b""
            fault = explain(error, self._code)
        except BaseException as error:
            fault = explain(error, self._code)
        seconds, fit = self._watchdog.stop(), self._imports.library_fit
        self._output.flush()
        self._send(
            wire.Failed(fault, seconds, fit) if fault else wire.Returned(value, seconds, fit)
        )
        return not fault

    def _give_up(self, fault: Fault, cpu_seconds: float) -> NoReturn:
        """Exits, because a bare `except` would swallow any exception."""
        with self._sending:
            self._send(wire.Failed(fault, cpu_seconds, self._imports.library_fit))
            os._exit(1)

    def _send(self, event: wire.Event) -> None:
        frame = wire.frame(event)
        with self._sending, contextlib.suppress(OSError):
            return self._channel.sendall(frame)
        # The judge has gone, and nobody else will end this process.
        os._exit(1)
