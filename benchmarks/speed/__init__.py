"""Times this grader and its peers side by side. docs/speed.md gives the method."""

import os
import sysconfig

# The tools are those beside this Python, whether or not its environment was activated.
os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
# For every tool alike, and before numpy loads: its spare threads would only add to the CPU time.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# pip compiles what it installs, and a checkout should not be timed on doing so again and again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
