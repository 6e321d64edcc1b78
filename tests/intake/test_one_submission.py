import os
import stat
import struct
import zipfile

import pytest

from grader.errors import InputError
from grader.intake import limits
from grader.intake.single import read_submission

CODE = b"def f(): return 1\n"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and named pipes")


def test_clutter_is_left_behind(packed):
    clutter = [
        *("__MACOSX/hw/._pla.py", "hw/._pla.py", "hw/.DS_Store", "hw/Thumbs.db", ".git/config"),
        *("hw/.ipynb_checkpoints/pla-checkpoint.py", "hw/__pycache__/pla.pyc"),
        *("hw/env/pyvenv.cfg", "hw/env/Lib/site-packages/a.py", "hw/env/bin/activate_this.py"),
        *("hw/conda/conda-meta/history", "hw/conda/x/a.py", "grader-report/report.html"),
    ]
    kept = dict.fromkeys(["hw/pla.py", "hw/answers.yaml", "hw/env/pocket.py", "lib/a.py"], CODE)
    submission = read_submission(packed(dict.fromkeys(clutter, "") | kept))
    assert (submission.student, submission.files, submission.left_out) == ("work", kept, ())


def test_a_script_brings_only_what_it_names(folder):
    files = {
        "pla.py": "import numpy, helpers\nfrom pkg.a import b\nopen('data/train.dat')",
        "helpers.py": "from more import *",
        "more.py": "import pla",
        "pkg/a.py": "",
        "data/train.dat": "",
    }
    others = {"old.py": CODE, "data/diary.txt": "", "numpy/notes.txt": ""}
    assert read_submission(folder(files | others) / "pla.py").files.keys() == files.keys()


@pytest.mark.parametrize("name", ["answers.yaml", "hw1 (1).py"])
def test_a_single_file(saved, name):
    assert read_submission(saved(CODE, name)).files == {name: CODE}


def test_a_missing_path(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        read_submission(tmp_path / "absent")


def test_a_zip_in_a_zip(packed, zipped):
    files = {"a.py": CODE, "hw.zip": zipped({"b.py": CODE})}
    assert read_submission(packed(files)).files == {"a.py": CODE, "hw/b.py": CODE}


def test_names_become_safe_and_distinct(saved, zipped):
    names = ["a.py", "A.py", "hw\\b.py", "/abs/c.py", "NUL.py", "d:?.py", "x", "x/e.py", "f./g.py"]
    names += ["../out.py", "é" * 150 + ".py", "deep/" * 300 + "h.py"]
    submission = read_submission(saved(zipped(dict.fromkeys(names, CODE)), "a.zip"))
    *short, long = sorted(submission.files, key=len)
    assert set(short) == {
        *("A.py", "a (2).py", "hw/b.py", "abs/c.py", "_NUL.py", "d__.py", "x/e.py", "f/g.py"),
        "x (8).py",
    }
    assert len(long.encode()) < 255
    assert long.endswith(".py")
    assert len(submission.left_out) == 2


@pytest.mark.parametrize(
    ("encoding", "name"), [("utf-8", "許功蓋.py"), ("cp950", "%B3_%A5_%BB_.py")]
)
def test_names_in_a_zip_without_the_utf8_flag(saved, zipped, encoding, name):
    raw = "許功蓋".encode(encoding)
    content = zipped({"q" * len(raw) + ".py": CODE}).replace(b"q" * len(raw), raw)
    assert read_submission(saved(content, "a.zip")).files == {name: CODE}


@posix_only
def test_links_lead_nowhere_outside_and_pipes_are_not_opened(folder):
    other, work = folder({"key.py": "SECRET"}, "other"), folder({"src/a.py": CODE})
    (work / "inside.py").symlink_to("src/a.py")
    (work / "key.py").symlink_to("../other/key.py")
    (work / "other").symlink_to(other)
    (work / "via.py").symlink_to("other/key.py")
    (work / "loop").symlink_to("loop")
    (work / "self").symlink_to(".")
    os.mkfifo(work / "pipe.py")
    (work / "to-pipe.py").symlink_to("pipe.py")
    submission = read_submission(work)
    assert submission.files == {"inside.py": CODE, "src/a.py": CODE}
    named = [sentence.split()[0] for sentence in submission.left_out]
    assert named == ["key.py", "loop", "other", "pipe.py", "self", "to-pipe.py", "via.py"]
    (work / "main.py").write_text("import key, other, pipe\nopen('other/key.txt')")
    assert list(read_submission(work / "main.py").files) == ["main.py"]


def test_a_link_in_a_zip(saved, zipped):
    link = zipfile.ZipInfo("key.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    submission = read_submission(saved(zipped({link: "../key.py", "a.py": CODE}), "a.zip"))
    assert submission.files == {"a.py": CODE}
    assert submission.left_out == ("key.py was left out, because it is a link.",)


def patched(content, offset, form, value):
    """A zip with one field of its last directory record replaced."""
    content = bytearray(content)
    struct.pack_into(form, content, content.rindex(b"PK\x01\x02") + offset, value)
    return bytes(content)


def test_an_unreadable_archive_is_refused_only_when_it_is_all_there_is(saved, folder, zipped):
    good = zipped({"a.py": CODE})
    for content, words in [
        (b"Rar!\x1a\x07", "not a zip"),
        (good[:-30], "damaged"),
        (patched(good, 8, "<H", 1), "password"),
        (patched(good, 16, "<I", 0), "damaged"),
        (patched(good, 24, "<I", 3), "damaged"),
        (patched(good, 10, "<H", 9), "Deflate"),
    ]:
        assert words in read_submission(saved(content, "a.zip")).refusal
    beside = read_submission(folder({"a.py": CODE, "old.rar": "Rar!"}))
    assert (beside.refusal, len(beside.left_out)) == (None, 1)


def test_no_damage_to_a_zip_raises(saved, zipped):
    good = zipped({"hw/功.py": CODE * 9, "in.zip": zipped({"b.py": CODE})}, zipfile.ZIP_STORED)
    for place in range(len(good)):
        damaged = good[:place] + bytes([good[place] ^ 0xFF]) + good[place + 1 :]
        submission = read_submission(saved(damaged, "a.zip"))
        assert submission.refusal or submission.files


def test_large_data_is_left_out_and_large_code_is_refused(folder):
    work = folder({"a.py": CODE, "train.dat": ""})
    os.truncate(work / "train.dat", limits.OTHER_BYTES + 1)
    submission = read_submission(work)
    assert list(submission.files) == ["a.py"]
    assert "train.dat was left out, because it is larger than 5 MB" in submission.left_out[0]
    os.truncate(work / "a.py", limits.CODE_BYTES + 1)
    assert "a.py was left out, because it is larger than 50 MB" in read_submission(work).refusal


def test_limits_on_archives(saved, zipped, monkeypatch):
    def refusal(content):
        return read_submission(saved(content, "a.zip")).refusal

    nested = zipped({"a.py": CODE})
    assert "unpacks to more than 500 MB" in refusal(patched(nested, 24, "<I", 2**31))
    for _ in range(limits.NESTING):
        assert refusal(nested) is None
        nested = zipped({"a.zip": nested})
    assert "one inside the other" in refusal(nested)
    assert "5,000 files" in refusal(zipped({f"{n}.txt": "" for n in range(limits.FILES + 1)}))
    monkeypatch.setattr(limits, "ARCHIVE_ENTRIES", 10)
    for count in 11, 500:
        assert "more than 10 entries" in refusal(zipped({f".git/{n}": "" for n in range(count)}))
    monkeypatch.setattr(limits, "KEPT_BYTES", len(CODE))
    assert "files come to more than" in refusal(zipped({"a.py": CODE, "b.py": CODE}))
