#!/usr/bin/env bash
# `ray up` runs this on each machine. It installs the checkout that was copied there.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
environment=~/glyphstream-env

[ -x $environment/bin/pip ] || python3 -m venv $environment
$environment/bin/python -m pip install --quiet "$checkout" "$@"
rm -rf "$checkout/build" "$checkout"/*.egg-info  # or a later install would pick up stale files

# Ray's commands, and yours through `ray exec`, run in a shell that reads ~/.bashrc.
line="export PATH=$environment/bin:\$PATH"
grep -qsxF "$line" ~/.bashrc || echo "$line" >>~/.bashrc
