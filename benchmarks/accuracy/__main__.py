import itertools
import os
import tempfile
from pathlib import Path

import click

from benchmarks.accuracy import false_failures, labels, survivors
from benchmarks.accuracy.programs import CORPUS, corpus
from grader.course.assignment import FALSE_FAILURE_RATE

MEASURES = "corpus", "mutants", "false-failures", "raised-budget"
MUTATED = (
    "pla-cyclic/for-else-clean-pass",
    "pla-cyclic/streak-modulo",
    "pla-shuffled/permutation-flag",
    "pla-shuffled/fisher-yates",
    "pla-random/integers-streak",
    "pla-random/for-else-window",
    "pocket/zero-pocket-choice",
    "pocket/rejection-sampling",
    "winnow/boolean-mask",
    "winnow/power-with-streak",
)


@click.command()
@click.argument("chosen", nargs=-1, type=click.Choice(MEASURES))
@click.option("--gradings", type=click.IntRange(10), default=10_000, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=0, help="For the corpus.")
@click.option(
    "--corpus",
    "folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=CORPUS,
    help="Another folder of labelled programs, as PROBLEM/NAME.py.",
)
def main(chosen: tuple[str, ...], gradings: int, seed: int, folder: Path) -> None:
    """Print the chosen measures of accuracy, or all of them, after each case that falls short."""
    programs = corpus(folder)
    reports = {
        "corpus": labels.report(programs, seed),
        "mutants": survivors.report([p for p in programs if str(p) in MUTATED]),
        "false-failures": false_failures.report(programs, gradings, FALSE_FAILURE_RATE),
        "raised-budget": false_failures.report(programs, gradings // 10, 0.05),
    }
    with tempfile.TemporaryDirectory() as cache:
        os.environ |= {"GRADER_CACHE": cache, "OPENBLAS_NUM_THREADS": "1"}
        for line in itertools.chain.from_iterable(reports[name] for name in chosen or MEASURES):
            click.echo(line)


if __name__ == "__main__":
    main()
