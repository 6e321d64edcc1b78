"""Keeps pauses and a busy machine out of what student code does."""

import itertools
import threading
import time

_readings = itertools.count()


def work_ns() -> int:
    """A clock that runs only while the child does, so that a deadline in its code ignores load.

    No two readings are equal, since programs divide by their difference.
    """
    return time.process_time_ns() + 1000 * next(_readings)


def install() -> None:
    """Skips the pauses that let a person watch, which hundreds of runs could not afford."""
    sleep, main = time.sleep, threading.get_ident()

    def skipping(seconds: float) -> None:
        # Other threads sleep to leave the processor to this one.
        if threading.get_ident() != main or not seconds >= 0:
            sleep(seconds)

    vars(time).update(sleep=skipping, perf_counter_ns=work_ns, perf_counter=lambda: work_ns() / 1e9)
