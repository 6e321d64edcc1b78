import textwrap

import pytest

from grader.sandbox import Sandbox
from grader.sandbox.calls import Call


@pytest.fixture
def sandbox(request, sandbox, monkeypatch):
    """With the parameter "spawn", it starts children as macOS and Windows do, which is slower."""
    if getattr(request, "param", None) != "spawn":
        yield sandbox
        return
    monkeypatch.setenv("GRADER_START_METHOD", "spawn")
    with Sandbox() as spawning:
        yield spawning


@pytest.fixture
def session_of(sandbox):
    """A session of the function `f` in the given source."""
    return lambda source, **others: sandbox.session(
        {"solution.py": textwrap.dedent(source).lstrip("\n").encode()}
        | {f"{name}.py": text.encode() for name, text in others.items()},
        "f",
    )


@pytest.fixture
def run(session_of):
    """The reply to one call of `f`, in a session of its own."""

    def run(source, *args, seeds=(0,), cpu_seconds=2.0):
        with session_of(source) as session:
            [reply] = session.run([Call(args, seeds, cpu_seconds)])
        return reply

    return run
