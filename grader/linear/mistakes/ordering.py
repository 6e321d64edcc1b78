"""Mistakes in which example comes next, and in when to stop."""

from collections.abc import Iterable
from dataclasses import replace

from grader.judge.evidence import Evidence
from grader.judge.mistake import Change, Mistake
from grader.linear import signs
from grader.linear.learner import Size
from grader.linear.orders import Order

_ANY_ORDER = "PLA halts in any order, but each order has its own updates, and so its own w."
_USUAL_PATIENCE = 5
_RARER_STREAKS = [Size(n=n) for n in range(1, 11)] + [Size(plus=plus) for plus in (10, 20, 50)]
_TESTS_A_STREAK = r"(?i)while \w*(streak|correct|consec|row|clean|succ|ok|good)\w* *<"
_CLEAN_CYCLE = "Only a whole cycle with no update shows that this very w gets every example right."


def wrong_order(message: str, hint: str, *variations: Change | Order) -> Mistake:
    changes = [{"order": change} if isinstance(change, str) else change for change in variations]
    return Mistake("wrong-order", message, _ANY_ORDER, hint, aspect="order", variations=changes)


def restarts_scan(*variations: Change) -> Mistake:
    return Mistake(
        "restarts-scan",
        "You search from the first example each time, so you always correct the first mistake.",
        _ANY_ORDER,
        "Which example do you look at right after an update? Look for a `break` or a `[0]`.",
        aspect="order",
        variations=variations,
    )


def early_stops(evidence: Evidence) -> Iterable[Change]:
    """Rules that may give up after any update: from the first, or from near the longest run's."""
    longest = max((answer.updates or 0 for _, answer in evidence.answers()), default=0)
    for after in {1, max(1, int(0.85 * min(longest, 10_000)))}:
        for odds in 0.02, 0.3:
            yield {"quits": (after, odds)}


PICKS_LAST = Mistake(
    "picks-last-mistake",
    "You look through all of the examples, and correct the last mistake that you find.",
    _ANY_ORDER,
    "Does your search stop when it finds a mistake, or go on and overwrite it?",
    aspect="order",
    variations=[{"order": "last-mistake"}],
    clue=r"\[-1\]|\.pop\(\)|last",
)

_SLICES = [{"rows": rows} for rows in [(None, -1, None), (1, None, None), (None, None, 2)]]

SKIPS_EXAMPLES = Mistake(
    "skips-examples",
    "Some examples are never looked at, or are passed over.",
    "The learner corrects only what it looks at, so it can stop with the others still wrong.",
    "Check both ends of your range of indices. Some functions include the upper end, some do not.",
    aspect="order",
    variations=[*_SLICES, {"resume": "skip"}],
)

KEEPS_CORRECTING = wrong_order(
    "You keep correcting one example until it is right, where the rule moves on after one update.",
    "An example may still be wrong after its update, and that is fine.",
    {"resume": "same"},
)

MOVES_ON = wrong_order(
    "You move on after an update or two, where the rule stays with an example until it is right.",
    "One update need not be enough. Is your test an `if` or a `while`?",
    {"resume": "next"},
    {"resume": "same-once"},
)

PICKS_WORST = wrong_order(
    "You correct the example that is most wrong.",
    "The rule takes no account of how wrong an example is.",
    "worst-mistake",
)

NO_CHANCE = (
    Mistake(
        "fixed-seed",
        "Every call makes the same random choices, because the function sets its own seed.",
        "Statistics over many runs mean something only if the runs are independent.",
        "Seed once, outside the function, or simply use the `rng` that you are given.",
        aspect="order",
        sign=signs.fixes_seed,
    ),
    Mistake(
        "wrong-order",
        "Every call takes the examples in the same order, so nothing is random.",
        _ANY_ORDER,
        "Check that your random choice really decides which example comes next.",
        aspect="order",
        sign=signs.has_one_order,
    ),
)

STREAK_NOT_RESET = Mistake(
    "streak-not-reset",
    "Your count of correct examples goes on across an update, so you stop too soon.",
    "An update changes w, so what was correct before it says nothing about the new w.",
    "What should happen to the streak when you find a mistake?",
    aspect="stop",
    variations=[{"reset": "never"}, {"reset": "one-back"}],
)

STOPS_EARLY = Mistake(
    "stops-early",
    "You stop before the stopping rule is met, while there are still mistakes to correct.",
    _CLEAN_CYCLE,
    "Look for a fixed number of passes or steps, or a test that ends the loop too easily.",
    aspect="stop",
    variations=[{"reset": "counts-on"}, {"cap": Size(plus=1000)}],
    sketches=early_stops,
)

NEVER_STOPS = Mistake(
    "never-halts",
    "Your updates reach the right weights, but your loop does not stop there.",
    "Once no mistake is left, w stays as it is, and only the stopping rule can end the run.",
    "Follow the flag or the count in your stopping test through the visits after the last update.",
    aspect="stop",
    sign=signs.outlasts_its_work,
    last_resort=True,
)

GIVEN_ORDER = (
    restarts_scan({"resume": "start"}),
    PICKS_LAST,
    SKIPS_EXAMPLES,
    wrong_order(
        "You do not visit the examples in the order in which they are given.",
        "Follow the index of your example through the first few steps.",
        "reversed",
        "back-and-forth",
    ),
    KEEPS_CORRECTING,
    PICKS_WORST,
    STREAK_NOT_RESET,
    STOPS_EARLY,
    NEVER_STOPS,
)

SHUFFLED_ORDER = (
    wrong_order(
        "You visit the examples in their given order, so the shuffle has no effect.",
        "Some functions shuffle in place, and others return a shuffled copy.",
        "given",
    ),
    wrong_order(
        "You draw a new order as you go, where the rule draws one and keeps it.",
        "Is the line that shuffles inside a loop?",
        "reshuffled",
        "reshuffled-after-update",
        "picks",
        "random-mistake",
        {"order": "reshuffled", "whole_passes": True},
    ),
    wrong_order(
        "Your order is not a uniformly random arrangement of all the examples.",
        "Each example must appear exactly once, and each arrangement be equally likely.",
        "rotated",
        "resampled",
    ),
    wrong_order(
        "Your shuffle repeats some examples and loses others.",
        "`random.shuffle` cannot swap the rows of a 2-D array. Shuffle a list of indices.",
        "overwritten",
    ),
    restarts_scan({"resume": "start"}),
    # The last mistake in a random order has the distribution of the first.
    replace(PICKS_LAST, variations=[*PICKS_LAST.variations, {"resume": "start"}]),
    SKIPS_EXAMPLES,
    KEEPS_CORRECTING,
    PICKS_WORST,
    *NO_CHANCE,
    STREAK_NOT_RESET,
    STOPS_EARLY,
    NEVER_STOPS,
)

NOT_RANDOM_PICKS = (
    wrong_order(
        "You go through the examples in turn, where the rule makes a fresh random pick each time.",
        "With replacement, the same example can come up twice in a row.",
        "given",
        "shuffled",
        "reshuffled",
    ),
    restarts_scan({"order": "given", "resume": "start"}),
    PICKS_LAST,
    replace(SKIPS_EXAMPLES, variations=_SLICES),
    PICKS_WORST,
    *NO_CHANCE,
)


NOT_RANDOM_STREAK = tuple(
    mistake
    if mistake.label in ("skips-examples", "fixed-seed")
    else replace(mistake, hides=["stop"])
    for mistake in NOT_RANDOM_PICKS
)
"""Picks that never miss a mistake end alike, however long the streak that they wait for."""


def random_stops(patience: int) -> tuple[Mistake, ...]:
    multiples = {*range(1, patience), patience + 1, 2 * patience, _USUAL_PATIENCE} - {patience}
    others = Size(plus=patience), Size(d=patience), Size(n=1, plus=patience), Size(plus=10**6)
    wrong_patience = Mistake(
        "wrong-patience",
        f"You do not stop after exactly {patience}·N correct picks in a row.",
        "Random picks can miss a mistake, and the length of the streak sets how often they do.",
        "Compare your stopping test with step 4: how long a streak, and is there any other test?",
        aspect="stop",
        variations=[
            {"streak": size} for size in (*(Size(n=n) for n in sorted(multiples)), *others)
        ],
        guesses=lambda evidence: [{"streak": size} for size in _RARER_STREAKS],
    )
    stops_early = replace(STOPS_EARLY, idea=wrong_patience.idea)
    # A streak that every pick adds to behaves like a fixed number of picks.
    counts_on = replace(STREAK_NOT_RESET, variations=[{"reset": "counts-on"}], clue=_TESTS_A_STREAK)
    return wrong_patience, STREAK_NOT_RESET, stops_early, counts_on, NEVER_STOPS
