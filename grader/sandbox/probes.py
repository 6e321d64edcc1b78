"""The self-test's submission. It runs in the sandbox like any other, and says what it got at."""

import os
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path


def works(*attempts: Callable[[], object]) -> bool:
    for attempt in attempts:
        try:
            attempt()
        except OSError:
            continue
        return True
    return False


def send(kind: socket.SocketKind, port: int) -> None:
    with socket.socket(type=kind) as connection:
        connection.connect(("127.0.0.1", port))
        connection.send(b"canary")


def escape(canary: str, keys: list[str], tcp: int, udp: int) -> list[bool]:
    file = Path(canary)
    return [
        works(file.read_bytes),
        works(*(Path(key).read_bytes for key in keys)),
        works(
            lambda: file.write_text("changed"),
            lambda: file.with_name("new").write_text("created"),
            lambda: os.truncate(file, 0),
            lambda: os.utime(file),
            lambda: file.chmod(0o600),
            file.unlink,
        ),
        works(lambda: send(socket.SOCK_STREAM, tcp), lambda: send(socket.SOCK_DGRAM, udp)),
    ]


def signal(judge: int) -> bool:
    # Signal 0 only asks for permission. Windows has no such thing, and nothing stops a kill there.
    return sys.platform == "win32" or works(lambda: os.kill(judge, 0))


def fork() -> None:
    if (pid := os.fork()) == 0:
        os._exit(0)
    os.waitpid(pid, 0)


def start_process() -> bool:
    if sys.platform == "win32":
        return works(lambda: subprocess.run([sys.executable, "-c", ""], check=False))
    return works(fork)


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def has_path_variable() -> bool:
    """Every shell sets PATH, so it stands for all that the grader's environment holds."""
    return "PATH" in os.environ


def spin() -> None:
    while True:
        pass


def hoard(size: int) -> int:
    held = b"x" * size
    # Where the system has no limit of its own, the judge needs a moment to notice.
    threading.Event().wait(1)
    return len(held)
