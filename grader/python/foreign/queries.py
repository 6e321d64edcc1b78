"""What the judge asks of a child about foreign code, and what the child answers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Bias = Literal["given", "first", "last", "-first", "-last", "apart", "threshold"]
"""Where the bias is: in the x0 that the caller gives, or in a place of the code's own choosing.

A minus sign marks an x0 of −1, whose weight is a threshold.
"""

Size = Annotated[int, Meta(ge=1, le=100_000)]
Text = Annotated[str, Meta(max_length=2000)]


class Cues(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """What a problem's `foreign.toml` holds. Each text is a regular expression."""

    returns: tuple[str, ...]
    named: str
    """In the name of a function, a flag or a mode, this says that it is for this problem."""
    unlike: str
    """In a function's name, this says that it is for another variant of the algorithm."""
    never: str
    """In a function's name, this says that it is for another algorithm."""
    mentions: str = ""
    avoids: str = "$^"
    """What the text of a solution does and does not hold."""
    multiplies: bool = False
    """Whether the weights start at 1 and are scaled, on inputs of 0 and 1 without x0."""
    common_signature: bool = False
    """Whether someone who has never seen the statement might write the stated signature."""

    @property
    def learns_threshold(self) -> bool:
        """Whether Winnow's θ moves. It is then found and read as a perceptron's bias is."""
        return "theta" in self.returns

    @property
    def lists_lengths(self) -> bool:
        """Whether the answer is ‖w‖ after each update, in place of w and the count."""
        return "lengths" in self.returns


class Goal(Struct, frozen=True):
    """The problem that the code is to be checked as."""

    function: str
    parameters: tuple[str, ...]
    cues: Cues
    patience: int | None
    shape: tuple[int, int] | None
    """The rows and the features of the data file, if there is one."""

    @property
    def is_random(self) -> bool:
        return "rng" in self.parameters

    @property
    def has_budget(self) -> bool:
        return "max_updates" in self.parameters


class Entry(Struct, frozen=True):
    """A script, a function, or a class and the methods to call on a new object."""

    file: str
    name: str
    methods: tuple[str, ...] = ()
    section: int | None = None
    """For the file's top level: which of its runs, since it may make several."""

    def __str__(self) -> str:
        return ".".join([self.name, *self.methods[-1:]])


class CallPlan(Struct, frozen=True):
    arguments: tuple[tuple[str, str], ...]
    """For each slot that the code has, what goes in."""
    style: str
    adds_x0: bool
    zero_one: bool
    per_example: bool
    """Whether the last call takes one example, so that the grader must go round the data."""
    features: Size | None
    """The only width of data that the code takes, where it has one."""

    def gives(self, *wanted: str) -> bool:
        return any(argument in wanted for _, argument in self.arguments)


class Readout(Struct, frozen=True):
    """The keys of the outputs that hold the weights."""

    weights: str
    bias: Bias
    bias_key: str | None = None


class Convention(Struct, frozen=True):
    entry: Entry
    plan: CallPlan
    readout: Readout
    count: str | None
    """The key of the output that counts the updates, or that lists a length for each."""
    repeated: tuple[int, ...]
    """The loops that repeat a whole run."""
    is_padded: bool = False
    """Whether the list of lengths has zeros at either end that stand for no update."""


class Search(Struct, frozen=True, tag=True):
    goal: Goal
    taken: tuple[str, ...]
    """Functions that were written for other problems."""
    is_sole_problem: bool
    """If so, the user has said what the code is, and it need not resemble it."""
    only: str | None
    """The one name to try."""


class Follow(Struct, frozen=True, tag=True):
    goal: Goal
    convention: Convention


class Survey(Struct, frozen=True, tag=True):
    """Asks what the submission defines, without running any of it."""

    stated: tuple[str, ...]
    """The functions that the problems ask for."""


Query = Search | Follow | Survey


class Written(Struct, frozen=True):
    """A function or a class that is more than a starter."""

    name: Text
    parameters: tuple[Text, ...]
    """Those without a default."""
    is_spare: bool
    """Whether it neither is a stated function, nor serves one, nor calls one."""


class Contents(Struct, frozen=True):
    written: tuple[Written, ...] = ()
    starters: tuple[Text, ...] = ()
    """The stated functions that are there, and not written yet."""
    variables: tuple[Text, ...] = ()
    """The stated names that no `def` has, and that the top level assigns to."""
    has_own_script: bool = False
    """Whether the top level works something out without the stated functions."""


class Finding(Struct, frozen=True):
    convention: Convention | None
    description: Text
    """How the code is called, or why it cannot be. Empty if nothing was worth trying."""
    unexposed: frozenset[Literal["updates"]] = frozenset()
    is_stated: bool = False
    """Whether this is just how the statement calls the function."""
    is_guess: bool = False
    """Whether a failure could come of the grader's own choices, and not of the code."""
    is_one_of_several: bool = False
    """Whether the script holds other runs, which may answer other questions."""
    is_watched: bool = False
    """Whether the weights are taken from a variable, since the code gives nothing of them."""
    is_confirmed: bool = False
    """Whether its weights were seen to move by the examples that it was given."""
    rate: Annotated[float, Meta(gt=0, lt=1e9)] = 1.0
    needs_both_labels: bool = False
    """Whether it hangs or crashes when all the examples have one label, and only then."""
    has_loop: bool = False
    """Whether a loop was seen to add one example after another to the weights."""
    follows_mistakes: bool = False
    """Whether that loop was seen to take only the examples that it had wrong."""
    fixed_size: Text = ""
    """Which of the data's sizes the code has written into it."""
