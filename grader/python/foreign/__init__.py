"""Code that was not written for this grader: which function is meant, and how to call it.

`adapting` runs in the judge, and sends `orders` to `child`, which runs in the sandbox:

1. `rewriting`, `seeds` and `scripts` make the script callable, and `ranking` orders its `learners`.
2. A `callee` has `slots`. The table of `conventions` turns their names into `callings`.
3. `fitting` tries each calling on a `bench` of `probes`, with `gifts` in and `readings` out.
4. `accounts` tells the judge, and so the student, what was found.
"""
