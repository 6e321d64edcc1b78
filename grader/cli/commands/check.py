from pathlib import Path

import click

from grader.cli.options import Choice, assignment_options


@click.command("check")
@click.argument("path", type=click.Path(path_type=Path), default=".")
@assignment_options
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="grader-report",
    show_default=True,
    help="The folder for report.html and result.json.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON, and nothing else.")
def command(path: Path, choice: Choice, out: Path, as_json: bool) -> None:
    """Grade one submission: a folder, a .py file, a notebook or a zip."""
    from grader.sandbox import Sandbox

    # The fork server loads numpy while this process does the same.
    with Sandbox() as sandbox:
        from dataclasses import replace

        from grader.ci import outputs
        from grader.grading import grade
        from grader.intake.single import read_submission

        outputs.require_replaceable(out)
        assignment = replace(choice.load(), any_interface=True)
        submission = outputs.without_outputs(read_submission(path))
        result = grade(assignment, submission, sandbox)

    import msgspec

    from grader.files import write_atomically
    from grader.report.page import render_report
    from grader.report.privacy import student_view
    from grader.report.terminal import print_result
    from grader.result import Status

    result = student_view(result)
    encoded = msgspec.json.format(msgspec.json.encode(result)) + b"\n"
    write_atomically(out / outputs.REPORT, render_report(result))
    write_atomically(out / outputs.RESULT, encoded)
    if as_json:
        click.echo(encoded, nl=False)
    else:
        print_result(result)
        click.echo(f"\nFull report: {out / outputs.REPORT}")

    statuses = {problem.status for problem in result.problems}
    if Status.GRADER_ERROR in statuses:
        raise click.exceptions.Exit(3)
    raise click.exceptions.Exit(1 if statuses & {Status.FAILED, Status.MISSING} else 0)
