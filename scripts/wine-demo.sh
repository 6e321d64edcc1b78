#!/usr/bin/env bash
# Runs `doctor`, `demo`, `grade` and `check` on Windows CPython under Wine, and compares the grades
# with those of the same demo on this system.
#
#   scripts/wine-demo.sh FOLDER [OPTION]...
#
# Needs wine, micromamba, and a `python` with this project installed. FOLDER keeps the downloads
# and the results. The options, such as `--problem pla-cyclic`, choose what is graded.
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

rm -rf on-windows on-host class grader-report
cp -r "$project/submissions" class
python -m grader demo --out on-host "$@" >/dev/null

# Windows confines neither files nor the network.
expect 1 'holds    is stopped at the time limit' doctor
expect 2 --trust-submissions grade class --out on-windows/refused "$@"
expect 0 index.html demo --out on-windows/demo "$@"
expect 0 index.html grade class --trust-submissions --jobs 1 --out on-windows/grade "$@"
expect 0 report.html check class/correct-with-lists --problem pla-cyclic

diff on-host/grades.csv on-windows/demo/grades.csv
diff on-host/grades.csv on-windows/grade/grades.csv
echo "The grades are the same on both. The reports are in $PWD."
