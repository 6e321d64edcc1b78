import textwrap

import pytest

from grader.sandbox.calls import Call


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
