from grader.shadowing import unshadowed

# `python -m` looks in the working directory first, where a student may keep a `reference.py`.
with unshadowed():
    from grader.cli import main

    main(prog_name="grader")
