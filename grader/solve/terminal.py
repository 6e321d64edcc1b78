"""The solution in the terminal."""

from collections.abc import Iterator

import click

from grader.report.console import plain, wrap
from grader.result import Table
from grader.solve.solution import Solution
from grader.solve.wording import sections


def print_solution(solution: Solution) -> None:
    for section in sections(solution):
        click.secho(plain(section.title), bold=True)
        for sentence in section.sentences:
            click.echo("\n".join(wrap(sentence)))
        if section.table:
            click.echo("\n".join([*wrap(f"{section.table.caption}:"), "", *_table(section.table)]))
        for note in section.notes:
            click.echo("\n".join(["", *wrap(note)]))
        click.echo()


def _table(table: Table) -> Iterator[str]:
    rows = [[plain(cell) for cell in row] for row in (table.header, *table.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        line = "  " + "  ".join(map(str.ljust, row, widths)).rstrip()
        yield click.style(line, dim=True) if row is rows[0] else line
