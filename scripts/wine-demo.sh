#!/usr/bin/env bash
# Runs `grader doctor` and `grader demo` on Windows CPython under Wine, and compares the grades
# with those of the same demo on this system.
#
#   scripts/wine-demo.sh [FOLDER]
#
# Needs wine, micromamba, and a `python` with this project installed. FOLDER keeps the downloads
# and the results; by default it is a new temporary folder.
set -euo pipefail

project=$(cd "$(dirname "$0")/.." && pwd)
work=${1:-$(mktemp -d)}
mkdir -p "$work"
cd "$work"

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

# Windows confines neither files nor the network, so doctor's status there is 1.
wine windows/python.exe -m grader doctor </dev/null | cat || [ $? = 1 ]
rm -rf on-windows on-host
wine windows/python.exe -m grader demo --out on-windows </dev/null | cat
python -m grader demo --out on-host >/dev/null
diff --strip-trailing-cr on-host/grades.csv on-windows/grades.csv
echo "The grades are the same on both. The reports are in $PWD."
