"""Code that was not written for this grader: which function is meant, and how to call it.

`adapting` runs in the judge. All else runs in the sandbox, beside the student's code.
"""
