"""What is known about calls into libraries, whose code is not read."""

from collections.abc import Iterator

from grader.python.loading.usage import Call, Chain


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_CHANGE_THEIR_OWNER = _words("""
    append appendleft extend extendleft insert remove pop popleft popitem clear sort reverse rotate
    update setdefault add discard subtract move_to_end difference_update intersection_update
    fill put resize setflags partition seed setstate set_state register fit partial_fit set_params
    read read_dict read_string readline set add_section add_argument set_defaults __setitem__
""")
_CHANGE_THEIR_FIRST_ARGUMENT = _words("""
    setattr delattr next shuffle fill_diagonal copyto put putmask place heapify heappush heappop
    insort update_wrapper
""")
SETTINGS = _words("setrecursionlimit seterr setcontext filterwarnings simplefilter")
"""Change how the whole interpreter computes."""
GENERATOR_MAKERS = _words("default_rng RandomState Generator Random")
LOOK_UP_ANY_NAME = _words("globals eval exec")
REPLACED_BUILTINS = _words("abs all any bool divmod max min pow round sum")
"""By `from numpy import *` and its like."""


def changed_by(call: Call) -> Iterator[Chain]:
    *owner, name = call.callee or [""]
    if name in _CHANGE_THEIR_FIRST_ARGUMENT and 0 in call.arguments:
        yield call.arguments[0]
    if name in _CHANGE_THEIR_OWNER and owner:
        yield tuple(owner)
    if "out" in call.arguments:
        yield call.arguments["out"]
