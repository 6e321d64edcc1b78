from pathlib import Path

import click

results_argument = click.argument(
    "results", type=click.Path(file_okay=False, path_type=Path), default="grader-results"
)


@click.command("review")
@results_argument
def command(results: Path) -> None:
    """Mark the written answers in a results folder, similar ones together."""
    from grader.batch import console
    from grader.batch.folder import ResultsFolder
    from grader.batch.publish import Publisher
    from grader.review.decisions import Decisions
    from grader.review.dialogue import ask_about
    from grader.review.queue import waiting

    folder = ResultsFolder(results)
    with folder.locked():
        run = folder.finished_run()
        students = [student.id for student in run.students]
        questions = waiting(map(folder.graded, students), Publisher(folder, run).decisions)
        left = sum(len(pile.works) for piles in questions for pile in piles)
        for made in ask_about(questions) if questions else ():
            # Read afresh, since the file may have been edited in a spreadsheet meanwhile.
            Decisions(folder.decisions, students).record(made)
            left -= len(made)
        publisher = Publisher(folder, run)
        for student in students:
            publisher.publish_student(folder.graded(student))
        publisher.finish()
        console.warn(publisher.flags)
    click.echo(f"Answers left to mark: {left}. The reports follow {folder.decisions}.")
