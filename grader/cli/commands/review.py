from pathlib import Path

import click

results_argument = click.argument(
    "results", type=click.Path(file_okay=False, path_type=Path), default="grader-results"
)


@click.command("review")
@results_argument
def command(results: Path) -> None:
    """Mark the written answers, similar ones together, and the work that is held."""
    from grader.classroom.batch import console
    from grader.classroom.batch.folder import ResultsFolder
    from grader.classroom.review.decisions import vanished_sentence
    from grader.classroom.review.dialogue import ask_about
    from grader.classroom.review.queue import waiting

    folder = ResultsFolder(results)
    with folder.locked():
        run = folder.finished_run()
        decisions = console.open_decisions(folder, run)
        console.warn(map(vanished_sentence, decisions.vanished.values()))
        questions = waiting((folder.graded(student.id) for student in run.students), decisions)
        left = sum(len(pile.works) for piles in questions for pile in piles)
        for made in ask_about(questions) if questions else ():
            # Read afresh, since the file may have been edited in a spreadsheet meanwhile.
            console.open_decisions(folder, run).record(made)
            left -= len(made)
        console.publish(folder, run)
    click.echo(f"Answers left to mark: {left}. The reports follow {folder.decisions}.")
