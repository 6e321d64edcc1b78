import click


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")
def command(as_json: bool) -> None:
    """Show the built-in problems, their settings, and the assignments."""
    import json

    from grader.course.load import built_in_assignments
    from grader.course.problem import problem_folders, read_problem
    from grader.course.tomlfile import TomlFile

    problems = [read_problem(folder) for folder in problem_folders().values()]
    assignments = {name: TomlFile(path).content for name, path in built_in_assignments().items()}
    if as_json:
        listing = {
            "problems": [
                {
                    "id": problem.id,
                    "title": problem.title,
                    "function": problem.function,
                    "settings": {key: s.default for key, s in problem.settings.items()},
                }
                for problem in problems
            ],
            "assignments": [
                {"name": name, "title": file["title"], "problems": [*file["problems"]]}
                for name, file in assignments.items()
            ],
        }
        click.echo(json.dumps(listing, indent=2))
        return

    page = click.HelpFormatter(max_width=100)
    with page.section("Problems (--problem)"):
        page.write_dl([(problem.id, problem.title) for problem in problems])
    with page.section("Assignments (--assignment)"):
        page.write_dl([(name, file["description"]) for name, file in assignments.items()])
    with page.section("Settings (--set)"):
        keys = sorted({key for problem in problems for key in problem.settings})
        rows = []
        for key in keys:
            owners = [problem for problem in problems if key in problem.settings]
            setting = owners[0].settings[key]
            ids = ", ".join(problem.id for problem in owners)
            rows.append((key, f"{setting.help} Give {setting.allowed}. For {ids}."))
        page.write_dl(rows)
    click.echo(page.getvalue(), nl=False)
