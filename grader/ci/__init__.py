"""The result of one submission, in the forms that CI services and autograders read."""
