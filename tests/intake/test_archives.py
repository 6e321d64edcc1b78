"""Every archive that the standard library reads, for one student and for a class."""

import bz2
import gzip
import io
import lzma
import struct
import tarfile
import zipfile

import pytest

from grader.intake import limits
from grader.intake.classes import read_download
from grader.intake.single import read_submission

CODE = b"def f(): return 1\n"
FILES = {"hw/a.py": CODE, "hw/功.py": CODE * 2}


def tarred(files, compression="gz", **fields):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for name, content in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(content)
            if name in fields:
                info.type, info.linkname = fields[name], "/etc/passwd"
            archive.addfile(info, io.BytesIO(content))
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("suffix", "compression"),
    [
        ("tar", ""),
        ("tar.gz", "gz"),
        ("TGZ", "gz"),
        ("tar.bz2", "bz2"),
        ("tar.xz", "xz"),
        ("zip", "gz"),
    ],
)
def test_a_tar(saved, suffix, compression):
    files = {f"./{name}": content for name, content in FILES.items()} | {"hw/._a.py": b""}
    submission = read_submission(saved(tarred(files, compression), f"work.{suffix}"))
    assert (submission.student, submission.files, submission.left_out) == ("work", FILES, ())


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_each_method_of_a_zip_and_a_lie_about_its_size(saved, zipped, method):
    assert read_submission(saved(zipped(FILES, method), "a.rar")).files == FILES
    lying = bytearray(zipped({"a.py": CODE * 10_000}, method))
    struct.pack_into("<I", lying, lying.rindex(b"PK\x01\x02") + 24, 10)
    assert "damaged" in read_submission(saved(bytes(lying), "a.zip")).refusal


@pytest.mark.parametrize(("suffix", "library"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_compressed_code_is_unpacked_and_compressed_data_is_not(folder, suffix, library):
    packed = library.compress(CODE)
    work = folder({f"a.py.{suffix}": packed, f"train.dat.{suffix}": packed})
    assert read_submission(work).files == {"a.py": CODE, f"train.dat.{suffix}": packed}
    assert read_submission(work / f"a.py.{suffix}").files == {"a.py": CODE}


def test_a_class_in_a_tar(saved, zipped):
    students = {"s1.tgz": tarred(FILES), "s2.zip": zipped(FILES), "s3.py.gz": gzip.compress(CODE)}
    download = tarred({f"class/{name}": content for name, content in students.items()}, "xz")
    entries = read_download(saved(download, "class.tar.xz")).entries
    files = {entry.student: entry.read().files for entry in entries}
    assert files == {"s1": FILES, "s2": FILES, "s3": {"s3.py": CODE}}


def test_links_devices_and_paths_that_lead_out(saved):
    kinds = {"soft": tarfile.SYMTYPE, "hard": tarfile.LNKTYPE, "pipe": tarfile.FIFOTYPE}
    files = dict.fromkeys(kinds, b"") | {"../out.py": CODE, "/abs/a.py": CODE}
    submission = read_submission(saved(tarred(files, **kinds), "a.tgz"))
    assert (submission.files, len(submission.left_out)) == ({"abs/a.py": CODE}, 4)


def test_a_tar_that_is_cut_short_or_damaged_never_loses_a_file_in_silence(saved):
    plain, packed = tarred(FILES, ""), tarred(FILES)
    damaged = [plain[:end] for end in range(0, 3600, 128)]
    damaged += [
        packed[:n] + bytes([packed[n] ^ 0xFF]) + packed[n + 1 :] for n in range(len(packed))
    ]
    for content in damaged:
        submission = read_submission(saved(content, "a.tar"))
        assert submission.refusal or submission.files == FILES


def test_limits_are_shared_by_all_of_a_students_archives(folder, monkeypatch):
    work = folder(dict.fromkeys(["a.tgz", "b.tgz"], tarred(FILES | {".cache": bytes(limits.MB)})))
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 2 * limits.MB)
    assert "unpacks to more than 2 MB" in read_submission(work).refusal
    assert read_submission(work / "a.tgz").files == FILES
    monkeypatch.setattr(limits, "ARCHIVE_ENTRIES", 2)
    assert "more than 2 entries" in read_submission(work / "a.tgz").refusal
