"""Every limit on a student's code, apart from the CPU time that each call sets."""

from grader.sandbox.calls import Fault, FaultKind

MB = 2**20

LOAD_SECONDS = 5.0
"""CPU time for the student's own top-level code."""
LIBRARY_SECONDS = 30.0
"""CPU time that one child may spend on importing libraries and on numba's compiler."""
PRINT_SECONDS_PER_MB = 0.02
PRINT_FACTOR = 4
"""Printing earns a run more time, up to this many times its limit."""
BLOCKED_SECONDS = 3.0
"""For one run to sleep or block. Waiting for a core is neither."""
BLOCKED_SECONDS_IN_ALL = 60.0

MEMORY = 1024 * MB
MEMORY_PER_DATA_BYTE = 10
"""A list of Python floats is four times the size of its array, and programs make copies."""
THREADS = 64
OPEN_FILES = 64
FILE_SIZE = 16 * MB
SCRATCH_SIZE = 64 * MB
SCRATCH_ENTRIES = 1000

OUTPUT = 4000
"""Characters of printed text that are kept."""
MESSAGE = 600
NUMBERS_PER_VALUE = 400_000
NUMBERS_PER_REQUEST = 8_000_000
NESTING = 8
VECTORS = 32
VECTOR_LENGTH = 64

OUT_OF_MEMORY = Fault(
    FaultKind.OUT_OF_MEMORY,
    f"Your code needs more than the memory limit of {MEMORY // MB:,} MB. "
    "Look for a list that keeps growing, or a huge array.",
)
OUT_OF_TIME = Fault(
    FaultKind.NEVER_HALTS, "Your code was still running when it reached the time limit."
)
BLOCKED = Fault(
    FaultKind.NEVER_HALTS,
    "Your code was sleeping or waiting for something when it reached the time limit.",
)
SCRATCH_FULL = Fault(
    FaultKind.CRASHED,
    f"Your code wrote too much to disk. The limits are {FILE_SIZE // MB} MB for one file, "
    f"and {SCRATCH_SIZE // MB} MB and {SCRATCH_ENTRIES:,} files in all.",
)
TOO_MANY_THREADS = Fault(FaultKind.CRASHED, f"Your code started more than {THREADS} threads.")
