"""Code that was not written for this grader: which function is meant, and how to call it.

`grader.grading.adapting` runs in the judge, and sends `queries` to `child`, in the sandbox:

1. `ranking` orders the `learners`: functions, classes and `scripts`.
2. A `callee` has `slots`. The table of `conventions` turns their names into `plans` for a call.
3. `fitting` tries each plan on `probes`. `rewriting` lets the `recorder` watch these runs, which
   shows the `readouts`: where the weights and the count are.
4. `describing` tells the judge, and so the student, what was found.
"""
