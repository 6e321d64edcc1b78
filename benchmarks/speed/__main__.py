import tempfile
from pathlib import Path

import click

from benchmarks.speed import commands, marking, simulation, table

MEASURES = {
    "overhead": commands.overhead,
    "class": commands.whole_class,
    "check": commands.check,
    "help": commands.help_text,
    "regrade": commands.regrade,
    "cores": commands.cores,
    "scale": commands.scale,
    "desk": marking.next_answer,
    "peers": commands.all_peers,
    # Last, because it swells this process, from which a command's peak memory starts.
    "reference": simulation.reference_runs,
}


@click.command()
@click.argument("chosen", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option(
    "--share",
    type=click.FloatRange(0, 1, min_open=True),
    default=1,
    help="Use this share of each size, such as 0.01 for a quick trial.",
)
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder with hw1_train_2026fall.dat and rcv1_train.binary.  [default: generated data]",
)
def main(chosen: tuple[str, ...], share: float, data: Path | None) -> None:
    """Time pla-grader and its peers on the chosen measures, or on all, and print a table."""
    click.echo(table.HEADER)
    for name, measure in MEASURES.items():
        if name in (chosen or MEASURES):
            with tempfile.TemporaryDirectory() as folder:
                for line in measure(commands.Bench(Path(folder), share, data)):
                    click.echo(line)


main()
