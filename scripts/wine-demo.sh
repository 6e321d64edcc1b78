#!/usr/bin/env bash
# Runs `doctor`, `grade`, `check` and `demo` on Windows CPython under Wine, and compares the demo's
# grades with those on this system.
#
#   scripts/wine-demo.sh FOLDER [OPTION]...
#
# Needs wine, micromamba, and a `python` with this project installed. FOLDER keeps the downloads
# and the results. The options, such as `--problem pla-cyclic`, are passed to `demo`.
set -euo pipefail

project=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "${1:?Name a folder to work in.}"
cd "$1"
shift

if [ ! -e windows/python.exe ]; then
    micromamba create --yes --quiet --platform win-64 --channel conda-forge --prefix "$PWD/windows" python=3.11
fi
python -m pip wheel --quiet --no-deps --wheel-dir wheel "$project"
# pip reads environment markers for this system, so it must be told what Windows alone needs.
python -m pip install --quiet --upgrade --no-compile --target windows/Lib/site-packages \
    --platform win_amd64 --python-version 3.11 --only-binary :all: wheel/*.whl pywin32 colorama tzdata

# numpy needs functions that Wine's own C runtime lacks. The grader passes no variable of Wine's
# on to its children, so the setting goes in the registry.
export WINEPREFIX="$PWD/prefix" WINEDEBUG=-all
wine reg add 'HKCU\Software\Wine\DllOverrides' /v ucrtbase /d native,builtin /f

# Runs the grader, which must exit with the status given first and print the text given second.
expect() {
    local status=0
    printf '\n$ grader %s\n' "${*:3}"
    # Under Wine, Python cannot start if a standard stream is a file.
    true | wine windows/python.exe -m grader "${@:3}" 2>&1 | tee printed.txt || status=$?
    [ "$status" = "$1" ] && grep -qF -- "$2" printed.txt
}

rm -rf on-windows on-host class grader-report grader-results
mkdir class
cp -r "$project"/submissions/{all-correct,restarts-scan} class
python -m grader demo --out on-host "$@" >/dev/null

# Windows confines neither files nor the network.
expect 1 'holds    is stopped at the time limit' doctor
expect 2 --trust-submissions grade class --problem pla-cyclic
expect 0 'pla-cyclic: restarts-scan' grade class --problem pla-cyclic --trust-submissions
expect 0 report.html check class/all-correct --problem pla-cyclic
expect 0 index.html demo --out on-windows "$@"

diff on-host/grades.csv on-windows/grades.csv
echo "The grades are the same on both. The reports are in $PWD."
