#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}
cd "$root/source"

if python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))'; then
    python3 -m venv "$root/venv"
else
    # The default image has Python 3.10. Students' code runs as another user, so not under /root.
    export UV_PYTHON_INSTALL_DIR="$root/python"
    python3 -m pip --version || { apt-get update && apt-get install -y python3-pip; }
    python3 -m pip install --target "$root/uv" uv
    "$root/uv/bin/uv" venv --seed --python '>=3.11' "$root/venv"
fi
"$root/venv/bin/pip" install --quiet {{ requirement | quoted }}

# The reference runs are cached in the image, so that no student waits for them.
export GRADER_CACHE="$root/source/cache" PYTHONUTF8=1
{% for problem in solved %}
"$root/venv/bin/grader" check {{ ("staff/problems/" ~ problem ~ "/solution.py") | quoted }} \
    --assignment staff/assignment.toml --problem {{ problem | quoted }} || true
{% endfor %}
