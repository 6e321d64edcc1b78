import click

from grader.cli.options import Choice, assignment_options, json_option


@click.command("list")
@assignment_options
@json_option
def command(choice: Choice, as_json: bool) -> None:
    """Show the built-in problems, settings and assignments.

    With --assignment or --problem, show those problems' points, settings and checks.
    """
    import json

    from grader.grading import listing

    choice = choice.in_repository()
    listed = listing.tasks(choice.load()) if choice.as_options() else listing.built_in()
    if as_json:
        click.echo(json.dumps(listed.fields, indent=2))
        return
    page = click.HelpFormatter(max_width=100)
    for heading, rows in listed.sections.items():
        with page.section(heading):
            page.write_dl(rows)
    click.echo(page.getvalue(), nl=False)
