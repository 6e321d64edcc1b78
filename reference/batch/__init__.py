"""Many runs of a randomised rule at once, with exactly the distribution of the plain one.

All runs advance together, one update a step, and skip the visits that would change nothing.
X includes x0.
"""

from reference.batch.crowd import TooManyUpdates
from reference.batch.rules import simulate_pocket, simulate_random, simulate_shuffled
from reference.batch.runs import Runs, effort_per_update, weights_after

__all__ = [
    "Runs",
    "TooManyUpdates",
    "effort_per_update",
    "simulate_pocket",
    "simulate_random",
    "simulate_shuffled",
    "weights_after",
]
