"""A child's life: confine itself, load one function, and run it until the judge has no more."""

import os
import site
import socket
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

import msgspec
import numpy as np

from grader.sandbox import confinement, scratch, wire
from grader.sandbox.child.imports import ImportHook
from grader.sandbox.child.pauses import skip_pauses
from grader.sandbox.child.randomness import Randomness
from grader.sandbox.child.runner import Runner

_LOADS = msgspec.msgpack.Decoder(wire.Load)
_REQUESTS = msgspec.msgpack.Decoder(wire.Request)


class Child:
    """Making one does whatever is the same for all, so that a fork server does it only once."""

    def __init__(self) -> None:
        site.setquit()
        # The last entry is only there to find the grader.
        sys.path.pop()
        del sys.argv[1:]
        self._confinement = confinement.for_this_system()
        self._randomness = Randomness()
        self._imports = ImportHook()
        skip_pauses()

    def serve(self, channel: socket.socket, folder: Path, parent: int) -> NoReturn:
        try:
            try:
                _isolate(channel, folder)
                self._confinement.enter(folder, parent)
                _require_libraries()
                load = _LOADS.decode(wire.read_frame(channel))
                scratch.fill(folder, load.files)
                confinement.limit_resources()
                runner = Runner(channel, self._imports)
            except Exception as error:
                channel.sendall(wire.frame(wire.Ready(error=str(error) or repr(error))))
                raise
            channel.sendall(wire.frame(wire.Ready()))
            with self._randomness.loading():
                function = runner.load(folder, load.function)
            while function and (frame := wire.read_frame(channel)):
                self._answer(_REQUESTS.decode(frame), function, runner)
        finally:
            os._exit(1)

    def _answer(self, request: wire.Request, function: Callable[..., Any], runner: Runner) -> None:
        confinement.limit_memory(request.memory)
        for job in request.jobs:
            for seed in job.seeds:
                self._randomness.seed(seed)
                args = [_fresh(arg, seed) for arg in job.args]
                if not runner.run(function, args, job.cpu_seconds):
                    return


def _isolate(channel: socket.socket, folder: Path) -> None:
    nothing = os.open(os.devnull, os.O_RDWR)
    for standard in 0, 1, 2:
        os.dup2(nothing, standard)
    os.close(nothing)
    channel.setblocking(True)
    os.chdir(folder)
    tempfile.tempdir = str(folder)
    for name in "HOME", "USERPROFILE", "TMPDIR", "MPLCONFIGDIR":
        os.environ[name] = str(folder)


def _require_libraries() -> None:
    """Or else an import would fail in the student's code, and count against it."""
    try:
        os.close(os.open(np.__file__, os.O_RDONLY))
    except PermissionError:
        raise PermissionError(
            f"confined code cannot read {np.__file__}. If that is a link, install the packages "
            "again as copies (with uv, --link-mode=copy)."
        ) from None


def _fresh(arg: wire.Argument, seed: int) -> object:
    if isinstance(arg, wire.Generator):
        return np.random.Generator(np.random.PCG64(seed))
    if isinstance(arg, wire.Plain):
        return msgspec.msgpack.decode(arg.encoded)
    data = np.frombuffer(arg.data, arg.dtype)
    if arg.positions is None:
        return data.reshape(arg.shape).copy()
    array = np.zeros(arg.shape, arg.dtype)
    array.put(np.frombuffer(arg.positions, np.int64), data)
    return array
