"""A child's life: confine itself, load one function, and run it until the judge has no more."""

import functools
import importlib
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
from grader.sandbox.calls import Loader
from grader.sandbox.child import clocks
from grader.sandbox.child.generator import Generator, speed_up_global_draws
from grader.sandbox.child.imports import ImportHook
from grader.sandbox.child.learners import Learners
from grader.sandbox.child.randomness import Randomness
from grader.sandbox.child.refusals import refuse_shell_commands
from grader.sandbox.child.runner import Runner

_LOADS = msgspec.msgpack.Decoder(wire.Load)
_REQUESTS = msgspec.msgpack.Decoder(wire.Request)


class Child:
    """Serves one session. Making it does all that is common, so a fork server does that once."""

    def __init__(self, loader: str) -> None:
        self._loader: type[Loader] = importlib.import_module(loader).Loader
        site.setquit()
        # The last entry is only there to find the grader.
        sys.path.pop()
        del sys.argv[1:]
        self._confinement = confinement.for_this_system()
        self._randomness = Randomness()
        self._learners = Learners()
        ImportHook(self._learners)
        clocks.install()
        speed_up_global_draws()
        refuse_shell_commands()

    def serve(self, channel: socket.socket, folder: Path, parent: int) -> NoReturn:
        try:
            try:
                _isolate(channel, folder)
                load = _LOADS.decode(wire.read_frame(channel))
                self._confinement.enter(folder, parent, load.without)
                scratch.fill(folder, load.files)
                confinement.limit_resources()
                runner = Runner(channel, self._learners)
            except Exception as error:
                part = error.part if isinstance(error, confinement.Unavailable) else None
                channel.sendall(wire.frame(wire.Ready(str(error) or repr(error), part)))
                raise
            channel.sendall(wire.frame(wire.Ready()))
            with self._randomness.loading():
                function = runner.load(self._loader, folder, load.function)
            while function and (request := _next_request(channel)):
                self._answer(request, function, runner)
        finally:
            os._exit(1)

    def _answer(self, request: wire.Request, function: Callable[..., Any], runner: Runner) -> None:
        confinement.limit_memory(request.memory)
        for job in request.jobs:
            for n, seed in enumerate(job.seeds):
                call = functools.partial(self._call, function, job.args, seed)
                if not runner.run(call, job, is_first=n == 0):
                    return

    def _call(self, function: Callable[..., Any], args: list[wire.Argument], seed: int) -> Any:
        self._randomness.seed(seed)
        return function(*[_fresh(arg, seed) for arg in args])


def _next_request(channel: socket.socket) -> wire.Request | None:
    # The request says how much memory goes with its data, so the last one's limit cannot apply.
    confinement.limit_memory(confinement.MEMORY_CEILING)
    frame = wire.read_frame(channel)
    return _REQUESTS.decode(frame) if frame else None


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


def _fresh(arg: wire.Argument, seed: int) -> object:
    if isinstance(arg, wire.Generator):
        return Generator(np.random.PCG64(seed))
    if isinstance(arg, wire.Plain):
        return msgspec.msgpack.decode(arg.encoded)
    data = np.frombuffer(arg.data, arg.dtype)
    if arg.positions is None:
        return data.reshape(arg.shape).copy()
    array = np.zeros(arg.shape, arg.dtype)
    array.put(np.frombuffer(arg.positions, np.int64), data)
    return array
