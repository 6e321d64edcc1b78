"""The rules of the problems that are plain functions, written with `grader.authoring` alone."""
