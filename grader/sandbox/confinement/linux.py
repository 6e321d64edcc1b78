"""Landlock for files, seccomp for everything else, and no privileges."""

import contextlib
import ctypes
import os
import signal
import stat
from pathlib import Path

import landlockpy
from landlockpy import AccessFS, Ruleset, Scope

from grader.sandbox.confinement import paths, syscalls

_SYSTEM = (
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/nix/store"),
    *("/etc/ld.so.cache", "/etc/localtime", "/usr/share/zoneinfo"),
    *("/dev/urandom", "/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu"),
)
_READ = AccessFS.READ_FILE | AccessFS.READ_DIR
_WRITE = AccessFS.WRITE_FILE | AccessFS.TRUNCATE
_CREATE = AccessFS.MAKE_REG | AccessFS.MAKE_DIR | AccessFS.REMOVE_FILE | AccessFS.REMOVE_DIR

_NOBODY = 65534
_PR_SET_PDEATHSIG, _PR_SET_KEEPCAPS, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 8, 22, 38
_SECCOMP_MODE_FILTER = 2
_CAPABILITY_VERSION = 0x20080522
_CAP_DAC_OVERRIDE, _CAP_DAC_READ_SEARCH = 1 << 1, 1 << 2
_Capabilities = ctypes.c_uint32 * 6


class _Filter(ctypes.Structure):
    _fields_ = (("instructions", ctypes.c_ushort), ("code", ctypes.c_char_p))


class Linux:
    def __init__(self) -> None:
        self._libc = ctypes.CDLL(None, use_errno=True)
        self._libc.prctl.argtypes = [ctypes.c_int, *[ctypes.c_ulong] * 4]
        self._header = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0)
        python = paths.python_folders()
        self._has_landlock = landlockpy.supported()
        readable = paths.readable([*python, *map(Path, _SYSTEM)])
        # Importing lists a folder, even one whose files are granted one by one.
        self._rules = {str(folder): AccessFS.READ_DIR for folder in python}
        self._rules |= {str(p): _READ if p.is_dir() else AccessFS.READ_FILE for p in readable}
        self._rules[os.devnull] = AccessFS.READ_FILE | _WRITE
        self._filter = syscalls.compile_filter()
        self._python_is_public = all(map(_is_public, python))
        self._held = _Capabilities()
        self._libc.capget(self._header, self._held)

    def enter(self, folder: Path, parent: int) -> None:
        with contextlib.suppress(PermissionError):
            os.setsid()
        self._prctl(_PR_SET_NO_NEW_PRIVS, 1)
        if self._has_landlock:
            self._restrict_files(folder)
        self._drop_privileges(folder)
        # A change of user clears this, and the filter forbids changing it.
        self._prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent:
            raise ProcessLookupError("the parent process has gone")
        if self._filter:
            program = _Filter(len(self._filter) // 8, self._filter)
            self._prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(program))

    def _restrict_files(self, folder: Path) -> None:
        with Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as ruleset:
            for path, access in self._rules.items():
                with contextlib.suppress(FileNotFoundError, PermissionError):
                    ruleset.allow_path(path, access)
            ruleset.allow_path("/proc/self", _READ)
            ruleset.allow_path(folder, _READ | _WRITE | _CREATE | AccessFS.REFER)
            ruleset.restrict()

    def _drop_privileges(self, folder: Path) -> None:
        keep = 0
        if not (self._python_is_public and _is_public(folder.parent)):
            # Python may be under /root, say. One capability lets `nobody` pass the folders on the
            # way there. Landlock pays it no heed, so the child can read no more than before.
            permitted = self._held[1]
            keep = permitted & _CAP_DAC_READ_SEARCH or permitted & _CAP_DAC_OVERRIDE
        if os.geteuid() == 0:
            self._prctl(_PR_SET_KEEPCAPS, 1)
            # A container may have no other user. Root without capabilities is the next best.
            with contextlib.suppress(OSError):
                os.setgroups([])
                os.setresgid(_NOBODY, _NOBODY, _NOBODY)
                os.chown(folder, _NOBODY, _NOBODY)
                os.setresuid(_NOBODY, _NOBODY, _NOBODY)
        if self._libc.capset(self._header, _Capabilities(keep, keep)):
            raise OSError(ctypes.get_errno(), "cannot drop capabilities")

    def _prctl(self, option: int, first: int, second: int = 0) -> None:
        """A kernel that refuses leaves a protection missing, which the self-test then reports."""
        self._libc.prctl(option, first, second, 0, 0)


def _is_public(folder: Path) -> bool:
    return all(path.stat().st_mode & stat.S_IXOTH for path in (folder, *folder.parents))
