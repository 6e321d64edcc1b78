"""Runs the job on this machine's cores.

The standard pools do not fit: their workers outlive a killed parent, and one dead worker ends
the whole batch.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from multiprocessing.connection import wait

from grader.classroom.batch.job import Errand, Job
from grader.errors import GraderError, InputError
from grader.result import Result

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

# Forking saves each worker its imports, but is safe after numpy on Linux alone.
if sys.platform == "linux":
    from multiprocessing.context import ForkProcess as Process
else:
    from multiprocessing.context import SpawnProcess as Process


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def on_cores(job: Job, errands: Iterable[Errand], *, cores: int) -> Generator[Result, None, None]:
    """Results as they finish. Only the submissions being graded are held in memory."""
    if cores == 1:
        with closing(job):
            yield from map(job, errands)
        return
    with closing(_Pool(job)) as pool:
        for errand in errands:
            finished = [pool.collect()] if len(pool.busy) == cores else []
            # The worker gets its next errand before the caller spends time on the last.
            pool.start(errand)
            yield from finished
        while pool.busy:
            yield pool.collect()


class _Pool:
    def __init__(self, job: Job) -> None:
        self.busy: dict[Connection, Errand] = {}
        self._job = job
        self._workers: dict[Connection, Process] = {}

    def start(self, errand: Errand) -> None:
        idle = (pipe for pipe in self._workers if pipe not in self.busy)
        pipe = next(idle, None) or self._hire()
        self.busy[pipe] = errand
        with suppress(ConnectionError):  # `collect` reports a dead worker.
            pipe.send(errand)

    def collect(self) -> Result:
        ready = wait(list(self.busy))
        pipe = next(pipe for pipe in self.busy if pipe in ready)
        errand = self.busy.pop(pipe)
        try:
            outcome: Result | Exception = pipe.recv()
        except (EOFError, OSError):
            self._workers.pop(pipe).join()
            return self._job.lost(errand)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def close(self) -> None:
        for worker in self._workers.values():
            worker.terminate()
        for worker in self._workers.values():
            worker.join()

    def _hire(self) -> Connection:
        ours, theirs = multiprocessing.Pipe()
        with theirs, _safe_path():
            worker = Process(target=_serve, args=(self._job, theirs))
            worker.start()
        self._workers[ours] = worker
        return ours


@contextmanager
def _safe_path() -> Iterator[None]:
    """A spawned Python would import from the current folder, which may hold students' files."""
    before = os.environ.get("PYTHONSAFEPATH", "")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        os.environ["PYTHONSAFEPATH"] = before


def _serve(job: Job, pipe: Connection) -> None:
    # Ctrl-C is the parent's to handle. It then ends this process, whose sandbox must close first.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with closing(job), suppress(EOFError, ConnectionError):
        while True:
            errand = pipe.recv()
            try:
                pipe.send(job(errand))
            except (InputError, GraderError) as error:
                pipe.send(error)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
