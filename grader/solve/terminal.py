"""The solution in the terminal."""

import click

from grader.report.console import in_columns, plain, wrap
from grader.solve.solution import Solution
from grader.solve.wording import sections


def print_solution(solution: Solution) -> None:
    for section in sections(solution):
        click.secho(plain(section.title), bold=True)
        for sentence in section.sentences:
            click.echo("\n".join(wrap(sentence)))
        if table := section.table:
            header, *rows = in_columns((table.header, *table.rows), str.ljust)
            click.echo("\n".join([*wrap(f"{table.caption}:"), ""]))
            click.secho(f"  {header}", dim=True)
            click.echo("\n".join(f"  {row}" for row in rows))
        for note in section.notes:
            click.echo("\n".join(["", *wrap(note)]))
        click.echo()
