"""Runs the job on a Dask cluster whose workers share no disk with this machine."""

# mypy: disable-error-code="no-untyped-call"

import tempfile
import threading
import uuid
from collections.abc import Generator, Iterable
from concurrent.futures import CancelledError
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from grader.classroom.batch.fingerprint import grader_fingerprint, own_content
from grader.classroom.batch.job import Errand, Job
from grader.course.assignment import Assignment, Task
from grader.course.problem import problem_folders
from grader.errors import GraderError, InputError
from grader.files import write_atomically
from grader.result import Result

try:
    import distributed
except ImportError as error:
    _FIX = "Install the grader with its `cluster` extra."
    raise InputError("--scheduler needs Dask, which is not installed.", fix=_FIX) from error

_PATIENCE_SECONDS = 15


def on_cluster(
    job: Job, errands: Iterable[Errand], *, address: str
) -> Generator[Result, None, None]:
    """Results as they finish. Dask gives a lost worker's submissions to another."""
    name = f"pla-grader-{uuid.uuid4()}"
    sent: dict[distributed.Future[Result], Errand] = {}
    with _connect(address) as client:
        finished = distributed.as_completed(loop=client.loop)

        def collect() -> Result:
            future = next(finished)
            errand = sent.pop(future)
            try:
                result: Result = future.result()
            except distributed.KilledWorker:
                return job.lost(errand)
            except CancelledError as error:
                raise GraderError(f"The cluster at {address} was lost.") from error
            return result

        client.register_plugin(_Visit(job), name=name)
        try:
            for errand in errands:
                # Enough to keep every worker busy, also one that has just joined.
                if len(sent) >= 4 * max(1, len(client.nthreads())):
                    yield collect()
                future = client.submit(_grade, name, errand, pure=False)
                sent[future] = errand
                finished.add(future)
            while sent:
                yield collect()
        finally:
            if client.status == "running":
                with suppress(OSError):
                    client.cancel(list(sent))
                    client.unregister_worker_plugin(name)


def _connect(address: str) -> distributed.Client:
    fix = "Give the address that `dask scheduler` printed, such as tcp://10.0.0.5:8786."
    try:
        client = distributed.Client(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {address}.", fix=fix) from error
    try:
        client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
    except TimeoutError as error:
        client.close()
        fix = f"Start some with `dask worker {address} --nworkers auto --nthreads 1`."
        raise InputError("The cluster has no workers.", fix=fix) from error
    return client


class _Visit(distributed.WorkerPlugin):
    """One batch's stay on a worker. The scheduler also hands it to workers that join later."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._content = own_content(job.assignment)
        self._grader = grader_fingerprint()

    def setup(self, worker: distributed.Worker) -> None:
        self._same_grader = grader_fingerprint() == self._grader
        self._one_at_a_time = threading.Lock()
        self._cleanup = ExitStack()
        if self._same_grader:
            home = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory()))
            for name, content in self._content.items():
                write_atomically(home / name, content)
            self._job = replace(self._job, assignment=_moved(self._job.assignment, home))
            self._cleanup.enter_context(closing(self._job))

    def grade(self, errand: Errand) -> Result:
        if not self._same_grader:
            cause = "A worker of the cluster has another version of the grader."
            raise InputError(cause, fix="Install the same one on every machine.")
        with self._one_at_a_time:
            return self._job(errand)

    def teardown(self, worker: distributed.Worker) -> None:
        with self._one_at_a_time:
            self._cleanup.close()


def _grade(name: str, errand: Errand) -> Result:
    visit = distributed.get_worker().plugins[name]
    assert isinstance(visit, _Visit)
    return visit.grade(errand)


def _moved(assignment: Assignment, home: Path) -> Assignment:
    folders = problem_folders(home)

    def move(task: Task) -> Task:
        problem = msgspec.structs.replace(task.problem, folder=folders[task.problem.id])
        return replace(task, problem=problem, home=home)

    tasks = tuple(map(move, assignment.tasks))
    return replace(assignment, file=home / assignment.file.name, tasks=tasks)
