"""A Seatbelt profile, as `sandbox-exec` applies one.

The child applies it to itself once the grader's code is loaded. Started under `sandbox-exec`,
it would have to stay able to read that code.
"""

import ctypes
import json
from collections.abc import Container, Iterable
from pathlib import Path

from grader.sandbox.confinement import Unavailable, paths

_SYSTEM = (
    *("/System/Library", "/System/Volumes/Preboot/Cryptexes", "/usr/lib", "/usr/share"),
    *("/opt/homebrew/Cellar", "/usr/local/Cellar", "/private/var/db/timezone", "/dev/urandom"),
)


class MacOS:
    def enter(self, folder: Path, parent: int, without: Container[str]) -> None:
        if "Seatbelt" in without:
            return
        library = ctypes.CDLL("/usr/lib/libSystem.B.dylib")
        error = ctypes.c_char_p()
        if library.sandbox_init(profile(folder).encode(), ctypes.c_uint64(0), ctypes.byref(error)):
            cause = (error.value or b"it gave no reason").decode(errors="replace").strip()
            raise Unavailable("Seatbelt", f"macOS refuses the sandbox's profile: {cause}.")


def profile(folder: Path) -> str:
    """Allows whole folders and then denies the secrets in them, since the later rule wins.

    A rule that named every other package instead would outgrow the limit of 65,535 bytes.
    """
    readable = [*paths.python_folders(), *(Path(place).resolve() for place in _SYSTEM)]
    return "\n".join(
        [
            "(version 1)",
            "(deny default)",
            '(allow sysctl-read (sysctl-name-prefix "hw." "machdep.cpu." "kern.os"))',
            '(allow sysctl-read (sysctl-name "kern.hostname" "kern.version" "kern.usrstack64"))',
            f"(allow file-read* file-map-executable {_subpaths(readable)})",
            f"(deny file-read* file-map-executable {_subpaths(sorted(paths.secrets()))})",
            "(allow file-read-metadata)",
            '(allow file-read* file-write-data (literal "/dev/null"))',
            f"(allow file-read* file-write* {_subpaths([folder])})",
            "(deny file-write-create (vnode-type SYMLINK))",
            "(deny file-write-flags file-write-mode)",
        ]
    )


def _subpaths(places: Iterable[Path]) -> str:
    return " ".join(f"(subpath {json.dumps(str(place), ensure_ascii=False)})" for place in places)
