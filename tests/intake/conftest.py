import io
import zipfile

import pytest


@pytest.fixture(scope="session")
def zipped():
    """The bytes of a zip, from contents by name or by ZipInfo."""

    def make(files, method=zipfile.ZIP_DEFLATED):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", method, compresslevel=1) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return buffer.getvalue()

    return make


@pytest.fixture
def folder(tmp_path):
    def make(files, name="work"):
        (tmp_path / name).mkdir()
        for file, content in files.items():
            path = tmp_path / name / file
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return make


@pytest.fixture
def saved(tmp_path):
    def save(content, name):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


@pytest.fixture(params=["folder", "zip"])
def packed(request, folder, saved, zipped):
    """The same files as a folder, and as a zip."""
    if request.param == "folder":
        return folder
    return lambda files: saved(zipped(files), "work.zip")
