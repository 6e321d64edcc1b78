"""The two ways to start a child: a fork of a warm server, or a fresh interpreter."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from grader.errors import GraderError, InputError
from grader.sandbox import interpreter

_SERVER_PATIENCE = 120

KILLED = 1 if sys.platform == "win32" else -signal.SIGKILL
"""The exit status of a child that was still running when it was ended."""


class Process(NamedTuple):
    pid: int
    end: Callable[[], int]
    """Kills it and all that it started. Returns its exit status, which is negative for a signal."""


def launcher(loader: str) -> "ForkServer | Spawner":
    method = os.environ.get("GRADER_START_METHOD") or "fork"
    if method not in ("fork", "spawn"):
        raise InputError(f"GRADER_START_METHOD is {method!r}.", fix="Set it to fork or spawn.")
    # Elsewhere fork is missing, or unsafe once numpy is loaded.
    return ForkServer(loader) if sys.platform == "linux" and method == "fork" else Spawner(loader)


class ForkServer:
    """The judge's end of `grader.sandbox.server`."""

    def __init__(self, loader: str) -> None:
        self._loader = loader
        self._lock = threading.Lock()
        self._start()

    def _start(self) -> None:
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._control.settimeout(_SERVER_PATIENCE)
        with theirs:
            self._server = _python("grader.sandbox.server", self._loader, stdin=theirs.fileno())

    def launch(self, channel: socket.socket, folder: Path) -> Process:
        with self._lock:
            if self._server.poll() is not None:
                self.close()
                self._start()
        server = self._server
        pid = self._ask(server, b"fork " + bytes(folder), [channel.fileno()])
        return Process(pid, lambda: self._ask(server, b"end %d" % pid, []))

    def _ask(self, server: subprocess.Popen[bytes], order: bytes, descriptors: list[int]) -> int:
        with self._lock:
            if server is self._server:
                try:
                    socket.send_fds(self._control, [order], descriptors)
                    return int(self._control.recv(64))
                except BaseException as error:
                    # Even after Ctrl-C: an answer left unread would be taken for the next one.
                    self._control.close()
                    with contextlib.suppress(subprocess.TimeoutExpired):
                        server.wait(1)
                    server.kill()
                    server.wait()
                    if not isinstance(error, OSError | ValueError):
                        raise
            raise GraderError(f"The sandbox's fork server stopped. {_last_words(server)}".strip())

    def close(self) -> None:
        """Lets the server end its children and itself, just as it does when the judge dies."""
        self._control.close()
        if self._server.stderr:
            self._server.stderr.close()
        threading.Thread(target=self._server.wait, daemon=True).start()


class Spawner:
    """Starts each child as a fresh interpreter."""

    def __init__(self, loader: str) -> None:
        self._loader = loader

    def launch(self, channel: socket.socket, folder: Path) -> Process:
        module = "grader.sandbox.child.fresh"
        if sys.platform == "win32":
            from grader.sandbox.confinement.windows import Job

            child = _python(module, self._loader, stdin=subprocess.PIPE, cwd=folder)
            job = Job(child.pid)
            # The child waits for this, so it does nothing before it is in the job.
            assert child.stdin
            with child.stdin:
                child.stdin.write(channel.share(child.pid))
        else:
            child = _python(module, self._loader, stdin=channel.fileno(), cwd=folder)

        def end() -> int:
            with child:
                if sys.platform == "win32":
                    job.end(KILLED)
                else:
                    with contextlib.suppress(ProcessLookupError, PermissionError):
                        os.killpg(child.pid, signal.SIGKILL)
                    child.kill()
            return child.returncode

        return Process(child.pid, end)

    def close(self) -> None:
        pass


def _python(
    module: str, loader: str, *, stdin: int, cwd: Path | None = None
) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        interpreter.command(module, loader),
        env=interpreter.environment(),
        cwd=cwd or os.sep,
        stdin=stdin,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        # Ctrl-C is for the judge, which would otherwise take it for the student's crash.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _last_words(process: subprocess.Popen[bytes]) -> str:
    if not process.stderr or process.stderr.closed:
        return ""
    return process.stderr.read().decode(errors="replace").strip().rpartition("\n")[2]
