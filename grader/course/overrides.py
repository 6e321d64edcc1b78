"""A setting or a data file, given to whichever tasks can take it."""

from dataclasses import replace
from pathlib import Path

from grader.course.assignment import Task
from grader.course.fit import misfit
from grader.course.tomlfile import suggestion
from grader.errors import InputError
from grader.intake.datafile import read_dataset


def with_setting(tasks: list[Task], text: str) -> list[Task]:
    """Gives a setting, written as KEY=VALUE, to each task whose problem has it."""
    key, equals, given = (part.strip() for part in text.partition("="))
    known = {key for task in tasks for key in task.problem.settings}
    if not equals:
        raise InputError(f"`--set {text}` gives no value.", fix="Write --set KEY=VALUE.")
    if key not in known:
        cause = f"None of the chosen problems has a setting `{key}`."
        raise InputError(cause, fix=suggestion(key, known))

    def change(task: Task) -> Task:
        setting = task.problem.settings[key]
        if (value := setting.read(given)) is None:
            raise InputError(f"`{key}` cannot be {given!r}.", fix=f"Give {setting.allowed}.")
        return replace(task, settings=task.settings | {key: value})

    return [change(task) if key in task.settings else task for task in tasks]


def with_data(tasks: list[Task], path: Path, rows: int | None) -> list[Task]:
    """Gives the file to each problem that can use it. It is an error if none can."""
    data = read_dataset(path, rows=rows)
    lacks = {task: misfit(data, task.problem.data) for task in tasks if task.problem.data}
    if all(lacks.values()):
        causes = [f"It {lack}, so `{t.problem.id}` cannot use it." for t, lack in lacks.items()]
        cause = causes[0] if causes else "None of the chosen problems takes a data file."
        raise InputError(cause, fix="Choose another file or another problem.", file=path)

    def change(task: Task) -> Task:
        if lack := lacks[task]:
            return replace(task, unused_data=f"{data.name} {lack}, so this problem did not use it.")
        return replace(task, data=data, data_file=path)

    return [change(task) if task in lacks else task for task in tasks]
