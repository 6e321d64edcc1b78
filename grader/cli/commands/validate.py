from pathlib import Path

import click

from grader.cli.options import PATH, json_option, problem_option, seed_option


@click.command("validate", short_help="Test your own problems and question banks.")
@click.argument("path", type=PATH, required=False)
@problem_option
@seed_option("Seeds all data.", default=0)
@json_option
def command(path: Path | None, problems: tuple[str, ...], seed: int, as_json: bool) -> None:
    """Prove that your own problems and question banks grade as you mean them to.

    PATH is the folder that holds problems/ and banks/. Without it, that is the working folder, or
    else the built-in content.
    """
    import msgspec

    from grader.authoring.validation.course import course_at, validate_course
    from grader.python import LOADER
    from grader.sandbox import Sandbox

    home, findings = course_at(path), []
    click.echo(f"Validating {home}", err=True)
    with Sandbox(LOADER) as sandbox:
        for finding in validate_course(home, problems, seed, sandbox):
            findings.append(finding)
            if not as_json:
                mark = "FAIL" if finding.flaw else "ok" if finding.notes is None else "note"
                click.echo(f"{mark:4}  {finding.subject}: {finding.claim}")
                for line in filter(None, (finding.flaw, *(finding.notes or ()))):
                    click.echo(f"      {line}")
    claims = sum(finding.notes is None for finding in findings)
    flaws = sum(finding.flaw is not None for finding in findings)
    if as_json:
        report = {"valid": not flaws, "findings": findings}
        click.echo(msgspec.json.format(msgspec.json.encode(report)))
    else:
        click.echo(f"\n{claims - flaws} of {claims} claims hold.")
    raise click.exceptions.Exit(1 if flaws else 0)
