import json
import sys
import textwrap

import pytest

from grader.python.loading import Program


@pytest.fixture
def program(tmp_path, write, monkeypatch):
    """Makes a submission from one script, or from files by name. A list of cells is a notebook."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def make(files):
        for name, content in ({"solution.py": files} if isinstance(files, str) else files).items():
            write(tmp_path / name, notebook(content) if isinstance(content, list) else content)
        return Program(tmp_path)

    return make


def notebook(cells):
    lines = [textwrap.dedent(cell).lstrip("\n").splitlines(keepends=True) for cell in cells]
    cells = [{"cell_type": "code", "source": source, "outputs": [float("nan")]} for source in lines]
    return json.dumps({"cells": cells, "nbformat": 4})
