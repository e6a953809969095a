#!/bin/sh
# Makes .venv with Python 3.11 or newer, unless a working one is there. PYTHON chooses the interpreter.
set -eu

# pip names its own folder, which shows up an environment that was copied or moved here.
case "$(.venv/bin/pip --version 2>/dev/null)" in
  *"$(pwd -P)/.venv/"*) exit 0 ;;
esac

without_venv=
try() {
  "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || return 0
  if "$1" -c 'import ensurepip' 2>/dev/null; then
    "$1" -m venv --clear .venv
    exit 0
  fi
  without_venv=${without_venv:-$1}
}

if [ -n "${PYTHON:-}" ]; then
  try "$PYTHON"
else
  for python in python3 python3.14 python3.13 python3.12 python3.11 python; do try "$python"; done
fi

if [ -n "$without_venv" ]; then
  # Debian and Ubuntu ship this part of Python separately.
  "$without_venv" "$(dirname "$0")/tools.py" venv
  exec "$without_venv" -m venv --clear .venv
fi

cat >&2 <<END
allfives needs Python 3.11 or newer, and ${PYTHON:-what is on PATH} is not. Install it with one of
    sudo apt-get install python3 python3-venv  (Debian 12, Ubuntu 24.04 or newer)
    sudo dnf install python3.12                (Fedora, RHEL)
    brew install python                        (macOS)
or name one that you have: make play PYTHON=/path/to/python3
END
exit 1
