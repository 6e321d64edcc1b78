"""Where the bundled problems, templates and sample class are."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel has them inside the package; a checkout has them beside it.
_ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

PROBLEMS = _ROOT / "problems"
TEMPLATES = _ROOT / "templates"
SAMPLE_CLASS = _ROOT / "submissions"

RELEASED_ASSIGNMENT = Path(".grader/assignment.toml")
"""In a student's repository. Intake passes over a folder with such a name."""
