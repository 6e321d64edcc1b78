"""Skips the pauses that let a person watch a program, which hundreds of runs could not afford."""

import threading
import time

from grader.sandbox import limits


def skip_pauses() -> None:
    sleep, main = time.sleep, threading.get_ident()

    def skipping(seconds: float) -> None:
        # Other threads sleep to leave the processor to this one.
        if threading.get_ident() != main or not 0 <= seconds < limits.BLOCKED_SECONDS:
            sleep(seconds)

    time.sleep = skipping  # type: ignore[assignment]
