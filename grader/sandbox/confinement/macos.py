"""A Seatbelt profile, as `sandbox-exec` applies one.

The child applies it to itself once the grader's code is loaded. Started under `sandbox-exec`,
it would have to stay able to read that code.
"""

import ctypes
import json
from pathlib import Path

from grader.sandbox.confinement import paths

_SYSTEM = (
    *("/System/Library", "/System/Volumes/Preboot/Cryptexes", "/usr/lib", "/usr/share"),
    *("/opt/homebrew/Cellar", "/usr/local/Cellar", "/private/var/db/timezone", "/dev/urandom"),
)


class MacOS:
    def enter(self, folder: Path, parent: int) -> None:
        library = ctypes.CDLL("/usr/lib/libSystem.B.dylib")
        error = ctypes.c_char_p()
        # If this fails the child runs unconfined, which the self-test then reports.
        library.sandbox_init(profile(folder).encode(), ctypes.c_uint64(0), ctypes.byref(error))


def profile(folder: Path) -> str:
    python = paths.python_folders()
    readable = paths.readable([*python, *map(Path, _SYSTEM)])
    return "\n".join(
        [
            "(version 1)",
            "(deny default)",
            "(allow file-read-metadata)",
            '(allow sysctl-read (sysctl-name-prefix "hw." "machdep.cpu." "kern.os"))',
            '(allow sysctl-read (sysctl-name "kern.hostname" "kern.version" "kern.usrstack64"))',
            f"(allow file-read* {_filters('literal', python)})",
            f"(allow file-read* file-map-executable {_filters('subpath', readable)})",
            '(allow file-read* file-write-data (literal "/dev/null"))',
            f"(allow file-read* file-write* {_filters('subpath', [folder])})",
            "(deny file-write-create (vnode-type SYMLINK))",
            "(deny file-write-flags file-write-mode)",
        ]
    )


def _filters(kind: str, places: list[Path]) -> str:
    return " ".join(f"({kind} {json.dumps(str(place), ensure_ascii=False)})" for place in places)
