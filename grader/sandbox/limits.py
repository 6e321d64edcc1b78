"""Every limit on a student's code, apart from the CPU time that each call sets."""

from grader.sandbox.calls import Fault, FaultKind

MB = 2**20

LOAD_SECONDS = 5.0
"""CPU time for the student's own top-level code."""
LIBRARY_SECONDS = 30.0
"""CPU time that one child may spend on importing libraries and on numba's compiler."""
PRINT_SECONDS_PER_MB = 0.1
PRINT_FACTOR = 4
"""Printing and logging earn a run more time, up to this many times its limit."""
LONG_RUN_SECONDS = 5.0
"""A limit this long is for a large input, on which right code can print past any allowance."""
BLOCKED_SECONDS = 3.0
"""For one run to sleep or block. Waiting for a core is neither."""
BLOCKED_SECONDS_IN_ALL = 60.0

MEMORY = 1024 * MB
MEMORY_PER_DATA_BYTE = 10
"""A list of Python floats is four times the size of its array, and programs make copies."""
LARGE_INPUT = 100_000
"""Bytes of data from which right code may outgrow the memory, as a table of all pairs does."""
THREADS = 64
OPEN_FILES = 64
FILE_SIZE = 16 * MB
TEXT_FILE_SIZE = 4 * MB
SCRATCH_SIZE = 64 * MB
SCRATCH_ENTRIES = 1000
RESTARTS = 100
"""Fresh children for one function whose runs leave files, threads or memory behind."""

OUTPUT = 4000
"""Characters of printed text that are kept."""
MESSAGE = 600
NUMBERS_PER_VALUE = 400_000
NUMBERS_PER_REQUEST = 8_000_000
NESTING = 8
VECTORS = 32
VECTOR_LENGTH = 320


def held(cause: str, remedy: str = "mark the work by hand") -> Fault:
    """A fault that says nothing against the code, and so leaves its points to course staff."""
    return Fault(FaultKind.UNSUPPORTED, f"{cause[:440]} Course staff can {remedy}.")


OUT_OF_MEMORY = Fault(
    FaultKind.OUT_OF_MEMORY,
    f"Your code needs more than the memory limit of {MEMORY // MB:,} MB. "
    "Look for a list that keeps growing, or a huge array.",
)
OUT_OF_TIME = Fault(
    FaultKind.NEVER_HALTS, "Your code was still running when it reached the time limit."
)
ENDLESS = Fault(
    FaultKind.NEVER_HALTS,
    "Your code was still running after thousands of rounds of one loop, on a few examples.",
)
BLOCKED = held("Your code was waiting for something, longer than the grader can wait.")
SLOW_LIBRARY = held(
    f"A library took too long to load or compile. The limit is {LIBRARY_SECONDS:g} s."
)
SLOW_LOADING = held(
    f"Your function depends on top-level code that needs more than {LOAD_SECONDS:g} s or "
    f"{MEMORY // MB:,} MB. Move that code out of its way."
)
SLOW_PRINTING = held("Your code ran out of time on a large input, mostly by printing or logging.")
TOO_LARGE_AN_INPUT = held("Your code ran out of the grader's memory on a large input.")
TOO_MANY_NUMBERS = held("Your function's results are more than the grader can take in at once.")
TOO_MANY_RESTARTS = held("Each run of your code leaves too much behind: files, threads or memory.")
SCRATCH_FULL = held(
    f"Your code wrote too much to disk. The limits are {FILE_SIZE // MB} MB for one file "
    f"({TEXT_FILE_SIZE // MB} MB for text that is read again), "
    f"and {SCRATCH_SIZE // MB} MB and {SCRATCH_ENTRIES:,} files in all."
)
TOO_MANY_FILES = held(f"Your code keeps more than {OPEN_FILES} files open.")
TOO_MANY_THREADS = held(f"Your code starts too many threads. The limit is {THREADS}.")


def may_build_up(fault: Fault) -> bool:
    """Whether the runs before this one may have used up what it lacked."""
    crowded = SCRATCH_FULL, TOO_MANY_FILES, TOO_MANY_THREADS
    return fault.kind is FaultKind.OUT_OF_MEMORY or fault.message in (f.message for f in crowded)
